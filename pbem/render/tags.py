"""HTML elements. Whatever goes into one is escaped, unless it is an element itself."""

from html import escape


class Html(str):
    """Markup, as against text."""

    __slots__ = ()


def joined(*pieces: str) -> Html:
    return Html(_markup(pieces))


def tag(name: str, style: str, *inside: str, href: str = "") -> Html:
    """Make an element. Its name and style must be our own."""
    attributes = f' style="{style}"' if style else ""
    if href:
        attributes += f' href="{escape(href)}"'
    return Html(f"<{name}{attributes}>{_markup(inside)}</{name}>")


def _markup(pieces: tuple[str, ...]) -> str:
    return "".join([p if type(p) is Html else escape(p, quote=False) for p in pieces if p])
