"""The whole truth of a game, folded from all its events. Only the rules may look at it."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, field

from pbem.rules import events as ev
from pbem.rules.board import Board
from pbem.rules.cards import Cards, Role
from pbem.rules.deal import Deal
from pbem.rules.view import View


class State(Struct):
    cards: Cards
    deal: Deal
    salt: str
    board: Board = field(default_factory=Board)
    answers: dict[int, bool | None] = {}
    events: list[ev.Event] = []

    @classmethod
    def of(cls, cards: Cards, events: Iterable[ev.Event]) -> Self:
        dealt, *rest = events
        if not isinstance(dealt, ev.Dealt):
            raise ValueError("play does not start with a deal")
        state = cls(cards, dealt.deal, dealt.salt)
        for event in (dealt, *rest):
            state.apply(event)
        return state

    @property
    def awaited(self) -> list[int]:
        """Who has really still to decide. In public, both declarers show as awaited."""
        return [seat for seat in self.board.asked if seat not in self.answers]

    def card(self, seat: int) -> Role:
        return self.cards.roles[self.deal.role(seat)]

    def holds_sacrifice(self, seat: int) -> bool:
        return self.deal.sacrifice in self.board.hands[seat]

    def view(self, seat: int | None) -> View:
        return View.of(self.cards, seat, self.events)

    def apply(self, event: ev.Event) -> None:
        self.events.append(event)
        self.board.apply(event)
        if isinstance(event, ev.Asked):
            self.answers = {}
        elif isinstance(event, ev.Answered):
            self.answers[event.seat] = event.said
