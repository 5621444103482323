"""What each card makes its holder want, found by trying its goal on a few typical endings."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import json

from pbem.rules.cards import PRIEST, Cards
from pbem.rules.goals import Finish
from pbem.rules.moves import Ritual


class Motive(NamedTuple):
    side: int  # 1 for the ritual, -1 against it, and 0 for neither
    martyr: bool  # wins by suicide with the sacrifice in hand
    doomed: bool  # gains by dying even without it
    covets: bool  # needs the sacrifice in hand
    hoards: bool  # needs more marks than the others
    timid: bool  # loses by being killed
    spoiler: bool  # wins by killing whoever holds the sacrifice
    reckless: bool  # loses nothing by killing a bystander
    quarry: frozenset[str]  # the roles that it wins by killing


Motives = Mapping[tuple[str, Ritual | None], Motive]


def motives_of(cards: Cards) -> Motives:
    """Give the motive of each role, by that role and by what it has predicted."""
    return _motives(json.encode(cards))


@lru_cache(maxsize=8)
def _motives(encoded: bytes) -> Motives:
    cards = json.decode(encoded, type=Cards)
    calls: tuple[Ritual | None, ...] = ("succeeded", "failed")
    return {
        (role, call): _motive(cards, role, call)
        for role, card in cards.roles.items()
        for call in (None, *(calls if card.ability == "predict" else ()))
    }


def _motive(cards: Cards, role: str, call: Ritual | None) -> Motive:
    """Seat all the roles at one table in two ways, so that no neighbour passes for a quarry."""
    others = [other for other in cards.roles if other != role]
    one, other = (_motive_at(cards, [role, *others[n:], *others[:n]], call) for n in (0, 2))
    return one._replace(quarry=one.quarry & other.quarry)


def _motive_at(cards: Cards, roles: list[str], call: Ritual | None) -> Motive:
    me, priest = 1, roles.index(PRIEST) + 1
    far = [seat for seat in range(3, len(roles)) if roles[seat - 1] in cards.civilians]
    holder, bystander = far[:2]

    def wins(
        killers: dict[int, int], holder: int = holder, marks: int = 2, up: Collection[int] = ()
    ) -> bool:
        is_sacrificed = killers.get(holder) == priest and holder != priest
        finish = Finish(
            cards=cards,
            roles=roles,
            ritual="succeeded" if is_sacrificed else "failed",
            holder=holder,
            count_marks=lambda seat: marks if seat == me else 2,
            killers=killers,
            face_up={*killers, *killers.values(), *up},
            predictions={me: call} if call else {},
            chosen={},
            ruling=lambda seat: seat not in killers,
        )
        return bool(finish.has_won(me))

    by_waiting, by_ritual = wins({}), wins({holder: priest})
    martyr = any(wins({me: me}, holder=me, up=up) for up in ((), far))
    quarry = frozenset(
        other
        for seat, other in enumerate(roles, 1)
        if seat != me
        and wins({seat: me}, bystander if seat == holder else holder)
        and (seat == priest or not by_waiting)
    )
    return Motive(
        side=by_ritual - (by_waiting or PRIEST in quarry),
        martyr=martyr,
        doomed=any(wins({me: me, **more}) > wins(more) for more in ({}, {holder: priest})),
        covets=not (by_waiting or by_ritual) and (martyr or wins({}, holder=me)),
        hoards=wins({}, marks=3) > by_waiting or wins({holder: priest}, marks=3) > by_ritual,
        timid=not any(wins({me: priest, **more}) for more in ({}, {holder: priest})),
        spoiler=me != priest and wins({holder: me}),
        reckless=wins({bystander: me}) >= by_waiting,
        quarry=quarry,
    )
