"""Whole games between bots, to see how a set of cards plays."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeVar

from pbem.admin import talkers
from pbem.bots.player import think
from pbem.rules import events as ev
from pbem.rules import hand
from pbem.rules.cards import FOLLOWERS, SETUPS, Cards
from pbem.rules.deal import Deal, shuffle
from pbem.rules.moves import Move
from pbem.rules.play import begin, decide
from pbem.rules.state import State
from pbem.rules.view import View

Bot = Callable[[View, Random], Move]
Job = TypeVar("Job")
Answer = TypeVar("Answer")


class Trial(NamedTuple):
    """How every game of a simulation is played."""

    cards: Cards
    effort: int | None = None
    with_roles: Sequence[str] = ()  # dealt every time
    talker: str = ""  # how the first of those roles talks


class Result(NamedTuple):
    ending: ev.Ended
    turns: int
    rounds: int


@dataclass
class Totals:
    games: int = 0
    seats: int = 0
    succeeded: int = 0
    turns: int = 0
    rounds: int = 0
    dealt: Counter[str] = field(default_factory=Counter)  # where no ruling of the host's is needed
    won: Counter[str] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        ending = result.ending
        self.games += 1
        self.seats += len(ending.deal.roles)
        self.succeeded += ending.ritual == "succeeded"
        self.turns += result.turns
        self.rounds += result.rounds
        roles = enumerate(ending.deal.roles, 1)
        self.dealt.update(role for seat, role in roles if seat not in ending.undecided)
        self.won.update(map(ending.deal.role, ending.winners))

    def summary(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "ritual_succeeded": self.succeeded / self.games,
            "turns": self.turns / self.games,
            "turns_each": self.turns / self.seats,
            "rounds": self.rounds / self.games,
            "wins": {role: self.won[role] / dealt for role, dealt in sorted(self.dealt.items())},
            "dealt": dict(sorted(self.dealt.items())),
        }


def margin(rate: float, count: int) -> float:
    """Give half of a rate's 95% interval, by Wilson's formula, which holds for few games too."""
    z = 1.96
    return z * sqrt(rate * (1 - rate) / count + (z / count / 2) ** 2) / (1 + z * z / count)


def can_deal(cards: Cards, setup: str, roles: Sequence[str]) -> bool:
    shape, wanted = SETUPS[setup], set(roles)
    return (
        wanted <= set(cards.dealable(large=shape.large))
        and len(wanted & set(cards.civilians)) <= shape.civilians
        and not wanted >= set(FOLLOWERS)
    )


def simulate(trial: Trial, setups: Sequence[str], games: int, seed: int) -> Iterator[Result]:
    """Play so many games of each set-up. Each has its own seed, so any number of cores agree."""
    return on_all_cores(partial(_result, trial), seeded_games(setups, games, seed))


def seeded_games(setups: Sequence[str], games: int, seed: int) -> list[tuple[str, str]]:
    return [(setup, f"{seed} {setup} {game}") for game in range(games) for setup in setups]


def on_all_cores(work: Callable[[Job], Answer], jobs: Sequence[Job]) -> Iterator[Answer]:
    # Ctrl-C reaches every process of the terminal. Only this one acts on it, and ends the others.
    with multiprocessing.Pool(None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, jobs)


def play_game(cards: Cards, deal: Deal, player: Callable[[View], Move]) -> State:
    """Play a deal to its end, asking one function for the move of every seat."""
    state = State.of(cards, begin(cards, deal, salt=""))
    views = {seat: state.view(seat) for seat in state.board.hands}
    while not state.board.ending:
        seat = next(iter(state.awaited), None)  # none for the host's hand, and here is no host
        for event in decide(state, seat, player(views[seat])) if seat else hand.finish(state):
            state.apply(event)
            for view in views.values():
                view.apply(event)
    return state


def play_seeded(cards: Cards, bot: Bot, job: tuple[str, str]) -> State:
    """Deal a set-up from a seed, and have one kind of bot play every seat."""
    setup, rng = job[0], Random(job[1])
    return play_game(cards, shuffle(cards, setup, rng), lambda view: bot(view, rng))


def _result(trial: Trial, job: tuple[str, str]) -> Result:
    cards, setup, rng = trial.cards, job[0], Random(job[1])
    deals = iter(lambda: shuffle(cards, setup, rng), None)
    deal = next(deal for deal in deals if set(trial.with_roles) <= set(deal.roles))
    talking: dict[str, View] = {}  # from its first decision on, its view is kept up to date

    def move(view: View) -> Move:
        if trial.talker and view.role == trial.with_roles[0]:
            talking[view.role] = view
        heard = [said for theirs in talking.values() for said in talkers.says(trial.talker, theirs)]
        return think(view, rng, whispers=True, heard=heard, effort=trial.effort)

    state = play_game(cards, deal, move)
    assert state.board.ending
    turns = sum(isinstance(e, ev.Asked) and e.decision == "turn" for e in state.events)
    return Result(state.board.ending, turns, state.board.round)
