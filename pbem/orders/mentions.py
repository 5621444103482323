"""Whom a remark names, and which other remarks it cites."""

import re
from collections.abc import Mapping
from functools import lru_cache

from pbem.orders.names import LONGEST_NAME
from pbem.orders.roster import Roster
from pbem.text.fold import fold, squeeze

_AT = re.compile(r"(?<![A-Za-z0-9_.+-])[@＠]|(?<=[@＠][1-9])[@＠]")  # not as in an address
_SEAT = re.compile(r"[1-9](?![0-9a-z]|[:.][0-9])")  # not as in `@9pm` or `@9:30`
_WORD = re.compile(r"[a-z][a-z0-9]++")
_NUMBERED = re.compile(r"(?<![0-9])[1-9一二三四五六七八九] ?号|\b(?:seat|player) ?[1-9](?![0-9])")
_CITATION = re.compile(r"(?<![A-Za-z0-9&/])[#＃]([1-9１-９]\d{0,5})(?![A-Za-z\d])")
_MOST_CITED = 5


def mentioned(text: str, names: Mapping[int, str]) -> frozenset[int]:
    """Find the seats called with `@`, by their whole name, their number, or a name's first word."""
    return _mentioned(text, tuple(names.items())) if _AT.search(text) else frozenset()


@lru_cache(maxsize=256)  # each player's mail asks about the same remarks
def _mentioned(text: str, names: tuple[tuple[int, str], ...]) -> frozenset[int]:
    roster, seats = Roster(dict(names)), set()
    for sign in _AT.finditer(text):
        after = fold(text[sign.end() : sign.end() + LONGEST_NAME + 3]).lstrip(" ")
        if (named := roster.leading(after)) and after[0] not in "@\n":
            seats.add(named[0][0])
        elif word := _SEAT.match(after) or _WORD.match(after):
            seats.add(roster.find(word[0]) or 0)
    return frozenset(seats - {0})


def named(text: str, names: Mapping[int, str]) -> frozenset[int]:
    """Find the seats that a text speaks of, by name or as a seat's number, with no `@` needed."""
    return _named(text, tuple(names.items()))


@lru_cache(maxsize=256)
def _named(text: str, names: tuple[tuple[int, str], ...]) -> frozenset[int]:
    folded, roster = fold(text), Roster(dict(names))
    seats = {roster.exact(found[0]) for found in _NUMBERED.finditer(folded)}
    for seat, name in names:
        spellings = {fold(name), squeeze(name), fold(name).partition(" ")[0]}
        pattern = "|".join(re.escape(one) for one in spellings if len(one) > 1 or one == fold(name))
        if re.search(f"(?<![a-z])(?:{pattern})(?![a-z])" if name.isascii() else pattern, folded):
            seats.add(seat)
    return frozenset(filter(None, seats))


def cited(text: str) -> list[int]:
    """List the numbers of the remarks that a text cites, as in `#12`."""
    return [int(number) for number in dict.fromkeys(_CITATION.findall(text))][:_MOST_CITED]
