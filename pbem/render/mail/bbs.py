"""Sections laid out as a letter for a BBS's mail reader: one Big5 text, narrow enough to quote.

Every line starts with a sign of ours, and every line of a secret says so, as a reply may quote
any of them with no mark.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import astuple

from pbem.document import Block, Claims, Heading, Line, Seats, Section, Speech, Verbatim
from pbem.forum import ptt
from pbem.forum.pushes import without_colour
from pbem.forum.wrap import clip
from pbem.render.mail.layout import File, Letter
from pbem.render.words import Words, words_in
from pbem.text import markers
from pbem.text.big5 import encodable, plain_start, width

SUBJECT_BYTES = 59  # a title holds 64, and a reply puts `Re: ` before it
# A server may fold a longer line, and a BBS then drops the key.
_ENCODED_LINE = 76 - len("Subject: =?big5?B??=")
_NAME_BYTES = 12  # of a game's name in a subject
_MOST_LINES = 1800  # of the 2,048 that the editor holds when it quotes them
_MORE = "‥ "


def lay_out(w: Words, subject: str, sections: list[Section], files: list[File]) -> Letter:
    """Lay a letter out. A BBS takes no attachment, so each file stands at its end."""
    warning = Line(w("bbs.copy_it"))
    inline = [Section(f.name, [warning, Verbatim(without_colour(f.text))]) for f in files]
    lines = [line for section in (*sections, *inline) for line in _section(w, section)][1:]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = _block(w, Line(w("bbs.cut")))
    is_thread = sections[0].style == "thread"
    how = w("thread.bbs_footer" if is_thread else "bbs.footer")
    footer = w("join.sentences").join((how, w("footer.stop")))
    text = "\n".join([markers.OPEN, *lines, "", *_block(w, Line(footer)), markers.CLOSE, ""])
    # The reader shows a sender's name as it is encoded, so that is in ASCII.
    sender = words_in("en")("thread.sender" if is_thread else "sender")
    return Letter(_subject(subject), sender, text, "", "", [])


def _subject(text: str) -> str:
    """Shorten a subject, at the cost of anything but its key."""
    head, _, key = text.rpartition(" #")
    head, key = (head, f" #{key}") if markers.KEY.fullmatch(key) else (text, "")
    head = re.sub(r"^\[([^]]+)\]", lambda name: f"[{clip(name[1], _NAME_BYTES)}]", head)
    plain, rest = plain_start(head := encodable(head))
    room = SUBJECT_BYTES - width(key)
    if rest:  # which is sent in base64, four signs for three bytes
        room = min(room, len(plain) + max(_ENCODED_LINE - len(plain + key), 0) // 4 * 3)
    without_aside = re.sub(r" ?[(（][^(（]*[)）]$", "", head)
    return (head if width(head) <= room else clip(without_aside, room)) + key


def _section(w: Words, section: Section) -> list[str]:
    lines = [line for block in section.blocks for line in _block(w, block)]
    return ["", *ptt.prefixed(section.title, "■ ", _MORE, ptt.COLUMNS), *lines] if lines else []


def _block(w: Words, block: Block) -> Iterator[str]:
    """Lay a block out. Buttons are left out, since the lines beside them say what to type."""
    tag = markers.SECRET_TAGS[w.language] + w("join.sentences")
    match block:
        case Line(text, tone, secret, part, link) if part != "html":
            first = tag if secret else "▲ " if tone == "alarm" else "◇ "
            yield from ptt.prefixed(f"{text} {link}", first, tag if secret else _MORE, ptt.COLUMNS)
        case Speech(text=text, lead_in=speaker, secret=secret):
            bar = f"{tag}│ " if secret else "│ "
            yield from ptt.prefixed(speaker + text, bar, f"{bar}  ", ptt.COLUMNS)
        case Heading(text):
            yield from ptt.prefixed(text, "── ", "── ", ptt.COLUMNS)
        case Seats(seats=seats, notes=notes):
            rows = [(str(s.number), s.name, " ".join(s.marks), notes[s.number]) for s in seats]
            yield from _columns(w("bbs.seats"), rows)
        case Claims(claims):
            yield from _columns(w("notebook.columns"), [astuple(row)[:-1] for row in claims])
            for row in claims:
                if row.verdict:
                    said = w("bbs.verdict", round=row.round, by=row.by, verdict=row.verdict)
                    yield from _block(w, Line(said, secret=True))
        case Verbatim(text):
            yield from map(encodable, text.rstrip().split("\n"))


def _columns(header: str, rows: Sequence[tuple[str, ...]]) -> Iterator[str]:
    for line in ptt.grid((tuple(header.split("|")), *rows)):
        yield _MORE + line[width(_MORE) :]
