"""Making the record of a new game from people's addresses."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import count

from msgspec import convert

from pbem.channels.mail.contacts import Contacts
from pbem.config.home import Config
from pbem.game.commands import RematchDealt
from pbem.game.founding import Guest, Plan, plan_rematch
from pbem.game.model import Preferences, Settings
from pbem.moderator.games import GameStore
from pbem.moderator.home import new_secret
from pbem.moderator.record import GameRecord


def settings_from(config: Config, chosen: Mapping[str, object]) -> Settings:
    """Lay what a host chose, by the settings' stored names, over the config's defaults."""
    defaults = {"seats": 0, "language": config.language, "timezone": config.timezone}
    return convert(defaults | config.games | dict(chosen), Settings)


def new_game(plan: Plan, now: datetime) -> GameRecord:
    """Make a game from a plan whose guests are given by address."""
    contacts = Contacts(new_secret())
    guests: Sequence[Guest] = [*plan.players, *filter(None, [plan.host])]
    known = [guest._replace(person=contacts.person(guest.person)) for guest in guests]
    plan = plan._replace(players=known[: len(plan.players)], host=plan.host and known[-1])
    return GameRecord.found(plan, contacts, [guest.person for guest in reversed(guests)], now)


def host_at(address: str, settings: Settings, *, gets_post: bool = False) -> Guest:
    return Guest("", address, Preferences(settings.language, settings.timezone, True, gets_post))


def new_lobby(
    config: Config, name: str, chosen: Mapping[str, object], host: str, now: datetime
) -> GameRecord:
    from pbem.config.cards import load_cards

    settings = settings_from(config, chosen)
    return new_game(
        Plan(name, settings, load_cards(config.cards), host=host_at(host, settings)), now
    )


def deal_rematch(games: GameStore, record: GameRecord, now: datetime) -> None:
    """Make the rematch that a game owes. Safe to repeat: a new game says which one it follows."""
    game = record.game
    stem = re.sub(r"-[0-9]+$", "", game.name) if game.follows else game.name
    for name in (f"{stem[:34]}-{number}" for number in count(2)):
        if not (taken := games.index.named(name)):
            addresses = {
                member.person: record.contacts[member.id].address for member in game.members
            }
            games.save(new_game(plan_rematch(game, name, addresses), now))
            break
        if any(other.game.follows == game.name for other in games.each(taken)):
            break
    games.transact(game.name, lambda record: record.handle(RematchDealt(now, name)))
