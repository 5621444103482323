"""A member's own settings, and moving to where another channel identity reaches them."""

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game import lobby, seating
from pbem.game.draft import Draft, make_stale, prefer
from pbem.game.model import Alias, Applicant, Game, Gone, Member, PersonId
from pbem.game.outcomes import Moved, MovesEverywhere, Silenced
from pbem.orders.model import Set
from pbem.orders.names import check_name, tidy_name
from pbem.orders.spell import spell_value
from pbem.text.notice import Kind, Notice, SecretNotice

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
            _ask_to_move(draft, member, str(value))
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
    check_name(name, lobby.names_of_others(draft.game, member.person))
    if member.kind == "player" and name != member.name:
        draft.record(ge.Renamed(member.name, name))
    member.name = name


def _ask_to_move(draft: Draft, member: Member, to: PersonId) -> None:
    if member.banned:
        raise Refusal("is_banned")
    _check_free(draft.game, member.person, to)
    application = Applicant("move", moving_from=member.person)
    for earlier in draft.game.of_kind("applicant"):
        if earlier.place == application and earlier.person != to:
            seating.dismiss(draft, earlier, "resigned")
    applicant = lobby.add_applicant(draft, member.name, to, application)
    prefer(applicant, language=member.preferences.language)


def relocate(draft: Draft, person: PersonId, to: PersonId) -> None:
    """Make the identity that a person has proved in another game an applicant for their place."""
    selves = [member for member in draft.game.of_person(person) if member.is_present]
    if not selves or draft.game.standing.over:
        raise Refusal("no_longer_in")
    _ask_to_move(draft, selves[0], to)


def offer_to_move_everywhere(member: Member) -> None:
    if isinstance(member.place, Gone):
        member.place.has_other_games = True


def move_everywhere(draft: Draft, member: Member) -> None:
    if isinstance(member.place, Gone):
        member.place.has_other_games = False
        draft.effects.append(MovesEverywhere(member.id))


def ask_about_alias(member: Member, person: PersonId) -> None:
    """Give the member's next message a key of its own, with which an alias can claim their place.

    That message goes where their messages always go, so only someone who reads those now has it.
    """
    member.counter += 1
    member.alias = Alias(person, member.counter)


def admit_alias(draft: Draft, member: Member) -> None:
    """Make a member's alias an applicant for their place."""
    person, member.alias = member.alias.person if member.alias else "", None
    _ask_to_move(draft, member, person)


def _check_free(game: Game, old: PersonId, new: PersonId) -> None:
    """Refuse a move that would hand a seat to someone who has seen another."""
    known = {member.seat for member in game.of_person(old)} | {None}
    if any(member.is_present or member.seat not in known for member in game.of_person(new)):
        raise Refusal("address_taken")


def move(draft: Draft, applicant: Member, old: PersonId) -> None:
    """Move a person to the applicant's identity. The applicant is left behind at the old one."""
    game, new = draft.game, applicant.person
    _check_free(game, old, new)
    movers = [member for member in game.of_person(old) if member.is_present]
    if not movers:
        raise Refusal("no_longer_in")
    is_muted = game.is_muted(movers[0])
    held = next((member.seat for member in game.of_person(old) if member.seat), None)
    applicant.person, applicant.place = old, Gone(moved_to=new)
    applicant.was_host = any(m.kind == "host" or m.was_host for m in game.of_person(old))
    applicant.pending = None
    applicant.counter, applicant.seat = movers[0].counter + 1, movers[0].seat
    draft.effects += [Silenced(applicant.id), Moved(applicant.id, tuple(m.id for m in movers))]
    draft.tell(applicant, Notice("moved_away"))
    for member in movers:
        member.person, member.was_host = new, applicant.was_host
        member.muted = is_muted
        member.seat = member.seat or held  # what they have seen moves with them
        make_stale(member)
        draft.tell(member, Notice("moved_here"))
