"""One address, mail or file that goes wrong is no trouble for the rest."""

import json
import re
import shutil
from datetime import timedelta

import pytest
import yaml

from pbem.config.cards import STAND_INS
from tests.support import mails
from tests.support.faults import posix_only
from tests.support.world import NAMES

BLOCKED = "** Message blocked ** 550 5.4.1 Recipient address rejected: Access denied"


@pytest.mark.parametrize("words", [BLOCKED, "550 5.7.1 Sender blocked"])
def test_two_addresses_that_refuse_mail_stop_no_clock(world, words):
    world.deal()
    world.deal(game="cellar", names=NAMES[4:8])
    for _ in range(60):
        world.run("tick", status=None)
        for mail in world.collect():
            if mail.to in (world.address("Bob"), world.address("Mary Ann")):
                world.post(mails.bounce(mail, "5.7.1", diagnostic=words))
        world.now += timedelta(minutes=30)
    assert world.show("cellar")["players"][0]["bot"]
    assert len(world.inbox("admin")) <= 1


@pytest.mark.slow
def test_no_html_part_reaches_100_kb_and_nothing_is_lost(game):
    for number in range(90):
        game.reply(NAMES[1 + number % 3], f"say {number}: " + "我覺得很可疑" * 80)
    game.tick()
    game.play("小明: take Bob G")
    every = [mail for box in (*game.inboxes.values(), *game.threads.values()) for mail in box]
    assert max(len(mail.html.encode()) for mail in every) < 100_000
    mail = game.thread("小明")[0]
    assert "attached mail.txt" in mail.html
    assert len(set(re.findall(r"([0-9]+): 我覺得", mail.files["mail.txt"]))) == 90


def through_outlook(mail):
    """The headers of a reply to a mail whose Message-ID was replaced on its way out."""
    replaced = "<AM0PR01@outlook.example.test>"
    references = " ".join([*mail.message["References"].split(), replaced])
    return {"In_Reply_To": replaced, "References": references}


def test_the_key_is_found_though_the_subject_and_our_message_id_were_replaced(game):
    game.reply("小明", "check Bob", subject="my move", **through_outlook(game.last("小明")))
    game.tick()
    assert game.show()["phase"] == "declare"


def test_a_restored_backup_is_noticed_though_our_message_id_was_replaced_and_can_be_aborted(game):
    backup = shutil.copytree(game.path, game.path.with_name("backup"))
    game.play("小明: take Bob G")
    shutil.rmtree(game.path)
    backup.rename(game.path)
    game.reply("Bob", "say hello", **through_outlook(game.last("Bob")))
    game.tick(status=1)
    assert "or abort it" in game.output
    game.run("host", "abort", "attic")
    game.tick()
    game.tick(hours=1)


EDITS = {
    "a deadline with no zone": (r"(deadline: '?[-0-9T:]+)Z", r"\1"),
    "a log entry with no zone": (r'(\["2027[-0-9T:]+)Z', r"\1"),
    "an unknown zone": ("Asia/Taipei", "Mars/Olympus"),
    "no day on": (
        r"days_off: \[\]",
        "days_off: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]",
    ),
    "an endless turn": ("turn: 86400", "turn: 86400000000000"),
    "a seat that is not there": ('"seat":2,', '"seat":12,'),
}


@pytest.mark.parametrize("edit", EDITS)
def test_whatever_is_wrong_with_one_file_is_named_and_is_that_games_trouble_alone(game, edit):
    game.deal(game="cellar", names=NAMES[4:8])
    game.tick()
    path = game.path / "games" / "attic.yaml"
    edited, count = re.subn(*EDITS[edit], path.read_text())
    assert count
    path.write_text(edited)
    game.reply("小明", "take Bob G")
    game.reply("小芳", "take Dev D")
    game.tick(status=1)
    assert "pbem restore attic" in game.output
    assert game.show("cellar")["waiting_for"] == ["Dev"]
    assert "Your turn" in game.last("Dev").subject
    path.unlink()
    game.run("tick", status=None)
    game.tick(minutes=1)


@posix_only
def test_a_game_that_cannot_be_written_waits_and_sends_no_mail_again(game):
    game.deal(game="cellar", names=NAMES[4:8])
    game.tick()
    copy = game.path / "state" / "copies" / "attic.yaml"
    copy.unlink()
    copy.mkdir()
    game.reply("小明", "take Bob G")
    game.reply("小芳", "take Dev D")
    game.tick(status=1)
    assert str(copy) in game.output
    assert "Your turn" in game.last("Dev").subject
    assert game.tick(status=1, hours=17) == []
    game.tick(status=1, hours=1)
    assert len(game.inbox("小明")) == 1
    copy.rmdir()
    game.tick()
    assert game.show()["waiting_for"] == ["阿華"]


def test_too_many_cards_are_refused(world):
    cards = yaml.safe_load(STAND_INS.read_text())
    cards["roles"] |= {f"r{n}": {**cards["roles"]["thief"], "name": f"R{n}"} for n in range(50)}
    path = world.path / "cards.yaml"
    path.write_text(json.dumps(cards))
    refused = world.run("new", "attic", "--seats", 4, "--cards", path, status=2)
    assert "61 roles are too many; the most is 60" in refused.output
