"""Sections laid out as a mail's text part and its HTML part."""

from itertools import takewhile
from urllib.parse import quote

from pbem.orders.words import PLAIN
from pbem.render.html_part import HtmlPart
from pbem.render.layout import File, Fold, Letter, Row, Section
from pbem.render.text_part import text_part
from pbem.render.words import Words
from pbem.text import markers

PREVIEW = 200  # characters that a mail program may show on a locked screen
_RULE = " " + "─" * 15


def lay_out(
    w: Words,
    subject: str,
    reply: str,
    mailbox: str,
    sections: list[Section],
    files: list[File],
    in_game: bool,
) -> Letter:
    """Lay a mail out. `reply` is the subject that its buttons write."""
    sections = [section for section in sections if section.items]
    above = takewhile(lambda item: not isinstance(item, Fold), sections[0].items)
    preview = [item.text for item in above if isinstance(item, Row)]
    in_view = len(" ".join([sections[0].title, *preview, w("footer.private")]))
    filler = w("footer.private") + _RULE * len(range(in_view, PREVIEW, len(_RULE)))
    link = f"mailto:{quote(mailbox, '@')}?subject="
    stop = PLAIN.printed("unsubscribe", w.language)
    footer = w("join.sentences").join([w("footer.pages")] * in_game + [w("footer.stop")])
    text = f"{markers.OPEN}\n{text_part(w, sections, filler)}◇ {footer}\n{markers.CLOSE}\n"
    html = HtmlPart(w, f"{link}{quote(reply, '')}&body=").page(sections, " ".join(preview), footer)
    leave = f"{link}{quote(f'{stop} {reply}'.strip(), '')}&body={quote(stop)}"
    return Letter(subject, w("sender"), text, html, leave, files)


def as_text(w: Words, sections: list[Section]) -> str:
    """Lay sections out for a terminal."""
    return text_part(w, (section for section in sections if section.items), "").strip() + "\n"
