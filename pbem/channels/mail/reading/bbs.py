"""Mail as a pttbbs writes it.

Its body is what was typed, a quote, and under a line `--` the signature and the writer's IP
address. An article that was forwarded with `F` comes as it is stored.
"""

import re

from pbem.channels.mail.reading.quotes import new_text
from pbem.text import big5
from pbem.text.decode import decode

# The cursor starts on this line, so typed words can stand at either end of it.
_QUOTE_HEADER = re.compile(r"※ ?引述《.{0,300}》之銘言[：:]?")
_DASHES = re.compile(r"(?m)^-- ?$")
_ORIGIN = re.compile(r"※ ?(發信站|編輯|轉錄者)|◆ From:")
_COLOUR = re.compile(rb"\x1b\[[0-9;]{0,40}[A-Za-z]")
_ARTICLE = re.compile(r"作者: .*\n標題: .*\n時間: ")


def as_text(data: bytes, label: str) -> str | None:
    """Read bytes that a BBS calls Big5. A colour can change in the middle of a character."""
    return big5.decode(_COLOUR.sub(b"", data)) if label == "big5" else decode(data, label)


def is_forwarded(body: str) -> bool:
    return bool(_ARTICLE.match(body))


def typed_text(body: str) -> str:
    """Give what was newly typed, with no quote, signature or address."""
    quote = _QUOTE_HEADER.search(body)
    start = quote.start() if quote else 0  # dashes above the quote were typed, and mark nothing
    above_signature = _DASHES.sub("---", body[:start]) + _DASHES.split(body[start:], maxsplit=1)[0]
    lines = (line for line in above_signature.split("\n") if not _ORIGIN.search(line))
    return new_text("\n".join(map(_with_usual_marks, lines)))


def _with_usual_marks(line: str) -> str:
    """Mark a quote with `>`, as other programs do."""
    if line == ":" or line.startswith(": "):
        return ">" + line[1:]
    return _QUOTE_HEADER.sub("\n\n", line, count=1)
