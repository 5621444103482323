"""Bots' talk in a hosted game, through the real tick."""

import re
import subprocess
import sys
from random import Random

import pytest

from pbem.bots import player
from pbem.game import events as ge
from pbem.game.talk import bot_talk
from pbem.rules import events as ev
from pbem.rules import moves as mv
from tests.support.scripted import is_prompt, next_order, play_to_the_end
from tests.support.world import NAMES, World

PEOPLE = NAMES[:2]  # the Prophet and the Priest; the bots are the Officer and the Thief


def seat_bots(world, *flags):
    world.deal("--bots", 2, "--host", "host@example.test", *flags, names=PEOPLE)
    world.tick()
    return world


def remarks(world, game="attic"):
    return [event for event in world.events(game) if isinstance(event, ge.BotSaid)]


def finish(world):
    world.play(*(f"{name}: status" for name in PEOPLE))  # a receipt for talk has no buttons
    play_to_the_end(world, PEOPLE, Random(0))


@pytest.fixture
def whisperers(monkeypatch):
    """Bots that tip off seat 1 whenever they may."""
    think = player.think

    def eager(view, rng, *, whispers, **how):
        if whispers and view.decision == "turn" and view.seat not in view.board.whispered:
            return mv.Whisper(1, "", "E")
        return think(view, rng, whispers=False, **how)

    monkeypatch.setattr(player, "think", eager)


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "say @3 are you lying?", r"RoboAsh: I have declared nothing"),
        ("en", "say roboelm, where is the sacrifice", r"RoboElm: I have declared nothing"),
        ("zh-TW", "說 電腦乙你是不是在騙人", r"電腦乙: .*還沒宣告過"),
    ],
)
def test_a_bot_that_is_addressed_answers_in_the_thread_and_in_the_games_language(
    world, language, question, answer
):
    seat_bots(world, "--language", language).play("阿華: set language en")
    world.reply("阿華", question)
    world.tick()
    assert re.search(answer, world.thread("阿華")[-1].text)


def test_a_bot_answers_a_players_push_and_nobody_for_ever(world):
    seat_bots(world).play("小明: set ptt hao123")
    before = len(remarks(world))
    (world.path / "article").write_text("推 hao123: @RoboAsh well?          01/04 12:00\n")
    world.run("pushes", world.path / "article", "--game", "attic")
    assert len(remarks(world)) == before + 1
    for number in range(7):
        world.play(f"阿華: say @RoboAsh are you lying{'?' * (number + 1)}")
    assert [remark.line for remark in remarks(world)[before + 5 :]] == ["enough"]


def lines(world):
    return [remark.line for remark in remarks(world)]


def test_a_bot_says_once_what_it_can_follow(world):
    seat_bots(world).play("阿華: say RoboAsh, sing for us", "小明: say @RoboAsh who won the cup?")
    assert lines(world) == ["only_simple"]


@pytest.mark.parametrize(
    "question",
    ["RoboAsh, what does the Officer do?", "what does the Officer do?", "@3 警官可以做什麼？"],
)
def test_a_question_on_the_rules_gets_the_moderators_answer(world, question):
    assert "As Officer (law)" in seat_bots(world).order("阿華", f"say {question}").text
    assert lines(world) == []


def test_a_refuted_claim_is_called_out_and_a_bot_speaks_unasked_once_a_round(world):
    seat_bots(world).play("阿華: say I am the Officer")
    assert lines(world) == []
    for role in ("Detective", "Detective", "Believer", "Fanatic"):
        world.play(f"阿華: say I am the {role}")
    assert sorted((r.seat, r.line) for r in remarks(world)) == [(3, "ruled_out"), (4, "ruled_out")]
    assert "阿華 cannot be the Detective" in world.transcript()


@pytest.mark.parametrize(
    "remark",
    [
        "I was robbed by the Detective",
        "I'm afraid of the Detective",
        "I am the Detective's friend",
        "You all think I am the Detective",
        "我跟偵探換了牌",
        "我替偵探難過",
        "我是偵探才怪",
    ],
)
def test_a_role_that_is_only_spoken_of_is_not_quoted_as_a_claim(world, remark):
    seat_bots(world).play(f"阿華: say {remark}", "小明: say RoboAsh, is 阿華 lying?")
    assert lines(world) == ["has_not_declared"]


@pytest.mark.parametrize(
    ("remark", "answers"),
    [
        ("A is the sacrifice", ["shown_blank"]),
        ("小明死了 祭品還在", []),
        ("So the sacrifice is somewhere other than A B C", []),
        ("RoboAsh, who do you trust?", ["only_simple"]),
        ("RoboAsh, did you check RoboElm?", ["only_simple"]),
        ("RoboAsh，祭品在你那嗎？", ["only_simple"]),
        ("RoboAsh，小明看到什麼？", ["only_simple"]),
    ],
)
def test_a_bot_takes_up_only_what_was_said(world, remark, answers):
    seat_bots(world).play("小明: suicide confirm", f"阿華: say {remark}")
    assert lines(world) == answers


def test_a_substitute_is_not_held_to_their_predecessors_words(world):
    seat_bots(world).play("阿華: say I am the Detective", "小明: check 阿華", "小明: declare yes")
    world.play("阿華: declare no", "host: host replace 阿華 Zoe zoe@example.test", "Zoe: take over")
    world.play("小明: say RoboAsh, do you trust Zoe?")
    assert lines(world)[-1] == "has_not_declared"


def test_a_bot_detective_tells_the_table_what_it_found_when_asked(world, monkeypatch):
    moves = {"turn": mv.Use(None, 1), "starter": mv.Starter(1)}
    monkeypatch.setattr(player, "think", lambda view, rng, **how: moves[view.decision])
    roles = ["priest", "officer", "believer", "prophet", "thief", "detective"]
    middle = ["seeker", "reporter", "avenger", "apostate"]
    world.deal("--bots", 1, names=NAMES[:5], roles=roles, middle=middle)
    world.tick()
    for _ in range(5):
        world.run("host", "skip", "attic")
    assert remarks(world) == []
    world.play("Bob: say RoboAsh, what did you find?")
    assert re.search(r"RoboAsh: .*小明.*: cult", world.transcript())


def test_talk_causes_no_mail(tmp_path, seeded, monkeypatch):
    def mail_by_tick(name):
        seeded.seed(1)
        world, rng, sent = World(tmp_path / name), Random(1), []
        world.run("new", "attic", *world.players(NAMES[:3]), "--bots", 4, "--cards", "long")
        world.tick()
        world.join("Zoe", "watch")
        world.play("阿華: set talk now", "Bob: set mail needed", "Bob: set talk now")
        while world.show()["phase"] != "over":
            prompts = {who: [m for m in world.inbox(who) if is_prompt(m)] for who in NAMES[:3]}
            for who in set(world.show()["waiting_for"]) & set(prompts):
                order = next_order(prompts[who][-1], Random(f"{who} {len(sent)}"))
                remark = "say @RoboAsh, who lies?\n\n" * (rng.random() < 0.3)
                world.reply(who, remark + order, to=prompts[who][-1])
            sent += (sorted(m.to for m in world.tick(hours=hours)) for hours in (0, 5))
        return remarks(world), [*sent, world.tick(days=2)]

    said, with_talk = mail_by_tick("talk")
    monkeypatch.setattr(bot_talk, "_say", lambda draft, remark, **how: None)
    assert len(said) > 3
    assert mail_by_tick("quiet") == ([], with_talk)


def test_a_bots_whisper_is_words_for_its_hearer_alone_and_waits_for_a_mail(world, whisperers):
    seat_bots(world, "--open-whispers").play("小明: set mail needed", "小明: take 阿華 D")
    world.reply("阿華", "check RoboElm\ndeclare truth")
    world.tick()
    assert re.search(r"RoboAsh whispers to 小明: .*sacrifice", world.last("小明").text)
    assert "whispers to 小明:" not in world.last("阿華").everything + world.transcript()
    assert not re.search(r"whispers to 小明: *\n", world.order("小明", "status").text)
    finish(world)
    assert re.search(r"RoboAsh whispers to 小明: .*sacrifice", world.transcript())


def test_a_bots_whisper_alone_brings_no_mail(world, whisperers):
    world.run("new", "attic", *world.players(NAMES[:1]), "--bots", 3, "--keep-order")
    world.run("host", "replace", "attic", "RoboElm", "Bob <bob@example.test>")
    world.tick()
    world.play("Bob: take over", "小明: set mail needed")
    world.run("host", "skip", "attic")
    assert any(isinstance(event, ev.WhisperText) for event in world.events())
    assert world.address("小明") not in {mail.to for mail in world.tick() + world.tick(hours=5)}


@pytest.mark.parametrize(
    "how",
    ["host set bot talk off", "主持 設定 電腦發言 關", "主持設定電腦發言關閉", "terminal", "flag"],
)
def test_a_host_can_silence_the_bots(world, whisperers, how):
    seat_bots(world, *["--no-bot-talk"] * (how == "flag"))
    if how == "terminal":
        world.run("host", "set", "attic", "bot", "talk", "off")
    elif how != "flag":
        world.play(f"host: {how}")
    assert ("keep quiet" in world.transcript()) == (how != "flag")
    before = remarks(world)
    world.play("小明: say @RoboAsh hello")
    finish(world)
    assert remarks(world) == before
    assert not any(isinstance(event, ev.WhisperText) and event.tip for event in world.events())


@pytest.mark.parametrize(
    "text", ["new attic 4\nbots 2\nbot talk off", "開局 attic 4\n電腦 2\n電腦發言 關"]
)
def test_a_game_opened_by_mail_can_have_silent_bots(world, text):
    world.configure(hosts=["host@example.test"])
    world.tick()
    world.ask("host", text)
    assert (world.game().settings.bots, world.game().settings.bot_talk) == (2, False)


def test_the_setting_can_be_turned_back_on_and_needs_a_value(world):
    seat_bots(world, "--no-bot-talk")
    assert "bot talk off" in world.order("host", "host set bot talk").text
    world.play("host: host set bot talk on", "小明: say @RoboAsh hello")
    assert len(remarks(world)) == 1


def test_a_bot_that_minds_a_seat_says_nothing(world, whisperers):
    world.run("new", "attic", *world.players(NAMES[:3]), "--bots", 1, "--keep-order")
    world.run("host", "replace", "attic", "RoboAsh", "<zoe@example.test>")  # she keeps its name
    world.tick()
    before = remarks(world)
    world.play("Zoe: take over", "Zoe: leave confirm", "Bob: leave confirm")
    world.play("小明: say @Bob and @RoboAsh, are you there?")
    assert [p["bot"] for p in world.show()["players"]] == [False, False, True, True]
    finish(world)
    assert remarks(world) == before
    assert not any(isinstance(event, ev.WhisperText) and event.tip for event in world.events())


def test_half_a_pair_of_declarations_prompts_no_remark(world, monkeypatch):
    seat_bots(world)
    monkeypatch.setattr(bot_talk, "_free", lambda draft: pytest.fail("a bot was prompted"))
    monkeypatch.setattr(bot_talk, "talkers", lambda game: {3} if game.state.answers else set())
    world.play("小明: check RoboAsh")
    assert world.game().awaited == [1]


def test_a_tick_loads_no_bot_until_one_has_to_move(world):
    def loaded():
        command = [sys.executable, "-X", "importtime", "-m", "pbem", *world.arguments("tick")]
        log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        world.collect()
        return set(re.findall(r"pbem\.(bots\.player|bots\.talk|knowledge\.belief)", log))

    seat_bots(world).reply("阿華", "say good evening")
    assert loaded() == {"bots.talk"}
    world.reply("小明", "take 阿華 D")
    assert loaded() == {"bots.talk"}
    world.reply("阿華", "take 小明 A")
    assert loaded() == {"bots.talk", "bots.player", "knowledge.belief"}
