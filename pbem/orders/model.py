"""Everything a mail can ask for, beyond the moves of the game itself."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.orders.host_orders import ON_THE_SITUATION, Announce, Host, Tell
from pbem.rules.moves import Move, Suicide, Whisper
from pbem.text.language import Language
from pbem.text.settings import Value

Page = str  # one of `WHOLE_PAGES`, or a topic of the short answers, such as `goal` or `card thief`
WHOLE_PAGES = ("status", "transcript", "rules", "help", "stats", "games")
Word = Literal[
    "extend",
    "leave",
    "unsubscribe",
    "subscribe",
    "confirm",
    "decline",
    "take_over",
    "again",
    "not_again",
]
Response = Literal[
    "confirm",  # or a yes that names the act
    "yes",  # which could be a declaration too
    "ok",
    "no",
]
Preference = Literal[
    "language", "timezone", "mail", "address", "name", "ptt", "post", "talk", "ask"
]


class _Order(Struct, frozen=True, tag_field="move", tag=str.lower, omit_defaults=True):
    """Tagged as a move is, since a stored question can hold either."""


class Say(_Order, frozen=True):
    text: str


class Note(_Order, frozen=True):
    """A line for the writer's own notebook. With no text, it clears them all."""

    text: str


class ToHost(_Order, frozen=True):
    """A note for the host alone."""

    text: str


class Queue(_Order, frozen=True):
    ahead: Move | None  # None cancels everything


class Ask(_Order, frozen=True):
    page: Page


class Plain(_Order, frozen=True):
    """An order of one word."""

    word: Word


class Set(_Order, frozen=True):
    """A member's own setting. The channel puts a person id in the place of an address."""

    setting: Preference
    value: Value


class Away(_Order, frozen=True):
    """Announce an absence that starts now or, with 0, end one."""

    seconds: int


class Enter(_Order, frozen=True):
    """Join, watch or open a game. The language is the one the order was written in."""

    how: Literal["join", "watch", "new"]
    game: str
    rest: str  # a name, or a number of seats
    language: Language


Order = Move | Say | Note | ToHost | Queue | Ask | Plain | Set | Away | Host | Enter
Doubt = Literal[
    "soon",  # none: it is a plain move in the writer's own words, which plays unless they object
    "stopped",  # it was to play soon, and something came between
    "guess",  # it is not spelt as the manual spells it
    "either",  # two readings are equally likely
    "beside",  # other words stand beside the orders
    "hedged",  # and may negate them, take them back or make them conditional
    "split",  # a line of talk reads as an order
    "extent",  # it is unclear where the talk ends
    "private",  # the talk speaks of a whisper, and may hold one
    "under_whisper",  # a remark could be more of the whisper above it
    "host_plays",  # a note for the host would be read by another player
    "crossed",  # the game has moved on since the mail that a host's order answers
    "talk",  # there is no order, only prose
]


class Question(Struct, frozen=True, omit_defaults=True):
    """What a mail most likely meant. It waits for a yes or, if it plays soon, for its time."""

    doubt: Doubt
    orders: tuple[Order, ...] = ()  # what `confirm` carries out
    others: tuple[tuple[Order, ...], ...] = ()  # other readings, which have to be sent
    unused: str = ""  # the start of what else the mail said

    @property
    def takes_plain_yes(self) -> bool:
        """Whether `ok` will do. It never publishes, and after a hedge may only mean "I see"."""
        return bool(self.orders) and all(map(_is_mild, self.orders)) and self.doubt != "hedged"

    @property
    def is_only_talk(self) -> bool:
        """Whether it offers nothing but remarks, so that it outlasts the open decision."""
        return bool(self.orders) and all(isinstance(order, Say) for order in self.orders)

    def without(self, lines: Collection[str]) -> "Question":
        """Take a banner and a signature, which have since been learned, out of its texts."""
        orders = (_without(order, lines) for order in self.orders)
        return replace(self, orders=tuple(filter(None, orders)))


class Reading(Struct):
    """What a mail says. With a question and no orders, nothing is to be done yet."""

    orders: list[Order] = []
    ignored: list[str] = []
    question: Question | None = None
    may_be_an_answer: bool = False  # its talk could be a yes or a no that was not understood
    boilerplate: list[str] = []  # the lines of the writer's banner and signature

    @property
    def is_prose(self) -> bool:
        """Whether nothing in it is even likely to be an order."""
        return not self.orders and (self.question is None or self.question.doubt == "talk")


def text_of(order: Order) -> str | None:
    """Get the free text of an order that has some."""
    match order:
        case Say(text) | Whisper(_, text) | Queue(Whisper(_, text)) | Announce(text):
            return text
        case ToHost(text) | Tell(_, text):
            return text
    return None


def whisper_in(order: Order) -> Whisper | None:
    """Get the whisper that an order sends or queues."""
    move = order.ahead if isinstance(order, Queue) else order
    return move if isinstance(move, Whisper) else None


def is_private(order: Order) -> bool:
    """Say whether an order's text is for one reader."""
    return isinstance(order, ToHost | Tell) or whisper_in(order) is not None


def with_text(order: Order, text: str) -> Order:
    match order:
        case Say() | Whisper() | ToHost() | Tell():
            return replace(order, text=text)
        case Queue(Whisper(target)):
            return Queue(Whisper(target, text))
    return Announce(text)


def _without(order: Order, lines: Collection[str]) -> Order | None:
    if not (text := text_of(order)):
        return order
    kept = "\n".join(line for line in text.split("\n") if line.strip() not in lines).strip()
    return with_text(order, kept) if kept else None


_MILD_WORDS: tuple[Word, ...] = ("extend", "take_over", "again")


def _is_mild(order: Order) -> bool:
    move = order.ahead if isinstance(order, Queue) else order
    is_about_time = isinstance(order, (Away, *ON_THE_SITUATION)) or (
        isinstance(order, Plain) and order.word in _MILD_WORDS
    )
    return is_about_time or (isinstance(move, Move) and not isinstance(move, Suicide))


def is_harmless(order: Order) -> bool:
    """Say whether an order changes nothing that the table sees, and can be changed back."""
    return isinstance(order, Ask | Set | Enter | Note) or order in (Queue(None), Plain("subscribe"))
