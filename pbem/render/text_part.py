"""A mail's text part. Every line starts with a sign of ours, so none is an order when quoted."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from pbem.render.layout import Article, Claims, Fold, Item, Row, Seats, Section
from pbem.render.words import Words
from pbem.text import markers


def text_part(w: Words, sections: Iterable[Section], filler: str) -> str:
    """Lay sections out. `filler` stands at the fold, and pushes the rest out of a preview."""
    secret, lines = markers.SECRET_TAGS[w.language] + w("join.sentences"), []
    for section in sections:
        lines.append(f"■ {section.title}")
        lines += (line for item in section.items for line in _lines(w, item, secret, filler))
        lines.append("")
    return "\n".join([*lines, ""])


def _lines(w: Words, item: Item, secret: str, filler: str) -> Iterator[str]:
    match item:
        case Row() if item.part != "html":
            yield from _row(item, secret if item.secret else "")
        case Fold():
            yield f"◇ {filler}"
        case Seats():
            yield from _seats(w, item)
        case Claims(rows):
            for row in rows:
                yield f"◇ {w('notebook.line', **asdict(row))}"
                if row.verdict:
                    yield f"{secret}└ {w('notebook.verdict', verdict=row.verdict)}"
        case Article(text):
            yield text.rstrip()


def _row(row: Row, secret: str) -> list[str]:
    if row.style == "speech":
        said = f"{row.stamp and row.stamp + ' '}{row.speaker}{row.text}"
        return [f"{secret}│ {line}" for line in said.split("\n")]
    if row.style == "heading":
        return [f"── {row.text} ──"]
    sign = "▲ " if row.style == "alarm" else "" if row.secret else "◇ "
    return [f"{secret}{sign}{row.text}{row.link and ' ' + row.link}"]


def _seats(w: Words, table: Seats) -> Iterator[str]:
    if table.in_one_line:
        living = (f"{s.number} {s.name} {' '.join(s.marks)}" for s in table.seats if s.alive)
        yield f"◇ {w('seat.all')}{w.listed(living)}"
        return
    for seat in table.seats:
        line = w("seat.line", number=seat.number, name=seat.name, marks=" ".join(seat.marks))
        remarks = table.remarks(seat, w)
        yield f"◇ {line}{remarks and w('aside', text=remarks)}"
