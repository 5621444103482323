"""Joining, watching and opening a game by a mail with no key."""

import re
from difflib import get_close_matches
from itertools import product
from typing import get_args

from msgspec.structs import replace

from pbem.channels.mail.mailbox import Mailbox
from pbem.channels.mail.reading.read import Incoming
from pbem.errors import Refusal
from pbem.game.commands import Apply
from pbem.game.outcomes import Deed, Done, Ignored, Outcome, Refused, Why
from pbem.moderator import founding
from pbem.moderator.home import Home
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.orders.courtesy import Courtesy
from pbem.orders.listening.sign_ups import name_alone, name_given, read_join
from pbem.orders.model import Ask, Enter
from pbem.orders.new_game import read_new_game
from pbem.orders.requests import Request, bare_subject, read_request, request_in
from pbem.render.transcript import title_of
from pbem.render.words import words_in
from pbem.store.game_files import is_game_name, is_reserved
from pbem.text.dates import next_moment
from pbem.text.language import Language
from pbem.text.notice import refusal_notice

_NO_GAME = re.compile("the|your|this|a|in|as|me|please|us|our|now|today|for")
_MOST_LOBBIES = 20  # that a sign-up is searched for


def request_of(mail: Incoming, games: GameStore, *, may_host: bool) -> Request | None:
    """Find what a stranger asks for, in the manual's words or, to join, in their own."""

    def is_game(name: str) -> bool:
        return bool(games.index.named(name))

    if mail.is_forwarded:
        return _by_forwarding(mail.subject, games)
    request = read_request(mail.subject, mail.text, may_host=may_host, is_game=is_game)
    if request is None:
        join = read_join(
            bare_subject(mail.subject), mail.text, games.index.lobbies()[:_MOST_LOBBIES]
        )
        return Request(join, join.language) if join else None
    order = request.order
    if not isinstance(order, Enter) or order.how == "new":
        return request
    if order.how == "join":
        return Request(join, order.language) if (join := _join(mail, order, games)) else None
    is_meant = order.language != "en" or is_game(order.game)  # unlike "Watch this"
    return request if is_meant or get_close_matches(order.game, games.index.some_names()) else None


def _by_forwarding(title: str, games: GameStore) -> Request:
    """Read a forwarded article, which is the only way to start a mail from a BBS to the outside.

    A lobby's recruiting post asks to join it. Any other gets a mail that can then be answered.
    """
    for name, language in product(games.index.lobbies()[:_MOST_LOBBIES], get_args(Language)):
        if title_of(words_in(language), "recruit", name) in title:
            return Request(Enter("join", name, "", language), language)
    return Request(Ask("help"), "zh-TW")


def _join(mail: Incoming, order: Enter, games: GameStore) -> Enter | None:
    """Read a mail that starts with the word for joining, whatever follows it."""
    named = games.index.named(order.game)
    is_subject = order not in map(request_in, mail.text.split("\n", 6)[:6])
    if named and (name := (name_given(mail.text) if is_subject else "") or name_alone(order.rest)):
        return replace(order, rest=name)
    # In `join cellar Zoe`, cellar is a game's name, though there is no such game.
    is_a_name = not _NO_GAME.fullmatch(order.game) and re.fullmatch(r"[!-~]+", order.game)
    if not named and order.rest and is_a_name and order.game in mail.text + mail.subject:
        return order
    join = read_join(
        bare_subject(mail.subject), mail.text, named or games.index.lobbies()[:_MOST_LOBBIES]
    )
    return join or (order if named else None)


def enter(
    home: Home, games: GameStore, mailbox: Mailbox, mail: Incoming, order: Enter
) -> tuple[GameRecord | None, Outcome]:
    """Open a lobby, or make an applicant of the sender. Gives the game that is to be written."""
    try:
        if order.how == "new":
            return _new_lobby(home, games, mailbox, mail, order)
        if mailbox.has_banned(mail.sender):
            raise Refusal("is_banned", "mail")
        record = games.open(_game_meant(games, order))
    except Refusal as refusal:
        return None, Refused(refusal_notice(refusal))
    if mail.identity in record.contacts.handled:
        return None, Ignored(Why.DUPLICATE)
    person = record.contacts.person(mail.sender)
    return record.handle(Apply(home.now(), person, mail.sender_name, order), [mail.sender])


def _game_meant(games: GameStore, order: Enter) -> str:
    if order.game:
        if not (names := games.index.named(order.game)):
            raise Refusal("no_such_game", "mail")
        return names[0]
    records = games.each(games.index.lobbies()[:_MOST_LOBBIES])
    lobbies = [record.game.name for record in records if record.game.standing.in_lobby]
    if len(lobbies) != 1:
        raise (
            Refusal("which_game", games=" / ".join(lobbies)) if lobbies else Refusal("no_open_game")
        )
    return lobbies[0]


def _new_lobby(
    home: Home, games: GameStore, mailbox: Mailbox, mail: Incoming, order: Enter
) -> tuple[GameRecord | None, Outcome]:
    config, now = home.config, home.now()

    def check(what: str, typed: str) -> None:
        if what == "start":
            next_moment(typed, now, config.timezone)
        elif config.is_mailbox(typed) or mailbox.has_opted_out(typed) or mailbox.has_banned(typed):
            raise ValueError(typed)

    if not config.may_host(mail.sender):
        raise Refusal("may_not_host", "mail")
    if not is_game_name(order.game):
        raise Refusal("how_to_new")
    if is_reserved(order.game):
        raise Refusal("name_is_reserved", "mail", game=order.game)
    taken = games.index.named(order.game)
    if any(mail.identity in record.contacts.handled for record in games.each(taken)):
        return None, Ignored(Why.DUPLICATE)
    lines = [line for line in mail.text.split("\n", 200) if request_in(line) != order]
    new = read_new_game(order.rest, lines, Courtesy([mail.sender_name]), check)
    new.chosen.setdefault("language", order.language)
    lobby = founding.new_lobby(config, order.game, new, mail.sender, now)
    if not (record := founding.with_its_name_freed(home, games, lobby)):
        raise Refusal("game_exists", "mail")
    return record, Done(Deed.OPENED_LOBBY)
