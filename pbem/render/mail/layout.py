"""Sections laid out as a mail's text part and its HTML part, by the templates `mail.*.j2`."""

from itertools import takewhile
from typing import Literal
from urllib.parse import quote

from msgspec import Struct, json
from msgspec.structs import replace

from pbem.document import Fold, Line, Section, Speech, Verbatim
from pbem.orders.words import PLAIN
from pbem.render.templates import render
from pbem.render.words import Words
from pbem.text import markers
from pbem.text.fold import shorten

PREVIEW = 200  # characters that a mail program may show on a locked screen
MOST_HTML = 100_000  # bytes. Gmail clips a larger part, and hides its end behind a link
Form = Literal["whole", "without files", "bbs"]  # in which a recipient can be sent a mail
Kind = Literal["private", "thread", "no game"]
_FOOTERS: dict[Kind, tuple[str, ...]] = {
    "private": ("footer.pages", "footer.stop"),
    "thread": ("footer.thread", "footer.stop"),
    "no game": ("footer.stop",),
}
_RULE = " " + "─" * 15


class File(Struct, frozen=True):
    name: str
    type: str
    text: str


class Letter(Struct):
    subject: str
    sender_name: str
    text: str
    html: str
    unsubscribe: str
    files: list[File]


class Replies(Struct, frozen=True):
    """The mail that a button writes."""

    mailbox: str
    subject: str = ""
    thread: str = ""  # the subject of the table's thread

    def button(self, order: str) -> str:
        return self.link(self.subject if order else self.thread, order)

    def link(self, subject: str, body: str) -> str:
        body = quote(body.replace("\n", "\r\n"), "")  # RFC 6068
        return f"mailto:{quote(self.mailbox, '@')}?subject={quote(subject, '')}&body={body}"


def lay_out(
    w: Words,
    kind: Kind,
    subject: str,
    replies: Replies,
    sections: list[Section],
    files: list[File] | None,
) -> Letter:
    """Lay a mail out. With None for `files`, it attaches nothing."""
    sections = [section for section in sections if section.blocks]
    preview, filler = _preview(sections), ""
    if kind != "thread":  # what stands at the fold pushes the rest out of a preview
        in_view = len(" ".join([sections[0].title, preview, w("footer.private")]))
        filler = w("footer.private") + _RULE * len(range(in_view, PREVIEW, len(_RULE)))
    footer = w("join.sentences").join(map(w, _FOOTERS[kind]))
    text = f"{markers.OPEN}\n{_text(w, sections, filler)}◇ {footer}\n{markers.CLOSE}\n"

    def page(sections: list[Section]) -> str:
        return render(
            "mail.html.j2",
            w=w,
            markers=markers,
            sections=sections,
            preview=preview,
            footer=footer,
            link=replies.button,
        )

    html, attached = page(sections), list(files or ())
    if len(html.encode()) >= MOST_HTML:
        if files is not None:
            attached.append(whole := File("mail.txt", "text/plain", text))
            sections[0].add(w("shortened", name=whole.name), "small")
        while len(html.encode()) >= MOST_HTML:
            html = page(sections := _shorter(sections))
    stop = PLAIN.printed("unsubscribe", "en")
    unsubscribe = replies.link(f"{stop} {replies.subject}".strip(), stop)
    sender = w("thread.sender" if kind == "thread" else "sender")
    return Letter(subject, sender, text, html, unsubscribe, attached)


def _preview(sections: list[Section]) -> str:
    """Choose what an inbox's list shows: a thread's new talk, or the lines above the fold."""
    if sections[0].style == "thread":
        remarks = (block for block in sections[-1].blocks if isinstance(block, Speech))
        return shorten(" ".join(remark.speaker + remark.text for remark in remarks), PREVIEW)
    above = takewhile(lambda block: not isinstance(block, Fold), sections[0].blocks)
    return " ".join(block.text for block in above if isinstance(block, Line))


def _shorter(sections: list[Section]) -> list[Section]:
    """Leave out the transcript or, after that, the oldest quarter of the longest section."""
    kept = [section for section in sections if not isinstance(section.blocks[0], Verbatim)]
    if len(kept) < len(sections):
        return kept
    longest = max(sections, key=lambda section: len(json.encode(section.blocks)))
    spare = [block for block in longest.blocks if isinstance(block, Speech)] or longest.blocks
    dropped = set(map(id, spare[: len(spare) // 4 + 1]))
    rest = replace(longest, blocks=[block for block in longest.blocks if id(block) not in dropped])
    return [s for s in (rest if s is longest else s for s in sections) if s.blocks]


def as_text(w: Words, sections: list[Section]) -> str:
    """Lay sections out for a terminal."""
    return _text(w, [section for section in sections if section.blocks], "").strip() + "\n"


def _text(w: Words, sections: list[Section], filler: str) -> str:
    secret = markers.SECRET_TAGS[w.language] + w("join.sentences")
    return render("mail.txt.j2", w=w, sections=sections, filler=filler, secret=secret)
