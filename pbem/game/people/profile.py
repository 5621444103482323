"""A member's own settings and notes."""

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.draft import Draft, prefer
from pbem.game.model import Game, Member
from pbem.game.people import applicants, moving
from pbem.notice import Kind, Notice, SecretNotice
from pbem.orders.model import Set
from pbem.orders.names import check_name, tidy_name
from pbem.orders.spell import spell_value

MOST_NOTES, LONGEST_NOTE = 20, 200


def change(draft: Draft, member: Member, order: Set) -> None:
    value = order.value
    match order.setting:
        case "language" | "timezone":
            prefer(member, **{order.setting: value})
        case "mail":
            prefer(
                member, only_needed=value == "needed", gathers_moves=value == "digest", digest=None
            )
        case "ask":
            prefer(member, always_asked=value == "always")
        case "talk":
            prefer(member, digest=value)
        case "post":
            for served in draft.game.served_by(member):
                prefer(served, gets_post=value)
        case "ptt":
            link(draft.game, member, str(value))
        case "name":
            rename(draft, member, str(value))
        case "address":
            moving.ask(draft, member, str(value))
            return draft.tell(member, Notice.receipt("move_asked"))
    # Another language or name is news enough for the whole view to come again.
    kind: Kind = "news" if order.setting in ("language", "name") else "receipt"
    spelt = spell_value(order, member.preferences.language)
    key = f"set_ask_{value}" if order.setting == "ask" else f"set_{order.setting}"
    return draft.tell(member, Notice(key, {"value": spelt}, kind))


def keep_note(draft: Draft, member: Member, text: str) -> None:
    """Add a line to a player's own notebook or, with no text, clear it."""
    if not member.sees or draft.game.standing.over:
        raise Refusal("no_notebook")
    notes = tuple(dict.fromkeys((*member.player.notes, text))) if text else ()
    if len(text) > LONGEST_NOTE or len(notes) > MOST_NOTES:
        raise Refusal("notebook_is_full", "text", most=MOST_NOTES, longest=LONGEST_NOTE)
    member.player.notes = notes
    draft.tell(member, SecretNotice.receipt("noted" if text else "notes_cleared"))


def link(game: Game, member: Member, ptt: str) -> None:
    """Give a member a PTT id, so that pushes by it count as their talk."""
    others = [other for other in game.of_kind("player") if other is not member]
    if ptt and any(other.preferences.ptt.lower() == ptt.lower() for other in others):
        raise Refusal("ptt_taken")
    prefer(member, ptt=ptt)


def rename(draft: Draft, member: Member, typed: str) -> None:
    name = tidy_name(typed)
    if member.sees:
        raise Refusal("name_is_fixed")
    if draft.game.is_muted(member):
        raise Refusal("is_muted")
    check_name(name, applicants.names_of_others(draft.game, member.person))
    if member.kind == "player" and name != member.name:
        draft.record(ge.Renamed(member.name, name))
    member.name = name
