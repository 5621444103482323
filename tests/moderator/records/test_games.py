import json
import re
import shutil
import subprocess
import sys

import pytest

from pbem import system
from pbem.moderator.incoming import intake
from pbem.moderator.records import games
from pbem.render.mail import letter
from tests.support.world import NAMES

DAMAGE = {
    "cut short": lambda data: data[: data.rindex(b"\n- [")],
    "a line lost": lambda data: re.sub(rb".*got_role.*\n", b"", data, count=1),
    "garbage": lambda data: b"\xff\x00priest: [",
    "a bookmark lost": lambda data: re.sub(rb'\n- \[4,\{"told', b'\n- [5,{"told', data),
    "empty": lambda data: b"",
    "a wrong field": lambda data: data.replace(b'"kind":"player"', b'"kind":"priest"'),
}


@pytest.fixture
def two(world):
    world.deal()
    world.deal(game="cellar", names=NAMES[4:8])
    world.tick()
    world.file = world.path / "games" / "attic.yaml"
    return world


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_waits_untouched_and_is_restored_with_no_order_lost(two, damage):
    two.play("小明: take Bob H")
    two.file.write_bytes(broken := DAMAGE[damage](two.file.read_bytes()))
    two.reply("阿華", "take 小明 H")
    two.reply("小芳", "check Dev")
    for _ in range(3):
        two.tick(status=1, hours=1)
        assert "pbem restore attic" in two.output
    assert two.show("cellar")["phase"] == "declare"
    [notice] = two.inbox("admin")
    assert "attic.yaml is set aside" in notice.text
    assert "priest" not in (notice.everything + two.output + two.log).lower()
    assert two.file.read_bytes() == broken
    assert [game["game"] for game in json.loads(two.run("list", "--json", status=1).stdout)] == [
        "cellar"
    ]
    two.run("restore", "attic")
    two.tick(days=3)
    assert two.show()["players"][1]["marks"] == ["D", "E", "F", "H"]
    assert [path.read_bytes() for path in (two.path / "state" / "damaged").iterdir()] == [broken]
    assert not list((two.path / "state" / "waiting").iterdir())


def test_a_newer_format_is_left_for_a_newer_pbem(two):
    good = two.file.read_bytes()
    two.file.write_bytes(good.replace(b"format: 4", b"format: 5"))
    two.reply("小明", "check Bob")
    two.tick(status=1)
    assert "needs a newer pbem" in two.output
    assert "needs a newer pbem" in two.run("restore", "attic", status=1).stderr
    two.file.write_bytes(good)
    two.tick()
    assert two.show()["phase"] == "declare"


def test_a_deleted_game_can_be_restored_and_a_sound_one_is_never_overwritten(two):
    assert "not damaged" in two.run("restore", "attic", status=2).stderr
    two.file.unlink()
    assert two.tick() == []
    two.run("restore", "attic")
    two.play("小明: check Bob")


def test_a_mail_that_crashes_the_reader_is_quarantined(two, monkeypatch):
    read = intake.read

    def fragile(raw, size):
        if b"X-Poison" in raw:
            raise RuntimeError("I am the Prophet")
        return read(raw, size)

    monkeypatch.setattr(intake, "read", fragile)
    two.reply("小明", "check Bob", X_Poison="yes")
    two.reply("小芳", "check Dev")
    two.tick(status=1)
    assert "quarantined after RuntimeError" in two.output
    assert "Prophet" not in two.output + two.log
    assert "could not be read" in two.last("小明").text
    assert two.show("cellar")["phase"] == "declare"
    assert (two.tick(), len(two.inbox("admin"))) == ([], 1)
    monkeypatch.setattr(intake, "read", read)
    two.run("retry")
    two.tick()
    assert two.show()["phase"] == "declare"


def test_mail_sent_before_one_that_cannot_be_written_is_not_sent_again(game, monkeypatch):
    write = letter.write
    monkeypatch.setattr(letter, "write", lambda b, *rest: 1 / (b.name != "Bob") and write(b, *rest))
    game.reply("小明", "take 2")
    assert len(game.tick(status=1)) == 2 + 1
    assert game.tick(status=1) == []


def test_a_game_that_cannot_be_rendered_does_not_stop_another(two, monkeypatch):
    write = letter.write
    with monkeypatch.context() as patch:
        patch.setattr(
            letter, "write", lambda b, *rest: 1 / (b.scene.game != "attic") and write(b, *rest)
        )
        two.reply("小明", "check Bob")
        two.reply("小芳", "check Dev")
        assert len(two.tick(status=1)) == 4 + 1
    assert len(two.tick()) == 4


@pytest.mark.parametrize("fate", ["deleted", "garbage", "half garbage"])
def test_the_index_is_only_a_cache(two, fate):
    cache = two.path / "state" / "index.sqlite"
    data = cache.read_bytes()
    cache.unlink()
    if fate != "deleted":
        cache.write_bytes(data[: 4096 * (fate != "garbage")].ljust(len(data), b"x"))
    two.reply("小明", "check Bob")
    assert len(two.tick(hours=18)) == 4 + 1  # and a reminder in the other game


def test_with_all_state_lost_waiting_orders_still_count_once(two):
    two.play("Bob: say before")
    two.reply("小明", "check Bob")
    shutil.rmtree(two.path / "state")
    two.tick()
    assert (two.show()["phase"], two.transcript().count("before")) == ("declare", 1)


def test_a_damaged_desk_falls_back_on_its_copy(two):
    two.order("Bob", "unsubscribe")
    (two.path / "state" / "desk.yaml").write_text("format: 1\nsecr")
    two.write("Bob", "help")
    assert two.tick() == []


def test_among_many_games_idle_ones_are_never_opened_yet_new_files_are_found(two, monkeypatch):
    monkeypatch.setattr(games, "LOOKED_AT", 1)
    cellar, opened, read_game = two.path / "games" / "cellar.yaml", [], games.read_game
    monkeypatch.setattr(
        games, "read_game", lambda *args: opened.append(args[1]) or read_game(*args)
    )
    two.play("小明: check Bob")
    assert opened == ["attic"]
    loft = cellar.read_bytes().replace(b"name: cellar", b"name: loft")
    (two.path / "games" / "loft.yaml").write_bytes(loft)
    cellar.unlink()
    assert "[loft] Due soon" in " ".join(mail.subject for mail in two.tick(hours=19))


def test_among_many_games_a_file_that_is_edited_in_place_is_found_in_a_few_ticks(two, monkeypatch):
    monkeypatch.setattr(games, "LOOKED_AT", 1)
    cellar = two.path / "games" / "cellar.yaml"
    cellar.write_bytes(cellar.read_bytes().replace(b"2027-01-05T04:", b"2027-01-04T04:"))
    for _ in range(3):
        two.tick(minutes=2)
    assert two.show("cellar")["waiting_for"] != ["小明"]


def test_an_idle_tick_does_not_import_the_game(two):
    code = f"""import sys; from pbem.cli import main; main({two.arguments("tick")}, standalone_mode=False)
print([m for m in sys.modules if m.startswith(("pbem.rules", "pbem.game", "jinja2", "aiosmtplib"))])"""
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
        == "[]\n"
    )


def test_files_are_private(two):
    two.play("小明: check Bob")
    for folder in ("games", "state", "out"):
        for path in (two.path / folder, *(two.path / folder).rglob("*")):
            assert system.is_private(path), path


def test_the_log_says_what_became_of_each_mail(game):
    game.post(game.reply("小明", "check Bob"))
    game.reply("阿華", "hello")
    game.reply("Bob", "")
    game.reply("阿華", "check Bob", Auto_Submitted="auto-replied")
    game.write("Zoe", "Cheap watches")
    game.tick()
    assert [line.split(": ", 1)[1] for line in game.log.splitlines() if " in " in line[25:30]] == [
        "game attic, player 1: done",
        "ignored: a duplicate",
        "game attic, player 2: asked to choose",
        "game attic, player 3: refused: no order",
        "ignored: auto-reply mail",
        "ignored: a stranger who asks for nothing",
    ]
    assert f"out {game.last('Bob').id[1:25]}: game attic, player 3: sent" in game.log


def test_finished_games_can_be_archived(two):
    assert "has not finished" in two.run("archive", "attic", status=2).stderr
    two.finish()
    assert "Archived: attic" in two.run("archive").stdout
    assert [game["game"] for game in json.loads(two.run("list", "--json").stdout)] == ["cellar"]
    assert "attic.txt" in two.order("Bob", "transcript").files
    assert not two.file.exists()
    assert "already a game" in two.run("new", "Attic", "--bots", 4, status=2).stderr


def test_an_address_can_be_erased_from_every_file(game):
    game.finish()
    game.run("archive")
    game.deal(game="cellar")
    game.tick()
    game.reply("Bob", "status\n\nBob, bob@example.test")
    game.configure(mails_per_day=1)
    game.reply("小明", "status")
    game.tick()
    assert "held the address: 2" in game.run("erase", "BOB@example.test").stdout
    for path in (
        p for folder in ("games", "state") for p in (game.path / folder).rglob("*") if p.is_file()
    ):
        assert b"bob@" not in path.read_bytes(), path
    game.configure(mails_per_day=100)
    assert "bob@example.test" not in [mail.to for mail in game.tick()]
    assert game.show("cellar")["players"][2]["bot"]
    assert "阿華 is the Priest" in game.transcript()


def test_a_rematch_seats_no_one_who_was_erased(game):
    game.finish()
    game.run("erase", "bob@example.test")
    game.run("host", "rematch", "attic")
    game.tick()
    players = game.show("attic-2")["players"]
    assert sorted(p["name"] for p in players if not p["bot"]) == ["Mary Ann", "小明", "阿華"]
    for _ in range(20):
        game.tick(days=1)
    assert game.show("attic-2")["phase"] == "over"


def test_someone_who_was_erased_still_cannot_take_a_second_seat(game):
    game.run("erase", "bob@example.test")
    refused = game.run("host", "replace", "attic", "阿華", "Xeno <bob@example.test>", status=2)
    assert "seen another seat" in refused.stderr
