"""The part of a tick that takes each game that is due: its bounces, its deadlines, its mail."""

import sqlite3
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from msgspec.structs import replace

from pbem.game.commands import Erase, OnBbs, TimePasses, Withdraw
from pbem.game.outcomes import Done, Outcome
from pbem.moderator import aftermath, people
from pbem.moderator.health import BOUNCING
from pbem.moderator.home import Home
from pbem.moderator.outgoing import bounces
from pbem.moderator.outgoing.delivery import Delivery
from pbem.moderator.outgoing.sender import Sender
from pbem.moderator.outgoing.talk import Talk
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notify.allowances import PROBES, Tally
from pbem.notify.owed import awaiting_answer

_LONG_DOUBT = timedelta(hours=1)


class DueGames:
    def __init__(
        self, home: Home, games: GameStore, state: StateFile, troubles: Troubles, *, backs_off: bool
    ) -> None:
        self._home, self._games, self._state, self._troubles = home, games, state, troubles
        self._sender = Sender(home, state, troubles, backs_off=backs_off)
        self._delivery = Delivery(home, games, state, self._sender, troubles)
        self._talk = Talk(home, games, state, self._sender)
        self._has_budget = home.config.mails_per_day is not None

    def close(self) -> None:
        self._sender.close()

    def run(self, read_until: datetime | None, *, afresh: bool) -> None:
        """Advance and mail every game that is due. With no `read_until`, no deadline expires."""
        self._judge_bounces()
        done: set[str] = set()
        started = self._home.now()
        while names := [name for name in self._due() if name not in done]:  # a rematch is new
            done.update(names)
            sound = self._for_each(names, partial(self._advance, read_until, afresh))
            if self._has_budget:
                self._for_each(sound, self._finish)
        self._mail_someone_else(sorted(done), started)
        if self._sender.judge_refusals():
            self._for_each(self._due(), self._finish)
        doubts = self._state.record.health.doubts
        doubts.mailed = len(self._sender.reached) or doubts.mailed
        self._troubles.tell_admin(self._state.record.mailbox)
        self._delivery.send_short_mails()

    def _mail_someone_else(self, names: list[str], started: datetime) -> None:
        """Mail someone who is owed nothing, to tell a long outage from a few bad addresses."""
        outbox, send = self._troubles.condition("outbox"), self._delivery.send_to_someone_else
        is_long = outbox.failures > 1 or started - (outbox.since or started) > _LONG_DOUBT
        if not (outbox.is_down and is_long):
            return
        if self._sender.is_in_doubt:
            self._for_each(self._due()[:1], partial(send, started))
        elif self._is_bouncing and self._sender.reached:
            self._for_each(names, partial(send, started))

    def _due(self) -> list[str]:
        return self._games.index.due(self._home.now().timestamp())

    @property
    def _is_bouncing(self) -> bool:
        outbox = self._troubles.condition("outbox")
        return outbox.is_down and outbox.cause in BOUNCING

    def _judge_bounces(self) -> None:
        """Stop sending if bounces show that our account is refused, or test it if they may."""
        state, now = self._state.record, self._home.now()
        if not self._is_bouncing:  # or they are more of those that showed it
            verdict = bounces.judge(
                self._games.each(self._due()),
                state.health.doubts,
                state.mailbox.hashed,
                now,
                is_repeat=self._troubles.condition("outbox").state == "recovering",
                is_everyone=self._games.are_all_who_play,
            )
            if verdict in ("blocked", "unreached"):
                self._troubles.fail("outbox", verdict, BOUNCING[verdict])
            elif verdict == "needs a probe" and Tally(state.mailbox.meters, now).spend(PROBES):
                self._sender.probe_outbox()
        self._state.save()  # a tick that is killed halfway must not judge the rest afresh

    def _advance(self, read_until: datetime | None, afresh: bool, name: str) -> None:
        self._games.transact(name, partial(self._pass_time, read_until, afresh))
        record = self._games.open(name)
        if record.game.rewound:
            self._troubles.report(f"game {name}", str(history.advice(name)))
        if record.game.rematch_owed:
            from pbem.moderator import rematches

            rematches.deal(self._games, record, self._home.now())
        if self._has_budget:  # every game's prompts go before any game's news
            self._delivery.send_owed(name, only_urgent=True)
        else:
            self._finish(name)

    def _finish(self, name: str) -> None:
        self._delivery.send_owed(name)
        self._talk.send_owed(name)
        self._games.schedule(name)

    def _pass_time(
        self, read_until: datetime | None, afresh: bool, record: GameRecord
    ) -> tuple[GameRecord, Outcome]:
        """Judge bounces, withdraw those who may no longer be mailed, and let deadlines expire."""
        now, persons, troubles = self._home.now(), self._games.persons, self._troubles
        if read_until or self._is_bouncing:  # else more may be unread
            doubts = self._state.record.health.doubts
            record = bounces.act_on(record, doubts, now, outage=self._is_bouncing)
        record = people.caught_up(record, persons, now)
        config = self._home.config
        for member in record.game.members:
            address = record.contacts[member.id].address
            if config.is_on_a_bbs(address) and not member.preferences.on_bbs:
                record, _ = record.handle(OnBbs(now, member.id, config.id_on_the_board(address)))
            if member.is_present and not address:
                record, _ = record.handle(Erase(now, member.person))
            elif address and config.is_mailbox(address):
                record, _ = record.handle(Withdraw(now, member.person, "unsubscribed"))
        awaiting = awaiting_answer(record.game, record.bookmarks, now)
        passing = TimePasses(now, read_until, awaiting, troubles.late_mail_until, afresh)
        passing = replace(passing, read_until=None) if troubles.has_outage else passing
        after, outcome = record.handle(passing)
        if isinstance(outcome, Done):
            cause = f"{record.game.name} {len(record.game.log)}"
            after, _ = aftermath.follow(self._home, self._games, self._state, after, outcome, cause)
        return after, outcome

    def _for_each(self, names: list[str], step: Callable[[str], None]) -> list[str]:
        """Take a step in each game, and list those in which it did not fail."""
        sound = []
        for name in (record.game.name for record in self._games.each(names)):
            try:
                step(name)
                sound.append(name)
            except (OSError, sqlite3.Error):
                raise
            except Exception as error:  # one game must never stop another
                self._games.report_stuck(name, error)
        return sound
