"""Whom a whisper is for, and whether some other text holds the order for one."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pbem.errors import Refusal
from pbem.orders.model import Order, Queue
from pbem.orders.roster import Roster
from pbem.orders.typed import SEPARATORS, FoldedLine
from pbem.orders.words import LOOK_ALIKES, OTHERS
from pbem.rules.moves import Whisper
from pbem.text.fold import fold_in_place

_FURTHEST_COLON = 32  # characters from the verb; a later one belongs to the text
AFTER_NAME = SEPARATORS + ",，"


class Unsure(Refusal):
    """A whisper does not plainly name one player. There is one for each whom it may mean."""

    def __init__(self, whispers: Sequence[Whisper], *, is_queued: bool = False) -> None:
        super().__init__("how_to_whisper", "order")
        self.whispers = whispers
        self.orders: list[Order] = [Queue(one) if is_queued else one for one in whispers]


class Inside(NamedTuple):
    """The order for a whisper, found in the middle of a text."""

    start: int  # of its verb
    whispers: list[Whisper]  # none if it reads as talk, such as "I will whisper Bob later"


def read_whisper(rest: FoldedLine, roster: Roster) -> Whisper:
    """Read what follows the verb. Raises `Unsure` unless all before a colon names one player."""
    rest = _without_to(rest, roster)
    name, colon, _ = rest.folded.partition(":")
    if colon and (seat := roster.find(name)):
        return Whisper(seat, rest.after(len(name), AFTER_NAME).typed)
    raise Unsure(likely_whispers(rest, roster))


def likely_whispers(rest: FoldedLine, roster: Roster) -> list[Whisper]:
    """List a whisper for each player whom the start of a text may name."""
    rest = _without_to(rest, roster)
    folded = rest.folded
    has_colon = ":" in folded[:_FURTHEST_COLON]
    name = re.split(":" if has_colon else "[ ,]", folded)[0]
    ends = dict(roster.leading(folded))  # where each whole name that starts the text ends
    seats = [*ends, *map(roster.exact, name.split())]
    if not roster.exact(name):
        seats += roster.resembling(name) or roster.resembling(re.split("[ ,]", name)[0])
    likely = list(dict.fromkeys(filter(None, seats)))

    def text_for(seat: int) -> str:
        end = ends.get(seat, 0)
        runs_into_text = end and len(likely) == 1 and len(name) > end + 1
        text = rest.after(end if runs_into_text else max(end, len(name)), AFTER_NAME).typed
        return text[1:-1] if re.fullmatch(r'"[^"]+"|「[^」]+」|“[^”]+”', text) else text

    return [Whisper(seat, text_for(seat)) for seat in likely]


def whisper_inside(text: str, roster: Roster) -> Inside | None:
    """Find the first place where a remark or a whisper goes on with the order for a whisper."""
    folded = fold_in_place(text)
    for verb in _verbs().finditer(folded):
        after, before = folded[verb.end() :], folded[: verb.start()]
        likely = likely_whispers(FoldedLine.of(text[verb.end() :].lstrip(SEPARATORS)), roster)
        has_colon = ":" in after[:_FURTHEST_COLON]
        # A space ends a clause in Chinese, but only a word in English.
        starts_clause = not (before.rstrip() if verb["spaced"] else before)[-1:].isalnum()
        if likely or has_colon or (starts_clause and after.startswith(" ")):
            return Inside(verb.start(), likely if starts_clause or has_colon else [])
    return None


@cache
def _verbs() -> re.Pattern[str]:
    verbs = [word for word in (*OTHERS.words, *LOOK_ALIKES.words) if word.meaning == "whisper"]
    spaced = "|".join(word.folded for word in verbs if word.stands_apart)
    others = "|".join(word.folded for word in verbs if not word.stands_apart)
    return re.compile(rf"(?<![a-z])(?P<spaced>{spaced})(?![a-z])|{others}|(?<!\w)密(?= )")


def _without_to(rest: FoldedLine, roster: Roster) -> FoldedLine:
    to = re.match("to |给 ?", rest.folded)
    return rest.after(to.end()) if to and not roster.leading(rest.folded) else rest
