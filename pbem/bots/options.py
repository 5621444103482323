"""The legal moves that are worth trying out, sorted into families of moves that are alike."""

from collections import defaultdict
from random import Random

from msgspec.structs import replace

from pbem.knowledge.belief import Belief
from pbem.rules import moves as mv
from pbem.rules.legal import legal_moves
from pbem.rules.view import View

_FAMILY = 4  # the most moves of a family that are tried, where they differ little


def families(view: View, belief: Belief, rng: Random, *, whispers: bool) -> list[list[mv.Move]]:
    if view.decision == "declare":
        return [[mv.Declare("truth")], [mv.Declare("lie")]]
    moves = legal_moves(view)
    rng.shuffle(moves)  # breaks ties
    if view.decision == "starter":
        return [moves]
    odds, hands = belief.odds, view.board.hands
    ranked = {
        seat: sorted(rng.sample(hands[seat], len(hands[seat])), key=odds.__getitem__)
        for seat in view.board.living
    }
    # Where a hand's marks are about as likely as each other, one will do for them all.
    unlikely = {marks[0] for marks in ranked.values() if 1.5 * odds[marks[0]] < odds[marks[-1]]}
    found: dict[str, list[mv.Move]] = defaultdict(list)
    for move in moves:
        match move:
            case mv.Take(int(target), mark) if mark == ranked[target][-1]:
                found["take a likely mark"].append(move)
            case mv.Take(_, mark) if mark in unlikely:
                found["take an unlikely mark"].append(move)
            case mv.Give(_, mark) if mark == ranked[view.seat or 0][-1]:
                found["give a likely mark"].append(move)
            case mv.Give(_, mark) if mark in unlikely:
                found["give an unlikely mark"].append(move)
            case mv.Use(_, target, prediction, mark) if not mark or mark == ranked[target or 0][-1]:
                found[f"use {prediction}"].append(move)
            case mv.Whisper(target) if whispers:
                tips = [mark for mark in odds if mark not in hands[target]]
                found["tip"].append(replace(move, tip=max(tips, key=odds.__getitem__)))
                found["false tip"].append(replace(move, tip=min(tips, key=odds.__getitem__)))
            case mv.Check() | mv.Suicide():
                found[type(move).__name__].append(move)
    interest = {seat: max(belief.holds(seat), belief.is_priest(seat)) for seat in ranked}
    return [_shortlist(family, interest, view) for family in found.values()]


def _shortlist(family: list[mv.Move], interest: dict[int, float], view: View) -> list[mv.Move]:
    """Keep the moves aimed at the likeliest holder or Priest, at the biggest hand, and one more."""
    if len(family) <= _FAMILY or isinstance(family[0], mv.Use):
        return family
    targets = {move: getattr(move, "target", 0) for move in family}
    keenest = sorted(family, key=lambda move: -interest[targets[move]])[:2]
    richest = max(family, key=lambda move: len(view.board.hands[targets[move]]))
    size = 2 if isinstance(family[0], mv.Whisper) else _FAMILY
    return list(dict.fromkeys([*keenest, richest, *family]))[:size]
