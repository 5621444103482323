"""The parts and headers of a raw mail, in linear time and without ever raising on bad syntax."""

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pbem.text.decode import decode
from pbem.text.fold import clean

DEEPEST = 12
MOST_PARTS = 200
_LONGEST_HEAD = 2**19
_LONGEST_FIELD = 8192
_FIELD = re.compile(rb"^([!-9;-~]{1,80})[ \t]{0,9}:(.*+(?:\n[ \t].*+)*+)", re.M)
_WORD = re.compile(rb"=\?([\w*.:-]{1,40})\?([bq])\?([^?]*+)\?=(?:\s++(?==\?))?", re.I)


class TooComplex(Exception):
    """Nested deeper, or in more parts, than any mail program would."""


@dataclass(frozen=True)
class Part:
    fields: dict[str, bytes]  # the first of each, by lower-case name
    body: bytes

    @classmethod
    def parse(cls, raw: bytes) -> "Part":
        gap = re.search(rb"(?:\A|\n)\r?\n", raw)
        head, body = (raw[: gap.start()], raw[gap.end() :]) if gap else (raw, b"")
        fields: dict[str, bytes] = {}
        for name, value in _FIELD.findall(head[:_LONGEST_HEAD]):
            unfolded = re.sub(rb"[\r\n]", b"", value[:_LONGEST_FIELD]).strip()
            fields.setdefault(name.decode().lower(), unfolded)
        return cls(fields, body)

    def raw(self, name: str) -> str:
        return self.fields.get(name, b"").decode("latin-1")

    def header(self, name: str) -> str:
        """Decoded. Adjacent encoded words are joined first: mailers cut them mid-character."""
        value, label = self.fields.get(name, b""), self.parameter("charset")
        pieces: list[tuple[str | None, bytes]] = []
        at = 0
        for word in _WORD.finditer(value):
            charset = word[1].decode().partition("*")[0]
            data = _base64(word[3]) if word[2] in b"bB" else binascii.a2b_qp(word[3], header=True)
            if word.start() > at:
                pieces.append((None, value[at : word.start()]))
            if pieces and pieces[-1][0] == charset:
                data = pieces.pop()[1] + data
            pieces.append((charset, data))
            at = word.end()
        pieces.append((None, value[at:]))
        return " ".join(clean("".join(decode(data, c or label) for c, data in pieces)).split())

    @property
    def type(self) -> str:
        kind = self.raw("content-type").partition(";")[0].strip().lower()
        return kind if "/" in kind else "text/plain"

    def parameter(self, name: str) -> str:
        pattern = rf'[;\s]{name}\s{{0,9}}=\s{{0,9}}(?:"([^"]*)"|([^;\s]*))'
        match = re.search(pattern, self.raw("content-type"), re.I)
        return (match[1] or match[2] or "") if match else ""

    @property
    def is_attachment(self) -> bool:
        disposition = self.raw("content-disposition").lower()
        named = "filename" in disposition or bool(self.parameter("name"))
        return named or disposition.startswith("attachment")

    def content(self) -> bytes:
        encoding = self.raw("content-transfer-encoding").lower()
        if encoding == "base64":
            return _base64(self.body)
        return binascii.a2b_qp(self.body) if encoding == "quoted-printable" else self.body

    def text(self) -> str:
        return clean(decode(self.content(), self.parameter("charset")))

    def children(self) -> list["Part"]:
        if not self.type.startswith("multipart/"):
            return []
        boundary = re.escape(self.parameter("boundary")[:200].encode("latin-1"))
        lines = re.finditer(
            rb"\n--" + boundary + rb"(--)?[ \t]{0,80}\r?(?=\n|\Z)", b"\n" + self.body
        )
        rules = list(islice(lines, MOST_PARTS + 2))
        if len(rules) > MOST_PARTS + 1:
            raise TooComplex
        ends = [*(rule.start() - 1 for rule in rules[1:]), len(self.body)]
        return [
            Part.parse(self.body[rule.end() : end].removesuffix(b"\r"))
            for rule, end in zip(rules, ends, strict=False)
            if not rule[1]
        ]


def leaves(mail: Part) -> list[tuple[Part, str]]:
    """Every part that holds content, each with the type of the multipart it is in."""

    def walk(part: Part, parent: str, depth: int) -> Iterator[tuple[Part, str]]:
        if depth > DEEPEST:
            raise TooComplex
        children = part.children()
        if not children:
            yield part, parent
        for child in children:
            yield from walk(child, part.type, depth + 1)

    found = list(islice(walk(mail, "", 0), MOST_PARTS + 1))
    if len(found) > MOST_PARTS:
        raise TooComplex
    return found


def _base64(data: bytes) -> bytes:
    try:
        return binascii.a2b_base64(data)
    except binascii.Error:  # cut short, or badly padded
        digits = re.sub(rb"[^A-Za-z0-9+/]", b"", data)
        return binascii.a2b_base64(digits[: len(digits) - (len(digits) % 4 == 1)] + b"==")
