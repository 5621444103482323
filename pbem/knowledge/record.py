"""What the public record proves, as typed facts. Anyone at the table could work them out."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from pbem.knowledge.roles import possible_roles
from pbem.knowledge.statements import HasRole, IsAmong, Statement
from pbem.knowledge.stories import contradict
from pbem.rules.board import Claim
from pbem.rules.view import View


class Exposed(Struct, frozen=True):
    """A declaration of yes, whose marks have all been turned up blank."""

    claim: Claim


class Clash(Struct, frozen=True):
    """Two declarations that cannot both be true."""

    claim: Claim
    other: Claim


class FaceUp(Struct, frozen=True):
    seat: int
    role: str


class InTheMiddle(Struct, frozen=True):
    role: str


class RuledOut(Struct, frozen=True):
    """No deal that fits the table gives this seat this role."""

    seat: int
    role: str


class Blank(Struct, frozen=True):
    marks: str


Flaw = Exposed | Clash
Fact = Flaw | FaceUp | InTheMiddle | RuledOut | Blank


class Record(Struct, frozen=True):
    """The table, with what those who sit at it now have declared and claimed."""

    public: View
    claims: Sequence[Claim]
    heard: Sequence[Statement] = ()

    def flaws(self) -> Iterator[Flaw]:
        """List what is wrong with the declarations: the proven lies, then the latest clashes."""
        latest_first = self.claims[::-1]
        yield from (Exposed(c) for c in latest_first if c.said and self.are_blank(c.marks))
        for at, claim in enumerate(latest_first):
            yield from (Clash(claim, old) for old in latest_first[at:] if contradict(old, claim))

    def flaws_of(self, seat: int) -> Iterator[Flaw]:
        for flaw in self.flaws():
            if flaw.claim.seat == seat:
                yield flaw
            elif isinstance(flaw, Clash) and flaw.other.seat == seat:
                yield Clash(flaw.other, flaw.claim)

    def refuting(self, said: Statement) -> Fact | None:
        board = self.public.board
        match said:
            case IsAmong(_, marks, True) if self.are_blank(marks):
                return Blank(marks)
            case HasRole(_, seat, roles) if seat in board.face_up:
                return None if board.face_up[seat] in roles else FaceUp(seat, board.face_up[seat])
            case HasRole(_, seat, (role,)) if role not in possible_roles(self.public).by_seat[seat]:
                return self.place_of(role) or RuledOut(seat, role)
        return None

    def place_of(self, role: str) -> FaceUp | InTheMiddle | None:
        board = self.public.board
        if role in board.civilians:
            return InTheMiddle(role)
        return next((FaceUp(s, role) for s, shown in board.face_up.items() if shown == role), None)

    def are_blank(self, marks: str) -> bool:
        return all(self.public.board.shown.get(mark) is False for mark in marks)
