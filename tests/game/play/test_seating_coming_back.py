"""A bot only minds a seat."""

import shutil

import pytest

from tests.support import mails


def is_bot(world, seat=1):
    return world.show()["players"][seat - 1]["bot"]


def banner(world, who):
    subject = f"unsubscribe [attic] #{world.last(who).key}"
    return world.write(who, "Sent by your mail program.", subject, Auto_Submitted="auto-replied")


@pytest.mark.parametrize("word", ["take over", "接手"])
@pytest.mark.parametrize("loss", ["silence", "bounce", "banner"])
def test_the_owner_takes_a_seat_back_with_all_that_it_has_seen(game, loss, word):
    first = game.last("小明")
    if loss != "silence":
        game.post(mails.bounce(first)) if loss == "bounce" else banner(game, "小明")
    game.wait(hours=24) if loss == "silence" else game.tick()
    assert is_bot(game)
    assert loss == "bounce" or '"take over"' in game.last("小明").text
    while game.show()["phase"] == "declare":
        game.play(f"{game.game().holder(game.game().awaited[0]).name}: declare truth")
    game.play("阿華: whisper 小明: while you were out")
    back = game.order("小明", word, to=first if word == "接手" else None)
    assert all(piece in back.text for piece in ("Role: Prophet", "while you were out", "seat back"))
    assert (is_bot(game), "小明 is back" in game.transcript()) == (False, True)
    game.play("小明: say thanks")


def test_a_seat_on_offer_is_taken_back_too_and_its_decision_is_asked_afresh(game):
    game.join("Zoe")
    game.wait(hours=24)
    assert 'Reply "take over"' in game.order("小明", "check Bob").text
    assert "Your turn" in game.order("小明", "take over").subject
    assert "no seat that you can take" in game.order("Zoe", "confirm").text
    game.play("小明: check Bob")


@pytest.mark.parametrize("why", ["resigned", "replaced", "replaced later", "substituted"])
def test_a_seat_that_was_given_up_or_given_away_is_not(game, why):
    if why == "resigned":
        game.play("Bob: leave confirm")
    elif why != "replaced":
        game.join("Zoe")
        game.post(mails.bounce(game.last("Bob")))
        game.tick()
    if why == "substituted":
        game.play("Zoe: take over", "Zoe: leave confirm")
    elif why != "resigned":
        game.run("host", "replace", "attic", "Bob")
    assert "cannot be taken back" in game.order("Bob", "take over").text


def test_someone_who_wrote_can_lose_the_turn_but_never_the_seat(game):
    game.everyone_writes()
    game.wait(hours=24)
    game.play("阿華: check 小明\ndeclare truth")
    game.order("小明", "what do I write here")
    game.wait(hours=12)
    assert (is_bot(game), "no statement" in game.transcript()) == (False, True)


@pytest.mark.parametrize("who", ["host", "Zoe"])
def test_a_forged_unsubscribe_removes_no_host_and_no_reserve(world, who):
    world.deal("--host", "host@example.test")
    world.tick()
    world.join("Zoe")
    assert "no valid key" in world.ask(who, "unsubscribe").text
    assert [m.kind for m in world.game().members[4:]] == ["host", "reserve"]


def test_a_host_who_taps_the_banner_is_still_the_host(world):
    world.deal("--host", "host@example.test")
    world.tick()
    first = world.last("host")
    banner(world, "host")
    world.tick()
    world.ask("host", "subscribe")
    assert "Done" in world.order("host", "host pause", to=first).text


@pytest.mark.parametrize("lost", [False, True])
def test_an_old_unsubscribe_that_is_read_again_does_nothing(game, lost):
    old = banner(game, "Bob")
    game.tick()
    game.order("Bob", "take over")
    if lost:
        shutil.rmtree(game.path / "state")
    game.post(old)
    assert (game.tick(), is_bot(game, 3)) == ([], False)


def test_a_host_who_looked_cannot_substitute_even_after_leaving(world):
    world.deal("--host", "host@example.test")
    world.tick()
    world.run("show", "attic", "--spoilers")
    world.order("host", "leave confirm")
    refused = world.run("host", "replace", "attic", "Bob", "Xeno <host@example.test>", status=2)
    assert "seen another seat" in refused.stderr
