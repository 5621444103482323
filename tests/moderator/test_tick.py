"""A computer that sleeps, loses its network, and has other programs open its files."""

import socket
import threading
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from pbem.moderator import ping
from pbem.store import files
from tests.support.unattended import play


@contextmanager
def held(monkeypatch, name, times=99):
    """As Windows refuses to replace a file that another program has open."""
    replace, left = Path.replace, [times]

    def refuse(draft, target):
        if Path(target).as_posix().endswith(name) and left[0]:
            left[0] -= 1
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with monkeypatch.context() as patched:
        patched.setattr(files, "_WAITS", (0, 0))
        patched.setattr(Path, "replace", refuse)
        yield


@pytest.mark.parametrize("file", ["games/attic.yaml", "copies/attic.yaml", "state/desk.yaml"])
def test_a_file_that_is_held_open_delays_a_game_for_a_tick_and_alarms_nobody(
    game, monkeypatch, file
):
    game.reply("小明", "say once\n\ntake Bob H")
    with held(monkeypatch, file):
        game.tick()
    game.tick(minutes=2)
    assert game.transcript().count("once") == 1
    assert game.show()["waiting_for"] == ["阿華"]
    assert "Your turn" in game.last("阿華").subject
    assert game.inbox("admin") == []


def test_no_deadline_overtakes_an_order_that_a_held_file_kept_waiting(game, monkeypatch):
    game.tick(hours=23)
    game.reply("小明", "take Bob H")
    with held(monkeypatch, "copies/attic.yaml", times=3):  # it is let go of within the tick
        game.tick(hours=3)
    game.tick(minutes=2)
    assert "小明 takes H" in game.transcript()


@pytest.mark.parametrize("order", [("skip",), ("ban", "Bob"), ("announce", "hello")])
@pytest.mark.parametrize("file", ["games/attic.yaml", "copies/attic.yaml"])
def test_a_command_that_fails_on_a_held_file_has_changed_nothing(game, monkeypatch, file, order):
    def stored():
        return {path: path.read_bytes() for path in game.path.rglob("*.yaml")}

    before, events = stored(), game.events()
    with held(monkeypatch, file):
        said = game.run("host", order[0], "attic", *order[1:], status=1).stderr
    assert f"{Path(file)} open, such as an editor" in said
    assert stored() == before
    game.tick(minutes=2)
    assert game.events() == events


def test_a_file_that_stays_held_is_reported(game, monkeypatch):
    game.reply("小明", "take Bob H")
    with held(monkeypatch, "games/attic.yaml"):
        game.tick()
        game.tick(status=1, minutes=16)
    assert "cannot be written" in game.last("admin").text


@pytest.fixture
def offline(game, monkeypatch):
    def no_name_resolves(*_, **__):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    monkeypatch.setattr(socket, "getaddrinfo", no_name_resolves)
    monkeypatch.setenv("PBEM_PASSWORD", "x")
    game.configure(inbox={"imap": {"host": "localhost", "password_env": "PBEM_PASSWORD"}})
    return game


def test_waking_before_the_network_is_up_alarms_nobody(offline):
    for _ in range(2):  # the lid is shut again before it comes up
        offline.tick(hours=20)
        offline.tick(minutes=2)
    offline.configure(inbox={"maildir": "in"})
    offline.tick(minutes=2)
    assert offline.inbox("admin") == []
    assert offline.show()["waiting_for"] == ["小明"]


def test_a_network_that_stays_away_is_reported(offline):
    offline.tick(hours=20)
    offline.tick(status=1, minutes=16)
    assert "cannot connect" in offline.last("admin").text


@pytest.mark.slow
def test_games_on_a_machine_that_sleeps_twenty_hours_a_day_are_fair():
    counts = play(0, games=3, sleeps=True)
    assert counts["ended"] == 3
    assert counts["orders"] > 10
    for what in (
        "orders lost",
        "orders doubled",
        "turns lost by them",
        "turns lost unwarned",
        "alarms",
    ):
        assert counts[what] == 0, what
    assert counts["turns lost"] > 0


@pytest.fixture
def watchdog(game):
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(f"{self.requestline}\n{self.headers}")
            self.send_response(500 if "broken" in self.path else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        game.configure(ping_url=f"http://127.0.0.1:{server.server_port}/hush-hush")
        yield seen
        server.shutdown()


def test_a_good_tick_pings_at_most_once_in_five_minutes_and_a_bad_one_never(game, watchdog):
    for _ in range(4):
        game.tick(minutes=2)
    assert len(watchdog) == 2
    assert watchdog[0].startswith("GET /hush-hush HTTP/1.1")
    assert "attic" not in watchdog[0]
    (game.path / "games" / "attic.yaml").write_text("damaged")
    game.tick(status=1, minutes=10)
    assert len(watchdog) == 2


def test_a_ping_that_fails_or_hangs_fails_no_tick_and_logs_no_url(game, watchdog, monkeypatch):
    game.configure(ping_url=game.config["ping_url"] + "-broken")
    game.tick()
    assert "ping failed: HTTPError 500" in game.log
    monkeypatch.setattr(ping, "TIMEOUT", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        game.configure(ping_url=f"http://127.0.0.1:{silent.getsockname()[1]}/hush-hush")
        game.now += timedelta(minutes=5)
        assert "takes H" in game.order("小明", "take Bob H").text
    assert "hush" not in game.log
