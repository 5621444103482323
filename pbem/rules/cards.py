"""The cards and the seven set-ups. Cards are data: a game keeps the copy it was dealt with."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from msgspec import Struct

Faction = Literal["law", "cult", "civilian"]
Ability = Literal[
    "kill",
    "check_faction",
    "peek_marks",
    "swap_marks",
    "predict",
    "peek_role",
    "peek_mark",
    "peek_middle",
    "peek_time",
    "protect",
    "choose",
    "by_hand",  # the host does what the card's text says
    "none",
]
OnDeath = Literal["by_hand"]
Aim = Literal["player", "mark", "ritual", "nothing"]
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
    "face_up",
]
Who = Literal["role", "faction", "next", "previous", "neighbour", "chosen"]
Fate = Literal["died", "killed_by_me", "held_sacrifice", "face_up", "won", "survived", "lost"]

PRIEST = "priest"
ALWAYS_DEALT = ("officer", PRIEST)
DETECTIVE = "detective"
FOLLOWERS = ("believer", "fanatic")
FIXED_ROLES = (*ALWAYS_DEALT, DETECTIVE, *FOLLOWERS)
LETTERS = "ABCDEFGHIJKLMNOPQR"
LAST_ROUND_SYMBOLS = 4
FEWEST_SEATS, MOST_SEATS = 4, 9
_AIMS: dict[Ability, Aim] = {
    "predict": "ritual",
    "peek_mark": "mark",
    "peek_middle": "nothing",
    "peek_time": "nothing",
    "by_hand": "nothing",
    "none": "nothing",
}


class About(Struct, frozen=True, omit_defaults=True):
    """A fact about other players. It is false if nobody at the table fits `who`."""

    who: Who
    fate: Fate
    name: str = ""  # of the role or the faction
    every: bool = False  # of a faction or the neighbours; otherwise one of them is enough

    def __str__(self) -> str:
        """Spell it as a cards file does. The fingerprint holds this, so it must never change."""
        subject = self.name or self.who
        if self.who in ("faction", "neighbour"):
            subject = f"{'every' if self.every else 'any'} {subject}"
        return f"{subject} {self.fate}"


class Goal(Struct, frozen=True, omit_defaults=True):
    """One way to win: all of `facts`, and none of `but_not`."""

    facts: tuple[Fact | About, ...] = ()
    but_not: tuple[Fact | About, ...] = ()


class Role(Struct, frozen=True, omit_defaults=True):
    name: dict[str, str]  # by language
    faction: Faction
    ability: Ability
    wins_if: tuple[Goal, ...]  # empty if the host rules on it, by `text`
    from_round: int = 1
    uses: int | None = 1  # None is any number of times
    wakes: bool = False
    shows_as: Faction | None = None  # to `check_faction`
    survives_kill: bool = False  # the first one
    text: dict[str, str] = {}  # by language; shown as written
    on_death: OnDeath | None = None

    @property
    def needs_a_host(self) -> bool:
        return "by_hand" in (self.ability, self.on_death)

    @property
    def aim(self) -> Aim:
        """What a player has to name to use the ability."""
        return _AIMS.get(self.ability, "player")

    @property
    def seeming_faction(self) -> Faction:
        return self.shows_as or self.faction

    @property
    def terms(self) -> list[Fact | About]:
        """Every fact that the goal speaks of."""
        return [term for goal in self.wins_if for term in (*goal.facts, *goal.but_not)]


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """The rulings that a host may turn the other way."""

    declare: Literal["both", "checker"] = "both"
    night: Literal["who", "roles"] = "who"
    starter: Literal["anyone", "others"] = "anyone"


class Cards(Struct, frozen=True, omit_defaults=True):
    stand_in: bool
    time_cards: tuple[int, ...]
    roles: dict[str, Role]
    house_rules: HouseRules = HouseRules()
    title: dict[str, str] = {}  # of the game, by language

    @property
    def need_a_host(self) -> bool:
        return any(card.needs_a_host for card in self.roles.values())

    @property
    def civilians(self) -> list[str]:
        return [role for role in self.roles if role not in FIXED_ROLES]

    @property
    def by_name(self) -> dict[str, str]:
        """Each card's id, by its names."""
        return {name: role for role, card in self.roles.items() for name in card.name.values()}

    def dealable(self, *, large: bool) -> list[str]:
        """List the roles that a large or a small game may hold."""
        return [r for r in self.roles if large or r in ALWAYS_DEALT or r not in FIXED_ROLES]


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


def last_round(time_cards: Sequence[int], added: int = 0) -> int:
    """Give the round in which a game ends, if its time cards are turned in this order."""
    return 1 + sum(added + total < LAST_ROUND_SYMBOLS for total in accumulate(time_cards[:-1]))
