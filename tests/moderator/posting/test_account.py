"""The account in pbem.yaml, the doctor's checks of it, and what is stored."""

import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from pbem.channels.ptt.site import CoolDown, Declined, shown
from pbem.config.home import load_config
from pbem.moderator.posting import account
from tests.moderator.posting.test_posting import posts
from tests.support.fake_ptt import UNKNOWN_SCREEN
from tests.support.ptt import ACCOUNT

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"url": None}, "ptt has no url"),
        ({"url": "ws://bbs.example.test/bbs"}, "starts with wss://"),
        ({"url": "bbs.example.test"}, "starts with wss://"),
        ({"user": "two words"}, "user is a PTT id"),
        ({"boards": ["Test\x18"]}, "a board's name"),
        ({"boards": []}, "boards is empty"),
        ({"origin": "a\nb"}, "origin is a scheme"),
        ({"password": "horse"}, "a password does not belong"),
        ({"password_env": None}, "exactly one of password_env"),
        ({"password_env": "horse!"}, "not the password"),
    ],
)
def test_a_bad_account_is_refused(world, change, cause):
    world.configure(ptt=ACCOUNT | change)
    error = world.run("tick", status=2).stderr
    assert (cause in error, "pbem.yaml, line" in error, "horse" in error) == (True, True, False)


@pytest.mark.parametrize("page", ["ptt.md", "ptt.zh-TW.md"])
def test_the_manuals_account_is_read(world, page):
    """It names the real PTT, so it is only loaded: no command is run with it."""
    [sample] = re.findall("```yaml\n(.*?)```", (HERE.parents[2] / "docs" / page).read_text(), re.S)
    world.configure(**yaml.safe_load(sample))
    assert load_config(world.path).ptt.board_named("test") == "Test"


def test_nothing_but_the_manual_names_ptts_websocket():
    root = HERE.parents[2]
    files = [p for top in ("pbem", "tests", "bench") for p in (root / top).rglob("*.*")]
    sources = (p for p in files if p.suffix in (".py", ".yaml"))
    assert [p for p in sources if re.search(rb"wss?://[\w.]*ptt2?\.", p.read_bytes())] == []


def test_the_doctor_logs_in_once_and_posts_only_when_asked(world, ptt):
    report = world.run("doctor").stdout
    assert re.findall(r"ok +PTT (\w+)", report) == ["login", "board", "board"]
    assert (ptt.site.logins, ptt.articles("Test")) == (1, [])
    assert "reads back as it was typed" in world.run("doctor", "--post", "test").stdout
    assert (len(ptt.articles("Test")), ptt.articles()) == (1, [])
    assert "list Gossiping" in world.run("doctor", "--post", "Gossiping", status=2).stderr
    assert ptt.site.logins == 2


@pytest.mark.parametrize(
    ("step", "fault", "line"),
    [
        ("login", UNKNOWN_SCREEN, "FAIL  PTT login"),
        ("post", Declined("PTT allows this account no post on Test"), "FAIL  PTT board"),
        ("read", UNKNOWN_SCREEN, "FAIL  PTT post"),
        ("post", CoolDown(60), "note  PTT board"),
    ],
)
def test_the_doctor_names_what_fails(world, ptt, step, fault, line):
    ptt.faults[step] = fault
    assert re.search(f"{line} .*\n +→ ", world.run("doctor", "--post", "Test", status=1).stdout)


def test_the_doctor_compares_what_it_reads_back(world, ptt):
    ptt.rewrite = lambda lines: [line.replace("♥", "?") for line in lines]
    assert "does not read back" in world.run("doctor", "--post", "Test", status=1).stdout


@pytest.mark.parametrize("sample", ["state/ptt.yaml", "ptt-2.yaml"])
def test_the_accounts_file_of_each_format(sample):
    record = account.FORMAT.load((HERE / "stored" / sample).read_bytes())
    assert record.login.tried == datetime(2027, 1, 4, 4, 5, tzinfo=UTC)
    assert record.setbacks["attic post"].message.endswith("PTT closed the connection")
    assert not record.setbacks["attic post"].is_told
    assert account.FORMAT.load(account.FORMAT.dump(record)) == record


def test_a_stored_game_goes_on_from_its_intent(world, ptt):
    shutil.copytree(HERE / "stored", world.path, dirs_exist_ok=True)
    assert posts(world) == [("recruit", "posted"), ("rules", "waiting")]
    waiting = world.record().bookmarks.articles[1]
    with ptt.changing() as site:
        site.clock = waiting.intent
    ptt.add("Games", ACCOUNT["user"], waiting.title, shown(waiting.body))
    world.tick(status=1, hours=1)  # which tells of the visit that failed
    assert (posts(world)[1], len(ptt.articles())) == (("rules", "posted"), 1)
