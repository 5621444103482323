"""The first step of reading: setting aside what says nothing to the moderator.

The mail channel has already taken out quotes and marked signatures. Lines that have been learned go
too. Greetings and sign-offs are only marked, as they are part of any text that is published.
"""

import hashlib
from itertools import dropwhile, takewhile
from typing import Literal, NamedTuple

from msgspec import Struct

from pbem.orders.courtesy import Courtesy
from pbem.orders.writer import Habits, Writer
from pbem.text.fold import squeeze

_MOST_LINES = 40  # at each end of a mail
_HASHED = 400  # characters of a line
End = Literal["top", "bottom"]


class TypedLine(NamedTuple):
    text: str
    is_courtesy: bool  # or empty
    repeats: bool  # it stood at an end of the writer's mail before, too


class Typed(Struct, frozen=True):
    lines: tuple[TypedLine, ...]
    ends: tuple[str, ...]  # hashes of the lines at the two ends
    learned: tuple[str, ...]  # the lines that were
    is_all_learned: bool  # so they are kept after all, as they may have been typed this time


def line_hash(habits: Habits, end: End, line: str) -> str:
    """Hash a line whatever its spacing and punctuation. Hashes are stored, so this is fixed."""
    key = squeeze(line[:_HASHED]) or line.strip()
    return hashlib.sha256(f"{habits.salt} {end} {key}".encode()).hexdigest()[:10]


def set_aside(texts: list[str], writer: Writer) -> Typed:
    habits, courtesy = writer.habits, Courtesy(writer.names)
    is_plain = [courtesy.is_plain(text) for text in texts]
    filled = [at for at, text in enumerate(texts) if text.strip()]
    ends: list[dict[int, str]] = [  # each from the outside in
        {at: line_hash(habits, "top", texts[at]) for at in filled[:_MOST_LINES]},
        {at: line_hash(habits, "bottom", texts[at]) for at in filled[::-1][:_MOST_LINES]},
    ]
    learned = {at for end in ends for at in _learned(end, is_plain, habits)}
    is_all_learned = bool(filled) and learned >= set(filled)
    repeats = {at for end in ends for at, code in end.items() if code in habits.latest}
    lines = tuple(
        TypedLine(text, is_plain[at], at in repeats)
        for at, text in enumerate(texts)
        if at not in learned or is_all_learned
    )
    hashes = tuple(code for end in ends for code in end.values())
    return Typed(lines, hashes, tuple(texts[at] for at in learned), is_all_learned)


def _learned(end: dict[int, str], is_plain: list[bool], habits: Habits) -> list[int]:
    """List the learned lines at one end, with any sign-off that stands among them."""
    run = list(takewhile(lambda at: end[at] in habits.learned or is_plain[at], end))
    return list(dropwhile(lambda at: end[at] not in habits.learned, reversed(run)))
