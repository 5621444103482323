"""The tick's part: write out posts, tell of trouble, and decide whether to visit PTT."""

import sqlite3
from datetime import datetime, timedelta

from pbem.moderator.home import Home
from pbem.moderator.posting import fallback
from pbem.moderator.posting.account import PTT, VISIT, Account, open_account
from pbem.moderator.records import articles
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles, alert, where_from
from pbem.notify.articles import retry_after
from pbem.store.document import Damaged

_MOST_GAMES = 20  # in one visit
_WHILE_VISITING = timedelta(minutes=1)
_CUT_SHORT = "a visit to PTT was cut short, by its deadline or by whatever stopped the tick"


def dispatch(
    home: Home, games: GameStore, state: StateFile, troubles: Troubles
) -> tuple[list[str], datetime]:
    """Name the games for which a visit is to start now, and say when to be called again."""
    now = home.now()
    try:
        with open_account(home, wait=False) as file:
            if file is None:
                return [], now + _WHILE_VISITING
            account = file.record
            may_log_in = account.next_login(now) == now
            if account.visiting and may_log_in:
                account.visiting = False
                account.note(VISIT, _CUT_SHORT, now)
            names = _ready_games(home, games, state, troubles, account)
            _tell(home, state, troubles, account)
            if not (names and may_log_in) or account.is_locked_out:
                names = []
            else:
                account.begin_visit(now)
            file.save()
    except Damaged as error:
        troubles.report("ptt", f"{error}; nothing is posted until it is deleted", admin=False)
        return [], now + retry_after(99)
    if account.is_locked_out:
        return [], now + retry_after(99)
    return names, account.next_look(now)


def _ready_games(
    home: Home, games: GameStore, state: StateFile, troubles: Troubles, account: Account
) -> list[str]:
    """Bring the articles of each game that is due up to date, and list those that need a visit."""
    ready = []
    for record in games.each(games.index.board_due(home.now().timestamp())):
        name = record.game.name
        try:
            if (prepared := _prepared(home, record, account)) != record:
                games.save(prepared)
            fallback.mail_to_host(home, games, state, troubles, name)
            games.schedule(name)
        except (OSError, sqlite3.Error):
            raise
        except Exception as error:  # one game must never stop another
            account.note(f"{name} post", f"{name} is stuck on {where_from(error)}", home.now())
        else:
            if articles.due_now(games.open(name), home.now()):
                ready.append(name)
    return ready[:_MOST_GAMES]


def _prepared(home: Home, record: GameRecord, account: Account) -> GameRecord:
    now, name = home.now(), record.game.name
    record = articles.with_owed(record, home.config.address, now)
    waiting = articles.to_post(record)[:1]
    # Time alone is no failure: the machine may just have been off.
    if account.login.is_down or account.limit(now) or any(article.failures for article in waiting):
        record = fallback.give_up_on_overdue(home, record)
    for article in articles.due_now(record, now):
        board = article.board or record.game.settings.board
        if not (home.config.ptt and home.config.ptt.board_named(board)):
            account.note(f"{name} post", f"pbem.yaml no longer lists {name}'s board {board}", now)
            record = articles.with_article(record, article.tried(now))
        elif article.stage == "waiting" and (until := account.cool_down(now)):
            record = articles.with_article(record, article.put_off(until))
    return record


def _tell(home: Home, state: StateFile, troubles: Troubles, account: Account) -> None:
    """Tell cron and the admin of each setback that they do not know of."""
    for about, condition in account.conditions.items():
        if alert(home, state.record.mailbox, f"ptt {about}", condition, PTT, condition.message):
            troubles.report(f"ptt {about}", condition.message, admin=False)
            state.save()
