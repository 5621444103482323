"""Who is owed a message, and when. It rests on what each may see, so timing reveals nothing."""

from datetime import datetime, timedelta
from typing import NamedTuple

from pbem.game import clocks
from pbem.game import events as ge
from pbem.game.model import Game, Member
from pbem.notify.bookmarks import Bookmark, Bookmarks
from pbem.notify.budget import backoff
from pbem.rules import events as ev

_DIGESTED = (*ge.TALK, ge.Joined, ge.Left, ge.Renamed)
_NEEDED = (
    *(ge.Seated, ev.RoundEnded, ev.Ended, ge.Aborted),
    *(ge.Announced, ge.Undone, ge.Rematch, ev.WhisperText),
)


class Owed(NamedTuple):
    at: datetime
    urgent: bool  # a prompt or a refusal, which goes first when mail is scarce


def news(game: Game, member: Member, bookmark: Bookmark) -> list[ge.Entry]:
    """List what a member may see and has not been told."""
    entries = game.log[bookmark.told :] if member.is_present else ()
    return [entry for entry in entries if entry.event.seen_by(member.sees)]


def owed(game: Game, member: Member, bookmark: Bookmark, now: datetime) -> Owed | None:
    """Say when a member is next to be sent a message, if nothing more happens."""
    found = _first_reason(game, member, bookmark, now)
    if found and bookmark.failed_at and bookmark.failed_at <= now:
        return found._replace(at=max(found.at, bookmark.failed_at + backoff(bookmark.failures)))
    return found


def owed_now(game: Game, bookmarks: Bookmarks, now: datetime) -> list[tuple[Member, bool]]:
    """List who is owed a message now, and whether urgently.

    Prompts come first, so that the others' messages can give the deadline.
    """
    debts = ((member, owed(game, member, bookmarks[member.id], now)) for member in game.members)
    due = [(member, debt.urgent) for member, debt in debts if debt and debt.at <= now]
    return sorted(due, key=lambda pair: (not pair[1], pair[0].seat not in game.awaited))


def next_due(game: Game, bookmarks: Bookmarks, now: datetime) -> datetime | None:
    """Say when a game next needs a tick, if nobody writes."""
    if game.rematch_owed:
        return now
    debts = (owed(game, member, bookmarks[member.id], now) for member in game.members)
    times = [clocks.next_expiry(game), *(debt.at for debt in debts if debt)]
    return min(filter(None, times), default=None)


def _first_reason(game: Game, member: Member, bookmark: Bookmark, now: datetime) -> Owed | None:
    has_answers = not all(answer.quiet for answer in bookmark.answers)
    if (
        clocks.waits_for_prompt(game, member)
        or bookmark.asks_again
        or (has_answers and clocks.offers_to(game, member))
    ):
        return Owed(now, urgent=True)
    own = clocks.own(game, member)
    reminder = Owed(max(own.remind_at, now), urgent=True) if own and own.remind_at else None
    if reminder and reminder.at == now:
        return reminder
    if has_answers or bookmark.pages or not bookmark.welcomed:
        return Owed(now, urgent=False)
    times = (_when_to_tell(game, member, entry, now) for entry in news(game, member, bookmark))
    debts = [Owed(at, urgent=False) for at in times if at]
    return min([*debts, reminder] if reminder else debts, default=None)


def _when_to_tell(game: Game, member: Member, entry: ge.Entry, now: datetime) -> datetime | None:
    """Say when one piece of news causes a message. None if it only rides on another."""
    event = entry.event
    if isinstance(event, _NEEDED) or (isinstance(event, ev.Died) and event.seat == member.sees):
        return now
    if member.preferences.only_needed:
        return None
    if not isinstance(event, _DIGESTED) or entry.at > now:
        return now
    return entry.at + timedelta(seconds=game.settings.digest)
