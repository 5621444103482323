"""A scenario for each rule that the designer's post states."""

from random import Random

import pytest

from pbem.errors import Refusal
from pbem.rules import events as ev
from pbem.rules.cards import SETUPS
from pbem.rules.deal import shuffle
from pbem.rules.moves import Check, Declare, Give, Starter, Suicide, Take, Use, Whisper
from tests.support.games import Game, cards

LARGE = "priest officer detective believer apostate thief"


def test_the_box_has_eleven_roles_eighteen_marks_and_five_time_cards():
    most_marks = max(len(setup.marks) for setup in SETUPS.values())
    assert (len(cards().roles), most_marks, len(cards().time_cards)) == (11, 18, 5)


@pytest.mark.parametrize(
    ("setup", "large", "civilians", "each", "marks"),
    [
        ("4", False, 2, 3, 12),
        ("5", False, 3, 3, 15),
        ("6A", False, 4, 2, 12),
        ("6B", True, 2, 3, 18),
        ("7", True, 3, 2, 14),
        ("8", True, 4, 2, 16),
        ("9", True, 5, 2, 18),
    ],
)
def test_set_ups(setup, large, civilians, each, marks):
    deal = shuffle(cards(), setup, Random(1))
    roles = set(deal.roles)
    assert {"officer", "priest"} <= roles
    assert ("detective" in roles, len(roles & {"believer", "fanatic"})) == (large, large)
    assert len(roles & set(cards().civilians)) == civilians
    assert sorted(deal.middle) == sorted(set(cards().civilians) - roles)
    hands = Game(" ".join(deal.roles), deal.sacrifice).board.hands.values()
    assert {len(hand) for hand in hands} == {each}
    assert len(set("".join(hands))) == marks
    assert deal.sacrifice in "".join(hands)


def test_the_follower_the_civilians_and_the_time_cards_are_random():
    deals = [shuffle(cards(), "7", Random(seed)) for seed in range(60)]
    assert {role for deal in deals for role in deal.roles} == set(cards().roles)
    assert {deal.time_cards[0] for deal in deals} == {0, 1, 2}


def test_you_know_your_role_and_no_mark_not_even_your_own():
    view = Game().view(3)
    assert (view.role, view.faces, view.board.face_up, view.board.civilians) == (
        "prophet",
        {},
        {},
        [],
    )


def test_the_cult_and_the_apostate_wake_without_turning_a_card():
    game = Game(LARGE)
    assert [game.view(seat).woke for seat in range(1, 7)] == [
        (4, 5),
        None,
        None,
        (1, 5),
        (1, 4),
        None,
    ]
    assert game.board.face_up == {}


@pytest.mark.parametrize(
    ("time", "last"), [((2, 2, 0, 1, 1), 2), ((1, 2, 2, 0, 1), 3), ((0, 1, 1, 2, 2), 4)]
)
def test_four_symbols_make_the_last_round_and_its_end_fails_the_ritual(time, last):
    game = Game(time=time)
    while not game.board.ending:
        assert game.board.last_round == (game.board.round == last)
        game.miss(game.state.awaited[0])
    assert (game.board.round, game.board.ending.ritual) == (last, "failed")


def test_one_action_each_in_seat_order_from_the_starter():
    game = Game()
    for seat in (1, 2, 3, 4):
        game.move(seat, Whisper(seat % 4 + 1, "hello"))
    game.move(4, Starter(3))
    assert [game.miss(game.state.awaited[0])[0].seat for _ in range(4)] == [3, 4, 1, 2]


def test_only_the_receiver_sees_a_transferred_mark():
    game = Game()
    game.move(1, Take(3, "H"))
    game.move(2, Give(4, "D"))
    assert [game.view(seat).seen for seat in (1, 2, 3, 4)] == [{"H": True}, {}, {}, {"D": False}]


@pytest.mark.parametrize(("seat", "move"), [(2, Give(1, "D")), (3, Take(2, "D"))])
def test_nobodys_only_mark_moves(seat, move):
    game = Game("priest officer prophet thief seeker reporter")
    game.move(1, Take(2, "C"))
    with pytest.raises(Refusal, match="only_mark"):
        game.skip_to(seat).move(seat, move)


def test_a_check_shows_each_the_others_marks_and_they_may_lie():
    game = Game()
    game.move(1, Check(3))
    assert game.view(1).seen == {"G": False, "H": True, "I": False}
    assert game.view(3).seen == dict.fromkeys("ABC", False)
    game.move(1, Declare("no"))
    game.move(3, Declare("yes"))
    assert [(claim.seat, claim.said) for claim in game.board.claims] == [(1, False), (3, True)]


def test_one_whisper_a_game_to_one_player():
    game = Game()
    game.move(1, Whisper(2, "psst"))
    assert [len(game.view(seat).whispers) for seat in (1, 2, 3, None)] == [1, 1, 0, 0]
    with pytest.raises(Refusal, match="whisper_spent"):
        game.skip_to(1, round=2).move(1, Whisper(3, "again"))


def test_a_civilian_is_turned_up_after_a_round_while_any_is_left():
    game = Game(f"{LARGE} prophet seeker reporter", time=(0, 1, 1, 2, 2)).skip_to(3, round=3)
    assert [e.civilian for e in game.state.events if isinstance(e, ev.RoundEnded)] == [
        "avenger",
        None,
    ]


def test_the_last_to_act_picks_the_starter():
    game = Game().skip_to(4)
    game.move(4, Take(1, "A"))
    assert (game.board.decision, game.board.asked) == ("starter", (4,))


def test_the_priest_killing_the_sacrifice_is_success_and_shows_role_and_marks():
    game = Game().skip_to(1, round=2)
    assert ev.Died(3, 1, "prophet", "GHI", "H") in game.move(1, Use("kill", 3))
    assert (game.board.ending.ritual, game.board.ending.winners) == ("succeeded", (1,))


@pytest.mark.parametrize(
    ("seat", "move", "cause", "winners"),
    [
        (2, Use("kill", 1), "priest_died", (2,)),
        (1, Suicide(), "priest_died", (2,)),
        (2, Use("kill", 3), "sacrifice_died", ()),
        (3, Suicide(), "sacrifice_died", (2,)),
    ],
)
def test_the_ritual_fails_when_the_priest_can_no_longer_do_it(seat, move, cause, winners):
    game = Game().skip_to(seat, round=2)
    game.move(seat, move)
    ending = game.board.ending
    assert (ending.ritual, ending.cause, ending.winners) == ("failed", cause, winners)


def test_the_sacrifice_is_whoever_holds_the_card_now():
    game = Game().skip_to(4)
    game.move(4, Take(3, "H"))
    game.skip_to(1, round=2).move(1, Use("kill", 4))
    assert game.board.ending.ritual == "succeeded"


@pytest.mark.parametrize(("target", "faction"), [(1, "cult"), (2, "law"), (5, "civilian")])
def test_the_detective_turns_up_and_privately_learns_a_faction(target, faction):
    game = Game(LARGE).skip_to(3)
    game.move(3, Use("check_faction", target))
    assert (game.view(3).factions, game.view(target).factions) == ({target: faction}, {})
    assert game.view(None).board.face_up == {3: "detective"}


def test_the_prophet_predicts_in_public():
    game = Game().skip_to(3)
    game.move(3, Use("predict", None, "failed"))
    assert game.view(None).board.predictions == {3: "failed"}


def test_the_apostate_sees_one_players_marks():
    game = Game(LARGE).skip_to(5)
    game.move(5, Use("peek_marks", 3))
    assert (game.view(5).seen, game.view(3).seen) == ({"G": False, "H": True, "I": False}, {})
    assert game.board.decision == "turn"
