"""Everyone's results over the games of a home."""

from collections import defaultdict
from collections.abc import Iterable

from pbem.game.stats import Stats, parts_in
from pbem.moderator import people
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.text.address import canonical


def results(records: Iterable[GameRecord]) -> list[tuple[set[str], Stats]]:
    """Count everyone's results, with their addresses. Results follow a change of address."""
    by_address: dict[str, Stats] = defaultdict(Stats)
    same: dict[str, set[str]] = {}
    for record in records:
        for member, stats in parts_in(record.game):
            if address := record.contacts[member.id].address:
                by_address[canonical(address)].add(stats)
        for pair in record.moves():
            joined = {a for one in map(canonical, pair) for a in same.get(one, {one})}
            same |= dict.fromkeys(joined, joined)
    found: dict[str, tuple[set[str], Stats]] = {}
    for address, stats in by_address.items():
        addresses = same.get(address, {address})
        found.setdefault(min(addresses), (addresses, Stats()))[1].add(stats)
    return list(found.values())


def result_of(games: GameStore, address: str) -> Stats:
    """Count the results of whoever is at an address, under any that they have had."""
    everyone = results(games.each(people.games_of(games, address)))
    return next((stats for theirs, stats in everyone if canonical(address) in theirs), Stats())
