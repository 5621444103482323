"""Seats that fall vacant, and who takes them."""

from pbem.errors import Refusal
from pbem.game import events as te
from pbem.game.model import Clock, Person
from pbem.game.table import Table
from pbem.orders.names import check_name


def dismiss(table: Table, person: Person, why: te.Absence) -> None:
    """Take a person out of the game. Their keys then run no order, and they get no more news."""
    was_playing = person.kind == "player" and not table.standing.over
    person.kind, person.queue, person.pages, person.welcomed = "gone", {}, [], True
    # What was owed to the seat may hold its secrets, and this address is no longer the seat's.
    person.notes = [note for note in person.notes if not note.is_secret]
    if was_playing and person.seat is None:
        table.record(te.Left(person.name))
    elif was_playing and person.seat is not None and person.seat in table.state.board.living:
        vacate(table, person.seat, why)


def silence(table: Table, address: str, why: te.Absence) -> None:
    """Dismiss everyone at an address, and send them nothing more."""
    for person in table.game.people:
        if person.is_at(address):
            if not (table.standing.over and person.kind == "player"):  # their record stands
                dismiss(table, person, why)
            person.notes, person.pages, person.welcomed = [], [], True
            person.told, person.failures, person.failed_at = len(table.game.log), 0, None


def vacate(table: Table, seat: int, why: te.Absence) -> None:
    table.record(te.Vacated(seat, why))
    table.game.offers[seat] = Clock()
    if seat in table.awaited:
        table.game.clocks[seat] = Clock()
    for person in table.of_kind("reserve"):
        if may_take(table, person, seat):
            person.tell("seat_offered", name=table.standing.names[seat])


def may_take(table: Table, person: Person, seat: int) -> bool:
    """Nobody who has seen another seat's secrets may."""
    if table.standing.peeked and any(h.is_at(person.address) for h in table.of_kind("host")):
        return False
    selves = [other for other in table.game.people if other.is_at(person.address)]
    return person.invited_to in (None, seat) and all(p.seat in (None, seat) for p in selves)


def offers_to(table: Table, person: Person) -> list[int]:
    """The vacant seats a reserve can accept, the awaited one first."""
    seats = [
        s for s in table.game.offers if person.kind == "reserve" and may_take(table, person, s)
    ]
    return sorted(seats, key=lambda seat: seat not in table.state.board.asked)


def accept(table: Table, person: Person) -> None:
    seats = offers_to(table, person)
    if not seats:
        raise Refusal("no_offer")
    seat = seats[0]
    check_name(person.name, [name for s, name in table.standing.names.items() if s != seat])
    person.kind, person.seat, person.only_needed = "player", seat, False
    person.welcomed, person.told, person.invited_to = False, len(table.game.log), None
    person.counter += 1
    _close_offer(table, seat, person.name)


def give_to_bot(table: Table, seat: int) -> None:
    _close_offer(table, seat, None)


def _close_offer(table: Table, seat: int, by: str | None) -> None:
    del table.game.offers[seat]
    table.record(te.Replaced(seat, by))
    for person in table.of_kind("reserve"):
        if person.invited_to == seat:
            person.invited_to = None
            if not person.wrote:  # only the host asked for them to be here
                dismiss(table, person, "silent")
                person.notes = []


def fill_unwanted_seats(table: Table) -> None:
    """Wait for nobody: a seat that no reserve may take goes to a bot at once."""
    for seat in list(table.game.offers):
        wanted = any(may_take(table, person, seat) for person in table.of_kind("reserve"))
        if not wanted or seat not in table.state.board.living:
            give_to_bot(table, seat)
