"""The host's orders. Each change is a public event, and none looks at or shows a secret."""

from typing import assert_never

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.chronicle import Chronicle
from pbem.game.clocks import may_take
from pbem.game.draft import Draft, prefer
from pbem.game.hosting import conduct, hand, hiding
from pbem.game.model import COUNTERS_AHEAD, HOSTS_CLOCK, THREADS_AHEAD, Game, Player, Reserve
from pbem.game.outcomes import Followed, RetryNow, ShowPage
from pbem.game.people import applicants, lobby, profile
from pbem.game.play import flow, seating, soon
from pbem.game.talk import rooms
from pbem.game.time import deadlines, pace
from pbem.notice import Notice, SecretNotice
from pbem.orders import host_orders as ho
from pbem.orders.guard import check_talk
from pbem.orders.names import check_name, heirs_of, is_fit_name, tidy_name
from pbem.rules import events as ev
from pbem.rules.hand import finish
from pbem.rules.outcome import ruling
from pbem.settings import OF_A_LOBBY


def obey(draft: Draft, order: ho.Host) -> None:
    standing = draft.game.standing
    if standing.over and not order.after_end:
        raise Refusal("game_over")
    if standing.in_lobby and not order.in_lobby:
        raise Refusal("not_started")
    if isinstance(order, ho.OnTheGame):
        _steer(draft, order)
    elif isinstance(order, ho.OnPeople):
        _look_after_people(draft, order)
    elif isinstance(order, ho.OnWords):
        _look_after_words(draft, order)
    else:
        hand.obey(draft, order)
    flow.run_on(draft)


def _steer(draft: Draft, order: ho.OnTheGame) -> None:
    match order:
        case ho.Start(with_bots):
            _start(draft, with_bots)
        case ho.Pause():
            _pause(draft)
        case ho.Resume():
            _resume(draft)
        case ho.Extend(seconds):
            deadlines.extend(draft, None, seconds or draft.game.settings.turn)
        case ho.Skip(seat):
            _skip(draft, seat)
        case ho.Undo():
            _undo(draft)
        case ho.Abort():
            _abort(draft)
        case ho.DealAgain():
            _rematch(draft)
        case ho.Rule(seat, won):
            _rule(draft, seat, won)
        case ho.Change(setting):
            change = lobby.change if setting in OF_A_LOBBY else pace.change
            change(draft, order)
        case _:
            assert_never(order)


def _look_after_people(draft: Draft, order: ho.OnPeople) -> None:
    match order:
        case ho.Replace():
            _replace(draft, order)
        case ho.Resend():
            _resend(draft, order)
        case ho.Invite():
            applicants.invite(draft, order)
        case ho.Remove(name):
            applicants.remove(draft, draft.game.named(name))
        case ho.Link(seat, ptt):
            _link(draft, seat, ptt)
        case ho.Handle():
            _set_handle(draft, order)
        case ho.Mute(name) | ho.Unmute(name):
            conduct.mute(draft, name, is_muted=isinstance(order, ho.Mute))
        case ho.Ban(name) | ho.Unban(name):
            conduct.ban(draft, name, is_banned=isinstance(order, ho.Ban))
        case _:
            assert_never(order)


def _look_after_words(draft: Draft, order: ho.OnWords) -> None:
    match order:
        case ho.Announce(text):
            _announce(draft, text)
        case ho.Tell():
            conduct.tell(draft, order)
        case ho.Hide():
            hiding.hide(draft, order)
        case ho.HideName():
            hiding.hide_name(draft, order)
        case ho.Post():
            _post(draft, order)
        case ho.Follow(aid, board):
            draft.effects.append(Followed(aid, board or draft.game.settings.board))
        case ho.Pushes():  # they come with a reply, or with a command of their own
            raise Refusal("no_pushes")
        case _:
            assert_never(order)


def announce_look(draft: Draft, seat: int | None) -> None:
    """Tell the table that the host looks at secrets, unless the game is over."""
    event = ge.HostDid("spoilers") if seat is None else ge.HostDid("peek", seat)
    latest = next(entry.event for entry in reversed(draft.game.log) if entry.event.seen_by(None))
    if not draft.game.standing.over and latest != event:
        draft.record(event)


def pause_as_rewound(draft: Draft) -> None:
    if not (draft.game.rewound or draft.game.standing.over):
        draft.game.rewound = True
        draft.record(ge.Paused(rewound=True))
        soon.stop_and_tell(draft, *draft.game.members)


def _start(draft: Draft, with_bots: bool) -> None:
    game = draft.game
    if not game.standing.in_lobby:
        raise Refusal("already_started")
    empty = game.settings.seats - len(game.of_kind("player"))
    draft.record(ge.HostDid("start"))
    applicants.release_seats(draft)
    lobby.start(draft, bots=empty if with_bots else game.settings.bots)


def _pause(draft: Draft) -> None:
    if draft.game.standing.paused:
        raise Refusal("already_paused")
    draft.record(ge.Paused())
    soon.stop_and_tell(draft, *draft.game.members)


def _resume(draft: Draft) -> None:
    if not (draft.game.standing.paused or draft.game.standing.recess):
        raise Refusal("not_paused")
    _forget_lost_play(draft)
    draft.record(ge.Resumed())
    draft.end_recess()
    deadlines.resume(draft)


def _forget_lost_play(draft: Draft) -> None:
    """Go on from a file that was rewound. Keys that were sent in the lost play stay stale."""
    game = draft.game
    if not game.rewound:
        return
    game.rewound = False
    game.counters_from = max(member.counter for member in game.members) + COUNTERS_AHEAD + 1
    for member in game.members:
        member.counter = member.fresh_from = game.counters_from
        member.pending, member.thread = None, member.thread + THREADS_AHEAD
        if isinstance(member.place, Player):  # in the lost play, they may have been dead
            member.place.revived_at = member.counter


def _skip(draft: Draft, named: int | None) -> None:
    """Skip whoever has not answered. Skipping one named declarer would show whether they had."""
    game = draft.game
    if named and named not in game.state.board.asked:
        raise Refusal("not_awaited", seat=named)
    draft.record(ge.HostDid("skip"))
    draft.end_recess()
    if HOSTS_CLOCK in game.clocks:
        flow.go_on(draft, finish(game.state))
        return
    for seat in game.awaited:
        flow.make(draft, seat, None)


def _replace(draft: Draft, order: ho.Replace) -> None:
    game, seat = draft.game, order.seat
    if seat not in game.state.board.living:
        raise Refusal("target_dead", seat=seat)
    is_claimed = any(member.seat == seat and member.may_return for member in game.members)
    if order.person:
        _invite(draft, order)
    elif not (game.holder(seat) or game.of_kind("reserve") or is_claimed):
        raise Refusal("nobody_waiting")
    if member := game.holder(seat):
        seating.dismiss(draft, member, "host")
        draft.tell(member, Notice("seat_taken"))
    else:
        seating.vacate(draft, seat, "host")


def _invite(draft: Draft, order: ho.Replace) -> None:
    game, seat = draft.game, order.seat
    selves = {member.kind: member for member in game.of_person(order.person)}
    taken = applicants.names_of_others(game, order.person)
    had = (member.name for member in selves.values() if member in game.people)
    heirs = heirs_of(game.standing.names[seat])
    fitting = (name for name in (*had, *heirs) if is_fit_name(name, taken))
    check_name(name := tidy_name(order.name) or next(fitting, ""), taken)
    member = selves.get("reserve") or draft.add(name, order.person, Reserve())
    member.name, member.place = name, Reserve(invited_to=seat)
    prefer(member, only_needed=True)
    if "player" in selves or not may_take(game, member, seat):
        raise Refusal("knows_too_much")


def _resend(draft: Draft, order: ho.Resend) -> None:
    """Mail one person again or, with nobody named, the players and those invited."""
    game = draft.game
    if order.name:
        members = [game.named(order.name)]
    else:
        everyone = (m for m in game.members if m.kind == "player" or m.is_invited)
        members = [member for member in everyone if order.seat in (None, member.seat)]
    if not members or members[0].kind == "gone":
        raise Refusal("nobody_to_mail")
    for member in members:
        if not member.is_invited:
            draft.tell(member, Notice("resent"))
            draft.effects.append(RetryNow(member.id))
        elif game.standing.in_lobby and game.seats_free_for(member.person) > 0:
            lobby.ask_again(draft, member)
        elif order.name and game.standing.in_lobby:
            raise Refusal("no_seat_to_hold", seats=game.settings.seats)
        elif order.name:
            raise Refusal("invite_too_late")
    if not order.name:
        draft.record(ge.HostDid("resend", order.seat))


def _announce(draft: Draft, text: str) -> None:
    if not text:
        raise Refusal("nothing_to_say")
    check_talk(text)
    draft.record(ge.Announced(text))


def _undo(draft: Draft) -> None:
    game = draft.game
    asked = [event for event in game.state.events if isinstance(event, ev.Asked)]
    by_people = (any(map(game.holder, e.seats)) if e.seats else draft.host for e in asked[:-1])
    ousted = [m for m in game.members if m.may_return and m.person not in draft.known.opted_out]
    missed = {number for member in ousted for number in member.player.missed[-1:]}
    human = [number for number, is_so in enumerate(by_people, 1) if is_so or number in missed]
    if not human:
        raise Refusal("nothing_to_undo")
    draft.end_recess()
    for member in game.of_kind("player"):
        if member.player.queue:
            member.player.queue = {}
            draft.tell(member, SecretNotice("queue_cleared"))
    restored = [m for m in ousted if any(number >= human[-1] for number in m.player.missed)]
    _forgive_misses(game, since=human[-1])
    dead = set(game.state.board.killers)
    draft.record(ge.Undone(human[-1]))
    rooms.leave_graveyard(draft, dead & set(game.state.board.living))
    for member in restored:
        seating.take_back(draft, member)
    # A player who left while dead has left an empty seat, if their death is undone.
    for seat in game.state.board.living:
        if not game.holder(seat) and seat not in game.standing.bots | game.standing.vacant:
            seating.vacate(draft, seat, "resigned")


def _forgive_misses(game: Game, *, since: int) -> None:
    for player in filter(None, (member.as_player for member in game.members)):
        standing = tuple(number for number in player.missed if number < since)
        player.misses -= len(player.missed) - len(standing)
        player.missed = standing


def _abort(draft: Draft) -> None:
    _forget_lost_play(draft)
    draft.record(ge.Aborted())
    if draft.game.standing.names:
        rooms.leave_graveyard(draft, draft.game.state.board.killers)


def _rematch(draft: Draft) -> None:
    game = draft.game
    if not game.standing.over:
        raise Refusal("not_over")
    if game.standing.rematch or game.rematch_owed:
        raise Refusal("already_rematched")
    if not game.standing.names or not game.of_kind("player"):
        raise Refusal("nobody_to_mail")
    game.rematch_owed, game.another_by = True, None


def _rule(draft: Draft, seat: int, won: bool) -> None:
    if not draft.game.standing.ended:  # and before the seat's card is looked at, as that is secret
        raise Refusal("rule_too_early")
    draft.record(ruling(draft.game.state, seat, won=won))


def _link(draft: Draft, seat: int, ptt: str) -> None:
    if not (member := draft.game.holder(seat)):
        raise Refusal("how_to_link")
    profile.link(draft.game, member, ptt)
    draft.record(ge.HostDid("link", seat))


def _set_handle(draft: Draft, order: ho.Handle) -> None:
    if not draft.game.settings.channel:
        raise Refusal("no_channel")
    member = draft.game.named(order.name)
    if member.is_erased:
        raise Refusal("gets_no_mail", name=order.name)
    for same in draft.game.of_person(member.person):
        prefer(same, chat_handle=order.handle)
    receipt = Notice.receipt("handle_set" if order.handle else "handle_dropped", name=member.called)
    for host in draft.game.of_kind("host"):
        draft.tell(host, receipt)


def _post(draft: Draft, order: ho.Post) -> None:
    game = draft.game
    _check_post(game, order)
    for host in game.of_kind("host"):
        draft.effects.append(ShowPage(host.id, f"post {order.kind} {order.round} {order.form}"))


def _check_post(game: Game, order: ho.Post) -> None:
    """Refuse a post that there is nothing to put in yet."""
    if order.kind == "reveal" and not game.standing.ended:
        raise Refusal("no_reveal_yet")
    if order.kind == "round" and max(order.round, 1) > game.state.board.round:
        raise Refusal("no_such_round", round=order.round)
    chronicle = Chronicle(game.log)
    if order.kind == "correction" and not any(map(chronicle.reopened_round, chronicle.undos)):
        raise Refusal("no_correction")
