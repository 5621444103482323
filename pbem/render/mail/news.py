"""The news of a mail. When there is much of it, it is set tighter and repeats nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbem.document import Block, Line, Section
from pbem.render.prose.story import Told
from pbem.render.words import Words
from pbem.rules import events as ev

_FEW = 4  # lines of play


def leads(told: Told) -> bool:
    """Say whether a piece of news belongs on the first screen, and so not with the rest."""
    return isinstance(told.event, ev.Private | ev.WhisperText | ev.Ended | ev.Ruled)


def is_much(news: Sequence[Told]) -> bool:
    return sum(isinstance(told.event, ev.PlayEvent) and not told.secret for told in news) > _FEW


def news_section(w: Words, news: Sequence[Told]) -> Section:
    rest = [told for told in news if not leads(told)]
    if not is_much(news):
        return Section(w("section.news"), [told.block for told in rest])
    return Section(w("section.news"), list(map(_tight, rest)), "tight")


def _tight(told: Told) -> Block:
    """Leave a "no" to the notebook, which the HTML part has as a table."""
    is_a_no = isinstance(told.event, ev.Declared) and told.event.said is False
    return (
        replace(told.block, part="text") if is_a_no and isinstance(told.block, Line) else told.block
    )
