"""Whole games between bots, to see how a set of cards plays."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any

from pbem.bots.player import choose
from pbem.rules import events as ev
from pbem.rules.cards import Cards
from pbem.rules.deal import shuffle
from pbem.rules.play import begin, decide
from pbem.rules.state import State


@dataclass
class Tally:
    games: int = 0
    succeeded: int = 0
    turns: int = 0
    rounds: int = 0
    dealt: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)

    def play(self, cards: Cards, setup: str, rng: Random) -> None:
        """Play one more game and count it."""
        state = State.of(cards, begin(cards, shuffle(cards, setup, rng), salt=""))
        while not state.board.ending:
            seat = state.awaited[0]
            for event in decide(state, seat, choose(state.view(seat), rng)):
                state.apply(event)
        self.games += 1
        self.succeeded += state.board.ending.ritual == "succeeded"
        self.turns += sum(isinstance(e, ev.Asked) and e.decision == "turn" for e in state.events)
        self.rounds += state.board.round
        self.dealt.update(state.deal.roles)
        self.won.update(map(state.deal.role, state.board.ending.winners))

    def summary(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "ritual_succeeded": self.succeeded / self.games,
            "turns": self.turns / self.games,
            "rounds": self.rounds / self.games,
            "wins": {role: self.won[role] / dealt for role, dealt in sorted(self.dealt.items())},
        }
