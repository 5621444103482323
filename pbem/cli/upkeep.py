import click

from pbem.admin import upkeep
from pbem.cli.common import ADDRESS, finish
from pbem.moderator.home import Home


@click.command()
@click.argument("game")
@click.pass_obj
def restore(home: Home, game: str) -> None:
    """Replace a damaged or lost game file with its second copy."""
    aside = upkeep.restore(home, game)
    click.echo(f"{game} is restored. The next tick reads the mail that was kept waiting.")
    if aside:
        click.echo(f"The damaged file is now {aside}.")


@click.command()
@click.pass_obj
def retry(home: Home) -> None:
    """Have the next tick read quarantined mail again."""
    click.echo(f"Mails that the next tick will read again: {upkeep.retry(home)}")


@click.command()
@click.argument("games", nargs=-1)
@click.pass_obj
def archive(home: Home, games: tuple[str, ...]) -> None:
    """Move finished games to games/archive/. Default: all of them."""
    moved = upkeep.archive(home, games)
    click.echo(f"Archived: {', '.join(moved)}" if moved else "No game is ready for the archive.")


@click.command()
@click.argument("address", type=ADDRESS)
@click.pass_obj
def erase(home: Home, address: str) -> None:
    """Remove a person's address from every file. Their seats fall vacant."""
    count, left = upkeep.erase(home, address)
    click.echo(f"Games that held the address: {count}. The mailbox itself is not touched.")
    finish(left)
