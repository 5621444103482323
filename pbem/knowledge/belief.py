"""Whole deals that fit a view, each drawn as often as the evidence makes it likely.

The role cards lie in places: the seats, then the middle, then the spare follower's. A Markov chain
swaps two cards at a time, and now and then draws the sacrifice and the style of play afresh.
"""

from collections.abc import Sequence
from math import fsum
from operator import itemgetter, mul
from random import Random
from typing import NamedTuple, TypeVar

from pbem.knowledge.evidence import Case, Evidence, Fit
from pbem.knowledge.statements import Statement
from pbem.rules.cards import FOLLOWERS, PRIEST, SETUPS, last_round
from pbem.rules.deal import Deal
from pbem.rules.view import View

T = TypeVar("T")
_SWAPS = 16  # tried between one deal and the next
# Steps of these sizes round a circle stay evenly spread, and out of time with each other.
_GOLDEN, _SILVER = (5**0.5 - 1) / 2, 2**0.5 - 1
_WARM_UP = 12  # deals thrown away first


class Draw(NamedTuple):
    is_sly: bool  # the style in which the others play
    deal: Deal


class Belief:
    def __init__(self, view: View, rng: Random, size: int, heard: Sequence[Statement] = ()) -> None:
        self._view, self._rng, board = view, rng, view.board
        faces = view.faces
        marks = [mark for seat in board.living for mark in board.hands[seat]]
        possible = [m for m in marks if faces.get(m)] or [m for m in marks if m not in faces]
        self._cases = [Case(is_sly, mark) for is_sly in (False, True) for mark in possible]
        places = _places(view)
        seats = {seat: places[seat - 1] for seat in board.hands}
        evidence = Evidence(view, self._cases, seats, heard)
        self._fits: list[dict[str, Fit]] = [
            {role: evidence.fit(seat, role) for role in roles} for seat, roles in seats.items()
        ]
        self._fits += (
            dict.fromkeys(roles, [1.0] * len(self._cases)) for roles in places[len(seats) :]
        )
        self._open = [at for at, roles in enumerate(places) if len(roles) > 1]
        self._layout = _any_layout(places, rng)
        self.seen = evidence.seen  # the marks that each seat has looked at
        self.handled, self.hearsay = evidence.handled, evidence.hearsay
        self.odds = dict.fromkeys(marks, 0.0)  # that each mark in play is the sacrifice
        self.draws = self._draw(size)

    def holds(self, seat: int) -> float:
        """Estimate the chance that a seat holds the sacrifice."""
        return sum(self.odds[mark] for mark in self._view.board.hands[seat])

    def is_priest(self, seat: int) -> float:
        return sum(deal.role(seat) == PRIEST for _, deal in self.draws) / len(self.draws)

    def _draw(self, size: int) -> list[Draw]:
        drawn, seats = [], len(self._view.board.hands)
        totals = [0.0] * len(self._cases)
        for step in range(-_WARM_UP, size):
            weights = [1.0] * len(self._cases)
            for fits, role in zip(self._fits[:seats], self._layout, strict=False):
                weights = list(map(mul, weights, fits[role]))
            [case] = self._rng.choices(range(len(weights)), weights)
            if step >= 0:
                drawn.append((case, tuple(self._layout)))
                share = 1 / fsum(weights) / size
                totals = [total + share * new for total, new in zip(totals, weights, strict=True)]
            self._swap(case)
        for (_, mark), total in zip(self._cases, totals, strict=True):
            self.odds[mark] += total
        piles = sorted((_time_cards(self._view, self._rng) for _ in drawn), key=last_round)
        drawn.sort(key=itemgetter(0))
        spread = _spread(drawn, _GOLDEN, self._rng), _spread(piles, _SILVER, self._rng)
        return [self._deal(*layout, pile) for layout, pile in zip(*spread, strict=True)]

    def _swap(self, case: int) -> None:
        layout, fits, chance, places = self._layout, self._fits, self._rng.random, self._open
        for _ in range(_SWAPS if places else 0):
            a, b = places[int(chance() * len(places))], places[int(chance() * len(places))]
            one, other = layout[a], layout[b]
            if other in fits[a] and one in fits[b]:
                old = fits[a][one][case] * fits[b][other][case]
                new = fits[a][other][case] * fits[b][one][case]
                if chance() * (old + new) < new:
                    layout[a], layout[b] = other, one

    def _deal(self, case: int, layout: tuple[str, ...], time_cards: tuple[int, ...]) -> Draw:
        board, (is_sly, sacrifice) = self._view.board, self._cases[case]
        seats, middle = len(board.hands), board.middle + len(board.civilians)
        return Draw(
            is_sly,
            Deal(
                board.setup, layout[:seats], sacrifice, time_cards, layout[seats : seats + middle]
            ),
        )


def _spread(items: list[T], step: float, rng: Random) -> list[T]:
    """Reorder sorted items so that any few in a row are a fair sample of them all."""
    start = rng.random()
    turns = sorted(range(len(items)), key=lambda turn: (start + turn * step) % 1)
    return [item for _, item in sorted(zip(turns, items, strict=True), key=itemgetter(0))]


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
