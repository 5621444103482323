"""Dealing the game that follows a finished one.

Its secrets are made from those of the game before. So after a backup is restored it is dealt again
just as it was, with the same roles and the same keys.
"""

import re
from datetime import datetime
from itertools import count

from pbem.channels.mail import keys
from pbem.game.commands import RematchDealt
from pbem.game.founding import plan_rematch
from pbem.moderator.founding import new_game
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord


def deal(games: GameStore, record: GameRecord, now: datetime) -> None:
    """Make the rematch that a game owes. Safe to repeat: a new game says which one it follows."""
    name = _next_name(games, record)
    if not games.index.named(name):
        games.save(_rematch_of(games, record, name, now))
    games.transact(record.game.name, lambda record: record.handle(RematchDealt(now, name)))


def deal_if_lost(games: GameStore, key: str, sender: str, now: datetime) -> bool:
    """Deal again the rematch that a key is of, if its file is missing, and say whether it was."""
    for record in games.each(games.names_with(sender)):
        standing = record.game.standing
        if not (standing.over and standing.names) or standing.rematch:
            continue
        name = _next_name(games, record)
        is_its_key = keys.game_code(name) == keys.code_in(key) and not games.index.named(name)
        if is_its_key and _rematch_of(games, record, name, now).owner_of(key, sender):
            deal(games, record, now)
            return True
    return False


def _next_name(games: GameStore, record: GameRecord) -> str:
    """Find the first name that is free, or that the game's rematch has already."""
    game = record.game
    stem = re.sub(r"-[0-9]+$", "", game.name) if game.follows else game.name

    def is_its_own(name: str) -> bool:
        taken = games.index.named(name)
        return not taken or any(other.game.follows == game.name for other in games.each(taken))

    return next(filter(is_its_own, (f"{stem[:34]}-{number}" for number in count(2))))


def _rematch_of(games: GameStore, record: GameRecord, name: str, now: datetime) -> GameRecord:
    """Deal in those who may still be mailed. A ban keeps a host from playing, not from hosting."""
    game, known = record.game, record.known(games.persons)
    addresses = {m.person: record.contacts[m.id].address for m in game.members}
    reachable = {
        person: to for person, to in addresses.items() if to and person not in known.opted_out
    }
    plan = plan_rematch(game, name, reachable, known.banned)
    # A finished game's file may be passed around, so the home's own secret goes in too.
    salt, seed = (
        keys.sign(games.persons.salt, f"{use} {game.seed}", 24) for use in ("keys", "deal")
    )
    return new_game(plan, now, (salt, seed))
