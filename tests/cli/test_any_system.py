"""`pbem schedule`, and what has to hold on Windows and macOS too."""

import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pbem import system
from pbem.admin import schedulers
from tests.support.faults import posix_only
from tests.support.world import World

OTHERS = b"MAILTO=me\n# caf\xe9\n0 4 * * * backup --home /x tick\n"
TOOLS = {  # each keeps what it was told in $HOME
    "crontab": 'if [ "$1" = -l ]; then cat "$HOME/table"; else cat >"$HOME/table"; fi',
    "systemctl": 'echo "$@" >>"$HOME/calls"',
    "launchctl": 'echo "$@" >>"$HOME/calls"',
}


@pytest.fixture
def awkward(tmp_path, seeded):
    return World(tmp_path / "我的 遊戲 100% & $more's")


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A user's folder, and stand-ins for the schedulers' own programs."""
    folder = tmp_path / "user"
    (folder / "bin").mkdir(parents=True)
    for name, script in TOOLS.items():
        (folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / "bin" / name).chmod(0o755)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setattr(system, "SCHEDULERS", ("cron", "systemd", "launchd"))
    return folder


@posix_only
def test_cron_gets_one_line_that_runs_and_other_lines_are_untouched(awkward, user):
    (user / "table").write_bytes(OTHERS)
    line = awkward.run("schedule", "--print").stdout
    assert (user / "table").read_bytes() == OTHERS
    assert "run `pbem schedule`" in awkward.run("doctor").stdout
    awkward.run("schedule")
    awkward.run("schedule")
    assert (user / "table").read_bytes() == OTHERS + line.encode()
    subprocess.run(line.split(" ", 5)[5].replace("\\%", "%"), shell=True, check=True)
    assert (awkward.path / "state" / "tick.lock").exists()
    assert "cron runs the tick" in awkward.run("doctor").stdout
    awkward.run("schedule", "--remove")
    assert (user / "table").read_bytes() == OTHERS


@posix_only
def test_a_crontab_that_cannot_be_read_is_not_written(world, user):
    (user / "table").mkdir()
    assert "crontab ended with status 1" in world.run("schedule", status=1).stderr


@posix_only
@pytest.mark.parametrize(("kind", "pattern"), [("systemd", "*.timer"), ("launchd", "*.plist")])
def test_another_scheduler_takes_the_place_of_the_first(awkward, world, user, kind, pattern):
    world.run("schedule")
    awkward.run("schedule")
    awkward.run("schedule", "--scheduler", kind)
    awkward.run("schedule")
    assert len(list(user.rglob(pattern))) == 1
    assert (user / "table").read_text() == world.run("schedule", "--print").stdout
    awkward.run("schedule", "--remove")
    assert not list(user.rglob("pbem-*"))


@posix_only
def test_init_can_schedule(tmp_path, user):
    world = World(tmp_path / "home")
    world.run("init", "--force", "--address", "gm@gmail.com", "--schedule", typed="secret\n")
    assert str(world.path) in (user / "table").read_text()


def test_launchd_and_task_scheduler_catch_up_and_keep_an_awkward_path_whole(awkward):
    home = str(awkward.path.resolve())
    job = plistlib.loads(awkward.run("schedule", "--print", "--scheduler", "launchd").stdout_bytes)
    assert job["ProgramArguments"][-3:] == ["--home", home, "tick"]
    assert len(job["StartCalendarInterval"]) == 30
    task = ElementTree.fromstring(schedulers.TaskScheduler(awkward.path).entry().encode("utf-16"))
    assert task.findtext(".//{*}Arguments").endswith(f'--home "{home}" tick')
    assert task.findtext(".//{*}DisallowStartIfOnBatteries") == "false"
    assert task.findtext(".//{*}StopIfGoingOnBatteries") == "false"
    assert task.findtext(".//{*}StartWhenAvailable") == "true"
    unit = awkward.run("schedule", "--print", "--scheduler", "systemd").stdout
    assert '100%% & $$more\'s" "tick"' in unit


@pytest.mark.parametrize("folder", ["OneDrive - Example/文件", "Dropbox", "Library/CloudStorage/x"])
def test_doctor_warns_of_a_cloud_drive(tmp_path, folder):
    assert "a cloud drive syncs" in World(tmp_path / folder / "pbem").run("doctor", status=1).stdout


@pytest.mark.parametrize("name", ["con", "NUL", "com1"])
def test_a_name_that_windows_reserves_is_refused(world, name):
    world.configure(hosts=["host@example.test"])
    world.tick()
    assert "Windows" in world.run("new", name, "--seats", 4, status=2).stderr
    assert "Windows" in world.ask("host", f"new {name} 4").text
    assert "there is no game" in world.run("show", name, status=2).stderr


def test_a_name_in_another_letter_case_is_no_game_on_any_disk(game):
    assert "did you mean attic" in game.run("host", "pause", "Attic", status=2).stderr
    game.play("小明: take Bob H")


def test_output_needs_neither_a_console_nor_a_code_page_that_has_chinese(game):
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    helped = subprocess.check_output([sys.executable, "-m", "pbem", "--help"], env=narrow)
    assert "儀式".encode() in helped
    blind = "import sys; sys.stdout = sys.stderr = None; from pbem.cli import main; main()"
    subprocess.run([sys.executable, "-c", blind, *game.arguments("list")], check=True)


def test_a_home_plays_on_after_a_copy_that_changed_its_line_ends(game, tmp_path):
    game.path = Path(shutil.copytree(game.path, tmp_path / "elsewhere"))
    for path in game.path.rglob("*.yaml"):
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    game.play("小明: take Bob H")
    assert game.show()["waiting_for"] == ["阿華"]
