"""How far an IMAP mailbox has been read. Names here are a file format."""

from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import Struct

from pbem.timing.moment import Moment

_TRIES = 5
_PATIENCE = timedelta(days=1)  # with several mails, as the server itself may be failing
_RETRY = timedelta(hours=1)  # of a mail that is set aside


class Position(NamedTuple):
    validity: int
    uid: int  # the last one dealt with
    reread_to: int  # up to this UID, mail is being read again because UIDs changed
    old_until: int  # when the latest mail from before the first tick had arrived


class Missed(Struct, omit_defaults=True):
    """A mail that the server lists but has not handed over. The cursor has passed it."""

    folder: str
    uid: int
    since: Moment
    tried: Moment
    tries: int = 1
    set_aside: bool = False  # then deadlines no longer wait for it

    def is_due(self, now: datetime) -> bool:
        return not (self.set_aside and self.tried <= now < self.tried + _RETRY)


def set_aside(missed: list[Missed], now: datetime) -> list[Missed]:
    """Set aside the mails that have been tried enough, and list them."""
    waiting = [mail for mail in missed if not mail.set_aside]
    spent = [
        m for m in waiting if m.tries >= _TRIES and (len(waiting) == 1 or now - m.since > _PATIENCE)
    ]
    for mail in spent:
        mail.set_aside = True
    return spent
