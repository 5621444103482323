"""What a bot answers when it is spoken to.

It stands by its own declarations, so it lies in talk where it lied in them. Only `report` looks at
its secrets, and that is for a role that is face up.
"""

from random import Random

from pbem.bots.talk import Remark, on_claims, remark_on
from pbem.knowledge.habits import lie_rate
from pbem.knowledge.motives import Motive, motives_of
from pbem.knowledge.record import Exposed, FaceUp, Record
from pbem.knowledge.roles import possible_roles
from pbem.knowledge.statements import ANYONE, Address, HasRole, IsAmong
from pbem.rules import events as ev
from pbem.rules.cards import PRIEST
from pbem.rules.view import View


def answer(record: Record, address: Address, seen: Remark | None) -> Remark | None:
    """Answer what was understood, if anything was. `seen` is the bot's `report`."""
    seat, about = address.seat, address.about
    if refutation := on_claims(record, address.statements, [seat]):
        return refutation
    match address.topic:
        case "why":
            return Remark(seat, "no_reason")
        case "seen" if about in (seat, ANYONE) or _has_looked_at(record, seat, about, seen):
            return seen or _own_word(record, seat)
        case "word" if about == seat:
            return _own_word(record, seat)
        case "role" if about == seat:
            return _own_role(record, seat)
        case "word" | "role" if about == ANYONE:
            return _whose(record, seat, address.role) if address.role else _suspect(record, seat)
        case "word":
            return _word_of(record, seat, about)
        case "role":
            return _role_of(record, seat, about, seen)
    return _on_statements(record, address)


def report(view: View, public: View, rng: Random) -> Remark | None:
    """Tell, or lie about, what its ability last showed a bot, while the table cannot see that."""
    seat, board = view.seat or 0, public.board
    uses = [at for at, e in enumerate(view.history) if isinstance(e, ev.Used) and e.seat == seat]
    if not uses:
        return None
    motive = motives_of(view.cards)[view.role, None]
    match view.history[uses[-1] + 1]:
        case ev.Saw(_, marks, sacrifice) if board.shown.keys().isdisjoint(marks):
            if rng.random() < lie_rate(motive, is_sacrifice=bool(sacrifice), is_sly=False):
                sacrifice = None if sacrifice else rng.choice(marks)
            return Remark(
                seat, "saw_sacrifice" if sacrifice else "saw_blanks", marks=sacrifice or marks
            )
        case ev.Learnt(_, target, faction) if target not in board.face_up:
            hides = faction == "cult" and _shields_the_cult(motive, rng)
            return Remark(seat, "faction", target, faction="civilian" if hides else faction)
        case ev.SawRole(_, target, role) if target not in board.face_up:
            if view.cards.roles[role].faction == "cult" and _shields_the_cult(motive, rng):
                possible = possible_roles(public).by_seat[target]
                role = rng.choice([r for r in possible if r in view.cards.civilians] or [role])
            return Remark(seat, "role", target, role=role)
    return None


def _shields_the_cult(motive: Motive, rng: Random) -> bool:
    return rng.random() < {1: 0.9, 0: 0.3, -1: 0.0}[motive.side]


def _on_statements(record: Record, address: Address) -> Remark | None:
    """Defend itself against a claim about it. Any other is only weighed."""
    seat = address.seat
    own = {claim.marks for claim in record.claims if claim.seat == seat}
    for said in address.statements:
        if isinstance(said, HasRole) and said.seat == seat:
            return _own_role(record, seat)
        if isinstance(said, IsAmong) and said.marks in own:
            return _own_word(record, seat)
    return Remark(seat, "noted") if address.statements else None


def _has_looked_at(record: Record, seat: int, other: int, seen: Remark | None) -> bool:
    own = [claim for claim in record.claims if claim.seat == seat]
    if seen:
        return record.public.board.chosen.get(seat) == other
    return bool(own) and own[-1].target == other


def _own_word(record: Record, seat: int) -> Remark:
    for flaw in record.flaws_of(seat):
        if isinstance(flaw, Exposed):
            return remark_on(flaw, seat)
    own = [claim for claim in record.claims if claim.seat == seat and claim.said is not None]
    if not own:
        return Remark(seat, "nothing_declared")
    line = "stand_by_yes" if own[-1].said else "stand_by_no"
    return Remark(seat, line, marks=own[-1].marks, round=own[-1].round)


def _own_role(record: Record, seat: int) -> Remark:
    if role := record.public.board.face_up.get(seat):
        return remark_on(FaceUp(seat, role), seat)
    if record.place_of(PRIEST):
        return Remark(seat, "not_telling")
    return Remark(seat, "not_the_priest", role=PRIEST)


def _role_of(record: Record, seat: int, other: int, seen: Remark | None) -> Remark:
    if role := record.public.board.face_up.get(other):
        return remark_on(FaceUp(other, role), seat)
    return seen if seen and seen.about == other else Remark(seat, "face_down", other)


def _whose(record: Record, seat: int, role: str) -> Remark:
    place = record.place_of(role)
    return remark_on(place, seat) if place else Remark(seat, "not_shown", role=role)


def _word_of(record: Record, seat: int, other: int) -> Remark:
    """Say what the record makes of a player's word."""
    if impostor := _impostor(record, seat, [other]):
        return impostor
    if flaw := next(record.flaws_of(other), None):
        return remark_on(flaw, seat)
    if any(claim.seat == other and claim.said is not None for claim in record.claims):
        return Remark(seat, "not_contradicted", other)
    if role := record.public.board.face_up.get(other):
        return remark_on(FaceUp(other, role), seat)
    return Remark(seat, "has_not_declared", other)


def _suspect(record: Record, seat: int) -> Remark:
    others = [other for other in record.public.board.living if other != seat]
    flaws = [flaw for other in others for flaw in record.flaws_of(other)]
    worst = max(flaws, key=lambda f: (isinstance(f, Exposed), f.claim.round), default=None)
    of_a_flaw = remark_on(worst, seat) if worst else Remark(seat, "nothing_on_anyone")
    return _impostor(record, seat, others) or of_a_flaw


def _impostor(record: Record, seat: int, among: list[int]) -> Remark | None:
    """Name one of these players who has claimed a role that the table rules out."""
    for said in reversed(record.heard):
        match said:
            case HasRole(speaker, about, (role,)) if about == speaker and about in among:
                if record.refuting(said):
                    return Remark(seat, "impostor", speaker, role=role)
    return None
