"""Bots that think little, for the tests that are not about their skill."""

import pytest

from pbem.bots import player


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(player, "EFFORT", 150)
