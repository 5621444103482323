"""Opening a lobby by mail.

Anyone can put a host's address on a mail. So a lobby that was asked for with no key sends nothing
in its host's name until they have answered, and only a few such lobbies wait at a time. A new one
pushes out the oldest, so that a forger cannot shut the real host out.
"""

from datetime import datetime, timedelta

from msgspec.structs import replace

from pbem.channels.mail.reading.read import Incoming
from pbem.config.card_sets import SETS
from pbem.config.cards import load_cards
from pbem.config.home import Config
from pbem.errors import BadInput, Refusal
from pbem.game.founding import Guest, Plan
from pbem.game.model import Preferences
from pbem.game.outcomes import Deed, Done, Ignored, Why
from pbem.moderator import people
from pbem.moderator.founding import (
    host_at,
    new_game,
    settings_from,
    with_house_rules,
    with_its_name_freed,
)
from pbem.moderator.incoming.desk import Desk, Handled
from pbem.moderator.records.record import GameRecord
from pbem.notify.allowances import UNPROVEN
from pbem.orders.model import Enter
from pbem.orders.new_game import NewGame, read_new_game
from pbem.orders.requests import Request, request_in
from pbem.orders.roster import Roster
from pbem.orders.writer import Habits, Writer
from pbem.store.game_files import is_game_name, is_reserved
from pbem.text.address import canonical
from pbem.text.dates import next_moment

MOST_WAITING = 3  # lobbies of one host
_PACE = timedelta(hours=1)


def open_lobby(desk: Desk, mail: Incoming, order: Enter, *, has_key: bool) -> Handled:
    """Open a lobby for a sender who may host. Raises `Refusal`, or `BadInput` for the cards."""
    home, games = desk.home, desk.games
    if not is_game_name(order.game):
        raise Refusal("how_to_new")
    if is_reserved(order.game):
        raise Refusal("name_is_reserved", "mail", game=order.game)
    taken = games.each(games.index.named(order.game))
    if any(mail.identity in record.contacts.handled for record in taken):
        return Handled(Ignored(Why.DUPLICATE))
    new, now = _read(desk, mail, order), home.now()
    lobby = _new_lobby(home.config, order.game, new, mail.sender, now, has_key=has_key)
    _make_room(desk, mail.sender, order.game, has_key=has_key)
    if not (record := with_its_name_freed(home, games, lobby)):
        raise Refusal("game_exists", "mail")
    if not (has_key or desk.tally.has_room(UNPROVEN, desk.mailbox.hashed(mail.sender))):
        record = replace(record, bookmarks=replace(record.bookmarks, host_waits_until=now + _PACE))
    return Handled(Done(Deed.OPENED_LOBBY), record)


def _read(desk: Desk, mail: Incoming, order: Enter) -> NewGame:
    config = desk.home.config

    def check(what: str, typed: str) -> None:
        if what == "start":
            next_moment(typed, desk.home.now(), config.timezone)
        else:
            people.check_may_be_asked(config, desk.persons, typed)

    asks = Request(order, order.language)
    lines = [line for line in mail.text.split("\n", 200) if request_in(line) != asks]
    habits = Habits(canonical(mail.sender), desk.persons.at(mail.sender).learned)
    new = read_new_game(
        order.rest, lines, Writer(Roster({}), ("", mail.sender_name), habits=habits), check
    )
    new.chosen.setdefault("language", order.language)
    return new


def _make_room(desk: Desk, host: str, name: str, *, has_key: bool) -> None:
    """Drop the host's waiting lobby of this name, or else the oldest if too many wait."""
    games = desk.games
    records = games.each(games.index.lobbies())
    waiting = [record for record in records if _waits_for(record, host)]
    empty = [
        record for record in waiting if not record.game.of_kind("player", "reserve", "observer")
    ]
    namesakes = [record for record in empty if record.game.name.casefold() == name.casefold()]
    if namesakes:
        _drop(desk, namesakes[0])
    elif len(waiting) >= MOST_WAITING and not has_key and not games.index.named(name):
        if not empty:
            raise Refusal("too_many_lobbies", "mail")
        _drop(desk, min(empty, key=lambda record: record.game.log[0].at))


def _waits_for(record: GameRecord, host: str) -> bool:
    hosts = any(member.kind == "host" for member in record.members_at(host))
    return hosts and record.game.awaits_host and record.game.standing.in_lobby


def _drop(desk: Desk, record: GameRecord) -> None:
    for identity in record.contacts.handled:
        desk.mailbox.mark_handled(identity)
    desk.mailbox.dropped.append(record.game.name)
    desk.state.save()
    desk.games.remove(record.game.name)


def _new_lobby(
    config: Config, name: str, new: NewGame, host: str, now: datetime, *, has_key: bool
) -> GameRecord:
    """Make a lobby that was asked for by mail. With no key, that was perhaps not by its host."""
    chosen = new.chosen
    if board := str(chosen.get("board", "")):
        if not config.ptt:
            raise Refusal("no_boards")
        if not config.ptt.board_named(board):
            raise Refusal("no_such_board", board=board, boards=" / ".join(config.ptt.boards))
    if (channel := str(chosen.get("channel", ""))) and not config.channel_named(channel):
        names = " / ".join(one.name for one in config.channels)
        raise Refusal("no_such_channel" if names else "no_channels", channels=names)
    try:
        settings = settings_from(config, chosen, now)
    except BadInput:  # the time is past in the zone that the mail chose
        raise Refusal("how_to_pace_start") from None
    file = SETS / f"{chosen['cards']}.yaml" if "cards" in chosen else config.cards
    theirs = Preferences(settings.language, settings.timezone)
    invited = [Guest(guest, address, theirs) for guest, address in new.invited.items()]
    cards = with_house_rules(load_cards(file), chosen)
    plan = Plan(name, settings, cards, host=host_at(host, settings), invited=invited)
    return new_game(plan._replace(awaits_host=not has_key), now)
