"""What a game's clocks say. `deadlines` is what starts, moves and acts on them."""

from datetime import datetime, timedelta

from pbem.game import events as ge
from pbem.game.calendar import after
from pbem.game.model import HOSTS_CLOCK, Applicant, Clock, Game, HoldReason, Member, Reserve
from pbem.rules.events import PlayEvent

LOBBY_LIFE = timedelta(days=14)
_TOLD: tuple[HoldReason, ...] = ("refusal", "soon", "reminder", "bounce")


def own(game: Game, member: Member) -> Clock | None:
    """Find the clock of a decision that this member has to make now."""
    if member.sees and game.standing.running and member.sees in game.awaited:
        return game.clocks[member.sees]
    return None


def of_the_hand(game: Game, member: Member) -> Clock | None:
    """Find the clock of the host's hand, if this is the member whose messages ask for it."""
    if HOSTS_CLOCK not in game.clocks or not game.standing.running:
        return None
    is_their_reader = any(game.reader_for(host).id == member.id for host in game.of_kind("host"))
    return game.clocks[HOSTS_CLOCK] if is_their_reader else None


def deadline(game: Game) -> datetime | None:
    """Find the public deadline. Declarers who have answered count, as they show as awaited."""
    if not game.standing.running:
        return None
    clocks = [game.offers.get(seat, clock) for seat, clock in game.clocks.items()]
    return max((clock.deadline for clock in clocks if clock.deadline), default=None)


def allowance(game: Game) -> int:
    """Give the seconds of game time that a decision of the open kind gets."""
    is_a_turn = game.state.board.decision in ("turn", "hand")
    return game.settings.turn if is_a_turn else game.settings.turn // 2


def may_take(game: Game, member: Member, seat: int) -> bool:
    """Say whether a member could substitute. Nobody who has seen another seat's secrets can."""
    selves = game.of_person(member.person)
    if game.standing.peeked and any(other.kind == "host" or other.was_host for other in selves):
        return False
    invited_to = member.place.invited_to if isinstance(member.place, Reserve) else None
    if invited_to is None and any(other.was_replaced for other in selves):
        return False
    return invited_to in (None, seat) and all(m.seat in (None, seat) for m in selves)


def offers_to(game: Game, member: Member) -> list[int]:
    """List the vacant seats that a reserve can accept, the awaited one first."""
    seats = [s for s in game.offers if member.kind == "reserve" and may_take(game, member, s)]
    return sorted(seats, key=lambda seat: seat not in game.state.board.asked)


def waits_for_prompt(game: Game, member: Member) -> bool:
    """Say whether some clock cannot start until this member is sent a message."""
    if (clock := own(game, member) or of_the_hand(game, member)) and not clock.prompted:
        return True
    return any(not game.offers[seat].started for seat in offers_to(game, member))


def is_reminder_due(game: Game, member: Member, now: datetime) -> bool:
    clock = own(game, member)
    return bool(clock and clock.prompted and clock.remind_at and clock.remind_at <= now)


def is_seat_at_stake(member: Member, clock: Clock) -> bool:
    """Say whether missing this deadline would cost the seat, and not only the decision."""
    return (member.player.misses > 0 or not member.wrote) and not clock.answered


def as_told(clock: Clock) -> datetime | None:
    """Give the deadline that a clock's own player is told, with the time that they were granted."""
    granted = [clock.holds[reason].until for reason in _TOLD if reason in clock.holds]
    return clock.deadline and max([clock.deadline, *granted])


def next_expiry(game: Game) -> datetime | None:
    if game.standing.in_lobby:
        return _next_in_lobby(game)
    if game.standing.over or game.standing.paused:
        return game.another_by
    clocks = [*game.offers.values(), *(game.clocks[seat] for seat in game.awaited or game.clocks)]
    ends = [clock.end for clock in (*clocks, game.recess) if clock and not clock.remind_at]
    ends += (member.pending.plays_at for member in game.members if member.pending)
    return min(filter(None, (*ends, *game.standing.away.values())), default=None)


def _next_in_lobby(game: Game) -> datetime:
    times = [m.place.until for m in game.expected if isinstance(m.place, Applicant)]
    if not game.settings.start:
        times.append(game.log[-1].at + LOBBY_LIFE)
    if game.settings.start or (game.is_full and not any(m.is_invited for m in game.expected)):
        times.append(game.standing.waits_until or game.settings.start)
    return min(filter(None, times))


def stalls_at(game: Game) -> datetime | None:
    """Say when a game will have stood still for two turns' time, if nothing more happens."""
    if game.standing.over or (game.standing.in_lobby and game.settings.start):
        return None
    steps = (PlayEvent, ge.Opened, ge.Joined, ge.Undone, ge.Resumed)
    last = next(
        e for e in reversed(game.log) if isinstance(e.event, steps) and e.event.seen_by(None)
    )
    return after(game.settings, last.at, 2 * game.settings.turn)
