import os
import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import suppress
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests.support import rig as mail_rig
from tests.support.chat import chat, service  # noqa: F401
from tests.support.effort import pytest_addoption, pytest_collection_modifyitems, pytest_configure  # noqa: F401
from tests.support.ptt import dealt, ptt  # noqa: F401
from tests.support.quick_bots import quick_bots  # noqa: F401
from tests.support.world import RealWorld, World

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class _Unsynced(sqlite3.Connection):
    def execute(self, sql, *values):
        return super().execute(sql.replace("synchronous = NORMAL", "synchronous = OFF"), *values)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """No test in this process cuts the power; the order of syncs has a test of its own."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=_Unsynced))


@pytest.fixture(scope="session", autouse=True)
def _no_scheduler_of_this_machine(tmp_path_factory):
    """Hide each scheduler's program behind a stand-in that has nothing scheduled."""
    folder = tmp_path_factory.mktemp("schedulers")
    for name in ("crontab", "systemctl", "launchctl"):
        (folder / name).write_text("#!/bin/sh\necho no crontab >&2\nexit 1\n")
        (folder / name).chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(folder), prepend=os.pathsep)
        yield


@pytest.fixture
def seeded(monkeypatch):
    """The same deals and the same bots in every run."""
    return _seed(monkeypatch)


def _seed(monkeypatch):
    rng = Random(0)
    for name in ("moderator.home.SystemRandom", "admin.demo.Random"):
        monkeypatch.setattr(f"pbem.{name}", lambda: rng)
    return rng


def _missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def world(tmp_path, seeded):
    return World(tmp_path / "home")


@pytest.fixture(scope="session")
def _first_deal(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        rng, world = _seed(patch), World(tmp_path_factory.mktemp("dealt"))
        world.deal()
        world.tick()
    return world, rng.getstate()


@pytest.fixture
def game(world, seeded, _first_deal):
    """Four players who have their first mail. It is the turn of 小明, the Prophet."""
    first, drawn = _first_deal
    for folder in ("games", "state", "in", "out"):
        shutil.copytree(first.path / folder, world.path / folder)
    world.inboxes.update({to: [*mails] for to, mails in first.inboxes.items()})
    seeded.setstate(drawn)
    return world


@pytest.fixture(scope="session")
def rig():
    if reason := mail_rig.why_not():
        _missing(reason)
    with mail_rig.Rig() as running:
        yield running


@pytest.fixture
def real(rig, tmp_path, monkeypatch, seeded):
    """A world on the real servers, with mailboxes of its own."""
    monkeypatch.setenv("PBEM_PASSWORD", mail_rig.PASSWORD)
    return RealWorld(tmp_path / "home", rig)


@pytest.fixture
def ntfy(tmp_path, monkeypatch):
    """The address of a real ntfy server."""
    if not (program := shutil.which("ntfy")):
        pytest.skip("ntfy is not installed")  # Debian has no package of it
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as free:
        place = free.getsockname()
    (config := tmp_path / "ntfy.yml").write_text(
        f"listen-http: {place[0]}:{place[1]}\nvisitor-request-limit-burst: 1000\n"
    )
    with subprocess.Popen([program, "serve", "-c", config], stderr=subprocess.DEVNULL) as server:
        while server.poll() is None:
            with suppress(OSError), socket.create_connection(place):
                break
            time.sleep(0.05)
        yield f"{place[0]}:{place[1]}"
        server.kill()


@pytest.fixture(scope="module")  # no longer: Playwright keeps an event loop running meanwhile
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        _missing("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
