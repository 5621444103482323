"""A lobby's seats and its time to start, and the deal."""

from datetime import datetime
from itertools import islice

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.draft import Draft, prefer
from pbem.game.model import Applicant, Member, Player
from pbem.game.outcomes import RetryNow, Welcome
from pbem.game.play import flow
from pbem.game.talk import rooms
from pbem.notice import Notice
from pbem.orders.host_orders import Change
from pbem.orders.names import bot_names, is_fit_name
from pbem.rules import play
from pbem.rules.cards import FEWEST_SEATS, setup_for
from pbem.rules.deal import Deal, shuffle
from pbem.text.dates import next_moment


def start(draft: Draft, *, bots: int, deal: Deal | None = None) -> None:
    """Seat the players and so many bots, and deal."""
    settings, cards = draft.game.settings, draft.game.cards
    players = draft.game.of_kind("player")
    if len(players) + bots < FEWEST_SEATS:
        raise Refusal("too_few", least=FEWEST_SEATS)
    taken = [member.name for member in players]
    free = (name for name in bot_names(settings.language) if is_fit_name(name, taken))
    seats: list[Member | str] = [*players, *islice(free, bots)]
    if not (deal or settings.keep_order):
        draft.chance("seats").shuffle(seats)
    for seat, member in enumerate(seats, 1):
        if isinstance(member, Member):
            member.seat = seat
            draft.effects.append(Welcome(member.id))
    names = tuple(held if isinstance(held, str) else held.name for held in seats)
    machines = tuple(seat for seat, held in enumerate(seats, 1) if isinstance(held, str))
    seated = ge.Seated(names, machines, fixed=deal is not None)
    deal = deal or shuffle(cards, setup_for(len(seats), settings.setup), draft.chance("deal"))
    salt = f"{draft.chance('salt').getrandbits(128):032x}"
    events = play.begin(cards, deal, salt)
    draft.record(seated, *events)
    rooms.let_bots_comment(draft, events)
    flow.run_on(draft)


def start_if_ready(draft: Draft, before: datetime | None = None) -> None:
    """Start a lobby whose time has come `before` then or, if it has no time, one that is full."""
    game = draft.game
    if not game.standing.in_lobby:
        return
    _fill_from_waiting_list(draft)
    settings, players = game.settings, len(game.of_kind("player"))
    is_due = bool(before and settings.start <= before) if settings.start else game.is_full
    if not is_due or _waits_for_applicants(draft, before):
        return
    if settings.start and not players:
        _set(draft, start=None)
        draft.tell_host(Notice("nobody_came"))
    else:
        start(draft, bots=max(settings.bots, FEWEST_SEATS - players))


def _waits_for_applicants(draft: Draft, before: datetime | None) -> bool:
    """Wait for those who could still get a seat. Later applicants cannot make that last longer."""
    game = draft.game
    if not any(game.seats_free_for(member.person) > 0 for member in game.expected):
        return False
    if not game.standing.waits_until:
        told = (m.place.until for m in game.expected if isinstance(m.place, Applicant))
        latest = max(until or draft.after(game.settings.turn // 2) for until in told)
        draft.record(ge.StartWaits(latest))
    is_held = any(member.is_invited for member in game.expected) and not game.settings.start
    until = game.standing.waits_until
    return is_held or not (before and until and until <= before)


def _fill_from_waiting_list(draft: Draft) -> None:
    for member in draft.game.of_kind("reserve")[: max(draft.game.seats_free_for(), 0)]:
        give_seat(draft, member)


def change(draft: Draft, order: Change) -> None:
    """Set a lobby's seats, its bots or its time to start."""
    game, value = draft.game, order.value
    if not game.standing.in_lobby:
        raise Refusal("already_started")
    seats = game.settings.seats
    players = seats - game.seats_free_for()  # with those for whom one is held
    match order.setting, value:
        case "seats", int(seats) if seats >= players:
            set_seats(draft, seats)
        case "bots", int(bots) if bots <= seats - max(players, 1):
            _set(draft, bots=bots)
        case "start", _:
            _set(draft, start=_moment(draft, str(value)) if value else None)
            for member in game.expected:
                ask_again(draft, member)
        case _:
            raise Refusal("does_not_fit", players=players, seats=game.settings.seats)


def set_seats(draft: Draft, seats: int) -> None:
    people = max(draft.game.settings.seats - draft.game.seats_free_for(), 1)
    _set(draft, seats=seats, bots=min(draft.game.settings.bots, seats - people))


def ask_again(draft: Draft, applicant: Member) -> None:
    """Have an applicant sent their question afresh, with new time to answer it."""
    assert isinstance(applicant.place, Applicant)
    applicant.place.until, applicant.place.has_lapsed = None, False
    draft.effects += [Welcome(applicant.id), RetryNow(applicant.id)]


def _moment(draft: Draft, typed: str) -> datetime:
    try:
        return next_moment(typed, draft.now, draft.game.settings.timezone)
    except ValueError:
        raise Refusal("how_to_pace_start") from None


def _set(draft: Draft, **changes: object) -> None:
    now = draft.game.settings = replace(draft.game.settings, **changes)
    draft.record(ge.LobbySet(now.seats, now.bots, now.start, is_new_time="start" in changes))


def give_seat(draft: Draft, member: Member) -> None:
    """Give a member a place in the lobby, and a bot's if there is no other."""
    gives_way = draft.game.is_full
    member.place = Player()
    prefer(member, only_needed=False)
    draft.effects.append(Welcome(member.id, len(draft.game.log)))
    draft.record(ge.Joined(member.name))
    if gives_way:
        _set(draft, bots=draft.game.settings.bots - 1)
