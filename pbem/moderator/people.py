"""One person across the games of a home: their places, their record, their address, their ban."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from pbem.channels.mail.mailbox import Mailbox
from pbem.game.commands import AliasConfirmed, Relocate, Reply, SetBan, Unproven
from pbem.game.door import observe
from pbem.game.model import Gone
from pbem.game.outcomes import Done, Outcome, Refused
from pbem.game.scene import PUBLIC, PublicScene
from pbem.game.stats import Stats, parts_in
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.orders.menu import Reading
from pbem.orders.model import Readdress
from pbem.text.address import canonical

_MOST_LISTED, _MOST_FINISHED = 50, 5  # games
_PLACES = ("playing_host", "player", "host", "reserve", "observer", "applicant")


def places_of(games: GameStore, address: str) -> list[tuple[PublicScene, str]]:
    """List someone's games with what they are in each: those that go on, then the latest others."""
    found = []
    for record in games.each(games.names_with(address)):
        kinds: set[str] = {member.kind for member in record.members_at(address)}
        kinds |= {"playing_host"} if kinds >= {"player", "host"} else set()
        if place := next((kind for kind in _PLACES if kind in kinds), ""):
            found.append((record.game.log[-1].at, observe(record.game, PUBLIC), place))
    found.sort(key=lambda item: item[0], reverse=True)
    running = [(scene, place) for _, scene, place in found if not scene.standing.over]
    finished = [(scene, place) for _, scene, place in found if scene.standing.over]
    return running[:_MOST_LISTED] + finished[:_MOST_FINISHED]


def moves_in(record: GameRecord) -> Iterator[tuple[str, str]]:
    """Yield each change of address that was confirmed in a game: the old, and the new."""
    for member in record.game.members:
        if isinstance(member.place, Gone) and member.place.moved_to:
            for moved in record.game.of_person(member.place.moved_to)[:1]:
                old, new = record.contacts[member.id].address, record.contacts[moved.id].address
                if old and new:
                    yield old, new


def records_of(records: Iterable[GameRecord]) -> list[tuple[set[str], Stats]]:
    """Count everyone's results, with their addresses. Results follow a change of address."""
    by_address: dict[str, Stats] = defaultdict(Stats)
    same: dict[str, set[str]] = {}
    for record in records:
        for member, stats in parts_in(record.game):
            if address := record.contacts[member.id].address:
                by_address[canonical(address)].add(stats)
        for pair in moves_in(record):
            joined = {a for one in map(canonical, pair) for a in same.get(one, {one})}
            same |= dict.fromkeys(joined, joined)
    people: dict[str, tuple[set[str], Stats]] = {}
    for address, stats in by_address.items():
        addresses = same.get(address, {address})
        people.setdefault(min(addresses), (addresses, Stats()))[1].add(stats)
    return list(people.values())


def record_of(games: GameStore, address: str) -> Stats:
    """Count the results of whoever is at an address, under any that they have had."""
    names: set[str] = set()
    known, unvisited = set[str](), {canonical(address)}
    while unvisited:
        known.add(one := unvisited.pop())
        names.update(holding := games.names_with(one))
        for record in games.each(holding):
            moves = ({*map(canonical, pair)} for pair in moves_in(record))
            unvisited.update(*(pair - known for pair in moves if one in pair))
    found = (stats for theirs, stats in records_of(games.each(sorted(names))) if theirs & known)
    return next(found, Stats())


def other_games(games: GameStore, record: GameRecord, address: str) -> list[GameRecord]:
    """List the other games that go on, and still mail an address."""
    others = games.each(name for name in games.names_with(address) if name != record.game.name)
    return [
        other
        for other in others
        if not other.game.standing.over and any(m.is_present for m in other.members_at(address))
    ]


def move(
    record: GameRecord, command: Relocate | AliasConfirmed, address: str
) -> tuple[GameRecord, Outcome]:
    """Have a command make an applicant of an address that has said yes already, and confirm it."""
    record, outcome = record.handle(command, [address])
    if isinstance(outcome, Refused):
        return record, outcome
    [applicant] = (member for member in record.members_at(address) if member.kind == "applicant")
    yes = Reading((Readdress("this game"),))
    return record.handle(Reply(command.at, applicant.id, applicant.counter, yes))


def move_in_other_games(
    games: GameStore, record: GameRecord, old: str, new: str, now: datetime
) -> None:
    """Move a person in each other game that allows it. Safe to repeat."""
    for other in other_games(games, record, old):
        person = other.contacts.person
        after, outcome = move(other, Relocate(now, person(old), person(new)), new)
        if isinstance(outcome, Done):
            games.save(after)


def stop_announced_moves(games: GameStore, address: str, now: datetime, but_in: str = "") -> None:
    """Stop each move of a person's that was to play by itself, as a mail of theirs may object."""
    names = [name for name in games.running_with(address) if name != but_in]
    for record in games.each(names):
        for member in record.members_at(address):
            if member.plays_soon:
                games.save(record.handle(Unproven(now, member.id))[0])


def set_ban(games: GameStore, mailbox: Mailbox, address: str, *, is_banned: bool) -> None:
    """Ban an address or lift that. Each game finds out in its next tick."""
    games.index.mark_running()  # the cache cannot tell which have another spelling of it
    games.mark_due(games.names_with(address))
    mailbox.set_ban(address, is_banned=is_banned)


def with_bans(record: GameRecord, mailbox: Mailbox, now: datetime) -> GameRecord:
    """Tell a game who of its members is banned now."""
    for member in record.game.members:
        address = record.contacts[member.id].address
        if (
            address
            and (is_banned := mailbox.has_banned(address)) != record.game.member(member.id).banned
        ):
            record, _ = record.handle(SetBan(now, member.person, is_banned))
    return record
