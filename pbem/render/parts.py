"""Sections laid out as a mail's text part and its HTML part, by the templates `mail.*.j2`."""

from itertools import takewhile
from typing import Literal
from urllib.parse import quote

from msgspec import Struct, json
from msgspec.structs import replace

from pbem.orders.words import PLAIN
from pbem.render.templates import render
from pbem.render.words import Words
from pbem.text import markers
from pbem.text.document import Fold, Line, Section, Speech, Verbatim

PREVIEW = 200  # characters that a mail program may show on a locked screen
MOST_HTML = 100_000  # bytes. Gmail clips a larger part, and hides its end behind a link
Form = Literal["whole", "without files", "bbs"]  # in which a recipient can be sent a mail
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


def lay_out(
    w: Words,
    subject: str,
    reply: str,
    mailbox: str,
    sections: list[Section],
    files: list[File] | None,
    in_game: bool,
) -> Letter:
    """Lay a mail out. `reply` is the subject that its buttons write. None attaches nothing."""
    sections = [section for section in sections if section.blocks]
    above = takewhile(lambda block: not isinstance(block, Fold), sections[0].blocks)
    preview = " ".join(block.text for block in above if isinstance(block, Line))
    # What stands at the fold pushes the rest of the text part out of a preview.
    in_view = len(" ".join([sections[0].title, preview, w("footer.private")]))
    filler = w("footer.private") + _RULE * len(range(in_view, PREVIEW, len(_RULE)))
    footers = ["footer.pages", "footer.stop"] if in_game else ["footer.stop"]
    footer = w("join.sentences").join(map(w, footers))
    text = f"{markers.OPEN}\n{_text(w, sections, filler)}◇ {footer}\n{markers.CLOSE}\n"

    def link(subject: str, body: str) -> str:
        body = quote(body.replace("\n", "\r\n"), "")  # RFC 6068
        return f"mailto:{quote(mailbox, '@')}?subject={quote(subject, '')}&body={body}"

    def page(sections: list[Section]) -> str:
        return render(
            "mail.html.j2",
            w=w,
            markers=markers,
            sections=sections,
            preview=preview,
            footer=footer,
            link=lambda order: link(reply, order),
        )

    html, attached = page(sections), list(files or ())
    if len(html.encode()) >= MOST_HTML:
        if files is not None:
            attached.append(whole := File("mail.txt", "text/plain", text))
            sections[0].add(w("shortened", name=whole.name), "small")
        while len(html.encode()) >= MOST_HTML:
            html = page(sections := _shorter(sections))
    stop = PLAIN.printed("unsubscribe", "en")
    unsubscribe = link(f"{stop} {reply}".strip(), stop)
    return Letter(subject, w("sender"), text, html, unsubscribe, attached)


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
