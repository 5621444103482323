"""The legal moves that are worth trying out, sorted into families of moves that are alike."""

from collections import defaultdict
from random import Random

from msgspec.structs import replace

from pbem.knowledge.belief import Belief
from pbem.rules import moves as mv
from pbem.rules.legal import legal_moves
from pbem.rules.view import View

_FAMILY = 4  # the most moves of a family that are tried, where they differ little
_LEAD = 0.5  # odds at which a mark is worth a whisper, or trying in every hand


def families(view: View, belief: Belief, rng: Random, *, whispers: bool) -> list[list[mv.Move]]:
    if view.decision == "declare":
        return [[mv.Declare("truth")], [mv.Declare("lie")]]
    moves = legal_moves(view)
    rng.shuffle(moves)  # breaks ties
    if view.decision == "starter":
        return [moves]
    interest = {s: max(belief.holds(s), belief.is_priest(s)) for s in view.board.living}
    return [
        family if name == "every way" else _shortlist(family, interest, view)
        for name, family in _sorted_turns(moves, view, belief, rng, whispers).items()
    ]


def _sorted_turns(
    moves: list[mv.Move], view: View, belief: Belief, rng: Random, whispers: bool
) -> dict[str, list[mv.Move]]:
    """Put a turn's moves in families by name, without those that another move stands for."""
    odds, hands = belief.odds, view.board.hands
    ranked = {
        seat: sorted(rng.sample(hands[seat], len(hands[seat])), key=odds.__getitem__)
        for seat in view.board.living
    }
    # Where a hand's marks are about as likely as each other, one will do for them all.
    unlikely = {marks[0] for marks in ranked.values() if 1.5 * odds[marks[0]] < odds[marks[-1]]}
    lead = max(odds, key=odds.__getitem__)
    found: dict[str, list[mv.Move]] = defaultdict(list)
    for move in moves:
        match move:
            case mv.Take(int(target), mark) if mark == ranked[target][-1]:
                found["take a likely mark"].append(move)
            case mv.Take(_, mark) if mark in unlikely:
                found["take an unlikely mark"].append(move)
            case mv.Give(_, mark) if mark == ranked[view.seat or 0][-1]:
                found["give a likely mark" if odds[mark] < _LEAD else "every way"].append(move)
            case mv.Give(_, mark) if mark in unlikely:
                found["give an unlikely mark"].append(move)
            case mv.Use("by_hand"):  # it cannot read the card's text
                continue
            case mv.Use(_, target, prediction, mark) if not mark or mark == ranked[target or 0][-1]:
                found[f"use {prediction}"].append(move)
            case mv.Whisper(target) if whispers and odds[lead] >= _LEAD:
                found["tip"].append(replace(move, tip=lead))
                if decoys := _decoys(view, belief, target):
                    found["false tip"].append(replace(move, tip=rng.choice(decoys)))
            case mv.Check() | mv.Suicide():
                found[type(move).__name__].append(move)
    return found


def _decoys(view: View, belief: Belief, hearer: int) -> list[str]:
    """List the marks that a false tip could name: harmless to the teller, and new to the hearer."""
    safe = (
        s for s in view.board.living if s not in (view.seat, hearer) and belief.holds(s) < _LEAD
    )
    return [m for seat in safe for m in view.board.hands[seat] if m not in belief.seen[hearer]]


def _shortlist(family: list[mv.Move], interest: dict[int, float], view: View) -> list[mv.Move]:
    """Keep the moves aimed at the likeliest holder or Priest, at the biggest hand, and one more."""
    if len(family) <= _FAMILY or isinstance(family[0], mv.Use):
        return family
    targets = {move: getattr(move, "target", 0) for move in family}
    keenest = sorted(family, key=lambda move: -interest[targets[move]])[:2]
    richest = max(family, key=lambda move: len(view.board.hands[targets[move]]))
    size = 2 if isinstance(family[0], mv.Whisper) else _FAMILY
    return list(dict.fromkeys([*keenest, richest, *family]))[:size]
