"""Whatever goes wrong on PTT, mail goes on, the admin hears once, and nothing is posted twice."""

import os
import shutil
import signal
import socket
import sys
from collections import defaultdict
from datetime import timedelta
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from pbem.channels.ptt.site import Declined, Failure, GiveUp, Interrupted, Limited
from pbem.cli import main
from pbem.moderator import apart
from pbem.moderator.posting import process, visit
from pbem.moderator.records import games
from pbem.store import files
from pbem.store.index import Index
from tests.moderator.posting.test_posting import linked, posts
from tests.support.effort import every
from tests.support.fake_ptt import PASSWORD, RECENT, UNKNOWN_SCREEN, USER, FakeSession
from tests.support.faults import fork_tick, status_of
from tests.support.ptt import ACCOUNT

DOWN = Failure("cannot connect")


def ticks(world, number, **wait):
    """Tick, whatever the exit status. Gives what cron was told."""
    told = []
    for _ in range(number):
        world.now += timedelta(**wait)
        told += (
            CliRunner()
            .invoke(main, world.arguments("tick"), catch_exceptions=False)
            .output.splitlines()
        )
        world.collect()
    return told


def pastes(world, who="host"):
    return [mail for mail in world.inbox(who) if "attic-rules-paste.txt" in mail.files]


@pytest.mark.parametrize("step", ["login", "enter", "own_articles", "post", "saved", "read"])
def test_a_passing_failure_is_reported_once_and_costs_nothing(dealt, ptt, step):
    ptt.faults[step] = UNKNOWN_SCREEN
    assert len(dealt.tick()) == 5
    [told] = ticks(dealt, 8, minutes=5)
    assert "a screen that pbem does not know" in told
    assert len(dealt.inbox("admin")) == 1
    assert ptt.site.logins == (2 if step == "saved" else 4)  # after 5, 10 and 20 minutes
    assert dealt.show()["deadline"] == "2027-01-05T12:00:00+08:00"
    ptt.faults.clear()
    assert ticks(dealt, 2, hours=1) == []
    assert (posts(dealt), len(ptt.articles()), pastes(dealt)) == ([("rules", "posted")], 1, [])


def test_a_deadline_still_falls_while_ptt_is_down(dealt, ptt):
    ptt.faults["login"] = DOWN
    dealt.tick()
    ticks(dealt, 1, minutes=1)
    dealt.everyone_writes()
    ticks(dealt, 4, hours=6)
    assert dealt.show()["waiting_for"] == ["阿華"]


def test_a_tick_between_two_tries_opens_no_game(dealt, ptt, monkeypatch):
    ptt.faults["login"] = DOWN
    ticks(dealt, 3, minutes=1)
    monkeypatch.setattr(games, "read_game", None)
    monkeypatch.setitem(sys.modules, "pbem.moderator.posting.dispatch", None)
    assert dealt.tick(minutes=1) == []


@pytest.mark.parametrize(
    ("step", "fault", "doubt"),
    [("login", DOWN, False), ("post", Declined("banned"), False), ("read", UNKNOWN_SCREEN, True)],
)
def test_if_it_lasts_the_host_gets_the_post_and_the_channel_never_does(
    dealt, ptt, step, fault, doubt
):
    ptt.faults[step] = fault
    ticks(dealt, 6, hours=1)
    assert pastes(dealt) == []
    ticks(dealt, 3, hours=1)
    [mail] = pastes(dealt)
    wanted = dealt.run("transcript", "attic", "--post", "rules", "--format", "ptt-paste").stdout
    assert mail.files["attic-rules-paste.txt"] == wanted
    assert ("Ctrl+P" in mail.text, "only if it is not there" in mail.text) == (True, doubt)
    ptt.faults.clear()
    dealt.finish()
    assert ticks(dealt, 3, hours=1) == []
    assert [stage for _, stage in posts(dealt)] == ["by hand", "posted", "posted", "posted"]
    assert (len(ptt.articles()), len(dealt.inbox("admin"))) == (3 + doubt, 1)


def test_a_machine_that_was_off_still_tries(dealt, ptt):
    dealt.run("new", "cellar", "--seats", 4, "--board", "Test")
    dealt.run("new", "garret", "--seats", 4, "--board", "Test")
    dealt.tick()  # more than one visit's worth
    dealt.tick(hours=7)
    assert len(ptt.articles() + ptt.articles("Test")) == 5


@pytest.mark.parametrize("lost", ["no host", "erased", "no admin either"])
def test_with_no_host_to_mail(world, ptt, lost):
    world.deal("--board", "Games", *["--host", "host@example.test"] * (lost == "erased"))
    world.run("erase", "host@example.test")
    if lost == "no admin either":
        world.configure(admin=None)
    ptt.faults["login"] = DOWN
    told = ticks(world, 9, hours=1)
    if lost == "no admin either":
        command = told[1].partition(": pbem ")[2].split()
        assert "windskald" in world.run(*command).stdout
    else:
        assert (len(told), len(pastes(world, "admin"))) == (1, 1)


def test_a_post_that_was_only_said_to_succeed(dealt, ptt):
    ptt.swallows = True
    assert "not on the board" in ticks(dealt, 3, minutes=1)[0]
    assert (posts(dealt), len(pastes(dealt))) == ([("rules", "by hand")], 1)


def test_what_the_owner_posts_meanwhile_is_not_taken_for_a_lost_post(dealt, ptt):
    ptt.swallows = True
    ptt.faults["saved"] = lambda: ptt.add("Games", USER, "[閒聊] by hand", ["the owner's own"])
    ticks(dealt, 3, minutes=1)
    assert (posts(dealt), len(pastes(dealt))) == ([("rules", "by hand")], 1)


def test_a_post_that_ptt_refuses_is_never_sent_again_and_the_host_hears_why(dealt, ptt):
    ptt.faults["post"] = GiveUp("PTT refused it", may_be_posted=False, objection="含有廣告連結")
    ticks(dealt, 5, hours=1)
    [mail] = pastes(dealt)
    assert "Its reason: 含有廣告連結" in mail.text
    assert "Do not post it as it is" in mail.text
    assert ptt.site.logins == 1
    dealt.now += timedelta(minutes=1)
    dealt.play("小明: take Bob H")


@pytest.mark.parametrize("step", ["login", "enter", "read"])
def test_nothing_logs_in_until_a_limit_has_ended(dealt, ptt, step):
    ptt.faults[step] = Limited("限速中 查詢太頻繁，限制到 01/04 16:30")
    dealt.tick(status=None)
    ptt.faults.clear()
    told = ticks(dealt, 9, minutes=30)
    assert "使用限制" in dealt.run("doctor", status=1).output
    assert ptt.site.logins == 1
    assert len([line for line in told if "stays away until 2027-01-04 08:35 UTC" in line]) == 1
    ticks(dealt, 1, minutes=10)
    assert posts(dealt) == [("rules", "posted")]
    assert len(ptt.articles()) == 1


def test_a_hidden_remark_leaves_a_post_that_waits_to_be_mailed(dealt, ptt):
    dealt.tick()
    dealt.play("小明: say 9 Elm Street", "小明: take 阿華 D", "阿華: take Mary Ann J")
    dealt.play("Bob: take 小明 A", "Mary Ann: take 小明 B", "Mary Ann: starter 阿華")
    ptt.faults["post"] = GiveUp("PTT refused it", may_be_posted=False, objection="個資")
    dealt.configure(outbox={"maildir": "pbem.yaml/nowhere"})
    ticks(dealt, 3, minutes=6)
    assert "Elm Street" in (dealt.path / "state" / "desk.yaml").read_text()
    dealt.run("host", "hide", "attic", 1)
    dealt.configure(outbox={"maildir": "out"})
    ticks(dealt, 2, hours=1)
    [paste] = [
        text for mail in dealt.inbox("host") for name, text in mail.files.items() if "paste" in name
    ]
    assert "Mary Ann takes B" in paste
    assert "Elm Street" not in paste


def test_under_a_long_limit_the_host_gets_the_post(dealt, ptt):
    ptt.faults["enter"] = Limited("未搜尋")
    ticks(dealt, 10, hours=1)
    assert ptt.site.logins == 1
    assert len(pastes(dealt)) == 1


def test_a_listed_article_that_a_search_misses_is_not_posted_twice(dealt, ptt, monkeypatch):
    ptt.faults["saved"] = DOWN
    ticks(dealt, 1)
    ptt.faults.clear()
    with monkeypatch.context() as patch:
        patch.setattr(FakeSession, "read", lambda session, aid: None)
        ticks(dealt, 4, minutes=10)
    ticks(dealt, 3, minutes=20)
    assert posts(dealt) == [("rules", "posted")]
    assert len(ptt.articles()) == 1


@pytest.mark.parametrize("step", ["login", "enter", "post", "saved", "read"])
def test_a_message_from_another_user_does_not_end_a_visit(dealt, ptt, step, monkeypatch):
    def interrupt():
        ptt.faults.clear()
        raise Interrupted("水球")

    monkeypatch.setattr(visit, "_BETWEEN_LOGINS", 0)
    ptt.faults[step] = interrupt
    dealt.tick()
    assert posts(dealt) == [("rules", "posted")]
    assert len(ptt.articles()) == 1
    assert ticks(dealt, 3, minutes=10) == []


@pytest.mark.parametrize("dropped", [False, True])
def test_an_article_that_reads_back_differently_is_reported_and_not_repeated(dealt, ptt, dropped):
    ptt.rewrite = lambda lines: lines[:-3]
    ptt.faults["saved"] = DOWN if dropped else None
    assert "not as it was typed" in ticks(dealt, 4, minutes=5)[-1]
    assert (posts(dealt), len(ptt.articles())) == ([("rules", "posted")], 1)


def test_an_article_that_was_retitled_meanwhile_is_found(dealt, ptt):
    ptt.faults["saved"] = DOWN
    dealt.tick()
    with ptt.changing() as site:
        site.boards["Games"][0].title = "[問題] moved by the board's moderator"
    ticks(dealt, 2, minutes=5)
    assert (posts(dealt), len(ptt.articles())) == ([("rules", "posted")], 1)


def test_an_article_that_a_busy_board_has_buried_meanwhile_is_found(dealt, ptt):
    ptt.faults["saved"] = DOWN
    dealt.tick()
    ptt.faults.clear()
    for number in range(RECENT + 1):
        ptt.add("Games", "Lurker", f"[閒聊] {number}", ["later"])
    ticks(dealt, 2, minutes=5)
    assert (posts(dealt), [a.author for a in ptt.articles()].count(USER)) == (
        [("rules", "posted")],
        1,
    )


def test_one_boards_trouble_does_not_stop_another(dealt, ptt):
    dealt.run("new", "cellar", "--seats", 4, "--board", "Test")
    with ptt.changing() as site:
        del site.boards["Games"]
    [told] = ticks(dealt, 5, minutes=10)
    assert ("no board Games" in told, len(ptt.articles("Test"))) == (True, 2)


def test_a_board_that_is_taken_off_the_list_gets_nothing_more(dealt, ptt):
    linked(dealt)
    dealt.configure(ptt=ACCOUNT | {"boards": ["Test"]})
    dealt.finish()
    [told] = ticks(dealt, 9, hours=1)
    assert ("no longer lists" in told, ptt.site.logins) == (True, 1)
    assert {stage for _, stage in posts(dealt)[1:]} == {"by hand"}


def test_a_wrong_password_is_tried_once_until_the_doctor_has_logged_in(dealt, ptt, monkeypatch):
    monkeypatch.setenv("PBEM_PTT_PASSWORD", "wrong-horse")
    [told] = ticks(dealt, 4, hours=1)
    assert ("refused the password" in told, ptt.site.logins) == (True, 1)
    assert "FAIL  PTT login" in dealt.run("doctor", status=1).stdout
    assert "wrong-horse" not in dealt.log + told + dealt.last("admin").everything
    monkeypatch.setenv("PBEM_PTT_PASSWORD", PASSWORD)
    assert (ticks(dealt, 1, hours=1), ptt.site.logins) == ([], 2)
    dealt.run("doctor")
    dealt.tick(minutes=4)
    assert ptt.site.logins == 3
    dealt.tick(minutes=1)
    assert posts(dealt) == [("rules", "posted")]


@pytest.mark.parametrize("missing", ["PBEM_PTT_PASSWORD is not set", "pbem[ptt]"])
def test_what_is_missing_is_named(dealt, ptt, monkeypatch, missing):
    if "PASSWORD" in missing:
        monkeypatch.delenv("PBEM_PTT_PASSWORD")
    else:
        monkeypatch.setitem(sys.modules, "pbem.channels.ptt.session", None)
    [told] = ticks(dealt, 3, minutes=5)
    assert missing in told


def test_a_fault_of_our_own_is_reported_without_its_text(dealt, ptt):
    ptt.faults["read"] = KeyError("a secret")
    [told] = ticks(dealt, 3, minutes=1)
    assert ("KeyError" in told, "a secret" in told) == (True, False)


def test_a_damaged_account_file_stops_only_the_posts(dealt, ptt):
    dealt.tick()
    for path in dealt.path.glob("state/ptt*.yaml"):
        path.write_text("format: 3\n")
    dealt.now += timedelta(minutes=5)
    dealt.run("new", "cellar", "--seats", 4, "--board", "Test")
    dealt.reply("小明", "take Bob H")
    assert (len(dealt.tick(status=1)), "needs a newer pbem" in dealt.output) == (4, True)
    assert ptt.site.logins == 1


def test_games_are_not_locked_while_ptt_is_waited_for(dealt, ptt):
    free = []

    def look():
        for name in ("work.lock", "tick.lock"):
            with files.lock(dealt.path / "state" / name, wait=False) as held:
                free.append(held)

    ptt.faults = dict.fromkeys(("login", "enter", "own_articles", "post", "read"), look)
    dealt.tick()
    assert (len(free) >= 10, all(free)) == (True, True)


def test_mail_goes_on_while_a_visit_hangs_and_its_death_is_reported(world, monkeypatch):
    monkeypatch.setenv("PBEM_PTT_PASSWORD", PASSWORD)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        url = f"ws://127.0.0.1:{silent.getsockname()[1]}/bbs"
        world.configure(ptt=ACCOUNT | {"url": url, "timeout": 200})
        world.deal("--board", "Games")
        world.tick()
        child = apart._running[-1]
        try:
            with silent.accept()[0]:
                world.now += timedelta(minutes=10)
                assert "takes H" in world.order("小明", "take Bob H").text
                assert (child.poll(), apart._running[-1]) == (None, child)
                assert PASSWORD not in str(child.args)
                child.kill()  # as at its deadline
                child.wait()
        finally:
            child.kill()
    monkeypatch.setattr(process, "start", lambda home, names: None)
    world.tick(status=1, minutes=1)
    assert "cut short" in world.output


def test_a_visit_that_loops_for_ever_is_ended_by_its_deadline(dealt, ptt, monkeypatch):
    monkeypatch.setattr(process, "DEADLINE", 1)
    monkeypatch.setattr(process, "visit", lambda *_: sum(count()))  # which no signal interrupts
    run = lambda home, names: process.main(str(home.path), "", *names)  # noqa: E731
    monkeypatch.setattr(process, "start", run)
    assert status_of(fork_tick(dealt)) == 1


def kill_at_every_step(world, ptt, tmp_path, check):
    """Kill a tick and its visit before each step, and let later ticks finish the work."""
    kept, start = (world.path / "games", world.path / "state"), world.now
    for folder in kept:
        shutil.copytree(folder, tmp_path / folder.name)
    site, inboxes = ptt.path.read_bytes(), {to: [*mails] for to, mails in world.inboxes.items()}
    for step in range(0, 200, every(5)):
        status = status_of(fork_tick(world, partial(arm, step)))
        assert status in (0, -signal.SIGKILL)
        ticks(world, 2, minutes=10)
        check(step)
        if status == 0:
            return step
        for folder in kept:
            shutil.rmtree(folder)
            shutil.copytree(tmp_path / folder.name, folder)
        ptt.path.write_bytes(site)
        world.now, world.inboxes = start, defaultdict(list, {t: [*m] for t, m in inboxes.items()})
    raise AssertionError("it never finished")


def arm(step):
    """SIGKILL just before the nth change to a file, to the cache or to the fake PTT."""
    steps = count()

    def dying(real):
        def call(*arguments):
            if next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)
            return real(*arguments)

        return call

    Path.replace = dying(Path.replace)
    for name in ("mark", "update", "set_fact"):
        setattr(Index, name, dying(getattr(Index, name)))


def test_a_post_and_its_pushes_killed_at_every_step(dealt, ptt, tmp_path):
    linked(dealt)
    dealt.play("小明: take 阿華 D", "阿華: take Mary Ann J", "Bob: take 小明 A")
    dealt.play("Mary Ann: take 小明 B", "Mary Ann: starter 阿華")
    ptt.push(0, "hao123", "only once")
    assert len(ptt.articles()) == 1
    dealt.now += timedelta(hours=2)

    def check(step):
        aids = [article.aid for article in dealt.record().bookmarks.articles]
        assert (aids, len(aids)) == ([article.aid for article in ptt.articles()], 2), step
        assert [event.kind for event in dealt.events()].count("pushed") == 1, step

    assert kill_at_every_step(dealt, ptt, tmp_path, check) > 40


def test_leaving_a_post_to_the_host_killed_at_every_step(dealt, ptt, tmp_path):
    ptt.faults["login"] = DOWN
    ticks(dealt, 2, minutes=1)
    ptt.faults.clear()
    dealt.now += timedelta(hours=6)

    def check(step):
        assert (len({mail.id for mail in pastes(dealt)}), ptt.articles()) == (1, []), step

    assert kill_at_every_step(dealt, ptt, tmp_path, check) > 10
