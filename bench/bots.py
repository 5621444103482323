"""The bots against the yardstick, on paired deals: `python -m bench.bots --help`.

A deal is played twice with the same seeds, and one seat has the yardstick in one game and the bot
in the other. An interval is the 95% one of the mean, with each deal as one observation.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

import click

from bench import liars, yardstick
from pbem.admin.simulate import on_all_cores, play_game
from pbem.bots import player
from pbem.config.card_sets import find_cards
from pbem.config.cards import load_cards
from pbem.rules import events as ev
from pbem.rules.cards import SETUPS, Cards
from pbem.rules.deal import Deal, shuffle
from pbem.rules.moves import Move
from pbem.rules.view import View

Bot = Callable[[View, Random], Move]
Pair = tuple[str, bool, bool]  # a role, and whether the yardstick and the bot won with it
FIELDS: dict[str, Bot] = {"old": yardstick.choose, "liars": liars.choose, "new": player.choose}


def _deal(cards: Cards, seed: str) -> Deal:
    rng = Random(seed)
    return shuffle(cards, rng.choice(list(SETUPS)), rng)


def pairs_of(cards: Cards, field: str, seed: str) -> list[Pair]:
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
        (role, seat in winners({seat: yardstick.choose}), seat in winners({seat: player.choose}))
        for seat, role in enumerate(deal.roles, 1)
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
    context.obj = load_cards(find_cards(cards, Path())), [f"{seed} {n}" for n in range(deals)]


@main.command()
@click.argument("field", type=click.Choice(list(FIELDS)))
@click.pass_obj
def gain(given: tuple[Cards, list[str]], field: str) -> None:
    """The win rates of the yardstick and of the bot, among other players of one kind."""
    cards, seeds = given
    deals = list(on_all_cores(partial(pairs_of, cards, field), seeds))
    for role in cards.roles:
        if held := [[pair] for deal in deals for pair in deal if pair[0] == role]:
            print(f"{role:10} {_gain(held)}")
    print(f"{'all':10} {_gain(deals)}")


@main.command()
@click.pass_obj
def speed(given: tuple[Cards, list[str]]) -> None:
    """The CPU time of a decision, and its ratio to the yardstick's on the same view."""
    cards, seeds = given
    times: dict[str, list[float]] = defaultdict(list)

    def timed(rng: Random, view: View) -> Move:
        for name, bot in (
            ("yardstick", yardstick.choose),
            ("bot", partial(player.think, whispers=True)),
        ):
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


def _signs(cards: Cards, field: str, seed: str) -> list[tuple[str, bool]]:
    deal, rng = _deal(cards, seed), Random(seed)
    state = play_game(cards, deal, lambda view: FIELDS[field](view, rng))

    def signs() -> Iterator[tuple[str, bool]]:
        for event in state.events:
            match event:
                case ev.Gave(mark=mark) | ev.Took(mark=mark):
                    yield f"the mark in `{event.kind}` is the sacrifice", mark == deal.sacrifice
                case ev.RoundBegan(number=1):
                    prophets = [s for s in state.board.hands if state.card(s).ability == "predict"]
                    yield from (
                        ("a Prophet predicts", s in state.board.predictions) for s in prophets
                    )
        for claim in state.board.claims:
            yield (
                f"a declaration of {claim.said} is true",
                claim.said == (deal.sacrifice in claim.marks),
            )
        first_round = state.events[
            : next((at for at, e in enumerate(state.events) if isinstance(e, ev.RoundEnded)), None)
        ]
        if "detective" in deal.roles:
            yield (
                "the Detective turns up in round 1",
                any(isinstance(e, ev.Learnt) for e in first_round),
            )

    return list(signs())


@main.command()
@click.argument("field", type=click.Choice(list(FIELDS)))
@click.pass_obj
def tells(given: tuple[Cards, list[str]], field: str) -> None:
    """How much can be read from the moves at a table of one kind of player."""
    cards, seeds = given
    counts = Counter(
        sign for game in on_all_cores(partial(_signs, cards, field), seeds) for sign in game
    )
    for sign in sorted({sign for sign, _ in counts}):
        total = counts[sign, True] + counts[sign, False]
        print(f"{sign}: {counts[sign, True] / total:.0%} of {total}")


if __name__ == "__main__":
    main()
