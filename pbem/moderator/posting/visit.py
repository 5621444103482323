"""One login on PTT: post what waits, then read the pushes that are due. It may be killed anywhere.

A try is counted as failed before it begins, so an article that kills every visit soon makes way.
"""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from pbem.channels.ptt.publish import publish
from pbem.channels.ptt.site import (
    CoolDown,
    Declined,
    Failure,
    GiveUp,
    Interrupted,
    Limited,
    Session,
)
from pbem.forum import pushes
from pbem.game.commands import ImportPushes
from pbem.moderator import board_alarm
from pbem.moderator.home import Home
from pbem.moderator.lock import lock_home
from pbem.moderator.posting.account import PTT, VISIT, AccountFile, open_account
from pbem.moderator.posting.connect import logged_in
from pbem.moderator.records import articles
from pbem.moderator.records.games import read_game
from pbem.moderator.records.record import GameRecord
from pbem.moderator.troubles import where_from
from pbem.notify.articles import Article

_MOST_LOGINS = 3  # in one visit
_BETWEEN_LOGINS = 5  # seconds. PTT refuses one that comes within three of the last
_MOST_POSTS = 4  # in one visit; PTT allows ten in five minutes, and fewer on a crowded board


def visit(home: Home, names: list[str], seconds: float) -> None:
    """Make the visit that a tick has asked for. Nothing new is begun after so many seconds."""
    with open_account(home, wait=True) as file:
        assert file
        account = file.record
        if not account.visiting or account.is_locked_out:
            return
        try:
            with suppress(Failure):
                _run_errands(home, file, names, time.monotonic() + seconds)
            account.clear(VISIT)
        except (OSError, sqlite3.Error) as error:
            account.note(VISIT, f"a visit to PTT stopped: {error}", home.now())
        except Exception as error:
            account.note(VISIT, f"a visit to PTT stopped on {where_from(error)}", home.now())
        account.visiting = False
        file.save()
    has_news = any(condition.is_news(home.now(), PTT) for condition in account.conditions.values())
    with lock_home(home) as (games, _, _):
        board_alarm.hold(games.index, None if has_news else account.next_look(home.now()))


def _run_errands(home: Home, file: AccountFile, names: list[str], end: float) -> None:
    """Log in and run them. After another user's message, only a new login is sure of its screen."""
    for _ in range(_MOST_LOGINS):
        with suppress(Interrupted), logged_in(home, file) as session:
            return Errands(home, file, session, end).run(names)
        time.sleep(_BETWEEN_LOGINS)
    return None


class Errands:
    def __init__(self, home: Home, file: AccountFile, session: Session, end: float) -> None:
        self._home, self._file, self._session, self._end = home, file, session, end
        self._account = file.record
        self._posts, self._board = 0, ""

    def run(self, names: list[str]) -> None:
        for name in names:
            while article := self._next_post(name):
                self._attempt(name, "post", article, self._post)
        for name in names:
            record, now = read_game(self._home, name), self._home.now()
            due = articles.due_now(record, now)
            for article in articles.to_read(record):
                # One that is nearly due is read now, which saves a login.
                is_due = article in due or article.is_nearly_due(now)
                if is_due and time.monotonic() < self._end:
                    self._attempt(name, "read", article, self._read)

    def _next_post(self, name: str) -> Article | None:
        now = self._home.now()
        if self._posts >= _MOST_POSTS or self._account.cool_down(now):
            return None
        due = articles.due_now(read_game(self._home, name), now)
        is_in_time = time.monotonic() < self._end
        return next((a for a in due if a.stage == "waiting" and is_in_time), None)

    def _attempt(
        self, name: str, verb: str, article: Article, errand: Callable[[GameRecord, Article], None]
    ) -> None:
        """Run one errand. Raises `Failure` if the session cannot go on."""
        record = self._store(name, tried := article.tried(self._home.now()))
        board, about = article.board or record.game.settings.board, f"{name} {verb}"
        try:
            self._enter(board)
            errand(record, tried)
            self._account.clear(about)
        except (Interrupted, Limited):  # neither is this article's fault
            stored = articles.stored(read_game(self._home, name), article)
            self._store(name, replace(stored, failures=article.failures, due=article.due))
            raise
        except Failure as error:
            message = f"pbem cannot {verb} {article.title} on {board}: {error}"
            self._account.note(about, message, self._home.now())
            if not isinstance(error, Declined):
                raise
        finally:
            self._file.save()

    def _enter(self, board: str) -> None:
        """Open a board, unless it is open: PTT counts each change against the account."""
        if board != self._board:
            self._board = ""  # should it be declined
            self._session.enter(board)
            self._board = board

    def _post(self, record: GameRecord, article: Article) -> None:
        home, name, turn = self._home, record.game.name, record.game.settings.turn
        if (intent := article.intent) is None:
            intent = self._session.newest()
            self._store(name, article := replace(article, intent=intent))
        known = [other.aid for other in record.bookmarks.articles]
        try:
            listed, is_whole = publish(self._session, article.title, article.body, intent, known)
        except CoolDown as wait:
            self._account.no_post_until = home.now() + timedelta(seconds=wait.seconds + 1)
            self._store(name, replace(article, intent=None))
            home.log(f"ptt: {name} {article.label}: {wait}")
            return
        except Declined:  # it was looked for, and then never typed
            self._store(name, replace(article, intent=None))
            raise
        except GiveUp as error:
            intent = intent if error.may_be_posted else None
            refused = replace(article, intent=intent, objection=error.objection)
            self._store(name, refused.left_to_host(home.now()))
            raise
        self._posts += 1
        self._store(name, article.posted(listed.aid, listed.url, home.now(), turn))
        home.log(f"ptt: {name} {article.label} is #{listed.aid}")
        if not is_whole:
            message = f"{article.title} is on PTT as #{listed.aid}, but not as it was typed"
            self._account.note(f"{name} {listed.aid}", f"{message}; look at it", home.now())

    def _read(self, record: GameRecord, article: Article) -> None:
        home, name, turn = self._home, record.game.name, record.game.settings.turn
        if (lines := self._session.read(article.aid)) is None:  # which does not prove it deleted
            self._store(name, article.read(article.pushes, home.now(), turn))
            home.log(f"ptt: {name} {article.label} was not found")
            return
        found = pushes.PushList(pushes.pushes_under(lines))
        self._store(name, article.read(len(found.pushes), home.now(), turn), found)

    def _store(
        self, name: str, article: Article, found: pushes.PushList | None = None
    ) -> GameRecord:
        """Write an article into its game, with any pushes, in one commit."""
        with lock_home(self._home) as (games, _, _):
            record = articles.with_article(games.open(name), article)
            if found and found.pushes:
                record, _ = record.handle(ImportPushes(self._home.now(), found, everyone=False))
            games.save(record)
            games.schedule(name)
        return record
