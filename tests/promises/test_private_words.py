"""Nothing that a player meant for one reader, or for none, reaches another."""

import re
import shutil
from random import Random

import pytest

from pbem.game import events as ge
from pbem.rules import events as ev
from tests.support.effort import every
from tests.support.natural import Tables
from tests.support.scripted import buttons

SIGNATURES = [
    "李安\n國立範例大學 資訊工程學系 碩一",
    "Ann Lee | Example Ltd | Making tomorrow today",
    "人生就像一盒巧克力",
    "Lin\nSet design and props\nPlant a tree",
    "~*~ 小安安 ~*~\nIG: an_an",
]


def remarks(world):
    return [event.text for event in world.events() if isinstance(event, ge.Said)]


def whispers(world):
    return [(e.target, e.text) for e in world.events() if isinstance(e, ev.WhisperText)]


def test_nothing_before_an_end_is_another_order(game):
    game.order("小明", "whisper Bob: I am the Priest.\n\nSay nothing yet. I kill Mary.\nend")
    game.play("小明: yes")
    assert whispers(game) == [(3, "I am the Priest.\n\nSay nothing yet. I kill Mary.")]
    assert remarks(game) == []


@pytest.mark.parametrize(
    "text",
    [
        "說 大家好。私訊 Bob：我是祭司",
        "說 大家好。\n私訊Bob：我是祭司\n結束",
        "說 大家好。悄悄話 Bob 我是祭司",
        "私訊 Bob：我是祭司\n\n說 大家好。",
        "私訊 Bob：我是祭司\n結束\n說 大家好。",
    ],
)
def test_a_remark_with_a_whisper_in_it_or_above_it_is_asked_about(game, text):
    assert game.order("小明", text).is_held
    assert remarks(game) == whispers(game) == []
    game.play("小明: 確認")
    assert remarks(game) == ["大家好。"]
    assert whispers(game) == [(3, "我是祭司")]


def test_talk_about_a_whisper_can_still_be_published(game):
    assert game.order("Bob", "say I will whisper Mary Ann later").is_held
    game.play("Bob: confirm")
    assert remarks(game) == ["I will whisper Mary Ann later"]


@pytest.mark.parametrize(
    "under",
    [*SIGNATURES, "on reflection, sit on that", "這句請幫我保密，等我明天想清楚再說好嗎，謝謝你"],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_any_line_under_a_remark_holds_it_back(game, gap, under):
    assert game.order("Bob", f"say 阿華 is the Priest{gap}{under}").is_held
    assert remarks(game) == []


def test_the_other_reading_is_one_tap_away(game):
    subject, body = buttons(game.order("Bob", "say one\n\nand two"))[1]
    game.write("Bob", body, subject)
    game.tick()
    assert remarks(game) == ["one\n\nand two"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("私訊 小明歌：我是祭司", ["小明", "小明哥"]),
        ("whisper 2 小明哥: psst", ["Bob", "小明", "小明哥"]),
    ],
)
def test_a_whisper_that_could_be_for_two_players_goes_to_neither(world, text, names):
    people = [
        f"{name} <p{n}@example.test>" for n, name in enumerate(["Dev", "Bob", "小明", "小明哥"])
    ]
    world.run("new", "attic", "--keep-order", *(word for p in people for word in ("--player", p)))
    world.tick()
    question = world.order("p0@example.test", text)
    assert sorted(re.findall(r"words below \(whisper (.*)\)", question.text)) == names
    world.order("p0@example.test", "confirm")
    assert whispers(world) == []


def test_a_whisper_with_no_colon_is_asked_about(game):
    assert "1 send the words below (whisper Bob)" in game.order("小明", "私訊 Bob 我是祭司").text
    game.play("小明: 確認")
    assert whispers(game) == [(3, "我是祭司")]


@pytest.mark.parametrize("signature", SIGNATURES)
def test_a_signature_is_learned_and_never_published(game, signature):
    assert game.order("Bob", f"say hello there\n{signature}").is_held
    game.play(f"Bob: 確認\n{signature}", f"Bob: say once more\n{signature}")
    assert "learned the lines of your signature" in game.order("Bob", "status").text
    assert remarks(game) == ["hello there", "once more"]
    for _ in range(3):
        game.play("Bob: status")
    assert signature[-5:] not in (game.path / "games" / "attic.yaml").read_text()


@pytest.mark.parametrize(
    "form",
    [
        "External mail. If received in error, ignore this.\n\n{}",
        "{}\n\nNOTE: " + "This mail is confidential, and meant only for its addressee. " * 5,
    ],
)
def test_a_banner_or_a_footer_costs_one_pick_once(game, form):
    assert game.order("小明", form.format("take Bob G")).is_held
    game.play(f"小明: {form.format('confirm')}")
    assert "G" in game.show()["players"][0]["marks"]
    game.play(f"小明: {form.format('say hello')}")
    assert remarks(game) == ["hello"]


def test_a_take_back_is_never_learned_as_a_signature(game):
    game.order("小明", "take Bob G\n\nJoking")
    assert game.order("小明", "confirm\n\nJoking").is_held
    game.play("小明: 1")
    assert game.order("小明", "say Bob is the Priest\n\nJoking").is_held


@pytest.mark.parametrize("signature", SIGNATURES)
@pytest.mark.parametrize("start", ["say Bob is lying to us", "Bob is lying to us"])
def test_a_signature_is_left_out_though_the_pick_comes_from_another_editor(game, start, signature):
    assert "may be a signature" in game.order("阿華", f"{start}\n\n{signature}").text
    game.play("阿華: 確認", f"阿華: say once more\n\n{signature}")
    assert remarks(game) == ["Bob is lying to us", "once more"]


def test_another_choice_keeps_what_only_looked_like_a_signature(game):
    text = "Bob is lying to us\n\n天下沒有白吃的午餐"
    assert "2 publish all of it, with those last lines" in game.order("阿華", text).text
    game.play("阿華: 2")
    assert game.order("阿華", "say again\n\n天下沒有白吃的午餐").is_held
    assert remarks(game) == [text]


def test_a_note_under_a_remark_is_shown_back_wherever_end_stands(game):
    assert game.order("小明", "say Good evening\n\nnote I am the Priest\nBob next\nend").is_held
    game.play("小明: ok")
    assert remarks(game) == ["Good evening"]
    assert "Your note: I am the Priest" in game.order("小明", "status").text


def test_words_under_a_bare_whisper_are_its_text(game):
    assert game.order("小明", "whisper Bob:\ntrust me\n\nand not Mary").is_held
    game.play("小明: ok")
    assert whispers(game) == [(3, "trust me\n\nand not Mary")]


def test_a_line_is_not_learned_from_mails_that_hold_more_or_at_the_other_end(game):
    for text in ("say one\n\nkeep it quiet", "say two\n\nkeep it quiet", "keep it quiet\nstatus"):
        game.order("Bob", text)
    game.order("Mary Ann", "status\nkeep it quiet")
    assert game.order("Bob", "say three\n\nkeep it quiet").is_held


def test_an_order_in_a_signature_does_not_stop_the_rest_from_being_learned(game):
    for text in ("take Bob G", "confirm"):
        game.order("小明", f"{text}\n\nMing of the green office\nhelp")
    assert "G" in game.show()["players"][0]["marks"]


def test_a_signature_belongs_to_the_person_in_all_their_games(game):
    for text in ("say hello", "1"):
        game.order("Bob", f"{text}\n{SIGNATURES[2]}")
    shutil.rmtree(game.path / "state")
    game.deal(game="cellar")
    game.tick()
    game.play(f"Bob: say again then\n{SIGNATURES[2]}")
    assert "Bob: again then\n" in game.transcript(game="cellar")
    game.run("erase", game.address("Bob"), typed="y")
    assert [path.name for path in (game.path / "games" / "people").iterdir()] == ["salt.yaml"]


@pytest.mark.parametrize(
    "text", ["help", "", "who is this?", "status", "ok\nwrong address, I think"]
)
def test_an_address_or_a_seat_is_taken_only_on_a_yes(game, text):
    game.play("Bob: set address stranger@example.test")
    game.ask("Zoe", "join attic Zoe")
    for who in ("stranger", "Zoe"):
        assert "Role:" not in game.order(who, text).text
    assert [member.kind for member in game.game().members[4:]] == ["applicant"] * 2
    assert "Role: Officer" in game.order("stranger", "yes").text


def test_a_remark_of_the_dead_that_crosses_an_abort_reaches_nobody(game):
    game.play("小明: suicide confirm")
    asked = game.order("小明", "I saw it all")
    game.run("host", "abort", "attic")
    game.reply("小明", "confirm", to=asked)
    game.reply("小明", "say I saw it all", to=asked)
    game.tick()
    assert remarks(game) == []
    game.play("小明: say good game")
    assert remarks(game) == ["good game"]


@pytest.mark.parametrize("loses_state", [False, True])
def test_someone_who_unsubscribed_gets_nothing_of_a_rematch(game, loses_state):
    game.finish()
    game.order("Bob", "unsubscribe")
    count = len(game.inbox("Bob"))
    if loses_state:
        shutil.rmtree(game.path / "state")
    game.run("host", "announce", "attic", "again!")
    game.run("host", "rematch", "attic")
    for _ in range(3):
        game.tick(hours=5)
    assert len(game.inbox("Bob")) == count
    assert "Bob" not in [player["name"] for player in game.show("attic-2")["players"]]


def test_subscribing_again_outlasts_a_loss_of_the_state_too(game):
    game.finish()
    game.order("Bob", "unsubscribe")
    game.ask("Bob", "subscribe")
    shutil.rmtree(game.path / "state")
    game.run("host", "announce", "attic", "anyone there")
    game.tick()
    assert "anyone there" in game.last("Bob").text


WHISPERS = ["whisper {}: {}", "私訊 {}：{}", "私訊{} {}", "Whisper to {} {}", "悄悄話 {}：{}"]
ADDRESSEES = {"Bob": 3, "2": 2, "Mary Ann": 4, "阿華": 2, "2 Bob": None, "Bobb": None}


def mixed_mail(rng):
    """A mail, the words that follow each whisper's order in it, and whom the last one names."""
    text, private, seat = "", {}, 0
    for number in range(rng.randint(2, 6)):
        word, kind = f"word{number}x", rng.choice(["talk", "whisper", "whisper", "move", "more"])
        if kind == "whisper":
            name, seat = rng.choice([*ADDRESSEES.items()])
            piece = rng.choice(WHISPERS).format(name, word)
        elif kind == "talk":
            piece = rng.choice(["say ", "Say ", "說 ", "發言：", "host announce "]) + word
        elif kind == "move":
            piece = rng.choice(["declare truth", "status", "end", "結束", "queue starter 2"])
        else:
            piece = rng.choice([word, f"{word}\n{rng.choice(SIGNATURES)}", "Thanks,\n小明"])
        if seat != 0 and word in piece:
            private[word] = seat
        text += piece + rng.choice(["\n", "\n", "\n\n", "\n\n", "\nend\n", ". ", "。"])
    return text, private


def test_no_mix_of_talk_whispers_moves_and_signatures_lets_a_whisper_out(tmp_path, seeded):
    rng, tables, delivered = Random(18), Tables(tmp_path), 0
    for _ in range(0, 250, every(4)):
        world, (text, private) = tables.fresh(), mixed_mail(rng)
        world.order("小明", text)
        public = world.transcript()
        assert not [word for word in private if word in public], text
        for target, whispered in whispers(world):
            delivered += 1
            assert {private[word] for word in private if word in whispered} == {target}, text
    assert delivered >= 3 / every(4)


def test_talk_is_asked_about_while_the_mail_ends_in_what_may_not_be_a_signature(game):
    assert game.order("小明", "say hello\nend\n\nBest regards,\nMing\nExample Trading Co.").is_held
    assert "hello" not in game.transcript()


@pytest.mark.parametrize("pick", ["1", "好"])
def test_a_pick_counts_above_a_signature_that_only_replies_leave_unmarked(game, pick):
    assert game.order("Bob", "大家好，請多指教\n\n-- \nBob | Example Ltd").is_held
    game.play(f"Bob: {pick}\n\n---\nBob | Example Ltd")
    assert remarks(game) == ["大家好，請多指教"]
