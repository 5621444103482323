import pytest

from tests.support import mails


def seat(world, number):
    return world.show()["players"][number - 1]


def test_someone_who_never_wrote_loses_the_seat_at_the_first_deadline(game):
    game.wait(hours=24)
    assert seat(game, 1)["bot"]
    assert "skipped" not in game.transcript()  # the bot played the open decision
    assert "[secret]" not in game.last("小明").text
    assert ('"status"' in game.last("小明").text, '"status"' in game.last("Bob").text) == (
        False,
        True,
    )
    assert "take over" in game.order("小明", "say I am back", to=game.inbox("小明")[0]).text


def test_anyone_else_loses_it_at_the_second(game):
    game.everyone_writes()
    game.wait(hours=24)
    assert not seat(game, 1)["bot"]
    game.play("阿華: check 小明\ndeclare truth")
    game.wait(hours=12)
    assert seat(game, 1)["bot"]
    assert "no statement" not in game.transcript()


def test_a_substitute_sees_the_seat_only_after_accepting(game):
    game.join("Zoe")
    game.play(
        "小明: whisper 阿華: remember this", "阿華: take Bob H", "Bob: check 阿華\ndeclare truth"
    )
    game.play("阿華: queue check Bob")
    game.tick(hours=5)
    old = game.last("阿華")
    game.play("阿華: leave confirm")
    offer = game.last("Zoe")
    assert "A seat is free" in offer.subject
    assert "[secret]" not in offer.text
    game.tick(hours=11)
    first = game.order("Zoe", "confirm", to=offer)
    for piece in ("Time to declare", "Role: Priest", "it is H", "remember this", "How to play"):
        assert piece in first.text
    assert "Queued" not in first.text
    assert "attic.txt" in first.files
    assert (seat(game, 2)["name"], game.show()["deadline"]) == ("Zoe", "2027-01-05T16:00:00+08:00")
    assert "out of this game" in game.order("阿華", "declare yes", to=old).text
    game.play("Zoe: declare no")
    assert "阿華 takes H from Bob" in game.transcript()
    assert "Zoe declares" in game.transcript()


def test_the_first_to_accept_gets_it(game):
    game.join("Zoe")
    game.join("Yan")
    game.play("Bob: leave confirm", "Yan: 接手")
    assert "no seat that you can take" in game.order("Zoe", "confirm").text


def test_an_offer_lasts_half_a_turn_and_then_a_bot_plays(game):
    game.join("Zoe")
    game.play("小明: leave confirm")
    game.tick(hours=11, minutes=59)
    assert (seat(game, 1)["vacant"], game.show()["waiting_for"]) == (True, ["小明"])
    game.tick(minutes=1)
    assert seat(game, 1)["bot"]
    assert any(e.kind in ("checked", "took", "gave", "used") for e in game.events())


def test_nobody_who_has_seen_another_seat_can_substitute(game):
    game.play("Bob: leave confirm")
    game.ask("Bob", "join attic Robert")
    game.play("Bob: confirm", "Mary Ann: leave confirm")
    assert seat(game, 4)["bot"]
    for who in ("Bob", "小明"):
        invite = f"Xeno <{game.address(who)}>"
        assert (
            "seen another seat"
            in game.run("host", "replace", "attic", "阿華", invite, status=2).stderr
        )


def test_a_host_who_looked_cannot_substitute(world):
    world.deal("--host", "host@example.test")
    world.run("show", "attic", "--spoilers")
    refused = world.run("host", "replace", "attic", "Bob", "Xeno <host@example.test>", status=2)
    assert "seen another seat's secrets" in refused.stderr
    world.deal("--host", "host@example.test", game="cellar")
    world.run("host", "replace", "cellar", "Bob", "Xeno <host@example.test>")


@pytest.mark.parametrize(
    ("status", "action", "vacated"),
    [
        ("5.1.1", "failed", True),
        ("5.2.2", "failed", False),
        ("4.4.1", "delayed", False),
        ("5.7.1", "failed", False),
    ],
)
def test_only_a_hard_bounce_empties_a_seat(game, status, action, vacated):
    game.post(mails.bounce(game.last("Bob"), status, action))
    sent = game.tick()
    assert seat(game, 3)["bot"] == vacated
    assert len(sent) == 3 * vacated


def test_a_prompt_that_bounces_softly_is_tried_again_and_gets_one_turn_more(game):
    game.post(mails.bounce(game.last("小明"), "5.2.2"))
    game.tick()
    [again] = game.tick(hours=24)
    assert "Deadline: Wed 6 Jan, 12:00" in again.text
    game.post(mails.bounce(again, "5.2.2"))
    game.tick(hours=24)
    assert seat(game, 1)["bot"]


def test_a_bounce_without_our_key_does_nothing(game):
    game.post(
        mails.bounce(game.last("Bob")).replace(
            game.last("Bob").key.encode(), b"pbaaaaaa-aaaaaaaaaa"
        )
    )
    assert game.tick() == []


def test_a_change_of_address_is_asked_from_the_old_and_confirmed_from_the_new(game):
    old = game.last("小明")
    game.order("小明", "set address new@example.test")
    assert "[secret]" not in game.last("new").text
    assert game.order("小明", "status").text.count("Role: Prophet") == 1
    assert "Role: Prophet" in game.order("new", "confirm").text
    assert "now goes to the new address" in game.last("小明").text
    assert "[secret]" not in game.last("小明").text
    assert "your new address" in game.order("小明", "check Bob", to=old).text
    game.play("new: check Bob")


def test_moving_to_another_players_address_is_refused(game):
    assert "in this game already" in game.order("小明", "set address bob@example.test").text


def test_someone_the_host_invited_is_left_alone_if_they_do_not_answer(game):
    game.run("host", "replace", "attic", "Mary Ann", "Zoe <zoe@example.test>")
    for _ in range(20):
        game.tick(hours=12)
    assert (game.show()["phase"], len(game.inbox("Zoe"))) == ("over", 1)


def test_a_change_of_address_is_no_way_into_a_second_seat(game):
    game.play("Bob: leave confirm")
    assert "in this game already" in game.order("小明", "set address bob@example.test").text
    game.ask("Bob", "join attic Robert")
    game.play("Bob: confirm", "Bob: set address new@example.test", "new: confirm")
    game.play("Mary Ann: leave confirm")
    assert seat(game, 4)["bot"]


def test_a_substitute_is_not_credited_with_what_was_said_and_seen_before(world):
    world.deal("--open-whispers")
    world.tick()
    world.join("Zoe")
    world.play("小明: check Bob\ndeclare lie", "Bob: no", "阿華: whisper 1: psst")
    world.play("小明: leave confirm", "Zoe: confirm")
    assert "Round 1, 小明 on Bob" in world.last("Zoe").text
    assert "阿華 whispers to 小明" in world.last("Zoe").text
    assert [(c["by"], c["about"]) for c in world.show()["claims"]] == [
        ("小明", "Bob"),
        ("Bob", "小明"),
    ]
    world.play("Bob: suicide confirm")
    reveal = world.transcript("--post", "reveal")
    assert "A lie! 小明 saw" in reveal
    assert "Round 1: 小明 saw it." in reveal
    assert "阿華 whispers to 小明: psst" in reveal
