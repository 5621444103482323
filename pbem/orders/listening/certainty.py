"""When a move in the writer's own words is plain enough to play by itself.

Everything here is a list of what is known to be harmless. So a hedge that nobody foresaw, being
an unknown word, can only ever lead to a menu.
"""

from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.intents import HARMLESS, ORDINARY, PLACES
from pbem.orders.listening.moves import Found, all_moves
from pbem.rules import moves as mv
from pbem.rules.view import View

_BESIDE_A_MOVE = (*HARMLESS, "reason", "name", "mark", "saving", "this turn", "therefore")


def is_plain(heard: Heard, view: View | None, found: Found) -> bool:
    if not view:
        return False
    sentence, *borrowed = found.sources
    is_exact = heard.is_whole and sentence.weight >= 1 and not any(m.slips for m in heard.matches)
    # In "Bob check", Bob may be the one who is to do it.
    has_subject = any(
        heard.clause(other) == heard.clause(sentence) and other.start < sentence.start
        for other in borrowed
    )
    kinds = {match.intent for match in heard.of(*ORDINARY)} - {"transfer"}
    is_alone = len(kinds) <= 1 and {one.move for one in all_moves(heard, view)} == {found.move}
    return (
        is_exact
        and is_alone
        and not has_subject
        and not heard.anywhere("take back")
        and len(_accounted_for(heard, found)) == len(heard.matches)
        and _names_just(heard, view, found)
    )


def _accounted_for(heard: Heard, found: Found) -> list[Match]:
    matches = heard.of(*ORDINARY, *_BESIDE_A_MOVE)
    # "I want to" leads up to a move, but after one it could be the start of a second thought.
    last = max(source.start for source in found.sources)
    matches += (match for match in heard.of("lead-in") if match.start < last)
    if isinstance(found.move, mv.Starter):  # beside any other move, it would be a plan
        matches += heard.of("next round")
    if heard.of("favour"):  # "could you check Bob?" asks nothing
        matches += heard.of("favour", "asking")
    return matches


def _names_just(heard: Heard, view: View, found: Found) -> bool:
    """Say whether a text names the move's own player and mark, and no others."""
    named = {match.slots.get(slot) for match in heard.matches for slot in ("who", "mark")}
    match found.move:
        case mv.Take(target, mark) if mark in named or target in found.sources[0].slots.values():
            own = {target, mark}
        case mv.Give(target, mark) if mark in named:
            own = {target, mark}
        case mv.Check(target) | mv.Starter(target):
            own = {target}
        case mv.Declare():
            own = {view.board.partner(view.seat or 0)}
        case _:
            return False
    return named <= {*own, None} and not heard.anywhere(*PLACES)
