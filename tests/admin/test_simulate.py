"""Which set of cards is dealt, and `simulate`."""

import json
import os
import re

import pytest

from pbem.admin.demo import GAME, Demo
from pbem.moderator.records.games import read_game
from tests.bots.test_player import LONG
from tests.support.effort import every
from tests.support.games import cards


def test_init_and_the_demo_choose_the_long_set_and_all_else_the_short(world, tmp_path):
    world.run("new", "old", "--seats", 4)
    assert world.game("old").cards == cards() != LONG
    assert world.run("cards").stdout == world.run("cards", "short").stdout
    world.run("init", "--force", "--address", "gm@gmail.com", typed="secret\n")
    world.run("new", "new", "--seats", 4)
    assert world.game("new").cards == LONG
    assert read_game(Demo(tmp_path / "demo", "en", 4).home, GAME).game.cards == LONG


@pytest.mark.slow
def test_simulate_shows_its_progress_and_gives_one_result_on_any_number_of_cores(
    world, monkeypatch
):
    def on(cores):
        monkeypatch.setattr(os, "cpu_count", lambda: cores)
        return world.run("simulate", "--games", 10, "--setup", 5, "--seed", 1, "--json")

    one, three = on(1), on(3)
    assert json.loads(one.stdout) == json.loads(three.stdout)
    assert "Played 5 of 10" in one.stderr


def test_simulate_deals_a_role_every_time_and_gives_each_rate_its_margin_and_count(world):
    result = world.run("simulate", "--games", 6, "--with", "信徒", "--with", "Thief", "--setup", 7)
    assert re.search(r"believer wins +\d+% ±\d+\n  of +6\n", result.stdout)
    assert re.search(r"thief wins +\d+% ±\d+\n  of +6\n", result.stdout)
    refused = world.run("simulate", "--with", "detective", "--setup", 4, status=2)
    assert "no deal of set-up 4 has detective" in refused.stderr
    assert "no role 'wolf'" in world.run("simulate", "--with", "wolf", status=2).stderr


@pytest.mark.parametrize("talker", ["honest", "liar", "I am the Officer"][:: every(3)])
def test_a_talker_changes_how_simulated_games_go(world, talker):
    def played(how):
        flags = (
            "--games",
            12,
            "--setup",
            7,
            "--seed",
            1,
            "--json",
            "--with",
            "reporter",
            "--talker",
            how,
        )
        return json.loads(world.run("simulate", *flags).stdout)["7"]

    silent, talking = played(""), played(talker)
    assert talking["dealt"] == silent["dealt"]
    assert talking != silent
