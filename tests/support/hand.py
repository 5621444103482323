"""A host who does anything at all with their hand."""

from contextlib import suppress

from pbem.errors import Refusal
from pbem.game.hosting.hand import events_of
from pbem.orders import host_orders as ho
from pbem.rules import moves as mv
from pbem.rules import play
from pbem.rules.deal import shuffle
from pbem.rules.legal import legal_moves
from pbem.rules.state import State


def any_order(state, rng):
    """An order that can be carried out, and its events."""
    board = state.board
    while True:
        seat, viewer = rng.choice(board.living), rng.choice([board.calls[0].seat] * 3 + [None])
        mark = rng.choice(board.hands[rng.choice(board.living)])
        shows = [
            ho.Show(viewer, what, seat) for what in ("peek_role", "check_faction", "peek_marks")
        ]
        others = [ho.MoveMark(mark, seat), ho.Reveal(seat), ho.Kill(seat), ho.Protect(seat)]
        times = [ho.Time(1), ho.Time(-1), *[ho.EndHand()] * 4]
        order = rng.choice([*shows, ho.Show(viewer, "peek_mark", mark=mark), *others, *times])
        with suppress(Refusal):
            return order, events_of(state, order)


def play_with_a_host(deck, setup, rng, host):
    """Yield the state after each step of a random game, in which abilities are used eagerly."""
    state = State.of(deck, play.begin(deck, shuffle(deck, setup, rng), "salt"))
    while not state.board.ending:
        if state.awaited:
            moves = [m for m in legal_moves(state.view(state.awaited[0])) if m != mv.Suicide()]
            move = rng.choice([m for m in moves if m == mv.Use("by_hand")] * 20 + moves)
            events = play.decide(state, state.awaited[0], move)
        else:
            _, events = host(state, rng)
        for event in events:
            state.apply(event)
        yield state
