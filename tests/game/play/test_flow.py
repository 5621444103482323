import re

from pbem.rules import events as ev


def test_a_queued_move_is_private_and_plays_when_its_moment_comes(game):
    game.reply("阿華", "預約 拿 Bob H")
    [receipt] = game.tick()
    assert re.search(r'\[secret\] .*"take Bob H"', receipt.text)
    game.play("小明: take Mary Ann")
    assert game.show()["waiting_for"] == ["Bob"]
    assert 'Played from your queue: "take Bob H"' in game.last("阿華").text
    assert "queue" not in game.transcript().lower()


def test_it_is_checked_when_queued_and_again_when_played(game):
    assert "Bob holds H" in game.order("阿華", "queue take 小明 H").text
    game.play("阿華: queue take Bob H", "小明: take Bob H")
    assert "Your turn" in game.last("阿華").subject
    assert "is not legal now" in game.last("阿華").text


def test_after_a_death_the_player_is_asked_instead(game):
    game.play("阿華: queue take Bob H", "小明: suicide confirm")
    assert game.show()["waiting_for"] == ["阿華"]
    assert "Someone has died since" in game.last("阿華").text


def test_a_standing_declaration_lasts_until_cancelled(game):
    game.play(
        "Mary Ann: 預約 宣告 說謊", "小明: check 4\ndeclare truth", "阿華: check 4\ndeclare truth"
    )
    assert {ev.Declared(4, 1, True), ev.Declared(4, 2, True)} < set(game.events())
    game.play("Mary Ann: queue cancel", "Bob: check 4\ndeclare truth")
    assert game.show()["phase"] == "declare"


def test_a_turn_and_a_starter_can_both_be_queued(game):
    game.play(
        "Mary Ann: queue take 1\nqueue starter Bob", "小明: take 2", "阿華: take 3", "Bob: take 4"
    )
    assert (game.show()["round"], game.show()["waiting_for"]) == (2, ["Bob"])


def test_a_move_out_of_turn_is_never_queued_silently(game):
    assert "neither played nor queued" in game.order("阿華", "take Bob H").text
    game.play("小明: take Mary Ann")
    assert game.show()["waiting_for"] == ["阿華"]


def test_a_queue_that_crosses_its_prompt_does_not_play_on_an_unseen_table(game):
    old = game.last("阿華")
    game.play("小明: take Mary Ann")
    assert "already come" in game.order("阿華", "queue take Bob H", to=old).text
    game.play("阿華: queue take Bob H")
    assert game.show()["waiting_for"] == ["Bob"]


def test_a_move_and_a_queue_in_one_mail(game):
    game.play("小明: queue check Bob\ntake 2")
    assert "小明 takes D" in game.transcript()
    assert 'Queued: "check Bob"' in game.last("小明").text


def test_two_orders_for_one_place_in_the_queue_are_refused_and_a_later_one_says_what_it_replaces(
    game,
):
    assert "queues two of a kind" in game.order("Bob", "queue check 1\nqueue check 2").text
    assert "two values" in game.order("Bob", "set mail all\nset mail needed").text
    game.play("Bob: queue check 1\nqueue declare lie")
    assert '"check 小明" is no longer queued' in game.order("Bob", "queue check 2").text
