"""A player's own notes, which nobody else ever sees."""

import pytest

SECRET = "Bob blinked twice"


def others_see(world):
    mails = [m for to, box in world.inboxes.items() if to != world.address("小明") for m in box]
    shown = world.run("show", "attic", "--spoilers").stdout
    return "".join([*(mail.everything for mail in mails), world.transcript(), shown, world.log])


@pytest.mark.parametrize("word", ["note", "note:", "筆記", "筆記：", "笔记"])
def test_a_note_is_in_its_writers_notebook_alone(game, word):
    game.reply("小明", f"{word} {SECRET}")
    [receipt] = game.tick()
    assert (receipt.to, receipt.is_held) == (game.address("小明"), False)
    assert SECRET not in receipt.subject
    assert f"Your note: {SECRET}" in game.order("小明", "status").text
    game.finish()
    assert SECRET not in others_see(game) + game.last("小明").everything


def test_a_substitute_does_not_inherit_notes(game):
    game.join("Zoe")
    game.play(f"小明: note {SECRET}", "小明: leave confirm")
    assert "Role: Prophet" in game.order("Zoe", "confirm").text
    assert SECRET not in others_see(game)


def test_an_order_under_a_note_may_be_more_of_the_note_so_it_is_asked_about(game):
    assert game.order("小明", "note my plan is\ntake Bob H").is_held
    assert "takes" not in game.transcript()
    game.play("小明: confirm")
    assert "小明 takes H" in game.transcript()


def test_a_second_paragraph_under_a_note_is_not_published_unasked(game):
    game.reply("小明", f"note on Bob\n\n{SECRET}")
    game.tick()
    game.tick(hours=5)
    assert SECRET not in others_see(game)


def test_notes_have_a_limit_and_can_be_cleared(game):
    assert "20 notes of 200 characters" in game.order("小明", "note " + "x" * 201).text
    game.play(f"小明: note {SECRET}", "小明: note clear")
    assert SECRET not in game.order("小明", "status").text


def test_erasing_a_person_erases_their_notes(game):
    game.play(f"小明: note {SECRET}")
    game.run("erase", game.address("小明"), typed="y")
    assert SECRET not in (game.path / "games" / "attic.yaml").read_text()
