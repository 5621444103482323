"""Finding, among a mail's parts, the text that its writer typed."""

import hashlib
import re
from contextlib import suppress
from email.message import Message
from typing import Literal

import msgspec

from pbem.channels.mail.reading import mime
from pbem.channels.mail.reading.plain import from_html, unflow
from pbem.channels.mail.reading.quotes import new_text

_SPILT = re.compile(r"ATT\d{5}\.(txt|html?)", re.I)  # Exchange's name for text after a picture
_SIGNED = re.compile(r"^-----BEGIN PGP SIGNED MESSAGE-----\n(?:[^\n]++\n){0,5}\n", re.M)
_SEALED = ("application/pkcs7-mime", "application/x-pkcs7-mime", "application/pgp-encrypted")
_ADDED_BY_THE_PROGRAM = re.compile("signature|pgp-keys|tnef|reaction|vcard|watch-html")
_OUTLOOK_REACTION = re.compile(
    r"\W*(?:(like|heart|laugh|surprised|sad|celebrate)\W+)?[^\n]{0,80} reacted to your message"
)


class _Reaction(msgspec.Struct):
    emoji: str


class Sealed(Exception):
    """The text is in a form that we cannot open."""

    def __init__(self, kind: Literal["encrypted", "winmail"]) -> None:
        super().__init__(kind)
        self.kind = kind


def typed_text(mail: Message, *, with_own_quotes: bool = False) -> str:
    """Give what was newly typed, with no quote. Raises `Sealed` or `mime.NotText`."""
    if reaction := _reaction(mail):
        return reaction
    # The HTML part is nearer to what was typed: the plain one is made from it, often badly.
    text = _new_text(_body(mail, "text/html"), with_own_quotes)
    if any(part.get_content_type() == "multipart/alternative" for part in mail.walk()):
        plain, start = _body(mail, "text/plain"), re.search(r"\w{1,4}", text)
        if not (start and start[0] in plain):  # the two are not the same text
            text = _new_text(plain, with_own_quotes) or text
    kinds = [(part.get_content_type(), _name(part)) for part, _ in mime.leaves(mail)]
    is_sealed = any(kind in _SEALED or name == "smime.p7m" for kind, name in kinds)
    if is_sealed or "-----BEGIN PGP MESSAGE-----" in text:
        raise Sealed("encrypted")
    if not text and any("ms-tnef" in kind or name == "winmail.dat" for kind, name in kinds):
        raise Sealed("winmail")
    outlook = _OUTLOOK_REACTION.match(text)
    return ("👍" if outlook[1] == "like" else "🙂") if outlook else text


def _reaction(mail: Message) -> str:
    """Give the emoji of a reaction in Gmail, whose other parts hold the app's own words."""
    for part, _ in mime.leaves(mail):
        if part.get_content_type() == "text/vnd.google.email-reaction+json":
            with suppress(msgspec.MsgspecError):
                return msgspec.json.decode(mime.content(part), type=_Reaction).emoji[:20]
    return ""


def _new_text(body: str, with_own_quotes: bool) -> str:
    text = _unsigned(body.replace("\ufffc", ""))  # that stands for a picture
    return new_text(text, with_own_quotes=with_own_quotes)


def attached(mail: Message) -> list[str]:
    """Hash each picture or file that the writer attached, or that their signature holds."""
    hashes = []
    for part, _ in mime.leaves(mail):
        if not (_is_shown(part) or _ADDED_BY_THE_PROGRAM.search(part.get_content_type())):
            hashes.append(hashlib.sha256(mime.content(part)).hexdigest()[:10])
    return hashes


def _name(part: Message) -> str:
    disposition = re.search(r'filename="?([\w.]{1,20})', mime.field(part, "content-disposition"))
    return disposition[1].lower() if disposition else mime.parameter(part, "name")


def _body(part: Message, preferred: str) -> str:
    """Join the text of the parts that a mail program shows in line."""
    kind, children = part.get_content_type(), mime.children(part)
    if kind == "multipart/alternative" and children:
        plain = [child for child in children if child.get_content_type() == "text/plain"]
        others = [child for child in children if child not in plain]
        ranked = plain + others if preferred == "text/plain" else others + plain
        return next(filter(str.strip, (_body(child, preferred) for child in ranked)), "")
    if kind.startswith("multipart/") and children:
        shown = [child for child in children if _is_shown(child)]
        # Apple Mail splits a body round a photo. A part of another type is a list's footer.
        is_html = bool(shown) and shown[0].get_content_type() == "text/html"
        texts = (
            _body(p, preferred)
            for p in shown
            if not (is_html and p.get_content_type() == "text/plain")
        )
        return "\n\n".join(filter(str.strip, texts))
    return _as_plain(part) if _is_shown(part) else ""


def _is_shown(part: Message) -> bool:
    is_text = part.get_content_type().startswith(("text/plain", "text/html", "multipart/"))
    return is_text and (not mime.is_attachment(part) or bool(_SPILT.fullmatch(_name(part))))


def _as_plain(part: Message) -> str:
    text = mime.text(part)
    if part.get_content_type() == "text/html":
        return from_html(text)
    if mime.parameter(part, "format") == "flowed":
        text = unflow(text, mime.parameter(part, "delsp") == "yes")
    return text.replace("&nbsp;", " ")


def _unsigned(text: str) -> str:
    """Take the text out of an inline PGP signature (RFC 4880, section 7)."""
    if "-----BEGIN PGP SIGNED" not in text or not (start := _SIGNED.search(text)):
        return text
    signed = text[start.end() :].partition("\n-----BEGIN PGP SIGNATURE-----")[0]
    return text[: start.start()] + re.sub(r"(?m)^- ", "", signed)
