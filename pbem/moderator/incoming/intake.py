"""A mail's way in, from its bytes to the single write that commits it.

A mail that changes a game is committed with that game's file. Any other is committed with the
state, which also holds the inbox's cursor: until that is saved, a crash loses both alike.
"""

import hashlib
import sqlite3
from contextlib import suppress
from typing import assert_never

from pbem.channels.mail.contacts import Returned
from pbem.channels.mail.reading.read import Incoming, read, read_head
from pbem.channels.mail.servers.transport import Arrival
from pbem.errors import Refusal
from pbem.game.commands import Rewound
from pbem.game.outcomes import Deed, Done, Ignored, Refused, Why
from pbem.moderator import aftermath
from pbem.moderator.home import Home
from pbem.moderator.incoming import destinations as to
from pbem.moderator.incoming import replies
from pbem.moderator.incoming.desk import Desk, Handled
from pbem.moderator.incoming.route import route
from pbem.moderator.log_lines import describe, name_of
from pbem.moderator.outgoing.judge import Judge
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.state import StateFile
from pbem.moderator.rematches import deal_if_lost
from pbem.moderator.troubles import Troubles, where_from
from pbem.notice import refusal_notice
from pbem.notify import allowances
from pbem.store.document import Damaged


class Intake:
    def __init__(self, home: Home, games: GameStore, state: StateFile, troubles: Troubles) -> None:
        self._home, self._games, self._state, self._troubles = home, games, state, troubles
        self._desk, self._mailbox = Desk(home, games, state, troubles), state.record.mailbox

    def take(self, arrival: Arrival, *, retried: bool = False) -> bool:
        """Deal with one mail. False if its game is set aside, and it is kept waiting instead."""
        home, identity = self._home, hashlib.sha256(arrival.raw).hexdigest()[:24]
        try:
            mail = replies.with_unsubscribe_button(read(arrival.raw, arrival.size))
            identity = mail.identity
            handled = self._commit(mail, needs_key=arrival.needs_key)
        except Damaged:
            handled = Handled(Ignored(Why.KEPT_WAITING))
        except (OSError, sqlite3.Error):
            raise
        except Exception as error:  # one bad mail must never stop another
            self._quarantine(arrival, identity, error)
            return True
        is_waiting = handled.outcome == Ignored(Why.KEPT_WAITING)
        if is_waiting and not retried:
            home.waiting.put(identity, arrival.raw, arrival.size)
        if not (is_waiting and retried):
            home.log(f"in {identity}: {describe(handled.outcome, handled.whose)}")
        return not is_waiting

    def _commit(self, mail: Incoming, *, needs_key: bool) -> Handled:
        """Route a mail, handle it, and write its game once."""
        goes = route(mail, self._home.config, self._mailbox, self._games, needs_key=needs_key)
        if self._is_for_a_lost_rematch(mail, goes):
            goes = route(mail, self._home.config, self._mailbox, self._games, needs_key=needs_key)
        handled = self._handle(mail, goes)
        if handled.record and isinstance(done := handled.outcome, Done):
            record, _ = aftermath.follow(
                self._home, self._games, self._state, handled.record, done, mail.identity
            )
            handled = handled._replace(record=record)
        if handled.record:
            is_waiting = isinstance(goes, to.Waiting)  # then it has still to be handled
            self._games.save(handled.record, "" if is_waiting else mail.identity)
        return handled

    def _is_for_a_lost_rematch(self, mail: Incoming, goes: to.Destination) -> bool:
        """Deal it again if so, as a backup from before it has been restored."""
        is_passed_over = goes == to.Nowhere(Why.NO_KEY)
        is_unknown = is_passed_over or isinstance(goes, to.OtherHome | to.FromStranger)
        if not (is_unknown and mail.key):
            return False
        return deal_if_lost(self._games, mail.key, mail.sender, self._home.now())

    def _handle(self, mail: Incoming, goes: to.Destination) -> Handled:
        match goes:
            case to.Nowhere(why):
                return Handled(Ignored(why))
            case to.FromMember():
                handled = replies.from_member(self._desk, mail, goes)
                return handled or self._from_stranger(mail, has_key=True)
            case to.FromElsewhere():
                return replies.from_elsewhere(self._desk, mail, goes)
            case to.FromStranger():
                return self._from_stranger(mail, has_key=False)
            case to.Waiting(record) if record.game.rewound:
                return Handled(Ignored(Why.KEPT_WAITING))
            case to.Waiting(record):
                paused, _ = record.handle(Rewound(self._home.now()))
                return Handled(Ignored(Why.KEPT_WAITING), paused)
            case to.BounceOfMail():
                return _note_bounce(goes)
            case to.BounceOfProbe():
                Judge(self._home, self._state, self._troubles).note_probe_bounced()
                self._mailbox.mark_handled(mail.identity)
                return Handled(Done(Deed.NOTED_BOUNCE))
            case to.OtherHome(game) if game in self._mailbox.dropped:
                dropped = Refused(refusal_notice(Refusal("lobby_dropped", "mail", game=game)))
                return self._desk.answer(mail, dropped, self._home.config.language, is_known=False)
            case to.OtherHome(game):
                return self._report_other_home(game)
        assert_never(goes)

    def _from_stranger(self, mail: Incoming, *, has_key: bool) -> Handled:
        from pbem.moderator.incoming.strangers import from_stranger  # most ticks have only replies

        return from_stranger(self._desk, mail, has_key=has_key)

    def _report_other_home(self, name: str) -> Handled:
        if self._desk.tally.spend(allowances.OTHER_HOME):
            self._troubles.report(
                "other home",
                f"a reply came for the game {name}, which this home does not have: a second home "
                "uses this mailbox, and must get its own; or the file was lost, so run "
                f"`pbem restore {name}`",
            )
        return Handled(Ignored(Why.NO_SUCH_GAME))

    def _quarantine(self, arrival: Arrival, identity: str, error: Exception) -> None:
        path = self._home.quarantine.put(identity, arrival.raw, arrival.size)
        what = f"quarantined after {where_from(error)}"
        message = f"a mail is {what}: {path}; `pbem retry` reads it again"
        self._troubles.report(f"mail {identity}", message)
        self._home.log(f"in {identity}: {what}")
        with suppress(Exception):  # its sender should know, if its head says who that is
            self._commit(read_head(arrival.raw, "unreadable"), needs_key=True)


def _note_bounce(goes: to.BounceOfMail) -> Handled:
    """Keep a bounce with its member, to be judged once the whole inbox has been read."""
    record, member = goes.record, goes.owner.member
    contact, whose = record.contacts[member.id], name_of(record.game, member)
    blame = goes.bounce.blame_for(contact.address)
    if blame is None or not record.bookmarks[member.id].sent:
        return Handled(Ignored(Why.HARMLESS_BOUNCE), whose=whose)
    latest = Returned(blame, goes.owner.counter, goes.bounce.token, goes.owner.in_thread)
    returned = (*contact.returned[-9:], latest)
    return Handled(
        Done(Deed.NOTED_BOUNCE), record.with_contact(member.id, returned=returned), whose
    )
