"""What a release stored must open, whole, for ever. Never edit a sample: add one for a new format."""

import shutil
from pathlib import Path
from random import Random
from typing import get_args

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pbem.config.cards import load_cards
from pbem.config.deal import load_deal
from pbem.game.events import Said, TableEvent
from pbem.rules import seal
from pbem.rules.events import PlayEvent
from pbem.store import document, games, tokens
from pbem.store.desk import DeskFile
from tests.support.games import Club
from tests.support.world import START, World

SAMPLE = Path(__file__).with_name("format-1")
GAMES = [*SAMPLE.glob("games/*.yaml"), *Path(__file__).parents[2].glob("games/examples/*.yaml")]


def load(path):
    return games.load(path, START, Random(0))


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_game_opens_whole(path):
    assert yaml.safe_load(games.dump(load(path).game)) == yaml.safe_load(path.read_text())


def test_the_samples_hold_every_kind_of_event():
    stored = {type(entry.event) for path in GAMES for entry in load(path).game.log}
    assert stored == set(get_args(PlayEvent | TableEvent))


def test_a_stored_fingerprint_still_matches():
    state = load(SAMPLE / "games" / "attic.yaml").state
    assert (
        seal.fingerprint(seal.reveal(state.deal, state.cards, state.salt)) == state.events[1].seal
    )


def test_the_other_files_open(tmp_path):
    cards = load_cards(SAMPLE / "cards.yaml")
    assert cards == load(SAMPLE / "games" / "attic.yaml").game.cards
    assert load_deal(SAMPLE / "deal.yaml", cards, 4, None).sacrifice == "H"
    assert tokens.load(SAMPLE / "state" / "oauth.yaml").refresh == "sample-refresh"
    desk = DeskFile(SAMPLE / "state").desk
    assert yaml.safe_load(document.dump(desk, ("opted_out", "handled", "seen"))) == yaml.safe_load(
        (SAMPLE / "state" / "desk.yaml").read_text()
    )
    assert desk.hashed("obi@example.test") in desk.opted_out


def test_the_home_plays_on_with_its_keys_its_waiting_mail_and_its_unsent_mail(tmp_path):
    world = World(tmp_path)
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    world.tick(hours=3)
    assert "阿華 takes H from 小明.\n◇ Bob and 小明 check" in world.transcript()
    assert "It is not your turn" in world.last("小明").text
    assert "attic.txt" in world.last("Bob").files
    assert "A seat is free" in world.last("Zoe").subject
    assert "How to play" in world.last("Kim").subject


def test_a_game_laid_out_by_another_yaml_writer_still_opens(tmp_path):
    path = SAMPLE / "games" / "loft.yaml"
    (tmp_path / path.name).write_text(yaml.safe_dump(yaml.safe_load(path.read_text())))
    assert load(tmp_path / path.name).game == load(path).game


@given(
    st.lists(
        st.sampled_from(["\n", "\nlog:\n- ", "\nitems: 3", "\x85", "\u2028", '"', "\\", ": ", "#"])
        | st.text(st.characters(codec="utf-8"), max_size=3)
    ).map("".join)
)
def test_any_text_is_stored_as_real_yaml(text):
    table = Club().table
    table.record(Said("No", text))
    data = games.dump(table.game)
    assert yaml.load(data, yaml.CSafeLoader)["log"][-1][1]["text"] == text
    assert document.load(data, type(table.game), ("log", "pushes", "handled")) == table.game
