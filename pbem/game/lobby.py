"""Making a game, the people who come to it, and the deal."""

from collections.abc import Sequence
from datetime import datetime
from itertools import islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as te
from pbem.game import flow, seating
from pbem.game.model import Game, Person, Settings
from pbem.game.table import Table
from pbem.orders.model import Enter
from pbem.orders.names import check_name, tidy_name
from pbem.rules import play
from pbem.rules.cards import FEWEST_SEATS, Cards, setup_for
from pbem.rules.deal import Deal, shuffle
from pbem.text.language import Language

MOST_APPLICANTS = 30
MOST_ONLOOKERS = 50


class Guest(NamedTuple):
    name: str
    address: str
    language: Language | None = None
    timezone: str | None = None
    ptt: str = ""


def create(
    name: str,
    settings: Settings,
    cards: Cards,
    guests: Sequence[Guest],
    *,
    now: datetime,
    rng: Random,
    host: Guest | None = None,
    deal: Deal | None = None,
) -> Table:
    """A game that is dealt at once if its seats are full, and is a lobby until then."""
    table = Table(Game(name, settings, "", [], cards), now, rng)
    table.game.seed = table.token()
    for guest in guests:
        check_name(guest.name, [person.name for person in table.game.people])
        _add(table, guest)
    if host:
        person = _add(table, host)
        person.kind, person.only_needed = "host", True
    if _is_full(table):
        start(table, bots=settings.bots, deal=deal)
    else:
        table.record(te.Opened(settings.seats), *(te.Joined(guest.name) for guest in guests))
    return table


def _add(table: Table, guest: Guest) -> Person:
    person = table.add(guest.name, guest.address, "player")
    person.language = guest.language or person.language
    person.timezone = guest.timezone or person.timezone
    person.ptt = guest.ptt
    return person


def _is_full(table: Table) -> bool:
    return len(table.of_kind("player")) + table.game.settings.bots >= table.game.settings.seats


def start(table: Table, *, bots: int, deal: Deal | None = None) -> None:
    settings, cards = table.game.settings, table.game.cards
    players = table.of_kind("player")
    if len(players) + bots < FEWEST_SEATS:
        raise Refusal("too_few", least=FEWEST_SEATS)
    taken = [person.name for person in players]
    free = (name for name in _bot_names(settings.language) if _is_free(name, taken))
    seats: list[Person | str] = [*players, *islice(free, bots)]
    if not (deal or settings.keep_order):
        table.rng.shuffle(seats)
    for seat, person in enumerate(seats, 1):
        if isinstance(person, Person):
            person.seat, person.welcomed = seat, False
    names = tuple(held if isinstance(held, str) else held.name for held in seats)
    machines = tuple(seat for seat, held in enumerate(seats, 1) if isinstance(held, str))
    table.record(te.Seated(names, machines, fixed=deal is not None))
    deal = deal or shuffle(cards, setup_for(len(seats), settings.setup), table.rng)
    table.record(*play.begin(cards, deal, salt=table.token()))
    flow.run_on(table)


def _bot_names(language: Language) -> Sequence[str]:
    if language == "en":
        return [f"Robo{number}" for number in range(1, 21)]
    return [f"電腦{stem}" for stem in "甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉"]


def _is_free(name: str, taken: Sequence[str]) -> bool:
    try:
        check_name(name, taken)
    except Refusal:
        return False
    return True


def names_in_use(table: Table, address: str) -> list[str]:
    """By anyone but the person at this address."""
    mine = {p.name for p in table.game.people if p.is_at(address) and p.seat}
    seated = [name for name in table.standing.names.values() if name not in mine]
    waiting = [p for p in table.of_kind("player", "reserve") if not p.is_at(address)]
    return [*seated, *(person.name for person in waiting)]


def apply(table: Table, order: Enter, address: str, called: str) -> None:
    """Somebody asks to join or watch. Anyone can forge that, so they have to confirm by reply."""
    if table.standing.over:
        raise Refusal("game_over")
    here = [person for person in table.game.people if person.is_at(address)]
    kinds = {person.kind for person in here}
    if "player" in kinds or ("reserve" if order.how == "join" else "observer") in kinds:
        raise Refusal("already_in")
    name = tidy_name(order.rest or called)
    if order.how == "join":
        if not name:
            raise Refusal("name_needed", game=table.game.name)
        check_name(name, names_in_use(table, address))
    person = add_applicant(table, name if order.how == "join" else "", address)
    person.wants = "play" if order.how == "join" else "watch"
    person.language = order.language


def add_applicant(table: Table, name: str, address: str) -> Person:
    """One for each address: asking again changes the request and keeps its keys."""
    applicants = table.of_kind("applicant")
    person = next((p for p in applicants if p.is_at(address)), None)
    if person is None:
        if len(applicants) >= MOST_APPLICANTS:
            table.game.people.remove(applicants[0])
        person = table.add(name, address, "applicant")
    person.name, person.welcomed = name, False
    return person


def admit(table: Table, person: Person) -> None:
    """An applicant has confirmed."""
    if table.standing.over:
        raise Refusal("game_over")
    earlier = [p for p in table.of_kind("player", "reserve", "observer") if p.is_at(person.address)]
    if any(other.kind == "player" for other in earlier):
        raise Refusal("already_in")
    seated = person.wants == "play" and table.standing.in_lobby
    if not seated and len(table.of_kind("reserve", "observer")) >= MOST_ONLOOKERS:
        raise Refusal("too_many_onlookers")
    if person.wants == "play":
        check_name(person.name, names_in_use(table, person.address))
    for other in earlier:
        seating.dismiss(table, other, "resigned")
    person.kind = "player" if seated else "reserve" if person.wants == "play" else "observer"
    person.only_needed = person.kind == "reserve"
    person.wants, person.welcomed, person.told = None, False, len(table.game.log)
    if seated:
        table.record(te.Joined(person.name))


def start_if_full(table: Table) -> None:
    if table.standing.in_lobby and _is_full(table):
        start(table, bots=table.game.settings.bots)


def rematch(table: Table, name: str) -> Table:
    """A new deal for those who stayed to the end, with bots in the other seats."""
    players, hosts = table.of_kind("player"), table.of_kind("host")
    seats = len(table.standing.names) or table.game.settings.seats
    settings = replace(table.game.settings, seats=seats, bots=seats - len(players))
    players.sort(key=lambda person: person.seat or 0)
    guests = [Guest(p.name, p.address, p.language, p.timezone, p.ptt) for p in (*players, *hosts)]
    host = guests.pop() if hosts else None
    again = create(
        name, settings, table.game.cards, guests, now=table.now, rng=table.rng, host=host
    )
    again.game.follows = table.game.name
    for before, person in zip((*players, *hosts), again.game.people, strict=True):
        person.only_needed, person.gets_post = before.only_needed, before.gets_post
    return again
