"""Deadlines. A clock starts when its prompt is handed to the mail server, and no sooner."""

from copy import copy
from datetime import datetime, timedelta

from pbem.errors import Refusal
from pbem.game import events as te
from pbem.game import flow, seating
from pbem.game.model import Clock, Person
from pbem.game.table import Table
from pbem.text.times import HOUR

LOBBY_LIFE = timedelta(days=14)
EXTENSIONS = 2  # for each player, in a game
_SET_BACK = timedelta(days=1)


def own(table: Table, person: Person) -> Clock | None:
    """The clock of a decision that this person has to make now."""
    if person.kind == "player" and table.standing.running and person.seat in table.awaited:
        return table.game.clocks[person.seat]
    return None


def deadline(table: Table) -> datetime | None:
    """The public one. It counts declarers who have answered, as they still show as awaited."""
    if not table.standing.running:
        return None
    clocks = [table.game.offers.get(seat, clock) for seat, clock in table.game.clocks.items()]
    return max((clock.deadline for clock in clocks if clock.deadline), default=None)


def if_sent_now(table: Table, person: Person) -> datetime | None:
    """The deadline to print in a mail to this person, which may itself start the clock."""
    clock = own(table, person)
    if clock is None:
        return None
    twin = copy(clock)
    _deliver(table, person, twin)
    return twin.grace or twin.deadline


def offer_ends(table: Table, seat: int) -> datetime:
    """An offer runs from when the first reserve is mailed, which may be now."""
    offer = table.game.offers[seat]
    return offer.deadline or table.after(table.game.settings.turn // 2 + offer.extra)


def _start_offers(table: Table, person: Person) -> None:
    for seat in seating.offers_to(table, person):
        offer = table.game.offers[seat]
        offer.started, offer.deadline = offer.started or table.now, offer_ends(table, seat)


def is_unasked(table: Table, person: Person) -> bool:
    """Whether some clock is waiting for a mail to this person."""
    mine, offers = own(table, person), seating.offers_to(table, person)
    return bool(mine and not mine.prompted) or any(not table.game.offers[s].started for s in offers)


def delivered(table: Table, person: Person) -> None:
    _start_offers(table, person)
    if clock := own(table, person):
        _deliver(table, person, clock)


def _deliver(table: Table, person: Person, clock: Clock) -> None:
    if not clock.prompted:
        _start(table, clock, late=0)
        clock.prompted = True
    if clock.remind_at and clock.remind_at <= table.now:
        clock.remind_at = None
    if _is_owed_grace(person, clock) and clock.deadline and clock.deadline < table.after(HOUR):
        clock.grace = table.after(HOUR)


def undeliverable(table: Table, person: Person) -> None:
    """Their server refuses the prompt, for now. It is retried, but no wait is endless."""
    _start_offers(table, person)
    clock = own(table, person)
    if clock and clock.started is None:
        _start(table, clock, late=table.game.settings.turn)


def bounced(table: Table, person: Person) -> bool:
    """Their prompt came back, though the address exists. Whether that gives them a turn more."""
    clock = own(table, person)
    if clock and clock.deadline and not clock.grace:
        clock.grace = table.after(table.game.settings.turn, clock.deadline)
        clock.remind_at = clock.deadline
        return True
    return False


def _start(table: Table, clock: Clock, late: int) -> None:
    turn = table.game.settings.turn
    allowance = turn if table.state.board.decision == "turn" else turn // 2
    clock.started = table.now
    clock.deadline = table.after(late + allowance + clock.extra)
    clock.remind_at = table.after(late + allowance * 3 // 4 + clock.extra)


def _is_owed_grace(person: Person, clock: Clock) -> bool:
    return clock.grace is None and any(note.is_urgent for note in person.notes)


def extend(table: Table, person: Person | None, seconds: int) -> None:
    """By a player, or with None by the host."""
    if not table.standing.running:
        raise Refusal("no_clock")
    if person:
        if person.extensions >= EXTENSIONS:
            raise Refusal("extensions_spent", most=EXTENSIONS)
        if table.standing.extended:
            raise Refusal("already_extended")
        person.extensions += 1
    for clock in (*table.game.clocks.values(), *table.game.offers.values()):
        clock.extra += seconds
        if clock.deadline:
            clock.deadline = table.after(seconds, max(clock.deadline, table.now))
        if clock.grace:  # it is private, so the public deadline must not build on it
            clock.grace = table.after(seconds, max(clock.grace, table.now))
        if clock.remind_at:
            clock.remind_at = table.after(seconds, max(clock.remind_at, table.now))
    table.record(te.Extended(person.seat if person else None, seconds))


def restart(table: Table) -> None:
    table.game.clocks = {seat: Clock() for seat in table.game.clocks}
    table.game.offers = {seat: Clock() for seat in table.game.offers}


def next_expiry(table: Table) -> datetime | None:
    game = table.game
    if table.standing.in_lobby:
        return game.log[-1].at + LOBBY_LIFE
    if table.standing.over or table.standing.paused:
        return None
    clocks = [*game.offers.values(), *(game.clocks[seat] for seat in table.awaited)]
    ends = [clock.grace or clock.deadline for clock in (*clocks, game.recess) if clock]
    return min(filter(None, ends), default=None)


def expire(table: Table, before: datetime) -> None:
    """Act on what ran out before a moment up to which all mail has been read."""
    game = table.game
    _mend_after_set_back(table)
    if table.standing.in_lobby and game.log[-1].at + LOBBY_LIFE <= before:
        table.record(te.Aborted(idle=True))
    if table.standing.over or table.standing.paused:
        return
    if game.recess and _ran_out(game.recess, before):
        flow.end_recess(table)
    for seat in [seat for seat, clock in game.offers.items() if _ran_out(clock, before)]:
        seating.give_to_bot(table, seat)
    late = [seat for seat in table.awaited if _ran_out(game.clocks[seat], before)]
    for seat in late:
        person = table.holder(seat)
        # A refusal that is still on its way leaves time to try again.
        if person and (person.failures or not _is_owed_grace(person, game.clocks[seat])):
            _miss(table, person, seat)
    flow.run_on(table)


def _ran_out(clock: Clock, before: datetime) -> bool:
    if clock.former and clock.former[0] <= before < clock.former[1]:
        return False  # the system's clock has been put right again
    return clock.deadline is not None and (clock.grace or clock.deadline) <= before


def _miss(table: Table, person: Person, seat: int) -> None:
    person.misses += 1
    if person.misses > 1 or not person.wrote:
        seating.dismiss(table, person, "silent")
        person.tell("seat_lost")
    else:
        person.tell("missed")
        flow.make(table, seat, None)


def _mend_after_set_back(table: Table) -> None:
    """A clock that started well in the future starts afresh, or the wait could be endless."""
    game = table.game
    for clock in (*game.clocks.values(), *game.offers.values(), game.recess):
        if clock and clock.started and clock.deadline and clock.started > table.now + _SET_BACK:
            clock.former = clock.former or (clock.started, clock.deadline)
            clock.deadline -= clock.started - table.now
            clock.started, clock.grace, clock.prompted = table.now, None, False
