"""Starting, moving and acting on clocks. A clock starts when its prompt is handed over."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import clocks
from pbem.game import events as ge
from pbem.game.commands import Bounced, Delivered, TimePasses, Undeliverable
from pbem.game.draft import Draft
from pbem.game.model import HOSTS_CLOCK, Clock, Hold, Member, MemberId
from pbem.game.people import applicants, lobby
from pbem.game.play import another, flow, menus, seating, soon
from pbem.notice import Notice
from pbem.rules import hand
from pbem.rules.moves import Move
from pbem.text.times import HOUR

EXTENSIONS = 2  # for each player, in a game
_SET_BACK = timedelta(days=1)


def delivered(draft: Draft, command: Delivered) -> None:
    member = draft.game.member(command.member)
    pending = member.pending
    if pending and pending.menu.heading == "alias" and pending.counter == member.counter:
        member.counter += 1  # so that no later message has the key that could move them
    menus.deliver(member, draft.now, asks=command.asks_again)
    _start_offers(draft, member)
    _start_the_hand(draft, member)
    applicants.start_time(draft, member)
    if not (clock := clocks.own(draft.game, member)):
        return
    if not clock.prompted:
        _start(draft, clock, late=0)
        clock.prompted = True
    _count_as_reminder(draft, clock)
    soon.start(draft, member)
    is_short = clock.deadline and clock.deadline < draft.after(HOUR)
    if command.asks_again and is_short:
        clock.hold("refusal", draft.after(HOUR))


def undeliverable(draft: Draft, command: Undeliverable) -> None:
    """Start a clock one turn late for a prompt that is not taken, so that no wait is endless."""
    member = draft.game.member(command.member)
    _start_offers(draft, member)
    _start_the_hand(draft, member)
    applicants.start_time(draft, member)
    if not (clock := clocks.own(draft.game, member)):
        return
    if clock.started is None:
        _start(draft, clock, late=0 if "bounce" in clock.holds else draft.game.settings.turn)
        clock.hold("bounce", draft.now)  # it has had that time already
    _count_as_reminder(draft, clock)


def _count_as_reminder(draft: Draft, clock: Clock) -> None:
    """Take the first message that is tried once a reminder is due for it, and leave time to act."""
    if clock.remind_at and clock.remind_at <= draft.now:
        clock.remind_at = None
        clock.hold("reminder", draft.after(min(HOUR, draft.game.settings.turn // 8)))


def bounced(draft: Draft, command: Bounced) -> None:
    """Put off the clock of a prompt that came back. Outside an outage, that is done once."""
    game, member = draft.game, draft.game.member(command.member)
    soon.stop_and_tell(draft, member)
    if command.fault == "outage":
        for seat in clocks.offers_to(game, member):
            game.offers[seat] = Clock(extra=game.offers[seat].extra)
        if clocks.of_the_hand(game, member):
            game.clocks[HOSTS_CLOCK] = Clock()
    clock = clocks.own(game, member)
    if not (member.is_fresh(command.counter) and member.sees and clock and clock.deadline):
        return
    if "bounce" in clock.holds and command.fault != "outage":
        return
    if command.fault == "theirs":
        clock.hold("bounce", draft.after(game.settings.turn, clock.deadline))
        clock.remind_again(clock.deadline)
    else:
        clock.hold("bounce", draft.now)
        afresh = Clock() if command.fault == "outage" else clock.afresh()
        game.clocks[member.sees] = replace(afresh, extra=clock.extra, answered=clock.answered)


def extend(draft: Draft, member: Member | None, seconds: int) -> None:
    """Put the open deadline off, for a player or, with None, for the host."""
    game = draft.game
    if not game.standing.running or (member and HOSTS_CLOCK in game.clocks):
        raise Refusal("no_clock")
    if member:
        if member.player.extensions >= EXTENSIONS:
            raise Refusal("extensions_spent", most=EXTENSIONS)
        if game.standing.extended:
            raise Refusal("already_extended")
        member.player.extensions += 1

    def later(moment: datetime) -> datetime:
        return draft.after(seconds, max(moment, draft.now))

    for clock in (*game.clocks.values(), *game.offers.values()):
        clock.extra += seconds
        for reason, (since, until) in clock.holds.items():  # each apart, as the deadline is public
            if clock.deadline and since <= clock.deadline < until:
                clock.holds[reason] = Hold(since, later(until))
        clock.deadline = clock.deadline and later(clock.deadline)
        clock.remind_at = clock.remind_at and later(clock.remind_at)
    draft.record(ge.Extended(member.seat if member else None, seconds))


def restart(draft: Draft) -> None:
    """Have the open decision and the open offers wait for a fresh prompt."""
    game = draft.game
    game.clocks = {seat: Clock(answered=clock.answered) for seat, clock in game.clocks.items()}
    game.offers = {seat: Clock() for seat in game.offers}
    soon.stop_and_tell(draft, *game.members)


def resume(draft: Draft) -> None:
    """Restart the clocks after a pause, keeping all the time that the table was told of."""
    game = draft.game
    clocks_before, offers_before = game.clocks, game.offers
    restart(draft)
    for seat, offer in offers_before.items():
        game.offers[seat].extra = offer.extra
    for seat, clock in clocks_before.items():
        fresh = _span(draft, draft.now, clock.extra)[1]
        short_by = max(clock.deadline or fresh, fresh) - fresh
        game.clocks[seat].extra = clock.extra + int(short_by.total_seconds())


def pass_time(draft: Draft, command: TimePasses) -> None:
    flow.run_on(draft)
    if command.afresh:
        restart(draft)
    if command.read_until:
        _mend_after_set_back(draft)
        for clock in (*draft.game.clocks.values(), *draft.game.offers.values()):
            if command.late_until and _ran_out(clock, command.read_until):
                clock.hold("outage", command.late_until)
        if not command.late_until:  # or a mail that would stop it may still come in
            _play_what_is_due(draft, command.read_until)
        _expire(draft, command.read_until, command.awaiting_answer)
        flow.run_on(draft)


def _start_offers(draft: Draft, member: Member) -> None:
    """Start the offers made to a member. One runs from when the first reserve is told of it."""
    for seat in clocks.offers_to(draft.game, member):
        offer = draft.game.offers[seat]
        offer.started = offer.started or draft.now
        offer.deadline = offer.deadline or draft.after(draft.game.settings.turn // 2 + offer.extra)


def _start_the_hand(draft: Draft, member: Member) -> None:
    """Give the host one turn's time from their prompt, even if that is not taken."""
    if (clock := clocks.of_the_hand(draft.game, member)) and not clock.started:
        clock.started, clock.prompted = draft.now, True
        clock.deadline = draft.after(draft.game.settings.turn + clock.extra)


def lengthen(draft: Draft) -> None:
    """Put off each running clock that would end later under the pace and absences of now."""
    for seat, clock in draft.game.clocks.items():
        if clock.started and clock.deadline and seat != HOSTS_CLOCK:
            remind_at, deadline = _span(draft, clock.started, clock.extra)
            if deadline > clock.deadline:
                clock.deadline = deadline
                clock.remind_again(remind_at)
                if not clock.is_held(deadline):
                    clock.holds.pop("refusal", None)


def _start(draft: Draft, clock: Clock, late: int) -> None:
    clock.started = draft.now
    remind_at, clock.deadline = _span(draft, draft.now, late + clock.extra)
    clock.remind_again(remind_at)


def _span(draft: Draft, started: datetime, extra: int) -> tuple[datetime, datetime]:
    """Work out the reminder and the deadline of the open decision.

    One declarer's absence holds both clocks, or the deadline would show who had answered.
    """
    game, board = draft.game, draft.game.state.board
    allowance = clocks.allowance(game)
    start = max([started, *(game.standing.away.get(seat, started) for seat in board.asked)])
    return draft.after(allowance * 3 // 4 + extra, start), draft.after(allowance + extra, start)


def _play_what_is_due(draft: Draft, before: datetime) -> None:
    """Play each move that was announced for a time that has come."""
    for member in draft.game.members:
        pending, seat = member.pending, member.sees
        if seat and pending and pending.plays_at and pending.plays_at <= before:
            [move] = pending.menu.choices[0].orders
            assert isinstance(move, Move)
            soon.stop(member)
            flow.make_for(draft, member, seat, move)
            flow.run_on(draft)


def _expire(draft: Draft, before: datetime, awaiting_answer: frozenset[MemberId]) -> None:
    game = draft.game
    applicants.lapse(draft, before)
    lobby.start_if_ready(draft, before)
    is_idle = game.log[-1].at + clocks.LOBBY_LIFE <= before and not game.settings.start
    if game.standing.in_lobby and is_idle:
        draft.record(ge.Aborted(idle=True))
    another.close_if_due(draft, before)
    if game.standing.over or game.standing.paused:
        return
    for seat in [seat for seat, until in game.standing.away.items() if until <= before]:
        draft.record(ge.CameBack(seat))
    if game.recess and _ran_out(game.recess, before):
        draft.end_recess()
    for seat in [seat for seat, clock in game.offers.items() if _ran_out(clock, before)]:
        seating.give_to_bot(draft, seat)
    if HOSTS_CLOCK in game.clocks and _ran_out(game.clocks[HOSTS_CLOCK], before):
        flow.go_on(draft, hand.finish(game.state, timed_out=True))
    for seat in [seat for seat in game.awaited if _ran_out(game.clocks[seat], before)]:
        member = game.holder(seat)
        if member and not _is_spared(member, game.clocks[seat], member.id in awaiting_answer):
            _miss(draft, member, seat)


def _is_spared(member: Member, clock: Clock, awaits_answer: bool) -> bool:
    """A move that is announced gets its time. Any other answer on its way does, but only once."""
    if member.pending and member.plays_soon:
        return awaits_answer or member.pending.plays_at is not None
    return awaits_answer and "refusal" not in clock.holds


def _ran_out(clock: Clock, before: datetime) -> bool:
    is_past = clock.deadline is not None and clock.deadline <= before
    return is_past and not clock.remind_at and not clock.is_held(before)


def _miss(draft: Draft, member: Member, seat: int) -> None:
    loses_seat = clocks.is_seat_at_stake(member, draft.game.clocks[seat])
    member.player.misses += 1
    member.player.missed += (draft.game.decisions,)
    if loses_seat:
        seating.dismiss(draft, member, "silent")
        draft.tell(member, Notice("seat_lost"))
    else:
        draft.tell(member, Notice("missed"))
        flow.make(draft, seat, None)


def _mend_after_set_back(draft: Draft) -> None:
    """Start afresh any clock that started well in the future, or the wait could be endless."""
    game, now = draft.game, draft.now
    for clock in (*game.clocks.values(), *game.offers.values(), game.recess):
        if clock and clock.started and clock.deadline and clock.started > now + _SET_BACK:
            former = clock.holds.get("set back", Hold(clock.started, clock.deadline))
            clock.holds = {"set back": former}
            clock.deadline -= clock.started - now
            clock.remind_at = clock.remind_at and clock.remind_at - (clock.started - now)
            clock.started, clock.prompted = now, False
    ahead = (m for m in game.members if m.pending and (m.pending.plays_at or now) > now + _SET_BACK)
    soon.stop_and_tell(draft, *ahead)
    _mend_absences(draft)


def _mend_absences(draft: Draft) -> None:
    """Count from now any absence that was announced while the system's clock was far ahead."""
    game, now = draft.game, draft.now
    for seat, until in list(game.standing.away.items()):
        announced = next(e.at for e in reversed(game.log) if e.event == ge.WentAway(seat, until))
        if announced > now + _SET_BACK:
            draft.record(ge.WentAway(seat, now + (until - announced)))
            if seat in game.state.board.asked:
                restart(draft)
