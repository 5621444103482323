"""The declarations so far, and what an audience's own eyes say of them. Facts, never guesses."""

from typing import NamedTuple

from pbem.rules.board import Claim
from pbem.rules.view import View


class Noted(NamedTuple):
    claim: Claim
    holders: dict[int, str]  # who has the claim's marks now
    is_true: bool | None  # None if the audience cannot tell, or nothing was said


def possible_sacrifices(view: View) -> str:
    """List the marks that may be the sacrifice, by the faces that the audience has seen."""
    faces = view.faces
    known = [mark for mark, is_sacrifice in faces.items() if is_sacrifice]
    unseen = (mark for hand in view.board.hands.values() for mark in hand if mark not in faces)
    return "".join(known or sorted(unseen))


def notebook(view: View) -> list[Noted]:
    possible = set(possible_sacrifices(view))
    return [
        Noted(claim, holders(view, claim.marks), _is_true(claim, possible))
        for claim in view.board.claims
    ]


def holders(view: View, marks: str) -> dict[int, str]:
    """Group marks by the seat that has them now."""
    found: dict[int, str] = {}
    for mark in marks:
        seat = view.board.holder(mark) or 0
        found[seat] = found.get(seat, "") + mark
    return found


def _is_true(claim: Claim, possible: set[str]) -> bool | None:
    among = possible & set(claim.marks)
    if claim.said is None or (among and among != possible):
        return None
    return claim.said == bool(among)
