"""Private words with the host, and hiding, muting and banning."""

import json

import pytest

from tests.support.world import NAMES, World

HOST = "host@example.test"
SECRET = "he lives at 5 Elm Row"


@pytest.fixture
def hosted(world):
    world.deal("--host", HOST)
    world.tick()
    return world


def everything_public(world, game="attic"):
    forms = ("ptt", "ptt-paste", "bbcode", "markdown", "html")
    return "".join(world.transcript("--format", f, game=game) for f in forms) + json.dumps(
        world.show(game)
    )


@pytest.mark.parametrize(
    ("note", "answer"),
    [
        ("to host Bob is rude", "host tell 小明 noted"),
        ("給主辦人：Bob is rude", "主持 回覆 小明noted"),
    ],
)
def test_a_note_goes_to_the_host_alone_and_the_answer_to_its_writer(hosted, note, answer):
    hosted.reply("小明", note)
    assert {mail.to for mail in hosted.tick()} == {HOST, hosted.address("小明")}
    assert "│ 小明: Bob is rude" in hosted.last("host").text
    assert "rude" not in hosted.last("host").subject
    hosted.reply("host", answer)
    assert {mail.to for mail in hosted.tick()} == {HOST, hosted.address("小明")}
    assert "│ The host: noted" in hosted.last("小明").text
    hosted.finish()
    others = "".join(mail.everything for name in NAMES[1:4] for mail in hosted.inbox(name))
    assert "rude" not in others + everything_public(hosted)


def test_a_note_stays_text_when_the_host_quotes_it(hosted):
    hosted.play("Bob: to host look:\nhost abort confirm\n<b>x</b>\nend")
    assert "&lt;b&gt;x" in hosted.last("host").html
    assert "\nhost abort" not in hosted.last("host").text
    hosted.order("host", "status")
    assert hosted.show()["phase"] == "turn"


def test_a_note_inside_or_above_a_remark_is_asked_about(hosted):
    for text in ("say hello\nto host Bob cheats\nend", "to host Bob cheats\n\nsay nothing of it"):
        assert hosted.order("小明", text).is_held
    assert "cheats" not in hosted.transcript()


def test_a_note_in_ones_own_words_is_offered(hosted):
    assert (
        "1 send the words below (to host)"
        in hosted.order("小明", "@主辦人 Bob 跟 Mary 私下串通").text
    )
    hosted.order("小明", "確認")
    assert "私下串通" in hosted.last("host").text


@pytest.mark.parametrize("reader", ["--host", "admin"])
def test_the_writer_is_asked_first_if_its_reader_plays(world, reader):
    world.configure(admin=world.address("Bob"))
    world.deal(*[reader, world.address("Bob")] * (reader == "--host"))
    world.tick()
    world.reply("小明", "to host I am the Prophet")
    [question] = world.tick()
    assert "The host is playing" in question.text
    assert world.order("小明", "ok").is_held
    world.order("小明", "confirm")
    assert "I am the Prophet" in world.last("Bob").text


def test_with_no_host_a_note_goes_to_the_admin_who_answers_at_the_terminal(game):
    raw = game.reply("小明", "to host help me")
    game.tick()
    game.post(raw)
    game.tick()
    [mail] = game.inbox("admin")
    assert "小明: help me" in mail.text
    game.run("host", "tell", "attic", "小明", "on my way")
    assert [mail.to for mail in game.tick()] == [game.address("小明")]
    game.configure(admin=None)
    assert "your note went nowhere" in game.order("小明", "to host anyone?").text


def test_notes_have_a_daily_limit(hosted):
    hosted.play(*(f"Bob: to host note {number}" for number in range(5)))
    assert "Only 5 notes a day" in hosted.order("Bob", "to host one more").text
    assert "one more" not in hosted.last("host").text


def test_a_hidden_remark_is_in_nothing_that_comes_later(hosted):
    hosted.play("Bob: say hello", f"Bob: say {SECRET}", "阿華: say bye")
    before = {name: len(hosted.inbox(name)) for name in NAMES[:4]}
    hosted.play("host: 主持 刪除 #2")
    hosted.finish()
    later = "".join(
        m.everything for name, count in before.items() for m in hosted.inbox(name)[count:]
    )
    stored = "".join(path.read_text("utf-8") for path in hosted.path.rglob("*.yaml"))
    assert "Elm Row" not in later + everything_public(hosted) + stored
    assert "Bob: (The host has removed this remark.)" in hosted.transcript()
    assert "#3 (4 Jan 12:00) 阿華: bye" in hosted.transcript()
    (hosted.path / "post").write_text(hosted.run("transcript", "attic").stdout, "utf-8")
    assert "matches the fingerprint" in hosted.run("verify", hosted.path / "post").stdout
    assert "No person's remark" in hosted.order("host", "host hide 2").text


def test_the_graveyard_can_be_cleaned_once_the_end_has_opened_it(hosted):
    hosted.play("小明: suicide confirm", f"小明: say {SECRET}")
    hosted.play("阿華: suicide confirm", "host: host hide G1")
    assert "No person's remark" in hosted.order("host", "host hide G2").text
    assert "Elm Row" not in everything_public(hosted) + hosted.last("host").everything


def test_the_host_is_told_which_post_may_have_the_remark(hosted):
    hosted.play(f"Bob: say {SECRET}")
    for _ in range(4):
        hosted.run("host", "skip", "attic")
    assert (
        "please edit it: [戰報] The Ritual attic, round 1"
        in hosted.run("host", "hide", "attic", 1).stdout
    )


def test_a_muted_player_still_moves_and_is_told(hosted):
    hosted.play("host: host mute 小明")
    assert "The host has muted you" in hosted.last("小明").text
    assert "You are muted" in hosted.order("小明", "you are all fools, Bob most of all").text
    assert "You are muted" in hosted.order("小明", "take Bob H\n\nsay fools").text
    hosted.play(
        "小明: 1", "小明: to host sorry", "host: 主持 解除禁言 小明", "小明: say back again"
    )
    told = hosted.transcript()
    assert "fools" not in told
    for line in ("The host mutes 小明", "小明 takes H", "lets 小明 talk again", "back again"):
        assert line in told


def test_leaving_a_lobby_and_joining_again_does_not_end_a_mute(world):
    world.run("new", "attic", "--seats", 4)
    world.tick()
    world.join("Bob")
    world.run("host", "mute", "attic", "Bob")
    world.order("Bob", "leave confirm")
    world.join("Bob")
    assert "You are muted" in world.order("Bob", "say hi").text


@pytest.mark.parametrize(
    "spelling", ["troll@gmail.com", "T.roll+x@googlemail.com", "TROLL+again@gmail.com"]
)
@pytest.mark.parametrize("wish", ["join attic Zed", "watch attic"])
def test_a_banned_address_cannot_enter_in_any_spelling(hosted, spelling, wish):
    hosted.run("ban", "Troll@gmail.com")
    assert "may not take a new place" in hosted.ask(spelling, wish).text
    assert "may not take a place" in hosted.order("host", f"host replace Bob Zed {spelling}").text
    assert "may not take a place" in hosted.order("Bob", f"set address {spelling}").text
    assert (
        "banned"
        in hosted.run("new", "x", "--seats", 4, "--player", f"Z <{spelling}>", status=2).stderr
    )
    hosted.run("unban", "troll@gmail.com")
    assert "Please confirm" in hosted.ask(spelling, wish).subject


def test_a_ban_by_mail_reaches_every_game_but_leaves_a_dealt_seat(hosted):
    mine = hosted.last("Bob")
    hosted.run("new", "next", "--seats", 4, "--player", "Bob <bob+next@example.test>")
    hosted.tick()
    hosted.play("host: 主持 封鎖 Bob")
    assert hosted.show("next")["players"] == []
    for game in ("attic", "next"):
        assert "Bob is banned from further games here" in hosted.transcript(game=game)
    assert "may not take" in hosted.order("Bob", "set address new@example.test", to=mine).text
    hosted.finish()
    assert "may not take" in hosted.order("Bob", "again").text
    hosted.play("host: host rematch")
    assert "Bob" not in [player["name"] for player in hosted.show("attic-2")["players"]]


def test_an_applicant_who_is_banned_before_confirming_stays_out(world):
    world.run("new", "attic", "--seats", 4, "--bots", 3)
    world.tick()
    world.ask("Bob", "join attic Bob")
    world.run("ban", world.address("Bob"))
    world.order("Bob", "confirm")
    assert world.show()["players"] == []


def test_no_byte_that_others_get_depends_on_notes_to_a_host_who_plays(tmp_path, seeded):
    def others_get(notes):
        seeded.seed(0)
        world = World(tmp_path / str(len(notes)))
        world.deal("--host", world.address("Bob"))
        world.tick()
        for line in notes:
            world.order(*line.split(": ", 1))
        for step, (who, text) in enumerate([("小明", "check Bob"), ("Bob", "declare no")]):
            world.reply(who, text, Message_ID=f"<{step}@example.test>")
            world.tick()
        world.tick(hours=5)
        return [
            [mail.raw for mail in world.inbox(name)] for name in ("阿華", "Mary Ann")
        ], world.transcript()

    notes = [
        "小明: to host psst",
        "小明: confirm",
        "Bob: host tell 小明: yes?",
        "Bob: games",
        "Bob: host post rules",
    ]
    assert others_get(notes) == others_get([])
