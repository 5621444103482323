"""What a game's channel is owed, and when. It rests on public events and the public deadline."""

from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from pbem.game import calendar, clocks
from pbem.game import events as ge
from pbem.game.model import Game, MemberId
from pbem.rules import events as ev
from pbem.timing.moment import Moment

_GIVE_UP = timedelta(days=7)  # on a game that is over


class Call(Struct, frozen=True, omit_defaults=True):
    """A "your turn", which is owed whenever it differs from the last that was sent."""

    decision: int  # the place among the public entries at which it opened
    members: tuple[MemberId, ...]
    deadline: Moment
    pinged: tuple[MemberId, ...] = ()
    is_reminded: bool = False


class ChatMark(Struct, frozen=True, omit_defaults=True):
    """How far a game's channel has been told."""

    told: int = 0  # public entries
    lines: int = 0  # of the next entry, if a message ended in the middle of it
    call: Call | None = None


def news(game: Game, mark: ChatMark, now: datetime, *, only_turns: bool) -> list[int]:
    """List the places, among the public entries, of those that the channel is owed."""
    if game.awaits_host or (game.standing.over and now - game.log[-1].at > _GIVE_UP):
        return []
    unsent = enumerate(_public(game)[mark.told :], mark.told)
    ending = (ev.Ended, ge.Aborted)
    return [at for at, event in unsent if isinstance(event, ending) or not only_turns]


def call(game: Game, mark: ChatMark, now: datetime) -> Call | None:
    """Give the call that is owed now. It is never kept for later, so none is ever stale."""
    if not (opened := _open_call(game, mark, now)):
        return None
    if _reminder_time(game, opened) <= now:
        opened = replace(opened, is_reminded=True)
    return None if opened == mark.call else opened


def is_reminder(owed: Call, mark: ChatMark) -> bool:
    return owed.is_reminded and not _has_been_reminded(owed, mark)


def due_at(game: Game, mark: ChatMark, now: datetime, *, only_turns: bool) -> datetime | None:
    """Say when the channel is next owed a message, if nothing more happens."""
    if news(game, mark, now, only_turns=only_turns) or call(game, mark, now):
        return now
    opened = _open_call(game, mark, now)
    return _reminder_time(game, opened) if opened and not opened.is_reminded else None


def _public(game: Game) -> list[ev.Event]:
    return [entry.event for entry in game.log if entry.event.seen_by(None)]


def _open_call(game: Game, mark: ChatMark, now: datetime) -> Call | None:
    """Describe the open decision, once its prompt has been mailed and its clock runs."""
    deadline = clocks.deadline(game)
    if game.awaits_host or not deadline or deadline <= now:
        return None
    seats = game.state.board.asked  # both declarers, even if one has answered
    members = list(filter(None, map(game.holder, seats)))
    if seats and not members:
        return None
    openings = (ev.Asked, ge.Undone, ge.Resumed)
    opened = Call(
        max(at for at, event in enumerate(_public(game)) if isinstance(event, openings)),
        tuple(member.id for member in members),
        deadline,
        tuple(member.id for member in members if member.preferences.chat_handle),
    )
    return replace(opened, is_reminded=_has_been_reminded(opened, mark))


def _has_been_reminded(opened: Call, mark: ChatMark) -> bool:
    if not (last := mark.call):
        return False
    return last.is_reminded and last.decision == opened.decision and last.members == opened.members


def _reminder_time(game: Game, opened: Call) -> datetime:
    """Count back from the public deadline, as a player's own reminder can depend on their mail."""
    return calendar.before(game.settings, opened.deadline, clocks.allowance(game) // 4)
