"""What the host does from the command line: making games and stepping in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import SystemRandom

from msgspec import convert
from msgspec.structs import replace

from pbem.config.cards import load_cards
from pbem.config.deal import load_deal
from pbem.config.players import Listed
from pbem.errors import BadInput, Refusal
from pbem.game import lobby
from pbem.game.model import Settings
from pbem.game.obey import explain
from pbem.game.table import Table
from pbem.moderator.home import Home
from pbem.moderator.office import Office, open_office
from pbem.orders.names import check_name, tidy_name
from pbem.render.words import words_in
from pbem.rules.cards import FEWEST_SEATS, MOST_SEATS, SETUPS
from pbem.text.address import canonical
from pbem.text.note import Note


def new_game(
    home: Home,
    name: str,
    players: Sequence[Listed],
    chosen: Mapping[str, object],
    *,
    cards_file: Path | None = None,
    deal_file: Path | None = None,
    host: str | None = None,
    post: bool = False,
) -> Table:
    """`chosen` holds the settings that the host gave, by their stored names."""
    config = home.config
    home.shelf.path(name)
    settings = convert(
        {"seats": 0, "language": config.language, "timezone": config.timezone}
        | config.games
        | dict(chosen),
        Settings,
    )
    settings = _with_seats(settings, len(players))
    cards, deal = load_cards(cards_file or config.cards), None
    if deal_file:
        if len(players) + settings.bots < settings.seats:
            raise BadInput("--deal needs every seat filled, so it cannot open a lobby")
        deal = load_deal(deal_file, cards, settings.seats, settings.setup)
    if post and not host:
        raise BadInput("--post needs --host, the address to mail the posts to")
    with open_office(home) as office:
        if taken := office.index.named(name):
            raise BadInput(f"there is already a game {taken[0]}")
        if host:
            _check_address(office, host, "--host")
        table = lobby.create(
            name,
            settings,
            cards,
            _guests(office, players),
            now=home.now(),
            rng=SystemRandom(),
            host=lobby.Guest("", host) if host else None,
            deal=deal,
        )
        for person in table.of_kind("host"):
            person.gets_post = post
        office.games.commit(table)
        office.games.settle(table)
    return table


def _with_seats(settings: Settings, people: int) -> Settings:
    filled = people + settings.bots
    seats = settings.seats or filled
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        more = "; add --player or --bots, or open a lobby with --seats" * (seats < FEWEST_SEATS)
        raise BadInput(f"a game has {FEWEST_SEATS} to {MOST_SEATS} players, not {seats}{more}")
    if filled > seats:
        raise BadInput(f"{filled} players and bots do not fit {seats} seats")
    if settings.setup and SETUPS[settings.setup].seats != seats:
        needed = SETUPS[settings.setup].seats
        raise BadInput(f"set-up {settings.setup} is for {needed} players, not {seats}")
    return replace(settings, seats=seats)


def _guests(office: Office, players: Sequence[Listed]) -> list[lobby.Guest]:
    guests: list[lobby.Guest] = []
    for where, typed, address, language, timezone, ptt in players:
        name = tidy_name(typed)
        try:
            check_name(name, [guest.name for guest in guests])
        except Refusal as refusal:
            why = words_in("en").note(Note.of(refusal))
            raise BadInput(f"{where}: {why}") from None
        _check_address(office, address, where)
        for other in guests:
            if canonical(other.address) == canonical(address):
                raise BadInput(f"{where}: {name} and {other.name} have the same address")
            if ptt and ptt.lower() == other.ptt.lower():
                raise BadInput(f"{where}: {name} and {other.name} have the same PTT id")
        guests.append(lobby.Guest(name, address, language, timezone, ptt))
    return guests


def _check_address(office: Office, address: str, where: str) -> None:
    if office.home.config.is_mailbox(address):
        raise BadInput(f"{where}: that address is the game's own mailbox, which holds every secret")
    if office.desk.has_opted_out(address):
        raise BadInput(f"{where}: that address has unsubscribed; its owner can mail `subscribe`")


@contextmanager
def changing(home: Home, name: str) -> Iterator[Table]:
    """A game to change, which is committed unless the change is refused."""
    home.shelf.path(name)
    with open_office(home) as office:
        table = office.games.open(name)
        with refusals_explained(table):
            yield table
        office.games.commit(table)
        office.games.settle(table)


@contextmanager
def refusals_explained(table: Table) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(words_in("en").note(explain(table, refusal))) from None
