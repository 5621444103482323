"""A plain move in a player's own words plays by itself, unless anything comes between."""

import subprocess
import sys
from datetime import timedelta

import pytest

from tests.support import mails
from tests.support.scripted import buttons
from tests.support.world import START

MOVE = "不好意思剛下班，這回合我想跟 Bob 拿 G，謝謝"


def is_played(world):
    return "小明 takes G from Bob" in world.transcript()


def test_it_plays_30_minutes_after_its_mail_went_out_and_nobody_else_can_tell(game):
    game.reply("小明", MOVE)
    [announced] = game.tick(hours=2)
    assert "I will play 1 for you on Mon 4 Jan, 14:30" in announced.text
    assert "1 take Bob G" in announced.text
    assert game.tick(minutes=29) == []
    assert len(game.tick(minutes=1)) == 4
    assert 'Done: "take Bob G"' in game.last("小明").text


def test_a_yes_plays_it_now_and_only_once(game):
    game.order("小明", MOVE)
    game.play("小明: 好的，謝謝")
    game.tick(hours=1)
    assert game.transcript().count("takes G") == 1


def test_the_cancel_button_stops_it(game):
    subject, body = next(b for b in buttons(game.order("小明", MOVE)) if b[1] == "cancel")
    game.write("小明", body, subject)
    game.tick(hours=1)
    assert not is_played(game)


@pytest.mark.parametrize("text", ["hmm, let me ponder", "What does the Thief do?", "🙄", ""])
def test_any_other_mail_stops_the_timer_and_leaves_the_question_open(game, text):
    game.order("小明", MOVE)
    game.reply("小明", text)
    [told] = game.tick(hours=1)
    assert "no longer play by itself" in told.text
    game.tick(hours=1)
    assert not is_played(game)
    game.play("小明: ok")
    assert is_played(game)


@pytest.mark.parametrize("what", ["no key", "bounce", "pause"])
def test_so_does_a_mail_with_no_key_a_bounce_or_a_pause(game, what):
    announced = game.order("小明", MOVE)
    if what == "pause":
        game.run("host", "pause", "attic")
        game.run("host", "resume", "attic")
    elif what == "bounce":
        game.post(mails.bounce(announced, "5.2.2"))
    else:
        game.write("小明", "wait!")
    game.tick(hours=1)
    assert "no longer play by itself" in game.last("小明").text
    game.tick(hours=1)
    assert not is_played(game)


def test_an_automatic_reply_stops_nothing(game):
    game.order("小明", MOVE)
    game.reply("小明", "I am away. No.", Auto_Submitted="auto-replied")
    game.tick(minutes=30)
    assert is_played(game)


def test_it_waits_until_the_inbox_has_been_read_and_for_the_hour_after_an_outage(game):
    game.order("小明", MOVE)
    game.configure(inbox={"maildir": "pbem.yaml/nowhere"})
    game.tick(status=1, hours=1)
    game.configure(inbox={"maildir": "in"})
    game.tick(minutes=10)
    assert not is_played(game)
    game.tick(hours=1)
    assert is_played(game)


def test_a_deadline_waits_for_it_even_if_the_hour_after_a_refusal_is_spent(game):
    game.tick(hours=18)
    game.reply("小明", "check 9")
    game.tick(hours=5, minutes=50)
    game.reply("小明", MOVE)
    game.tick(minutes=65)
    assert game.tick(minutes=29) == []
    game.tick(minutes=1)
    assert is_played(game)


def near_the_deadline(game):
    game.tick(hours=18)
    game.tick(hours=5, minutes=50)


def test_it_is_played_after_two_changes_of_mind_near_the_deadline(game):
    near_the_deadline(game)
    for text in ("我要檢查阿華", "我要檢查 Mary Ann", MOVE):
        game.reply("小明", text)
        [announced] = game.tick(minutes=1)
        assert "I will play 1" in announced.text
        assert game.tick(minutes=28) == []
    game.tick(minutes=2)
    assert is_played(game)


def test_a_deadline_does_not_wait_for_ever_and_then_nothing_is_announced(game):
    near_the_deadline(game)
    while "小明 is skipped" not in game.transcript():
        assert game.now < START + timedelta(hours=27)
        game.reply("小明", MOVE)
        game.tick(minutes=20)
    answers = [mail.text for mail in game.inbox("小明") if "1 take Bob G" in mail.text]
    assert "I will play" in answers[0]
    assert "I will play" not in answers[-1]


def test_a_spent_allowance_does_not_swallow_the_announcement(game):
    game.configure(mails_per_day=100)
    for number in range(12):
        game.reply("小明", f"Bob is quiet, for the {number}th time")
        game.tick(minutes=1)
    game.reply("小明", "nobody answers me")
    assert game.tick(minutes=1) == []
    assert "I will play 1" in game.order("小明", MOVE).text
    game.tick(minutes=30)
    assert is_played(game)


@pytest.mark.parametrize("order", ["skip", "abort"])
def test_if_its_decision_closes_first_its_player_is_told(game, order):
    game.order("小明", MOVE)
    game.run("host", order, "attic")
    game.tick(hours=1)
    assert not is_played(game)
    assert "announced was not played" in game.last("小明").text


@pytest.mark.parametrize("how", ["another game", "no key", "no key, naming the other"])
@pytest.mark.parametrize("text", ["等等 先不要", "cancel", "ugh, disregard that"])
def test_a_take_back_stops_it_wherever_it_is_sent(game, how, text):
    game.deal(game="cellar")
    game.tick()
    other = game.last("小明")
    game.order("小明", MOVE, to=game.inbox("小明")[0])
    if how == "another game":
        game.reply("小明", text, to=other)
    else:
        game.write("小明", text, "Re: [cellar]" if "naming" in how else "hello")
    told = [mail for mail in game.tick(minutes=5) if "[attic]" in mail.subject]
    assert "no longer play by itself" in told[0].text
    game.tick(hours=1)
    assert not is_played(game)


def test_a_move_in_another_game_does_not_stop_it(game):
    game.deal(game="cellar")
    game.tick()
    other = game.last("小明")
    game.order("小明", MOVE, to=game.inbox("小明")[0])
    game.order("小明", "我要檢查阿華", to=other)
    game.tick(minutes=30)
    assert is_played(game)
    assert game.show("cellar")["phase"] == "declare"


@pytest.mark.parametrize(
    "text",
    [
        f"{MOVE}，嗎",
        f"{MOVE} 才怪",
        f"{MOVE} 呵",
        "我拿 Bob 的 G 好了 我先想",
        "I'll grab G from Bob next round",
        "Oh sure, grab G from Bob",
        "I think I'll grab G from Bobb",
        "I'd like to predict that the ritual fails",
    ],
)
def test_one_unknown_word_a_hedge_a_slip_or_an_ability_needs_a_yes(game, text):
    before = len(game.events())
    assert game.order("小明", text).is_held
    game.tick(hours=2)
    assert len(game.events()) == before


def test_a_player_can_ask_always_to_be_asked(game):
    game.play("小明: set ask always")
    game.order("小明", MOVE)
    game.tick(hours=2)
    assert not is_played(game)
    game.play("小明: 設定 詢問 預設")
    game.order("小明", MOVE)
    game.tick(minutes=30)
    assert is_played(game)


def test_the_first_mail_explains_it(game):
    assert "30 minutes" in game.last("Bob").text


def test_an_exact_move_does_not_load_the_sentences(game):
    game.reply("小明", "Hi,\n\ntake Bob G\n\nThanks,\nMing")
    command = [sys.executable, "-X", "importtime", "-m", "pbem", *game.arguments("tick")]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert is_played(game)
    assert "pbem.orders.reading" in imported
    assert "listening" not in imported


def test_neither_silence_nor_a_plain_ok_confirms_a_suicide(game):
    assert game.order("小明", "suicide").is_held
    game.tick(hours=1)
    assert game.order("小明", "ok").is_held
    game.play("小明: confirm")
    assert "小明 commits suicide" in game.transcript()
