import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import click

from pbem.admin import simulate as simulation
from pbem.bots import player
from pbem.channels.mail.reading.read import read as read_mail
from pbem.cli.common import (
    FILE,
    LANGUAGE,
    as_json,
    output,
    print_json,
    print_rows,
    read_file,
    write_file,
)
from pbem.config.card_sets import SETS, find_cards
from pbem.config.cards import load_cards
from pbem.errors import BadInput
from pbem.moderator.home import Home
from pbem.phrases import Phrase
from pbem.render import proofs
from pbem.render.mail import layout
from pbem.render.words import words_in
from pbem.rules.cards import SETUPS, Cards
from pbem.text.fold import squeeze
from pbem.text.language import Language

T = TypeVar("T")


@click.command()
@click.option("--games", type=click.IntRange(1), default=200, show_default=True, help="A set-up.")
@click.option("--setup", "setups", type=click.Choice(list(SETUPS), False), multiple=True)
@click.option(
    "--cards", type=click.Path(path_type=Path), help="short (the default), long, or a file."
)
@click.option("--with", "roles", multiple=True, metavar="ROLE", help="Deal this role every time.")
@click.option(
    "--talker",
    default="",
    metavar="HOW",
    help="The first of those talks: honest, liar or a sentence.",
)
@click.option("--quick", is_flag=True, help="Bots think an eighth as much, and play worse.")
@click.option("--seed", type=int, help="For the same result each time.")
@as_json
def simulate(
    games: int,
    setups: tuple[str, ...],
    cards: Path | None,
    roles: tuple[str, ...],
    talker: str,
    quick: bool,
    seed: int | None,
    as_json: bool,
) -> None:
    """Have bots play many games on all cores, and print win rates and lengths."""
    if talker and not roles:
        raise click.UsageError("--talker needs --with, the role that talks")
    deck = load_cards(cards and find_cards(cards, Path()))
    wanted = [_role(deck, typed) for typed in roles]
    fitting = [setup for setup in setups or SETUPS if simulation.can_deal(deck, setup, wanted)]
    if not fitting or len(fitting) < len(setups):
        unfit = ", ".join(setup for setup in setups or SETUPS if setup not in fitting)
        raise BadInput(f"no deal of set-up {unfit} has {' and '.join(wanted)}")
    tallies, total = {setup: simulation.Totals() for setup in fitting}, simulation.Totals()
    seed = Random().getrandbits(64) if seed is None else seed
    effort = player.EFFORT // (8 if quick else 1)
    played = simulation.simulate(
        simulation.Trial(deck, effort, wanted, talker), fitting, games, seed
    )
    for result in _with_progress(played, games * len(tallies)):
        tallies[result.ending.deal.setup].add(result)
        total.add(result)
    results = {setup: tally.summary() for setup, tally in tallies.items()}
    if as_json:
        print_json(results)
    else:
        print_rows(_table(results | ({"all": total.summary()} if len(results) > 1 else {}), deck))


def _role(deck: Cards, typed: str) -> str:
    """Find a role by its id or by either of its names."""
    for role, card in deck.roles.items():
        if squeeze(typed) in map(squeeze, (role, *card.name.values())):
            return role
    raise BadInput(f"these cards have no role {typed!r}; they have {', '.join(deck.roles)}")


def _with_progress(games: Iterable[T], count: int) -> Iterator[T]:
    """Show a bar at a terminal. Anywhere else, such as in a log, write a line for each tenth."""
    if sys.stderr.isatty():
        with click.progressbar(games, count, "Playing", show_pos=True, file=sys.stderr) as bar:
            yield from bar
        return
    for done, game in enumerate(games, 1):
        if done * 10 // count > (done - 1) * 10 // count:
            click.echo(f"Played {done} of {count}", err=True)
        yield game


def _table(results: dict[str, dict[str, Any]], deck: Cards) -> list[list[str]]:
    """Lay the results out. Each rate has its margin beside it, and its count below."""

    def rate(label: str, cells: list[tuple[float, int]]) -> list[list[str]]:
        rates = (
            f"{rate:.0%} ±{100 * simulation.margin(rate, n):.0f}" if n else "-" for rate, n in cells
        )
        return [[label, *rates], ["  of", *(str(n or "") for _, n in cells)]]

    columns = results.values()
    lengths = {"turns": "turns", "turns a player": "turns_each", "rounds": "rounds"}
    rows = [
        ["set-up", *results],
        *([label, *(f"{r[key]:.1f}" for r in columns)] for label, key in lengths.items()),
        *rate("ritual succeeds", [(r["ritual_succeeded"], r["games"]) for r in columns]),
    ]
    for role in deck.roles:
        cells = [(r["wins"].get(role, 0), r["dealt"].get(role, 0)) for r in columns]
        rows += rate(f"{role} wins", cells)
    return rows


@click.command()
@click.argument("name", type=click.Choice(["short", "long"], False), default="short")
@click.option(
    "--check", "file", type=FILE, help="Show this file's cards as players will read them."
)
@click.option("--language", type=LANGUAGE, help="Of that. Default: the home's.")
@click.option("--html", is_flag=True, help="With --check, as one web page.")
@output
@click.pass_obj
def cards(
    home: Home,
    name: str,
    file: Path | None,
    language: Language | None,
    html: bool,
    output: Path | None,
) -> None:
    """Print a set of cards to edit, by default short, or check a file of them."""
    if html and not file:
        raise click.UsageError("--html needs --check and a file")
    home.language = language or home.language
    if output and output.exists() and not (file and output.resolve() != file.resolve()):
        raise BadInput(Phrase("card.would_replace", path=output))
    if file:
        deck, words = load_cards(find_cards(file, Path())), words_in(home.language)
        text = (
            proofs.page(words, deck)
            if html
            else layout.as_text(words, proofs.sections(words, deck))
        )
    else:
        text = (SETS / f"{name}.yaml").read_text("utf-8")
    if output:
        write_file(output, text)
    else:
        click.echo(text.encode(), nl=False)


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@as_json
def read(files: tuple[Path, ...], as_json: bool) -> None:
    """Show how raw mails are read. It prints their kind, and what was newly written."""
    for file in files:
        mail = read_mail(read_file(file))
        if as_json:
            print_json({"file": str(file), "kind": mail.kind, "text": mail.text})
        else:
            click.secho(f"{file}: {mail.kind}", bold=True)
            click.echo("".join(f"  {line}\n" for line in mail.text.splitlines()), nl=False)
