"""What a release stored must open, whole, for ever. Never edit a sample: add one for a new format."""

import shutil
import signal
from itertools import count
from pathlib import Path
from random import Random
from typing import get_args

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins
from msgspec.structs import replace

from pbem.config.cards import load_cards
from pbem.config.deal import load_deal
from pbem.game.events import AnyTableEvent, Entry, Said
from pbem.moderator.home import Home
from pbem.moderator.lock import lock_home
from pbem.moderator.records import state
from pbem.moderator.records.record import FORMAT, load
from pbem.rules import seal
from pbem.rules.events import AnyPlayEvent
from pbem.store import tokens
from tests.support import mails
from tests.support.effort import every
from tests.support.faults import die_at, fork_tick, status_of
from tests.support.rig import PASSWORD
from tests.support.scripted import play_to_the_end
from tests.support.world import NAMES, START, RealWorld, World

HERE = Path(__file__).parent
SAMPLE, IN_PLAY, FORMAT_2 = HERE / "format-1", HERE / "format-1-in-play", HERE / "format-2"
OLD_GAMES = sorted(
    [*HERE.glob("format-1*/games/*.yaml"), HERE.parents[1] / "games/examples/demo.yaml"]
)


def leaves(value):
    """Every scalar in a document, in any order."""
    if isinstance(value, dict | list | tuple):
        inside = value.values() if isinstance(value, dict) else value
        return [leaf for item in inside for leaf in leaves(item)]
    return [value.rpartition(".")[2] if str(value).startswith(("refused.", "secret.")) else value]


@pytest.mark.parametrize("path", OLD_GAMES, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_game_of_format_1_opens_whole(path):
    old, record = yaml.safe_load(path.read_text()), load(path)
    new = yaml.safe_load(FORMAT.dump(record))
    assert (old["format"], new["format"], FORMAT.load(FORMAT.dump(record))) == (1, 4, record)
    new["game"]["cards"]["roles"] = dict(new["game.cards.roles"])
    assert (new["game.log"], new["game"]["cards"]) == (old["log"], old["cards"])
    assert new.get("contacts.handled") == old.get("handled")
    assert new["game"]["settings"].pop("board") == ""
    assert new["game"]["settings"].pop("channel") == ""
    assert new["game"]["settings"].pop("bot_talk") is True
    assert new["game"]["settings"].pop("mail") == "all"
    assert new["game"]["settings"].pop("start") is None
    for key in ("name", "settings", "seed", "clocks", "offers", "recess", "follows"):
        assert new["game"].get(key) == old.get(key), key
    for member, person in zip(record.game.members, old["people"], strict=True):
        parts = (member, record.bookmarks[member.id], record.contacts[member.id])
        person.pop("moving_from", None)  # now a hash of it
        assert set(leaves(person)) <= set(leaves(to_builtins(parts))), member.name


def test_the_samples_hold_every_kind_of_event():
    samples = (*OLD_GAMES, *HERE.glob("format-[2-9]*/games/*.yaml"))
    stored = {type(entry.event) for path in samples for entry in load(path).game.log}
    assert stored == set(get_args(AnyPlayEvent | AnyTableEvent))


def test_the_other_files_open():
    cards = load_cards(SAMPLE / "cards.yaml")
    assert cards == load(SAMPLE / "games" / "attic.yaml").game.cards
    assert load_deal(SAMPLE / "deal.yaml", cards, 4, None).sacrifice == "H"
    assert tokens.load(SAMPLE / "state" / "oauth.yaml").refresh == "sample-refresh"
    data = (SAMPLE / "state" / "desk.yaml").read_bytes()
    old, new = yaml.safe_load(data), state.FORMAT.load(data)
    del old["format"], old["items"]
    assert set(leaves(old)) <= set(leaves(to_builtins(new)))
    assert new.mailbox.hashed("obi@example.test") in new.mailbox.opted_out


def upgraded(world, sample=IN_PLAY):
    """Give a world a stored home, and its people the last mail that they had from it."""
    for folder in ("games", "state"):
        shutil.rmtree(world.path / folder, ignore_errors=True)
        shutil.copytree(sample / folder, world.path / folder)
    world.inboxes.clear()
    for mail in (mails.Mail(path.read_bytes()) for path in sample.glob("mailed/*")):
        world.inboxes[mail.to].append(mail)
    return world


def test_a_home_in_mid_game_keeps_its_keys_unsent_mail_duplicates_and_opt_outs(world):
    upgraded(world)
    for path in IN_PLAY.glob("handled/*"):
        world.post(path.read_bytes())
    world.write("Obi", "help")
    world.reply("阿華", "take 小明 H")
    world.reply("new", "confirm")
    world.tick(minutes=5)
    assert (world.log.count("a duplicate"), world.transcript().count("only once")) == (3, 1)
    assert "阿華 takes H from 小明.\n◇ Bob and 小明 check" in world.transcript()
    assert '[secret] "check 小明" is queued' in world.last("Bob").text
    assert "It is not your turn" in world.last("小明").text
    assert "Role: Thief" in world.last("new").text
    assert "How to play" in world.last("Kim").subject
    assert world.inbox("Obi") == world.inbox("Zoe") == []
    assert "Done" in world.order("host", "host pause").text


def test_a_home_of_format_2_opens_whole_and_plays_on(world):
    for path in (*HERE.glob("format-2*/games/*.yaml"), FORMAT_2 / "state" / "desk.yaml"):
        form, data = FORMAT if path.parent.name == "games" else state.FORMAT, path.read_bytes()
        old, new = yaml.safe_load(data), yaml.safe_load(form.dump(form.load(data)))
        assert old.pop("format") == 2
        meters = old.pop("mailbox.strangers", [])  # they have new names
        assert [meter for _, meter in meters] == [m for _, m in new.get("mailbox.meters", [])]
        renamed = {"guess"}  # a question's doubt, which is now a menu's heading
        assert set(leaves(old)) - {old["items"]} - renamed <= set(leaves(new)), path.name
    upgraded(world, FORMAT_2).reply("小明", "yes")
    world.reply("Bob", "take over")
    world.tick(hours=1)
    assert "小明 takes H from Bob" in world.transcript()
    assert not any(player["bot"] for player in world.show()["players"])


def test_a_home_of_format_3_keeps_its_timers_notes_and_signatures(world):
    upgraded(world, HERE / "format-3")
    world.reply("阿華", "say three\n\nHua, Example Trading Co.\n02-5550-0100")
    world.tick(hours=4)
    assert "小明 and Bob check" in world.transcript()
    assert ("阿華: three" in world.transcript(), "Trading" in world.transcript()) == (True, False)
    assert "Bob blinked twice" in world.last("小明").text
    world.tick(days=1)
    assert [p["name"] for p in world.show("porch-2")["players"] if not p["bot"]] == ["Bob"]
    assert "Zoe is on a BBS" in world.last("host").text


def test_a_rematch_that_waited_for_an_erased_player_goes_on(world):
    upgraded(world).tick(minutes=5)
    assert [p["name"] for p in world.show("porch-2")["players"] if p["bot"]] == ["Gus"]


def test_a_game_begun_in_format_1_ends_on_real_servers_with_its_fingerprint(
    rig, tmp_path, monkeypatch
):
    monkeypatch.setenv("PBEM_PASSWORD", PASSWORD)
    world = upgraded(RealWorld(tmp_path / "home", rig, tag=""))
    first = world.last("Bob").text
    for name in ("porch", "porch-2"):
        (world.path / "games" / f"{name}.yaml").unlink()
    world.tick(minutes=5)
    play_to_the_end(world, NAMES[:4], Random(0))
    lines = seal.find(world.last("Bob").files["attic.txt"])[1]
    assert seal.find(first)[0] == {seal.fingerprint(lines)}


def test_a_kill_at_any_step_of_the_first_tick_after_an_upgrade_loses_nothing(world):
    upgraded(world).reply("阿華", "take 小明 H")
    for step in count(0, every(19)):
        status = status_of(fork_tick(upgraded(world), die_at(step)))
        assert status in (0, -signal.SIGKILL)
        world.tick()
        assert [event.kind for event in world.events()].count("took") == 2, step
        assert "It is not your turn" in world.last("小明").text, step
        assert "How to play" in world.last("Kim").subject, step
        with lock_home(Home(world.path)) as (games, _, _):
            assert games.persons.has_opted_out("obi@example.test")
        if status == 0:
            break
    assert step > 80


def test_the_home_plays_on_with_its_keys_its_waiting_mail_and_its_unsent_mail(tmp_path):
    world = World(tmp_path)
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    world.tick(hours=3)
    assert "阿華 takes H from 小明.\n◇ Bob and 小明 check" in world.transcript()
    assert "It is not your turn" in world.last("小明").text
    assert "attic.txt" in world.last("Bob").files
    assert "A seat is free" in world.last("Zoe").subject
    assert "How to play" in world.last("Kim").subject


@pytest.mark.parametrize("version", [1, 2])
def test_a_game_laid_out_by_another_yaml_writer_still_opens(tmp_path, version):
    path = SAMPLE / "games" / "loft.yaml"
    data = path.read_bytes() if version == 1 else FORMAT.dump(load(path))
    (tmp_path / path.name).write_text(yaml.safe_dump(yaml.safe_load(data)))
    assert load(tmp_path / path.name) == load(path)


@given(
    st.lists(
        st.sampled_from(["\n", "\nlog:\n- ", "\nitems: 3", "\x85", "\u2028", '"', "\\", ": ", "#"])
        | st.text(st.characters(codec="utf-8"), max_size=3)
    ).map("".join)
)
def test_any_text_is_stored_as_real_yaml(text):
    record = load(SAMPLE / "games" / "lobby.yaml")
    record = replace(record, game=replace(record.game, log=[Entry(START, Said("No", text))]))
    data = FORMAT.dump(record)
    assert yaml.load(data, yaml.CSafeLoader)["game.log"][-1][1]["text"] == text
    assert FORMAT.load(data) == record


def test_a_home_of_format_3_keeps_its_open_questions_its_bans_and_its_waiting_talk(world):
    upgraded(world, HERE / "format-3-questions")
    world.reply("阿華", "confirm")
    world.reply("小明", "confirm")
    world.write("Zoe", "watch attic")
    world.tick(hours=5)
    assert "阿華: I do not trust Bob at all" in world.transcript()
    assert "小明 takes H from Bob" in world.transcript()
    assert "hello from before" in world.thread("Mary Ann")[0].text
    assert not world.record().members_at(world.address("Zoe"))


def test_a_home_of_format_4_keeps_its_menus_its_people_and_its_place_in_the_chat(world, chat):
    sample = HERE / "format-4"
    for path in sample.glob("games/*.yaml"):
        assert FORMAT.dump(load(path)) == path.read_bytes()
    world.configure(channels={"friends": chat.url})
    upgraded(world, sample).reply("阿華", "1")
    world.write("Zoe", "watch attic")
    world.tick(minutes=5)
    assert "阿華: I do not trust Bob at all" in world.transcript()
    assert not world.record().members_at(world.address("Zoe"))
    [message] = chat.new()
    assert "hello from before" in message
    assert "Round 1" not in message
