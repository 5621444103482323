"""Scripted liars, of which the bots have no model."""

from random import Random

from bench import yardstick
from pbem.rules import moves as mv
from pbem.rules.legal import legal_moves
from pbem.rules.view import View

_ANSWERS: tuple[tuple[mv.Answer, ...], ...] = (("lie",), ("yes",), ("no",), ("yes", "no"))
_FEINTS = 0.25  # the share of turns spent on a transfer that means nothing


def choose(view: View, rng: Random) -> mv.Move:
    """Always lie, always accuse, always deny or toss a coin, by seat and whatever the role."""
    if view.decision == "declare":
        return mv.Declare(rng.choice(_ANSWERS[(view.seat or 0) % len(_ANSWERS)]))
    move = yardstick.choose(view, rng)
    feints = [other for other in legal_moves(view) if isinstance(other, mv.Take | mv.Give)]
    if isinstance(move, mv.Check) and feints and rng.random() < _FEINTS:
        return rng.choice(feints)
    return move
