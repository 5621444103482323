"""What a bot says unasked: one fact of the public record, at most. So it gives no role away.

The words themselves are in the catalogue, under `bot`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from pbem.knowledge import record as facts
from pbem.knowledge.record import Fact, Record
from pbem.knowledge.statements import Statement


class Remark(NamedTuple):
    seat: int
    line: str  # its key in the catalogue
    about: int = 0
    other: int = 0
    marks: str = ""
    round: int = 0  # of the declaration that it cites
    role: str = ""
    faction: str = ""
    other_round: int = 0  # of a second one


def on_a_move(before: Record, now: Record, bots: Sequence[int]) -> Remark | None:
    """Point at what a move has shown to be wrong with a declaration.

    A clash between two other players is left to them, unless someone asks.
    """
    known = set(before.flaws())
    new = (flaw for flaw in now.flaws() if flaw not in known)
    remarks = (remark_on(flaw, seat) for flaw in new for seat in bots if seat != flaw.claim.seat)
    return next((remark for remark in remarks if remark.line != "two_stories"), None)


def on_claims(record: Record, said: Iterable[Statement], bots: Sequence[int]) -> Remark | None:
    """Call out a claim that the record refutes."""
    for fact in filter(None, map(record.refuting, said)):
        for seat in bots:
            if not (isinstance(fact, facts.RuledOut) and fact.seat == seat):
                return remark_on(fact, seat)
    return None


def remark_on(fact: Fact, seat: int) -> Remark:
    """Put a fact as the bot in this seat would."""
    match fact:
        case facts.Exposed(claim):
            line = "own_up" if claim.seat == seat else "proved_false"
            return Remark(seat, line, claim.seat, marks=claim.marks, round=claim.round)
        case facts.Clash(claim, other):
            line = {claim.seat: "own_story", seat: "not_my_story"}.get(other.seat, "two_stories")
            cited = Remark(seat, line, claim.seat, other.seat, claim.marks, claim.round)
            return cited._replace(other_round=other.round)
        case facts.FaceUp(holder, role):
            return Remark(seat, "face_up" if holder == seat else "shown_role", holder, role=role)
        case facts.InTheMiddle(role):
            return Remark(seat, "in_the_middle", role=role)
        case facts.RuledOut(about, role):
            return Remark(seat, "ruled_out", about, role=role)
        case facts.Blank(marks):
            return Remark(seat, "shown_blank", marks=marks)
        case _:
            assert_never(fact)
