"""The host's hand: what a card's own text asks for, done with the effects that abilities have.

Each act is in the name of the seat whose card has called. Only the table's public facts can refuse
one, so a host who plays learns nothing by trying.
"""

from msgspec import Struct

from pbem.errors import Refusal
from pbem.rules import events as ev
from pbem.rules import play
from pbem.rules.board import Board
from pbem.rules.state import State


class Act(Struct, frozen=True):
    deed: ev.Deed
    target: int = 0  # 0 for whoever holds the mark
    mark: str = ""
    to_all: bool = False


def caller(board: Board) -> int:
    """Give the seat in whose name the host may act now, or refuse."""
    if board.decision != "hand":
        raise Refusal("no_hand")
    return board.calls[0].seat


def act(state: State, wanted: Act) -> list[ev.Event]:
    seat, draft = caller(state.board), play.draft_of(state)
    target, mark = _aim_of(state.board, wanted), wanted.mark
    draft.apply(ev.HandUsed(seat, wanted.deed, target, mark, wanted.to_all))
    if wanted.deed == "move":
        play.look(draft, target, mark)
    elif wanted.deed == "turn_up" or wanted.to_all:
        _show_to_all(draft, wanted.deed, target, mark)
    else:
        play.take_effect(draft, seat, wanted.deed, target, mark)
    play.end_turn(draft)
    return draft.events


def change_time(state: State, by: int) -> list[ev.Event]:
    board, seat, draft = state.board, caller(state.board), play.draft_of(state)
    if (total := board.time + by) < 0:
        raise Refusal("too_little_time", total=board.time)
    draft.apply(ev.TimeChanged(seat, by, total, play.is_last(state.cards, board.round, total)))
    play.end_turn(draft)
    return draft.events


def finish(state: State, *, timed_out: bool = False) -> list[ev.Event]:
    draft = play.draft_of(state)
    draft.apply(ev.HandDone(caller(state.board), timed_out))
    play.end_turn(draft)
    return draft.events


def _aim_of(board: Board, wanted: Act) -> int:
    """Find the player whom an act is aimed at, or refuse it."""
    holder = board.holder(wanted.mark) if wanted.mark else wanted.target
    if wanted.mark and (not holder or holder in board.killers):
        raise Refusal("no_such_mark", mark=wanted.mark)
    target = wanted.target or holder or 0
    if target in board.killers:
        raise Refusal("target_dead", seat=target)
    if wanted.deed == "move" and holder == target:
        raise Refusal("has_it_already", seat=target, mark=wanted.mark)
    if wanted.deed == "move" and holder and len(board.hands[holder]) == 1:
        raise Refusal("only_mark", seat=holder)
    if wanted.deed == "peek_mark" and holder and holder != target:
        raise Refusal("wrong_holder", holder=holder, mark=wanted.mark)
    if wanted.deed == "protect" and target in board.protected:
        raise Refusal("already_protected", seat=target)
    return target


def _show_to_all(draft: State, deed: ev.Deed, target: int, mark: str) -> None:
    if deed == "check_faction":
        draft.apply(ev.FactionShown(target, draft.card(target).seeming_faction))
    elif deed in ("peek_role", "turn_up"):
        draft.apply(ev.TurnedUp(target, draft.deal.role(target)))
    else:
        marks = mark or draft.board.hands[target]
        draft.apply(ev.MarksShown(marks, play.sacrifice_in(draft, marks)))
        for seat in draft.board.hands:  # so that no undo makes anyone forget it
            play.look(draft, seat, marks)
