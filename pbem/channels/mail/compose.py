"""An outgoing mail as bytes. The same mail always gives the same bytes."""

import base64
import hashlib
from datetime import datetime
from email.charset import BASE64, SHORTEST, Charset
from email.header import Header
from email.message import Message
from email.mime.multipart import MIMEMultipart
from email.mime.nonmultipart import MIMENonMultipart
from email.policy import Compat32
from email.utils import format_datetime, formataddr
from itertools import groupby

from msgspec import Struct

from pbem.channels.mail.keys import KEY_HEADER
from pbem.text import big5
from pbem.text.fold import clean

_UTF8 = Charset("utf-8")  # our own, as importing Apprise changes what that name means
_UTF8.header_encoding, _UTF8.body_encoding = SHORTEST, BASE64


class _AsGiven(Compat32):
    """Writes fields as they are. Folding would break a long Message-ID or List-Unsubscribe."""

    def fold_binary(self, name: str, value: str) -> bytes:
        return f"{name}: {value}\r\n".encode("ascii")


class Attachment(Struct, frozen=True):
    name: str
    type: str
    text: str


class Outgoing(Struct):
    sender: str
    sender_name: str
    recipient: str
    subject: str
    date: datetime
    token: str  # the unique part of the Message-ID
    text: str
    html: str = ""
    key: str = ""
    in_reply_to: str = ""
    thread: str = ""  # the same for all mail that is to be one thread
    unsubscribe: str = ""  # a mailto: link
    attachments: list[Attachment] = []


def compose(mail: Outgoing) -> bytes:
    message = _part(mail.text, "plain")
    if mail.html:
        parts = [message, _part(mail.html, "html")]
        message = MIMEMultipart("alternative", _boundary("alternative", mail.token), parts)
    if mail.attachments:
        parts = [message, *map(_attached, mail.attachments)]
        message = MIMEMultipart("mixed", _boundary("mixed", mail.token), parts)
    return _headed(message, mail, _subject(mail.subject))


def compose_for_a_bbs(mail: Outgoing) -> bytes:
    """Write one part in Big5, as it is: a BBS drops multipart mail, and decodes no body.

    It reads only a subject's first line, so that is not folded.
    """
    message = Message()
    message["MIME-Version"] = "1.0"
    message["Content-Type"] = 'text/plain; charset="big5"'
    message["Content-Transfer-Encoding"] = "8bit"
    message.set_payload("")
    head = mail.subject.removesuffix(f" #{mail.key}")
    plain, rest = big5.plain_start(head)
    word = rest and f"=?big5?B?{base64.b64encode(big5.encode(rest)).decode()}?="
    subject = plain + word + mail.subject[len(head) :]
    return _headed(message, mail, subject) + big5.encode(mail.text.replace("\n", "\r\n"))


def _headed(message: Message, mail: Outgoing, subject: str) -> bytes:
    local, domain = ".".join(filter(None, (mail.token, mail.key))), mail.sender.rpartition("@")[2]
    # Outlook.com replaces a Message-ID and keeps References, so that holds the token and key too.
    own = mail.key and f"<{local}@ref.{domain}>"
    references = (mail.thread and f"<{mail.thread}@ref.{domain}>", own, mail.in_reply_to)
    headers = {
        "From": formataddr((mail.sender_name, mail.sender), _UTF8),
        "To": mail.recipient,
        "Subject": subject,
        "Date": format_datetime(mail.date),
        "Message-ID": f"<{local}@{domain}>",
        "In-Reply-To": mail.in_reply_to,
        "References": "\r\n ".join(filter(None, references)),
        "Auto-Submitted": "auto-replied" if mail.in_reply_to else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        "List-Unsubscribe": mail.unsubscribe and f"<{mail.unsubscribe}>",
        KEY_HEADER: mail.key or "none",
    }
    for name, value in headers.items():
        if value:
            message[name] = value
    return message.as_bytes(policy=_AsGiven(linesep="\r\n"))


def _subject(text: str) -> str:
    """Encode a subject. ASCII words stay readable, so that a key is never split."""
    header = Header(header_name="Subject")
    # Beside an encoded word, `Header` drops the space after a bracket or a backslash.
    awkward = () if text.isascii() and "=?" not in text else ("=?", "(", ")", "\\")

    def is_plain(word: str) -> bool:
        return word.isascii() and not any(sign in word for sign in awkward)

    for plain, words in groupby(clean(text).split(), is_plain):
        header.append(" ".join(words), "us-ascii" if plain else _UTF8)
    return header.encode(splitchars=" ", linesep="\r\n")


def _part(text: str, kind: str) -> Message:
    part = MIMENonMultipart("text", kind, charset="utf-8")
    part.set_payload(text, _UTF8)
    return part


def _attached(file: Attachment) -> Message:
    part = _part(file.text, file.type.removeprefix("text/"))
    part.add_header("Content-Disposition", "attachment", filename=file.name)
    return part


def _boundary(kind: str, token: str) -> str:
    return "=_" + hashlib.sha256(f"{kind}{token}".encode()).hexdigest()[:16]
