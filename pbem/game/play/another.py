"""Another game, for those of a finished one who ask for it."""

from datetime import datetime

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.model import Member
from pbem.notice import Notice


def answer(draft: Draft, member: Member, *, wants: bool) -> None:
    """Take a player's word on another game. The first to want one starts a turn's wait."""
    game = draft.game
    if not game.standing.over:
        raise Refusal("not_over")
    if member not in game.veterans:
        raise Refusal("was_handed_on" if member.has_played else "not_a_player")
    if member.person in draft.known.banned:
        raise Refusal("is_banned")
    if game.standing.rematch or game.rematch_owed:
        raise Refusal("already_rematched")
    if wants and game.cards.need_a_host and not draft.host:
        raise Refusal("needs_a_host")
    asked = (entry.event for entry in game.log if isinstance(entry.event, ge.WantsAnother))
    if wants and (not game.another_by or all(event.name != member.name for event in asked)):
        until = None if game.another_by else draft.after(game.settings.turn)
        game.another_by = game.another_by or until
        draft.record(ge.WantsAnother(member.name, until))
    member.player.wants_another = wants
    draft.tell(member, Notice.receipt("wants_another" if wants else "wants_no_other"))
    barred = draft.known.banned | draft.known.opted_out
    answers = (m.player.wants_another for m in game.of_kind("player") if m.person not in barred)
    if game.another_by and None not in answers:
        _close(draft)


def close_if_due(draft: Draft, before: datetime) -> None:
    if draft.game.another_by and draft.game.another_by <= before and not draft.game.rematch_owed:
        _close(draft)


def _close(draft: Draft) -> None:
    """Owe the new game, unless all who asked for it have changed their minds."""
    game = draft.game
    game.rematch_owed = any(member.player.wants_another for member in game.veterans)
    game.another_by = game.another_by if game.rematch_owed else None
