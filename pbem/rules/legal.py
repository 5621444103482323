"""The one source of legal moves, for the rules, the prompts and the bots.

Everything here is decided from a view, so a refusal can never give away a hidden card.
"""

from collections.abc import Iterator

from pbem.errors import Refusal, SecretRefusal
from pbem.rules import moves as mv
from pbem.rules.cards import Aim
from pbem.rules.view import View


def complete(view: View, move: mv.Move, *, ahead: bool = False) -> mv.Move:
    """Fill in what a move leaves out, or refuse it.

    With `ahead`, the move is for a later decision, so it is not refused for being early.
    """
    board, seat = view.board, view.seat
    if board.ending:
        raise Refusal("game_over")
    if seat is None or seat in board.killers:
        raise Refusal("you_are_dead")
    if not ahead and view.decision != mv.decision_of(move):
        raise Refusal(f"not_now_{view.decision or mv.decision_of(move) + '_closed'}")
    match move:
        case mv.Take(target, mark):
            target = target or _holder(view, mark or "")
            _other(view, target)
            mark = mark or board.hands[target][0]
            _movable(view, target, mark)
            return mv.Take(target, mark)
        case mv.Give(target, mark):
            _other(view, target)
            _movable(view, seat, mark)
        case mv.Check(target):
            _other(view, target)
        case mv.Whisper(target):
            if seat in board.whispered:
                raise Refusal("whisper_spent")
            _other(view, target)
        case mv.Use():
            return _usable(view, seat, move, ahead)
        case mv.Starter(target):
            _may_start(view, target)
        case mv.Declare("yes" | "no") if ahead:
            raise Refusal("look_first")
    return move


def legal_moves(view: View) -> list[mv.Move]:
    """Every move open to the seat now. Whispers have no text yet."""
    moves = []
    for move in _candidates(view):
        try:
            moves.append(complete(view, move))
        except Refusal:
            continue
    return moves


def _candidates(view: View) -> Iterator[mv.Move]:
    board = view.board
    if view.decision == "declare":
        yield from (mv.Declare("yes"), mv.Declare("no"), mv.Declare("truth"), mv.Declare("lie"))
    elif view.decision == "starter":
        yield from map(mv.Starter, board.living)
    elif view.decision == "turn" and view.seat:
        for other in board.living:
            yield mv.Check(other)
            yield from (mv.Take(other, mark) for mark in board.hands[other])
            yield from (mv.Give(other, mark) for mark in board.hands[view.seat])
            yield from _aimed_at(view, other)
            yield mv.Whisper(other, "")
        if view.card.aim == "ritual":
            yield from (mv.Use(None, None, "succeeded"), mv.Use(None, None, "failed"))
        yield from (mv.Use(None), mv.Suicide())


def _aimed_at(view: View, other: int) -> list[mv.Use]:
    if view.card.aim == "mark":
        return [mv.Use(None, other, mark=mark) for mark in view.board.hands[other]]
    return [mv.Use(None, other)]


def _may_start(view: View, target: int) -> None:
    if target in view.board.killers:
        raise Refusal("target_dead", seat=target)
    if target == view.seat and view.cards.house_rules.starter == "others":
        raise Refusal("start_another")


def _holder(view: View, mark: str) -> int:
    holder = view.board.holder(mark)
    if holder is None or holder in view.board.killers:
        raise Refusal("no_such_mark", mark=mark)
    return holder


def _other(view: View, target: int) -> None:
    if target == view.seat:
        raise Refusal("not_yourself")
    if target in view.board.killers:
        raise Refusal("target_dead", seat=target)


def _held(view: View, owner: int, mark: str) -> None:
    holder = _holder(view, mark)
    if holder != owner:
        raise Refusal("wrong_holder", holder=holder, mark=mark)


def _movable(view: View, owner: int, mark: str) -> None:
    _held(view, owner, mark)
    if len(view.board.hands[owner]) == 1:
        raise Refusal("only_mark", seat=owner)


def _usable(view: View, seat: int, move: mv.Use, ahead: bool) -> mv.Use:
    card, board = view.card, view.board
    if card.ability == "none":
        raise SecretRefusal("no_ability")
    if move.ability not in (None, card.ability) or card.aim not in _aims_of(move):
        raise SecretRefusal("wrong_ability", ability=card.ability)
    used = board.uses.get(seat, 0)
    if card.uses is not None and used >= card.uses:
        raise SecretRefusal("ability_spent")
    if board.round < card.from_round and not ahead:
        raise SecretRefusal("too_early", round=card.from_round)
    if card.ability == "peek_middle" and used >= board.middle:
        raise SecretRefusal("no_middle_card")
    if card.ability == "peek_time" and board.last_round:
        raise SecretRefusal("no_time_card")
    target, mark = move.target, move.mark
    if card.aim == "mark":
        target = target or _holder(view, mark or "")
        mark = mark or board.hands[target][0]
    if target is not None:
        _other(view, target)
        if mark:
            _held(view, target, mark)
        if card.ability == "protect" and target in board.protected:
            raise SecretRefusal("already_protected", seat=target)
    text = move.text if card.ability == "by_hand" else ""
    return mv.Use(card.ability, target, move.prediction, mark, text)


def _aims_of(move: mv.Use) -> tuple[Aim, ...]:
    """List the aims that a move names enough for. A player alone stands for their first mark."""
    if move.prediction:
        return ("ritual",)
    if move.mark:
        return ("mark",)
    return ("player", "mark") if move.target else ("nothing",)
