"""Handing mail to the outbox, within the budget."""

import secrets
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from zoneinfo import ZoneInfo

from pbem.channels.mail.compose import Attachment, Outgoing, compose, compose_for_a_bbs
from pbem.channels.mail.servers.transport import Outage, Rejected, TooLarge
from pbem.moderator import connections
from pbem.moderator.home import Home
from pbem.moderator.outgoing.judge import Judge
from pbem.moderator.outgoing.queue import Envelope, Parcel
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notice import Notice
from pbem.notify.allowances import Priority
from pbem.render.mail import letter
from pbem.store import files

_ROOM = 2**17  # bytes


class Sender:
    def __init__(
        self, home: Home, state: StateFile, troubles: Troubles, judge: Judge, *, backs_off: bool
    ) -> None:
        self._home, self._state, self._troubles, self._judge = home, state, troubles, judge
        self._outbox: connections.Outbox | None = None
        self._backs_off = backs_off
        self._credit = 0  # charged to the budget and not yet sent

    def send_all(self, parcels: Iterable[Parcel]) -> None:
        """Send these in order, for as long as the outbox works and the budget lasts."""
        for parcel in parcels:
            if not self._reserve(parcel.waiting, parcel.priority):
                return
            if self._judge.is_worth_trying(parcel.envelope):
                self._send(parcel)

    def _reserve(self, count: int, priority: Priority) -> bool:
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

    def _send(self, parcel: Parcel) -> None:
        mail, judge = parcel.envelope, self._judge
        try:
            if earlier := judge.refusal_of(mail.address):
                raise earlier
            self._hand_over(mail)
        except Outage as error:
            judge.note_outage(error)
            if judge.counts_as_sent(mail.address, error):
                parcel.on_sent()
        except Rejected as rejection:
            if theirs := judge.blame_for(mail, rejection):
                self._home.log(f"out {mail.token}: {mail.label}: refused with {rejection.status}")
                parcel.on_rejected(theirs)
        else:
            judge.note_taken(mail.address)
            parcel.on_sent()

    def _hand_over(self, mail: Envelope) -> None:
        self._outbox = self._outbox or self._connect()
        try:
            self._outbox.send(mail.address, as_bytes(self._home, mail, with_files=True))
        except TooLarge:
            self._outbox.send(mail.address, as_bytes(self._home, mail, with_files=False))
        self._credit = max(self._credit - 1, 0)
        self._home.log(f"out {mail.token}: {mail.label}: sent")

    def probe(self) -> bool:
        """Send a test mail to ourselves, and say whether the server took it. It may yet bounce."""
        home, key = self._home, self._state.record.mailbox.probe_key
        try:
            if self._reserve(1, "prompt"):
                self._hand_over(_to_envelope(home, home.config.address, Notice("probe"), key))
                return True
        except Outage as error:
            self._judge.note_outage(error)
        except Rejected:
            pass
        return False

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
