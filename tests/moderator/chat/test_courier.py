"""A channel that is slow, down or wrongly set up."""

import json
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from pbem.moderator import apart
from pbem.moderator.chat import courier
from tests.moderator.chat.test_messages import HOST, dealt
from tests.support.chat import DISCORD, TOKEN


def everything_stored(world):
    files = (p for p in world.path.rglob("*") if p.is_file() and p.name != "pbem.yaml")
    return b"".join(path.read_bytes() for path in files if "in" not in path.parts)


def test_it_catches_up_in_order_without_stale_prompts_and_the_admin_hears_once(world, chat):
    chat.takes = 0
    dealt(world, chat.url)
    world.play("小明: take 阿華 D", "阿華: take Bob G")
    world.tick(minutes=20, status=1)
    assert "the channel friends: JSON refused the message (HTTP 503)" in world.output
    for _ in range(3):
        world.tick(minutes=31)
    assert len(world.inbox("admin")) == 1
    assert "HTTP 503" in world.run("doctor", status=1).output
    chat.takes = None
    world.tick(minutes=31)
    [message] = chat.new()
    assert message.index(" D ") < message.index(" G ") < message.index("▶")
    assert message.count("▶") == 1
    assert "Bob" in message.partition("▶")[2]
    assert TOKEN.encode() not in everything_stored(world)


def test_a_remark_that_is_hidden_meanwhile_never_arrives(world, chat):
    chat.takes = 0
    dealt(world, chat.url)
    world.say("Bob", "something rude")
    world.run("host", "hide", "attic", "1")
    chat.takes = None
    world.tick(minutes=5)
    assert "rude" not in chat.new()[0]


def test_the_parts_that_were_taken_do_not_come_twice(world, chat):
    dealt(world, DISCORD)
    chat.new()
    chat.takes = 1
    world.say("Bob", "🐶" * 1500)
    assert len(chat.messages) == 1
    chat.takes = None
    world.tick(minutes=2)
    assert "".join(chat.new()).count("🐶") == 1500


def test_one_that_is_down_does_not_hold_up_another(world, chat):
    world.configure(channels={"down": "json://127.0.0.1:1/x", "up": chat.url})
    world.deal("--channel", "down")
    world.deal("--channel", "up", game="cellar")
    assert len(world.tick()) == 8
    assert [message.split("\n")[0] for message in chat.new()] == ["【cellar】"]
    assert "channel down failed: JSON could not be reached" in world.log


def wait_until(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.02)


@pytest.mark.parametrize("is_killed", [False, True])
def test_the_game_goes_on_while_a_service_hangs_and_only_a_kill_repeats(world, service, is_killed):
    service.may_answer.clear()
    dealt(world, service.url + "?rto=0.1")
    child = apart._running[-1]
    wait_until(lambda: service.messages)
    world.play("小明: take 阿華 D", "阿華: take Bob G")
    assert apart._running[-1] is child
    assert child.poll() is None
    if is_killed:
        child.kill()
    service.may_answer.set()
    child.wait()
    world.tick(minutes=2)
    apart._running[-1].wait()
    told = "".join(service.new())
    assert told.count("Round 1") == 1 + is_killed
    assert told.count(" G ") == 1


def test_a_courier_that_never_reports_is_a_trouble(world, service, monkeypatch):
    monkeypatch.setattr(apart, "start", lambda *_: None)
    dealt(world, service.url)
    world.tick(minutes=20, status=1)
    assert "did not answer" in world.output


def test_an_idle_tick_starts_nothing_and_imports_no_apprise(world, chat):
    dealt(world, chat.url)
    code = f"""import sys; from pbem.cli import main; main({world.arguments("tick")}, standalone_mode=False)
print([m for m in sys.modules if m.startswith(("apprise", "pbem.game", "pbem.moderator.apart"))])"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_a_channel_that_is_no_longer_listed_is_given_up_a_week_after_the_end(world, chat):
    dealt(world, chat.url)
    world.configure(channels={})
    world.run("host", "abort", "attic")
    world.tick()
    assert "no longer lists it" in world.log
    world.tick(days=8, status=None)
    log = world.log
    world.tick(hours=1, status=None)
    assert "failed" not in world.log.removeprefix(log)


@pytest.mark.parametrize("source", ["url_env", "url_file", "url_command"])
def test_a_url_is_given_as_a_password_is_and_doctor_tests_it(world, chat, monkeypatch, source):
    monkeypatch.setenv("CHAT", chat.url)
    (world.path / "url").write_text(chat.url + "\n")
    (world.path / "url").chmod(0o600)
    value = {"url_env": "CHAT", "url_file": "url", "url_command": "cat url"}[source]
    world.configure(channels={"friends": {source: value}})
    assert "friends: JSON" in world.run("doctor", status=None).output
    assert chat.new() == []
    assert "a test was sent" in world.run("doctor", "--channel", "friends", status=None).output
    assert "This is a test" in chat.new()[0]


def test_doctor_names_a_bad_url_and_a_missing_extra(world, monkeypatch):
    world.configure(channels={"friends": f"dicsord://1/{TOKEN}"})
    output = world.run("doctor", status=1).output
    assert "friends: Apprise does not know its URL" in output
    assert TOKEN not in output
    monkeypatch.setitem(sys.modules, "apprise", None)
    assert "pbem[chat]" in world.run("doctor", status=1).output


@pytest.mark.parametrize(
    "typed",
    [
        "channels: URL",
        "channels:\n  - URL",
        "channels: {URL}",
        "channels:\n  URL: friends",
        "channels:\n  friends:URL",
        "channels:\n  friends: [URL]",
        "channels:\n  friends: {URL}",
        "channels:\n  friends: {url_env: 'URL'}",
        "channels:\n  friends: {url_file: 'URL'}",
        "channels:\n  friends: {url: 'URL', news: 'URL'}",
        "channels:\n  friends: URL and more",
        "channels:\nfriends: URL",
        "games:\n  channel: URL",
    ],
)
def test_no_refusal_of_the_config_shows_a_url(world, typed):
    with (world.path / "pbem.yaml").open("a") as config:
        config.write(typed.replace("URL", DISCORD))
    output = world.run("tick", status=2).output
    assert "line" in output
    assert TOKEN not in output


@pytest.mark.parametrize("value", [DISCORD, f"ntfy://me:{TOKEN}@example.test/x", "nobody"])
def test_neither_a_flag_nor_a_mail_can_supply_a_url(world, chat, value):
    world.configure(channels={"friends": chat.url}, hosts=[HOST])
    world.tick()
    assert TOKEN not in world.run("new", "attic", "--seats", 4, "--channel", value, status=2).output
    assert "no game was opened" in world.ask(HOST, f"new attic 4\nchannel {value}").text
    assert TOKEN.encode() not in everything_stored(world)


def test_a_whole_game_on_a_real_ntfy_server(world, ntfy, monkeypatch):
    monkeypatch.setattr(apart, "start", lambda module, home, words: courier.run(home, *words))
    world.configure(language="zh-TW")
    dealt(world, f"ntfy://{ntfy}/table")
    world.say("Bob", "長" * 1900)
    world.finish()
    with urlopen(f"http://{ntfy}/table/json?poll=1") as answer:
        told = "\n".join(json.loads(line)["message"] for line in answer)
    assert told.count("長") == 1900
    assert told.count("▶") == 6
    assert "身分揭曉" in told


def test_doctor_names_a_channel_that_a_game_uses_and_the_config_has_lost(world, chat):
    dealt(world, chat.url)
    world.configure(channels={"renamed": chat.url})
    assert "the game attic uses it" in world.run("doctor", status=1).output
