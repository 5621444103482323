from pathlib import Path

import click

from pbem.cli.common import FILE, LANGUAGE, as_json, print_json, read_file
from pbem.errors import BadInput, Trouble
from pbem.moderator.home import Home
from pbem.text.language import Language

_FORMATS = ("ptt", "ptt-ansi", "ptt-paste", "bbcode", "markdown", "html")
_POSTS = ("game", "round", "recruit", "reveal")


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
@click.pass_obj
def transcript(
    home: Home,
    game: str,
    form: str,
    kind: str | None,
    number: int | None,
    title: bool,
    part: int | None,
    new: bool,
    since: int | None,
    language: Language | None,
    encoding: str,
) -> None:
    """The public record, ready to post."""
    from pbem.admin import hosting, reports
    from pbem.moderator.games import read_game
    from pbem.render.transcript import Transcript
    from pbem.render.words import words_in
    from pbem.text import big5

    kind = kind or ("round" if number else None)
    if sum((bool(kind), new, since is not None)) > 1 or (number and kind != "round"):
        raise click.UsageError("choose one of --post, --round, --new and --since")
    if form == "html" and (kind or new or since or encoding == "big5"):
        raise click.UsageError("the html replay is always the whole game, in UTF-8")
    table = read_game(home, game)
    words = words_in(language or table.game.settings.language)
    record = Transcript(words, reports.scene_of(table))
    since = table.game.posted if new else since
    post = (
        reports.post_of(home, record, kind or "game", number)
        if since is None
        else record.since(since)
    )
    posts = record.articles(post) if form.startswith("ptt") else [post]
    if part and part > len(posts):
        raise BadInput(f"there is no part {part}; the last is {len(posts)}")
    if len(posts) > 1 and not part:
        click.echo(f"Too long for one article: print each with --part 1 to {len(posts)}.", err=True)
    text = "\n".join(
        f"{post.title}\n" if title else reports.laid_out(words, table, post, form)
        for post in (posts[part - 1 : part] if part else posts)
        if post.blocks
    )
    click.echo(big5.encode(text) if encoding == "big5" else text.encode(), nl=False)
    if new and not title and part in (None, len(posts)):
        with hosting.changing(home, game) as latest:
            latest.game.posted = len(record.rounds)
        click.echo(f"To print this again: --since {since}" if text else "Nothing is new.", err=True)


@click.command()
@click.argument("file", type=FILE)
@click.option("--game", help="Import them into this game as table talk.")
@click.option("--all", "everyone", is_flag=True, help="Import spectators' and the dead's too.")
@as_json
@click.pass_obj
def pushes(home: Home, file: Path, game: str | None, everyone: bool, as_json: bool) -> None:
    """Read a PTT article's pushes. FILE is a terminal copy, an ANSI file or the web page."""
    from dataclasses import asdict

    from pbem.forum.pushes import article_text, read_article
    from pbem.render.words import words_in

    words, article = words_in("en"), read_article(article_text(read_file(file)))
    for gap in dict.fromkeys(article.gaps):
        click.echo(f"Warning: {words(f'note.pushes_{gap}')}", err=True)
    if game:
        from pbem.admin.hosting import changing
        from pbem.game.board_talk import bring_in

        with changing(home, game) as table:
            result = bring_in(table, article.pushes, everyone=everyone)
        click.echo(words("note.pushes_in", **asdict(result)), err=as_json)
    if as_json:
        print_json([{"user": push.user, "text": push.text} for push in article.pushes])
    elif not game:
        for push in article.pushes:
            click.echo(f"{push.user}: {push.text}")


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
def verify(files: tuple[Path, ...]) -> None:
    """Check a final transcript's deal against its fingerprint.

    Give the first post too, if it is a separate article.
    """
    from pbem.forum.pushes import article_text, plain_text
    from pbem.rules import seal

    seals, lines = seal.find("\n".join(plain_text(article_text(read_file(f))) for f in files))
    if not seals:
        raise BadInput("there is no fingerprint here; give a game's final transcript")
    if not lines:
        raise BadInput("there is a fingerprint but no revealed deal; has the game ended?")
    if seals != {found := seal.fingerprint(lines)}:
        raise Trouble(f"the revealed deal does not match the fingerprint {min(seals - {found})}")
    click.echo(f"The revealed deal and cards match the fingerprint\n{found}")
    for line in lines:
        if line.split()[1].startswith(("setup=", "seat", "middle=")):
            click.echo(f"  {line.removeprefix(seal.LINE).strip(' ;')}")
    click.echo("If the first post showed that fingerprint, the deal was not changed after it.")
    click.echo("This cannot show that the host did not look at the cards.")
