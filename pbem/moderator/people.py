"""One person across the games of a home: their places, their address, their ban."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from pbem.config.home import Config
from pbem.errors import Refusal
from pbem.game.commands import CatchUp, Relocate, Unproven
from pbem.game.door import observe
from pbem.game.outcomes import Done, Outcome
from pbem.game.scene import PUBLIC, PublicScene
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.persons import Persons
from pbem.moderator.records.record import GameRecord
from pbem.notify.bookmarks import Bookmark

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


def games_of(games: GameStore, address: str) -> list[str]:
    """Name the games that hold any address that a person has had."""
    return sorted(
        {name for one in games.persons.selves(address) for name in games.index.with_person(one)}
    )


def other_games(
    games: GameStore, record: GameRecord, address: str, *, over: bool
) -> list[GameRecord]:
    """List the other games that still mail an address: those that are over, or those that go on."""
    others = games.each(name for name in games.names_with(address) if name != record.game.name)
    return [
        other
        for other in others
        if other.game.standing.over == over
        and any(m.is_present or m.may_return for m in other.members_at(address))
    ]


def relocated(
    record: GameRecord, persons: Persons, old: str, new: str, now: datetime
) -> tuple[GameRecord, Outcome]:
    person = record.contacts.person
    return record.handle(
        Relocate(now, person(old), person(new), known=record.known(persons)), [new]
    )


def move_in(
    games: GameStore, records: Iterable[GameRecord], old: str, new: str, now: datetime
) -> None:
    """Move a person in each of these games that allows it. Safe to repeat.

    The old address has heard of it already, and a finished game has nothing to tell the new one.
    """
    for record in records:
        after, outcome = relocated(record, games.persons, old, new, now)
        if isinstance(outcome, Done):
            untold = after.members_at(old)
            if after.game.standing.over:
                untold += after.members_at(new)
            for member in untold:
                after = after.with_bookmark(member.id, _without_moves(after.bookmarks[member.id]))
            games.save(after)


def _without_moves(mark: Bookmark) -> Bookmark:
    rest = (one for one in mark.answers if one.notice.key not in ("moved_away", "moved_here"))
    return replace(mark, answers=tuple(rest))


def stop_announced_moves(games: GameStore, address: str, now: datetime, but_in: str = "") -> None:
    """Stop each move of a person's that was to play by itself, as a mail of theirs may object."""
    names = [name for name in games.running_with(address) if name != but_in]
    for record in games.each(names):
        for member in record.members_at(address):
            if member.plays_soon:
                games.save(record.handle(Unproven(now, member.id))[0])


def check_may_be_asked(config: Config, persons: Persons, address: str) -> None:
    """Refuse an address that may not be offered a place."""
    if config.is_mailbox(address):
        raise Refusal("address_is_ours", "text")
    if persons.is_banned(address):
        raise Refusal("address_is_banned", "text")
    if persons.has_opted_out(address):
        raise Refusal("address_has_opted_out", "text")


def set_ban(games: GameStore, address: str, *, is_banned: bool) -> None:
    """Ban a person or lift that. Each of their games finds out in the next tick."""
    games.mark_due(games_of(games, address))
    games.persons.set_ban(address, is_banned=is_banned)


def caught_up(record: GameRecord, persons: Persons, now: datetime) -> GameRecord:
    """Have a game act on the bans and opt-outs of now."""
    if not record.is_behind(persons):
        return record
    return record.handle(CatchUp(now, known=record.known(persons)))[0]
