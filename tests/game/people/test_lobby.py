from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.world import NAMES


@pytest.fixture
def lobby(world):
    world.run("new", "attic", "--seats", 4, "--host", "host@example.test")
    world.tick()
    return world


def names(world):
    return [player["name"] for player in world.show()["players"]]


def test_people_join_confirm_and_the_game_starts_when_full(lobby):
    asked = lobby.ask("小明", "加入 ATTIC 小明")
    assert "請回信確認" in asked.subject
    assert (lobby.show()["phase"], names(lobby)) == ("lobby", [])
    assert "還差 3 位" in lobby.order("小明", "好").text
    for name in NAMES[1:4]:
        lobby.join(name)
    assert (lobby.show()["phase"], sorted(names(lobby))) == ("turn", sorted(NAMES[:4]))
    assert "〔密〕身分：" in lobby.last("小明").text
    assert "■ 怎麼玩" in lobby.last("小明").text
    assert "[secret] Role: " in lobby.last("Bob").text


def test_nobody_is_signed_up_by_someone_else(lobby):
    lobby.ask("Bob", "join attic Bob")
    lobby.write("Bob", "confirm")
    lobby.reply("Bob", "confirm", sender="mallory@example.test")
    lobby.reply("Bob", "I am away until Monday")
    lobby.tick()
    assert names(lobby) == []
    lobby.order("Bob", "yes")
    assert names(lobby) == ["Bob"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("join attic E", "a mark's letter"),
        ("join attic 3", "a seat number"),
        ("join attic check", "taken for an order"),
        ("join attic B0B", "too like Bob"),
        ("join attic", "reply with the name that you want"),
        ("join cellar Zoe", "no such game"),
        ("join ../pbem Zoe", "asked to join attic"),
        ("new cellar 5", "may not open"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(lobby, text, why):
    lobby.join("Bob")
    assert why in lobby.ask("Zoe", text).text


def test_a_name_taken_meanwhile_can_be_changed_while_confirming(lobby):
    lobby.ask("Zoe", "join attic Bob")
    lobby.join("Bob")
    assert "too like Bob" in lobby.order("Zoe", "confirm").text
    lobby.order("Zoe", "set name Zoe")
    assert names(lobby) == ["Bob"]
    lobby.order("Zoe", "confirm")
    assert names(lobby) == ["Bob", "Zoe"]


def test_people_can_talk_rename_and_leave(lobby):
    lobby.join("Bob")
    lobby.play("Bob: say anyone?", "Bob: set name Rob", "Bob: leave confirm")
    assert names(lobby) == []
    assert " Bob: anyone?\n◇ Bob is now called Rob.\n◇ Rob leaves." in lobby.transcript()
    lobby.join("Bob")
    assert names(lobby) == ["Bob"]


def test_the_host_starts_early_with_bots_only_if_asked(lobby):
    lobby.join("Bob")
    assert "at least 4 players" in lobby.order("host", "host start").text
    lobby.order("host", "主持 開始 補電腦")
    assert sorted(player["bot"] for player in lobby.show()["players"]) == [False, True, True, True]


def test_an_idle_lobby_closes_after_14_days(lobby):
    lobby.tick(days=10)
    lobby.join("Bob")
    lobby.tick(days=13, hours=23)
    assert lobby.show()["phase"] == "lobby"
    lobby.tick(hours=1)
    assert lobby.show()["phase"] == "aborted"
    assert "14 idle days" in lobby.last("Bob").text


def test_an_allowed_address_opens_a_lobby_by_mail(world):
    world.configure(hosts=["host@example.test"], games={"turn": "2d"})
    world.tick()
    raw = world.write("host", "開局 閣樓 5人")
    [welcome] = world.tick()
    assert "加入 閣樓 你的名字" in welcome.text
    assert "每個回合有 2 天" in welcome.text
    assert (world.show("閣樓")["phase"], world.show("閣樓")["seats"]) == ("lobby", 5)
    world.post(raw)
    assert world.tick() == []
    assert "name and the number of seats" in world.ask("host", "new ../x 5").text


def test_observers_get_only_the_public_news(game):
    assert "attic.txt" in game.join("Zoe", "watch").files
    game.play("小明: take Bob H", "阿華: whisper Bob: psst")
    assert "阿華 whispers to Bob." in game.last("Zoe").text
    assert not any("[secret]" in m.text or "psst" in m.everything for m in game.inbox("Zoe"))
    assert "You have no seat" in game.order("Zoe", "say hello").text


def test_an_old_thread_can_be_used_to_join_another_game(game):
    game.run("new", "cellar", "--seats", 4)
    assert "[cellar] Please confirm" in game.order("Bob", "join cellar Bob").subject


def test_unsubscribing_stops_all_mail_from_every_game(game):
    game.deal(game="cellar")
    game.tick()
    key = game.last("Bob").key
    game.reply("Bob", "退訂")
    assert [m.subject for m in game.tick() if m.to == "bob@example.test"] == [
        f"The Ritual: You are unsubscribed #{key}"
    ]
    assert [game.show(name)["players"][2]["bot"] for name in ("attic", "cellar")] == [True, True]
    count = len(game.inbox("Bob"))
    game.write("Bob", "join attic Bob")
    game.reply("Bob", "status", to=game.inbox("Bob")[0])
    for _ in range(8):
        game.tick(days=1)
    assert len(game.inbox("Bob")) == count
    assert "unsubscribed" in game.run("new", "loft", *game.players(NAMES[:4]), status=2).stderr
    assert "get mail again" in game.ask("Bob", "subscribe").text


def test_a_mail_programs_unsubscribe_button_works(game):
    link = game.last("Bob").message["List-Unsubscribe"].strip("<>")
    subject = parse_qs(urlsplit(link).query)["subject"][0]
    game.write("Bob", "Sent by your mail program.", subject, Auto_Submitted="auto-replied")
    game.tick()
    assert game.show()["players"][2]["bot"]


def test_a_forged_unsubscribe_cannot_empty_a_seat(game):
    assert "no valid key" in game.ask("Bob", "unsubscribe").text
    assert not game.show()["players"][2]["bot"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("主持人晚安，想參加這一局，叫我小魚就好，謝謝", "小魚"),
        ("加入 attic 小魚 麻煩了", "小魚"),
        ("報名 小魚", "小魚"),
        ("Hello! Is there still a spot? I'm Zoe.", "Zoe"),
        ("join attic Mary Lou", "Mary Lou"),
    ],
)
def test_anyone_who_plainly_wants_to_play_is_asked_to_confirm(lobby, text, name):
    lobby.ask("Zoe", text)
    lobby.order("Zoe", "確認，謝謝！")
    assert names(lobby) == [name]


def test_a_sign_up_that_names_no_game_is_answered_however_many_are_open(lobby):
    lobby.run("new", "cellar", "--seats", 4)
    assert "attic / cellar" in lobby.ask("Zoe", "I'd like to play, I'm Zoe").text
    for name in ("attic", "cellar"):
        lobby.run("host", "abort", name)
    assert "No game is looking" in lobby.ask("Zoe", "I want to play, I'm Zoe").text


@pytest.mark.parametrize("texts", [["join Ann"], ["join attic Ann"], ["我也要玩，我叫 Ann", "好"]])
def test_a_host_joins_their_own_lobby_by_reply(lobby, texts):
    for text in texts:
        assert names(lobby) == []
        lobby.order("host", text)
    assert names(lobby) == ["Ann"]


def test_settings_under_new_are_applied(world):
    world.configure(hosts=["host@example.test"])
    world.tick()
    world.ask(
        "host",
        "你好\n開局 attic 6\n回合：12 小時\n安靜時段 23-8\nbots 2\n配置 6a\n公開私訊\n\n謝謝",
    )
    settings = world.game().settings
    assert (settings.turn, settings.quiet, settings.bots) == (43200, ("23:00", "08:00"), 2)
    assert (settings.setup, settings.open_whispers) == ("6A", True)


@pytest.mark.parametrize("line", ["turn soon", "bots 6", "colour red", "cards /etc/passwd"])
def test_a_setting_that_cannot_be_applied_opens_no_game(world, line):
    world.configure(hosts=["host@example.test"])
    world.tick()
    assert f"× {line}" in world.ask("host", f"new attic 6\n{line}").text
    assert "no games" in world.run("list").stdout


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("你好，我想參加，我叫小魚，歡迎大家多多指教", "小魚"),
        ("看到這篇 https://example.test/1.html 想報名，我叫阿瑋，是免費的嗎？", "阿瑋"),
        ("報名，叫我小謝就好", "小謝"),
        ("我想參加，我叫林思想", "林思想"),
    ],
)
def test_a_polite_sign_up_is_offered_its_whole_name(lobby, text, name):
    assert f"1 用「{name}」這個名字加入" in lobby.ask("Zoe", text).text
    lobby.order("Zoe", "好")
    assert names(lobby) == [name]


@pytest.mark.parametrize("text", ["is attic still on?", "想報名"])
def test_with_no_name_a_short_reply_is_offered_as_one(lobby, text):
    lobby.ask("Zoe", text)
    lobby.order("Zoe", "yes")
    lobby.order("Zoe", "Zo Zo")
    assert names(lobby) == []
    lobby.order("Zoe", "1")
    assert names(lobby) == ["Zo Zo"]


def test_an_applicants_question_is_answered_and_is_no_name(lobby):
    lobby.ask("Zoe", "join attic Zoe")
    assert "One is the sacrifice" in lobby.order("Zoe", "what is a mark?").text
    lobby.order("Zoe", "yes")
    assert names(lobby) == ["Zoe"]


@pytest.mark.parametrize(
    "text", ["Mary wants to join", "Join us on Friday", "小美想報名", "我朋友小美想加入"]
)
def test_a_host_who_speaks_of_others_joining_takes_no_seat(lobby, text):
    lobby.order("host", text)
    lobby.order("host", "好")
    assert names(lobby) == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("我朋友小美想加入，她的信箱是 zoe@example.test", "小美"),
        ("My friend Mary wants to join, zoe@example.test", "Mary"),
    ],
)
def test_a_host_who_passes_on_a_friends_address_is_offered_the_invitation(lobby, text, name):
    assert f"1 host invite {name} zoe@example.test" in lobby.order("host", text).text
    lobby.play("host: ok")
    assert f"invites you to play, as {name}" in lobby.last("Zoe").text
    assert names(lobby) == []


def test_a_yes_is_no_name_and_a_plus_one_is_in_no_language(lobby):
    lobby.write("Zoe", "+1", "儀式")
    assert "請回信確認" in lobby.tick()[0].subject
    for _ in range(2):
        assert "請寫上你的名字" in lobby.order("Zoe", "好").text
    assert names(lobby) == []


def test_no_name_is_taken_from_a_subject_of_ours(lobby):
    lobby.join("Zoe")
    lobby.play("host: host abort confirm")
    lobby.run("new", "attic", "--seats", 4)
    assert "join as" not in lobby.order("Zoe", "thanks anyway").text
