"""The part of a mail that says why an order was refused."""

from pbem.document import Line
from pbem.notify.brief import Brief
from pbem.render.words import Words

_MOST_REASONS = 3


def reasons(words: Words, brief: Brief) -> list[Line]:
    """Give the reasons, if there are any. Beside a menu, they are as private as it is."""
    has_menu = brief.menu is not None and brief.menu.heading != "invitation"
    silent = ("question",) if brief.menu else ("question", "question again")
    refusals = [n for n in brief.notices if n.is_refusal and n.kind not in silent]
    lines = [
        Line(words.notice(notice), "alarm", secret=notice.is_secret or has_menu)
        for notice in refusals[-_MOST_REASONS:]
    ]
    if len(refusals) > _MOST_REASONS:
        lines.append(Line(words("todo.more_refused", count=len(refusals) - _MOST_REASONS), "small"))
    return lines
