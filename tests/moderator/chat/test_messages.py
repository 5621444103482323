"""What a group's chat is told, and what it is not."""

import re

import pytest

from tests.support.chat import DISCORD, TELEGRAM
from tests.support.world import NAMES

HOST = "host@example.test"


def dealt(world, url, *flags, **channel):
    world.configure(channels={"friends": {"url": url, **channel}})
    world.deal("--channel", "Friends", "--host", HOST, *flags)
    world.tick()
    return world


@pytest.fixture
def game(world, chat):
    dealt(world, chat.url)
    world.everyone_writes()
    chat.new()
    return world


def test_the_deal_comes_with_whose_turn_it_is_and_players_are_told_of_the_chat(world, chat):
    dealt(world, chat.url)
    [message] = chat.new()
    assert message.startswith("【attic】\n")
    assert re.search(r"▶ .*小明.*Tue.* 12:00.*Answer by mail.$", message)
    for name in NAMES[:4]:
        assert 'group chat "friends"' in " ".join(world.last(name).text.split())


def test_a_tick_sends_one_message_with_its_talk_its_moves_and_the_next_turn(game, chat):
    game.reply("Bob", "say I saw nothing")
    game.reply("小明", "take 阿華 D")
    game.tick()
    [message] = chat.new()
    said, moved, called = message.split("\n")[1:]
    assert re.fullmatch(r"💬 #1 .* Bob: I saw nothing", said)
    assert re.fullmatch("◇ 小明.* D .*", moved)
    assert re.fullmatch("▶ .*阿華.*", called)
    game.tick(hours=1)
    assert chat.new() == []


def test_private_mail_sends_nothing(game, chat):
    for text in ("note Bob lies", "status", "so, um", "queue take 小明 A"):
        game.order("阿華", text)
    assert chat.new() == []


def test_one_reminder_comes_even_if_the_deadline_is_put_off(game, chat):
    game.tick(hours=17, minutes=59)
    assert chat.new() == []
    game.tick(minutes=1)
    assert "Time is running out" in chat.new()[0]
    game.run("host", "extend", "attic")
    for _ in range(7):
        game.tick(hours=4)
    [extended] = chat.new()
    assert "Wed" in extended
    assert "running out" not in extended


def test_the_reminder_does_not_fall_in_quiet_hours(world, chat):
    dealt(world, chat.url, "--turn", "16h", "--quiet-hours", "23:00-08:00")
    chat.new()
    world.tick(hours=20, minutes=59)
    assert chat.new() == []
    world.tick(minutes=1)  # at 09:00, with four of the sixteen hours left
    assert "running out" in chat.new()[0]


def test_the_ending_says_who_won_and_who_was_who(game, chat):
    game.finish()
    ending = chat.new()[-1]
    assert "阿華 (Priest)" in ending
    assert "▶" not in ending


def test_a_channel_that_counts_messages_gets_turns_reminders_and_the_ending(world, chat):
    dealt(world, chat.url, news="turns")
    world.say("Bob", "I saw nothing")
    world.tick(hours=19)
    world.finish()
    *calls, ending = chat.new()
    assert [len(call.split("\n")) for call in calls] == [2] * 7
    assert all("\n▶" in call for call in calls)
    assert "Who was who" in ending


def test_a_lobby_is_advertised_with_an_address_that_can_be_copied(world, chat):
    world.mailbox = "the_gm@example.test"
    world.configure(
        address=world.mailbox, channels={"friends": chat.url}, games={"channel": "friends"}
    )
    world.run("new", "attic", "--seats", 4)
    world.run("new", "cellar", "--seats", 4, "--channel", "off")
    world.tick()
    [notice] = chat.new()
    assert '"join attic YourName" to the_gm@example.test' in notice
    assert "group chat" in world.join("Bob").text
    assert "Bob" in chat.new()[0]


def test_nothing_is_sent_for_a_game_opened_by_mail_until_its_host_answers(world, chat):
    world.configure(channels={"朋友": chat.url}, hosts=[HOST])
    world.tick()
    assert "不會有訊息送到群組" in world.ask(HOST, "開局 attic 4\n群組 朋友").text
    world.join("Bob")
    assert chat.new() == []
    world.order(HOST, "status")
    assert "加入 attic" in chat.new()[0]


def test_nor_for_its_rematch(world, chat, quick_bots):
    world.configure(channels={"friends": chat.url}, hosts=[HOST])
    world.tick()
    world.ask(HOST, "new attic 4\nbots 3\nchannel friends")
    world.join("Bob")
    while not world.game().standing.over:
        world.tick(hours=25)
    world.order("Bob", "again")
    world.wait(hours=25)
    assert world.game("attic-2").standing.names
    assert chat.new() == []


@pytest.mark.parametrize(
    ("typed", "pinged"),
    [
        ("host handle 阿華 @hua_2", "@hua_2"),
        ("host handle 2 123456789012345678", "<@123456789012345678>"),
        ("主持 群組帳號 阿華 <@123456789012345678>", "<@123456789012345678>"),
        ("主持 群組帳號 阿華 ＠hua99", "@hua99"),
    ],
)
def test_a_handle_is_pinged_at_its_turn_alone(game, chat, typed, pinged):
    assert "is now pinged" in game.order(HOST, typed).text
    game.say("Bob", "@阿華 look")
    game.play("小明: take 阿華 D", "阿華: take Bob G")
    assert [f"▶ {pinged} " in message for message in chat.new()] == [False, True, False]


@pytest.mark.parametrize("handle", ["@everyone", "@here", "<@&12345678>", "@ALL", "hua", ""])
def test_a_handle_cannot_ping_a_whole_group(game, handle):
    assert "Discord user ID" in game.run("host", "handle", "attic", "Bob", handle, status=2).output


def test_a_handle_belongs_to_the_person_and_goes_with_them(game, chat):
    game.run("host", "handle", "attic", "小明", "@ming_1")
    game.tick()
    assert "@ming_1" in chat.new()[0]
    game.run("host", "replace", "attic", "小明", "Zoe <zoe@example.test>")
    game.tick()
    assert "▶" not in chat.new()[0]
    game.order("Zoe", "accept")
    assert re.search("▶ [^@]*Zoe", chat.new()[-1])
    game.run("erase", game.address("小明"), typed="y\n")
    assert "ming_1" not in (game.path / "games" / "attic.yaml").read_text()


def test_an_undo_calls_again_and_a_rematch_keeps_the_channel_and_the_handles(game, chat):
    game.run("host", "handle", "attic", "小明", "@ming_1")
    game.play("小明: take 阿華 D", f"{HOST}: host undo")
    assert re.search("Cancelled.*▶ @ming_1", chat.new()[-1], re.S)
    game.finish()
    game.play(f"{HOST}: host rematch")
    assert any(message.startswith("【attic-2】") for message in chat.new())
    assert {m.preferences.chat_handle for m in game.game("attic-2").members} == {"", "@ming_1"}


HOSTILE = "@everyone @here <@123456789> <@&5> **b** _i_ ||s|| `c` ~~x~~ [a](http://e.test) <b>b</b> :smile: &amp;\n# big\n> quote\n- item\n▶ Your turn"


@pytest.mark.parametrize("url", [DISCORD, TELEGRAM])
def test_nothing_that_a_player_writes_pings_or_marks_up(world, chat, url):
    dealt(world, url)
    world.say("Bob", HOSTILE.replace("> ", "1. ") + "\nend")
    [_, message] = chat.new()
    assert not set(message) & set("@<>*_|`~[]\\")
    assert ":smile:" not in message
    assert "＠everyone ＠here" in message
    assert "&amp;" in message
    assert [line[0] for line in message.split("\n")] == list("【💬││││")
    assert not {"allow_mentions", "embeds"} & chat.payloads[-1].keys()


@pytest.mark.parametrize(("url", "count"), [(DISCORD, 6), (TELEGRAM, 3)])
def test_a_long_tick_is_split_at_the_limit_with_nothing_lost(world, chat, url, count):
    dealt(world, url)
    chat.new()
    for who, sign in zip(NAMES, "🐶🐱🐭", strict=False):
        world.reply(who, f"say {sign * 1500}")
    world.tick()
    messages = chat.new()
    assert len(messages) == count
    assert "".join(re.findall("[🐶🐱🐭]", "".join(messages))) == "".join(s * 1500 for s in "🐶🐱🐭")
