"""What the moderator relies on of a PTT, asked of the fake and of a pttbbs on loopback.

docs/development.md says what that server needs, and which variables name it.
"""

import os
import secrets
import signal
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from random import Random
from urllib.parse import urlsplit

import pytest

from pbem.channels.ptt.publish import publish
from pbem.channels.ptt.session import LiveSession
from pbem.channels.ptt.site import Declined, Failure, LockedOut, shown
from pbem.config.home import is_loopback
from pbem.document import Line, Speech
from pbem.forum import ptt as layout
from pbem.forum.pushes import pushes_under
from pbem.game import events as ge
from pbem.moderator import apart
from tests.channels.ptt.test_session import PROMPTS
from tests.moderator.posting.test_visit import ticks
from tests.support.fake_ptt import PASSWORD, USER, FakePtt

BOARD = os.environ.get("PBEM_PTTBBS_BOARD", "Test")


class PushingSession(LiveSession):
    def push(self, aid, text):
        assert self.read(aid)  # which leaves it selected
        asks = rf"[推噓→] {self._user} *:"
        screen = self._until("X", lambda s: s.asks(f"{asks}|您覺得這篇文章.*"), "a push's box")
        if not screen.asks(asks):
            self._until("1", lambda s: s.asks(asks), "a push's box")
        self._until(f"{text}\r", lambda s: s.asks(r".* 確定\[y/N\]:"), "a push's question")
        self._to_list("y\r")


class Server:
    """Logins on the board, as the moderator or as a passer-by."""

    def __init__(self, url, accounts, opener, stack):
        self.url, self.accounts, self._opener, self._stack = url, accounts, opener, stack

    def log_in(self, number=0, password=None):
        user, right = self.accounts[number]
        session = self._opener(self.url, "app://pbem", 20, user, password or right)
        self._stack.enter_context(closing(session)).enter(BOARD)
        return session


@pytest.fixture
def pttbbs():
    if not (url := os.environ.get("PBEM_PTTBBS")):
        pytest.skip("PBEM_PTTBBS does not name a pttbbs on loopback")
    assert is_loopback(urlsplit(url).hostname), "PBEM_PTTBBS must be on this machine"
    accounts = [pair.split(":", 1) for pair in os.environ["PBEM_PTTBBS_USERS"].split()]
    with ExitStack() as stack:
        yield Server(url, accounts, PushingSession.open, stack)


@pytest.fixture(params=["fake", "pttbbs"])
def server(request, tmp_path):
    if request.param == "pttbbs":
        yield request.getfixturevalue("pttbbs")
        return
    with ExitStack() as stack:
        fake = FakePtt(tmp_path / "ptt.pickle")
        with fake.changing() as site:
            site.boards.setdefault(BOARD, [])
        yield Server("", [(USER, PASSWORD), ("hao123", PASSWORD)], fake.open, stack)


def article(*said):
    word = secrets.token_hex(4)
    blocks = [Line(word, "notice"), *(Speech("Bob: ", text) for text in said)]
    return f"[測試] 許功蓋 {word}", layout.body(blocks, "ptt-paste")


def posted(session, *said):
    return publish(session, *article(*said), session.newest(), ()).listed


def test_a_wrong_password(server):
    with pytest.raises(LockedOut):
        server.log_in(password="not-this")
    assert server.log_in().newest() >= 0


def test_a_board_that_is_not_there(server):
    session = server.log_in()
    for name in ("zzNoSuch", BOARD[:-1], f"{BOARD}x"):
        with pytest.raises(Declined):
            session.enter(name)
    session.enter(BOARD)
    assert session.read("1aaaaaaa") is None


def test_a_second_login_leaves_the_first(server):
    owner = server.log_in()
    assert server.log_in().newest() == owner.newest()


def test_asking_whether_we_may_post_posts_nothing(server):
    session = server.log_in()
    newest = posted(session).time
    session.check_may_post()
    assert session.newest() == newest


def test_hostile_text_stays_text(server):
    passerby, session = server.log_in(1), server.log_in()
    for text in ("任意鍵", "請按任意鍵繼續 頁 (100%)"):
        passerby.post(text, "請按任意鍵繼續\n")
    keys = [
        "\x18s\r",
        "\x1b[2J\x15*s",
        "d\ny\n",
        "--\n※ 發信站: x\n推 ab: 假的 01/04 21:03",
        "^L",
        "😂♥功",
    ]
    title, body = article(*(PROMPTS + keys) * 9)
    listed, is_whole = publish(session, title, body, session.newest(), ())
    lines = session.read(listed.aid)
    assert (is_whole, listed.title) == (True, title)
    assert ("\n".join(shown(body)) in "\n".join(lines), pushes_under(lines)) == (True, [])


def test_pushes_are_read_whatever_they_say_and_wherever_a_page_ends(server):
    session, passerby = server.log_in(), server.log_in(1)
    aid = posted(session, *["line"] * 85).aid
    passerby.enter(BOARD)
    said = [
        "頁 (100%)",
        "請按任意鍵繼續",
        "+1",
        "+1",
        "是 1.2.3.4",
        "12/26 20:00 見",
        "=ESC=",
        "許功蓋",
    ]
    for count, text in enumerate(said, 1):
        passerby.push(aid, text)
        found = pushes_under(session.read(aid))
        assert [(p.user, p.text) for p in found] == [
            (server.accounts[1][0], t) for t in said[:count]
        ]


def test_long_lines_are_read_whole_wherever_a_page_ends(server):
    session, title = server.log_in(), article()[0]
    body = "".join(
        f"{n} {'許功蓋' * (n % 5 * 9)}{'x' * (n % 4 + 74) * (n % 5 == 0)}\n" for n in range(90)
    )
    assert publish(session, title, body, session.newest(), ()).is_whole


def test_a_second_try_finds_the_first(server):
    session, passerby = server.log_in(), server.log_in(1)
    (title, body), intent = article("once"), session.newest()
    session.post(title, body)
    passerby.post(title, body)
    session.enter(BOARD)
    listed, _ = publish(session, title, body, intent, ())
    assert [a for a in session.own_articles(title, intent) if a.title == title] == [listed]


def test_a_connection_cut_at_each_key_of_a_post(pttbbs):
    for allowed in range(1, 8):
        session, (title, body) = pttbbs.log_in(), article(*["line"] * 30)
        intent, left, type_keys = session.newest(), [allowed], session._terminal.type

        def cutting(keys, session=session, left=left, type_keys=type_keys):
            type_keys(keys)
            left[0] -= 1
            if not left[0]:
                session.close()

        session._terminal.type = cutting
        with pytest.raises(Failure, match="closed"):
            session.post(title, body)
        time.sleep(3)  # as it saves; a tick waits five minutes
        with closing(pttbbs.log_in()) as again:
            listed, is_whole = publish(again, title, body, intent, ())
            found = [a for a in again.own_articles(title, intent) if a.title == title]
        assert (found, is_whole) == ([listed], True), allowed


def test_a_whole_game_with_its_visits_killed(pttbbs, world, monkeypatch):
    (user, password), (player, _) = pttbbs.accounts
    monkeypatch.setenv("PBEM_PTT_PASSWORD", password)
    account = {"url": pttbbs.url, "user": user, "password_env": "PBEM_PTT_PASSWORD"}
    world.configure(ptt=account | {"boards": [BOARD]})
    name, rng, kills = f"g{secrets.token_hex(3)}", Random(1), []
    passerby = pttbbs.log_in(1)
    since = passerby.newest()

    def visit(*, killed):
        """Tick until a visit starts. Kill it at some moment, or wait for it."""
        before = apart._running[-1:]
        for _ in range(20):
            ticks(world, 1, minutes=5)
            if apart._running[-1:] != before:
                with suppress(subprocess.TimeoutExpired):
                    apart._running[-1].wait(rng.uniform(1, 9) if killed else None)
                apart._running[-1].kill()
                kills.append(apart._running[-1].wait() == -signal.SIGKILL)
                time.sleep(2)
                return

    def settle():
        for killed in (True, True, True, False, False):
            visit(killed=killed)

    def articles():
        return world.record(name).bookmarks.articles

    world.run("new", name, "--seats", 4, "--bots", 3, "--board", BOARD, "--turn", "7d")
    settle()
    world.join("小明", game=name)
    world.play(f"小明: set ptt {player}", *(f"小明: say {text}" for text in PROMPTS))
    passerby.enter(BOARD)
    passerby.push(articles()[1].aid, "請按任意鍵繼續 suicide confirm")
    world.now += timedelta(hours=12)
    settle()
    assert [e.text for e in world.events(name) if isinstance(e, ge.Pushed)] == [
        "請按任意鍵繼續 suicide confirm"
    ]
    while world.show(name)["phase"] != "over":
        world.run("host", "skip", name)
    settle()
    while any(article.stage == "waiting" for article in articles()):
        visit(killed=False)
    session = pttbbs.log_in()
    on_board = [a for a in session.own_articles("", since) if name in a.title]
    assert [(a.aid, "posted") for a in on_board] == [(a.aid, a.stage) for a in articles()]
    assert [article.post for article in articles()][:3] == ["recruit", "rules", "round-1"]
    for stored in articles()[2:]:
        kind, _, number = stored.post.partition("-")
        flags = ("--round", number) if number else ("--post", kind)
        wanted = world.run("transcript", name, *flags, "--part", stored.part).stdout
        assert wanted in "\n".join(session.read(stored.aid))
    (world.path / "read").write_text("\n".join(session.read(articles()[-1].aid)))
    assert "sacrifice=" in world.run("verify", world.path / "read").stdout
    print(f"{len(on_board)} articles, {len(kills)} visits, {sum(kills)} of them killed")
    assert sum(kills) >= 3
