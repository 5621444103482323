"""One seat that talks in a simulated game, to see what talk does to the bots."""

from collections.abc import Iterator

from pbem.knowledge.motives import motives_of
from pbem.knowledge.statements import HasRole, IsAmong, Statement
from pbem.orders.listening.remarks import gist_of
from pbem.rules.cards import PRIEST
from pbem.rules.view import View


def says(talker: str, view: View) -> list[Statement]:
    """List what a talker has to say now: `honest`, `liar`, or else that very sentence."""
    seat = view.seat or 0
    is_for_ritual = motives_of(view.cards)[view.role, None].side > 0
    match talker:
        case "honest":  # each side tells the truths that its allies need
            return list(_marks_seen(view, seat) if is_for_ritual else _roles_known(view, seat))
        case "liar":  # and the lies that would mislead the other side
            return list(_false_roles(view, seat) if is_for_ritual else _false_marks(view, seat))
    names = {other: f"Player{other}" for other in view.board.hands}
    return list(gist_of(talker, seat, names, view).statements)


def _marks_seen(view: View, seat: int) -> Iterator[Statement]:
    return (IsAmong(seat, mark, is_sacrifice) for mark, is_sacrifice in view.seen.items())


def _roles_known(view: View, seat: int) -> Iterator[Statement]:
    yield HasRole(seat, seat, (view.role,))
    factions = view.factions | dict.fromkeys(view.woke or (), "cult")
    for other, faction in factions.items():
        yield HasRole(seat, other, _of_faction(view, faction))


def _false_roles(view: View, seat: int) -> Iterator[Statement]:
    yield HasRole(seat, seat, _of_faction(view, "civilian"))
    hidden = (other for other in view.board.living_after(seat) if other not in view.board.face_up)
    for other in [other for other in hidden if other not in (seat, *(view.woke or ()))][:1]:
        yield HasRole(seat, other, (PRIEST,))


def _false_marks(view: View, seat: int) -> Iterator[Statement]:
    """Call the sacrifice blank, and a blank in some other hand the sacrifice."""
    found = [mark for mark, is_sacrifice in view.seen.items() if is_sacrifice]
    spared = {seat, *map(view.board.holder, found)}
    decoys = [mark for mark in view.seen if view.board.holder(mark) not in spared]
    yield from (IsAmong(seat, mark, False) for mark in found)
    yield from (IsAmong(seat, mark, True) for mark in decoys[:1])


def _of_faction(view: View, faction: str) -> tuple[str, ...]:
    return tuple(role for role, card in view.cards.roles.items() if card.faction == faction)
