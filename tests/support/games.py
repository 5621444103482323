"""The rules alone, with no mail and no disk."""

from functools import cache
from pathlib import Path

from pbem.config.cards import load_cards
from pbem.rules import play
from pbem.rules.deal import Deal
from pbem.rules.state import State

cards = cache(load_cards)
EVERY_PART = Path(__file__).parents[2] / "games" / "examples" / "every-part.yaml"
BY_HAND = EVERY_PART.with_name("by-hand.yaml")


def every_part():
    return cards(EVERY_PART)


class Game:
    def __init__(
        self, roles="priest officer prophet thief", sacrifice="H", time=(1, 2, 0, 1, 2), deck=None
    ):
        deck, roles = deck or cards(), tuple(roles.split())
        setup = (
            {True: "6B", False: "6A"}["detective" in roles] if len(roles) == 6 else str(len(roles))
        )
        middle = tuple(role for role in deck.civilians if role not in roles)
        self.state = State.of(
            deck, play.begin(deck, Deal(setup, roles, sacrifice, time, middle), "salt")
        )
        self.board = self.state.board

    def move(self, seat, move):
        return self._apply(play.decide(self.state, seat, move))

    def miss(self, *seats):
        return [event for seat in seats for event in self._apply(play.time_out(self.state, seat))]

    def _apply(self, events):
        for event in events:
            self.state.apply(event)
        return events

    def skip_to(self, seat, round=1):
        while (self.board.round, self.board.decision, self.board.asked) != (round, "turn", (seat,)):
            self.miss(self.state.awaited[0])
        return self

    def view(self, seat):
        return self.state.view(seat)
