"""Whom a whisper is for, and whether some other text holds the order for one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pbem.errors import Refusal
from pbem.orders.model import Order
from pbem.orders.roster import Roster
from pbem.orders.typed import SEPARATORS, Text
from pbem.orders.words import LOOK_ALIKES, OTHERS
from pbem.rules.moves import Whisper
from pbem.text.fold import fold, fold_in_place

_FURTHEST_COLON = 32  # characters from the verb; a later one belongs to the text
AFTER_NAME = SEPARATORS + ",，"


class Unsure(Refusal):
    """A whisper does not plainly name one player. `orders` has one for each whom it may mean."""

    def __init__(self, orders: Sequence[Order]) -> None:
        super().__init__("how_to_whisper", "order")
        self.orders = list(orders)


class Inside(NamedTuple):
    """The order for a whisper, found in the middle of a text."""

    before: str
    rest: Text  # all that follows its verb
    is_plain: bool  # as against talk about whispering, such as "I will whisper Bob later"


def read_whisper(rest: Text, roster: Roster) -> Whisper:
    """Read what follows the verb. Raises `Unsure` unless all before a colon names one player."""
    rest = _without_to(rest, roster)
    name, colon, _ = rest.folded.partition(":")
    if colon and (seat := roster.find(name)):
        return Whisper(seat, rest.after(len(name), AFTER_NAME).typed)
    raise Unsure(likely_whispers(rest, roster))


def likely_whispers(rest: Text, roster: Roster) -> list[Whisper]:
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
    verbs = [fold(word) for word in OTHERS.spellings["whisper"]]
    pattern = "|".join(
        f"(?<![a-z]){word}(?![a-z])" if word.isascii() else word
        for word in (*verbs, *LOOK_ALIKES.folded)
    )
    for verb in re.finditer(f"{pattern}|(?<!\\w)密(?= )", folded):
        rest = Text.of(text[verb.end() :].lstrip(SEPARATORS))
        has_colon = ":" in folded[verb.end() :][:_FURTHEST_COLON].partition("\n")[0]
        before = folded[: verb.start()].rstrip(" ")
        starts_clause = not (
            before[-1:].isalnum() and (verb[0].isascii() or verb.start() == len(before))
        )
        if likely_whispers(rest, roster):
            return Inside(text[: verb.start()].rstrip(), rest, starts_clause or has_colon)
        is_apart = folded[verb.end() :].startswith((" ", ":"))
        if verb[0] in verbs and (has_colon or (starts_clause and is_apart)):
            return Inside(text[: verb.start()].rstrip(), rest, is_plain=False)
    return None


def _without_to(rest: Text, roster: Roster) -> Text:
    to = re.match("to |给 ?", rest.folded)
    return rest.after(to.end()) if to and not roster.leading(rest.folded) else rest
