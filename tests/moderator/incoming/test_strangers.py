"""The host's own mistakes, and strangers in their hundreds."""

import shutil
import subprocess
import sys

import pytest

from tests.support import mails
from tests.support.world import NAMES, World


def copy(source, target, folders=("games", "state")):
    for folder in folders:
        shutil.rmtree(target / folder, ignore_errors=True)
        shutil.copytree(source / folder, target / folder)


@pytest.mark.parametrize("folders", [("games", "state"), ("games",)])
def test_a_restored_backup_catches_up(game, tmp_path, folders):
    copy(game.path, tmp_path)
    game.play("小明: take Bob H", "阿華: say hm", "阿華: check Bob", "Bob: no")
    before = game.events()
    copy(tmp_path, game.path, folders)
    game.tick(hours=1)
    assert game.events() == before
    game.play("阿華: no")


@pytest.mark.parametrize("mend", ["resume", "newer file"])
def test_a_backup_that_the_mail_cannot_bring_up_to_date_pauses_its_game(game, tmp_path, mend):
    game.deal(game="cellar", names=NAMES[4:8])
    game.tick()
    copy(game.path, tmp_path / "old")
    game.run("host", "skip", "attic")
    game.tick()
    copy(game.path, tmp_path / "new")
    game.reply("阿華", "take Bob H")
    game.reply("小芳", "check Dev")
    copy(tmp_path / "old", game.path)
    for _ in range(2):
        game.tick(status=1, hours=1)
        assert "pbem host resume attic" in game.output
    assert (game.show()["paused"], game.show("cellar")["phase"]) == (True, "declare")
    assert ("backup" in game.last("admin").text, "is paused" in game.last("Bob").text) == (
        True,
        True,
    )
    if mend == "resume":
        game.run("host", "resume", "attic")
        game.tick()
        game.play("小明: take Bob G")
        assert game.show()["waiting_for"] == ["阿華"]
    else:
        shutil.copy(tmp_path / "new" / "games" / "attic.yaml", game.path / "games")
        game.tick()
        assert (game.show()["paused"], game.show()["waiting_for"]) == (False, ["Bob"])


def test_a_replay_that_goes_another_way_is_noticed(game, tmp_path):
    game.everyone_writes()
    prompt = game.last("小明")
    copy(game.path, tmp_path)
    game.wait(hours=24)
    game.order("小明", "take Bob H", to=prompt)  # too late, but in the replay it is in time
    game.reply("阿華", "take Bob G", In_Reply_To=game.last("阿華").id)
    copy(tmp_path, game.path)
    game.tick(status=1)
    assert (game.show()["paused"], "takes G" in game.transcript()) == (True, False)


def test_a_player_cannot_forge_a_rewind(game):
    real = game.last("Bob").id
    game.reply("Bob", "say hi", In_Reply_To=f"<0ff{real[4:]}")
    game.tick()
    assert (game.show()["paused"], "Bob: hi" in game.transcript()) == (False, True)


def test_a_second_home_on_the_mailbox_is_reported(game, tmp_path):
    other = World(tmp_path / "other", inbox={"maildir": str(game.path / "in")})
    other.tick()
    game.reply("Bob", "status")
    [notice] = other.tick(status=1)
    assert (notice.to, "a second home uses this mailbox" in notice.text) == (
        "admin@example.test",
        True,
    )


def test_after_a_jump_of_the_clock_waiting_orders_count_and_decisions_start_afresh(game):
    game.deal(game="cellar", names=NAMES[4:8])
    game.tick()
    game.reply("小芳", "take Dev D")
    game.tick(days=365)
    for name, awaited in (("attic", "小明"), ("cellar", "Dev")):
        assert (game.show(name)["waiting_for"], game.show(name)["deadline"]) == (
            [awaited],
            "2028-01-05T12:00:00+08:00",
        )
    assert "Deadline: Wed 5 Jan" in game.last("小明").text


def test_a_flaky_link_holds_a_deadline_for_one_hour_only(game):
    game.tick(hours=18)
    game.tick(hours=5, minutes=50)
    for _ in range(5):
        game.configure(inbox={"maildir": "pbem.yaml/nowhere"})
        game.tick(status=1, minutes=10)
        game.configure(inbox={"maildir": "in"})
        held = game.show()["waiting_for"] == ["小明"]
        game.tick(minutes=10)
        if not held:
            break
    assert (held, game.now.hour) == (False, 13)


def test_a_broken_cards_file_is_reported_and_the_host_gets_a_true_answer(world):
    world.configure(hosts=["host@example.test"], cards="cards.yaml")
    (world.path / "cards.yaml").write_text("roles: [")
    world.tick()
    world.write("host", "new attic 5")
    world.tick(status=1)
    assert "cards file on this server is broken" in world.last("host").text
    assert "cards.yaml, line" in world.last("admin").text
    assert not (world.path / "state" / "quarantine").exists()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("x" * 200_000 + ",a@example.test", "line 1 is too long"),
        ("a\n" * 600_000, "too large"),
        ("- " + "[\n" * 9000, "too many lists"),
    ],
    ids=["a cell", "a file", "nesting"],
)
def test_a_typed_file_past_a_limit_is_refused(world, text, why):
    (world.path / "list").write_text(text)
    assert why in world.run("new", "attic", "--players", world.path / "list", status=2).stderr


@pytest.mark.parametrize("transport", ["world", "real"])
@pytest.mark.slow
def test_a_38_mb_mail_is_read_in_256_mb(request, transport):
    resource = pytest.importorskip("resource")
    world = request.getfixturevalue(transport)
    world.deal()
    world.tick()
    head = mails.reply(world.last("Bob"), "").partition(b"\n\n")[0].split(b"\n")
    photo = b"--x\nContent-Type: image/jpeg\n\n" + (b"A" * 76 + b"\n") * 500_000
    kept = [line for line in head if not line.startswith(b"Content-")]
    raw = b"\n".join(
        [*kept, b"Content-Type: multipart/mixed; boundary=x\n", photo, b"--x\n\nsay look\n--x--"]
    )
    if transport == "real":
        with world.rig.reader(world.mailbox) as imap:
            imap.append("INBOX", None, None, raw)
    else:
        world.post(raw)
    subprocess.run(
        [sys.executable, "-m", "pbem", *world.arguments("tick")],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**28, 2**28)),
        check=True,
    )
    assert "Bob: look" in world.transcript()


def test_strangers_get_a_small_share_of_the_budget_and_sign_ups_their_own(world):
    world.configure(mails_per_day=200)
    world.run("new", "cellar", "--seats", 4)
    world.tick()
    for n in range(450):
        world.write(f"stranger{n}@example.test", "help")
    assert len(world.tick()) == 10
    world.join("Zoe", game="cellar")
    world.deal()
    assert len(world.tick()) == 4


@pytest.mark.parametrize(
    "text",
    [
        "Join now",
        "Watch this video",
        "Join Acme Prime",
        "New offer",
        "Join us today!",
        "加入我們 立即領取",
        "watch replica",
    ],
)
def test_short_spam_is_answered_only_while_a_lobby_is_open_and_if_it_says_join(world, text):
    world.tick()
    world.write("Obi", text, subject=text)
    assert world.tick() == []
    world.run("new", "attic", "--seats", 4)
    world.write("Zoe", text, subject=text)
    assert len(world.tick()) == text.startswith(("Join", "加入"))
    assert world.show()["players"] == []
