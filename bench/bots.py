"""The bots against the yardstick, on paired deals: `python -m bench.bots --help`.

A deal is played twice with the same seeds, and one seat has the yardstick in one game and the bot
in the other. An interval is the 95% one of the mean, with each deal as one observation.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

import click

from bench import liars, tells, yardstick
from pbem.admin.simulate import Bot, on_all_cores, play_game, play_seeded, seeded_games
from pbem.bots import player
from pbem.config.card_sets import find_cards
from pbem.config.cards import load_cards
from pbem.rules import events as ev
from pbem.rules.cards import SETUPS, Cards
from pbem.rules.deal import Deal, shuffle
from pbem.rules.moves import Move
from pbem.rules.view import View

Pair = tuple[str, bool, bool]  # a role, and whether the yardstick and the bot won with it
NEW: Bot = partial(player.think, whispers=True)
FIELDS: dict[str, Bot] = {"old": yardstick.choose, "liars": liars.choose, "new": NEW}


class Given(NamedTuple):
    cards: Cards
    deals: int
    seed: int

    @property
    def seeds(self) -> list[str]:
        return [f"{self.seed} {number}" for number in range(self.deals)]


def _deal(cards: Cards, seed: str) -> Deal:
    rng = Random(seed)
    return shuffle(cards, rng.choice(list(SETUPS)), rng)


def pairs_of(cards: Cards, field: str, roles: Sequence[str], seed: str) -> list[Pair]:
    """Compare the yardstick and the bot in each seat of one deal, with `field` in the others."""
    deal = _deal(cards, seed)
    made: dict[tuple[Bot, int | None, tuple[ev.Event, ...]], Move] = {}  # the games begin alike

    def winners(bots: dict[int, Bot]) -> tuple[int, ...]:
        def move(view: View) -> Move:
            bot, board = bots.get(view.seat or 0, FIELDS[field]), view.board
            if (key := (bot, view.seat, tuple(view.history))) not in made:
                when = (board.round, board.decision, board.had_turn[-1])
                made[key] = bot(view, Random(f"{seed} {view.seat} {when}"))
            return made[key]

        ending = play_game(cards, deal, move).board.ending
        return ending.winners if ending else ()

    return [
        (role, seat in winners({seat: yardstick.choose}), seat in winners({seat: NEW}))
        for seat, role in enumerate(deal.roles, 1)
        if role in roles
    ]


def _gain(deals: Sequence[Sequence[Pair]]) -> str:
    pairs = [pair for deal in deals for pair in deal]
    old, new = fmean(pair[1] for pair in pairs), fmean(pair[2] for pair in pairs)
    errors = (sum(won - had - (new - old) for _, had, won in deal) for deal in deals)
    margin = 1.96 * sum(error**2 for error in errors) ** 0.5 / len(pairs)
    return (
        f"{old:6.1%} {new:6.1%} {100 * (new - old):+5.1f} ±{100 * margin:.1f} ({len(pairs)} pairs)"
    )


@click.group()
@click.option("--cards", type=Path, default="short", show_default=True)
@click.option("--deals", default=500, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.pass_context
def main(context: click.Context, cards: Path, deals: int, seed: int) -> None:
    """Measure the bots."""
    context.obj = Given(load_cards(find_cards(cards, Path())), deals, seed)


@main.command()
@click.argument("field", type=click.Choice(list(FIELDS)))
@click.option("--role", "roles", multiple=True, help="Compare in this role's seat only.")
@click.pass_obj
def gain(given: Given, field: str, roles: Sequence[str]) -> None:
    """The win rates of the yardstick and of the bot, among other players of one kind."""
    cards, seeds = given.cards, given.seeds
    deals = list(on_all_cores(partial(pairs_of, cards, field, roles or list(cards.roles)), seeds))
    for role in cards.roles:
        if held := [[pair] for deal in deals for pair in deal if pair[0] == role]:
            print(f"{role:10} {_gain(held)}")
    print(f"{'all':10} {_gain(deals)}")


@main.command()
@click.pass_obj
def speed(given: Given) -> None:
    """The CPU time of a decision, and its ratio to the yardstick's on the same view."""
    cards, seeds = given.cards, given.seeds
    times: dict[str, list[float]] = defaultdict(list)

    def timed(rng: Random, view: View) -> Move:
        for name, bot in (("yardstick", yardstick.choose), ("bot", NEW)):
            start = time.process_time()
            move = bot(view, rng)
            times[name].append(1000 * (time.process_time() - start))
        return move

    for seed in seeds:
        play_game(cards, _deal(cards, seed), partial(timed, Random(seed)))
    ours, floor = times["bot"], fmean(times["yardstick"])
    print(
        f"{len(ours)} decisions: mean {fmean(ours):.0f} ms,"
        f" {fmean(ours) / floor:.0f}x the yardstick;"
        f" 99th percentile {quantiles(ours, n=100)[-1]:.0f} ms; target 100 ms"
    )


@main.command("tells")
@click.argument("field", type=click.Choice(list(FIELDS)))
@click.pass_obj
def read_tells(given: Given, field: str) -> None:
    """How much can be read from a table of one kind of player, in the games of `simulate`."""
    jobs = seeded_games(list(SETUPS), ceil(given.deals / len(SETUPS)), given.seed)
    games = on_all_cores(partial(play_seeded, given.cards, FIELDS[field]), jobs)
    print(*tells.report(list(games)), sep="\n")


if __name__ == "__main__":
    main()
