"""Cards that the host carries out, through the real tick."""

import re
from datetime import timedelta
from random import Random

import pytest

from pbem.bots import player
from pbem.knowledge.claims import notebook
from pbem.knowledge.roles import possible_roles
from pbem.rules import events as ev
from pbem.rules import moves as mv
from tests.support.games import BY_HAND, Game, cards
from tests.support.hand import any_order, play_with_a_host
from tests.support.world import NAMES

HOST = "Bob"  # who plays the Officer, and holds the sacrifice
DEAL = {
    "roles": ["medium", "priest", "officer", "hunter"],
    "time_cards": [1, 1, 1, 1, 0],
    "middle": ["prophet", "clockmaker", "gossip"],
}


@pytest.fixture
def table(world):
    world.deal("--cards", BY_HAND, "--host", world.address(HOST), **DEAL)
    world.tick()
    return world


@pytest.fixture
def called(table):
    table.play("小明: use show me 阿華, hush-hush")
    return table


def test_such_a_set_needs_a_host_and_every_first_mail_says_what_the_host_can_do(table):
    assert (
        "needs a host" in table.run("new", "x", "--seats", 4, "--cards", BY_HAND, status=2).stderr
    )
    table.join("Zoe", "watch")
    for who in (*NAMES[:4], "Zoe"):
        assert "carried out by the host" in table.inbox(who)[0].text
        assert "The Old House" in table.inbox(who)[0].text


def test_the_host_alone_gets_the_words_and_the_game_waits(called):
    mail = called.last(HOST)
    assert "A card needs your hand" in mail.subject
    assert "See a player's role" in mail.text
    assert "hush-hush" in mail.text
    assert "hush-hush" not in called.last("阿華").everything + called.transcript() + called.log
    assert called.show()["players"][0]["role"] == "medium"
    assert called.order("阿華", "check Bob").is_held
    called.play(f"{HOST}: host done")
    assert called.show()["waiting_for"] == ["阿華"]


@pytest.mark.parametrize(
    ("order", "seen"),
    [
        ("host show 小明 role 阿華", "The role of 阿華 is: Priest."),
        ("主持 展示 小明 陣營 阿華", "The faction of 阿華 is: cult."),
        ("host show 1 hand Bob", "H the sacrifice"),
        ("主持展示小明印記 H", "H the sacrifice"),
        ("host move H 小明", "H the sacrifice"),
    ],
)
def test_what_is_shown_reaches_the_cards_player_and_not_the_host(called, order, seen):
    called.play(f"{HOST}: {order}")
    assert seen in called.last("小明").text
    assert seen not in called.last(HOST).everything + called.transcript()
    assert "he host " in called.transcript().rpartition("says:")[2]


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ("host show all role 阿華", "阿華 is the Priest."),
        ("host reveal 阿華", "阿華 is the Priest."),
        ("主持 展示 大家 陣營 阿華", "The faction of 阿華 is: cult."),
        ("host show all mark H", "Everyone sees: H the sacrifice"),
        ("host protect Bob", "protects Bob"),
        ("host time +3", "This is the last round!"),
        ("主持 時間 減", "making 0."),
        ("host kill Mary Ann", "Mary Ann is dead"),
    ],
)
def test_each_act_is_public_and_can_be_undone(called, order, told):
    before = called.show()
    called.play(f"{HOST}: {order}")
    assert told in called.last("阿華").text
    called.play(f"{HOST}: host undo")
    assert called.show() == before


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("host show Bob role 阿華", "only to 小明"),
        ("host move A 小明", "has A already"),
        ("host time -2", "only 1 time symbols"),
        ("host show 小明 secrets", "Write it like"),
    ],
)
def test_an_act_that_cannot_be_done_says_why(called, order, why):
    assert why in called.order(HOST, order).text


@pytest.mark.parametrize("order", ["show all role 2", "move E Bob", "kill 2", "time +1", "done"])
def test_at_no_other_time_has_the_host_this_hand_and_nobody_else_ever(table, order):
    assert "only while a card waits" in table.order(HOST, f"host {order}").text
    table.play("小明: use")
    events = table.events()
    assert table.order("阿華", f"host {order}").is_held
    assert table.events() == events


def test_a_kill_is_in_the_players_name_and_ends_a_game_as_any_does(called):
    called.play(f"{HOST}: host kill 阿華\nhost done")
    assert called.game().state.board.killers == {2: 1}
    assert called.show()["ritual"] == "failed"
    assert "when 小明 killed 阿華" in called.last("小明").text


def test_a_death_asks_for_the_hand_after_the_card_that_caused_it(called):
    called.play(f"{HOST}: host kill Mary Ann\nhost done")
    assert "Mary Ann, the Hunter, needs your hand" in called.last(HOST).text
    called.play(f"{HOST}: host kill 阿華")
    assert "Mary Ann" in called.show()["winners"]


def test_the_game_waits_one_turn_at_most_whatever_anyone_does(called):
    until = called.now + timedelta(days=1)
    called.order("阿華", "extend")
    called.play("小明: away 2d")
    called.tick(hours=20)
    called.play(f"{HOST}: host move A Bob")
    assert called.show()["deadline"] == until.isoformat()
    called.tick(hours=4)
    assert called.show()["waiting_for"] == ["阿華"]


def test_with_no_host_to_reach_play_goes_on_at_once(called):
    called.order(HOST, "unsubscribe")
    assert called.show()["waiting_for"] == ["阿華"]


def test_a_pause_gives_the_host_a_fresh_clock_and_a_skip_goes_on(called):
    called.play(f"{HOST}: host pause")
    called.tick(days=2)
    called.play(f"{HOST}: host resume")
    assert called.show()["deadline"] == (called.now + timedelta(days=1)).isoformat()
    called.play(f"{HOST}: host skip")
    assert called.show()["waiting_for"] == ["阿華"]


def test_an_act_that_answers_an_older_mail_is_asked_about(called):
    old = called.last(HOST)
    called.play(f"{HOST}: host kill Mary Ann\nhost done")
    assert "moved on" in called.order(HOST, "host kill 阿華", to=old).text


@pytest.mark.parametrize("text", ["能力 怎麼用", "use it how?", "能力：可以看阿華嗎"])
def test_a_question_about_the_ability_does_not_use_it(table, text):
    table.order("小明", text)
    table.tick(hours=2)
    assert table.show()["players"][0]["role"] is None


def test_use_in_the_thread_is_held_back_for_every_role_alike(table):
    table.open_the_thread(["小明", "阿華"])
    for who in ("小明", "阿華"):
        table.post_in_thread(who, "use the lamp on the player next to me and tell me what he is")
    assert "lamp" not in table.transcript()


def test_a_bot_leaves_the_ability_unused():
    view = Game("medium priest officer hunter", time=DEAL["time_cards"], deck=cards(BY_HAND)).view(
        1
    )
    moves = (player.think(view, Random(n), whispers=False, effort=300) for n in range(30))
    assert not any(isinstance(move, mv.Use) for move in moves)


@pytest.mark.parametrize("setup", ["4", "6B", "9"])
@pytest.mark.slow
def test_under_any_hand_games_end_notebooks_stay_true_and_bots_can_move(setup):
    deeds = set()
    for seed in range(12):
        rng = Random(seed)
        for state in play_with_a_host(cards(BY_HAND), setup, rng, any_order):
            view = state.view(rng.choice(list(state.board.hands)))
            roles = possible_roles(view).by_seat
            assert all(state.deal.role(seat) in roles[seat] for seat in roles)
            for claim, _, is_true in notebook(view):
                assert is_true in (None, claim.said == (state.deal.sacrifice in claim.marks))
            if view.decision and not state.board.ending:
                assert player.think(view, rng, whispers=False, effort=100)
        deeds |= {event.deed for event in state.events if isinstance(event, ev.HandUsed)}
    assert len(deeds) >= 7


@pytest.mark.parametrize("acts", ["host show 1 role Bob\nhost move G 4", "host move G 4"])
def test_the_chosen_player_is_the_first_whom_the_hand_touches(called, acts):
    called.play(f"{HOST}: {acts}\nhost done", "阿華: suicide confirm")
    assert called.game().state.board.chosen == {1: 3}
    assert "the player whom they chose last survived" in called.last("小明").text


def test_a_goal_about_a_chosen_player_is_lost_by_choosing_nobody(table):
    table.play("小明: take Bob G", "阿華: suicide confirm")
    assert "the Medium, lost because they chose nobody" in table.last("小明").text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("能力我要看阿華的身分", "我要看阿華的身分"),
        ("use see 阿華\nthen move D", "see 阿華 then move D"),
    ],
)
def test_words_that_run_on_from_use_can_all_go_to_the_host(table, text, words):
    number = re.search(rf"(\d) use {words}\n", table.order("小明", text).text)[1]
    table.play(f"小明: {number}")
    assert words in table.last(HOST).text
    assert words not in table.transcript()


def test_an_act_that_is_written_twice_is_not_done_once(called):
    assert "stands twice" in called.order(HOST, "host time +1\nhost time +1\nhost done").text
    assert called.game().state.board.added == 0


def test_with_the_host_gone_no_ability_is_wasted_and_no_rematch_is_promised(table):
    table.run("erase", table.address(HOST))
    table.tick()
    assert "no longer has one" in table.order("小明", "use show me 阿華").text
    table.play("小明: take 阿華 D", "阿華: suicide confirm")
    assert "no longer has one" in table.order("小明", "again").text
