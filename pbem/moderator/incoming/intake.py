"""A mail's way in, from its bytes to the single write that commits it.

A mail that changes a game is committed with that game's file. Any other is committed with the
state, which also holds the inbox's cursor: until that is saved, a crash loses both alike.
"""

import hashlib
import sqlite3
from contextlib import suppress
from typing import NamedTuple, assert_never

from pbem.channels.mail.contacts import Returned
from pbem.channels.mail.mailbox import ShortMail
from pbem.channels.mail.reading.read import Incoming, read, read_head
from pbem.channels.mail.servers.transport import Arrival
from pbem.errors import BadInput, Refusal
from pbem.game.commands import Rewound
from pbem.game.outcomes import Deed, Done, Ignored, Outcome, Refused, Why
from pbem.moderator import aftermath, people
from pbem.moderator.health import BOUNCING
from pbem.moderator.home import Home
from pbem.moderator.incoming import destinations as to
from pbem.moderator.incoming import replies
from pbem.moderator.incoming.route import route
from pbem.moderator.log_lines import describe, name_of
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles, where_from
from pbem.notify import allowances
from pbem.notify.allowances import Allowance, Tally
from pbem.render import season
from pbem.render.words import words_in
from pbem.store.document import Damaged
from pbem.text.document import Line
from pbem.text.language import Language
from pbem.text.notice import Notice, refusal_notice


class Handled(NamedTuple):
    outcome: Outcome
    record: GameRecord | None = None  # as the mail leaves its game
    whose: str = ""  # for the log


class Intake:
    def __init__(self, home: Home, games: GameStore, state: StateFile, troubles: Troubles) -> None:
        self._home, self._games, self._state, self._troubles = home, games, state, troubles
        self._mailbox = state.record.mailbox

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
        handled = self._handle(mail, goes)
        if handled.record and isinstance(done := handled.outcome, Done):
            where = (self._home, self._games, self._state)
            record, _ = aftermath.follow(*where, handled.record, done, mail.identity)
            handled = handled._replace(record=record)
        if handled.record:
            is_waiting = isinstance(goes, to.Waiting)  # then it has still to be handled
            self._games.save(handled.record, "" if is_waiting else mail.identity)
        return handled

    def _handle(self, mail: Incoming, goes: to.Destination) -> Handled:
        match goes:
            case to.Nowhere(why):
                return Handled(Ignored(why))
            case to.FromMember():
                return self._reply(mail, goes)
            case to.HalfProven():
                return self._half_proven(mail, goes)
            case to.FromAlias(record, member):
                after, outcome = replies.move_to_alias(mail, member, self._home.now(), record)
                return Handled(outcome, after, name_of(record.game, member))
            case to.MovesOtherGames():
                return self._move_other_games(mail, goes)
            case to.ListsGames(language, is_known):
                listed = Done(Deed.HELPED, receipt=self._games_of(mail.sender, language))
                return Handled(self._answer(mail, listed, language, is_known=is_known))
            case to.Waiting(record):
                paused = (
                    None if record.game.rewound else record.handle(Rewound(self._home.now()))[0]
                )
                return Handled(Ignored(Why.KEPT_WAITING), paused)
            case to.CameBack():
                return _note_bounce(goes)
            case to.ProbeCameBack():
                self._state.record.health.doubts.bad = {}  # it was never their fault
                self._troubles.fail("outbox", "blocked", BOUNCING["blocked"])
                self._mailbox.mark_handled(mail.identity)
                return Handled(Done(Deed.NOTED_BOUNCE))
            case to.OtherHome(game):
                return self._report_other_home(game)
            case to.Unsubscribe(language, record):
                return Handled(self._unsubscribe(mail, language), record)
            case to.Subscribe(language):
                self._opt_in(mail.sender)
                done = Done(Deed.SUBSCRIBED, receipt=Notice("subscribed"))
                return Handled(self._answer(mail, done, language, is_known=False, key=mail.key))
            case to.Entering():
                return self._enter(mail, goes)
            case to.ShortAnswer(outcome, language, is_known):
                return Handled(self._answer(mail, outcome, language, is_known=is_known))
        assert_never(goes)

    def _reply(self, mail: Incoming, goes: to.FromMember) -> Handled:
        record, now = goes.record, self._home.now()
        if self._mailbox.has_opted_out(mail.sender):  # and is taking their seat back
            self._opt_in(mail.sender)
            self._state.save()  # before the game, which would otherwise lose them again
        if goes.shows_lost_play:
            record, _ = record.handle(Rewound(now))
        record, parsed = people.with_bans(record, self._mailbox, now), goes.parsed
        if any(map(self._mailbox.has_banned, parsed.addresses)):
            parsed = replies.Parsed(Refusal("address_is_banned", "text"))
        owner = KeyOwner(record.game.member(goes.owner.member.id), goes.owner.counter)
        record, outcome = replies.reply(mail, parsed, owner, now, record, self._home.config.admin)
        return Handled(outcome, record, name_of(goes.record.game, goes.owner.member))

    def _move_other_games(self, mail: Incoming, goes: to.MovesOtherGames) -> Handled:
        record, now = goes.record, self._home.now()
        people.move_in_other_games(self._games, record, mail.sender, goes.to, now)
        left = [other.game.name for other in people.other_games(self._games, record, mail.sender)]
        if left:  # each of the others answers for itself
            notice = Notice.receipt("not_moved", games=" / ".join(left))
            is_quiet = not self._may_answer(mail.sender, allowances.ALL_STRANGERS, True)
            record = record.with_answer(goes.member.id, notice, quiet=is_quiet)
        return Handled(Done(Deed.MOVED_OTHER_GAMES), record, name_of(record.game, goes.member))

    def _games_of(self, address: str, language: Language) -> Notice:
        places = people.places_of(self._games, address)
        page = season.games(words_in(language), places, self._home.config.timezone)
        lines = (block.text for block in page.blocks if isinstance(block, Line))
        return Notice.of("your_games", lines="\n".join(lines))

    def _half_proven(self, mail: Incoming, goes: to.HalfProven) -> Handled:
        if not (goes.is_known or self._may_answer(mail.sender, allowances.SIGN_UPS, False)):
            return self._leave_unanswered(mail)
        record, member = goes.record, goes.member
        if not goes.has_key:
            record = record.with_contact(member.id, answering=mail.message_id)
        after, outcome = replies.doubt(mail, member, self._home.now(), record, has_key=goes.has_key)
        return Handled(
            outcome, None if after is goes.record else after, name_of(record.game, member)
        )

    def _enter(self, mail: Incoming, goes: to.Entering) -> Handled:
        from pbem.moderator.incoming.entering import enter  # most ticks have only replies

        if not self._has_room(mail.sender, allowances.SIGN_UPS, goes.is_known):
            return self._leave_unanswered(mail)
        try:
            record, outcome = enter(self._home, self._games, self._mailbox, mail, goes.order)
        except BadInput as error:  # the cards file, which is read for each new game
            self._troubles.report("cards", f"no game can be opened until this is mended: {error}")
            record, outcome = None, Refused(refusal_notice(Refusal("cards_are_broken")))
        if isinstance(outcome, Refused):
            return Handled(self._answer(mail, outcome, goes.order.language, is_known=goes.is_known))
        if record:  # their game answers them
            self._may_answer(mail.sender, allowances.SIGN_UPS, goes.is_known)
        return Handled(outcome, record)

    def _unsubscribe(self, mail: Incoming, language: Language) -> Outcome:
        """Stop all mail to the sender. Each of their games finds out later in this tick."""
        names = self._games.names_with(mail.sender)
        self._games.mark_due(names)
        self._mailbox.opt_out(mail.sender, mail.identity)
        done = Done(Deed.UNSUBSCRIBED, receipt=Notice("unsubscribed"))
        self._answer(mail, done, language, is_known=bool(names), key=mail.key)
        self._state.save()  # before the game, whose write makes this mail a duplicate
        return done

    def _opt_in(self, address: str) -> None:
        self._games.mark_due(self._games.names_with(address))
        self._mailbox.opt_in(address)

    def _answer(
        self,
        mail: Incoming,
        outcome: Done | Refused,
        language: Language,
        *,
        is_known: bool,
        key: str = "",
    ) -> Outcome:
        """Mark a mail that changed no game as handled, and answer it if its sender may be."""
        notice = outcome.notice if isinstance(outcome, Refused) else outcome.receipt
        if notice and self._may_answer(mail.sender, allowances.ALL_STRANGERS, is_known):
            now = self._home.now()
            answer = ShortMail(
                mail.sender, language, notice, mail.identity, now, mail.message_id, key
            )
            self._mailbox.unsent.append(answer)
        self._mailbox.mark_handled(mail.identity)
        return outcome

    def _leave_unanswered(self, mail: Incoming) -> Handled:
        self._mailbox.mark_handled(mail.identity)
        return Handled(Ignored(Why.ANSWERED_ENOUGH))

    @property
    def _tally(self) -> Tally:
        return Tally(self._mailbox.meters, self._home.now(), self._home.config.mails_per_day)

    def _has_room(self, address: str, shared: Allowance, is_known: bool) -> bool:
        """Say whether an answer fits the sender's allowance, and one that all strangers share."""
        tally, whose = self._tally, self._mailbox.hashed(address)
        if is_known:
            return tally.has_room(allowances.KNOWN, whose)
        return tally.has_room(allowances.STRANGER, whose) and tally.has_room(shared)

    def _may_answer(self, address: str, shared: Allowance, is_known: bool) -> bool:
        """Count an answer, if there is room for it."""
        if not self._has_room(address, shared, is_known):
            return False
        self._tally.spend(allowances.STRANGER, self._mailbox.hashed(address))
        if not is_known:
            self._tally.spend(shared)
        return True

    def _report_other_home(self, name: str) -> Handled:
        if self._tally.spend(allowances.OTHER_HOME):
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


def _note_bounce(goes: to.CameBack) -> Handled:
    """Keep a bounce with its member, to be judged once the whole inbox has been read."""
    record, member = goes.record, goes.owner.member
    contact, whose = record.contacts[member.id], name_of(record.game, member)
    blame = goes.bounce.blame_for(contact.address)
    if blame is None or not record.bookmarks[member.id].sent:
        return Handled(Ignored(Why.HARMLESS_BOUNCE), whose=whose)
    returned = (*contact.returned[-9:], Returned(blame, goes.owner.counter, goes.bounce.token))
    return Handled(
        Done(Deed.NOTED_BOUNCE), record.with_contact(member.id, returned=returned), whose
    )
