"""What handling any mail needs, and the answers that belong to no game."""

from typing import NamedTuple

from pbem.channels.mail.mailbox import ShortMail
from pbem.channels.mail.reading.read import Incoming
from pbem.game.outcomes import Deed, Done, Ignored, Outcome, Refused, Why
from pbem.moderator.home import Home
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.persons import OptOut
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notice import Notice
from pbem.notify import allowances
from pbem.notify.allowances import Allowance, Tally
from pbem.text.language import Language


class Handled(NamedTuple):
    outcome: Outcome
    record: GameRecord | None = None  # as the mail leaves its game
    whose: str = ""  # for the log


class Desk:
    def __init__(self, home: Home, games: GameStore, state: StateFile, troubles: Troubles) -> None:
        self.home, self.games, self.state, self.troubles = home, games, state, troubles
        self.mailbox, self.persons = state.record.mailbox, games.persons

    def answer(
        self, mail: Incoming, outcome: Done | Refused, language: Language, *, is_known: bool
    ) -> Handled:
        """Mark a mail that changed no game as handled, and answer it if its sender may be."""
        notice = outcome.notice if isinstance(outcome, Refused) else outcome.receipt
        if notice and self.may_answer(mail.sender, allowances.ALL_STRANGERS, is_known=is_known):
            # With their key in its subject, a reply to it can take a seat back.
            key = mail.key if notice.key in ("subscribed", "unsubscribed") else ""
            now, answering = self.home.now(), mail.message_id
            answer = ShortMail(mail.sender, language, notice, mail.identity, now, answering, key)
            self.mailbox.unsent.append(answer)
        self.mailbox.mark_handled(mail.identity)
        return Handled(outcome)

    def leave_unanswered(self, mail: Incoming) -> Handled:
        self.mailbox.mark_handled(mail.identity)
        return Handled(Ignored(Why.ANSWERED_ENOUGH))

    @property
    def tally(self) -> Tally:
        return Tally(self.mailbox.meters, self.home.now(), self.home.config.mails_per_day)

    def has_room(self, address: str, shared: Allowance, *, is_known: bool) -> bool:
        """Say whether an answer fits the sender's allowance, and one that all strangers share."""
        tally, whose = self.tally, self.mailbox.hashed(address)
        if is_known:
            return tally.has_room(allowances.KNOWN, whose)
        return tally.has_room(allowances.STRANGER, whose) and tally.has_room(shared)

    def may_answer(self, address: str, shared: Allowance, *, is_known: bool) -> bool:
        """Count an answer, if there is room for it."""
        if not self.has_room(address, shared, is_known=is_known):
            return False
        self.tally.spend(allowances.STRANGER, self.mailbox.hashed(address))
        if not is_known:
            self.tally.spend(shared)
        return True

    def unsubscribe(self, mail: Incoming, language: Language, how: OptOut) -> Outcome:
        """Stop all mail to the sender. Each of their games finds out later in this tick."""
        names = self.games.names_with(mail.sender)
        self.games.mark_due(names)
        self.persons.set_opted_out(mail.sender, how)
        self.mailbox.drop_mail_to(mail.sender)
        self.mailbox.unsubscribes.add(mail.identity)
        done = Done(Deed.UNSUBSCRIBED, receipt=Notice("unsubscribed"))
        self.answer(mail, done, language, is_known=bool(names))
        self.state.save()  # before the game, whose write makes this mail a duplicate
        return done

    def opt_in(self, address: str) -> None:
        self.games.mark_due(self.games.names_with(address))
        self.persons.set_opted_out(address, "")
