"""Making the record of a new game from people's addresses."""

from collections.abc import Mapping
from datetime import datetime

from msgspec import convert
from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.contacts import Contacts
from pbem.config.home import Config
from pbem.config.typed import suggest
from pbem.errors import BadInput
from pbem.game.founding import Guest, Plan
from pbem.game.model import Preferences, Settings
from pbem.moderator.home import Home, new_secret
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.rules.cards import Cards
from pbem.settings import SETTINGS
from pbem.text.dates import next_moment


def settings_from(config: Config, chosen: Mapping[str, object], now: datetime) -> Settings:
    """Lay what a host chose, by the settings' stored names, over the config's defaults."""
    defaults = {"seats": 0, "language": config.language, "timezone": config.timezone}
    settings = convert(defaults | config.games | dict(chosen) | {"start": None}, Settings)
    if typed := chosen.get("start"):
        try:
            settings = replace(settings, start=next_moment(str(typed), now, settings.timezone))
        except ValueError as error:
            raise BadInput(f"--start: {error}") from None
    return replace(
        settings,
        board=settings.board and _listed_board(config, settings.board),
        channel=settings.channel and _listed_channel(config, settings.channel),
    )


def _listed_board(config: Config, typed: str) -> str:
    if not config.ptt:
        raise BadInput("--board needs a ptt account in pbem.yaml")
    if not (board := config.ptt.board_named(typed)):
        hint = suggest(typed, config.ptt.boards)
        raise BadInput(f"pbem.yaml does not list the board {typed}; {hint}")
    return board


def _listed_channel(config: Config, typed: str) -> str:
    if not config.channels:
        raise BadInput("--channel needs channels in pbem.yaml")
    if not (channel := config.channel_named(typed)):
        hint = suggest(typed, (channel.name for channel in config.channels))
        raise BadInput(f"pbem.yaml does not list the channel {typed}; {hint}")
    return channel.name


def with_house_rules(cards: Cards, chosen: Mapping[str, object]) -> Cards:
    """Turn the rulings that a host chose for one game, on top of those in the cards file."""
    turned = dict(s.house_rule for s in SETTINGS.values() if s.house_rule and chosen.get(s.name))
    return replace(cards, house_rules=replace(cards.house_rules, **turned))


def new_game(plan: Plan, now: datetime, secrets: tuple[str, str] | None = None) -> GameRecord:
    """Make a game from a plan whose guests are given by address."""
    salt, seed = secrets or (new_secret(), new_secret())
    contacts = Contacts(salt)
    guests = [*plan.players, *plan.invited, *filter(None, [plan.host])]

    def known(guest: Guest) -> Guest:
        return guest._replace(person=contacts.person(guest.person))

    plan = plan._replace(
        players=list(map(known, plan.players)),
        invited=list(map(known, plan.invited)),
        host=plan.host and known(plan.host),
    )
    return GameRecord.found(plan, contacts, [guest.person for guest in reversed(guests)], seed, now)


def with_its_name_freed(home: Home, games: GameStore, new: GameRecord) -> GameRecord | None:
    """Make room for a new game, unless a game that was dealt or goes on has its name.

    A lobby that was called off is kept under another name, with any mail that it owes.
    """
    for name in games.index.named(new.game.name):
        old = next(games.each([name]), None)
        if not old or not old.game.standing.aborted or old.game.standing.names:
            return None
        aside = f"{name[:24]}-aborted-{keys.sign(old.game.seed, 'aside', 4)}"
        games.save(replace(old, game=replace(old.game, name=aside)))
        games.schedule(aside)
        games.remove(name)
        # Mail that the old lobby has had is no newer for being read again.
        new = replace(new, contacts=replace(new.contacts, handled=old.contacts.handled))
    return new


def host_at(address: str, settings: Settings, *, gets_post: bool = False) -> Guest:
    return Guest(
        "",
        address,
        Preferences(settings.language, settings.timezone, only_needed=True, gets_post=gets_post),
    )
