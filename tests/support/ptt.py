import pytest

from pbem.channels.ptt.session import LiveSession
from pbem.moderator.posting import process
from pbem.moderator.posting.visit import visit
from tests.support.fake_ptt import PASSWORD, USER, FakePtt

ACCOUNT = {
    "url": "ws://127.0.0.1:1/bbs",
    "user": USER,
    "password_env": "PBEM_PTT_PASSWORD",
    "boards": ["Games", "Test"],
}


@pytest.fixture
def ptt(world, tmp_path, monkeypatch):
    """The world has an account on a fake PTT. A visit is over when its tick is."""
    fake = FakePtt(tmp_path / "ptt.pickle")
    world.configure(ptt=dict(ACCOUNT))
    monkeypatch.setenv("PBEM_PTT_PASSWORD", PASSWORD)
    monkeypatch.setattr(LiveSession, "open", fake.open)
    monkeypatch.setattr(process, "start", lambda home, names: visit(home, names, 100))
    return fake


@pytest.fixture
def dealt(world, ptt):
    """A game on the board Games, with a host, before its first tick."""
    world.deal("--board", "games", "--host", "host@example.test")
    return world
