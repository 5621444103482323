"""The rig's Dovecot offers no MOVE, so every test here also shows that none is needed."""

from contextlib import closing
from itertools import count

import pytest

from tests.support import mails
from tests.support.effort import every
from tests.support.faults import Proxy, fork_tick, status_of
from tests.support.rig import PASSWORD
from tests.support.world import NAMES


@pytest.fixture
def game(real):
    real.deal()
    real.tick()
    return real


def append(world, folder, raw):
    with world.rig.reader(world.mailbox) as imap:
        imap.create(folder)
        assert imap.append(folder, None, None, raw)[0] == "OK"


def test_imap_down_costs_no_turn_backs_off_and_tells_the_admin_once(game):
    game.reply("小明", "take Bob H")
    game.server("inbox", port=1)
    for _ in range(30):
        game.tick(status=1, minutes=1)
    assert "cannot connect" in game.output
    assert game.log.count("inbox failed") == 7
    game.tick(status=1, days=3)
    assert len(game.inbox("admin")) == 1
    game.server("inbox", port=game.rig.imaps)
    game.tick(minutes=30)
    assert game.show()["waiting_for"] == ["阿華"]
    assert "ran out" not in game.transcript()


@pytest.mark.parametrize("server", ["dovecot", "postfix"])
def test_a_server_that_is_stopped_and_started(game, server):
    game.reply("小明", "take Bob H")
    game.rig.stop(server)
    try:
        assert "cannot connect" in game.run("tick", status=1).stderr
    finally:
        game.rig.start(server)
    assert game.show()["deadline"] == (None if server == "postfix" else "2027-01-05T12:00:00+08:00")
    assert len(game.tick(days=3)) == 4
    assert game.show()["deadline"] == "2027-01-08T12:00:00+08:00"


def test_a_reply_counts_even_if_the_inbox_could_not_be_read_before_it_came(real):
    real.deal()
    real.server("inbox", port=1)
    assert len(real.tick(status=1)) == 4
    real.reply("小明", "take Bob H")
    real.server("inbox", port=real.rig.imaps)
    assert len(real.tick()) == 4


def test_after_an_outage_late_mail_has_an_hour_to_come_in(game):
    game.server("inbox", port=1)
    game.tick(status=1, hours=23)
    game.server("inbox", port=game.rig.imaps)
    game.tick(hours=2)
    assert game.show()["waiting_for"] == ["小明"]
    game.tick(hours=1)
    assert game.show()["players"][0]["bot"]


@pytest.mark.parametrize("side", ["inbox", "outbox"])
@pytest.mark.parametrize("hang", [False, True])
def test_a_server_that_drops_or_hangs_in_the_middle_of_any_answer(game, side, hang):
    with closing(Proxy(game.rig.imaps if side == "inbox" else game.rig.smtp)) as proxy:
        game.server(side, port=proxy.port, timeout=1 if hang else 30)
        proxy.hang = hang
        for n in count(0, (4 if hang else 1) * every(4)):
            game.reply("Bob", f"say remark {n}.\nstatus")
            proxy.fail_after, proxy.failed = n, False
            assert status_of(fork_tick(game)) in (0, 1)
            proxy.fail_after = None
            game.server(side, timeout=30)
            game.tick()
            game.server(side, timeout=1 if hang else 30)
            assert game.transcript().count(f"remark {n}.") == 1
            assert f"remark {n}." in game.last("Bob").text
            if not proxy.failed:
                break
    assert n >= 8


@pytest.mark.parametrize("side", ["inbox", "outbox"])
@pytest.mark.parametrize("tls", ["implicit", "starttls"])
@pytest.mark.parametrize("fault", [{"ca_file": None}, {"host": "127.0.0.1"}])
def test_a_certificate_that_does_not_verify_is_refused(game, side, tls, fault):
    rig = game.rig
    ports = {"inbox": (rig.imaps, rig.imap), "outbox": (rig.smtps, rig.smtp)}[side]
    game.reply("Bob", "status")
    game.server(side, tls=tls, port=ports[tls == "starttls"], **fault)
    assert game.tick(status=1) == []
    assert "TLS failed" in game.output


@pytest.mark.parametrize("password", ["hunter2", "密碼hunter2"])
def test_a_wrong_password_is_reported_and_never_shown(game, monkeypatch, password):
    game.run("host", "resend", "attic")
    monkeypatch.setenv("PBEM_PASSWORD", password)
    game.tick(status=1)
    assert game.output.count("login failed") == 2
    assert "hunter2" not in game.output + game.log + (game.path / "state" / "desk.yaml").read_text()
    monkeypatch.setenv("PBEM_PASSWORD", PASSWORD)
    assert len(game.tick()) == 4


def test_a_recipient_that_does_not_exist_vacates_the_seat(real):
    real.deal(names=["Gone", *NAMES[1:4]])
    assert {mail.to for mail in real.tick()} == set(map(real.address, NAMES[1:4]))
    assert real.show()["players"][0]["bot"]


def test_a_recipient_refused_for_now_starts_the_clock_one_turn_late(real):
    real.deal(names=["Full", *NAMES[1:4]])
    assert len(real.tick()) == 3
    assert real.show()["deadline"] == "2027-01-06T12:00:00+08:00"
    for _ in range(7):
        real.tick(hours=6)
    [notice] = real.inbox("admin")
    assert "mail to Full in attic is refused (452 4.2.2)" in notice.text
    real.tick(hours=6)
    assert real.show()["players"][0]["bot"]


def test_gmails_cap_is_an_outage_and_no_fault_of_the_recipient(real):
    real.deal(names=["Capped", *NAMES[1:4]])
    for _ in range(3):
        assert real.tick(status=1, days=1) == []
    assert "the sending limit is reached" in real.output
    assert "capped" not in real.output + real.log
    assert (real.show()["deadline"], real.show()["players"][0]["bot"]) == (None, False)


def test_a_changed_uidvalidity_loses_nothing_and_repeats_nothing(real):
    real.deal()
    real.write("Old", "watch attic")
    real.tick()
    real.play("Bob: say before")
    real.ask("Zoe", "help")
    real.reply("小明", "take Bob H")
    real.rig.stop("dovecot")
    for path in real.rig.maildir(real.mailbox).glob("dovecot*"):
        if "uidvalidity" not in path.name:
            path.unlink()
    real.rig.start("dovecot")
    assert len(real.tick()) == 4
    assert real.log.count("a duplicate") == 2
    assert (real.transcript().count("before"), real.show()["waiting_for"]) == (1, ["阿華"])
    assert real.inbox("Old") == []


def test_keyed_mail_in_the_spam_folder_is_found_once(game):
    raw = mails.reply(game.last("小明"), "take Bob H\n\nsay not spam")
    append(game, "Unwanted", raw)
    append(game, "Unwanted", mails.write(game.address("Zoe"), "hi", "help"))
    assert len(game.tick()) == 4
    append(game, "INBOX", raw)
    assert game.tick() == []
    assert game.transcript().count("not spam") == 1


def test_only_the_head_of_a_huge_mail_is_fetched(game):
    append(game, "INBOX", mails.reply(game.last("Bob"), "say hi") + (b"x" * 998 + b"\r\n") * 43_000)
    game.reply("小明", "take Bob H")
    game.tick()
    assert "larger than 40 MB" in game.last("Bob").text
    assert game.show()["waiting_for"] == ["阿華"]


@pytest.mark.parametrize("room", [0, 3000, 50_000])
def test_a_full_disk_loses_nothing_and_floods_nobody(game, room):
    resource = pytest.importorskip("resource")
    game.reply("小明", "take Bob H")
    for _ in range(3):
        pid = fork_tick(game, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        assert status_of(pid) == 1
    assert [mail.to for mail in game.collect()] == [game.address("admin")]
    assert len(game.tick(days=2)) == 4
    assert game.show()["waiting_for"] == ["阿華"]
