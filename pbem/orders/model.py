"""Everything a mail can ask for, beyond the moves of the game itself."""

from typing import Literal

from msgspec import Struct

from pbem.rules.moves import Move
from pbem.text.language import Language

Page = Literal["status", "transcript", "rules", "help", "stats"]
Word = Literal["extend", "leave", "unsubscribe", "subscribe", "confirm"]
Setting = Literal["language", "timezone", "mail", "address", "name", "ptt", "post"]
HostVerb = Literal[
    "start",
    "pause",
    "resume",
    "extend",
    "skip",
    "replace",
    "resend",
    "announce",
    "undo",
    "abort",
    "rematch",
    "link",
    "pushes",
]


class Say(Struct, frozen=True):
    text: str


class Queue(Struct, frozen=True):
    move: Move | None  # None cancels everything


class Ask(Struct, frozen=True):
    page: Page


class Plain(Struct, frozen=True):
    """An order of one word."""

    word: Word


class Set(Struct, frozen=True):
    setting: Setting
    value: str
    person: str = ""  # put in by the channel, in place of an address in the value


class Host(Struct, frozen=True):
    verb: HostVerb
    argument: str = ""
    person: str = ""  # put in by the channel, in place of an address in the argument


class Enter(Struct, frozen=True):
    """Join, watch or open a game. The language is the one the order was written in."""

    how: Literal["join", "watch", "new"]
    game: str
    rest: str  # a name, or a number of seats
    language: Language


Order = Move | Say | Queue | Ask | Plain | Set | Host | Enter
