"""A menu that answers itself: a plain move in a player's own words, played unless they object.

Its timer starts when its message is handed over. From then on the move is played at its time, or
its player is told why not. Once it is stopped, it is a menu like any other.
"""

from datetime import timedelta

from msgspec.structs import replace

from pbem.game import clocks
from pbem.game.draft import Draft
from pbem.game.model import Hold, Member
from pbem.notice import SecretNotice
from pbem.orders.menu import Menu

WAIT = timedelta(minutes=30)
MOST_POSTPONEMENTS = 3  # of one deadline, or changing one's mind could hold it for ever
ASKED = SecretNotice("asked", kind="question")


def as_it_stands(draft: Draft, member: Member, menu: Menu | None) -> Menu | None:
    """Announce a move only if the deadline can wait for it. Any other has to be picked."""
    clock = clocks.own(draft.game, member)
    can_wait = clock and clock.postponements < MOST_POSTPONEMENTS
    if menu and menu.heading == "soon" and not can_wait:
        return replace(menu, heading="choose")
    return menu


def start(draft: Draft, member: Member) -> None:
    if not (member.pending and member.plays_soon) or member.pending.plays_at:
        return
    plays_at, clock = draft.now + WAIT, clocks.own(draft.game, member)
    member.pending = replace(member.pending, plays_at=plays_at)
    if clock and clock.deadline and clock.end and clock.end < plays_at:
        clock.holds["soon"] = Hold(clock.deadline, plays_at)
        clock.postponements += 1


def stop(member: Member) -> None:
    """Stop the timer of a member who is about to be answered anyway."""
    if member.pending and member.plays_soon:
        member.pending = replace(member.pending, menu=member.pending.menu.stopped(), plays_at=None)


def stop_and_tell(draft: Draft, *members: Member) -> None:
    for member in members:
        if member.plays_soon:
            stop(member)
            draft.tell(member, ASKED, is_vital=True)
