"""The host's orders. Each leaves a public event, and none looks at or shows a secret."""

from pbem.errors import Refusal
from pbem.game import clock, flow, lobby, profile, seating
from pbem.game import events as te
from pbem.game.table import Table
from pbem.orders.guard import check_talk
from pbem.orders.model import Host
from pbem.orders.names import check_name, tidy_name
from pbem.orders.words import VALUES
from pbem.rules import events as ev
from pbem.text import times
from pbem.text.address import split_address
from pbem.text.fold import clean


def command(table: Table, order: Host) -> None:
    standing, argument = table.standing, order.argument.strip()
    if standing.over and order.verb not in ("rematch", "resend", "announce"):
        raise Refusal("game_over")
    if standing.in_lobby and order.verb not in ("start", "resend", "announce", "abort"):
        raise Refusal("not_started")
    match order.verb:
        case "start":
            _start(table, argument)
        case "pause":
            if standing.paused:
                raise Refusal("already_paused")
            table.record(te.Paused())
        case "resume":
            _resume(table)
        case "extend":
            clock.extend(table, None, _length(argument) if argument else table.game.settings.turn)
        case "skip":
            _skip(table, argument)
        case "replace":
            _replace(table, argument)
        case "resend":
            _resend(table, argument)
        case "announce":
            if not (text := clean(argument)):
                raise Refusal("nothing_to_say")
            check_talk(text)
            table.record(te.Announced(text))
        case "undo":
            _undo(table)
        case "abort":
            if VALUES.meaning(argument) != "confirm":
                raise Refusal("how_to_abort")
            table.record(te.Aborted())
        case "rematch":
            _rematch(table)
        case "link":
            _link(table, argument)
    flow.run_on(table)


def seat_named(table: Table, name: str) -> int:
    if seat := table.roster.find(name):
        return seat
    closest = table.roster.closest(name)
    raise Refusal("did_you_mean", seat=closest) if closest else Refusal("no_such_player")


def _seat_and_rest(table: Table, text: str) -> tuple[int, str]:
    words = text.split()
    for size in range(len(words), 1, -1):
        if seat := table.roster.exact(" ".join(words[:size])):
            return seat, " ".join(words[size:])
    return seat_named(table, words[0] if words else ""), " ".join(words[1:])


def _length(text: str) -> int:
    try:
        seconds = times.duration(text)
    except ValueError:
        seconds = 0
    if not seconds:
        raise Refusal("how_to_extend")
    return seconds


def _start(table: Table, argument: str) -> None:
    if not table.standing.in_lobby:
        raise Refusal("already_started")
    if argument and VALUES.meaning(argument) != "bots":
        raise Refusal("how_to_host")
    settings = table.game.settings
    empty = settings.seats - len(table.of_kind("player"))
    table.record(te.HostDid("start"))
    lobby.start(table, bots=empty if argument else settings.bots)


def _resume(table: Table) -> None:
    if not (table.standing.paused or table.standing.recess):
        raise Refusal("not_paused")
    table.record(te.Resumed())
    flow.end_recess(table)
    clock.restart(table)


def _skip(table: Table, name: str) -> None:
    """Of two declarers, whoever has not answered: naming one would reveal whether they had."""
    if name and (seat := seat_named(table, name)) not in table.state.board.asked:
        raise Refusal("not_awaited", seat=seat)
    table.record(te.HostDid("skip"))
    flow.end_recess(table)
    for seat in table.awaited:
        flow.make(table, seat, None)


def _replace(table: Table, argument: str) -> None:
    seat, rest = _seat_and_rest(table, argument)
    if seat not in table.state.board.living:
        raise Refusal("target_dead", seat=seat)
    if rest:
        _invite(table, seat, rest)
    elif not table.holder(seat) and not table.of_kind("reserve"):
        raise Refusal("nobody_waiting")
    if person := table.holder(seat):
        seating.dismiss(table, person, "host")
        person.tell("seat_taken")
    else:
        seating.vacate(table, seat, "host")


def _invite(table: Table, seat: int, text: str) -> None:
    try:
        name, address = split_address(text)
    except ValueError:
        raise Refusal("how_to_replace") from None
    name = tidy_name(name) or table.standing.names[seat]
    check_name(name, [other for s, other in table.standing.names.items() if s != seat])
    if any(player.is_at(address) for player in table.of_kind("player")):
        raise Refusal("knows_too_much")
    waiting = [person for person in table.of_kind("reserve") if person.is_at(address)]
    person = waiting[0] if waiting else table.add(name, address, "reserve")
    person.name, person.invited_to, person.only_needed = name, seat, True
    if not seating.may_take(table, person, seat):
        raise Refusal("knows_too_much")


def _resend(table: Table, name: str) -> None:
    seat = seat_named(table, name) if name else None
    players = [person for person in table.of_kind("player") if seat in (None, person.seat)]
    if not players:
        raise Refusal("nobody_to_mail")
    for person in players:
        person.tell("resent")
        person.failed_at = None
    table.record(te.HostDid("resend", seat))


def _undo(table: Table) -> None:
    asked = [event for event in table.state.events if isinstance(event, ev.Asked)]
    human = [n for n, event in enumerate(asked[:-1], 1) if any(map(table.holder, event.seats))]
    if not human:
        raise Refusal("nothing_to_undo")
    flow.end_recess(table)
    for person in table.game.people:
        if person.queue:
            person.queue = {}
            person.tell("secret.queue_cleared")
    table.record(te.Undone(human[-1]))
    # A player who left while dead has left an empty seat, if their death is undone.
    for seat in table.state.board.living:
        if not table.holder(seat) and seat not in table.standing.bots | table.standing.vacant:
            seating.vacate(table, seat, "resigned")


def _rematch(table: Table) -> None:
    if not table.standing.over:
        raise Refusal("not_over")
    if table.standing.rematch or table.game.rematch_owed:
        raise Refusal("already_rematched")
    if not table.standing.names or not table.of_kind("player"):
        raise Refusal("nobody_to_mail")
    table.game.rematch_owed = True


def _link(table: Table, argument: str) -> None:
    seat, ptt = _seat_and_rest(table, argument)
    person = table.holder(seat)
    if not person or not ptt:
        raise Refusal("how_to_link")
    profile.link(table, person, ptt)
    table.record(te.HostDid("link", seat))
