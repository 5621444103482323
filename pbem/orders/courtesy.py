"""Lines that are a listed greeting or sign-off, or the writer's own name.

An order is done at once only if every other line of its mail is one of these, or has been learned.
So this is a list of what is known to be harmless: a way of taking a move back is never on it.
"""

import re
from collections.abc import Sequence
from functools import cache

from pbem.orders.words import COURTESIES
from pbem.text.fold import fold, squeeze

_LONGEST = 120
_SMILES = re.compile(r"(?:[-_=*~—–─\s.,!。:;()|>»'\"]|\^_?\^|[🙂😊😀😃😄😁🙏👍👌❤♥✨☺😉🎲🏻-🏿])*+")


@cache
def _only_courtesies() -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(squeeze(word.folded) for word in COURTESIES.words)})*+")


class Courtesy:
    """Judges the lines of one writer, who goes by these names."""

    def __init__(self, names: Sequence[str]) -> None:
        parts = (part for name in names for part in (name, *re.split(r"[\s._+-]+", name)))
        keys = {squeeze(part) for part in parts}
        keys |= {key[1:] for key in keys if len(key) > 1 and not key.isascii()}  # a given name
        self._names = sorted(filter(None, keys), key=len, reverse=True)

    def is_plain(self, line: str) -> bool:
        """Say whether a line has only greetings, sign-offs and the writer's name, or is a rule."""
        if len(line) > _LONGEST or "?" in fold(line):
            return False
        key = "".join(char for char in squeeze(line) if char.isalnum())
        if not key:  # a smile is harmless, but a picture that is not known could say no
            return _SMILES.fullmatch(fold(line)) is not None
        unsigned = (key.replace(name, "", 1) for name in ("", *self._names))
        return any(map(_only_courtesies().fullmatch, unsigned))
