"""A mail's way in, from its bytes to the single write that commits it."""

import hashlib
import sqlite3
from contextlib import suppress
from functools import partial

from pbem.channels.mail import keys
from pbem.channels.mail.mailbox import Mailbox
from pbem.channels.mail.read import Incoming, read, read_head
from pbem.channels.mail.transport import Arrival
from pbem.game.outcomes import Ignored, Outcome, Why
from pbem.moderator import replies
from pbem.moderator.games import GameStore
from pbem.moderator.home import Home
from pbem.moderator.log_lines import describe, name_of
from pbem.moderator.record import GameRecord, KeyOwner
from pbem.moderator.strangers import Strangers
from pbem.moderator.troubles import Troubles, where_from
from pbem.store.document import Damaged

_AUTOMATIC = {"own": Why.OWN_MAIL, "auto-reply": Why.AUTO_REPLY, "list": Why.LIST_MAIL}


class Intake:
    def __init__(self, home: Home, games: GameStore, mailbox: Mailbox, troubles: Troubles) -> None:
        self._home, self._games, self._mailbox, self._troubles = home, games, mailbox, troubles
        self._strangers = Strangers(home, games, mailbox)

    def take(self, arrival: Arrival, *, retried: bool = False) -> bool:
        """Deal with one mail. False if its game is damaged, and it is kept waiting instead."""
        home, identity = self._home, hashlib.sha256(arrival.raw).hexdigest()[:24]
        try:
            mail = read(arrival.raw, arrival.size)
            identity = mail.identity
            whose, outcome = self._way_in(mail, needs_key=arrival.needs_key)
        except Damaged:
            if not retried:
                home.waiting.put(identity, arrival.raw, arrival.size)
                home.log(f"in {identity}: kept waiting, as its game is set aside")
            return False
        except (OSError, sqlite3.Error):
            raise
        except Exception as error:  # one bad mail must never stop another
            self._quarantine(arrival, identity, error)
        else:
            home.log(f"in {identity}: {describe(outcome, whose)}")
        return True

    def _way_in(self, mail: Incoming, *, needs_key: bool) -> tuple[str, Outcome]:
        """Identify, parse, handle and commit a mail. Gives whose it was, and what came of it."""
        mail = replies.with_unsubscribe_button(mail)
        if why := self._reason_to_ignore(mail):
            return "", Ignored(why)
        if not (found := self._identify(mail)):
            if mail.kind == "bounce" or needs_key:
                return "", Ignored(Why.FOREIGN_BOUNCE if mail.kind == "bounce" else Why.NO_KEY)
            return "", self._strangers.answer(mail)
        (record, owner), now = found, self._home.now()
        if mail.identity in record.contacts.handled:
            return "", Ignored(Why.DUPLICATE)
        if mail.kind == "bounce":
            step = partial(replies.bounce, mail, owner, now)
        elif owner.member not in record.members_at(mail.sender):
            step = partial(replies.doubt, owner.member, "wrong_address", now)
        elif self._strangers.is_about_no_game(mail, record.game.name):
            return "", self._strangers.answer(mail)
        elif (parsed := replies.parse_reply(mail, record, owner)).unsubscribes:
            return "", self._strangers.unsubscribe(mail, owner.member.preferences.language)
        else:
            step = partial(replies.reply, mail, parsed, owner, now)
        outcome = self._games.transact(record.game.name, step, mail.identity)
        return name_of(record.game, owner.member), outcome

    def _reason_to_ignore(self, mail: Incoming) -> Why | None:
        if mail.identity in self._mailbox.handled:
            return Why.DUPLICATE
        if mail.kind in _AUTOMATIC or mail.kind == "bounce":
            return _AUTOMATIC.get(mail.kind)
        return (
            None if mail.sender and not self._home.config.is_mailbox(mail.sender) else Why.NO_SENDER
        )

    def _identify(self, mail: Incoming) -> tuple[GameRecord, KeyOwner] | None:
        """Find the game and the member of a mail's key. Raises `Damaged` if it may be in one."""
        damaged = None
        for name in self._games.index.with_code(keys.code_in(mail.key)) if mail.key else ():
            try:
                record = self._games.open(name)
            except Damaged as error:
                damaged = error
                continue
            if owner := record.owner_of(mail.key, mail.sender):
                return record, owner
        if damaged:
            raise damaged
        return None

    def _quarantine(self, arrival: Arrival, identity: str, error: Exception) -> None:
        path = self._home.quarantine.put(identity, arrival.raw, arrival.size)
        what = f"quarantined after {where_from(error)}"
        message = f"a mail is {what}: {path}; `pbem retry` reads it again"
        self._troubles.report(f"mail {identity}", message)
        self._home.log(f"in {identity}: {what}")
        with suppress(Exception):  # its sender should know, if its head says who that is
            self._way_in(read_head(arrival.raw, "unreadable"), needs_key=True)
