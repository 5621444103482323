"""A PTT behind our own interface. It lives in a file, so that a killed tick leaves its mark."""

import pickle
from contextlib import contextmanager
from dataclasses import dataclass, field

from pbem.channels.ptt.site import Declined, Failure, Listed, LockedOut, shown
from tests.forum.test_pushes import row

USER, PASSWORD = "pbemgm", "correct-horse"
RECENT = 80  # articles among which one of the same title is still found


@dataclass
class Stored:
    aid: str
    time: int
    author: str
    title: str
    lines: list[str]
    pushes: list[str] = field(default_factory=list)
    reads: int = 0


@dataclass
class Site:
    boards: dict[str, list[Stored]] = field(default_factory=lambda: {"Test": [], "Games": []})
    clock: int = 1_700_000_000  # not ours
    logins: int = 0  # tries, with any password


class FakePtt:
    def __init__(self, path):
        self.path = path
        self.faults = {}  # what is raised or called at a step: a method's name, or `saved`
        self.swallows = False  # it says that a post succeeded, and drops it
        self.rewrite = list  # what it makes of a post's lines
        self.path.write_bytes(pickle.dumps(Site()))

    @property
    def site(self):
        return pickle.loads(self.path.read_bytes())

    @contextmanager
    def changing(self):
        yield (site := self.site)
        (draft := self.path.with_suffix(".new")).write_bytes(pickle.dumps(site))
        draft.replace(self.path)

    def step(self, name):
        if isinstance(fault := self.faults.get(name), Exception):
            raise fault
        if fault:
            fault()

    def open(self, url, origin, timeout, user, password):
        with self.changing() as site:
            site.logins += 1
        self.step("login")
        if password != PASSWORD:
            raise LockedOut("PTT refused the password")
        return FakeSession(self, user)

    def add(self, board, author, title, lines):
        with self.changing() as site:
            site.clock += 1
            stored = Stored(f"{site.clock:08x}", site.clock, author, title, lines)
            site.boards[board].append(stored)

    def articles(self, board="Games"):
        return self.site.boards[board]

    def titles(self, board="Games"):
        return [article.title for article in self.articles(board)]

    def push(self, number, user, text, time="01/04 21:03", board="Games"):
        with self.changing() as site:
            site.boards[board][number].pushes.append(row(user, text, time))


class FakeSession:
    def __init__(self, ptt, user):
        self._ptt, self._user, self._board = ptt, user, None

    def enter(self, board):
        self._ptt.step("enter")
        if board not in self._ptt.site.boards:
            raise Declined(f"PTT has no board {board} that this account may enter")
        self._board = board

    def newest(self):
        return max((article.time for article in self._ptt.articles(self._board)), default=0)

    def own_articles(self, title, since):
        self._ptt.step("own_articles")
        articles = self._ptt.articles(self._board)
        return [
            Listed(a.aid, f"https://bbs.example.test/{self._board}/{a.aid}.html", a.title, a.time)
            for a in articles
            if a.author == self._user
            and (a.time >= since or (a.title == title and a in articles[-RECENT:]))
        ]

    def check_may_post(self):
        self._ptt.step("post")

    def post(self, title, body):
        self._ptt.step("post")
        if not self._ptt.swallows:
            self._ptt.add(self._board, self._user, title, self._ptt.rewrite(shown(body)))
        self._ptt.step("saved")

    def read(self, aid):
        self._ptt.step("read")
        with self._ptt.changing() as site:
            found = next((a for a in site.boards[self._board] if a.aid == aid), None)
            if found:
                found.reads += 1
        return found and ["", *found.lines, "", "--", "※ 發信站: a test", *found.pushes]

    def push(self, aid, text):
        number = [article.aid for article in self._ptt.articles(self._board)].index(aid)
        self._ptt.push(number, self._user, text, board=self._board)

    def close(self):
        self._board = None


UNKNOWN_SCREEN = Failure("PTT did not show the editor, but a screen that pbem does not know")
