"""Who is owed a private message, and when.

It rests on what each may see, so timing reveals nothing.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from pbem.game import clocks
from pbem.game import events as ge
from pbem.game.model import Game, Member, MemberId, PersonId
from pbem.notify import thread
from pbem.notify.bookmarks import Bookmark, Bookmarks
from pbem.orders.mentions import mentioned
from pbem.rules import events as ev
from pbem.text.times import HOUR, MINUTE

_MOVES_GATHERED = 4 * HOUR  # for someone who gets them in a digest
_AFTER_THE_END = 3 * MINUTE  # for which small news is gathered then
_DIGESTED = (
    ge.SaidAmongDead,
    ge.Joined,
    ge.Left,
    ge.Renamed,
    ge.Sanctioned,
    ge.LobbySet,
    ge.Hid,
    ge.HidWhisper,
    ge.HidName,
)
_NEEDED = (
    *(ge.Seated, ev.RoundEnded, ev.Ended, ev.Ruled, ge.Aborted),
    *(ge.Announced, ge.Undone, ge.Rematch, ge.PaceSet),
)


class Owed(NamedTuple):
    at: datetime
    urgent: bool = False  # a prompt or a refusal, which goes first when mail is scarce
    cause: PersonId = ""  # whose allowance it counts against. The play's own mail has none


def news(game: Game, member: Member, bookmark: Bookmark) -> list[ge.Entry]:
    """List what a member may see and has not been told."""
    entries = game.log[bookmark.told :] if member.is_present else ()
    return [entry for entry in entries if entry.event.seen_by(member.sees)]


def owed(game: Game, member: Member, bookmarks: Bookmarks, now: datetime) -> Owed | None:
    """Say when a member is next to be sent a message, if nothing more happens."""
    bookmark = bookmarks[member.id]
    soonest = bookmark.retries.next_try(now)
    debts = [
        debt._replace(at=max(debt.at, soonest, bookmarks.rested_at(debt.cause, now)))
        for debt in _reasons(game, member, bookmarks, now)
    ]
    if not debts:
        return None
    first = min(debts, key=lambda debt: (debt.at, debt.cause))
    return first._replace(urgent=any(debt.urgent and debt.at == first.at for debt in debts))


def owed_now(game: Game, bookmarks: Bookmarks, now: datetime) -> list[tuple[Member, Owed]]:
    """List who is owed a message now.

    Prompts come first, so that the others' messages can give the deadline.
    """
    debts = ((member, owed(game, member, bookmarks, now)) for member in game.members)
    due = [(member, debt) for member, debt in debts if debt and debt.at <= now]
    return sorted(due, key=lambda pair: (not pair[1].urgent, pair[0].seat not in game.awaited))


def next_due(game: Game, bookmarks: Bookmarks, now: datetime) -> datetime | None:
    """Say when a game next needs a tick, if nobody writes."""
    if game.rematch_owed:
        return now
    debts = (owed(game, member, bookmarks, now) for member in game.members)
    times = [clocks.next_expiry(game), *(debt.at for debt in debts if debt)]
    times += (member.answer_by for member in game.members)
    times += (thread.due_at(game, member, bookmarks, now) for member in thread.readers(game))
    return min(filter(None, times), default=None)


def awaiting_answer(game: Game, bookmarks: Bookmarks, now: datetime) -> frozenset[MemberId]:
    """Find the members who are about to hear that an order was not carried out."""
    return frozenset(
        member.id
        for member in game.members
        if bookmarks[member.id].asks_again
        and not bookmarks[member.id].retries.failures
        and (bookmarks[member.id].is_vital or bookmarks.rested_at(member.person, now) == now)
    )


def is_only_an_answer(game: Game, member: Member, bookmark: Bookmark, now: datetime) -> bool:
    """Say whether a message sent now would only answer the member, and bring no play forward."""
    notices = [answer.notice for answer in bookmark.answers]
    due = (entry.event for at, entry in _news_due(game, member, bookmark, now) if at <= now)
    return bool(
        (notices or bookmark.pages)
        and bookmark.welcomed
        and "status" not in bookmark.pages
        and not any(notice.kind in ("news", "return", "ending") for notice in notices)
        and not clocks.waits_for_prompt(game, member)
        and not clocks.is_reminder_due(game, member, now)
        and not clocks.offers_to(game, member)
        and not any(not isinstance(e, _DIGESTED) or _is_needed(e, member) for e in due)
    )


def _reasons(game: Game, member: Member, bookmarks: Bookmarks, now: datetime) -> Iterator[Owed]:
    """Yield each reason to send a member a message."""
    bookmark = bookmarks[member.id]
    if game.awaits_host and member.is_invited:
        return
    has_answers = not all(answer.quiet for answer in bookmark.answers)
    if clocks.waits_for_prompt(game, member) or bookmark.is_vital:
        yield Owed(now, urgent=True)
    if (own := clocks.own(game, member)) and own.remind_at:
        yield Owed(own.remind_at, urgent=True)
    if has_answers or bookmark.pages:
        is_urgent = bookmark.asks_again or bool(clocks.offers_to(game, member))
        yield Owed(now, is_urgent, member.person)
    if bookmark.retries.failures:
        yield Owed(now, cause=member.person)
    if game.reader_for(member) is not member:
        return
    stalls_at = clocks.stalls_at(game) if member.kind == "host" else None
    if stalls_at and bookmark.sent_at and bookmark.sent_at < stalls_at:
        yield Owed(stalls_at)
    if not bookmark.welcomed:
        is_paced = game.awaits_host and member.kind == "host"
        at = bookmarks.host_is_told_from(now) if is_paced else now
        yield Owed(at, cause=member.person if bookmark.sent else "")
    for at, entry in _news_due(game, member, bookmark, now):
        yield Owed(at, cause=_cause(game, entry.event))


def _cause(game: Game, event: ev.Event) -> PersonId:
    """Find who brought an event about, if it is of a kind that one person can repeat at will."""
    match event:
        case ge.SaidAmongDead(name) | ge.Joined(name) | ge.Left(name) | ge.Renamed(to=name):
            suspects = [member for member in game.members if member.name == name]
        case ge.WentAway(seat) | ge.CameBack(seat) | ge.Vacated(seat) | ge.Replaced(seat):
            suspects = [member for member in game.members if member.seat == seat]
        case _:
            suspects = []
    return suspects[-1].person if suspects else ""


def _news_due(
    game: Game, member: Member, bookmark: Bookmark, now: datetime
) -> Iterator[tuple[datetime, ge.Entry]]:
    """Yield the news that causes a message, and when. The rest only rides on another."""
    wishes = member.preferences
    digest = game.settings.digest if wishes.digest is None else wishes.digest
    digest = min(digest, _AFTER_THE_END) if game.standing.over else digest
    gathers = (
        game.settings.mail == "digest" if wishes.gathers_moves is None else wishes.gathers_moves
    )

    def after(entry: ge.Entry, seconds: int) -> datetime:
        return now if entry.at > now else entry.at + timedelta(seconds=seconds)

    for entry in news(game, member, bookmark):
        event = entry.event
        if _is_needed(event, member) or _names(game, event, member):
            yield now, entry
        elif _only_rides(event, member):
            continue
        elif not isinstance(event, _DIGESTED):
            can_wait = (
                gathers and isinstance(event, ev.PlayEvent) and not isinstance(event, ev.Died)
            )
            if not wishes.only_needed:
                yield after(entry, _MOVES_GATHERED) if can_wait else now, entry
        elif not wishes.only_needed or wishes.digest is not None:
            yield after(entry, digest), entry


def _names(game: Game, event: ev.Event, member: Member) -> bool:
    """Say whether an event is someone else's remark in the graveyard, with `@` and a name."""
    if not isinstance(event, ge.SaidAmongDead) or member.kind != "player":
        return False
    if event.name == member.name or not ("@" in event.text or "＠" in event.text):
        return False
    return member.seat in mentioned(event.text, game.standing.names)


def _is_needed(event: ev.Event, member: Member) -> bool:
    if isinstance(event, ev.WhisperText):
        return not event.tip
    if member.kind == "host" and _may_need_the_host(event):
        return True
    if isinstance(event, ge.LobbySet):
        return event.is_new_time
    if isinstance(event, ge.WantsAnother):
        return event.until is not None and member.kind == "player"
    return isinstance(event, _NEEDED) or (isinstance(event, ev.Died) and event.seat == member.sees)


def _may_need_the_host(event: ev.Event) -> bool:
    match event:
        case ge.Joined() | ge.Left() | ge.Vacated():
            return True
        case ev.Skipped() | ev.Declared(said=None) | ev.StarterPicked(timed_out=True):
            return True
    return False


def _only_rides(event: ev.Event, member: Member) -> bool:
    if isinstance(event, ge.SaidAmongDead):
        return is_own_remark(event, member)
    if isinstance(event, ev.WhisperText):
        return bool(event.tip)
    return isinstance(event, ge.Said | ge.Pushed | ge.BotSaid | ge.WantsAnother) or (
        isinstance(event, ge.CameBack) and not event.early
    )


def is_own_remark(event: ev.Event, member: Member) -> bool:
    return isinstance(event, ge.SaidAmongDead) and bool(event.name) and event.name == member.name
