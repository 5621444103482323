import configparser
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import pbem
from pbem import system
from pbem.cli import main
from pbem.config.home import load_config
from pbem.moderator import home
from tests.support import mails
from tests.support.effort import every
from tests.support.faults import posix_only
from tests.support.world import NAMES, World

ROOT = Path(__file__).parents[2]


def run(*words, typed=None, status=0):
    result = CliRunner().invoke(main, list(map(str, words)), typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_the_public_object(game):
    game.play("小明: take 阿華 E", "阿華: check Bob\ndeclare truth", "Bob: no", "Bob: take 1")
    game.play("Mary Ann: swap Bob")
    public = {
        "game": "attic",
        "phase": "starter",
        "paused": False,
        "round": 1,
        "last_round": False,
        "waiting_for": ["Mary Ann"],
        "deadline": "2027-01-05T00:00:00+08:00",
        "recess_until": None,
        "ritual": None,
        "winners": [],
        "undecided": [],
        "protected": [],
        "house_rules": {"declare": "both", "night": "who", "starter": "anyone"},
        "seats": 4,
        "players": [
            {
                "seat": seat,
                "name": NAMES[seat - 1],
                "alive": True,
                "role": role,
                "marks": list(marks),
                "bot": False,
                "vacant": False,
            }
            for seat, role, marks in [
                (1, None, "BCE"),
                (2, None, "DF"),
                (3, None, "JKL"),
                (4, "thief", "AGHI"),
            ]
        ],
        "claims": [
            {"round": 1, "by": "阿華", "about": "Bob", "marks": list("GHI"), "said": True}
            | {"by_seat": 2, "about_seat": 3},
            {"round": 1, "by": "Bob", "about": "阿華", "marks": list("DF"), "said": False}
            | {"by_seat": 3, "about_seat": 2},
        ],
        "away": {},
    }
    assert json.loads(game.run("list", "--json").stdout) == [game.show()] == [public]
    you = {
        "role": "priest",
        "seen": {"G": "blank", "H": "sacrifice", "I": "blank"},
        "woke": [],
        "factions": {},
    }
    assert json.loads(game.run("show", "attic", "--seat", "阿華", "--json").stdout) == public | {
        "you": you
    }
    game.play("Mary Ann: starter 2", "阿華: kill 4")
    over = game.show()
    assert [over[key] for key in ("phase", "ritual", "winners", "deadline")] == [
        "over",
        "succeeded",
        ["阿華"],
        None,
    ]
    assert (over["players"][3]["alive"], over["players"][3]["marks"]) == (False, list("AGHI"))
    assert pbem.__all__ == ["__version__"]


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ([], "4 to 9 players, not 0"),
        (["--bots", 9, "--player", "A1 <a@example.test>"], "not 10"),
        (["--bots", 5, "--setup", "6a"], "set-up 6A is for 6 players, not 5"),
        (["--seats", 4, "--bots", 5], "do not fit"),
        (["--bots", 3, "--player", "Ann"], "--player 1: 'Ann' does not hold one mail address"),
        (["--bots", 3, "--player", "E <a@example.test>"], "a mark's letter"),
        (["--bots", 3, "--player", "Ann <GM@example.test>"], "own mailbox"),
        (
            ["--bots", 2, "--player", "Ann <a.b@gmail.com>", "--player", "Bob <ab+x@gmail.com>"],
            "same address",
        ),
        (["--bots", 4, "--turn", "24"], "not a length of time"),
        (["--bots", 4, "--quiet-hours", "night"], "--quiet-hours"),
        (["--bots", 4, "--cards", "nowhere.yaml"], "cannot read nowhere.yaml"),
    ],
)
def test_a_wrong_new_makes_no_game(world, flags, error):
    assert error in world.run("new", "attic", *flags, status=2).stderr
    assert json.loads(world.run("list", "--json").stdout) == []


@pytest.mark.parametrize(
    "name", ["../pbem", "/tmp/x", "a/b", "..", ".hidden", "a\\b", "a b", "", "x" * 41, "a\n"]
)
@pytest.mark.parametrize(
    "command",
    ["new {} --bots 4", "show {}", "transcript {}", "restore {}", "archive {}", "host pause {}"],
)
def test_a_games_name_never_reaches_outside(game, name, command):
    words = [word.format(name) for word in command.split()]
    assert "is not a game's name" in game.run(*words, status=2).stderr


def test_errors_name_their_cause(game, tmp_path):
    assert "did you mean attic?" in game.run("show", "atic", status=2).stderr
    assert "Did you mean Bob?" in game.run("show", "attic", "--seat", "Bobb", status=2).stderr
    assert "needs an offset" in run("--now", "2027-01-05T21:00", "list", status=2).stderr
    for command in ("tick", "archive"):
        assert "pbem init" in run("--home", tmp_path / "none", command, status=2).stderr
    assert not (tmp_path / "none").exists()


def test_deals_come_from_the_systems_randomness(tmp_path):
    assert home.SystemRandom is random.SystemRandom
    world = World(tmp_path)
    for name in ("attic", "cellar", "loft"):
        random.seed(0)
        world.run("new", name, *world.players(NAMES))
    games = [world.game(name) for name in ("attic", "cellar", "loft")]
    assert len({game.state.deal for game in games}) == len({game.state.salt for game in games}) == 3
    assert all(len(game.seed) == 32 and game.seed != game.state.salt for game in games)


@pytest.mark.parametrize("through", ["flag", "config"])
def test_a_game_keeps_its_own_copy_of_edited_cards(world, through):
    file = world.path / "cards.yaml"
    text = (
        run("cards")
        .stdout.replace("en: Prophet", "en: Oracle")
        .replace("stand_in: true", "stand_in: false")
    )
    file.write_text(text)
    world.configure(cards="cards.yaml" if through == "config" else None)
    world.deal(*(["--cards", file] if through == "flag" else []))
    file.unlink()
    world.tick()
    assert "Role: Oracle" in world.last("小明").text
    assert "stand-ins" not in world.last("小明").text


def test_read_needs_no_home(tmp_path):
    (tmp_path / "a").write_bytes(mails.write("a@example.test", "x", "檢查 2\n> old"))
    (tmp_path / "b").write_bytes(
        mails.write("a@example.test", "x", "away", Auto_Submitted="auto-replied")
    )
    lines = run(
        "--home", tmp_path / "none", "read", tmp_path / "a", tmp_path / "b", "--json"
    ).stdout.splitlines()
    assert list(map(json.loads, lines)) == [
        {"file": str(tmp_path / "a"), "kind": "reply", "text": "檢查 2"},
        {"file": str(tmp_path / "b"), "kind": "auto-reply", "text": "away"},
    ]


@pytest.mark.slow
def test_simulate():
    results = json.loads(run("simulate", "--games", 20 // every(2), "--seed", 1, "--json").stdout)
    assert list(results) == ["4", "5", "6A", "6B", "7", "8", "9"]
    assert all(0 < r["ritual_succeeded"] == r["wins"]["priest"] < 1 for r in results.values())
    assert results["4"]["turns"] < results["9"]["turns"]
    assert re.search(
        r"detective wins +- +\d+%", run("simulate", "--games", 2, "--setup", 4, "--setup", 7).stdout
    )


def test_demo(tmp_path, seeded):
    output = run("demo", "--dir", tmp_path / "demo").stdout
    for piece in ("輪到你了", "〔密〕身分", "\x1b[1;33m■ 真相大白", str(tmp_path / "demo")):
        assert piece in output
    assert (
        json.loads(run("--home", tmp_path / "demo", "show", "demo", "--json").stdout)["phase"]
        == "over"
    )
    assert len(list((tmp_path / "demo" / "in" / "new").iterdir())) >= 1


def test_demo_play(tmp_path, seeded):
    typed = "nonsense\n" + "declare truth\nstarter 1\nsuicide confirm\n" * 12
    output = run("demo", "--play", "--language", "en", "--dir", tmp_path / "a", typed=typed).stdout
    assert all(
        piece in output for piece in ("How to play", "Which do you want?", "The game is over")
    )
    assert "You left the game" in run("demo", "--play", "--dir", tmp_path / "b", typed="").stdout


@pytest.mark.parametrize(
    ("address", "imap", "smtp"),
    [
        ("gm@gmail.com", "imap.gmail.com", ("smtp.gmail.com", 465, "implicit")),
        ("gm@fastmail.com", "imap.fastmail.com", ("smtp.fastmail.com", 465, "implicit")),
        ("gm@yahoo.com.tw", "imap.mail.yahoo.com", ("smtp.mail.yahoo.com", 465, "implicit")),
        ("gm@icloud.com", "imap.mail.me.com", ("smtp.mail.me.com", 587, "starttls")),
        ("gm@outlook.com", "outlook.office365.com", ("smtp-mail.outlook.com", 587, "starttls")),
    ],
)
def test_init_knows_the_providers(tmp_path, address, imap, smtp):
    home = tmp_path / "100% mine"
    output = run(
        "--home",
        home,
        "init",
        "--address",
        address,
        "--admin",
        "me@example.test",
        typed="typed-in\n",
    ).output
    config = load_config(home)
    assert (config.inbox.host, config.outbox[:3], config.hosts) == (imap, smtp, ["me@example.test"])
    assert (config.inbox.user, config.outbox.user) == (
        "gm" if "icloud" in address else address,
        address,
    )
    assert "`pbem schedule`" in output
    if config.oauth:
        assert config.oauth.client_id == "typed-in"
    else:
        assert "typed-in" not in output + (home / "pbem.yaml").read_text()
        assert system.is_private(home / "password")
    assert "--force" in run("--home", home, "init", status=2).stderr


@pytest.mark.parametrize("scheduler", ["crontab", "pbem.service"])
@posix_only
def test_the_scheduler_files_work_as_written(tmp_path, scheduler):
    world = World(tmp_path / "pbem")
    world.deal()
    (tmp_path / ".local" / "bin").mkdir(parents=True)
    (tmp_path / ".local" / "bin" / "pbem").symlink_to(Path(sys.executable).with_name("pbem"))
    text = (ROOT / "cron" / scheduler).read_text()
    if scheduler == "crontab":
        command = text.splitlines()[-1].split(" ", 5)[5]
    else:
        unit = configparser.RawConfigParser()
        unit.read_string(text)
        command = unit["Service"]["ExecStart"].replace("%h", str(tmp_path))
    done = subprocess.run(
        command, shell=True, env={"HOME": str(tmp_path)}, cwd="/", capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr, len(world.collect())) == (0, b"", b"", 4)


def test_output_is_utf_8_in_any_locale_and_home_comes_from_the_environment(game):
    environment = os.environ | {
        "PBEM_HOME": str(game.path),
        "LC_ALL": "C",
        "PYTHONIOENCODING": "ascii",
    }
    assert (
        "小明"
        in subprocess.check_output([sys.executable, "-m", "pbem", "list"], env=environment).decode()
    )
