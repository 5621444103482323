"""Fitting a game's time to its players' lives: the host's settings, and announced absences.

Neither ever brings a deadline forward, as its player has already been told of it.
"""

from datetime import timedelta

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.model import Member
from pbem.game.time import deadlines
from pbem.notice import Notice
from pbem.orders.host_orders import Change
from pbem.settings import PACE
from pbem.text.times import DAY, HOUR

MOST_AWAY = 3 * DAY  # for each player, in a game


def change(draft: Draft, order: Change) -> None:
    name, value = order.setting, order.value
    now = draft.game.settings = replace(draft.game.settings, **{name: value})
    if name == "bot_talk":
        draft.record(ge.BotTalkSet(now.bot_talk))
        return
    pace = {setting: getattr(now, setting) for setting in PACE}
    draft.record(ge.PaceSet(name, timezone=now.timezone, **pace))
    deadlines.lengthen(draft)


def announce_absence(draft: Draft, member: Member, seconds: int) -> None:
    """Start or prolong a living player's absence or, with 0, end it."""
    seat, away = member.seat or 0, draft.game.standing.away
    if not seconds:
        if seat not in away:
            raise Refusal("not_away")
        draft.record(ge.CameBack(seat, early=True))
        draft.tell(member, Notice("back"))
        return
    seconds, left = max(seconds, HOUR), MOST_AWAY - member.player.leave_taken
    if seconds > left:
        raise Refusal("away_too_long", hours=left // HOUR)
    member.player.leave_taken += seconds
    until = max(away.get(seat, draft.now), draft.now) + timedelta(seconds=seconds)
    draft.record(ge.WentAway(seat, until))
    draft.tell(member, Notice.of("away", hours=(left - seconds) // HOUR))
    deadlines.lengthen(draft)
