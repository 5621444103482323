"""The part of a tick that takes each game that is due: its bounces, its deadlines, its mail."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime
from functools import partial

from pbem.game.commands import Erase, OnBbs, TimePasses, Withdraw
from pbem.game.outcomes import Done, Outcome
from pbem.moderator import aftermath, people, rematches
from pbem.moderator.home import Home
from pbem.moderator.outgoing import bounces, short
from pbem.moderator.outgoing.judge import Judge
from pbem.moderator.outgoing.private import PrivateMail
from pbem.moderator.outgoing.queue import Mailing, Parcel
from pbem.moderator.outgoing.sender import Sender
from pbem.moderator.outgoing.talk import Talk
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notify.owed import awaiting_answer


class DueGames:
    def __init__(
        self, home: Home, games: GameStore, state: StateFile, troubles: Troubles, *, backs_off: bool
    ) -> None:
        self._home, self._games, self._state, self._troubles = home, games, state, troubles
        self._judge = Judge(home, state, troubles)
        self._sender = Sender(home, state, troubles, self._judge, backs_off=backs_off)
        self._private = PrivateMail(home, games, state, troubles)
        self._talk = Talk(home, games, state)
        self._has_budget = home.config.mails_per_day is not None

    def close(self) -> None:
        self._sender.close()
        self._judge.close()

    def run(self, read_until: datetime | None, *, afresh: bool) -> None:
        """Advance and mail every game that is due. With no `read_until`, no deadline expires."""
        self._judge.weigh_bounces(self._games, self._due(), self._sender.probe)
        self._state.save()  # a tick that is killed halfway must not judge the rest afresh
        done: set[str] = set()
        started = self._home.now()
        while names := [name for name in self._due() if name not in done]:  # a rematch is new
            done.update(names)
            sound = self._for_each(names, partial(self._advance, read_until, afresh))
            if self._has_budget:
                self._for_each(sound, self._finish)
        if self._judge.wants_a_witness(started):
            self._mail_someone_else(sorted(done), started)
        if self._judge.weigh_refusals(self._sender.probe):
            self._for_each(self._due(), self._finish)
        self._judge.note_how_many_were_mailed()
        self._troubles.tell_admin(self._state.record.mailbox)
        self._sender.send_all(short.owed(self._home, self._state))

    def _mail_someone_else(self, names: list[str], started: datetime) -> None:
        def has_refused(address: str) -> bool:
            return self._judge.refusal_of(address) is not None

        witness = partial(self._private.to_someone_else, started, has_refused)
        games = self._due()[:1] if self._judge.is_in_doubt else names
        self._for_each(games, partial(self._send, witness))

    def _due(self) -> list[str]:
        return self._games.index.due(self._home.now().timestamp())

    def _send(self, owed: Callable[[Mailing], Iterator[Parcel]], name: str) -> None:
        # It is closed even if one mail cannot be written, or those before would go out every tick.
        with closing(Mailing(self._games, name)) as mailing:
            self._sender.send_all(owed(mailing))

    def _advance(self, read_until: datetime | None, afresh: bool, name: str) -> None:
        self._games.transact(name, partial(self._pass_time, read_until, afresh))
        record = self._games.open(name)
        if record.game.rewound:
            self._troubles.report(f"game {name}", str(history.advice(name)))
        if record.game.rematch_owed:
            rematches.deal(self._games, record, self._home.now())
        if self._has_budget:  # every game's prompts go before any game's news
            self._send(partial(self._private.owed, only_urgent=True), name)
        else:
            self._finish(name)

    def _finish(self, name: str) -> None:
        self._send(self._private.owed, name)
        self._send(self._talk.owed, name)
        self._games.schedule(name)

    def _pass_time(
        self, read_until: datetime | None, afresh: bool, record: GameRecord
    ) -> tuple[GameRecord, Outcome]:
        """Judge bounces, withdraw those who may no longer be mailed, and let deadlines expire."""
        now, persons, troubles = self._home.now(), self._games.persons, self._troubles
        if read_until or self._judge.is_bouncing:  # else more may be unread
            doubts = self._state.record.health.doubts
            record = bounces.act_on(record, doubts, now, outage=self._judge.is_bouncing)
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
        expires_until = None if troubles.has_outage else read_until
        passing = TimePasses(now, expires_until, awaiting, troubles.late_mail_until, afresh)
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
