"""Which roles each seat can still have, by what an audience has seen.

Every card lies in one place: a seat, the middle or, for the follower who was not drawn, the box.
A seat can have a role exactly if all the other cards then still fit the other places.
"""

from msgspec import Struct

from pbem.rules.cards import ALWAYS_DEALT, DETECTIVE, FOLLOWERS, SETUPS
from pbem.rules.view import View


class Roles(Struct, frozen=True):
    by_seat: dict[int, list[str]]
    certain: list[str]  # some seat has each of these
    possible: list[str]  # and may have these


def possible_roles(view: View) -> Roles:
    board, cards = view.board, view.cards
    large = SETUPS[board.setup].large
    in_the_middle = {*board.civilians, *view.middle.values()}
    civilians = [role for role in cards.civilians if role not in in_the_middle]
    deck = [*ALWAYS_DEALT, *(DETECTIVE, *FOLLOWERS) * large, *civilians]
    seats = [[role for role in deck if _fits(view, seat, role)] for seat in board.hands]
    aside = [list(FOLLOWERS)] * large + [civilians] * (len(deck) - len(seats) - large)
    options = _options([*seats, *aside])
    seated = {role for roles in options[: len(seats)] for role in roles}
    unseated = {role for roles in options[len(seats) :] for role in roles}
    return Roles(
        dict(zip(board.hands, options, strict=False)),
        [role for role in deck if role not in unseated],
        [role for role in deck if role in seated and role in unseated],
    )


def _fits(view: View, seat: int, role: str) -> bool:
    """Say whether what the audience has seen of this one seat allows it a role."""
    card = view.cards.roles[role]
    known = view.role if seat == view.seat else view.board.face_up.get(seat, view.roles.get(seat))
    if known:
        return role == known
    if view.woke is not None and card.wakes != (seat in view.woke):
        return False
    return view.factions.get(seat, card.seeming_faction) == card.seeming_faction


def _options(places: list[list[str]]) -> list[list[str]]:
    """Keep, for each place, the cards that it has in some way of giving every place one."""
    place_of: dict[str, int] = {}

    def fill(place: int, tried: set[str]) -> bool:
        for role in places[place]:
            if role not in tried:
                tried.add(role)
                if role not in place_of or fill(place_of[role], tried):
                    place_of[role] = place
                    return True
        return False

    if not all(fill(place, set()) for place in range(len(places))):
        return places  # no deal fits, so nothing more is ruled out
    # A place can have another's card if that one can be made good by a chain ending at its own.
    reach = {place: {place_of[role] for role in roles} for place, roles in enumerate(places)}
    for step in reach:
        for reached in reach.values():
            if step in reached:
                reached |= reach[step]
    return [
        [role for role in roles if place in reach[place_of[role]]]
        for place, roles in enumerate(places)
    ]
