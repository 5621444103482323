"""What the notebook says is checked against the truth, and against every deal that fits."""

from itertools import permutations, product
from random import Random

import pytest

from pbem.knowledge.claims import notebook, possible_sacrifices
from pbem.knowledge.roles import possible_roles
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules import play
from pbem.rules.cards import FOLLOWERS, SETUPS
from pbem.rules.deal import shuffle
from pbem.rules.legal import legal_moves
from pbem.rules.state import State
from tests.support.effort import every
from tests.support.games import cards, every_part


def states(deck, setup, seed):
    """A random game, after each of its moves."""
    rng = Random(seed)
    state = State.of(deck, play.begin(deck, shuffle(deck, setup, rng), "salt"))
    while not state.board.ending:
        yield state
        seat = rng.choice(state.awaited)
        moves = [m for m in legal_moves(state.view(seat)) if not isinstance(m, mv.Suicide)]
        kind = rng.choice(sorted({type(move).__name__ for move in moves}))
        move = rng.choice([move for move in moves if type(move).__name__ == kind])
        state = State.of(deck, [*state.events, *play.decide(state, seat, move)])


@pytest.mark.parametrize(("setup", "deck"), [*product(SETUPS, [cards, every_part])][:: every(5)])
@pytest.mark.slow
def test_nothing_in_the_notebook_is_false(setup, deck):
    verdicts = set()
    for state in (state for seed in range(12) for state in states(deck(), setup, seed)):
        deal, board = state.deal, state.board
        for seat in (None, *board.hands):
            view = state.view(seat)
            seen = [e for e in state.events if isinstance(e, ev.Saw | ev.Died) and e.seen_by(seat)]
            unseen = set(SETUPS[setup].marks) - {mark for e in seen for mark in e.marks}
            found = {deal.sacrifice} if deal.sacrifice not in unseen else unseen
            assert set(possible_sacrifices(view)) == found
            for claim, holders, is_true in notebook(view):
                answers = {(mark in claim.marks) == claim.said for mark in found}
                assert is_true == (answers.pop() if len(answers) == 1 else None)
                assert sorted("".join(holders.values())) == sorted(claim.marks)
                assert all(set(m) <= set(board.hands[s]) for s, m in holders.items())
                verdicts.add(is_true)
            roles = possible_roles(view)
            assert all(deal.role(s) in options for s, options in roles.by_seat.items())
            assert set(roles.certain) <= set(deal.roles) <= {*roles.certain, *roles.possible}
    assert verdicts == {True, False, None}


def deals_that_fit(view):
    """By brute force."""
    shape, roles = SETUPS[view.board.setup], view.cards.roles
    in_the_middle = [*view.board.civilians, *view.middle.values()]
    civilians = [role for role in view.cards.civilians if role not in in_the_middle]
    fixed = {"officer", "priest", *["detective"] * shape.large}
    known = view.board.face_up | view.roles | {view.seat: view.role}
    hidden = [seat for seat in view.board.hands if seat not in known]
    deck = {*fixed, *FOLLOWERS * shape.large, *civilians} - set(known.values())
    for drawn in permutations(sorted(deck), len(hidden)):
        deal = known | dict(zip(hidden, drawn, strict=True))
        dealt = set(deal.values())
        woke = {seat for seat, role in deal.items() if roles[role].wakes} - {view.seat}
        if (
            fixed <= dealt
            and len(dealt & set(FOLLOWERS)) == shape.large
            and (view.woke is None or woke == set(view.woke))
            and all(
                (roles[deal[s]].shows_as or roles[deal[s]].faction) == f
                for s, f in view.factions.items()
            )
        ):
            yield deal


@pytest.mark.parametrize(
    ("setup", "seed"), [("4", 1), ("5", 2), ("6B", 3), ("6B", 4), ("6B", 8)][:: every(3)]
)
@pytest.mark.parametrize("deck", [cards, every_part])
@pytest.mark.slow
def test_a_role_is_ruled_out_exactly_when_no_deal_has_it(setup, seed, deck):
    for state in list(states(deck(), setup, seed))[3::6]:
        for seat in state.board.hands:
            deals, found = list(deals_that_fit(state.view(seat))), possible_roles(state.view(seat))
            assert {s: set(roles) for s, roles in found.by_seat.items()} == {
                s: {deal[s] for deal in deals} for s in state.board.hands
            }
            assert set(found.certain) == set.intersection(*(set(d.values()) for d in deals))
