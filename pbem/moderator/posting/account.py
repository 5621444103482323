"""`state/ptt.yaml`: when the PTT account may next log in, and what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from msgspec import Struct, field

from pbem.channels.ptt import limits
from pbem.channels.ptt.site import Limited
from pbem.moderator.health import Condition, Timings
from pbem.moderator.home import Home
from pbem.moderator.records.migrations.state import account_1_to_2
from pbem.notify.articles import retry_after
from pbem.store import files
from pbem.store.copies import HealingFile
from pbem.store.document import Format, Older
from pbem.timing.moment import Moment

PTT = Timings(retry_after)  # even logins that work are five minutes apart
VISIT, LIMIT = "visit", "limit"  # what a setback can be about, apart from a game
_FORGOTTEN = timedelta(days=3)  # without happening again
_LONGEST_COOL_DOWN = timedelta(days=1)


class Account(Struct, omit_defaults=True):
    login: Condition = field(default_factory=Condition)
    visiting: bool = False  # a visit was started, and has not come to its end
    no_post_until: Moment | None = None  # PTT's cool-down
    limited_until: Moment | None = None  # before which nothing logs in
    setbacks: dict[str, Condition] = {}  # by what they are about

    @property
    def conditions(self) -> dict[str, Condition]:
        return {"login": self.login, **self.setbacks}

    @property
    def is_locked_out(self) -> bool:
        """Whether the password was refused, so that no tick logs in until `pbem doctor` has."""
        return self.login.state == "locked"

    def next_login(self, now: datetime) -> datetime:
        return max(self.login.next_attempt(now, PTT), self.limit(now) or now)

    def next_look(self, now: datetime) -> datetime:
        """Say when a tick is next to think about PTT. Under a long limit, that is hourly."""
        return min(self.next_login(now), now + retry_after(99))

    def limit(self, now: datetime) -> datetime | None:
        """Give the time until which PTT has limited the account, if that is still to come."""
        until = self.limited_until
        return until if until and now < until <= now + 2 * limits.LONGEST else None

    def note_limit(self, limited: Limited, now: datetime) -> None:
        self.limited_until = until = limits.limited_until(limited.page, now).astimezone(UTC)
        self.note(LIMIT, f"{limited}. pbem stays away until {until:%Y-%m-%d %H:%M} UTC", now)

    def begin_visit(self, now: datetime) -> None:
        """Count a login as failed from now, as the visit may be killed before it can say so."""
        self.visiting = True
        self.login.fail("other", self.login.message if self.login.is_down else "", now)

    def cool_down(self, now: datetime) -> datetime | None:
        """Give the time until which PTT allows no post, if that is still to come."""
        until = self.no_post_until
        return until if until and now < until <= now + _LONGEST_COOL_DOWN else None

    def note(self, about: str, message: str, now: datetime) -> None:
        """Keep a setback until it is cleared. It is told once, however its message changes."""
        self.setbacks.setdefault(about, Condition()).fail("other", message, now)
        self.setbacks = {
            key: setback
            for key, setback in self.setbacks.items()
            if setback.tried and now - setback.tried < _FORGOTTEN
        }

    def clear(self, about: str) -> None:
        self.setbacks.pop(about, None)


AccountFile = HealingFile[Account]
FORMAT = Format(Account, older=[Older({}, account_1_to_2)])


@contextmanager
def open_account(home: Home, *, wait: bool) -> Iterator[AccountFile | None]:
    """Take the board's lock and open the file. Without `wait`, yield None if a visit has it."""
    with files.lock(home.state / "ptt.lock", wait=wait) as held:
        yield HealingFile(home.state / "ptt.yaml", FORMAT, Account) if held else None
