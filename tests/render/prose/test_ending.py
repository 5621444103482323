"""The last mail tells the game."""

import pytest

from tests.support.world import NAMES


def test_it_says_who_each_was_why_they_won_and_what_decided_it(game):
    game.finish()
    text = game.last("小明").text
    assert "阿華, the Priest, won because the ritual succeeded." in text
    assert "小明, the Prophet, lost because they made no right prediction." in text
    assert "H was dealt to Bob." in text
    assert "It was decided in round 2" in text
    assert "You never set eyes on the sacrifice." in text


@pytest.mark.parametrize(("language", "mark"), [("en", "secret]"), ("zh-TW", "只給你看")])
def test_nothing_in_it_is_still_marked_secret(world, language, mark):
    world.deal("--language", language)
    world.tick()
    assert mark in world.last("Bob").text
    world.finish()
    for mail in map(world.last, NAMES[:4]):
        assert mark not in mail.text
        assert "for you alone" not in mail.html


def test_lies_are_named_and_a_substitute_is_not_given_their_predecessors(game):
    game.join("Zoe")
    game.play("小明: check Bob", "小明: declare lie", "Bob: declare truth")
    game.play(
        "小明: leave confirm",
        "Zoe: confirm",
        "阿華: take Mary Ann J",
        "Bob: take Zoe A",
        "Mary Ann: take Zoe B",
    )
    game.play("Mary Ann: starter 阿華", "阿華: kill Bob")
    assert "小明 saw it in Bob's G H I, and denied it." in game.last("Zoe").text
    assert "You never set eyes on the sacrifice.\n" in game.last("Zoe").text
    assert "You told the table nothing but the truth" in game.last("Bob").text
    assert "Zoe, the Prophet, lost" in game.last("小明").text
