"""Posts laid out for PTT.

Pasted text is keystrokes and the start of a line has meaning. So every text is cut down to
printable Big5-UAO first, and every line starts with a prefix of ours.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from pbem.document import Block, Code, Grid, Heading, Line, Speech
from pbem.forum.wrap import clip, wrap
from pbem.text.big5 import encodable, width

Style = Literal["ptt", "ptt-ansi", "ptt-paste"]
COLUMNS = 76  # a reply quotes with two more, and the editor cuts what is wider than 78
TITLE_BYTES = 44
PART_LINES = 1500  # of an article's 2,048, leaving room for pushes
_CELL = 24
_ESCAPE = {"ptt": "", "ptt-ansi": "\x1b", "ptt-paste": "\x15"}
_COLOURS = {"heading": "1;33", "alarm": "1;31", "notice": "1;37", "quiet": "32", "speech": "36"}


def title(text: str, suffix: str = "") -> str:
    return clip(encodable(text), TITLE_BYTES - width(suffix)) + suffix


def body(blocks: Iterable[Block], style: Style = "ptt", columns: int = COLUMNS) -> str:
    lines = (line for block in blocks for line in _lines(block, style, columns))
    return "\n".join(lines).strip("\n") + "\n"


def parts(blocks: Iterable[Block]) -> list[list[Block]]:
    """Split blocks into groups that each fit an article, before a heading where one is near."""
    groups: list[list[Block]] = [[]]
    used = 0
    for block in blocks:
        size = len(_lines(block, "ptt", COLUMNS))
        room = PART_LINES - (PART_LINES // 5 if isinstance(block, Heading) else 0)
        if used and used + size > room:
            groups.append([])
            used = 0
        groups[-1].append(block)
        used += size
    return groups


@lru_cache(maxsize=1024)
def _lines(block: Block, style: Style, columns: int) -> tuple[str, ...]:
    def paint(text: str, tone: str) -> str:
        escape, colour = _ESCAPE[style], _COLOURS.get(tone)
        return f"{escape}[{colour}m{text}{escape}[m" if escape and colour else text

    match block:
        case Heading(text):
            return ("", *(paint(line, "heading") for line in prefixed(text, "■ ", "   ", columns)))
        case Line(text, tone):
            return tuple(paint(line, tone) for line in prefixed(text, "◇ ", "   ", columns))
        case Speech(text=text, lead_in=speaker):
            return tuple(
                paint(line, "speech") for line in prefixed(speaker + text, "│ ", "│   ", columns)
            )
        case Grid(rows):
            header, *rest = grid(rows)
            return ("", paint(header, "notice"), *rest, "")
        case Code(lines):
            return lines
    raise TypeError("a post has no block of that kind")


def prefixed(text: str, first: str, later: str, columns: int) -> Iterator[str]:
    prefix = first
    for paragraph in text.split("\n"):
        for line in wrap(encodable(paragraph).strip(), columns - width(later)):
            yield (prefix + line).rstrip()
            prefix = later


def grid(rows: tuple[tuple[str, ...], ...]) -> Iterator[str]:
    """Align columns. The last one wraps, and the widest others are clipped to leave it room."""
    cells = [[encodable(cell) for cell in row] for row in rows]
    widths = [min(_CELL, max(map(width, column))) for column in zip(*cells, strict=True)][:-1]
    while (indent := 3 + sum(widths) + 2 * len(widths)) > COLUMNS - 12:
        widths[widths.index(max(widths))] -= 1
    for *fixed, last in cells:
        clipped = [(clip(cell, size), size) for cell, size in zip(fixed, widths, strict=True)]
        start = "   " + "".join(cell + " " * (size + 2 - width(cell)) for cell, size in clipped)
        for line in wrap(last, COLUMNS - indent):
            yield (start + line).rstrip()
            start = " " * indent
