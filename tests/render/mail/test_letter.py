"""What a mail holds, and what it leaves out."""

import re

import pytest

from tests.support.scripted import buttons
from tests.support.world import NAMES


def test_the_notebook_follows_the_marks_and_is_judged_by_each_readers_own_eyes(game):
    game.play("小明: check Bob\ndeclare lie", "Bob: no", "阿華: take Bob H")
    row = (
        "◇ Round 1, 小明 on Bob, holding G H I. Saw the sacrifice: no. Now with Bob G I, 阿華 H.\n"
    )
    assert row + "[secret] └ By the marks you have seen: a lie" in game.last("阿華").text
    assert row + "◇ Round 1, Bob on 小明" in game.last("Mary Ann").text
    assert (
        "can only be one of: D E F H (with 阿華), G I (with you), J K L (with Mary Ann)"
        in game.last("Bob").text
    )
    assert "Hidden at the table: Priest. Perhaps in play: Prophet," in game.last("Bob").text
    assert re.search(r"1 +小明 +Bob +G H I +no +Bob G I, 阿華 H ", game.transcript())
    assert "a lie" not in game.transcript()


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_an_answer_that_brings_no_play_forward_is_20_lines_at_most(world, language):
    roles = "prophet priest officer thief detective believer seeker reporter avenger"
    world.deal("--language", language, names=NAMES, roles=roles.split(), middle=["apostate"])
    world.tick()
    old = world.last("Bob")

    def check(who, *texts, to=None):
        for text in texts:
            world.reply(who, text, to)
        [mail] = [mail for mail in world.tick() if mail.to == world.address(who)]
        assert len(mail.text.splitlines()) <= 20, mail.text
        assert "windskald" not in mail.text
        return mail.text

    for n in range(4):
        world.say("Dev", f"remark {n}")
    for text in ("check nobody", "kill Bob", "I'd like a look at Bob's cards", "so, um", "no"):
        check("小明", text)
    check("小明", *(f"check nobody{n}" for n in range(8)))
    check("小明", "say one\n\nand perhaps two")
    check("小明", "set mail all\nset talk 1h\nset post off\nqueue declare lie")
    world.play("小明: check Bob")
    assert re.search("A blank|A 虛驚一場", check("Bob", "check 1"))
    check("Bob", "declare yes", to=old)
    check("Gus", "check 1")
    assert "windskald" in world.order("Gus", "status").text


def test_a_refusal_that_comes_with_a_prompt_has_the_whole_view(game):
    game.reply("阿華", "check nobody")
    game.reply("小明", "take 3")
    game.tick()
    assert all(part in game.last("阿華").text for part in ("Your turn", "▲", "Public transcript"))


def test_a_page_comes_alone(game):
    text = game.order("Bob", "help").text
    assert ("All the orders" in text, "Role: Officer" in text) == (True, False)


def test_someone_who_has_declared_is_not_told_that_we_wait_for_them(game):
    text = game.order("小明", "check Bob\ndeclare truth").text
    assert ("Your part is done" in text, "Waiting for" in text) == (True, False)


def test_subjects_say_what_happened_in_public(game):
    def subject(*lines):
        game.play(*lines)
        return re.search(r"\] (.*) \(", game.last("Mary Ann").subject)[1]

    assert subject("小明: whisper 4: hush") == "小明 whispers to Mary Ann"
    assert (
        subject("阿華: check 3\ndeclare truth", "Bob: no")
        == "阿華 declares: Bob has the sacrifice!"
    )
    assert subject("Bob: give 4 G") == "Your turn"
    ending = ("Mary Ann: take 1", "Mary Ann: starter 2", "阿華: kill 3")
    assert subject(*ending) == "The game is over"


def test_a_host_who_plays_gets_one_mail_and_can_give_any_order_in_reply(world):
    world.deal("--host", world.address("小明"), "--post")
    world.tick()
    [first] = world.inbox("小明")
    assert ("Role: Prophet" in first.text, "The host's orders" in first.text) == (True, True)
    world.play("小明: host extend 1h", "小明: host set turn 2d", "小明: host announce hi")
    world.finish()
    assert len(world.inbox("小明")) == 1 + 3 + 6
    assert "attic-reveal-paste.txt" in world.last("小明").files
    world.play("小明: host rematch")
    world.tick()
    assert sum("[attic-2]" in mail.subject for mail in world.inbox("小明")) == 1


def test_a_hosts_mail_from_before_they_joined_still_works_and_returns_when_they_leave(world):
    world.run("new", "attic", "--seats", 4, "--bots", 1, "--host", "bob@example.test")
    [hosts] = world.tick()
    world.play("Bob: join Bob")
    world.say("Bob", "hello", to=hosts)
    assert "Bob: hello" in world.transcript()
    world.play("Bob: leave confirm")
    assert world.show()["players"] == []
    assert 'Done: "host announce"' in world.order("Bob", "host announce bye", to=hosts).text


def test_chinese_names_have_no_spaces_round_them(world):
    world.deal("--language", "zh-TW", names=["小明", "阿華", "Bob", "小芳"])
    world.tick()
    world.play("小明: check 2\ndeclare lie", "阿華: 沒有", "阿華: take 4", "Bob: give 4 G")
    world.play("小芳: swap 1", "小芳: starter 2", "阿華: kill 3")
    text = "".join(mail.subject + mail.text for mail in world.inbox("小芳"))
    assert all(said in text for said in ("阿華從小芳那裡拿走 J。", "Bob 把 G 給了小芳。"))
    prose = re.sub(r"「.*?」|(?m:^   .*)", "", text)  # orders and a post's columns keep theirs
    assert re.findall(r"[一-鿿] (?:小明|阿華|小芳)|(?:小明|阿華|小芳) [一-鿿]", prose) == []


def test_a_minded_seat_is_not_called_lost_and_its_player_is_not_taught_again(game):
    game.wait(hours=25)
    assert "Your seat is being kept for you" in game.last("小明").subject
    back = game.order("小明", "take over").text
    assert ("Role: Prophet" in back, "How to play" in back) == (True, False)


def test_no_button_needs_a_line_break_which_gmails_app_would_lose(game):
    game.order("小明", "Bob has been lying all along,\nso I check him")
    bodies = [body for mail in game.inbox("小明") for _, body in buttons(mail)]
    assert "confirm 2" in bodies
    assert not [body for body in bodies if "\n" in body.strip()]
