"""The people who come to a game, and the deal."""

from collections.abc import Sequence
from datetime import datetime
from itertools import islice

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game import flow, menus, seating, talk
from pbem.game.draft import Draft, prefer
from pbem.game.model import Applicant, Game, Member, Observer, PersonId, Player, Reserve
from pbem.game.outcomes import Welcome
from pbem.orders.host_orders import Change
from pbem.orders.menu import MOST_CHOICES, Choice, Menu
from pbem.orders.model import Enter
from pbem.orders.names import check_name, is_fit_name, tidy_name
from pbem.rules import play
from pbem.rules.cards import FEWEST_SEATS, setup_for
from pbem.rules.deal import Deal, shuffle
from pbem.text.dates import next_moment
from pbem.text.language import Language
from pbem.text.notice import Notice

MOST_APPLICANTS = 30
MOST_ONLOOKERS = 50

_TREES = (
    "Ash Elm Fir Ivy Oak Yew Pine Teak Birch Cedar "
    "Hazel Rowan Larch Maple Alder Beech Olive Palm Holly Aspen"
)


def start(draft: Draft, *, bots: int, deal: Deal | None = None) -> None:
    """Seat the players and so many bots, and deal."""
    settings, cards = draft.game.settings, draft.game.cards
    players = draft.game.of_kind("player")
    if len(players) + bots < FEWEST_SEATS:
        raise Refusal("too_few", least=FEWEST_SEATS)
    taken = [member.name for member in players]
    free = (name for name in _bot_names(settings.language) if is_fit_name(name, taken))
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
    talk.let_bots_comment(draft, events)
    flow.run_on(draft)


def start_if_ready(draft: Draft, before: datetime | None = None) -> None:
    """Start a lobby whose time has come `before` then or, if it has no time, one that is full.

    While it has a bot that could give way to an applicant, it waits half a turn for them, once.
    """
    game = draft.game
    settings, players = game.settings, len(game.of_kind("player"))
    if not game.standing.in_lobby:
        return
    if settings.start:
        if before and settings.start <= before and players:
            start(draft, bots=max(settings.bots, FEWEST_SEATS - players))
        elif before and settings.start <= before:
            _set(draft, start=None)
            draft.tell_host(Notice("nobody_came"))
    elif game.is_full:
        applications = (m.place for m in game.members if isinstance(m.place, Applicant))
        if settings.bots and any(application.wish == "play" for application in applications):
            game.waits_until = game.waits_until or draft.after(settings.turn // 2)
            if not (before and game.waits_until <= before):
                return
        start(draft, bots=settings.bots)


def change(draft: Draft, order: Change) -> None:
    """Set a lobby's seats, its bots or its time to start."""
    game, value = draft.game, order.value
    if not game.standing.in_lobby:
        raise Refusal("already_started")
    players, seats = len(game.of_kind("player")), game.settings.seats
    match order.setting, value:
        case "seats", int(seats) if seats >= players:
            _set(draft, seats=seats, bots=min(game.settings.bots, seats - max(players, 1)))
        case "bots", int(bots) if bots <= seats - max(players, 1):
            _set(draft, bots=bots)
        case "start", _:
            _set(draft, start=_moment(draft, str(value)) if value else None)
        case _:
            raise Refusal("does_not_fit", players=players, seats=game.settings.seats)
    for member in game.of_kind("reserve")[: seats - players]:
        _seat(draft, member)


def _moment(draft: Draft, typed: str) -> datetime:
    try:
        return next_moment(typed, draft.now, draft.game.settings.timezone)
    except ValueError:
        raise Refusal("how_to_pace_start") from None


def _set(draft: Draft, **changes: object) -> None:
    now = draft.game.settings = replace(draft.game.settings, **changes)
    draft.record(ge.LobbySet(now.seats, now.bots, now.start))


def _seat(draft: Draft, member: Member) -> None:
    """Give a member a place in the lobby, and a bot's if there is no other."""
    gives_way = draft.game.is_full
    member.place = Player()
    prefer(member, only_needed=False)
    draft.effects.append(Welcome(member.id, len(draft.game.log)))
    draft.record(ge.Joined(member.name))
    if gives_way:
        _set(draft, bots=draft.game.settings.bots - 1)


def _bot_names(language: Language) -> Sequence[str]:
    if language == "en":
        return [f"Robo{tree}" for tree in _TREES.split()]  # a digit would pass for a seat number
    return [f"電腦{stem}" for stem in "甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉"]


def names_of_others(game: Game, person: PersonId) -> list[str]:
    """List the names in use by anyone but this person."""
    mine = {member.name for member in game.of_person(person) if member.seat}
    seated = [name for name in game.standing.names.values() if name not in mine]
    return [*seated, *(m.name for m in game.of_kind("player", "reserve") if m.person != person)]


def apply(draft: Draft, order: Enter, person: PersonId, names: Sequence[str]) -> Member:
    """Make an applicant of someone who asks to join or watch. They have still to pick a name."""
    game, joins = draft.game, order.how == "join"
    if game.standing.over:
        raise Refusal("game_over")
    if any(member.banned for member in game.of_person(person)):
        raise Refusal("is_banned", "mail")
    kinds = {member.kind for member in game.of_person(person)}
    if "player" in kinds or ("reserve" if joins else "observer") in kinds:
        raise Refusal("already_in", "mail")
    taken = names_of_others(game, person)
    if joins and order.rest:
        check_name(tidy_name(order.rest), taken)
    wanted = dict.fromkeys(map(tidy_name, (order.rest, *names) if joins else ()))
    free = [name for name in wanted if is_fit_name(name, taken)][:MOST_CHOICES]
    application = Applicant("play" if joins else "watch")
    applicant = add_applicant(draft, next(iter(free), ""), person, application)
    prefer(applicant, language=order.language)
    if len(free) > 1:
        choices = (Choice((replace(order, game=game.name, rest=name),)) for name in free)
        menus.put(applicant, Menu("invitation", tuple(choices)), draft.now)
    return applicant


def add_applicant(draft: Draft, name: str, person: PersonId, application: Applicant) -> Member:
    """Add an applicant. If the person is one already, their application is changed instead."""
    applicants = draft.game.of_kind("applicant")
    member = next((member for member in applicants if member.person == person), None)
    if member is None:
        member = draft.add(name, person, application)
        if len(applicants) >= MOST_APPLICANTS:
            draft.game.members.remove(applicants[0])
    member.name, member.place, member.pending = name, application, None
    draft.effects.append(Welcome(member.id))
    return member


def admit(draft: Draft, member: Member, *, to_play: bool) -> None:
    """Make a player, a reserve or an observer of an applicant who has confirmed."""
    game = draft.game
    if game.standing.over:
        raise Refusal("game_over")
    earlier = [m for m in game.of_person(member.person) if m.is_present and m.kind != "host"]
    if any(other.kind == "player" for other in earlier):
        raise Refusal("already_in", "mail")
    has_room = len(game.of_kind("player")) < game.settings.seats
    seated = to_play and game.standing.in_lobby and has_room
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
        _seat(draft, member)
        return
    member.place = Reserve() if to_play else Observer()
    prefer(member, only_needed=to_play)
    draft.effects.append(Welcome(member.id, len(game.log)))
    draft.tell_host(
        Notice.receipt("new_reserve" if to_play else "new_observer", name=member.called)
    )
