"""Conversation: mentions, each player's pace, the graveyard, and talk after the end."""

import pytest

from pbem.orders.mentions import mentioned
from tests.support.world import NAMES, World

SEATS = {1: "小明", 2: "小明明", 3: "Bob", 4: "Mary Ann", 5: "Bobby"}


def readers(world, sent):
    return {name for name in (*NAMES, "Zoe") if world.address(name) in {m.to for m in sent}}


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("@小明你說呢", {1}),
        ("我覺得＠小明明 怪怪的", {2}),
        ("@bob, and @BOBBY's marks?", {3, 5}),
        ("@Mary Ann @3號", {4, 3}),
        ("what now, @mary?", {4}),
        ("@1@3 說話", {1, 3}),
        ("@ 小明", {1}),
        ("see you @9, or @3pm, or @3:30, or @12", set()),
        ("@Bo @Bobcat @all bob@home", set()),
    ],
)
def test_whom_a_remark_names(text, seats):
    assert mentioned(text, SEATS) == seats


def test_a_mention_reaches_even_a_player_who_wants_little_mail(game):
    game.play("阿華: set mail needed")
    game.say("Bob", "well?\n@阿華 and @4, what do you say\nend")
    assert "│ #1 (4 Jan 12:00) Bob: well?\n│ @阿華 and @4" in game.thread("阿華")[-1].text


def test_each_player_chooses_how_soon_talk_comes(game):
    game.play("小明: set talk now", "阿華: 設定 發言 12小時")
    game.say("Bob", "one")
    game.say("Bob", "two")
    heard = [readers(game, game.talk)]
    for hours in (4, 7, 1):
        game.tick(hours=hours)
        heard.append(readers(game, game.talk))
    assert heard == [{"小明"}, {"Mary Ann"}, set(), {"阿華"}]
    assert "set talk now" in game.order("Bob", "set talk off").text


def test_a_remark_keeps_its_number_in_every_mail_and_post(game):
    game.play("Mary Ann: set timezone Europe/London", "Bob: say one")
    game.tick(minutes=5)
    game.say("阿華", "two")
    game.tick(hours=4)
    assert "#2 (4 Jan 12:05) 阿華: two" in game.thread("Bob")[-1].text
    assert "#2 (4 Jan 04:05) 阿華: two" in game.thread("Mary Ann")[-1].text
    assert "#2 (4 Jan 12:05) 阿華: two" in game.transcript("--round", 1)


def bury_two(world):
    """小明 and Mary Ann die, and it is the turn of the Priest, 阿華."""
    world.deal("--host", "host@example.test")
    world.tick()
    world.write("Zoe", "watch attic", Message_ID="<watch@example.test>")
    world.tick()
    for step, (who, text) in enumerate(
        [
            *(("Zoe", "confirm"), ("小明", "suicide confirm"), ("阿華", "take 4")),
            *(("Bob", "give 2 G"), ("Mary Ann", "suicide confirm"), ("Bob", "starter 2")),
        ]
    ):
        world.reply(who, text, Message_ID=f"<{step}@example.test>")
        world.tick()


def test_the_graveyard_leaves_no_trace_outside_it_until_the_end(tmp_path, seeded):
    def outside(talks):
        seeded.seed(0)
        world = World(tmp_path / str(talks))
        bury_two(world)
        if talks:
            assert "graveyard" in world.order("小明", "say boo-hoo @Mary Ann @Bob").text
            assert (
                "[secret] │ #G1 (4 Jan 12:00) 小明 (graveyard): boo-hoo"
                in world.last("Mary Ann").text
            )
            assert "小明" not in world.last("Mary Ann").subject
        world.reply("Bob", "say alive", Message_ID="<alive@example.test>")
        world.tick()
        world.tick(hours=5)
        mail = [
            [m.raw for m in (*world.inbox(who), *world.thread(who))]
            for who in ("阿華", "Bob", "Zoe", "host")
        ]
        return world, (mail, [world.transcript("--format", form) for form in ("ptt", "html")])

    world, seen = outside(True)
    assert seen == outside(False)[1]
    world.play("阿華: kill Bob")
    for text in (world.last("Zoe").text, world.transcript(), world.transcript("--format", "html")):
        assert "boo-hoo" in text


def test_an_abort_keeps_the_graveyard_shut(world):
    bury_two(world)
    world.play("小明: say boo-hoo", "host: host abort confirm", "Bob: say what a pity")
    assert ("boo-hoo" in world.transcript(), "a pity" in world.transcript()) == (False, True)


def test_words_for_the_graveyard_are_not_published_after_an_undo(world):
    bury_two(world)
    asked = world.order("Mary Ann", "I was the thief all along")
    assert "to the graveyard" in asked.text
    world.play("host: status", "host: host undo", "host: host undo")
    assert world.order("Mary Ann", "confirm", to=asked).is_held
    assert "would now reach everyone" in world.order("Mary Ann", "say all along", to=asked).text
    assert "all along" not in world.transcript()
    world.play("Mary Ann: say hello again")
    assert "hello again" in world.transcript()


def test_everyone_can_talk_for_a_week_after_the_end(game):
    game.join("Zoe", "watch")
    game.finish()
    assert "Archived: attic" in game.run("archive").stdout
    game.tick(days=6, hours=20)
    game.play("Bob: say gg @阿華", "Zoe: say what a game")
    assert "Bob: gg" in game.thread("阿華")[-1].text
    game.tick(hours=4, minutes=1)
    assert "Someone with no seat: what a game" in game.thread("小明")[-1].text
    assert "what a game" in game.transcript("--post", "reveal")
    assert "talk has closed" in game.order("Bob", "say late").text
    assert game.tick(days=30) == []
