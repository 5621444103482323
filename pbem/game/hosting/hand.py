"""The host's hand: the orders that a host has while a card's own text waits to be carried out."""

from typing import assert_never

from pbem.errors import Refusal
from pbem.game.draft import Draft
from pbem.game.model import HOSTS_CLOCK
from pbem.game.play import flow
from pbem.orders import host_orders as ho
from pbem.rules import events as ev
from pbem.rules import hand
from pbem.rules.hand import Act
from pbem.rules.state import State


def obey(draft: Draft, order: ho.Hand) -> None:
    game = draft.game
    events = events_of(game.state, order)
    if not game.standing.running:
        raise Refusal("hand_waits")
    clock = game.clocks[HOSTS_CLOCK]
    flow.go_on(draft, events)
    if not isinstance(order, ho.EndHand) and HOSTS_CLOCK in game.clocks:  # an act buys no more time
        game.clocks[HOSTS_CLOCK] = clock


def events_of(state: State, order: ho.Hand) -> list[ev.Event]:
    match order:
        case ho.Show(viewer, what, seat, mark):
            if viewer not in (None, caller := hand.caller(state.board)):
                raise Refusal("shows_only_to", seat=caller)
            return hand.act(state, Act(what, seat, mark, to_all=viewer is None))
        case ho.MoveMark(mark, seat):
            return hand.act(state, Act("move", seat, mark))
        case ho.Reveal(seat):
            return hand.act(state, Act("turn_up", seat))
        case ho.Kill(seat):
            return hand.act(state, Act("kill", seat))
        case ho.Protect(seat):
            return hand.act(state, Act("protect", seat))
        case ho.Time(by):
            return hand.change_time(state, by)
        case ho.EndHand():
            return hand.finish(state)
        case _:
            assert_never(order)
