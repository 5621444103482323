import os
import shutil
import signal
import time
from itertools import count
from random import Random

import pytest

from pbem.game import events as ge
from pbem.store import files
from tests.support.effort import every
from tests.support.faults import die_at, fork_tick, posix_only, status_of
from tests.support.scripted import is_prompt, next_order
from tests.support.world import NAMES


@pytest.mark.parametrize("transport", ["world", "real"])
@pytest.mark.slow
def test_a_tick_killed_at_every_step(request, transport, tmp_path):
    world = request.getfixturevalue(transport)
    world.configure(mails_per_day=1000)
    world.deal()
    world.tick()
    world.reply("小明", "take Bob H\n\nsay only once")
    world.write("Zoe", "help")
    kept = ("games", "state")
    for folder in kept:
        shutil.copytree(world.path / folder, tmp_path / folder)
    ids = {}
    for step in count(0, every(19)):
        status = status_of(fork_tick(world, die_at(step)))
        assert status in (0, -signal.SIGKILL)
        assert world.game().name == "attic"
        sent = world.tick()
        kinds = [event.kind for event in world.events()]
        assert (kinds.count("took"), kinds.count("said")) == (1, 1), step
        assert {mail.to for mail in sent} == set(map(world.address, [*NAMES[:4], "Zoe"])), step
        for mail in sent:  # a repeat is the same mail
            assert ids.setdefault(mail.to, mail.id) == mail.id, step
        assert world.show()["deadline"] == "2027-01-05T12:00:00+08:00"
        assert world.tick() == []
        if status == 0:
            break
        for folder in kept:
            shutil.rmtree(world.path / folder)
            shutil.copytree(tmp_path / folder, world.path / folder)
    print(f"{step} steps")
    assert step > 80


def test_200_random_sigkills_over_whole_games(real):
    rng, kills, longest = Random(1), 0, 0.3
    for name in (f"game{n}" for n in count()):
        real.run("new", name, *real.players(NAMES[:4]), "--digest", 0)
        said, writers, answered = [], {}, set()
        while True:
            for _ in range(3):
                pid = fork_tick(real)
                time.sleep(rng.uniform(0, longest))
                os.kill(pid, signal.SIGKILL)
                killed = status_of(pid) == -signal.SIGKILL
                kills, longest = kills + killed, longest * (1.02 if killed else 0.95)
                real.game(name)
            real.tick()
            if real.show(name)["phase"] == "over":
                break
            prompts = [real.last(who) for who in NAMES[:4] if is_prompt(real.last(who))]
            mail = prompts[0]
            assert mail.key not in answered, "an order was lost"
            answered.add(mail.key)
            said.append(f"remark {name} {len(said)}.")
            writers[said[-1]] = mail.to
            move = next_order(mail, rng, but="whisper")  # which beside a remark would get a menu
            real.reply(mail.to, f"say {said[-1]}\n\n{move}")
        assert [event.text for event in real.events(name) if isinstance(event, ge.Said)] == said
        for who in NAMES[:4]:
            news = "".join(mail.text for mail in real.thread(who))
            assert all(remark in news for remark in said if writers[remark] != real.address(who))
            assert "The game is over" in real.last(who).subject
        if kills >= 200 / every(16):
            break


def test_ticks_and_commands_at_once(game):
    for n in range(20):
        game.reply("Bob", f"say remark {n}.")
    pids = [fork_tick(game) for _ in range(4)]
    game.run("host", "announce", "attic", "in between")
    assert [status_of(pid) for pid in pids] == [0] * 4
    game.tick()
    assert all(game.transcript().count(f"remark {n}.") == 1 for n in range(20))
    assert "in between" in game.transcript()
    assert len({mail.id for mail in game.inbox("Bob")}) == len(game.inbox("Bob"))


def test_a_tick_that_finds_another_running_says_nothing(game):
    game.reply("小明", "check Bob")
    with files.lock(game.path / "state" / "tick.lock", wait=True):
        assert game.tick() == []
    assert len(game.tick()) == 4


@posix_only
def test_a_file_is_synced_before_its_rename_and_its_folder_after(tmp_path, monkeypatch):
    target, seen = tmp_path / "file", []
    monkeypatch.setattr(os, "fsync", lambda fd: seen.append((os.fstat(fd).st_ino, target.exists())))
    files.write(target, b"whole")
    assert seen == [(target.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
