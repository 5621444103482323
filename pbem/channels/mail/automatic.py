"""Telling people's mail from machines' (RFC 3834), and reading what a bounce says."""

import re
from email.message import Message
from typing import Literal

from pbem.channels.mail.mime import decoded_field, field, parameter
from pbem.text.pattern import lazy

Kind = Literal[
    "reply", "auto-reply", "bounce", "list", "own", "too-big", "too-complex", "unreadable"
]
KEY_HEADER = "X-Pbem-Key"
_DAEMON = lazy(r"mailer[-_]?daemon|post_?master@|mail delivery (sub)?system", re.I)
_AWAY = lazy(
    r"(auto(matic|mated)?[- ]?(reply|response)|out of (the )?office|"
    r"自動回覆|自動回復|自动回复|自動應答)",
    re.I,
)
_UNDELIVERED = lazy(r"undeliver|delivery (status|fail)|returned mail|failure notice", re.I)
_NO_MAILBOX = lazy(
    r"user unknown|unknown user|no such (user|mailbox)|does ?n[o']t (exist|have a)|"
    r"mailbox not found|couldn't be found",
    re.I,
)


def kind_of(mail: Message) -> Kind:
    if KEY_HEADER in mail:
        return "own"
    subject, submitted = decoded_field(mail, "subject"), field(mail, "auto-submitted").lower()
    precedence = field(mail, "precedence").lower()
    null_sender = field(mail, "return-path").replace(" ", "") == "<>"
    report = mail.get_content_type() == "multipart/report"
    if (
        (report and parameter(mail, "report-type") != "disposition-notification")
        or "x-failed-recipients" in mail
        or _DAEMON.search(field(mail, "from"))
        or (_UNDELIVERED.match(subject) and (null_sender or submitted))
    ):
        return "bounce"
    if (
        (submitted and not re.match(r"no\b", submitted))
        or report
        or null_sender
        or precedence in ("auto_reply", "auto-reply")
        or field(mail, "x-apple-action").upper() == "VACATION"
        or any(name in mail for name in ("x-autoreply", "x-autorespond", "x-qq-auto-reply"))
        or _AWAY.match(subject.lstrip("[【"))
    ):
        return "auto-reply"
    if precedence in ("bulk", "junk", "list") or "list-id" in mail or "list-post" in mail:
        return "list"
    return "reply"


def is_hard_bounce(report: str) -> bool:
    """Whether a bounce says that the address is gone, not that it is full, slow or suspicious."""
    if re.search(r"^Action: ?(delayed|delivered|relayed)", report, re.I | re.M):
        return False
    codes = re.findall(r"(?<![\d.])[45]\.\d\.\d{1,3}(?!\.?\d)", report)
    if any(map(means_no_mailbox, codes)):
        return True
    return all(code.endswith(".0.0") for code in codes) and bool(_NO_MAILBOX.search(report))


def means_no_mailbox(status: str) -> bool:
    return status.startswith("5.1.") and status not in ("5.1.7", "5.1.8")  # those blame the sender
