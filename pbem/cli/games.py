from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from pbem.admin import reports
from pbem.admin.hosting import new_game
from pbem.cli.common import (
    ADDRESS,
    FILE,
    FORUMS,
    LANGUAGE,
    ReadBy,
    as_json,
    finish,
    print_json,
    print_rows,
)
from pbem.config.players import load_players, read_players
from pbem.forum.markup import for_forum
from pbem.game.stats import with_namesakes_numbered
from pbem.moderator.home import Home
from pbem.render.prose import season
from pbem.render.words import words_in
from pbem.settings import SETTINGS, Setting
from pbem.text.language import Language


def _option(setting: Setting) -> click.Option:
    if setting.metavar:
        kind = ReadBy(setting.metavar, setting.read)
        names = [f"--{setting.flag}", setting.name]
        return click.Option(names, type=kind, metavar=setting.metavar, help=setting.help)
    flags = f"--{setting.flag}/--no-{setting.flag}" if setting.may_change else f"--{setting.flag}"
    return click.Option([flags, setting.name], is_flag=True, default=None, help=setting.help)


@click.command()
@click.argument("game")
@click.option(
    "--player", "typed", multiple=True, metavar="'NAME <ADDRESS>'", help="Repeat for each."
)
@click.option("--players", "listed", type=FILE, help="YAML, CSV, or one player a line.")
@click.option("--host", type=ADDRESS, help="Gets keys for the host's orders.")
@click.option("--post", is_flag=True, help="Mail the host a PTT post at each round's end.")
@click.option("--cards", type=FILE, help="short, long, or an edited copy of one.")
@click.option("--deal", type=FILE, help="Replay a known deal. The game says so in public.")
@click.pass_obj
def new(
    home: Home,
    /,
    game: str,
    typed: tuple[str, ...],
    listed: Path | None,
    cards: Path | None,
    deal: Path | None,
    host: str | None,
    post: bool,
    **settings: Any,
) -> None:
    """Deal a game, or open a lobby. The next tick sends the mail."""
    numbered = enumerate(typed, 1)
    players = [one for number, text in numbered for one in read_players(text, f"--player {number}")]
    players += load_players(listed) if listed else []
    source = click.get_current_context().get_parameter_source
    chosen = {k: v for k, v in settings.items() if source(k) is ParameterSource.COMMANDLINE}
    made = new_game(
        home, game, players, chosen, cards_file=cards, deal_file=deal, host=host, post=post
    )
    if made.standing.in_lobby:
        click.echo(
            f"{game} is open. People join by mailing `join {game} NAME` to {home.config.address}."
        )
        click.echo(f"For a notice to post: pbem transcript {game} --post recruit")
    else:
        seats = ", ".join(f"{seat} {name}" for seat, name in made.standing.names.items())
        click.echo(f"{game} is dealt: {seats}. The next tick mails the roles.")


new.params += map(_option, SETTINGS.values())


@click.command("list")
@click.option("--all", "archived", is_flag=True, help="Archived games too.")
@as_json
@click.pass_obj
def list_games(home: Home, archived: bool, as_json: bool) -> None:
    """Every game, and whom it is waiting for."""
    problems: list[str] = []
    games = reports.listing(home, problems, archived=archived)
    if as_json:
        print_json(games)
    elif games:
        rows = [
            [
                game["game"],
                game["phase"] + " (paused)" * game["paused"],
                str(game["round"] or ""),
                ", ".join(game["waiting_for"]),
                (game["deadline"] or "")[:16].replace("T", " "),
            ]
            for game in games
        ]
        print_rows([["GAME", "PHASE", "ROUND", "WAITING FOR", "DEADLINE"], *rows])
    elif not problems:
        click.echo(f"There are no games in {home.game_files.folder}. Start one with `pbem new`.")
    finish(problems)


@click.command()
@click.argument("game")
@click.option("--seat", metavar="NAME", help="As this player sees it. The table is told.")
@click.option("--spoilers", is_flag=True, help="Every secret. The table is told.")
@click.option("--language", type=LANGUAGE, help="Default: the game's.")
@as_json
@click.pass_obj
def show(
    home: Home,
    game: str,
    seat: str | None,
    spoilers: bool,
    language: Language | None,
    as_json: bool,
) -> None:
    """The table as the public, or one seat, sees it."""
    if seat is not None and spoilers:
        raise click.UsageError("--spoilers shows every seat, so it cannot go with --seat")
    found, number = reports.look(home, game, seat, spoilers=spoilers)
    if as_json:
        print_json(reports.as_json(found, number, spoilers=spoilers))
    else:
        click.echo(reports.as_text(found, number, language, spoilers=spoilers), nl=False)


@click.command()
@click.argument("player", required=False)
@click.option("--format", "form", type=click.Choice(FORUMS), help="As a post of the standings.")
@click.option("--language", type=LANGUAGE, help="Of that post. Default: the home's.")
@as_json
@click.pass_obj
def stats(
    home: Home, player: str | None, form: str | None, language: Language | None, as_json: bool
) -> None:
    """Games, wins by role, and how reliably each answered. PLAYER is a name or an address."""
    if form and as_json:
        raise click.UsageError("choose one of --format and --json")
    problems: list[str] = []
    everyone = reports.stats(home, player, problems)
    if as_json:
        print_json(list(map(reports.stats_as_json, everyone)))
    elif form:
        words = words_in(language or home.config.language)
        post = season.standings(words, everyone)
        click.echo(for_forum(post, form), nl=False, color=True)
    else:
        rows = [
            [
                s.name,
                *map(str, (s.played.total(), s.won.total(), s.missed, s.left)),
                season.percent(s.reliability),
                ", ".join(f"{role} {s.won[role]}/{n}" for role, n in sorted(s.played.items())),
            ]
            for s in with_namesakes_numbered(everyone)
        ]
        header = ["PLAYER", "GAMES", "WINS", "MISSED", "LEFT", "ANSWERED", "WINS BY ROLE"]
        print_rows([header, *rows])
    finish(problems)
