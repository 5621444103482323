"""`pbem schedule`, and what has to hold on Windows and macOS too."""

import os
import plistlib
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from pbem import system
from pbem.admin import schedulers, setup
from pbem.cli import main
from tests.support.faults import posix_only
from tests.support.rig import PASSWORD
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
    awkward.now = datetime.now(UTC)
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


def run_as_cron_would(user):
    command = (user / "table").read_text().split(" ", 5)[5]
    subprocess.run(command, shell=True, env={"PATH": "/usr/bin:/bin"}, capture_output=True)


@posix_only
def test_a_job_that_launchd_refuses_is_an_error(world, user):
    refuses = 'case $1 in bootstrap|list) echo "Bootstrap failed: 5" >&2; exit 5;; esac'
    (user / "bin" / "launchctl").write_text(f"#!/bin/sh\n{refuses}\n")
    assert "Bootstrap failed" in world.run("schedule", "--scheduler", "launchd", status=1).stderr


@posix_only
def test_only_a_tick_that_the_scheduler_ran_proves_a_schedule(world, user, monkeypatch):
    monkeypatch.setattr(setup, "PATIENCE", 0)
    assert "is not running the tick" in world.run("schedule", "--wait", status=1).stdout
    world.tick()
    assert "has not been seen to run" in world.run("doctor").stdout
    world.tick(minutes=6)
    assert "is not running the tick" in world.run("doctor", status=1).stdout
    world.run("--scheduled", "tick")
    assert "its last went well" in world.run("doctor").stdout


@posix_only
def test_a_password_command_that_only_a_terminal_finds_fails_doctor(real, user):
    (user / "bin" / "my-secret").write_text(f"#!/bin/sh\necho {PASSWORD}\n")
    (user / "bin" / "my-secret").chmod(0o755)
    real.server("inbox", password_env=None, password_command="my-secret")
    real.now = datetime.now(UTC)
    real.run("schedule")
    assert "status 127" in real.run("doctor", status=1).stdout
    run_as_cron_would(user)
    real.tick(minutes=2)  # by hand it works, which must not hide the other
    assert "the last tick that cron ran had trouble" in real.run("doctor", status=1).stdout


def test_what_a_scheduler_says_is_read_in_the_consoles_code_page(world, monkeypatch):
    refusal = subprocess.CompletedProcess([], 1, b"", "錯誤: 存取被拒。".encode("cp950"))
    monkeypatch.setattr(system, "CONSOLE", "cp950")
    monkeypatch.setattr(subprocess, "run", lambda *words, **how: refusal)
    monkeypatch.setattr(shutil, "which", lambda tool: tool)
    assert "存取被拒" in world.run("schedule", "--scheduler", "windows", status=1).stderr


@pytest.mark.parametrize(("encoding", "codec"), [("utf-8", "utf-8-sig"), ("big5", "cp950")])
def test_a_transcript_can_be_written_as_notepad_reads_it(game, tmp_path, encoding, codec):
    game.run("transcript", "attic", "--encoding", encoding, "--output", tmp_path / "post.txt")
    printed = game.run("transcript", "attic").stdout
    assert (tmp_path / "post.txt").read_bytes() == printed.replace("\n", "\r\n").encode(codec)


def test_from_the_users_own_folder_the_home_is_pbem(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)
    CliRunner().invoke(main, ["init", "--address", "gm@gmail.com"], "secret\n")
    assert (tmp_path / "pbem" / "pbem.yaml").exists()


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
