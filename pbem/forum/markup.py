"""Posts in BBCode and Markdown, with every text inert."""

import re
from collections.abc import Iterable

from pbem.document import Block, Code, Grid, Heading, Line, Section, Speech
from pbem.forum import ptt
from pbem.text.fold import clean

# BBCode has no escape that works everywhere, so brackets become their full-width twins.
# BoardGameGeek cuts a post off at `<`, and `@name` pings someone on most forums.
_BBCODE = str.maketrans("[]<>@", "［］＜＞＠")
_MARKDOWN = re.compile(r"[\\`*_{}\[\]()#+!|~<>&$^=:.-]")


def for_forum(post: Section, form: str) -> str:
    match form:
        case "bbcode":
            return bbcode(post.blocks)
        case "markdown":
            return markdown(post.blocks)
        case "ptt-ansi" | "ptt-paste":
            return ptt.body(post.blocks, form)
    return ptt.body(post.blocks)


def bbcode(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_bbcode, blocks)).strip() + "\n"


def markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_markdown, blocks)) + "\n"


def _bb(text: str) -> str:
    return clean(text).translate(_BBCODE)


def _bbcode(block: Block) -> str:
    match block:
        case Heading(text):
            return f"\n[b][u]{_bb(text)}[/u][/b]"
        case Line(text, tone):
            tag = {"alarm": "b", "notice": "b", "quiet": "i"}.get(tone)
            return f"◇ [{tag}]{_bb(text)}[/{tag}]" if tag else f"◇ {_bb(text)}"
        case Speech(text=text, lead_in=speaker):
            said = _bb(text).replace("\n", "\n│ ")
            return f"[quote][b]{_bb(speaker)}[/b]{said}[/quote]"
        case Grid((header, *rows)):
            lines = ["[b]" + _bb(" · ".join(header)) + "[/b]"]
            return "\n".join(lines + [_bb(" · ".join(filter(None, row))) for row in rows])
        case _:
            assert isinstance(block, Code)
            return "\n".join(["[code]", *block.lines, "[/code]"])


def _md(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", clean(text).strip()).replace("@", "＠")


def _markdown(block: Block) -> str:
    match block:
        case Heading(text):
            return f"## {_md(text)}"
        case Line(text, tone):
            return f"◇ **{_md(text)}**" if tone in ("alarm", "notice") else f"◇ {_md(text)}"
        case Speech(text=text, lead_in=speaker):
            said = "  \n> ".join(map(_md, clean(text).split("\n")))
            return f"> **{_md(speaker)}** {said}"
        case Grid((header, *rows)):
            lines = [map(_md, header), ["---"] * len(header), *(map(_md, row) for row in rows)]
            return "\n".join(f"| {' | '.join(line)} |" for line in lines)
        case _:
            assert isinstance(block, Code)
            return "\n".join(["```", *block.lines, "```"])
