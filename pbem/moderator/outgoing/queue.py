"""The one queue that all mail goes out through.

Nothing is stored in it. Each tick makes its parcels afresh from what is owed: by a game to its
members (`private`, `talk`), or by the home to anyone (`short`). `Sender.send_all` takes them all.
"""

from collections.abc import Callable
from typing import NamedTuple

from pbem.channels.mail.servers.transport import Rejected
from pbem.moderator.records.games import GameStore
from pbem.notify.allowances import Priority
from pbem.render.mail.layout import Form, Letter


class Envelope(NamedTuple):
    address: str
    write: Callable[[Form], Letter]
    token: str  # the unique part of its Message-ID
    label: str = ""  # for the log
    key: str = ""
    answering: str = ""
    thread: str = ""
    may_fail: bool = False  # as for a stranger, so that a refusal says nothing of the outbox


class Parcel(NamedTuple):
    """One mail, and how to record what became of it. If nobody is yet to blame, it stays owed."""

    envelope: Envelope
    priority: Priority
    waiting: int  # with those behind it, for which the budget is charged in the same write
    on_sent: Callable[[], None]
    on_rejected: Callable[[Rejected], None]


class Mailing:
    """A game while its mail goes out. One write, on closing, records all of that as sent."""

    def __init__(self, games: GameStore, name: str) -> None:
        self._games = games
        self._saved = self.record = games.open(name)

    @property
    def has_lost_a_seat(self) -> bool:
        """Whether a refused mail has changed the game, and so what is owed."""
        return len(self.record.game.log) != len(self._saved.game.log)

    def save(self) -> None:
        if self.record is not self._saved:
            self._games.save(self.record)
            self._saved = self.record

    close = save
