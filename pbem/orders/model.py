"""Everything a mail can ask for, beyond the moves of the game itself."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.rules.moves import Move, Whisper
from pbem.text.language import Language

Page = Literal["status", "transcript", "rules", "help", "stats"]
Word = Literal["extend", "leave", "unsubscribe", "subscribe", "confirm", "decline", "take_over"]
Setting = Literal["language", "timezone", "mail", "address", "name", "ptt", "post", "talk"]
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
    "set",
    "rule",
]


class _Order(Struct, frozen=True, tag_field="move", tag=str.lower, omit_defaults=True):
    """Tagged as a move is, since a stored question can hold either."""


class Say(_Order, frozen=True):
    text: str


class Queue(_Order, frozen=True):
    ahead: Move | None  # None cancels everything


class Ask(_Order, frozen=True):
    page: Page


class Plain(_Order, frozen=True):
    """An order of one word."""

    word: Word


class Set(_Order, frozen=True):
    setting: Setting
    value: str
    person: str = ""  # put in by the channel, in place of an address in the value


class Away(_Order, frozen=True):
    """Announce an absence that starts now or, with 0, end one."""

    seconds: int


class Host(_Order, frozen=True):
    verb: HostVerb
    argument: str = ""
    person: str = ""  # put in by the channel, in place of an address in the argument


class Enter(_Order, frozen=True):
    """Join, watch or open a game. The language is the one the order was written in."""

    how: Literal["join", "watch", "new"]
    game: str
    rest: str  # a name, or a number of seats
    language: Language


Order = Move | Say | Queue | Ask | Plain | Set | Away | Host | Enter
Doubt = Literal[
    "guess",  # it is not spelt as the manual spells it
    "either",  # two readings are equally likely
    "beside",  # other words stand beside the orders
    "hedged",  # and may negate them, take them back or make them conditional
    "split",  # a line of talk reads as an order
    "extent",  # it is unclear where the talk ends
    "talk",  # there is no order, only prose
    "rest",  # the orders are done, and this may be more of their remark
]


class Question(Struct, frozen=True, omit_defaults=True):
    """What a mail most likely meant. Nothing of it happens until it is confirmed."""

    doubt: Doubt
    orders: tuple[Order, ...] = ()  # what `confirm` carries out
    others: tuple[tuple[Order, ...], ...] = ()  # other readings, which have to be sent
    rest: Order | None = None  # talk to offer once `orders` are confirmed

    @property
    def takes_plain_yes(self) -> bool:
        """Whether `ok` will do. It never publishes, and after a hedge may only mean "I see"."""
        is_mild = all(isinstance(o, Move | Queue) or o == Plain("extend") for o in self.orders)
        return bool(self.orders) and is_mild and self.doubt != "hedged"


class Reading(Struct):
    """What a mail says. With a question and no orders, nothing is to be done yet."""

    orders: list[Order] = []
    ignored: list[str] = []
    question: Question | None = None

    @property
    def is_prose(self) -> bool:
        """Whether nothing in it is even likely to be an order."""
        return not self.orders and (self.question is None or self.question.doubt == "talk")


def text_of(order: Order) -> str | None:
    """Get the free text of an order that has some."""
    match order:
        case Say(text) | Whisper(_, text) | Queue(Whisper(_, text)) | Host("announce", text):
            return text
    return None


def with_text(order: Order, text: str) -> Order:
    match order:
        case Say() | Whisper():
            return replace(order, text=text)
        case Queue(Whisper(target)):
            return Queue(Whisper(target, text))
    return Host("announce", text)


def is_harmless(order: Order) -> bool:
    """Say whether an order changes nothing that the table sees, and can be changed back."""
    return isinstance(order, Ask | Set | Enter) or order in (Queue(None), Plain("subscribe"))


def is_entry(order: Order) -> bool:
    return isinstance(order, Enter)
