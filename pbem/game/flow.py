"""Making moves, and running on by itself until a person is needed."""

from random import Random

from pbem.bots.player import choose
from pbem.errors import Refusal
from pbem.game import events as te
from pbem.game.model import Clock, Person
from pbem.game.seating import fill_unwanted_seats
from pbem.game.table import Table
from pbem.orders.spell import spell
from pbem.rules import events as ev
from pbem.rules import play
from pbem.rules.legal import complete
from pbem.rules.moves import Move


def make(table: Table, seat: int, move: Move | None) -> None:
    """Close a seat's decision with a move, or with None as time running out."""
    state = table.state
    events = play.decide(state, seat, move) if move else play.time_out(state, seat)
    table.bump([seat])
    table.record(*events)
    settings = table.game.settings
    if table.standing.ended:
        whispers = [e.event for e in table.game.log if isinstance(e.event, ev.WhisperText)]
        if settings.open_whispers and whispers:
            table.record(te.WhispersOpened(tuple(whispers)))
    elif settings.recess and any(isinstance(event, ev.RoundEnded) for event in events):
        _begin_recess(table)


def _begin_recess(table: Table) -> None:
    if any(map(table.holder, table.state.board.living)):  # bots have nothing to discuss
        until = table.after(table.game.settings.recess)
        table.game.recess = Clock(table.now, until)
        table.record(te.RecessBegan(until))


def end_recess(table: Table) -> None:
    if table.game.recess:
        table.game.recess = None
        table.record(te.RecessEnded())


def run_on(table: Table) -> None:
    """Let bots and queued orders play for as long as they can."""
    fill_unwanted_seats(table)
    while table.standing.running and any(_decides_alone(table, seat) for seat in table.awaited):
        pass


def _decides_alone(table: Table, seat: int) -> bool:
    move: Move | None = None
    if seat in table.standing.bots:
        view = table.state.view(seat)
        # Seeded from public facts alone, so that a hidden event elsewhere cannot change the move.
        decisions = sum(isinstance(event, ev.Asked) for event in table.state.events)
        move = choose(view, Random(f"{table.game.seed} {seat} {decisions}"))
    elif person := table.holder(seat):
        move = _from_queue(table, person, seat)
    if move:
        make(table, seat, move)
    return move is not None


def _from_queue(table: Table, person: Person, seat: int) -> Move | None:
    board = table.state.board
    if board.decision is None or board.decision not in person.queue:
        return None
    if board.decision == "declare":  # it stands until cancelled
        return person.queue["declare"].move
    queued = person.queue.pop(board.decision)
    order = spell(queued.move, table.standing.names, person.language)
    if len(board.living) < queued.living:
        person.tell("secret.queue_after_death", order=order)
        return None
    try:
        move = complete(table.state.view(seat), queued.move)
    except Refusal:
        person.tell("secret.queue_illegal", order=order)
        return None
    person.tell("secret.queue_played", order=spell(move, table.standing.names, person.language))
    return move
