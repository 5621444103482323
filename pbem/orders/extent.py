"""How far a remark or a whisper reaches.

It covers its own line, or all down to an end word. No list of words can tell whether any other line
is more of it, a signature or a take-back, so then the writer is asked. The signs that are looked
for here only choose which reading is offered first.
"""

import re
from collections.abc import Callable, Collection
from itertools import takewhile
from typing import NamedTuple

from pbem.errors import Refusal
from pbem.orders.guard import LONGEST_TALK
from pbem.orders.model import Doubt, Order, is_private, text_of, whisper_in, with_text
from pbem.orders.pieces import Line, Talk
from pbem.orders.roster import Roster
from pbem.orders.whispers import likely_whispers, whisper_inside
from pbem.orders.words import OTHERS
from pbem.text.fold import fold


class Extent(NamedTuple):
    readings: list[list[Order]]  # the likeliest first
    doubt: Doubt | None = None
    left_out: tuple[Line, ...] = ()  # of the first reading, and perhaps an order in other words


def extent_of(
    talk: Talk, roster: Roster, signature: Collection[Line], is_apart: Callable[[Line], bool]
) -> Extent:
    """Read one talk. `is_apart` says whether a line is plainly an order, or for the moderator."""
    head, order = talk.head, talk.head.orders[0]
    offered = talk.under if talk.is_closed else _likely_lines(talk, signature, is_apart)
    left_out = tuple(line for line in talk.under[len(offered) :] if line.text.strip())
    text = text_with(order, offered)
    if not text:
        raise head.refusal(Refusal("nothing_to_say"))
    if len(text) > LONGEST_TALK:  # it is refused for that, however it is read
        return Extent([[with_text(order, text)]])
    is_a_note = is_private(order) and not whisper_in(order)  # which may well quote a whisper
    if not is_private(order) and _has_a_note_for_the_host(text):
        return Extent([[with_text(order, text)]], "private", left_out)
    if not is_a_note and (inside := whisper_inside(text, roster)):
        if not inside.is_plain:
            return Extent([[with_text(order, text)]], "private", left_out)
        if whisper_in(order):
            raise head.refusal(Refusal("two_whispers"))
        remark = [with_text(order, inside.before)] if inside.before else []
        apart = [[*remark, whisper] for whisper in likely_whispers(inside.rest, roster)]
        if any(whisper_inside(text_of(reading[-1]) or "", roster) for reading in apart):
            raise head.refusal(Refusal("two_whispers"))
        if len(apart) > 1:
            return Extent(apart, "either", left_out)
        return Extent([*apart, remark] if remark else apart, "split", left_out)
    if head.is_unsure:
        whispers = [[with_text(one, text_with(one, offered))] for one in head.orders]
        doubt: Doubt = "extent" if talk.under and not talk.is_closed else "guess"
        return Extent(whispers, "either" if len(whispers) > 1 else doubt, left_out)
    if talk.is_closed or not talk.under:
        return Extent([[with_text(order, text)]])
    has_all = not left_out or left_out[-1] in signature
    other = text_of(order) if offered and has_all else text_with(order, talk.under)
    if not other or other == text or whisper_inside(other[:LONGEST_TALK], roster):
        return Extent([[with_text(order, text)]], "extent", left_out)
    return Extent([[with_text(order, text)], [with_text(order, other)]], "extent", left_out)


def _has_a_note_for_the_host(text: str) -> bool:
    starts = (OTHERS.leading(fold(line.strip()[:20])) for line in text.split("\n"))
    return any(start and start[0] == "to_host" for start in starts)


def _likely_lines(
    talk: Talk, signature: Collection[Line], is_apart: Callable[[Line], bool]
) -> list[Line]:
    """Choose the lines to offer: the rest of a remark's paragraph, or all of a whisper.

    More can be said later, but there is only one whisper.
    """
    order = talk.head.orders[0]
    is_remark, has_text = not is_private(order), bool(text_of(order))

    def belongs(line: Line) -> bool:
        nonlocal has_text
        if not line.text.strip():
            return not (is_remark and has_text)
        is_first, has_text = not has_text, True
        return not (line in signature or (not is_first and is_apart(line)))

    return list(takewhile(belongs, talk.under))


def text_with(order: Order, lines: list[Line]) -> str:
    """Join the text of an order and more lines."""
    return tidy("\n".join([text_of(order) or "", *(line.text for line in lines)]))


def tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n"))).strip()
