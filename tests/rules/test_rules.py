from random import Random

import pytest
from msgspec.structs import replace

from pbem.bots.player import choose
from pbem.rules import moves as mv
from pbem.rules import seal
from pbem.rules.cards import SETUPS, Goal
from pbem.rules.deal import shuffle
from pbem.rules.legal import legal_moves
from tests.support.effort import every
from tests.support.games import Game, cards


def any_move(view, rng):
    moves = legal_moves(view)
    kind = rng.choice(
        sorted({type(m).__name__ for m in moves} - ({"Suicide"} if rng.random() < 0.8 else set()))
    )
    return rng.choice([move for move in moves if type(move).__name__ == kind])


@pytest.mark.parametrize("setup", SETUPS)
def test_every_game_ends_with_marks_conserved_and_nobody_living_empty_handed(setup):
    for seed in range(0, 60, every(4)):
        rng = Random(seed)
        deal = shuffle(cards(), setup, rng)
        game = Game(" ".join(deal.roles), deal.sacrifice, deal.time_cards)
        for _ in range(4 * (3 * len(deal.roles) + 1)):
            seat = rng.choice(game.state.awaited)
            game.miss(seat) if rng.random() < 0.1 else game.move(
                seat, any_move(game.view(seat), rng)
            )
            assert "".join(sorted("".join(game.board.hands.values()))) == SETUPS[setup].marks
            assert all(game.board.hands[seat] for seat in game.board.living)
            assert all(
                is_it == (mark == deal.sacrifice) for mark, is_it in game.view(seat).seen.items()
            )
            if game.board.ending:
                break
        assert game.board.ending, seed


def test_a_bot_moves_the_same_whatever_it_has_not_seen():
    one, other = Game("thief priest officer prophet", "D"), Game("thief seeker priest officer", "L")
    for seed in range(20):
        assert choose(one.view(1), Random(seed)) == choose(other.view(1), Random(seed))


def test_a_bot_priest_kills_a_sacrifice_it_has_seen():
    game = Game()
    game.move(1, mv.Check(3))
    assert choose(game.skip_to(1, round=2).view(1), Random(0)) == mv.Use("kill", 3)


def test_a_bot_follows_the_goal_on_an_edited_card():
    martyr = replace(cards().roles["thief"], wins_if=(Goal(("held_sacrifice",), ("survived",)),))
    for deck, dies in (
        (cards(), False),
        (replace(cards(), roles=cards().roles | {"thief": martyr}), True),
    ):
        game = Game("priest officer prophet thief", "A", deck=deck)
        game.move(1, mv.Give(4, "A"))
        assert (choose(game.skip_to(4).view(4), Random(0)) == mv.Suicide()) == dies


def test_the_fingerprint_covers_the_salt_the_whole_deal_and_the_cards():
    deal = Game().state.deal
    roles = cards().roles | {"thief": replace(cards().roles["thief"], uses=2)}
    variants = [
        (deal, cards(), "salt"),
        (deal, cards(), "pepper"),
        (deal, replace(cards(), roles=roles), "salt"),
        *(
            (replace(deal, **{f: getattr(deal, f)[::-1]}), cards(), "salt")
            for f in ("roles", "middle", "time_cards")
        ),
        (replace(deal, sacrifice="A"), cards(), "salt"),
    ]
    assert len({seal.fingerprint(seal.reveal(*variant)) for variant in variants}) == len(variants)
