"""An outgoing mail as bytes.

Written directly, because the same mail must give the same bytes, and the standard library
encodes long ids and List-Unsubscribe in a way that breaks them.
"""

import base64
import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from email.utils import format_datetime
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from pbem.mail.automatic import KEY_HEADER
from pbem.text.fold import clean


class Attachment(NamedTuple):
    name: str
    type: str
    text: str


@dataclass
class Outgoing:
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
    is_answer: bool = False
    unsubscribe: str = ""  # a mailto: link
    attachments: list[Attachment] = field(default_factory=list)


def compose(mail: Outgoing) -> bytes:
    local = ".".join(filter(None, (mail.token, mail.key)))
    headers = {
        "From": f"{_words(mail.sender_name)} <{mail.sender}>",
        "To": mail.recipient,
        "Subject": _words(mail.subject),
        "Date": format_datetime(mail.date),
        "Message-ID": f"<{local}@{mail.sender.rpartition('@')[2]}>",
        "In-Reply-To": mail.in_reply_to,
        "References": mail.in_reply_to,
        "Auto-Submitted": "auto-replied" if mail.is_answer else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        "List-Unsubscribe": mail.unsubscribe and f"<{mail.unsubscribe}>",
        KEY_HEADER: mail.key or "none",
        "MIME-Version": "1.0",
    }
    body = _leaf("text/plain", mail.text)
    if mail.html:
        body = _multipart("alternative", mail.token, [body, _leaf("text/html", mail.html)])
    if mail.attachments:
        files = [_leaf(kind, text, name) for name, kind, text in mail.attachments]
        body = _multipart("mixed", mail.token, [body, *files])
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
    return head.encode("ascii") + body


def _words(text: str) -> str:
    """Header text on folded lines. ASCII words stay readable, so a key is never split."""
    pieces: list[str] = []
    for plain, run in groupby(clean(text).split(), lambda w: w.isascii() and "=?" not in w):
        words = " ".join(run)
        if plain:
            pieces.append(words)
        else:
            chunks = (words[at : at + 11].encode() for at in range(0, len(words), 11))
            pieces += [f"=?utf-8?b?{base64.b64encode(chunk).decode()}?=" for chunk in chunks]
    return "\r\n ".join(pieces)


def _leaf(kind: str, text: str, name: str = "") -> bytes:
    head = f"Content-Type: {kind}; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n"
    if name:
        value = f'="{name}"' if name.isascii() else f"*=utf-8''{quote(name)}"
        head += f"Content-Disposition: attachment; filename{value}\r\n"
    data = base64.b64encode(text.encode())
    lines = [data[at : at + 76] for at in range(0, len(data), 76)]
    return b"\r\n".join([head.encode(), *lines, b""])


def _multipart(kind: str, token: str, parts: list[bytes]) -> bytes:
    boundary = "=_" + hashlib.sha256(f"{kind}{token}".encode()).hexdigest()[:16]
    rule = f"--{boundary}".encode()
    head = f'Content-Type: multipart/{kind}; boundary="{boundary}"\r\n\r\n'.encode()
    return head + b"".join(rule + b"\r\n" + part for part in parts) + rule + b"--\r\n"
