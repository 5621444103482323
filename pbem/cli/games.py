from pathlib import Path
from typing import Any

import click

from pbem.cli.common import (
    ADDRESS,
    FILE,
    LANGUAGE,
    ZONE,
    Typed,
    as_json,
    finish,
    print_json,
    print_rows,
)
from pbem.moderator.home import Home
from pbem.rules.cards import FEWEST_SEATS, MOST_SEATS, SETUPS
from pbem.text import times
from pbem.text.language import Language

LENGTH = Typed("length", times.duration)


@click.command()
@click.argument("game")
@click.option(
    "--player", "typed", multiple=True, metavar="'NAME <ADDRESS>'", help="Repeat for each."
)
@click.option("--players", "listed", type=FILE, help="YAML, CSV, or one player a line.")
@click.option("--bots", type=click.IntRange(0, MOST_SEATS), help="Seats for bots.")
@click.option("--seats", type=click.IntRange(FEWEST_SEATS, MOST_SEATS), help="Open a lobby.")
@click.option("--host", type=ADDRESS, help="Gets keys for the host's orders.")
@click.option("--post", is_flag=True, help="Mail the host a PTT post at each round's end.")
@click.option("--board", help="Post the game on this PTT board, which pbem.yaml must list.")
@click.option("--setup", type=click.Choice(list(SETUPS), case_sensitive=False), help="For six: 6B.")
@click.option("--cards", type=FILE, help="short, long, or an edited copy of one.")
@click.option("--deal", type=FILE, help="Replay a known deal. The game says so in public.")
@click.option("--keep-order", is_flag=True, help="Seat players in the order given.")
@click.option("--open-whispers", is_flag=True, help="Publish whispers at the end.")
@click.option("--checker-declares", is_flag=True, help="After a check, only its maker declares.")
@click.option("--night-roles", is_flag=True, help="Those who wake see each other's roles.")
@click.option("--no-self-start", is_flag=True, help="Nobody may pick themselves to start.")
@click.option("--bot-talk/--no-bot-talk", default=True, help="Bots talk and whisper. Default: on.")
@click.option("--language", type=LANGUAGE, help="For players who have not chosen.")
@click.option("--timezone", type=ZONE, help="Such as Asia/Taipei.")
@click.option("--turn", type=Typed("length", times.turn), help="Time for a turn. Default: 24h.")
@click.option("--recess", type=LENGTH, help="A pause for discussion between rounds.")
@click.option("--digest", type=LENGTH, help="How long talk is gathered. Default: 4h.")
@click.option("--quiet-hours", metavar="23:00-08:00", help="The clock stops in these hours.")
@click.option("--days-off", metavar="sat,sun", help="The clock stops on these days.")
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
    from pbem.admin.hosting import new_game
    from pbem.config.players import load_players, read_player
    from pbem.errors import BadInput

    players = [read_player(text, f"--player {number}") for number, text in enumerate(typed, 1)]
    players += load_players(listed) if listed else []
    chosen = {key: value for key, value in settings.items() if value is not None}
    for key in chosen.keys() & {"quiet_hours", "days_off"}:
        name, reader = times.PACE[key]
        try:
            chosen[name] = reader(chosen.pop(key))
        except ValueError as error:
            raise BadInput(f"--{key.replace('_', '-')}: {error}") from None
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


@click.command("list")
@click.option("--all", "archived", is_flag=True, help="Archived games too.")
@as_json
@click.pass_obj
def list_games(home: Home, archived: bool, as_json: bool) -> None:
    """Every game, and whom it is waiting for."""
    from pbem.admin import reports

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
    from pbem.admin import reports

    if seat is not None and spoilers:
        raise click.UsageError("--spoilers shows every seat, so it cannot go with --seat")
    found, number = reports.look(home, game, seat, spoilers=spoilers)
    if as_json:
        print_json(reports.as_json(found, number, spoilers=spoilers))
    else:
        click.echo(reports.as_text(found, number, language, spoilers=spoilers), nl=False)


@click.command()
@click.argument("player", required=False)
@as_json
@click.pass_obj
def stats(home: Home, player: str | None, as_json: bool) -> None:
    """Games, wins by role and missed deadlines. PLAYER is a name or an address."""
    from pbem.admin import reports

    problems: list[str] = []
    people = reports.stats(home, player, problems)
    if as_json:
        print_json(people)
    else:
        rows = [
            [
                *(str(p[key]) for key in ("name", "games", "wins", "missed")),
                ", ".join(f"{role} {n['wins']}/{n['games']}" for role, n in p["roles"].items()),
            ]
            for p in people
        ]
        print_rows([["PLAYER", "GAMES", "WINS", "MISSED", "WINS BY ROLE"], *rows])
    finish(problems)
