import tempfile
from email.message import EmailMessage
from pathlib import Path

import click

from pbem.admin.demo import GAME, Demo, for_the_terminal
from pbem.admin.posts import WhichPost, print_post
from pbem.cli.common import (
    LANGUAGE,
)
from pbem.errors import BadInput
from pbem.rules.cards import FEWEST_SEATS, MOST_SEATS
from pbem.text.language import Language


@click.command()
@click.option("--play", is_flag=True, help="Take one seat at the terminal.")
@click.option("--language", type=LANGUAGE, default="zh-TW", show_default=True)
@click.option(
    "--seats", type=click.IntRange(FEWEST_SEATS, MOST_SEATS), default=5, show_default=True
)
@click.option(
    "--dir", "folder", type=click.Path(path_type=Path), help="A new folder for the files."
)
def demo(play: bool, language: Language, seats: int, folder: Path | None) -> None:
    """Play a whole game through Maildirs. Needs no account."""
    if folder and folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadInput(f"{folder} is not an empty folder")
    folder = folder or Path(tempfile.mkdtemp(prefix="pbem-demo-"))
    game = Demo(folder, language, seats)
    shown: list[EmailMessage] = []

    def show(mail: EmailMessage) -> None:
        click.secho(f"\nTo: {mail['To']}\nSubject: {mail['Subject']}\n", bold=True)
        click.echo(for_the_terminal(mail))

    def ask(mail: EmailMessage) -> str:
        if not shown and mail is not game.mail[game.you][0]:
            show(game.mail[game.you][0])  # it teaches the game
        shown.append(mail)
        show(mail)
        return str(click.prompt(click.style("Your reply", bold=True)))

    try:
        game.play(ask if play else None, click.echo if play else None)
    except click.Abort:
        click.echo(f"\nYou left the game. Its files are in {folder}")
        return
    show(game.mail[game.you][-1] if play else game.typical_prompt())
    click.secho(game.words("demo.transcript") + "\n", bold=True)
    click.echo(print_post(game.home, GAME, WhichPost("ptt-ansi")).text, color=True)
    (folder / "replay.html").write_text(
        print_post(game.home, GAME, WhichPost("html")).text, "utf-8"
    )
    for line in game.result():
        click.secho(line, bold=True)
    click.echo("\n" + game.words("demo.files", replies=game.replies, sent=game.sent, folder=folder))
    click.echo(game.words("demo.open", replay=folder / "replay.html"))
