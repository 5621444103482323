"""Handing mail to the outbox, within the budget, and knowing when the outbox is down."""

import secrets
from contextlib import closing
from datetime import timedelta
from zoneinfo import ZoneInfo

from pbem.channels.mail.compose import Attachment, Outgoing, compose
from pbem.channels.mail.transport import Outage, Rejected
from pbem.moderator import links
from pbem.moderator.home import Home
from pbem.moderator.office import Office
from pbem.render.layout import Letter
from pbem.render.letter import slip
from pbem.store import files
from pbem.text.note import Note

_UNSURE = 3  # refusals with no success, which together make an outage
_DOUBT_ENDS = timedelta(days=1)
_ROOM = 2**17  # bytes


class Courier:
    def __init__(self, office: Office, *, backs_off: bool = True) -> None:
        self._office, self._home = office, office.home
        self._outbox: links.Outbox | None = None
        self._backs_off = backs_off
        self._credit = 0  # charged to the budget and not yet sent
        self._unsure: list[str] = []
        self.delivered = 0
        self.down = False

    def may_send(self, *, urgent: bool, batch: int = 1) -> bool:
        """The budget is charged first, so that a crash can overcount but never overspend."""
        if self.down or (self._backs_off and self._office.is_backing_off("outbox")):
            self.down = True
            return False
        cap, budget, now = (
            self._home.config.mails_per_day,
            self._office.desk.budget,
            self._home.now(),
        )
        if cap is None:
            return True
        left = budget.left(cap, now, urgent=urgent, unspent=self._credit)
        if left and not self._credit:
            self._credit = min(left, batch)
            budget.charge(now, self._credit)
            self._office.desk_file.save()
        return left > 0

    def send(self, address: str, data: bytes, *, refused_before: bool) -> bool:
        """False if the mail is simply still owed. Raises `Rejected` for this recipient alone."""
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

    def _connect(self) -> links.Outbox:
        # Mail that cannot be recorded as sent would go out again in every tick.
        probe = self._home.state / "room"
        files.write(probe, bytes(_ROOM))
        probe.unlink()
        return links.open_outbox(self._home)

    @property
    def has_resolved_a_doubt(self) -> bool:
        """Whether a refusal that could have been an outage is now known not to be one."""
        return bool(self._unsure and self.delivered)

    def _could_be_an_outage(self) -> bool:
        fault = self._office.desk.faults.get("outbox")
        lone = fault and not self._unsure and self._home.now() - fault.since > _DOUBT_ENDS
        return not (self.delivered or lone)

    def _fail_for_doubt(self) -> None:
        self._fail(f"the SMTP server took none of our mail ({self._unsure[-1]})")

    def _fail(self, message: str) -> None:
        self.down = True
        self._office.failed("outbox", message)

    def close(self) -> None:
        if self._outbox:
            self._outbox.close()
        self._office.desk.budget.refund(self._credit)
        if self._unsure and not (self.delivered or self.down):
            self._fail_for_doubt()
        if not self.down:
            self._office.works("outbox")


def send_at_once(home: Home, address: str, note: Note, word: str = "") -> None:
    """Outside any budget or record, with a word added to the subject. Raises if it fails."""
    letter = slip(home.config.language, note, home.config.address)
    letter.subject += f" {word}"
    with closing(links.open_outbox(home)) as outbox:
        outbox.send(address, envelop(home, address, letter, secrets.token_hex(12), "", ""))


def envelop(
    home: Home, address: str, letter: Letter, token: str, key: str, answering: str
) -> bytes:
    mail = Outgoing(
        sender=home.config.address,
        sender_name=letter.sender_name,
        recipient=address,
        subject=letter.subject,
        date=home.now().astimezone(ZoneInfo(home.config.timezone)),
        token=token,
        text=letter.text,
        html=letter.html,
        key=key,
        in_reply_to=answering,
        is_answer=bool(answering),
        unsubscribe=letter.unsubscribe,
        attachments=[Attachment(*file) for file in letter.files],
    )
    return compose(mail)
