"""A person's move to where another channel identity reaches them.

There is one way. The old identity asks, the new one becomes an applicant for their place, and its
yes makes the move. What is left of the applicant stays behind at the old identity, and knows
whatever the person had seen.
"""

from pbem.errors import Refusal
from pbem.game import questions
from pbem.game.draft import Draft, make_stale, prefer
from pbem.game.model import Applicant, Game, Gone, Member, PersonId
from pbem.game.outcomes import Moved, MovesEverywhere, Silenced
from pbem.game.people import applicants
from pbem.game.play import menus, seating
from pbem.notice import Notice
from pbem.orders.menu import MOST_CHOICES, Choice, Menu
from pbem.orders.model import Set


def ask(draft: Draft, member: Member, to: PersonId) -> Member:
    """Make an applicant of the identity that a member wants to move to."""
    _check(draft, member.person, to)
    for earlier in draft.game.members:
        asked = earlier.place
        if (
            isinstance(asked, Applicant)
            and asked.moving_from == member.person
            and earlier.person != to
        ):
            seating.dismiss(draft, earlier, "resigned")
    applicant = applicants.add(draft, member.name, to, Applicant("move", member.person))
    prefer(applicant, language=member.preferences.language)
    return applicant


def offer(draft: Draft, member: Member, order: Set) -> None:
    """Offer a member the move, as someone has written with their key from there."""
    before = questions.open_to(draft.game, member)
    rest = (c for c in (before.menu.choices if before else ()) if not c.orders[0].address)
    member.pending = None  # so that the offer has a key that no earlier message had
    menus.put(member, Menu("alias", (Choice((order,)), *rest)[:MOST_CHOICES], "number"), draft.now)


def relocate(draft: Draft, person: PersonId, to: PersonId) -> None:
    """Ask and move at once, as both identities have said yes already."""
    move(draft, ask(draft, _movers(draft.game, person)[0], to), person)


def move(draft: Draft, applicant: Member, old: PersonId) -> None:
    """Move a person to the applicant's identity. The applicant is left behind at the old one."""
    game, new = draft.game, applicant.person
    _check(draft, old, new)
    movers = _movers(game, old)
    is_muted = game.is_muted(movers[0])
    held = next((member.seat for member in game.of_person(old) if member.seat), None)
    applicant.person, applicant.place = old, Gone(moved_to=new)
    applicant.was_host = any(m.kind == "host" or m.was_host for m in game.of_person(old))
    applicant.pending = None
    applicant.counter, applicant.seat = movers[0].counter + 1, movers[0].seat
    draft.effects += [Silenced(applicant.id), Moved(applicant.id, tuple(m.id for m in movers))]
    for earlier in game.members:  # what they have left behind before now points here too
        if isinstance(earlier.place, Gone) and earlier.place.moved_to == old:
            earlier.place.moved_to = new
    for member in movers:
        member.person, member.was_host = new, applicant.was_host
        member.muted = is_muted
        member.seat = member.seat or held  # what they have seen moves with them
        make_stale(member)
    draft.tell(applicant, Notice("moved_away"))
    draft.tell(movers[0], Notice("moved_here"))


def offer_other_games(left_behind: Member) -> None:
    if isinstance(left_behind.place, Gone):
        left_behind.place.has_other_games = True


def move_other_games(draft: Draft, left_behind: Member) -> None:
    if isinstance(left_behind.place, Gone):
        left_behind.place.has_other_games = False
        draft.effects.append(MovesEverywhere(left_behind.id))


def _movers(game: Game, person: PersonId) -> list[Member]:
    """List a person's members who still get messages, as one who has left a seat does."""
    selves = sorted(game.of_person(person), key=lambda member: not member.is_present)
    if movers := [member for member in selves if member.is_present or member.has_played]:
        return movers
    raise Refusal("no_longer_in")


def _check(draft: Draft, old: PersonId, new: PersonId) -> None:
    """Refuse a move that would shed a ban, or hand a seat to someone who has seen another."""
    if draft.known.banned & {old, new}:
        raise Refusal("is_banned")
    known = {member.seat for member in draft.game.of_person(old)} | {None}
    if any(member.is_present or member.seat not in known for member in draft.game.of_person(new)):
        raise Refusal("address_taken")
