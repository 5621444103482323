"""What the host does from the command line: making games and stepping in."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from pbem.config.card_sets import find_cards
from pbem.config.cards import load_cards
from pbem.config.deal import load_deal
from pbem.config.home import Config
from pbem.config.players import ListedPlayer
from pbem.config.typed import refuse
from pbem.errors import BadInput, Refusal
from pbem.game.commands import Command, HostOrder
from pbem.game.door import explain
from pbem.game.founding import Guest, Plan
from pbem.game.model import Game, Preferences, Settings
from pbem.game.outcomes import Done, Outcome, Refused
from pbem.moderator import aftermath, founding, people
from pbem.moderator.home import Home
from pbem.moderator.incoming.replies import without_address
from pbem.moderator.lock import lock_for_a_command
from pbem.moderator.records.persons import Persons
from pbem.moderator.records.record import GameRecord
from pbem.notice import Notice, refusal_notice
from pbem.orders.host_orders import Host, HostVerb
from pbem.orders.hosting import read_host_order
from pbem.orders.names import check_name, tidy_name
from pbem.phrases import Phrase, Text
from pbem.render.words import words_in
from pbem.rules.cards import FEWEST_SEATS, MOST_SEATS, SETUPS
from pbem.store.game_files import check_game_name, is_reserved
from pbem.text.address import canonical
from pbem.text.language import Language


def new_game(
    home: Home,
    name: str,
    players: Sequence[ListedPlayer],
    chosen: Mapping[str, object],
    *,
    cards_file: Path | None = None,
    deal_file: Path | None = None,
    host: str | None = None,
    post: bool = False,
) -> Game:
    """Deal a game or open a lobby. `chosen` holds the host's settings, by their stored names."""
    config = home.config
    if is_reserved(name):
        raise BadInput(f"{name} cannot be a game's name, as Windows keeps it for a device")
    check_game_name(name)
    settings = _with_seats(founding.settings_from(config, chosen, home.now()), len(players))
    cards, deal = load_cards(find_cards(cards_file, Path()) if cards_file else config.cards), None
    cards = founding.with_house_rules(cards, chosen)
    if deal_file:
        if len(players) + settings.bots < settings.seats or settings.start:
            raise BadInput("--deal needs every seat filled, so it cannot open a lobby")
        deal = load_deal(deal_file, cards, settings.seats, settings.setup)
    if cards.need_a_host and not host:
        raise BadInput(Phrase("card.needs_a_host"))
    if post and not host:
        raise BadInput("--post needs --host, the address to mail the posts to")
    with lock_for_a_command(home) as (games, _, _):
        if host:
            _check_address(config, games.persons, host, "--host", may_be_banned=True)
        for player in players:
            _check_address(config, games.persons, player.address, player.where)
        hosting = founding.host_at(host, settings, gets_post=post) if host else None
        plan = Plan(name, settings, cards, _guests(players, settings, home.language), hosting, deal)
        record = founding.with_its_name_freed(home, games, founding.new_game(plan, home.now()))
        if record is None:
            raise BadInput(f"there is already a game {games.index.named(name)[0]}")
        games.save(record)
        games.schedule(name)
    return record.game


def give_order(home: Home, name: str, verb: HostVerb, rest: str) -> list[Notice]:
    """Carry out a host's order, from its verb and its other words. Gives what is left to do."""
    check_game_name(name)
    with lock_for_a_command(home) as (games, state, _):
        record = people.caught_up(games.open(name), games.persons, home.now())
        try:
            typed = read_host_order(verb, rest, record.game.roster)
        except Refusal as refusal:
            raise BadInput(words_in("en").notice(explain(record.game, refusal))) from None
        order, address = without_address(typed, record.contacts), typed.address
        assert isinstance(order, Host)
        if address:
            _check_address(home.config, games.persons, address, address)
        command = HostOrder(home.now(), order, known=record.known(games.persons))
        record, outcome = record.handle(command, [address] if address else [])
        if isinstance(outcome, Refused):
            raise BadInput(words_in("en").notice(outcome.notice))
        assert isinstance(outcome, Done)
        record, advice = aftermath.follow(home, games, state, record, outcome, "")
        if refused := [notice for notice in advice if notice.is_refusal]:
            raise BadInput(words_in("en").notice(refused[0]))
        games.save(record)
        games.schedule(name)
    return advice


def set_ban(home: Home, address: str, *, is_banned: bool) -> bool:
    """Ban an address or lift that, and say whether that is a change."""
    with lock_for_a_command(home) as (games, _, _):
        is_a_change = games.persons.is_banned(address) != is_banned
        people.set_ban(games, address, is_banned=is_banned)
        for record in games.each(people.games_of(games, address)):
            if (after := people.caught_up(record, games.persons, home.now())) is not record:
                games.save(after)
    return is_a_change


def command(home: Home, name: str, make: Callable[[datetime], Command]) -> Notice | None:
    """Give a game the command that `make` makes for the present moment, and get any receipt."""
    return change(home, name, lambda record: record.handle(make(home.now())))


def change(
    home: Home, name: str, step: Callable[[GameRecord], tuple[GameRecord, Outcome]]
) -> Notice | None:
    """Take one step in a game, under the home's lock. A refusal is raised as bad input."""
    check_game_name(name)
    with lock_for_a_command(home) as (games, _, _):
        outcome = games.transact(name, step)
        games.schedule(name)
    if isinstance(outcome, Refused):
        raise BadInput(words_in("en").notice(outcome.notice))
    return outcome.receipt if isinstance(outcome, Done) else None


def _with_seats(settings: Settings, people: int) -> Settings:
    filled = people + settings.bots
    seats = settings.seats or filled
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        cause = Phrase("players.count", fewest=FEWEST_SEATS, most=MOST_SEATS, seats=seats)
        if seats < FEWEST_SEATS:
            cause = Phrase("players.too_few", cause=cause)
        raise BadInput(cause)
    if filled > seats:
        raise BadInput(Phrase("players.too_many", filled=filled, seats=seats))
    if settings.setup and SETUPS[settings.setup].seats != seats:
        needed = SETUPS[settings.setup].seats
        raise BadInput(Phrase("players.setup", setup=settings.setup, needed=needed, seats=seats))
    return replace(settings, seats=seats)


def _guests(players: Sequence[ListedPlayer], settings: Settings, told_in: Language) -> list[Guest]:
    guests: list[Guest] = []
    for where, typed, address, language, timezone, ptt in players:
        name = tidy_name(typed)
        try:
            check_name(name, [guest.name for guest in guests])
        except Refusal as refusal:
            refuse(where, words_in(told_in).notice(refusal_notice(refusal)))
        for other in guests:
            if canonical(other.person) == canonical(address):
                refuse(where, Phrase("players.same_address", name=name, other=other.name))
            if ptt and ptt.lower() == other.preferences.ptt.lower():
                refuse(where, Phrase("players.same_ptt_id", name=name, other=other.name))
        chosen = Preferences(language or settings.language, timezone or settings.timezone, ptt=ptt)
        guests.append(Guest(name, address, chosen))
    return guests


def _check_address(
    config: Config, persons: Persons, address: str, where: Text, *, may_be_banned: bool = False
) -> None:
    if config.is_mailbox(address):
        refuse(where, Phrase("players.is_mailbox"))
    if persons.has_opted_out(address):
        refuse(where, Phrase("players.opted_out"))
    if persons.is_banned(address) and not may_be_banned:
        refuse(where, Phrase("players.banned"))
