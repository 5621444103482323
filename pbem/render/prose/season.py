"""What speaks of many games: a player's record, a list of their games, and the standings."""

from collections.abc import Sequence

from pbem.document import Grid, Line, Section
from pbem.game.scene import PublicScene
from pbem.game.stats import Stats, best_first, with_namesakes_numbered
from pbem.render.prose.summary import situation
from pbem.render.words import Words


def record(w: Words, stats: Stats) -> Section:
    section = Section(w("stats.title"))
    totals = {"games": stats.played.total(), "won": stats.won.total(), "missed": stats.missed}
    section.add(w("stats.totals", **totals))
    if stats.reliability is not None:
        section.add(w("stats.reliability", share=percent(stats.reliability), left=stats.left))
    for role, games in sorted(stats.played.items()):
        name = w.own(stats.role_names[role])
        section.add(w("stats.role", role=name, games=games, won=stats.won[role]))
    return section


def games(w: Words, places: Sequence[tuple[PublicScene, str]], zone: str) -> Section:
    """List someone's games, each with what they are in it and whom it waits for."""
    lines = [
        w("games.line", game=scene.game, place=w(f"games.{place}"), now=situation(w, scene, zone))
        for scene, place in places
    ]
    return Section(w("headline.your_games"), list(map(Line, lines or [w("games.none")])))


def standings(w: Words, people: Sequence[Stats]) -> Section:
    """Make a post of those who have finished a game. Those with as many wins share a rank."""
    ranked = with_namesakes_numbered(best_first(stats for stats in people if stats.played))
    ranks = {stats.won.total(): rank for rank, stats in reversed(list(enumerate(ranked, 1)))}
    rows = [
        (
            str(ranks[stats.won.total()]),
            stats.name,
            *map(str, (stats.played.total(), stats.won.total())),
            percent(stats.won.total() / stats.played.total()),
            percent(stats.reliability),
            str(stats.left),
        )
        for stats in ranked
    ]
    table = Grid((tuple(w("stats.columns").split("|")), *rows))
    title = w("stats.standings")
    return Section(title, [Line(title, "notice"), table, Line(w("stats.legend"), "quiet")])


def percent(share: float | None) -> str:
    """Round down, so that only someone who has missed nothing has 100%."""
    return "-" if share is None else f"{int(100 * share + 1e-9)}%"
