"""Who is owed a message of the table's thread, and when.

It rests on public events and on the reader's own settings alone, so its timing reveals nothing.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from pbem.game import events as ge
from pbem.game.model import Game, Member, Preferences
from pbem.notify.bookmarks import Bookmarks
from pbem.orders.mentions import cited, mentioned, named
from pbem.rules import events as ev
from pbem.text.times import HOUR, MINUTE

QUICK = 5 * MINUTE  # between two messages to someone who is in the conversation
SLOW = 4 * HOUR  # between any two at the least, once the game has used up its share of the mail
_IN_CONVERSATION = timedelta(hours=2)  # after one's own remark


class Reader(NamedTuple):
    """All that a message of the thread knows of who reads it."""

    name: str
    preferences: Preferences
    voice: str  # where a reply of theirs goes: `table`, `graveyard`, `host` or `nowhere`
    new: int  # how many of the public entries they have not been sent
    serial: int


def readers(game: Game) -> list[Member]:
    """List one member for each person who gets the thread."""
    present = [m for m in game.members if m.is_present and game.reader_for(m) is m]
    if not game.standing.over:
        return present
    here = {member.person for member in present}
    former = (member for member in game.members if member.has_played)
    return [*present, *{m.person: m for m in former if m.person not in here}.values()]


def reader(game: Game, member: Member, bookmarks: Bookmarks) -> Reader:
    mark = bookmarks.thread_of(member.id)
    new = sum(entry.event.seen_by(None) for entry in game.log[mark.told :])
    return Reader(member.name, member.preferences, voice_of(game, member), new, mark.sent + 1)


def voice_of(game: Game, member: Member) -> str:
    if game.standing.over:
        return "table"
    if member.kind != "player":
        return "host" if member.kind == "host" else "nowhere"
    return "graveyard" if member.seat and member.seat in game.state.board.killers else "table"


def due_at(game: Game, member: Member, bookmarks: Bookmarks, now: datetime) -> datetime | None:
    """Say when a reader is next to be sent the thread, if nothing more happens."""
    mark = bookmarks.thread_of(member.id)
    places = [at for at in range(mark.told, len(game.log)) if _is_for(game, at, member)]
    gap = _gap(game, member, places) if places else None
    if gap is None:
        return None
    last = min(mark.sent_at, now) if mark.sent_at else None  # the system's clock may have gone back
    if last is None:
        return mark.retries.next_try(now)
    soonest = last + timedelta(seconds=gap)
    slowed = min(last + timedelta(seconds=SLOW), bookmarks.talk_is_quick_from(now))
    return max(soonest, slowed, mark.retries.next_try(now))


def owed_now(game: Game, bookmarks: Bookmarks, now: datetime) -> list[Member]:
    debts = ((member, due_at(game, member, bookmarks, now)) for member in readers(game))
    return [member for member, at in debts if at and at <= now]


def is_in_the_thread_alone(log: Sequence[ge.Entry], at: int) -> bool:
    """Say whether an entry is a person's public remark, or a bot's answer to one."""
    moment = log[at].at
    while at and isinstance(log[at].event, ge.BotSaid | ge.Understood):
        at -= 1
    is_a_remark = isinstance(log[at].event, ge.Said | ge.Pushed | ge.Removed)
    return is_a_remark and log[at].at == moment


def _is_for(game: Game, at: int, member: Member) -> bool:
    """Say whether an entry is talk that is worth a message. All else only rides along."""
    event = game.log[at].event
    if isinstance(event, ge.BotSaid):
        return is_in_the_thread_alone(game.log, at)
    return isinstance(event, ge.Said | ge.Pushed) and not _is_by(event, member)


def _gap(game: Game, member: Member, places: list[int]) -> int | None:
    """Choose the least time between a reader's messages. None if this talk causes none."""
    wishes, digest = member.preferences, game.settings.digest
    texts = [getattr(game.log[at].event, "text", "") for at in places]
    seats = game.standing.names or dict(enumerate(game.standing.lobby, 1))
    own = next((seat for seat, name in seats.items() if name == member.name), None)
    if any(own in mentioned(text, seats) for text in texts):
        return min(QUICK, digest if wishes.digest is None else wishes.digest)
    if wishes.digest is not None:
        return min(wishes.digest, QUICK) if game.standing.over else wishes.digest
    if wishes.only_needed:
        return None
    is_named = any(own in named(text, seats) or _cites(game, text, member) for text in texts)
    if is_named or _has_just_spoken(game, member, game.log[places[-1]].at):
        return min(QUICK, digest)
    if not member.is_present:  # they left, so the talk after the end is theirs only if they join it
        return None
    is_asked = game.standing.running and member.sees in game.state.board.asked
    return min(QUICK, digest) if is_asked or game.standing.over else digest


def _cites(game: Game, text: str, member: Member) -> bool:
    if not (numbers := cited(text)):
        return False
    talk = [e.event for e in game.log if isinstance(e.event, ge.TALK) and e.event.seen_by(None)]
    return any(_is_by(talk[number - 1], member) for number in numbers if number <= len(talk))


def _has_just_spoken(game: Game, member: Member, moment: datetime) -> bool:
    for entry in reversed(game.log):
        if entry.at < moment - _IN_CONVERSATION:
            break
        if _is_by(entry.event, member):
            return True
    return False


def _is_by(event: ev.Event, member: Member) -> bool:
    return isinstance(event, ge.Said | ge.Pushed) and bool(event.name) and event.name == member.name
