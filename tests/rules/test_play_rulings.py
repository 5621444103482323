"""A scenario for each ruling, where the post is silent, and for each stand-in card."""

import pytest
from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.rules import events as ev
from pbem.rules.cards import setup_for
from pbem.rules.legal import complete
from pbem.rules.moves import Check, Declare, Give, Starter, Suicide, Take, Use, Whisper
from tests.support.games import Game, cards

LARGE = "priest officer detective fanatic apostate thief"


def refused(game, seat, move):
    with pytest.raises(Refusal) as caught:
        game.move(seat, move)
    return caught.value.reason


def test_letters_are_dealt_in_seat_order_and_move_with_their_marks():
    game = Game()
    game.move(1, Take(2, "E"))
    assert game.view(None).board.hands == {1: "ABCE", 2: "DF", 3: "GHI", 4: "JKL"}


@pytest.mark.parametrize(
    ("move", "whole"), [(Take(2, None), Take(2, "D")), (Take(None, "K"), Take(4, "K"))]
)
def test_a_take_may_leave_out_the_letter_or_the_name(move, whole):
    assert complete(Game().view(1), move) == whole


def test_both_declare_and_are_published_together():
    game = Game()
    game.move(1, Check(3))
    assert [event.seen_by(1) for event in game.move(3, Declare("no"))] == [False]
    assert game.view(None).board.asked == (1, 3)
    assert refused(game, 3, Declare("yes")) == "not_now_declare_closed"
    assert {ev.Declared(1, 3, True), ev.Declared(3, 1, False)} < set(game.move(1, Declare("yes")))


@pytest.mark.parametrize(("answer", "said"), [("truth", [True, False]), ("lie", [False, True])])
def test_truth_and_lie_are_filled_in(answer, said):
    game = Game()
    game.move(1, Check(3))
    game.move(1, Declare(answer))
    game.move(3, Declare(answer))
    assert [claim.said for claim in game.board.claims] == said


def test_yes_and_no_cannot_be_sent_ahead():
    with pytest.raises(Refusal, match="look_first"):
        complete(Game().view(2), Declare("yes"), ahead=True)


def test_an_action_is_public_but_not_what_it_showed():
    game = Game(LARGE)
    events = game.move(1, Whisper(2, "psst")) + game.move(2, Take(3, "H"))
    events += game.move(3, Use(None, 1))
    public = [event for event in events if event.seen_by(None) and not isinstance(event, ev.Asked)]
    assert public == [
        ev.Whispered(1, 2),
        ev.Took(2, 3, "H"),
        ev.Used(3, "detective", "check_faction", 1),
    ]


def test_an_ability_is_used_once_on_another_player_and_the_role_stays_up():
    game = Game().skip_to(4)
    assert refused(game, 4, Use(None, 4)) == "not_yourself"
    assert refused(game, 4, Use("kill", 1)) == "wrong_ability"
    game.move(4, Use(None, 1))
    assert refused(game.skip_to(4, round=2), 4, Use(None, 2)) == "ability_spent"
    assert game.board.face_up == {4: "thief"}


def test_the_priest_may_miss_and_kill_again_but_not_in_round_one():
    game = Game()
    assert refused(game, 1, Use("kill", 4)) == "too_early"
    game.skip_to(1, round=2).move(1, Use("kill", 4))
    assert (game.board.living, game.board.ending) == ([1, 2, 3], None)
    game.skip_to(1, round=3).move(1, Use("kill", 3))
    assert game.board.ending.ritual == "succeeded"


def test_a_priest_with_no_kill_left_fails_at_once():
    roles = cards().roles | {"priest": replace(cards().roles["priest"], uses=1, from_round=1)}
    game = Game(deck=replace(cards(), roles=roles))
    game.move(1, Use("kill", 4))
    assert (game.board.ending.ritual, game.board.ending.cause) == ("failed", "no_kill")


def test_the_priest_holding_the_sacrifice_cannot_target_himself():
    assert refused(Game(sacrifice="A").skip_to(1, round=2), 1, Use("kill", 1)) == "not_yourself"


def test_the_dead_show_everything_take_no_turn_and_cannot_be_targeted():
    game = Game().skip_to(2)
    assert ev.Died(2, 2, "officer", "DEF", None) in game.move(2, Suicide())
    assert refused(game, 2, Check(1)) == "you_are_dead"
    assert {refused(game, 3, move) for move in (Check(2), Give(2, "G"), Whisper(2, "x"))} == {
        "target_dead"
    }
    assert refused(game, 3, Take(None, "D")) == "no_such_mark"
    game.skip_to(1, round=2)
    assert game.board.had_turn == [3, 4, 1]


def test_one_player_left_alive_fails_the_ritual():
    game = Game(sacrifice="A").skip_to(2)
    for seat in (2, 3, 4):
        game.move(seat, Suicide())
    assert (game.board.ending.ritual, game.board.ending.cause) == ("failed", "alone")


def test_the_chooser_may_pick_themselves_but_not_the_dead():
    game = Game().skip_to(2)
    game.move(2, Suicide())
    game.skip_to(4).move(4, Take(1, "A"))
    assert refused(game, 4, Starter(2)) == "target_dead"
    game.move(4, Starter(4))
    assert (game.board.round, game.board.asked) == (2, (4,))


def test_if_the_last_was_skipped_or_died_the_latest_who_acted_chooses():
    game = Game().skip_to(2)
    game.move(2, Take(1, "A"))
    game.miss(3)
    game.move(4, Suicide())
    assert (game.board.decision, game.board.asked) == ("starter", (2,))


def test_if_nobody_acted_the_next_seat_starts():
    assert ev.StarterPicked(None, 2) in Game().miss(1, 2, 3, 4)


def test_nothing_is_turned_up_or_chosen_after_the_last_round():
    game = Game(time=(2, 2, 0, 1, 1)).skip_to(1, round=2)
    assert [event.kind for event in game.move(1, Take(2, "D"))] == ["took", "saw", "ended"]


def test_the_night_shows_who_woke_and_no_role():
    view = Game(LARGE).view(1)
    assert (view.woke, view.factions, view.board.face_up) == ((4, 5), {}, {})


def test_a_small_game_has_no_night():
    assert Game("priest officer apostate thief").view(1).woke is None


def test_the_unused_follower_is_never_turned_up():
    game = Game(LARGE, time=(0, 1, 1, 2, 2)).skip_to(4, round=4)
    assert game.board.civilians == ["prophet", "seeker", "reporter"]
    assert "believer" not in game.state.deal.middle


def test_six_players_get_the_large_game_unless_the_host_picks():
    assert (setup_for(6), setup_for(6, "6A")) == ("6B", "6A")


def test_missed_deadlines():
    game = Game()
    assert game.miss(1)[0] == ev.Skipped(1)
    game.move(2, Check(1))
    game.move(2, Declare("no"))
    assert ev.Declared(1, 2, None) in game.miss(1)
    game.miss(3, 4)
    assert game.miss(2)[0] == ev.StarterPicked(2, 3, timed_out=True)


def test_the_end_shows_every_role_and_mark_but_no_whisper():
    game = Game()
    game.move(1, Whisper(2, "psst"))
    game.skip_to(3).move(3, Suicide())
    public = game.view(None)
    assert (len(public.board.face_up), len(public.faces), public.whispers) == (4, 12, [])


def test_a_swap_exchanges_whole_hands_and_both_see_what_they_get():
    game = Game().skip_to(4)
    game.move(4, Use("swap_marks", 3))
    assert (game.board.hands[4], game.board.hands[3]) == ("GHI", "JKL")
    assert (list(game.view(4).seen), list(game.view(3).seen)) == (list("GHI"), list("JKL"))


@pytest.mark.parametrize(
    ("roles", "moves", "winners"),
    [
        ("priest officer seeker reporter", [(1, 2, Use(None, 3))], "priest seeker reporter"),
        ("priest officer reporter thief", [(1, 2, Use(None, 3))], "priest"),
        ("priest officer seeker apostate", [(3, 1, Suicide())], "officer seeker apostate"),
        ("priest officer thief avenger", [(4, 2, Use(None, 1))], "officer avenger"),
        (
            "priest officer thief apostate",
            [(3, 1, Take(4, "J")), (4, 1, Suicide()), (1, 2, Suicide())],
            "officer thief",
        ),
        (
            "priest officer thief prophet",
            [(4, 1, Use(None, None, "failed")), (4, 2, Suicide()), (1, 3, Suicide())],
            "officer prophet",
        ),
        ("priest officer thief prophet", [(2, 2, Use(None, 4)), (1, 2, Suicide())], ""),
        (LARGE, [(1, 2, Use(None, 3))], "priest fanatic"),
        (LARGE, [(1, 1, Suicide())], "officer detective apostate"),
        (LARGE, [(3, 1, Suicide())], "officer apostate"),
        (
            "priest officer detective believer avenger thief",
            [(5, 2, Use(None, 4)), (1, 2, Use(None, 3))],
            "priest believer avenger",
        ),
    ],
)
def test_each_card_says_whether_its_player_won_dead_or_alive(roles, moves, winners):
    game = Game(roles)
    for seat, round, move in moves:
        game.skip_to(seat, round).move(seat, move)
    assert [game.state.deal.role(seat) for seat in game.board.ending.winners] == winners.split()
