"""What a player can decide. Seats are numbered from 1."""

from typing import Literal

from pbem.rules.cards import Ability
from pbem.rules.traits import Traits

Decision = Literal["turn", "declare", "starter"]
Ritual = Literal["succeeded", "failed"]
Answer = Literal["yes", "no", "truth", "lie"]


class Take(Traits, frozen=True):
    """Either part may be left out: see `legal.complete`."""

    target: int | None
    mark: str | None


class Give(Traits, frozen=True):
    target: int
    mark: str


class Check(Traits, frozen=True):
    target: int


class Use(Traits, frozen=True):
    """Turn the role face up and use it. `ability` is None for whichever the card has."""

    ability: Ability | None
    target: int | None = None
    prediction: Ritual | None = None
    mark: str | None = None
    text: str = ""  # for the host, of an ability by hand

    @property
    def is_grave(self) -> bool:
        return self.ability == "kill"


class Suicide(Traits, frozen=True):
    is_grave = True


class Whisper(Traits, frozen=True):
    readers = "player"

    target: int
    text: str
    tip: str = ""  # a bot writes no text: it names the mark that it calls the sacrifice


class Declare(Traits, frozen=True):
    answer: Answer


class Starter(Traits, frozen=True):
    target: int


Move = Take | Give | Check | Use | Suicide | Whisper | Declare | Starter


def decision_of(move: Move) -> Decision:
    if isinstance(move, Declare):
        return "declare"
    return "starter" if isinstance(move, Starter) else "turn"
