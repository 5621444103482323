"""What a bot has to say. The words themselves are in the catalogue, under `bot`.

A bot stands by its own declarations, so it lies in talk where it lied in them. All but `report`
work from the public view alone, and so cannot give a role away. `report` is for a role that has
just been turned face up.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

from pbem.knowledge.habits import lie_rate
from pbem.knowledge.motives import Motive, motives_of
from pbem.knowledge.statements import IsAmong, PleaseCheck, Statement
from pbem.knowledge.stories import contradict, fits
from pbem.rules import events as ev
from pbem.rules.board import Board
from pbem.rules.cards import PRIEST
from pbem.rules.view import View

_MOST_AT_ONCE = 2  # remarks on one move
_MOST_IN_A_ROUND = 2  # by one bot, before it speaks only when spoken to
# How ready a bot is to make each kind of accusation.
ACCUSATIONS = {
    "exposed": 0.95,
    "against_my_yes": 0.9,
    "against_my_no": 0.9,
    "said_yes_before": 0.8,
    "said_no_before": 0.8,
    "clash": 0.45,
}
_REASONS = {"as_asked": 0.9, "on_their_word": 0.8, "by_the_notebook": 0.25, "curious": 0.05}
_SMALL_TALK = ("robbed", "gift", "overheard", "hunch", "saw_nothing")  # once a round is enough


class Remark(NamedTuple):
    seat: int
    line: str  # its key in the catalogue
    about: int = 0
    other: int = 0
    marks: str = ""
    round: int = 0  # of the row of the notebook that it cites
    role: str = ""
    faction: str = ""


Urge = tuple[float, Remark]  # with the chance that it is said


def comments(
    public: View,
    news: Sequence[ev.Event],
    bots: Collection[int],
    said: Sequence[Remark],
    rng: Random,
    heard: Sequence[Statement] = (),
) -> list[Remark]:
    """Choose what these bots say of a move's public events, given what was `said` this round."""
    board = public.board
    speakers = [seat for seat in board.living if seat in bots]
    rng.shuffle(speakers)
    if board.ending:
        decided = [seat for seat in speakers if seat not in board.ending.undecided]
        won = board.ending.winners
        return [Remark(s, "won" if s in won else "lost") for s in decided[:_MOST_AT_ONCE]]
    spoken = Counter(remark.seat for remark in said)
    urges = [
        urge
        for event in news
        for seat in speakers
        if spoken[seat] < _MOST_IN_A_ROUND
        for urge in _urges(board, event, seat, heard)
    ]
    chosen = _voiced(urges, said, rng)
    for first in chosen[:1]:
        if first.line in ACCUSATIONS and first.about in speakers and rng.random() < 0.6:
            return [first, Remark(first.about, "stand_by", first.seat)]
    return chosen[:_MOST_AT_ONCE]


def report(view: View, used: ev.Used, rng: Random) -> Remark | None:
    """Tell, or lie about, what an ability has just shown its user. Or keep quiet."""
    seat, target, hands = used.seat, used.target or 0, view.board.hands
    motive = motives_of(view.cards)[view.role, None]
    if rng.random() < 0.15:
        return None
    if used.ability in ("peek_marks", "peek_mark"):
        marks = used.mark or hands[target]
        found = next((mark for mark in marks if view.seen[mark]), "")
        if rng.random() < lie_rate(motive, is_sacrifice=bool(found), is_sly=False):
            found = "" if found else rng.choice(marks)
        return Remark(seat, "found" if found else "blank", target, marks=found or marks)
    if used.ability == "check_faction":
        faction = view.factions[target]
        hides = faction == "cult" and _shields_the_cult(motive, rng)
        return Remark(seat, "faction", target, faction="civilian" if hides else faction)
    if used.ability == "peek_role":
        role = view.roles[target]
        if view.cards.roles[role].faction == "cult" and _shields_the_cult(motive, rng):
            shown = {*view.board.civilians, *view.board.face_up.values()}
            role = rng.choice([r for r in view.cards.civilians if r not in shown] or [role])
        return Remark(seat, "role", target, role=role)
    return None


def _shields_the_cult(motive: Motive, rng: Random) -> bool:
    return rng.random() < {1: 0.9, 0: 0.3, -1: 0.0}[motive.side]


def _voiced(urges: Sequence[Urge], said: Sequence[Remark], rng: Random) -> list[Remark]:
    """Draw the urges that are said, strongest first: one for each bot, and no point twice."""
    chosen: list[Remark] = []
    heard = {_point(remark) for remark in said}
    for chance, remark in sorted(urges, key=lambda urge: -urge[0]):
        if _point(remark) not in heard and all(remark.seat != r.seat for r in chosen):
            heard.add(_point(remark))  # if one lets it pass, all do
            chosen += [remark] * (rng.random() < chance)
    return chosen


def _point(remark: Remark) -> tuple[str, int]:
    """Reduce a remark to what makes it a repeat, whoever makes it."""
    if remark.line in ACCUSATIONS:
        return "accusation", remark.about
    return remark.line, 0 if remark.line in _SMALL_TALK else remark.about


def _urges(board: Board, event: ev.Event, seat: int, heard: Sequence[Statement]) -> Iterator[Urge]:
    match event:
        case ev.Checked(mover) | ev.Took(mover) if mover == seat:
            reason = reason_for(board, event, heard)
            yield _REASONS[reason.line], reason
        case ev.Declared(speaker):
            at = max(at for at, claim in enumerate(board.claims) if claim.seat == speaker)
            yield from _on_a_claim(board, at, seat)
        case ev.RoundBegan(number=1):
            yield 0.9, Remark(seat, "hello")
        case ev.RoundBegan(last=last) if hunch := hunch_of(board, seat):
            yield 0.7 if last else 0.3, hunch
        case ev.Took(taker, target, mark) if target == seat:
            yield 0.25, Remark(seat, "robbed", taker, marks=mark)
        case ev.Gave(giver, target, mark) if target == seat:
            yield 0.3, Remark(seat, "gift", giver, marks=mark)
        case ev.Whispered(one, other) if seat not in (one, other):
            yield 0.4, Remark(seat, "overheard", one, other)
        case ev.Used(user, _, "predict") if user == seat:
            yield 0.5, Remark(seat, "predicted")
        case ev.Used(user, role) if role == PRIEST and user != seat and board.uses[user] == 1:
            yield 0.6, Remark(seat, "unmasked", user, role=role)
        case ev.Died():
            yield from _on_a_death(board, event, seat)


def _on_a_death(board: Board, death: ev.Died, seat: int) -> Iterator[Urge]:
    if death.killer == seat:
        yield 0.5, Remark(seat, "struck", death.seat)
    for at, claim in enumerate(board.claims):
        if set(claim.marks) & set(death.marks):
            found = (r for r in accusations(board, at, seat) if r.line == "exposed")
            yield from ((ACCUSATIONS[r.line], r) for r in found)


def _on_a_claim(board: Board, at: int, seat: int) -> Iterator[Urge]:
    claim = board.claims[at]
    yield from ((ACCUSATIONS[remark.line], remark) for remark in accusations(board, at, seat))
    if claim.seat == seat and claim.said:
        yield 0.65, Remark(seat, "saw_it", claim.target, marks=claim.marks)
    elif claim.seat == seat and claim.said is not None:
        yield 0.15, Remark(seat, "saw_nothing", claim.target, marks=claim.marks)
    elif claim.target == seat and claim.said:
        for old in board.claims[:at]:
            if old.said is False and old.seat not in (seat, claim.seat) and contradict(old, claim):
                yield 0.85, Remark(seat, "cleared", claim.seat, old.seat, claim.marks, old.round)
        yield 0.6, Remark(seat, "not_me", claim.seat)


def accusations(board: Board, at: int, seat: int) -> Iterator[Remark]:
    """List what the notebook holds against one of its rows, as this seat would put it."""
    claim = board.claims[at]
    if claim.seat == seat or claim.seat in board.killers:
        return
    if claim.said and all(mark in board.shown for mark in claim.marks):
        yield Remark(seat, "exposed", claim.seat, marks=claim.marks, round=claim.round)
    for old in board.claims[:at]:
        if not contradict(old, claim):
            continue
        word, other = "yes" if old.said else "no", 0
        if old.seat == seat:
            line = f"against_my_{word}"
        elif old.seat == claim.seat:
            line = f"said_{word}_before"
        else:
            line, other = "clash", old.seat
        yield Remark(seat, line, claim.seat, other, old.marks, old.round)


def hunch_of(board: Board, seat: int) -> Remark | None:
    """Point to the marks in another hand that the notebook most suggests, if it suggests any."""
    own = [claim for claim in board.claims if claim.seat == seat]
    support: Counter[str] = Counter()
    for claim in board.claims:
        for mark in claim.marks if claim.said is not None else "":
            support[mark] += 2 if claim.said else -1
    best, hunch = 0, None
    for other in board.living:
        marks = [mark for mark in board.hands[other] if fits(own, mark)]
        most = max((support[mark] for mark in marks), default=0)
        if other != seat and most > best:
            likely = "".join(mark for mark in marks if support[mark] == most)
            best, hunch = most, Remark(seat, "hunch", other, marks=likely)
    return hunch


def reason_for(board: Board, move: ev.Checked | ev.Took, heard: Sequence[Statement]) -> Remark:
    """Give a reason for a move. It is one that anyone could give, so it may not be the real one."""
    seat, target = move.seat, move.target
    marks = move.mark if isinstance(move, ev.Took) else board.hands[target]
    for said in reversed(heard):
        match said:
            case PleaseCheck(speaker, wanted) if wanted == target and isinstance(move, ev.Checked):
                return Remark(seat, "as_asked", speaker)
            case IsAmong(speaker, among, True) if set(among) & set(marks) and speaker != seat:
                return Remark(seat, "on_their_word", speaker, marks=among)
    for claim in reversed(board.claims):
        if claim.said and claim.seat != seat and set(claim.marks) & set(marks):
            return Remark(seat, "by_the_notebook", claim.seat, 0, claim.marks, claim.round)
    return Remark(seat, "curious", target)
