"""The cards and the seven set-ups. Cards are data: a game keeps the copy it was dealt with."""

from typing import Literal, NamedTuple

from msgspec import Struct

Faction = Literal["law", "cult", "civilian"]
Ability = Literal["kill", "check_faction", "peek_marks", "swap_marks", "predict"]
Fact = Literal[
    "ritual_succeeded",
    "ritual_failed",
    "survived",
    "held_sacrifice",
    "sacrifice_died",
    "priest_died",
    "killed_cultist",
    "killed_non_cultist",
    "prediction_right",
    "most_marks",
]

PRIEST = "priest"
ALWAYS_DEALT = ("officer", PRIEST)
DETECTIVE = "detective"
FOLLOWERS = ("believer", "fanatic")
FIXED_ROLES = (*ALWAYS_DEALT, DETECTIVE, *FOLLOWERS)
LETTERS = "ABCDEFGHIJKLMNOPQR"
LAST_ROUND_SYMBOLS = 4
FEWEST_SEATS, MOST_SEATS = 4, 9


class Goal(Struct, frozen=True, omit_defaults=True):
    """One way to win: all of `facts`, and none of `but_not`."""

    facts: tuple[Fact, ...] = ()
    but_not: tuple[Fact, ...] = ()


class Role(Struct, frozen=True, omit_defaults=True):
    name: dict[str, str]  # by language
    faction: Faction
    ability: Ability
    wins_if: tuple[Goal, ...]
    from_round: int = 1
    uses: int | None = 1  # None is any number of times
    wakes: bool = False

    def wins(self, facts: set[Fact]) -> bool:
        return any(facts >= set(g.facts) and facts.isdisjoint(g.but_not) for g in self.wins_if)


class Cards(Struct, frozen=True):
    stand_in: bool
    time_cards: tuple[int, ...]
    roles: dict[str, Role]

    @property
    def civilians(self) -> list[str]:
        return [role for role in self.roles if role not in FIXED_ROLES]


class Setup(NamedTuple):
    seats: int
    large: bool
    marks_each: int

    @property
    def civilians(self) -> int:
        return self.seats - (4 if self.large else 2)

    @property
    def marks(self) -> str:
        return LETTERS[: self.seats * self.marks_each]


SETUPS = {
    "4": Setup(4, False, 3),
    "5": Setup(5, False, 3),
    "6A": Setup(6, False, 2),
    "6B": Setup(6, True, 3),
    "7": Setup(7, True, 2),
    "8": Setup(8, True, 2),
    "9": Setup(9, True, 2),
}


def setup_for(seats: int, wanted: str | None = None) -> str:
    """The wanted set-up if it has this many seats, or else the usual one."""
    if wanted is not None and SETUPS[wanted].seats == seats:
        return wanted
    return "6B" if seats == 6 else str(seats)
