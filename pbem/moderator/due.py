"""The part of a tick that visits each game that is due: its deadlines, and then its mail."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from functools import partial

from pbem.channels.mail.mailbox import Mailbox
from pbem.game.commands import Erase, TimePasses, Withdraw
from pbem.game.outcomes import Outcome
from pbem.moderator.delivery import Delivery
from pbem.moderator.founding import deal_rematch
from pbem.moderator.games import GameStore
from pbem.moderator.home import Home
from pbem.moderator.record import GameRecord
from pbem.moderator.sender import Sender
from pbem.moderator.state import StateFile
from pbem.moderator.troubles import Troubles, where_from


def visit_due_games(
    home: Home,
    games: GameStore,
    state: StateFile,
    troubles: Troubles,
    read_until: datetime | None,
    *,
    backs_off: bool,
) -> None:
    """Advance and mail every game that is due. With no `read_until`, no deadline expires."""
    mailbox, has_budget = state.record.mailbox, home.config.mails_per_day is not None
    with closing(Sender(home, state, troubles, backs_off=backs_off)) as sender:
        delivery = Delivery(home, games, sender, troubles)

        def advance(name: str) -> None:
            games.transact(name, partial(_pass_time, home, mailbox, read_until))
            if (record := games.open(name)).game.rematch_owed:
                deal_rematch(games, record, home.now())
            if has_budget:  # every game's prompts go before any game's news
                delivery.send_owed(name, only_urgent=True)
            else:
                finish(name)

        def finish(name: str) -> None:
            delivery.send_owed(name)
            games.schedule(name)

        def due() -> list[str]:
            return games.index.due(home.now().timestamp())

        visited: set[str] = set()
        while names := [name for name in due() if name not in visited]:  # a rematch is one more
            visited.update(names)
            sound = _for_each(games, troubles, names, advance)
            _for_each(games, troubles, sound if has_budget else [], finish)
        troubles.queue_for_admin(mailbox)
        delivery.send_short_mails(state)
        if sender.has_resolved_a_doubt:
            _for_each(games, troubles, due(), finish)


def _for_each(
    games: GameStore, troubles: Troubles, names: list[str], step: Callable[[str], None]
) -> list[str]:
    """Take a step in each game, and list those in which it did not fail."""
    sound = []
    for name in (record.game.name for record in games.each(names)):
        try:
            step(name)
            sound.append(name)
        except (OSError, sqlite3.Error):
            raise
        except Exception as error:  # one game must never stop another
            troubles.report(f"game {name}", f"the game {name} is stuck on {where_from(error)}")
    return sound


def _pass_time(
    home: Home, mailbox: Mailbox, read_until: datetime | None, record: GameRecord
) -> tuple[GameRecord, Outcome]:
    """Withdraw those who may no longer be mailed, and then let deadlines expire."""
    now = home.now()
    for member in record.game.members:
        address = record.contacts[member.id].address
        if member.is_present and not address:
            record, _ = record.handle(Erase(now, member.person))
        elif address and (home.config.is_mailbox(address) or mailbox.has_opted_out(address)):
            record, _ = record.handle(Withdraw(now, member.person, "resigned"))
    return record.handle(TimePasses(now, read_until, record.bookmarks.awaiting_answer()))
