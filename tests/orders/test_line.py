"""What people type is read as they meant it, and a refusal names its true cause."""

import pytest

from pbem.game.people import applicants
from tests.support import mails


@pytest.mark.parametrize(
    ("text", "charset"),
    [("好~", "utf-8"), ("£5", "utf-8"), ("瞿5", "big5"), ("Renée", "iso-8859-1")],
)
def test_a_right_label_wins(game, text, charset):
    head = f"From: bob@example.test\nSubject: #{game.last('Bob').key}\nContent-Type: text/plain"
    game.post(f"{head}; charset={charset}\n\nsay {text}".encode(charset))
    game.tick()
    assert game.events()[-1].text == text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("EST", "00:00 (America/New_York)"),
        ("臺北", "12:00 (Asia/Taipei)"),
        ("Taiwan", "12:00 (Asia/Taipei)"),
        ("UTC+8", "12:00 (UTC+8)"),
        ("gmt-03:00", "01:00 (UTC-3)"),
        ("UTC+10", "14:00 (UTC+10)"),
        ("UTC+5:30", "09:30 (Asia/Kolkata)"),
    ],
)
def test_time_zones_as_people_name_them_in_summer(world, typed, shown):
    world.now = world.now.replace(month=7)
    world.deal()
    world.tick()
    assert shown in world.order("小明", f"set timezone {typed}").text


@pytest.mark.parametrize("typed", ["CST", "UTC+25", "Mars"])
def test_a_time_zone_that_could_be_two_or_none_is_refused(game, typed):
    assert "not name one time zone" in game.order("Bob", f"set timezone {typed}").text


@pytest.mark.parametrize("name", ["Ming (IT, Taipei)", '"Lee, Ming"', "Lee, Ming"])
def test_any_display_name_will_do(game, name):
    game.post(mails.reply(game.last("小明"), "check Bob", sender=f"{name} <ming@example.test>"))
    game.tick()
    assert game.show()["phase"] == "declare"


def test_words_that_only_have_the_shape_of_a_key_are_published(game):
    game.play("Bob: say Stop Bob soon - otherwise we lose")
    key = game.last("Bob").key
    for text in (key, f"x{key}x", f"{key[:5]}\n> {key[5:]}\nend".replace(">", "|")):
        assert "holds the key" in game.order("Bob", f"say {text}").text


def test_a_long_whisper_is_told_to_be_shorter(game):
    assert "shorten it" in game.order("小明", "whisper Bob: " + "x " * 1001).text


def test_an_address_that_was_cut_short_is_not_mailed(game):
    assert "one whole mail address" in game.order("Bob", "set address bob@gmail,com").text


def test_a_dropped_applicant_is_told_so(world, monkeypatch):
    monkeypatch.setattr(applicants, "MOST_APPLICANTS", 1)
    world.run("new", "attic", "--seats", 5)
    world.tick()
    world.ask("Zoe", "join attic Zoe")
    world.ask("Bob", "join attic Bob")
    assert "dropped before you confirmed" in world.order("Zoe", "confirm").text
