"""Telling people's mail from machines' (RFC 3834), and reading what a bounce says."""

import re
from email.message import Message
from typing import Literal

from pbem.channels.mail.mime import decoded_field, field, parameter
from pbem.text.pattern import lazy

Kind = Literal[
    "reply",
    "auto-reply",
    "bounce",
    "list",
    "own",
    "too-big",
    "too-complex",
    "unreadable",
    "encrypted",
    "winmail",
]
KEY_HEADER = "X-Pbem-Key"
_DAEMON = lazy(r"mailer[-_]?daemon|post_?master@|mail delivery (sub)?system", re.I)
# What responders put before our subject, in the languages of the common mail programs.
_AWAY = lazy(
    r"(?!\[[\w-]+\] #pb)\W{0,2}(auto(mat\w*)?[- :]?(reply|response|antwort|svar|antwoord|odpov)|"
    r"auto:|out of (the )?office|"
    r"(r[ée]ponse|respuesta|resposta|risposta|odpowied\w|otomatik) (autom|yan)|abwesen|afwezig|"
    r"absen[ct]e?\b.{0,12}:|"
    r"automaattinen|automatikus|автоматическ|автоответ|자동 ?(회신|응답)|不在|"
    r"自[動动](回[覆復复信]|應答|应答|応答|返信)|(vacation|away)( reply| message)?:)",
    re.I,
)
_RESPONDERS = ("x-autoreply", "x-autorespond", "x-qq-auto-reply", "x-ms-exchange-inbox-rules-loop")
_UNDELIVERED = lazy(r"undeliver|delivery (status|fail)|returned mail|failure notice", re.I)
_NO_MAILBOX = lazy(
    r"user unknown|unknown user|no such (user|mailbox)|does ?n[o']t (exist|have a)|"
    r"mailbox not found|couldn't be found",
    re.I,
)


def kind_of(mail: Message) -> Kind:
    if KEY_HEADER in mail:
        return "own"
    if _is_bounce(mail):
        return "bounce"
    if _is_auto_reply(mail):
        return "auto-reply"
    is_bulk = field(mail, "precedence").lower() in ("bulk", "junk", "list")
    return "list" if is_bulk or "list-id" in mail or "list-post" in mail else "reply"


def _is_bounce(mail: Message) -> bool:
    if mail.get_content_type() == "multipart/report":
        return parameter(mail, "report-type") != "disposition-notification"
    is_automatic = _has_null_sender(mail) or "auto-submitted" in mail
    return bool(
        "x-failed-recipients" in mail
        or _DAEMON.search(field(mail, "from"))
        or (is_automatic and _UNDELIVERED.match(decoded_field(mail, "subject")))
    )


def _is_auto_reply(mail: Message) -> bool:
    return bool(
        not re.match(r"no\b|$", field(mail, "auto-submitted").lower())
        or mail.get_content_type() == "multipart/report"
        or _has_null_sender(mail)
        or field(mail, "precedence").lower() in ("auto_reply", "auto-reply")
        or field(mail, "x-apple-action").upper() == "VACATION"
        or any(name in mail for name in _RESPONDERS)
        or _AWAY.match(decoded_field(mail, "subject"))
    )


def _has_null_sender(mail: Message) -> bool:
    return field(mail, "return-path").replace(" ", "") == "<>"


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
