"""What bots do, in positions where one thing is right."""

from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from pbem.admin.simulate import play_seeded
from pbem.bots.player import think
from pbem.bots.playout import _DICE, act
from pbem.bots.table import bits, suppose
from pbem.config.card_sets import SETS
from pbem.knowledge.belief import Belief, Draw
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules.cards import SETUPS
from pbem.rules.deal import shuffle
from tests.rules.test_rules import any_move
from tests.support.games import Game, cards

EVERY_PART = cards(Path(__file__).parents[2] / "games" / "examples" / "every-part.yaml")
LONG = cards(SETS / "long.yaml")
LARGE = "believer priest officer detective prophet thief seeker"


def bot(view, rng, effort=300):
    return think(view, rng, whispers=True, effort=effort)


def choices(game, seat, times=8):
    return [bot(game.view(seat), Random(seed), 3000) for seed in range(times)]


@cache
def played(name):
    deck = {"long": LONG, "every part": EVERY_PART}[name]
    return [play_seeded(deck, bot, (setup, f"{setup} {n}")) for setup in SETUPS for n in range(4)]


def test_a_view_and_a_seed_give_one_move_and_other_seeds_give_others():
    game = Game(LARGE)
    assert choices(game, 1) == choices(Game(LARGE), 1)
    assert len(set(choices(game, 1))) > 2


@pytest.mark.parametrize("deck", [cards(), EVERY_PART], ids=["short", "every part"])
@pytest.mark.slow
def test_every_supposed_deal_fits_the_view_and_a_play_out_follows_the_rules(deck):
    for seed, setup in enumerate([*SETUPS] * 4):
        rng = Random(seed)
        deal = shuffle(deck, setup, rng)
        game = Game(" ".join(deal.roles), deal.sacrifice, deal.time_cards, deck)
        while not game.board.ending:
            view = game.view(seat := game.state.awaited[0])
            belief, move = Belief(view, rng, 2), any_move(view, rng)
            for _, supposed in belief.draws:
                known = view.roles | view.board.face_up | {seat: view.role}
                assert {other: supposed.role(other) for other in known} == known
                assert view.faces.get(supposed.sacrifice, not any(view.faces.values()))
                assert all(supposed.time_cards[r - 1] == n for r, n in view.time_cards.items())
            belief.draws = [Draw(False, game.state.deal)]
            table = suppose(view, belief)[0].copy(0)
            game.move(seat, move)
            if view.decision == "turn" and not isinstance(move, mv.Whisper):
                table.dice, board = _DICE[0], game.board
                act(table, seat, move)
                assert table.hands[1:] == list(map(bits, board.hands.values()))
                assert (table.killers, set(table.face_up)) == (board.killers, board.turned)
                assert (table.protected, table.chosen) == (board.protected, board.chosen)
                assert table.seen[seat] == bits(set(game.view(seat).seen))
                assert table.is_over == bool(board.ending and board.ending.cause != "time")
                if table.is_over and not board.ending.undecided:
                    assert tuple(filter(table.has_won, board.hands)) == board.ending.winners


def test_the_night_tells_a_bot_who_the_priest_is():
    game = Game(LARGE)
    believer, officer = (Belief(game.view(seat), Random(0), 60) for seat in (1, 3))
    assert (believer.is_priest(2), officer.is_priest(2) < 0.4) == (1, True)


def test_a_fanatic_never_strikes_at_the_one_it_woke_with():
    game = Game("fanatic priest officer detective prophet thief seeker", time=(2, 2, 0, 1, 1))
    assert mv.Use("kill", 2) not in choices(game.skip_to(1, round=2), 1, 12)


def test_a_believer_who_has_found_the_sacrifice_helps_the_priest_to_it():
    game = Game(LARGE, time=(2, 2, 0, 1, 1))
    game.skip_to(1, round=2).move(1, mv.Check(4))
    assert set(choices(game, 1)) == {mv.Declare("truth")}


def test_the_officer_hides_a_sacrifice_that_the_priest_is_about_to_kill():
    game = Game("officer priest prophet thief", time=(2, 2, 0, 1, 1))
    game.skip_to(1, round=2).move(1, mv.Check(3))
    assert choices(game, 1, 20).count(mv.Declare("lie")) >= 18


def test_a_declaration_counts_for_less_once_its_maker_is_caught_lying():
    def odds_of_what_seat_2_accuses(first):
        game = Game("priest officer prophet thief seeker", "N")
        game.move(1, mv.Check(2))
        game.move(1, mv.Declare("no"))
        game.move(2, mv.Declare(first))
        game.move(2, mv.Check(4))
        game.move(2, mv.Declare("yes"))
        game.miss(4)
        game.move(3, mv.Check(1))  # and sees that seat 1 holds only blanks
        return Belief(game.view(3), Random(0), 200).holds(4)

    assert odds_of_what_seat_2_accuses("yes") < odds_of_what_seat_2_accuses("no") - 0.1


def test_a_prophet_predicts_before_it_is_too_late():
    game = Game("prophet priest officer thief", time=(2, 2, 0, 1, 1)).skip_to(1, round=2)
    assert {getattr(move, "ability", None) for move in choices(game, 1)} == {"predict"}


def test_a_detective_does_not_always_open_with_its_card():
    game = Game("detective priest officer believer prophet thief seeker", deck=LONG)
    assert sum(isinstance(move, mv.Use) for move in choices(game, 1, 16)) <= 10


@pytest.mark.slow
def test_a_detective_never_investigates_a_card_that_is_face_up():
    game = Game("believer detective priest officer prophet thief seeker", deck=LONG)
    game.move(1, mv.Use(None, 3))
    moves = [bot(game.view(2), Random(seed)) for seed in range(150)]
    targets = [move.target for move in moves if isinstance(move, mv.Use)]
    assert (len(targets) > 20, 1 in targets) == (True, False)


@pytest.mark.slow
def test_even_a_hasty_bot_never_kills_itself_for_nothing():
    game = Game("detective priest officer believer prophet thief seeker", deck=LONG)
    assert mv.Suicide() not in [bot(game.view(1), Random(seed), 100) for seed in range(300)]


@pytest.mark.slow
def test_a_mark_that_is_given_away_is_seldom_the_sacrifice():
    gifts = [
        event.mark == game.deal.sacrifice
        for game in played("long")
        for event in game.events
        if isinstance(event, ev.Gave)
    ]
    assert (len(gifts) > 25, sum(gifts) / len(gifts) < 0.35) == (True, True)


@pytest.mark.slow
def test_bots_whisper_tips_both_true_and_false():
    tips = {
        event.tip == game.deal.sacrifice
        for game in played("long")
        for event in game.events
        if isinstance(event, ev.WhisperText)
    }
    assert tips == {True, False}


@pytest.mark.slow
def test_bots_use_every_kind_of_ability():
    events = (event for game in played("every part") for event in game.events)
    used = Counter(event.ability for event in events if isinstance(event, ev.Used))
    assert set(used) == {card.ability for card in EVERY_PART.roles.values()} - {"none"}


def test_a_doctor_protects_the_holder_that_its_goal_names():
    game = Game("doctor priest officer medium", time=(2, 1, 1, 1, 1), deck=EVERY_PART)
    game.move(1, mv.Check(3))
    game.move(1, mv.Declare("yes"))
    assert set(choices(game.skip_to(1, round=3), 1)) == {mv.Use("protect", 3)}


def test_a_card_that_the_host_rules_on_is_played_to_survive():
    game = Game("officer jester priest medium", "A", (2, 1, 1, 1, 1), EVERY_PART)
    game.skip_to(3).move(3, mv.Check(1))  # the Priest sees the sacrifice
    game.move(3, mv.Declare("yes"))
    game.skip_to(1, round=2).move(1, mv.Give(2, "A"))
    for move in choices(game, 2):
        assert getattr(move, "mark", None) == "A" or getattr(move, "ability", "") == "swap_marks"
