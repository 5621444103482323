"""Handing mail to the outbox within the budget, and telling one address's trouble from ours.

A refusal is not believed until mail is known to reach someone. If it fails for two people and
reaches none, that is an outage, whatever the codes say.
"""

import secrets
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pbem.channels.mail.compose import Attachment, Outgoing, compose, compose_for_a_bbs
from pbem.channels.mail.servers.transport import Outage, Rejected, TooLarge, Unanswered
from pbem.moderator import connections
from pbem.moderator.home import Home
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notice import Notice
from pbem.notify.allowances import Priority
from pbem.render.mail import letter
from pbem.render.mail.layout import Form, Letter
from pbem.store import files

_MOST_DOUBTED = 30  # refusals with no success, after which no more mail is tried in this tick
_ROOM = 2**17  # bytes


class Envelope(NamedTuple):
    """One mail that is to be sent, whether a game owes it or not."""

    address: str
    write: Callable[[Form], Letter]
    token: str  # the unique part of its Message-ID
    label: str = ""  # for the log
    key: str = ""
    answering: str = ""
    thread: str = ""
    may_fail: bool = False  # as for a stranger, so that a refusal says nothing of the outbox


class Sender:
    def __init__(
        self, home: Home, state: StateFile, troubles: Troubles, *, backs_off: bool
    ) -> None:
        self._home, self._state, self._troubles = home, state, troubles
        self._outbox: connections.Outbox | None = None
        self._backs_off = backs_off
        self._credit = 0  # charged to the budget and not yet sent
        self._doubted: dict[str, Rejected] = {}  # by address
        self._believes = False  # that a refusal is about its recipient
        self.reached: set[str] = set()

    @property
    def _is_down(self) -> bool:
        return not self._troubles.may_attempt("outbox", backs_off=False)

    def reserve(self, count: int, priority: Priority) -> bool:
        """Charge the budget for up to so many mails. False if not even one can go now.

        The charge is saved before they are sent, so a crash can overcount but never overspend.
        """
        if not self._troubles.may_attempt("outbox", backs_off=self._backs_off):
            return False
        if (cap := self._home.config.mails_per_day) is None:
            return True
        budget, now = self._state.record.budget, self._home.now()
        budget.prune(now)
        left = budget.left(cap, now, priority, unspent=self._credit)
        if left and not self._credit:
            self._credit = min(left, count)
            budget.charge(now, self._credit)
            self._state.save()
        return left > 0

    def send(self, mail: Envelope) -> bool:
        """Hand over one mail. False if it is still owed, and nobody is yet to blame.

        Raises `Rejected` for a refusal that is about this recipient.
        """
        if len(self._doubted) >= _MOST_DOUBTED and not (self._believes or mail.may_fail):
            return False
        try:
            if mail.address in self._doubted:
                raise self._doubted[mail.address]
            self._hand_over(mail)
        except Outage as error:
            self._troubles.fail("outbox", error.cause, str(error))
            return isinstance(error, Unanswered) and self._was_unanswered_before(mail.address)
        except Rejected as rejection:
            if rejection.as_outage and mail.address not in self._doubted:
                self._believes = False  # a limit can be reached at any moment
            if not (self._believes or (mail.may_fail and not rejection.as_outage)):
                self._doubted[mail.address] = rejection
                return False
            self._home.log(f"out {mail.token}: {mail.label}: refused with {rejection.status}")
            # With no other mail to go by, there is too little to say that an address is gone.
            raise (rejection if self._believes else Rejected(rejection.status)) from None
        self._believes = True
        self.reached.add(mail.address)
        doubts = self._state.record.health.doubts
        doubts.refused, doubts.unanswered = [], ""
        return True

    def _was_unanswered_before(self, address: str) -> bool:
        """Note a mail that may have gone. The second in a row counts as sent."""
        doubts, whose = self._state.record.health.doubts, self._state.record.mailbox.hashed(address)
        is_second = doubts.unanswered == whose
        doubts.unanswered = "" if is_second else whose
        return is_second

    def _hand_over(self, mail: Envelope) -> None:
        self._outbox = self._outbox or self._connect()
        try:
            self._outbox.send(mail.address, as_bytes(self._home, mail, with_files=True))
        except TooLarge:
            self._outbox.send(mail.address, as_bytes(self._home, mail, with_files=False))
        self._credit = max(self._credit - 1, 0)
        self._home.log(f"out {mail.token}: {mail.label}: sent")

    def probe_outbox(self) -> bool:
        """Send a test mail to ourselves, and say whether the server took it. It may yet bounce."""
        key = self._state.record.mailbox.probe_key
        try:
            if self.reserve(1, "prompt"):
                self._hand_over(
                    _to_envelope(self._home, self._home.config.address, Notice("probe"), key)
                )
                return True
        except Outage as error:
            self._troubles.fail("outbox", error.cause, str(error))
        except Rejected:
            pass
        return False

    def has_refused(self, address: str) -> bool:
        return address in self._doubted

    @property
    def is_in_doubt(self) -> bool:
        """Whether mail has been refused, with none to show that the fault is not ours."""
        return bool(self._doubted) and not (self._believes or self._is_down)

    def judge_refusals(self) -> bool:
        """Decide whose fault this tick's refusals were. True if they are their recipients'."""
        if not self.is_in_doubt:
            return bool(self._doubted) and not self._is_down
        doubts, mailbox = self._state.record.health.doubts, self._state.record.mailbox
        doubts.refused = sorted({*doubts.refused, *map(mailbox.hashed, self._doubted)})
        *_, rejection = self._doubted.values()
        # A server that refuses a recipient has just agreed to our own address as one.
        needs_probe = rejection.after_data or rejection.as_outage
        self._believes = len(doubts.refused) == 1 and (not needs_probe or self.probe_outbox())
        if not self._believes:
            message = f"the SMTP server took none of our mail ({rejection.status})"
            outage = rejection.as_outage or Outage("refused", message)
            self._troubles.fail("outbox", outage.cause, str(outage))
        return self._believes

    def _connect(self) -> connections.Outbox:
        # Mail that cannot be recorded as sent would go out again in every tick.
        room = self._home.state / "room"
        files.write(room, bytes(_ROOM))
        room.unlink()
        return connections.open_outbox(self._home)

    def close(self) -> None:
        if self._outbox:
            self._outbox.close()
        self._state.record.budget.refund(self._credit)
        self._troubles.succeed("outbox")


def send_at_once(home: Home, address: str, notice: Notice, word: str = "") -> None:
    """Send a notice outside any budget or record, with a word added to its subject."""
    with closing(connections.open_outbox(home)) as outbox:
        outbox.send(
            address, as_bytes(home, _to_envelope(home, address, notice, word), with_files=True)
        )


def _to_envelope(home: Home, address: str, notice: Notice, key: str) -> Envelope:
    write = partial(letter.short, home.config.language, notice, home.config.address, key, None)
    return Envelope(address, write, secrets.token_hex(12), notice.key, key)


def as_bytes(home: Home, mail: Envelope, *, with_files: bool) -> bytes:
    is_on_a_bbs = home.config.is_on_a_bbs(mail.address)
    written = mail.write("bbs" if is_on_a_bbs else "whole" if with_files else "without files")
    outgoing = Outgoing(
        sender=home.config.address,
        sender_name=written.sender_name,
        recipient=mail.address,
        subject=written.subject,
        date=home.now().astimezone(ZoneInfo(home.config.timezone)),
        token=mail.token,
        text=written.text,
        html=written.html,
        key=mail.key,
        in_reply_to=mail.answering,
        thread=mail.thread,
        unsubscribe=written.unsubscribe,
        attachments=[Attachment(file.name, file.type, file.text) for file in written.files],
    )
    return compose_for_a_bbs(outgoing) if is_on_a_bbs else compose(outgoing)
