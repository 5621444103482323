"""Those who ask to come to a game, or whom its host invites. Each has to confirm."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game.draft import Draft, prefer
from pbem.game.model import Applicant, Game, Member, Observer, PersonId, Reserve
from pbem.game.outcomes import Welcome
from pbem.game.people import lobby
from pbem.game.play import menus, seating
from pbem.notice import Notice
from pbem.orders.host_orders import Invite
from pbem.orders.menu import MOST_CHOICES, Choice, Menu
from pbem.orders.model import Enter
from pbem.orders.names import check_name, is_fit_name, tidy_name
from pbem.rules.cards import MOST_SEATS

MOST_APPLICANTS = 30
MOST_ONLOOKERS = 50


def names_of_others(game: Game, person: PersonId) -> list[str]:
    """List the names that anyone but this person has, or has played or been banned under."""
    mine = {member.name for member in game.people if member.person == person}
    holders = (m for m in game.people if m.person != person and (m.kind != "gone" or m.seat))
    public = (*game.standing.names.values(), *sorted(game.standing.banned))
    return [*(name for name in public if name not in mine), *(m.name for m in holders if m.name)]


def apply(draft: Draft, order: Enter, person: PersonId, names: Sequence[str]) -> Member:
    """Make an applicant of someone who asks to join or watch. They have still to pick a name."""
    game, joins, selves = draft.game, order.how == "join", draft.game.of_person(person)
    if game.standing.over:
        raise Refusal("game_over")
    if person in draft.known.banned:
        raise Refusal("is_banned", "mail")
    if {member.kind for member in selves} & {"player", "reserve" if joins else "observer"}:
        raise Refusal("already_in", "mail")
    if joins and any(member.was_replaced for member in selves):
        raise Refusal("was_replaced", "mail", game=game.name)
    taken = names_of_others(game, person)
    if joins and order.rest:
        check_name(tidy_name(order.rest), taken)
    wanted = dict.fromkeys(map(tidy_name, (order.rest, *names) if joins else ()))
    free = [name for name in wanted if is_fit_name(name, taken)][:MOST_CHOICES]
    if invited := next((member for member in selves if member.is_invited), None):
        draft.effects.append(Welcome(invited.id))  # a mail that may be forged changes nothing
        return invited
    applicant = add(draft, next(iter(free), ""), person, Applicant("play" if joins else "watch"))
    prefer(applicant, language=order.language)
    if len(free) > 1:
        choices = (Choice((replace(order, game=game.name, rest=name),)) for name in free)
        menus.put(applicant, Menu("invitation", tuple(choices)), draft.now)
    return applicant


def invite(draft: Draft, order: Invite) -> None:
    """Hold a seat for someone whom the host names."""
    game, name = draft.game, tidy_name(order.name)
    if not game.standing.in_lobby:
        raise Refusal("invite_too_late")
    if any(member.kind == "player" for member in game.of_person(order.person)):
        raise Refusal("address_taken")
    check_name(name, names_of_others(game, order.person))
    if game.seats_free_for(order.person) <= 0:
        raise Refusal("no_seat_to_hold", seats=game.settings.seats)
    add(draft, name, order.person, Applicant("play", invited=True))


def add(draft: Draft, name: str, person: PersonId, application: Applicant) -> Member:
    """Add an applicant. If the person is one already, their application is changed instead."""
    applicants = draft.game.of_kind("applicant")
    member = next((member for member in applicants if member.person == person), None)
    if member is None:
        member = draft.add(name, person, application)
        uninvited = [other for other in applicants if not other.is_invited]
        if len(uninvited) >= MOST_APPLICANTS:
            draft.game.members.remove(uninvited[0])
    member.name, member.place, member.pending = name, application, None
    draft.effects.append(Welcome(member.id))
    return member


def start_time(draft: Draft, member: Member) -> None:
    """Start an applicant's time to confirm: half a turn, or a whole one for an invited guest."""
    asked, settings = member.place, draft.game.settings
    if not isinstance(asked, Applicant) or asked.until or not draft.game.standing.in_lobby:
        return
    asked.until = draft.after(settings.turn // 2)
    if asked.invited:
        whole = draft.after(settings.turn)
        asked.until = max(asked.until, min(whole, settings.start or whole))


def lapse(draft: Draft, before: datetime) -> None:
    """Stop waiting for those whose time has passed."""
    for member in draft.game.expected if draft.game.standing.in_lobby else ():
        asked = member.place
        if isinstance(asked, Applicant) and asked.until and asked.until <= before:
            asked.has_lapsed = True
            if asked.invited:
                draft.tell_any_host(Notice.receipt("invitation_lapsed", name=member.name))


def release_seats(draft: Draft) -> None:
    """Tell the guests who were promised a seat that the host starts without them."""
    for member in draft.game.expected:
        if isinstance(asked := member.place, Applicant) and asked.invited and asked.until:
            asked.has_lapsed = True
            draft.tell(member, Notice("started_without_you"))


def admit(draft: Draft, member: Member, *, to_play: bool) -> None:
    """Make a player, a reserve or an observer of an applicant who has confirmed."""
    game = draft.game
    if game.standing.over:
        raise Refusal("game_over")
    earlier = [m for m in game.of_person(member.person) if m.is_present and m.kind != "host"]
    if any(other.kind == "player" for other in earlier):
        raise Refusal("already_in", "mail")
    if to_play and game.standing.in_lobby:
        _make_room_for_a_host(draft, member)
    seated = to_play and game.standing.in_lobby and game.seats_free_for(member.person) > 0
    if not seated and len(game.of_kind("reserve", "observer")) >= MOST_ONLOOKERS:
        raise Refusal("too_many_onlookers")
    if to_play and not member.name:
        raise Refusal("name_needed", game=game.name)
    if to_play:
        check_name(member.name, names_of_others(game, member.person))
    for other in earlier:
        seating.dismiss(draft, other, "resigned")
    member.pending = None
    if seated:
        lobby.give_seat(draft, member)
        return
    member.place = Reserve() if to_play else Observer()
    prefer(member, only_needed=to_play)
    draft.effects.append(Welcome(member.id, len(game.log)))
    draft.tell_host(
        Notice.receipt("new_reserve" if to_play else "new_observer", name=member.called)
    )


def _make_room_for_a_host(draft: Draft, member: Member) -> None:
    """Add a seat for a host who wants to play, if all are held for their guests."""
    game, seats = draft.game, draft.game.settings.seats
    hosts = any(other.kind == "host" for other in game.of_person(member.person))
    has_empty_seats = len(game.of_kind("player")) < seats
    is_held = has_empty_seats and game.seats_free_for(member.person) <= 0
    if hosts and is_held and seats < MOST_SEATS and not game.settings.setup:
        lobby.set_seats(draft, seats + 1)


def remove(draft: Draft, member: Member) -> None:
    """Take someone out of a lobby, off the waiting list or away from the table."""
    if member.kind == "gone":
        raise Refusal("is_gone", name=member.called)
    if member.sees:
        raise Refusal("has_a_seat", name=member.called)
    seating.dismiss(draft, member, "host")
    draft.tell(member, Notice("removed"))
