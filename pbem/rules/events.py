"""What happens in a game. Events are stored, so names and fields are a file format.

Each event records its outcome in full: folding one never consults a rule, so a later fix to
the rules cannot rewrite a game in progress. Each has an audience, and nothing hidden is ever
a field of a public event.
"""

import re
from typing import ClassVar, Literal

from msgspec import Struct

from pbem.rules.cards import Ability, Faction
from pbem.rules.deal import Deal
from pbem.rules.moves import Decision, Ritual

Cause = Literal["sacrificed", "priest_died", "sacrifice_died", "no_kill", "alone", "time"]

Awaited = Decision | Literal["hand"]  # the host's hand, for which no seat is asked
# What the host's hand can do. Those that an ability does too have that ability's name.
Deed = Literal[
    "peek_role", "check_faction", "peek_marks", "peek_mark", "kill", "protect", "move", "turn_up"
]


def _tag(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag_field="event", tag=_tag, omit_defaults=True):
    """Public, unless a subclass says otherwise. One that is not stays hidden after the end too."""

    is_revealed_at_end: ClassVar[bool] = False

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def seen_by(self, seat: int | None) -> bool:
        """Whether a seat may see this. None is the public."""
        return True


class PlayEvent(Event, frozen=True):
    """An event of the card game itself, which an undo can take back."""


class Private(PlayEvent, frozen=True):
    seat: int

    def seen_by(self, seat: int | None) -> bool:
        return seat == self.seat


class Sight(Private, frozen=True):
    """Something that a seat was shown, which no undo can make it forget."""


class Dealt(PlayEvent, frozen=True):
    deal: Deal
    salt: str

    def seen_by(self, seat: int | None) -> bool:
        return False


class Began(PlayEvent, frozen=True):
    setup: str
    hands: tuple[str, ...]  # by seat, a letter for each mark
    middle: int  # unused civilians
    seal: str


class GotRole(Private, frozen=True):
    is_revealed_at_end: ClassVar[bool] = True

    role: str


class Woke(Private, frozen=True):
    is_revealed_at_end: ClassVar[bool] = True

    others: tuple[int, ...]
    roles: tuple[str, ...] = ()  # theirs, if the night shows them


class RoundBegan(PlayEvent, frozen=True):
    number: int
    starter: int
    symbols: int
    last: bool


class Asked(PlayEvent, frozen=True):
    """A decision opens. Always the last event of a move, unless the game ends."""

    decision: Awaited
    seats: tuple[int, ...]


class Took(PlayEvent, frozen=True):
    seat: int
    target: int
    mark: str


class Gave(PlayEvent, frozen=True):
    seat: int
    target: int
    mark: str


class Saw(Sight, frozen=True):
    is_revealed_at_end: ClassVar[bool] = True

    marks: str
    sacrifice: str | None  # one of `marks`; the others are blank


class Checked(PlayEvent, frozen=True):
    seat: int
    target: int


class Answered(Private, frozen=True):
    """One half of a pair of declarations, held back until the other is in."""

    said: bool | None  # None when time ran out


class Declared(PlayEvent, frozen=True):
    seat: int
    target: int
    said: bool | None


class Used(PlayEvent, frozen=True):
    seat: int
    role: str
    ability: Ability
    target: int | None = None
    prediction: Ritual | None = None
    mark: str | None = None


class HandCalled(PlayEvent, frozen=True):
    """A card asks the host to do what its text says."""

    seat: int
    role: str
    is_dying: bool = False


class HandUsed(PlayEvent, frozen=True):
    """The host acts in the name of the seat that called. What that shows or kills follows."""

    seat: int
    deed: Deed
    target: int
    mark: str = ""
    to_all: bool = False


class HandDone(PlayEvent, frozen=True):
    seat: int
    timed_out: bool = False


class TurnedUp(PlayEvent, frozen=True):
    seat: int
    role: str


class FactionShown(PlayEvent, frozen=True):
    target: int
    faction: Faction


class MarksShown(PlayEvent, frozen=True):
    marks: str
    sacrifice: str | None


class TimeChanged(PlayEvent, frozen=True):
    seat: int
    by: int
    total: int
    last: bool


class Learnt(Sight, frozen=True):
    is_revealed_at_end: ClassVar[bool] = True

    target: int
    faction: Faction


class SawRole(Sight, frozen=True):
    is_revealed_at_end: ClassVar[bool] = True

    target: int
    role: str


class SawMiddle(Sight, frozen=True):
    is_revealed_at_end: ClassVar[bool] = True

    place: int  # in the middle as it was dealt, from 0 at the top
    role: str


class SawTime(Sight, frozen=True):
    is_revealed_at_end: ClassVar[bool] = True

    round: int
    symbols: int


class Survived(PlayEvent, frozen=True):
    """A kill fails."""

    seat: int
    role: str | None  # turned up, if it was the card that saved them and not a protection


class Swapped(PlayEvent, frozen=True):
    seat: int
    target: int
    gave: str
    got: str


class Died(PlayEvent, frozen=True):
    seat: int
    killer: int  # the seat itself for a suicide
    role: str
    marks: str
    sacrifice: str | None


class Whispered(PlayEvent, frozen=True):
    seat: int
    target: int


class WhisperText(PlayEvent, frozen=True):
    seat: int
    target: int
    text: str
    tip: str = ""  # from a bot, in place of text

    def seen_by(self, seat: int | None) -> bool:
        return seat in (self.seat, self.target)


class Skipped(PlayEvent, frozen=True):
    seat: int


class RoundEnded(PlayEvent, frozen=True):
    number: int
    civilian: str | None  # turned up in the middle


class StarterPicked(PlayEvent, frozen=True):
    seat: int | None  # None when nobody could choose
    target: int
    timed_out: bool = False


class Ended(PlayEvent, frozen=True):
    ritual: Ritual
    cause: Cause
    winners: tuple[int, ...]
    deal: Deal
    salt: str
    undecided: tuple[int, ...] = ()  # until the host rules


class Ruled(PlayEvent, frozen=True):
    """The host rules on a card's own text, after the end. Others' goals may hang on it."""

    seat: int
    won: bool
    winners: tuple[int, ...]
    undecided: tuple[int, ...]


AnyPlayEvent = (
    Dealt
    | Began
    | GotRole
    | Woke
    | RoundBegan
    | Asked
    | Took
    | Gave
    | Saw
    | Checked
    | Answered
    | Declared
    | Used
    | HandCalled
    | HandUsed
    | HandDone
    | TurnedUp
    | FactionShown
    | MarksShown
    | TimeChanged
    | Learnt
    | SawRole
    | SawMiddle
    | SawTime
    | Survived
    | Swapped
    | Died
    | Whispered
    | WhisperText
    | Skipped
    | RoundEnded
    | StarterPicked
    | Ended
    | Ruled
)
