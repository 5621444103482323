"""Whole deals that fit a view, each drawn as often as the evidence makes it likely.

The role cards lie in places: the seats, then the middle, then the spare follower's. A Markov chain
swaps two cards at a time, and now and then draws the sacrifice afresh.
"""

from collections.abc import Sequence
from operator import mul
from random import Random

from pbem.knowledge.evidence import Evidence, Fit
from pbem.rules.cards import FOLLOWERS, PRIEST, SETUPS
from pbem.rules.deal import Deal
from pbem.rules.view import View

_SWAPS = 16  # tried between one deal and the next
_WARM_UP = 12  # deals thrown away first


class Belief:
    def __init__(self, view: View, rng: Random, size: int) -> None:
        self._view, self._rng, board = view, rng, view.board
        faces = view.faces
        marks = [mark for seat in board.living for mark in board.hands[seat]]
        self._marks = "".join(
            [m for m in marks if faces.get(m)] or [m for m in marks if m not in faces]
        )
        places = _places(view)
        seats = {seat: places[seat - 1] for seat in board.hands}
        evidence = Evidence(view, self._marks, seats)
        self._fits: list[dict[str, Fit]] = [
            {role: evidence.fit(seat, role) for role in roles} for seat, roles in seats.items()
        ]
        self._fits += (
            dict.fromkeys(roles, [1.0] * len(self._marks)) for roles in places[len(seats) :]
        )
        self._open = [at for at, roles in enumerate(places) if len(roles) > 1]
        self._layout = _any_layout(places, rng)
        self.seen = evidence.seen  # the marks that each seat has looked at
        self.odds = dict.fromkeys(marks, 0.0)  # that each mark in play is the sacrifice
        self.deals = self._draw(size)

    def holds(self, seat: int) -> float:
        """Estimate the chance that a seat holds the sacrifice."""
        return sum(self.odds[mark] for mark in self._view.board.hands[seat])

    def is_priest(self, seat: int) -> float:
        return sum(deal.role(seat) == PRIEST for deal in self.deals) / len(self.deals)

    def _draw(self, size: int) -> list[Deal]:
        deals, seats = [], len(self._view.board.hands)
        for step in range(-_WARM_UP, size):
            weights = [1.0] * len(self._marks)
            for fits, role in zip(self._fits[:seats], self._layout, strict=False):
                weights = list(map(mul, weights, fits[role]))
            [sacrifice] = self._rng.choices(range(len(weights)), weights)
            if step >= 0:
                deals.append(self._deal(self._marks[sacrifice]))
                total = sum(weights) * size
                for mark, weight in zip(self._marks, weights, strict=True):
                    self.odds[mark] += weight / total
            self._swap(sacrifice)
        self._rng.shuffle(deals)  # neighbours in the chain are alike
        return deals

    def _swap(self, sacrifice: int) -> None:
        layout, fits, chance, places = self._layout, self._fits, self._rng.random, self._open
        for _ in range(_SWAPS if places else 0):
            a, b = places[int(chance() * len(places))], places[int(chance() * len(places))]
            one, other = layout[a], layout[b]
            if other in fits[a] and one in fits[b]:
                old = fits[a][one][sacrifice] * fits[b][other][sacrifice]
                new = fits[a][other][sacrifice] * fits[b][one][sacrifice]
                if chance() * (old + new) < new:
                    layout[a], layout[b] = other, one

    def _deal(self, sacrifice: str) -> Deal:
        view, board = self._view, self._view.board
        seats, middle = len(board.hands), board.middle + len(board.civilians)
        return Deal(
            setup=board.setup,
            roles=tuple(self._layout[:seats]),
            sacrifice=sacrifice,
            time_cards=_time_cards(view, self._rng),
            middle=tuple(self._layout[seats : seats + middle]),
        )


def _time_cards(view: View, rng: Random) -> tuple[int, ...]:
    known = view.time_cards | dict(enumerate(view.board.symbols, 1))
    rest = list(view.cards.time_cards)
    for symbols in known.values():
        rest.remove(symbols)
    rng.shuffle(rest)
    rounds = range(1, len(view.cards.time_cards) + 1)
    return tuple(known[number] if number in known else rest.pop() for number in rounds)


def _places(view: View) -> list[list[str]]:
    """List, for each place, the roles that may lie there for all that the view knows."""
    board, cards = view.board, view.cards
    large = SETUPS[board.setup].large
    roles = view.roles | board.face_up | ({view.seat: view.role} if view.seat else {})
    middle = view.middle | dict(enumerate(board.civilians))
    placed = {*roles.values(), *middle.values()}
    free = [role for role in cards.dealable(large=large) if role not in placed]

    def may_be(seat: int, role: str) -> bool:
        card = cards.roles[role]
        slept_right = view.woke is None or card.wakes == (seat in view.woke)
        return slept_right and view.factions.get(seat) in (None, card.seeming_faction)

    civilians = [role for role in cards.civilians if role not in placed]
    return [
        *([roles[s]] if s in roles else [r for r in free if may_be(s, r)] for s in board.hands),
        *(
            [middle[place]] if place in middle else civilians
            for place in range(board.middle + len(board.civilians))
        ),
        *[[role for role in FOLLOWERS if role not in placed]] * large,
    ]


def _any_layout(places: Sequence[list[str]], rng: Random) -> list[str]:
    """Put a different role in each place, by augmenting paths. The real deal is one such layout."""
    where: dict[str, int] = {}

    def fill(place: int, tried: set[str]) -> bool:
        for role in rng.sample(places[place], len(places[place])):
            if role not in tried:
                tried.add(role)
                if role not in where or fill(where[role], tried):
                    where[role] = place
                    return True
        return False

    for place in range(len(places)):
        fill(place, set())
    return sorted(where, key=where.__getitem__)
