"""What is good or bad about a move that the play-outs miss."""

from pbem.knowledge.belief import Belief
from pbem.knowledge.motives import Motive
from pbem.knowledge.stories import contradict
from pbem.rules import moves as mv
from pbem.rules.board import Claim
from pbem.rules.cards import PRIEST
from pbem.rules.view import View

_CURIOSITY = 0.02  # what it is worth to learn something that the play-outs do not follow
_CANDOUR = 0.015  # what the truth is worth to a friend of the ritual, and a lie to its foe
_WILL_TO_LIVE = 0.06  # how much a suicide has to gain
_GOOD_NAME = 0.03  # what it costs to contradict one's own earlier declaration
_SLANDER = 0.03  # and to accuse falsely, which the next check may expose
_COVER = 0.015  # what a hidden Priest loses by being seen to search
_UNFOLLOWED = {"check_faction": 1, "peek_role": 1, "peek_middle": 0.5, "peek_time": 0.5}
_OBLIGING = 0.06  # to check whom a speaker of full credit has asked for
_GREED = 0.15  # for each mark that a hoarder gains, which others rob less often than in play-outs


def taste(view: View, belief: Belief, move: mv.Move, motive: Motive) -> float:
    """Score a move, in the same unit as a play-out's chance of winning."""
    score = _manner(view, move, motive.side)
    if isinstance(move, mv.Check):
        score += _OBLIGING * belief.hearsay.asks_to_check(move.target)
    if motive.hoards:
        score += _GREED * _gain_in_marks(view, move)
    return score


def _gain_in_marks(view: View, move: mv.Move) -> float:
    """Count the marks that a move brings in. One counts for more if it is from the biggest hand."""
    board = view.board
    sizes = {seat: len(board.hands[seat]) for seat in board.living}
    own = sizes.pop(view.seat or 0)
    match move:
        case mv.Take(int(target)):
            return 1 if sizes[target] == max(sizes.values()) else 0.7
        case mv.Give():
            return -1
        case mv.Use("swap_marks", int(target)):
            return sizes[target] - own - 0.5  # it can be done only once
    return 0


def _manner(view: View, move: mv.Move, side: int) -> float:
    board, seat = view.board, view.seat or 0
    is_hunted = view.role == PRIEST and seat not in board.face_up
    match move:
        case mv.Declare(answer):
            marks, is_true = board.hands[board.partner(seat)], answer == "truth"
            said = any(view.seen[mark] for mark in marks) == is_true
            claim = Claim(seat, board.partner(seat), marks, said, board.round)
            is_caught = any(old.seat == seat and contradict(old, claim) for old in board.claims)
            is_slander = said and not is_true
            candour = 0 if is_hunted else _CANDOUR * side * is_true
            return candour - _GOOD_NAME * is_caught - _SLANDER * is_slander
        case mv.Check() if is_hunted:
            return -_COVER
        case mv.Suicide():
            return -_WILL_TO_LIVE
        case mv.Use(str(ability)) if seat not in board.uses:
            return _CURIOSITY * _UNFOLLOWED.get(ability, 0)
    return 0
