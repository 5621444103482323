"""What a bot answers when it is spoken to. It works from public facts, so it gives no role away."""

from collections.abc import Sequence
from random import Random

from pbem.bots.talk import ACCUSATIONS, Remark, accusations, hunch_of, reason_for
from pbem.knowledge.statements import Gist, HasRole, IsAmong, PleaseCheck, Statement
from pbem.knowledge.stories import contradict
from pbem.rules import events as ev
from pbem.rules.board import Board
from pbem.rules.cards import PRIEST
from pbem.rules.view import View


def answer(
    public: View, seat: int, speaker: int, gist: Gist, heard: Sequence[Statement], rng: Random
) -> Remark:
    """Choose an answer to what a remark asks or, if it asks nothing, to what it claims."""
    board = public.board
    if board.ending:
        return Remark(seat, "after")
    if gist.statements and not (gist.is_question and gist.topic):
        said = max(gist.statements, key=lambda said: _concerns(board, seat, said))
        return _on_a_statement(public, seat, said, heard, rng)
    others = [other for other in gist.named if other != seat]
    match gist.topic:
        case "why":
            moves = (e for e in reversed(public.history) if isinstance(e, ev.Checked | ev.Took))
            last = next((move for move in moves if move.seat == seat), None)
            return reason_for(board, last, heard) if last else Remark(seat, "my_business")
        case "trust" if not others:
            return _opinion_of(public, seat, speaker)
        case "trust" | "honesty" | "role" | "suspect" if others:
            return _opinion_of(public, seat, others[0])
        case "honesty":
            return _own_word(board, seat)
        case "role" if seat in gist.named:
            return _on_its_role(board, seat, rng)
        case "suspect" | "role":
            return _worst(_suspicions(board, seat)) or Remark(seat, "no_suspect")
    return hunch_of(board, seat) or Remark(seat, "no_idea" if gist.topic else "here")


def _concerns(board: Board, seat: int, said: Statement) -> bool:
    if isinstance(said, IsAmong):
        return not set(said.marks).isdisjoint(board.hands[seat])
    return isinstance(said, PleaseCheck) or said.seat == seat


def _on_a_statement(
    public: View, seat: int, said: Statement, heard: Sequence[Statement], rng: Random
) -> Remark:
    board, speaker = public.board, said.speaker
    own = [claim for claim in board.claims if claim.seat == seat]
    match said:
        case PleaseCheck(_, target):
            return Remark(seat, "go_ahead" if target == seat else "will_see", speaker)
        case HasRole(_, about, roles) if about == seat:
            is_accused = all(public.cards.roles[role].faction == "cult" for role in roles)
            is_defended = len(roles) > 1 and not is_accused
            return (
                Remark(seat, "thanks", speaker) if is_defended else _on_its_role(board, seat, rng)
            )
        case HasRole(_, about, (role,)):
            claimed = {s.speaker for s in heard if s == HasRole(s.speaker, s.speaker, (role,))}
            shown = {other for other, up in board.face_up.items() if up == role}
            for rival in sorted((claimed | shown) - {about})[:1]:
                return Remark(seat, "two_of_them", about, rival, role=role)
        case IsAmong(_, marks, is_so) if any(
            contradict(claim, claim._replace(marks=marks, said=is_so)) for claim in own
        ):
            return _own_word(board, seat)
        case IsAmong(_, marks, True) if set(marks) <= set(board.hands[seat]):
            return Remark(seat, "not_me", speaker)
    return _opinion_of(public, seat, speaker)


def _opinion_of(public: View, seat: int, other: int) -> Remark:
    """Say what the notebook makes of a player's word."""
    against = [remark for remark in _suspicions(public.board, seat) if remark.about == other]
    has_declared = any(claim.seat == other for claim in public.board.claims)
    return _worst(against) or Remark(seat, "good_record" if has_declared else "no_record", other)


def _suspicions(board: Board, seat: int) -> list[Remark]:
    return [remark for at in range(len(board.claims)) for remark in accusations(board, at, seat)]


def _worst(suspicions: list[Remark]) -> Remark | None:
    return max(reversed(suspicions), key=lambda remark: ACCUSATIONS[remark.line], default=None)


def _own_word(board: Board, seat: int) -> Remark:
    own = [claim for claim in board.claims if claim.seat == seat and claim.said is not None]
    if not own:
        return Remark(seat, "no_word_yet")
    claim = max(reversed(own), key=lambda claim: bool(claim.said))
    line = "swear_yes" if claim.said else "swear_no"
    return Remark(seat, line, claim.target, marks=claim.marks, round=claim.round)


def _on_its_role(board: Board, seat: int, rng: Random) -> Remark:
    if seat in board.face_up:
        return Remark(seat, "face_up", role=board.face_up[seat])
    if PRIEST in board.face_up.values() or rng.random() < 0.3:
        return Remark(seat, "harmless")
    return Remark(seat, "deny", role=PRIEST)
