"""The door's own promises, with no mail and no disk."""

from datetime import timedelta
from random import Random

import msgspec
import pytest

from pbem.game import commands as cmd
from pbem.game.door import handle, observe
from pbem.game.founding import Guest, Plan, found
from pbem.game.model import Preferences, Settings
from pbem.game.outcomes import Done, Refused
from pbem.orders import host_orders as ho
from pbem.orders.menu import Reading
from pbem.orders.model import Plain, Queue, Say, Set
from pbem.rules.legal import legal_moves
from pbem.rules.moves import Check, Use
from tests.support.games import cards
from tests.support.world import NAMES, START


def dealt(seed="0", keep_order=True):
    guests = [Guest(name, f"person {name}", Preferences("en", "UTC")) for name in NAMES[:4]]
    return found(
        Plan("attic", Settings(4, keep_order=keep_order, recess=60), cards(), guests), seed, START
    )[0]


def any_command(game, now, rng):
    member = rng.choice(game.members)
    moves = legal_moves(observe(game, member.sees).view) or [Check(1)]
    orders = [Say("hm"), Queue(Check(2)), Plain("extend"), Set("mail", "needed"), *moves[:9]]
    return rng.choice(
        [
            *[cmd.Reply(now, member.id, member.counter, Reading(tuple(rng.sample(orders, 2))))] * 5,
            *[cmd.Delivered(now, member.id, asks_again=True)] * 2,
            cmd.Bounced(now, member.id, member.counter),
            cmd.TimePasses(now, now),
            cmd.HostOrder(now, rng.choice([ho.Undo(), ho.Extend(), ho.Skip(), ho.Resume()])),
        ]
    )


def times(game):
    """The clocks, less the note that their player has written, which a refusal makes too."""
    return {seat: msgspec.structs.replace(c, answered=False) for seat, c in game.clocks.items()}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_handle_leaves_its_argument_alone_and_gives_the_same_result_again(seed):
    rng, game, now, outcomes = Random(seed), dealt(str(seed)), START, set()
    for _ in range(200):
        before = msgspec.json.encode(game), repr(game.standing), repr(game.state)
        command = any_command(game, now := now + timedelta(hours=1), rng)
        after, outcome = handle(game, command)
        assert (msgspec.json.encode(game), repr(game.standing), repr(game.state)) == before
        assert handle(game, command) == (after, outcome)
        assert after.state == msgspec.json.decode(msgspec.json.encode(after), type=type(game)).state
        if isinstance(outcome, Refused):
            assert (after.log, times(after)) == (game.log, times(game))
        game = after
        outcomes.add(type(outcome))
    assert {Done, Refused} <= outcomes


def test_an_outcome_says_by_its_type_whether_the_answer_is_secret():
    def outcome(order):
        return handle(dealt(), cmd.Reply(START, 1, 1, Reading((order,))))[1]

    assert outcome(Say("hello")) == Done()
    assert not outcome(Check(1)).notice.is_secret
    assert outcome(Use("predict", 2)).notice.is_secret


def test_seats_are_shuffled_unless_the_host_fixes_them():
    assert len({dealt(str(seed), keep_order=False).standing.names[1] for seed in range(20)}) == 4
    assert {dealt(str(seed)).standing.names[1] for seed in range(5)} == {"小明"}
    assert dealt().awaited == [1]
