"""Everything a mail can ask for, beyond the moves of the game itself.

A stored menu holds orders, so names and fields here are a file format.
"""

from typing import Literal, Self

from pbem.orders.host_orders import Host
from pbem.rules.moves import Move
from pbem.rules.traits import Readers, Traits
from pbem.settings import Value
from pbem.text.language import Language

Page = str  # one of `WHOLE_PAGES`, or a topic of the short answers, such as `goal` or `card thief`
WHOLE_PAGES = ("status", "transcript", "rules", "help", "stats", "games")
Word = Literal[
    "extend", "leave", "unsubscribe", "subscribe", "confirm", "decline", "take_over", "again",
    "not_again",
]  # fmt: skip
Preference = Literal[
    "language", "timezone", "mail", "address", "name", "ptt", "post", "talk", "ask"
]


class Say(Traits, frozen=True):
    readers = "table"

    text: str


class Note(Traits, frozen=True):
    """A line for the writer's own notebook."""

    readers = "self"

    text: str


class ClearNotes(Traits, frozen=True):
    pass


class ToHost(Traits, frozen=True):
    readers = "host"

    text: str


class Queue(Traits, frozen=True):
    """Has the traits of the move that it holds."""

    ahead: Move | None  # None cancels everything

    @property
    def readers(self) -> Readers | None:
        return self.ahead.readers if self.ahead else None

    @property
    def words(self) -> str:
        return self.ahead.words if self.ahead else ""

    def saying(self, text: str) -> Self:
        return type(self)(self.ahead and self.ahead.saying(text))

    @property
    def is_grave(self) -> bool:
        return bool(self.ahead and self.ahead.is_grave)


class Ask(Traits, frozen=True):
    page: Page


class Plain(Traits, frozen=True):
    """An order of one word."""

    word: Word

    @property
    def is_grave(self) -> bool:
        return self.word in ("leave", "unsubscribe")


class Set(Traits, frozen=True):
    """A member's own setting."""

    setting: Preference
    value: Value

    @property
    def address(self) -> str:
        return str(self.value) if self.setting == "address" else ""


class Away(Traits, frozen=True):
    """Announce an absence that starts now or, with 0, end one."""

    seconds: int


class Enter(Traits, frozen=True):
    """Join, watch or open a game. The language is the one the order was written in."""

    how: Literal["join", "watch", "new"]
    game: str
    rest: str  # a name, or a number of seats
    language: Language


class Readdress(Traits, frozen=True):
    """Agree to a change of address. It has no words of its own: only a menu offers it."""

    what: Literal["this game", "other games"]


class Pick(Traits, frozen=True):
    """`confirm 2`, or the bare number. Reading puts that choice's orders in its place."""

    number: int
    is_bare: bool = False


OfAMember = (
    Say | Note | ClearNotes | ToHost | Queue | Ask | Plain | Set | Away | Enter | Readdress | Pick
)
NoMove = Host | OfAMember
Order = Move | NoMove
CONFIRM, DECLINE = Plain("confirm"), Plain("decline")
