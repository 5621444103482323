"""HTML and format=flowed bodies as plain lines, with quoted ones marked `>`."""

import re

from pbem.text.fold import clean
from pbem.text.markup import tokens

_BLOCKS = {
    "div", "p", "blockquote", "pre", "tr", "li", "ul", "ol", "table",
    "h1", "h2", "h3", "h4", "h5", "h6", "hr", "section", "header", "footer",
}  # fmt: skip
_QUOTE = re.compile(r"gmail_quote|yahoo_quoted|protonmail_quote|zmail_extra|OLK_SRC_BODY", re.I)
_QUOTE_TO_END = re.compile(r"divRplyFwdMsg|appendonsend|mail-editor-reference-message", re.I)
_SIGNATURE = re.compile(r"(?:class|id)=[\"']?[\w -]{0,40}signature", re.I)
_HIDDEN = re.compile(r"display:\s?none", re.I)


def from_html(page: str) -> str:
    return _Walk().run(page)


def unflow(text: str, delete_space: bool) -> str:
    """Join format=flowed lines: one that ends in a space runs on into the next (RFC 3676)."""
    lines: list[list[str]] = []
    open_depth: int | None = None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        line = line[depth:].removeprefix(" ")
        flows = line.endswith(" ") and line != "-- " and bool(line.strip())
        if depth != open_depth or line in ("", "-- "):
            lines.append(["> "] if depth else [])
        lines[-1].append(line[:-1] if flows and delete_space else line)
        open_depth = depth if flows else None
    return "\n".join(map("".join, lines))


class _Walk:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.line: list[str] = []
        self.open: dict[str, list[str]] = {}  # by tag, what each open element is
        self.inside = dict.fromkeys(("quote", "skip", "pre", ""), 0)
        self.tight = False  # Outlook's paragraphs are lines

    def run(self, page: str) -> str:
        self.tight = bool(re.search(r"MsoNormal|\b[pP] ?\{ ?margin(-top|-bottom)?: ?0", page))
        for tag, text in tokens(page):
            if not tag:
                self._text(text)
            elif tag == "br":
                self._break(always=True)
            elif tag in ("td", "th"):
                self._text(" ")
            elif tag.lstrip("/") in _BLOCKS:
                self._block(tag, text)
        self._break()
        return clean("\n".join(self.lines))

    def _text(self, text: str) -> None:
        if self.inside["skip"]:
            return
        if self.inside["pre"]:
            *whole, text = text.split("\n")
            for line in whole:
                self.line.append(line)
                self._break(always=True)
        self.line.append(text)

    def _break(self, always: bool = False) -> None:
        line = re.sub(r"[ \t\n]+", " ", "".join(self.line)).lstrip(" ")
        line = line if line == "-- " else line.rstrip(" ")  # the mark of a signature
        self.line = []
        if line or always:
            self.lines.append(("> " if self.inside["quote"] else "") + line.replace("\xa0", " "))

    def _block(self, tag: str, attributes: str) -> None:
        self._break()
        name = tag.lstrip("/")
        apart = name == "blockquote" or (tag == "/p" and not self.tight)
        if name == "hr":
            self.lines += ["", "_" * 32]
        elif tag != name:
            kind = self.open[name].pop() if self.open.get(name) else ""
            self.inside[kind] -= 1
            apart = apart or kind == "quote"
        else:
            kind = self._kind(name, attributes)
            self.open.setdefault(name, []).append(kind)
            self.inside[kind] += 1
            self.inside["quote"] += bool(_QUOTE_TO_END.search(attributes))
        if apart and self.lines and self.lines[-1]:
            self.lines.append("")

    def _kind(self, name: str, attributes: str) -> str:
        # Gmail wraps an inline reply in its quote's div, so only the blockquote there counts.
        if name == "blockquote" or "gmail_attr" in attributes:
            return "quote"
        if _QUOTE.search(attributes) and "gmail_quote" not in attributes:
            return "quote"
        # Apple Mail's id marks where a signature would go, and people type in it.
        signature = _SIGNATURE.search(attributes) and "AppleMail" not in attributes
        if name == "div" and (signature or _HIDDEN.search(attributes)):
            return "skip"
        return "pre" if name == "pre" or "pre-wrap" in attributes else ""
