"""What a player can decide. Seats are numbered from 1."""

from typing import Literal

from msgspec import Struct

from pbem.rules.cards import Ability

Decision = Literal["turn", "declare", "starter"]
Ritual = Literal["succeeded", "failed"]
Answer = Literal["yes", "no", "truth", "lie"]


class _Move(Struct, frozen=True, tag_field="move", tag=str.lower, omit_defaults=True):
    pass


class Take(_Move, frozen=True):
    """Either part may be left out: see `legal.complete`."""

    target: int | None
    mark: str | None


class Give(_Move, frozen=True):
    target: int
    mark: str


class Check(_Move, frozen=True):
    target: int


class Use(_Move, frozen=True):
    """Turn the role face up and use it. `ability` is None for whichever the card has."""

    ability: Ability | None
    target: int | None = None
    prediction: Ritual | None = None
    mark: str | None = None


class Suicide(_Move, frozen=True):
    pass


class Whisper(_Move, frozen=True):
    target: int
    text: str
    tip: str = ""  # a bot writes no text: it names the mark that it calls the sacrifice


class Declare(_Move, frozen=True):
    answer: Answer


class Starter(_Move, frozen=True):
    target: int


Move = Take | Give | Check | Use | Suicide | Whisper | Declare | Starter


def decision_of(move: Move) -> Decision:
    if isinstance(move, Declare):
        return "declare"
    return "starter" if isinstance(move, Starter) else "turn"
