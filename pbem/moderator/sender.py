"""Handing mail to the outbox, within the budget, and knowing when the outbox is down."""

import secrets
from contextlib import closing
from datetime import timedelta
from zoneinfo import ZoneInfo

from pbem.channels.mail.compose import Attachment, Outgoing, compose
from pbem.channels.mail.transport import Outage, Rejected
from pbem.moderator import connections
from pbem.moderator.home import Home
from pbem.moderator.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.render import letter
from pbem.render.layout import Letter
from pbem.store import files
from pbem.text.notice import Notice

_UNSURE = 3  # refusals with no success, which together make an outage
_DOUBT_ENDS = timedelta(days=1)
_ROOM = 2**17  # bytes


class Sender:
    def __init__(
        self, home: Home, state: StateFile, troubles: Troubles, *, backs_off: bool
    ) -> None:
        self._home, self._state, self._troubles = home, state, troubles
        self._outbox: connections.Outbox | None = None
        self._backs_off = backs_off
        self._credit = 0  # charged to the budget and not yet sent
        self._unsure: list[str] = []
        self.delivered = 0
        self.down = False

    def reserve(self, count: int, *, urgent: bool) -> bool:
        """Charge the budget for up to so many mails. False if not even one can go now.

        The charge is saved before they are sent, so a crash can overcount but never overspend.
        """
        if self._backs_off and not self.down and self._troubles.is_backing_off("outbox"):
            self._troubles.report_outage("outbox")
            self.down = True
        cap, budget, now = (
            self._home.config.mails_per_day,
            self._state.record.budget,
            self._home.now(),
        )
        if self.down or cap is None:
            return not self.down
        budget.prune(now)
        left = budget.left(cap, now, urgent=urgent, unspent=self._credit)
        if left and not self._credit:
            self._credit = min(left, count)
            budget.charge(now, self._credit)
            self._state.save()
        return left > 0

    def send(self, address: str, data: bytes, *, refused_before: bool) -> bool:
        """Hand over one mail. False in an outage; raises `Rejected` if only this one is refused."""
        try:
            self._outbox = self._outbox or self._connect()
            self._outbox.send(address, data)
        except Outage as error:
            self._fail(str(error))
            return False
        except Rejected as error:
            if refused_before or not (error.unsure and self._could_be_an_outage()):
                raise
            self._unsure.append(error.status)
            if len(self._unsure) >= _UNSURE:
                self._fail_for_doubt()
            return False
        self.delivered += 1
        self._credit = max(self._credit - 1, 0)
        return True

    def _connect(self) -> connections.Outbox:
        # Mail that cannot be recorded as sent would go out again in every tick.
        probe = self._home.state / "room"
        files.write(probe, bytes(_ROOM))
        probe.unlink()
        return connections.open_outbox(self._home)

    @property
    def has_resolved_a_doubt(self) -> bool:
        """Whether a refusal that could have been an outage is now known not to be one."""
        return bool(self._unsure and self.delivered)

    def _could_be_an_outage(self) -> bool:
        fault = self._troubles.fault("outbox")
        lone = fault and not self._unsure and self._home.now() - fault.since > _DOUBT_ENDS
        return not (self.delivered or lone)

    def _fail_for_doubt(self) -> None:
        self._fail(f"the SMTP server took none of our mail ({self._unsure[-1]})")

    def _fail(self, message: str) -> None:
        self.down = True
        self._troubles.record_failure("outbox", message)

    def close(self) -> None:
        if self._outbox:
            self._outbox.close()
        self._state.record.budget.refund(self._credit)
        if self._unsure and not (self.delivered or self.down):
            self._fail_for_doubt()
        if not self.down:
            self._troubles.record_success("outbox")


def send_at_once(home: Home, address: str, notice: Notice, word: str = "") -> None:
    """Send a notice outside any budget or record, with a word added to its subject."""
    written = letter.short(home.config.language, notice, home.config.address)
    written.subject += f" {word}"
    with closing(connections.open_outbox(home)) as outbox:
        outbox.send(address, as_mail(home, address, written, secrets.token_hex(12), "", ""))


def as_mail(
    home: Home, address: str, written: Letter, token: str, key: str, answering: str
) -> bytes:
    mail = Outgoing(
        sender=home.config.address,
        sender_name=written.sender_name,
        recipient=address,
        subject=written.subject,
        date=home.now().astimezone(ZoneInfo(home.config.timezone)),
        token=token,
        text=written.text,
        html=written.html,
        key=key,
        in_reply_to=answering,
        is_answer=bool(answering),
        unsubscribe=written.unsubscribe,
        attachments=[Attachment(*file) for file in written.files],
    )
    return compose(mail)
