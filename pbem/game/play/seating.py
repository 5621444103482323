"""Seats that fall vacant, and who takes them."""

from datetime import timedelta

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.clocks import may_take, offers_to
from pbem.game.draft import Draft, make_stale, prefer
from pbem.game.model import Applicant, Clock, Game, Gone, Member, PersonId, Player, Reserve
from pbem.game.outcomes import Dismissed, Silenced, Welcome
from pbem.notice import Notice
from pbem.orders.names import check_name

ADJOURNMENT = timedelta(days=3)
MOST_OFFERS = 2  # of one seat during one decision, or leaving and returning could hold it for ever


def dismiss(draft: Draft, member: Member, why: ge.Absence) -> None:
    """Take a member out of the game. They can then give no order, and get no more news."""
    game = draft.game
    was_playing = member.kind == "player" and not game.standing.over
    may_return = was_playing and member.seat and why in ("silent", "unreachable", "unsubscribed")
    member.was_host = member.was_host or member.kind == "host"
    if member.is_invited and why != "host":
        key = "declined_invitation" if why == "resigned" else "invitation_failed"
        draft.tell_any_host(Notice.receipt(key, name=member.name))
    if member.kind != "gone":
        player = replace(member.player, queue={}) if member.sees else None
        member.place = Gone(player, len(game.log) if may_return else None)
    member.pending = None
    draft.effects.append(Dismissed(member.id))
    if was_playing and member.seat is None:
        draft.record(ge.Left(member.name))
    elif was_playing and member.seat is not None and member.seat in game.state.board.living:
        vacate(draft, member.seat, why)
        if may_return:
            _adjourn_if_nobody_is_left(draft)


def _adjourn_if_nobody_is_left(draft: Draft) -> None:
    game = draft.game
    if not (game.standing.adjourned or any(map(game.holder, game.state.board.living))):
        until = draft.now + ADJOURNMENT
        game.recess = Clock(draft.now, until)
        draft.record(ge.Adjourned(until))


def withdraw(draft: Draft, person: PersonId, why: ge.Absence) -> None:
    """Dismiss a person in every capacity, and have them sent nothing more."""
    for member in draft.game.of_person(person):
        # A finished game's record stands, and a host who stops their mail is still the host.
        has_finished = draft.game.standing.over and member.kind == "player"
        if not (has_finished or (member.kind == "host" and why == "unsubscribed")):
            dismiss(draft, member, why)
        draft.effects.append(Silenced(member.id))


def erase(draft: Draft, person: PersonId) -> None:
    """Withdraw a person even from a finished game, so that no rematch seats them."""
    game = draft.game
    for member in game.members:
        if isinstance(member.place, Applicant) and member.place.moving_from == person:
            dismiss(draft, member, "resigned")
    for member in game.of_person(person):
        dismiss(draft, member, "resigned")
        draft.effects.append(Silenced(member.id))
        _end_claim(member)
        _forget(draft, member)
        if game.standing.over:  # until then, it bars them from a second seat
            member.person = f"erased {member.id}"


def _forget(draft: Draft, member: Member) -> None:
    """Drop what a member wrote for themselves, and their id on the board, which is an address."""
    assert isinstance(member.place, Gone)
    member.place.is_erased = True
    if member.as_player:
        member.as_player.notes = ()
    log, user = draft.game.log, member.preferences.ptt.lower()
    for at, entry in enumerate(log):
        if isinstance(push := entry.event, ge.Pushed) and push.user.lower() == user:
            log[at] = replace(entry, event=ge.Said(push.name, push.text))
    prefer(member, ptt="", chat_handle="")


def vacate(draft: Draft, seat: int, why: ge.Absence) -> None:
    game = draft.game
    draft.record(ge.Vacated(seat, why))
    if why == "host":
        _end_claims_to(game, seat)
        for member in game.members:
            if member.seat == seat and isinstance(member.place, Gone) and member.has_played:
                member.place.was_replaced = True
    game.offers[seat] = Clock()
    if seat in game.awaited:
        game.clocks[seat] = game.clocks[seat].afresh()
    for member in _candidates(game, seat):
        member.pending = None  # the offer is their menu now
        draft.tell(member, Notice.of("seat_offered", name=game.standing.names[seat]))


def _candidates(game: Game, seat: int) -> list[Member]:
    """List the reserves to whom a vacant seat is offered."""
    if game.standing.vacancies.count(seat) > MOST_OFFERS:
        return []
    return [member for member in game.of_kind("reserve") if may_take(game, member, seat)]


def accept(draft: Draft, member: Member) -> None:
    """Give a reserve the first seat that is offered to them."""
    game = draft.game
    seats = offers_to(game, member)
    if not seats:
        raise Refusal("no_offer")
    seat = seats[0]
    check_name(member.name, [name for s, name in game.standing.names.items() if s != seat])
    _end_claims_to(game, seat)
    # Someone who leaves and joins again does not get their extensions and absence anew.
    earlier = [m.as_player for m in game.of_person(member.person) if m.seat == seat and m.as_player]
    member.place = replace(earlier[-1], queue={}, revived_at=0) if earlier else Player()
    member.seat = seat
    make_stale(member)
    prefer(member, only_needed=False)
    draft.effects.append(Welcome(member.id, len(game.log)))
    _close_offer(draft, seat, member.name)


def take_back(draft: Draft, member: Member) -> None:
    """Give a seat that a bot minds, or that is on offer, back to the player who lost it."""
    game, seat = draft.game, member.seat
    if game.standing.over:
        raise Refusal("game_over")
    if not (isinstance(member.place, Gone) and member.may_return and seat):
        raise Refusal("seat_is_lost" if seat else "no_longer_in")
    for other in game.of_person(member.person):
        if other.kind in ("reserve", "observer", "applicant"):
            dismiss(draft, other, "resigned")
    draft.effects.append(Welcome(member.id, member.place.away_since))
    member.place = replace(member.player, queue={})
    make_stale(member)
    draft.tell(member, Notice("welcome_back", kind="return"))
    if seat in game.awaited:
        game.clocks[seat] = replace(game.clocks[seat].afresh(), answered=True)
    _close_offer(draft, seat, member.name)


def _end_claims_to(game: Game, seat: int) -> None:
    for member in game.members:
        if member.seat == seat:
            _end_claim(member)


def _end_claim(member: Member) -> None:
    if isinstance(member.place, Gone):
        member.place.away_since = None


def give_to_bot(draft: Draft, seat: int) -> None:
    _close_offer(draft, seat, None)


def _close_offer(draft: Draft, seat: int, by: str | None) -> None:
    draft.game.offers.pop(seat, None)
    draft.record(ge.Replaced(seat, by))
    if by and draft.game.standing.adjourned:
        draft.end_recess()
    for member in draft.game.of_kind("reserve"):
        member.pending = None
        if member.place == Reserve(invited_to=seat):
            member.place = Reserve()
            if not member.wrote:  # only the host asked for them to be here
                dismiss(draft, member, "silent")
                draft.effects.append(Silenced(member.id))


def fill_unwanted_seats(draft: Draft) -> None:
    """Give a bot, at once, any vacant seat that no reserve may take."""
    game = draft.game
    for seat in list(game.offers):
        if not _candidates(game, seat) or seat not in game.state.board.living:
            give_to_bot(draft, seat)
