import sys
from pathlib import Path
from random import Random

import click

from pbem.cli.common import (
    FILE,
    as_json,
    print_json,
    print_rows,
    read_file,
)
from pbem.rules.cards import SETUPS


@click.command()
@click.option("--games", type=click.IntRange(1), default=200, show_default=True, help="A set-up.")
@click.option("--setup", "setups", type=click.Choice(list(SETUPS), False), multiple=True)
@click.option("--cards", type=FILE, help="Default: the stand-ins.")
@click.option("--seed", type=int, help="For the same result each time.")
@as_json
def simulate(
    games: int, setups: tuple[str, ...], cards: Path | None, seed: int | None, as_json: bool
) -> None:
    """Have bots play many games, and print win rates and lengths."""
    from pbem.admin.simulate import Tally
    from pbem.config.cards import load_cards

    deck, rng = load_cards(cards), Random(seed)
    tallies = {setup: Tally() for setup in setups or SETUPS}
    plan = [setup for setup in tallies for _ in range(games)]
    with click.progressbar(plan, label="Playing", file=sys.stderr) as bar:
        for setup in bar:
            tallies[setup].play(deck, setup, rng)
    results = {setup: tally.summary() for setup, tally in tallies.items()}
    if as_json:
        print_json(results)
        return
    rows = [
        ["set-up", *results],
        ["ritual succeeds", *(f"{r['ritual_succeeded']:.0%}" for r in results.values())],
        *([key, *(f"{r[key]:.1f}" for r in results.values())] for key in ("turns", "rounds")),
    ]
    for role in deck.roles:
        rates = (result["wins"].get(role) for result in results.values())
        rows.append([f"{role} wins", *("-" if rate is None else f"{rate:.0%}" for rate in rates)])
    print_rows(rows)


@click.command()
def cards() -> None:
    """Print the cards file, to edit and pass to `new --cards`."""
    from pbem.config.cards import STAND_INS

    click.echo(STAND_INS.read_bytes(), nl=False)


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@as_json
def read(files: tuple[Path, ...], as_json: bool) -> None:
    """Show how raw mails are read. It prints their kind, and what was newly written."""
    from pbem.channels.mail.read import read

    for file in files:
        mail = read(read_file(file))
        if as_json:
            print_json({"file": str(file), "kind": mail.kind, "text": mail.text})
        else:
            click.secho(f"{file}: {mail.kind}", bold=True)
            click.echo("".join(f"  {line}\n" for line in mail.text.splitlines()), nl=False)
