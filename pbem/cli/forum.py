import re
from pathlib import Path
from typing import Any

import click

from pbem.admin import hosting, posts
from pbem.cli.common import (
    FILE,
    FORUMS,
    LANGUAGE,
    as_json,
    output,
    print_json,
    read_file,
    write_file,
)
from pbem.forum.pushes import article_text, read_article
from pbem.game.commands import ImportPushes
from pbem.moderator.home import Home
from pbem.render.words import words_in
from pbem.text import big5

_FORMATS = (*FORUMS, "html")
_POSTS = ("game", "round", "recruit", "rules", "reveal", "correction")


@click.command()
@click.argument("game")
@click.option("--format", "form", type=click.Choice(_FORMATS), default="ptt", show_default=True)
@click.option("--post", "kind", type=click.Choice(_POSTS), help="Which post. Default: game.")
@click.option("--round", "number", type=click.IntRange(1), help="The post for this round.")
@click.option("--title", is_flag=True, help="Print the title instead of the body.")
@click.option("--part", type=click.IntRange(1), help="One part of a post too long for PTT.")
@click.option("--new", is_flag=True, help="Only what came after the last --new.")
@click.option("--since", type=click.IntRange(0), help="Only what came after a --new's bookmark.")
@click.option("--language", type=LANGUAGE, help="Default: the game's.")
@click.option("--encoding", type=click.Choice(["utf-8", "big5"], False), default="utf-8")
@output
@click.pass_obj
def transcript(home: Home, /, game: str, encoding: str, output: Path | None, **flags: Any) -> None:
    """The public record, ready to post."""
    flags["kind"] = flags["kind"] or ("round" if flags["number"] else None)
    choice = posts.WhichPost(**flags)
    _check(choice, encoding)
    text, parts, since, reached = posts.print_post(home, game, choice)
    if parts > 1 and not choice.part:
        click.echo(f"Too long for one article: print each with --part 1 to {parts}.", err=True)
    if output:
        write_file(output, text, "big5" if encoding == "big5" else "utf-8-sig")
    else:
        click.echo(big5.encode(text) if encoding == "big5" else text.encode(), nl=False)
    if choice.new and not choice.title and choice.part in (None, parts):
        posts.mark_posted(home, game, reached)
        click.echo(f"To print this again: --since {since}" if text else "Nothing is new.", err=True)


def _check(choice: posts.WhichPost, encoding: str) -> None:
    ways = sum((bool(choice.kind), choice.new, choice.since is not None))
    if ways > 1 or (choice.number and choice.kind != "round"):
        raise click.UsageError("choose one of --post, --round, --new and --since")
    if choice.form == "html" and (choice.kind or choice.new or choice.since or encoding == "big5"):
        raise click.UsageError("the html replay is always the whole game, in UTF-8")


@click.command()
@click.argument("file", type=FILE)
@click.option("--game", help="Import them into this game as table talk.")
@click.option("--all", "everyone", is_flag=True, help="Import spectators' and the dead's too.")
@as_json
@click.pass_obj
def pushes(home: Home, file: Path, game: str | None, everyone: bool, as_json: bool) -> None:
    """Read a PTT article's pushes. FILE is a terminal copy, an ANSI file or the web page."""
    words, article = words_in("en"), read_article(article_text(read_file(file)))
    for gap in dict.fromkeys(article.gaps):
        click.echo(f"Warning: {words(f'notice.pushes_{gap}')}", err=True)
    if game:
        receipt = hosting.command(home, game, lambda now: ImportPushes(now, article, everyone))
        if receipt:
            click.echo(words.notice(receipt), err=as_json)
    if as_json:
        print_json([{"user": push.user, "text": push.text} for push in article.pushes])
    elif not game:
        for push in article.pushes:
            click.echo(f"{push.user}: {push.text}")


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
def verify(files: tuple[Path, ...]) -> None:
    """Check a final transcript's deal against its fingerprint.

    Give round 1's post too, if it is a separate article, and the rules post to check the cards.
    """
    fingerprint, facts, has_cards = posts.verify(map(read_file, files))
    what = "deal and cards match" if has_cards else "deal matches"
    click.echo(f"The revealed {what} the fingerprint\n{fingerprint}")
    for fact in facts:
        if re.match(r"(setup|sacrifice|time|seat\d|middle)=", fact):
            click.echo(f"  {fact}")
    if not has_cards:
        click.echo("To check the cards as well, give the rules post too.")
    click.echo("If round 1's post showed that fingerprint, the deal was not changed after it.")
    click.echo("This cannot show that the host did not look at the cards.")
