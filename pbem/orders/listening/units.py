"""A text as the row of units that sentences are matched against."""

import re
from typing import NamedTuple

from pbem.text.fold import fold_char, is_solid

# A word, a possessive, a number, an ellipsis, or any other one character.
_UNIT = re.compile(r"[a-z]+(?:['’](?!s\b)[a-z]+)?|['’]s\b|[0-9]+|\.\.+|[^ \t]")
_SIGNS = {"?", "@", "+", "*"}  # the punctuation that says something
_BREAKS = set(",.!?;~。、\n()（）")
_STOPS = set(".!?;。\n")
_SILENT = re.compile("['’](?!s$)")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")  # yesss

Wording = tuple[str, ...]


class Unit(NamedTuple):
    text: str  # folded
    start: int  # in the text as it was typed
    end: int
    clause: int
    sentence: int


def units_of(text: str) -> list[Unit]:
    """Split a text. Punctuation ends a clause, and so does a space between Chinese characters."""
    pieces = [(piece, at) for at, char in enumerate(text) for piece in fold_char(char)]
    units: list[Unit] = []
    clause = sentence = 0
    for match in _UNIT.finditer("".join(piece for piece, _ in pieces)):
        word = _DRAWN_OUT.sub(r"\1", _SILENT.sub("", match[0])).replace("’", "'")
        start, end = pieces[match.start()][1], pieces[match.end() - 1][1] + 1
        if units and text[units[-1].end : start].isspace():
            clause += not (units[-1].text.isascii() or word.isascii())
        if word.startswith(".."):
            units.append(Unit("…", start, end, clause, sentence))
        elif word == "*" and not text[end : end + 1].isalnum():  # an ornament, not a correction
            continue
        elif word and (word in _SIGNS or is_solid(word[-1])):
            units.append(Unit(word, start, end, clause, sentence))
        clause += word[:1] in _BREAKS
        sentence += word in _STOPS
    return units


def wording_of(text: str) -> Wording:
    return tuple(unit.text for unit in units_of(text))
