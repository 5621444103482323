"""Sections laid out as a mail's text part and its HTML part."""

from functools import partial
from itertools import takewhile
from urllib.parse import quote

from pbem.orders.words import PLAIN
from pbem.render.layout import File, Fold, Letter, Row, Section
from pbem.render.words import Words, template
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
    shared = _shared(w, sections) | {"open": markers.OPEN, "close": markers.CLOSE}
    shared["footer"] = w("join.sentences").join([w("footer.pages")] * in_game + [w("footer.stop")])
    text = template("mail.txt.j2").render(shared, body=_text(w, sections, filler))
    html = template("mail.html.j2").render(
        shared,
        link=f"{link}{quote(reply, '')}&body=",
        quote=partial(quote, safe=""),
        preview=preview,
    )
    leave = f"{link}{quote(f'{stop} {reply}'.strip(), '')}&body={quote(stop)}"
    return Letter(subject, w("sender"), text, html, leave, files)


def as_text(w: Words, sections: list[Section]) -> str:
    """Lay sections out for a terminal."""
    return _text(w, [section for section in sections if section.items], "").strip() + "\n"


def _text(w: Words, sections: list[Section], filler: str) -> str:
    return template("sections.txt.j2").render(_shared(w, sections), filler=filler)


def _shared(w: Words, sections: list[Section]) -> dict[str, object]:
    return {"w": w, "sections": sections, "tag": markers.SECRET_TAGS[w.language], "kind": _kind}


def _kind(item: object) -> str:
    return type(item).__name__
