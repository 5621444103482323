"""Games as the command line shows them."""

from collections.abc import Iterator
from typing import Any

from pbem.admin import hosting
from pbem.document import Line, Section
from pbem.errors import BadInput, Refusal
from pbem.game.commands import Look
from pbem.game.door import explain, observe
from pbem.game.model import Game
from pbem.game.scene import PUBLIC
from pbem.game.stats import Stats, best_first
from pbem.moderator import season
from pbem.moderator.home import Home
from pbem.moderator.records.games import read_game
from pbem.moderator.records.record import GameRecord
from pbem.orders.roster import Roster
from pbem.render.as_json import scene_as_json
from pbem.render.mail import layout
from pbem.render.prose.personal import personal, secrets
from pbem.render.prose.summary import absences, answers, name_of, situation
from pbem.render.words import words_in
from pbem.store.document import Damaged
from pbem.text.address import canonical
from pbem.text.language import Language


def all_games(home: Home, problems: list[str], *, archived: bool) -> Iterator[GameRecord]:
    """Yield each game that can be read, and add to `problems` for each that cannot."""
    for name in home.game_files.entries(archived=archived):
        try:
            yield read_game(home, name)
        except Damaged as error:
            problems.append(str(error))


def listing(home: Home, problems: list[str], *, archived: bool) -> list[dict[str, Any]]:
    records = all_games(home, problems, archived=archived)
    return [scene_as_json(observe(record.game, PUBLIC)) for record in records]


def look(home: Home, name: str, player: str | None, *, spoilers: bool) -> tuple[Game, int | None]:
    """Get a game and the seat to show. A look at a running game's secrets is announced first."""
    game = read_game(home, name).game
    if player is None and not spoilers:
        return game, PUBLIC
    try:
        game.state  # noqa: B018 (refuses if nothing has been dealt)
        seat = PUBLIC if player is None else Roster(game.standing.names).require(player)
    except Refusal as refusal:
        raise BadInput(words_in("en").notice(explain(game, refusal))) from None
    if game.standing.over:
        return game, seat
    hosting.command(home, name, lambda now: Look(now, seat))
    return read_game(home, name).game, seat


def as_json(game: Game, seat: int | None, *, spoilers: bool) -> dict[str, Any]:
    shown = scene_as_json(observe(game, seat))
    if spoilers:
        shown["spoilers"] = {"roles": game.state.deal.roles, "sacrifice": game.state.deal.sacrifice}
    return shown


def as_text(game: Game, seat: int | None, language: Language | None, *, spoilers: bool) -> str:
    words, scene = words_in(language or game.settings.language), observe(game, seat)
    board = scene.view.board
    title = name_of(words, scene)
    title += words("aside", text=words("round", round=board.round)) if board.round else ""
    lines = [situation(words, scene, scene.settings.timezone), *answers(words, scene)[:1]]
    lines += absences(words, scene, scene.settings.timezone)
    sections = [Section(title, list(map(Line, lines))), *personal(words, scene)]
    if spoilers:
        sections[0].add(words("face.sacrifice", mark=game.state.deal.sacrifice), secret=True)
        for other, name in scene.standing.names.items():
            sections.append(secrets(words, observe(game, other)))
            sections[-1].title = words("replay.seat", name=name)
    return layout.as_text(words, sections)


def stats(home: Home, player: str | None, problems: list[str]) -> list[Stats]:
    """Count everyone's results, or those of one name or address, best first."""
    everyone = season.results(all_games(home, problems, archived=True))
    chosen = [
        stats
        for addresses, stats in everyone
        if not player or player == stats.name or canonical(player) in addresses
    ]
    return best_first(chosen)


def stats_as_json(stats: Stats) -> dict[str, Any]:
    roles = sorted(stats.played.items())
    return {
        "name": stats.name,
        "games": stats.played.total(),
        "wins": stats.won.total(),
        "missed": stats.missed,
        "answered": stats.answered,
        "left": stats.left,
        "reliability": stats.reliability,
        "roles": {role: {"games": games, "wins": stats.won[role]} for role, games in roles},
    }
