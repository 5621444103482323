"""A raw mail to what matters about it: who sent it, its key, and what they newly wrote."""

import email.utils
import re
from collections.abc import Iterator
from email.message import Message

from msgspec import Struct
from msgspec.structs import replace

from pbem.channels.mail.reading import bbs, mime
from pbem.channels.mail.reading.automatic import Kind, kind_of
from pbem.channels.mail.reading.body import Sealed, attached, typed_text
from pbem.channels.mail.reading.bounces import Bounce, read_bounce
from pbem.channels.mail.reading.plain import from_html
from pbem.channels.mail.servers.transport import LARGEST
from pbem.text.address import bbs_id, is_address
from pbem.text.markers import KEY

_MOST_BRACKETS = 20  # in a From field
# Where Python has a strict mode, that refuses valid fields, such as `Ming (IT, Taipei) <m@x.tw>`.
_LENIENT = {"strict": False} if hasattr(email.utils, "supports_strict_parsing") else {}


class Incoming(Struct, frozen=True):
    identity: str  # the same for every delivery of this mail
    kind: Kind
    sender: str  # empty unless From holds exactly one address
    sender_name: str
    subject: str
    message_id: str
    key: str
    text: str = ""  # what the person newly wrote
    answers: str = ""  # the token of the mail of ours that it replies to
    is_forwarded: bool = False  # an article on a BBS, with no word of its sender's
    bounce: Bounce | None = None
    message: Message | None = None

    def as_a_post(self) -> "Incoming":
        """Read the mail again, keeping the lines that its writer quoted by hand."""
        if self.kind != "reply" or not self.message or _is_from_a_bbs(self.message, self.sender):
            return self
        return replace(self, text=typed_text(self.message, with_own_quotes=True))

    @property
    def attached(self) -> list[str]:
        return attached(self.message) if self.message else []

    def documents(self) -> Iterator[bytes | str]:
        """Yield each body and attachment that could be text, whole, in attached mails too."""
        for part in self.message.walk() if self.message else ():
            kind = part.get_content_type()
            if kind == "text/html" and not mime.is_attachment(part):
                try:
                    yield from_html(mime.text(part))
                except mime.NotText:
                    continue
            elif kind.startswith(("text/", "application/octet-stream")):
                yield mime.content(part)


def read(raw: bytes, size: int = 0) -> Incoming:
    """Read a mail. `size` is that of the whole mail, when `raw` is only its head."""
    if max(size, len(raw)) > LARGEST:
        return read_head(raw, "too-big")
    try:
        message = mime.parse(raw)
        incoming = replace(_from_head(message, mime.identity(raw)), message=message)
        if incoming.kind == "bounce":
            bounce = read_bounce(message)
            return replace(incoming, key=bounce.key or incoming.key, bounce=bounce)
        if incoming.kind == "own":
            return incoming
        if not _is_from_a_bbs(message, incoming.sender):
            return replace(incoming, text=typed_text(message))
        if bbs.is_forwarded(body := mime.text(message, bbs.as_text)):
            return replace(incoming, is_forwarded=True)
        return replace(incoming, text=bbs.typed_text(body))
    except mime.TooComplex:
        return read_head(raw, "too-complex")
    except Sealed as sealed:
        return read_head(raw, sealed.kind)
    except mime.NotText:
        return read_head(raw, "unreadable")


def read_head(raw: bytes, why: Kind) -> Incoming:
    """Read the head of a mail whose body cannot be read. If a person sent it, `why` is its kind."""
    identity = mime.identity(raw)
    if why == "unreadable":  # a later pbem may read it, and must not take it for one it has had
        identity += "!"
    incoming = _from_head(mime.parse_head(raw), identity)
    return replace(incoming, kind=why) if incoming.kind == "reply" else incoming


def _is_from_a_bbs(mail: Message, sender: str) -> bool:
    return mail.get_content_type() == "text/plain" and bool(bbs_id(sender))


def _from_head(mail: Message, identity: str) -> Incoming:
    sender, subject = _sender(mime.field(mail, "from")), mime.decoded_field(mail, "subject")
    name = mime.decoded_field(mail, "from").rpartition("<")[0].strip(' "')
    if _is_from_a_bbs(mail, sender):
        subject, name = mime.decoded_field(mail, "subject", bbs.as_text), bbs_id(sender)
    message_id = re.search(r"<[!-;=?-~]{1,200}@[!-;=?-~]{1,200}>", mime.field(mail, "message-id"))
    return Incoming(
        identity=identity,
        kind=kind_of(mail),
        sender=sender,
        sender_name=name,
        subject=subject,
        message_id=message_id[0] if message_id else "",
        key=_key(subject, mail),
        answers=_token(mail),
    )


def _token(mail: Message) -> str:
    """Find the token of the mail of ours that this one answers."""
    ids = f"{mime.field(mail, 'references')} {mime.field(mail, 'in-reply-to')}"
    return "".join(re.findall(r"<(\w{24})\.pb", ids)[-1:])


def _sender(header: str) -> str:
    # The library recurses once for each comment or group that is opened.
    if len(re.findall("[(:]", header)) > _MOST_BRACKETS:
        return ""
    found = email.utils.getaddresses([header], **_LENIENT)
    # A BBS gives the address as the name too, and does not quote it.
    addresses = list(dict.fromkeys(address for _, address in found if "@" in address))
    return addresses[0] if len(addresses) == 1 and is_address(addresses[0]) else ""


def _key(subject: str, mail: Message) -> str:
    """Find the subject's key or, only without one, that of the mail being answered."""
    others = (mime.field(mail, name) for name in ("subject", "in-reply-to", "references"))
    for place in (subject.replace(" ", ""), *others):
        if keys := KEY.findall(place):
            return str(keys[-1]).lower()
    return ""
