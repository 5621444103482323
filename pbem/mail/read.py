"""A raw mail to what matters about it."""

import hashlib
import re
from dataclasses import dataclass, field

from pbem.mail.automatic import KEY_HEADER, Kind, is_hard_bounce, kind_of
from pbem.mail.mime import Part, TooComplex, leaves
from pbem.mail.plain import from_html, unflow
from pbem.mail.quotes import new_text
from pbem.mail.transport import LARGEST
from pbem.text.address import is_address
from pbem.text.markers import KEY

_REPORT = 2**16  # how much of each part of a bounce is searched


@dataclass
class Incoming:
    kind: Kind
    sender: str  # empty unless From holds exactly one address
    sender_name: str
    subject: str
    message_id: str
    key: str
    text: str = ""  # what the person newly wrote
    hard_bounce: bool = False
    parts: list[Part] = field(default_factory=list)

    def documents(self) -> list[bytes | str]:
        """The whole of each body and attachment that could be text, attached mails included."""
        parts = list(self.parts)
        for part in self.parts:
            if part.type == "message/rfc822":
                try:
                    parts += [leaf for leaf, _ in leaves(Part.parse(part.content()))]
                except TooComplex:
                    continue
        return [
            from_html(part.text())
            if part.type == "text/html" and not part.is_attachment
            else part.content()
            for part in parts
            if part.type.startswith(("text/", "application/octet-stream"))
        ]


def identity(raw: bytes) -> str:
    """The same for two deliveries of one mail, whose trace headers and line ends may differ."""
    mail = Part.parse(raw)
    digest = hashlib.sha256()
    for name in ("from", "message-id", "date", "subject"):
        digest.update(b" ".join(mail.fields.get(name, b"").split()) + b"\0")
    digest.update(mail.body.replace(b"\r\n", b"\n").rstrip())
    return digest.hexdigest()[:24]


def read_head(raw: bytes) -> Incoming:
    """For a mail whose body cannot be read."""
    incoming = _from_head(Part.parse(raw))
    incoming.kind = "unreadable" if incoming.kind == "reply" else incoming.kind
    return incoming


def _from_head(mail: Part) -> Incoming:
    subject = mail.header("subject")
    message_id = re.search(r"<[!-;=?-~]{1,200}@[!-;=?-~]{1,200}>", mail.raw("message-id"))
    return Incoming(
        kind=kind_of(mail),
        sender=_sender(mail.raw("from")),
        sender_name=mail.header("from").rpartition("<")[0].strip(' "'),
        subject=subject,
        message_id=message_id[0] if message_id else "",
        key=_key(subject, mail),
    )


def read(raw: bytes, size: int = 0) -> Incoming:
    """`size` is the whole mail's, when `raw` is only its head."""
    mail = Part.parse(raw)
    incoming = _from_head(mail)
    if max(size, len(raw)) > LARGEST:
        incoming.kind = "too-big" if incoming.kind == "reply" else incoming.kind
        return incoming
    try:
        parts = leaves(mail)
    except TooComplex:
        incoming.kind = "too-complex" if incoming.kind == "reply" else incoming.kind
        return incoming
    incoming.parts = [part for part, _ in parts]
    if incoming.kind == "bounce":
        _read_bounce(incoming)
    elif incoming.kind != "own":
        incoming.text = new_text(_body(parts))
    return incoming


def _sender(header: str) -> str:
    bare = re.sub(r'"(?:[^"\\]|\\.)*+"|\([^()]*+\)', " ", header)
    addresses = re.findall(r"<([^<>]*+)>", bare) or bare.split()
    return addresses[0].strip() if len(addresses) == 1 and is_address(addresses[0].strip()) else ""


def _key(subject: str, mail: Part) -> str:
    """The subject's key. Only without one, that of the mail being answered."""
    for place in (subject.replace(" ", ""), mail.raw("in-reply-to"), mail.raw("references")):
        if keys := KEY.findall(place):
            return str(keys[-1]).lower()
    return ""


def _body(parts: list[tuple[Part, str]]) -> str:
    inline = [(part, parent) for part, parent in parts if not part.is_attachment]
    for kind in ("text/plain", "multipart/", "text/html"):  # a multipart here lost its boundary
        found = [(part, parent) for part, parent in inline if part.type.startswith(kind)]
        # Apple Mail splits a body round a photo. A plain part beside an HTML one is a footer.
        if kind == "text/plain" and inline and inline[0][0].type == "text/html":
            found = [pair for pair in found if pair[1] == "multipart/alternative"]
        text = "\n\n".join(_as_plain(part) for part, _ in found)
        if text.strip():
            return text
    return ""


def _as_plain(part: Part) -> str:
    text = part.text()
    if part.type == "text/html":
        return from_html(text)
    if part.parameter("format").lower() == "flowed":
        text = unflow(text, part.parameter("delsp").lower() == "yes")
    return text.replace("&nbsp;", " ")


def _read_bounce(bounce: Incoming) -> None:
    texts = [part.content()[:_REPORT].decode("latin-1") for part in bounce.parts]
    ours = re.compile(
        rf"^(?:{KEY_HEADER}:|Message-ID:\s{{0,9}}<\w+\.) ?({KEY.pattern})", re.I | re.M
    )
    if key := next(filter(None, map(ours.search, texts)), None):
        bounce.key = key[1].lower()
    reports = [
        re.split(rf"(?im)^(?:Received|Message-ID|{KEY_HEADER}):", text)[0]
        for part, text in zip(bounce.parts, texts, strict=True)
        if part.type in ("text/plain", "message/delivery-status")
    ]
    bounce.hard_bounce = is_hard_bounce("\n".join(reports))
