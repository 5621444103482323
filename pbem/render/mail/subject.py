"""What a mail is headed with. It is made from public facts and from what its reader wrote."""

import re
from collections.abc import Sequence

from pbem.document import Line
from pbem.game import events as ge
from pbem.notify.brief import Brief
from pbem.render.prose.story import Told
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.text.fold import shorten

_THREAD_WORDS = re.compile("table talk|討論串", re.I)
_NO_NEWS = (ev.Began, ev.RoundBegan, ge.Seated, ge.Opened, ge.WhispersOpened, ge.Aborted)


def heading(brief: Brief) -> str:
    """Choose the key of a mail's headline."""
    standing = brief.scene.standing
    if brief.kind == "applicant":
        return "confirm"
    if brief.offer:
        return "offer"
    if brief.deadline:
        return brief.scene.phase
    if brief.refused and not brief.has(ev.Ended):
        return "refused"
    if brief.has_the_hand:
        return "hand"
    if brief.kind == "gone" and not brief.news:
        return "moved" if brief.has_moved else "minded" if brief.may_return else "gone"
    if brief.is_short:
        return short_heading(brief)
    if standing.over:
        is_new = brief.first or brief.has(ev.Ended) or brief.has(ge.Aborted)
        return brief.scene.phase if is_new else "afterwards"
    return _while_waiting(brief)


def short_heading(brief: Brief) -> str:
    if brief.refused:
        return "refused"
    return "message" if any(notice.kind == "message" for notice in brief.notices) else "noted"


def _while_waiting(brief: Brief) -> str:
    standing = brief.scene.standing
    if brief.is_stalled:
        return "stalled"
    if standing.in_lobby:
        return "lobby"
    if standing.paused or (standing.recess and not standing.adjourned):
        return "paused" if standing.paused else "recess"
    if brief.returns:
        return "welcome_back"
    return "begun" if brief.has(ge.Seated) else "welcome" if brief.first else "news"


def headline(words: Words, brief: Brief) -> str:
    title = words(f"headline.{heading(brief)}")
    return words("reminder", title=title) if brief.reminder else title


def subject(words: Words, brief: Brief, news: Sequence[Told], key: str) -> str:
    """Say one thing: what became of the reader's mail, what is wanted of them, or the news."""
    title, board = headline(words, brief), brief.scene.view.board
    if brief.is_short:
        title = words(f"headline.{short_heading(brief)}")
    elif heading(brief) in ("news", "afterwards"):
        title = _gist(words, [told for told in news if not told.secret]) or title
    where = words("subject.round", round=board.round) if board.round else ""
    line = words("subject.game", headline=title, round=where, serial=brief.serial)
    return f"[{brief.scene.game}] {line} #{key}"


def _gist(words: Words, public: Sequence[Told]) -> str:
    """Pick the public news that matters most. Nobody's own words are put in a subject."""
    lines = [t for t in public if isinstance(t.block, Line) and not isinstance(t.event, _NO_NEWS)]
    if not (top := max(reversed(lines), key=lambda told: _weight(told.event), default=None)):
        return ""
    gist = next(told for told in lines if told.event is top.event).block.text.rstrip(".。")
    could_pass_for_the_thread = _THREAD_WORDS.search(gist)  # through someone's name
    return "" if could_pass_for_the_thread else shorten(gist, words.usage.longest_subject)


def _weight(event: ev.Event) -> int:
    match event:
        case ev.Died() | ge.Vacated():
            return 4
        case ev.Declared(said=True) | ev.Used():
            return 3
        case ev.RoundEnded() | ev.StarterPicked() | ge.CameBack():
            return 1
    return 2
