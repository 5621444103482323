"""Members whose messages go to a BBS."""

from contextlib import suppress
from datetime import datetime

from pbem.errors import Refusal
from pbem.game.draft import Draft, prefer
from pbem.game.model import Member
from pbem.game.outcomes import ForAdmin
from pbem.game.people import profile
from pbem.notice import Notice


def settle_in(draft: Draft, member: Member, ptt: str) -> None:
    """Choose for a member what they have not chosen, and wait half a turn to hear from them."""
    game = draft.game
    prefer(member, on_bbs=True)
    if member.preferences.gathers_moves is None:  # a mailbox there holds 200 mails
        prefer(member, gathers_moves=True)
    if not member.preferences.ptt:
        with suppress(Refusal):
            profile.link(game, member, ptt)
    if not (member.wrote or game.is_host(member) or game.standing.over):
        member.answer_by = draft.after(game.settings.turn // 2)


def tell_of_the_unheard(draft: Draft, before: datetime) -> None:
    """Tell the host, once, of each member who has not answered by their time."""
    game = draft.game
    for member in game.members:
        if member.answer_by and member.answer_by <= before:
            member.answer_by = None
            if member.kind != "gone" and not game.standing.over:
                _tell(draft, member)


def _tell(draft: Draft, member: Member) -> None:
    notice = Notice.of("unheard", name=member.called, game=draft.game.name)
    if hosts := draft.game.of_kind("host"):
        draft.tell(hosts[0], notice)
    else:
        draft.effects.append(ForAdmin(member.id, notice))
