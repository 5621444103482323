"""A raw mail parsed by `email`, within limits that keep the work linear."""

import hashlib
import re
from collections.abc import Callable, Iterator
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import BytesHeaderParser, BytesParser
from email.policy import Compat32
from itertools import count

from pbem.text.decode import decode
from pbem.text.fold import clean

DEEPEST = 12
MOST_PARTS = 200
MOST_LINES = 200_000
_START, _END = 3 * 2**20, 2**20  # of a large mail; between them lie only its attachments
_LONGEST_HEAD = 2**19
_LONGEST_FIELD = 8192

Decode = Callable[[bytes, str], str | None]  # bytes, by their charset's label


class TooComplex(Exception):
    """Nested deeper, or in more parts or lines, than any mail program would write."""


class NotText(Exception):
    """A part's bytes are not text in the charset that it names."""


class _Policy(Compat32):
    """Fields are unfolded and cut to length, and their raw bytes are kept as Latin-1."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        raw = value[:_LONGEST_FIELD].encode("ascii", "surrogateescape")
        return name, re.sub(rb"[\r\n]", b"", raw).strip().decode("latin-1")


def parse(raw: bytes) -> Message:
    """Parse a mail, leaving out the middle of a large one. Raises `TooComplex`."""
    made = count()

    class Part(Message):
        depth = 0

        def attach(self, payload: "Message | str") -> None:
            if self.depth >= DEEPEST or next(made) >= MOST_PARTS:
                raise TooComplex
            assert isinstance(payload, Part)
            payload.depth = self.depth + 1
            super().attach(payload)

    if len(raw) > _START + _END:
        line_ends = _START + max(raw[_START : _START + 999].find(b"\n"), 0)
        raw = raw[:line_ends] + b"\n" + raw[-_END:].partition(b"\n")[2]
    if max(raw.count(b"\n"), raw.count(b"\r")) > MOST_LINES:
        raise TooComplex
    return BytesParser(Part, policy=_Policy()).parsebytes(raw)


def parse_head(raw: bytes) -> Message:
    """Parse a mail's header fields alone. Never raises."""
    return BytesHeaderParser(policy=_Policy()).parsebytes(
        raw[: min(_body_starts(raw), _LONGEST_HEAD)]
    )


def identity(raw: bytes) -> str:
    """Hash a mail, alike for two deliveries of it whose trace headers and line ends differ.

    Stored files hold these hashes, so how they are made can never change.
    """
    head, digest = parse_head(raw), hashlib.sha256()
    for name in ("from", "message-id", "date", "subject"):
        digest.update(b" ".join(field(head, name).encode("latin-1").split()) + b"\0")
    start, end = _body_starts(raw), len(raw)
    while end > start and raw[end - 1 : end].isspace():
        tail = raw[max(end - _END, start) : end]
        end -= max(len(tail) - len(tail.rstrip()), 1)
    while start < end:  # in pieces, so that a large mail is not copied
        splits_a_line_end = raw[start + _END - 1 : start + _END + 1] == b"\r\n"
        stop = min(start + _END + splits_a_line_end, end)
        digest.update(raw[start:stop].replace(b"\r\n", b"\n"))
        start = stop
    return digest.hexdigest()[:24]


def _body_starts(raw: bytes) -> int:
    gap = re.search(rb"(?:\A|\n)\r?\n", raw)
    return gap.end() if gap else len(raw)


def field(part: Message, name: str) -> str:
    """Get a header field as it was written."""
    return str(part.get(name, ""))


def decoded_field(part: Message, name: str, decode: Decode = decode) -> str:
    """Get a header field as its reader would see it, on one line."""
    try:
        words = decode_header(field(part, name))
    except HeaderParseError:
        words = [(field(part, name), None)]
    pieces = [(w if isinstance(w, bytes) else w.encode("latin-1"), label) for w, label in words]
    texts = (decode(data, label or charset(part)) or "\ufffd" for data, label in pieces)
    return " ".join(clean("".join(texts)).split())


def parameter(part: Message, name: str) -> str:
    """Get a parameter of a part's content type, in lower case."""
    value = part.get_param(name, "")
    return (value[2] if isinstance(value, tuple) else value).lower()


def charset(part: Message) -> str:
    return parameter(part, "charset")


def is_attachment(part: Message) -> bool:
    disposition = field(part, "content-disposition").lower()
    named = "filename" in disposition or bool(parameter(part, "name"))
    return named or disposition.startswith("attachment")


def content(part: Message) -> bytes:
    """Get a part's bytes, with the transfer encoding undone."""
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def text(part: Message, decode: Decode = decode) -> str:
    """Get a part's text. Raises `NotText`."""
    if (decoded := decode(content(part), charset(part))) is None:
        raise NotText
    return clean(decoded)


def children(part: Message) -> list[Message]:
    payload = part.get_payload() if part.is_multipart() else []
    return [child for child in payload if isinstance(child, Message)]


def leaves(part: Message, parent: str = "") -> Iterator[tuple[Message, str]]:
    """Yield each part that holds content, with the type of its parent. A mail inside is one."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part, parent
        return
    for child in children(part):
        yield from leaves(child, part.get_content_type())
