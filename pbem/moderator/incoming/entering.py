"""Joining or watching a game by a mail with no key."""

from difflib import get_close_matches
from itertools import product

from pbem.channels.mail.reading.read import Incoming
from pbem.errors import Refusal
from pbem.game.commands import Apply
from pbem.game.outcomes import Ignored, Outcome, Refused, Why
from pbem.moderator.incoming.desk import Desk
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.notice import refusal_notice
from pbem.orders.listening.sign_ups import read_sign_up
from pbem.orders.model import Ask, Enter
from pbem.orders.names import is_only_a_name
from pbem.orders.requests import Request, bare_subject, read_request
from pbem.orders.roster import COMMON_WORD
from pbem.render.public.transcript import title_of
from pbem.render.words import words_in
from pbem.store.game_files import is_game_name
from pbem.text.language import LANGUAGES

_MOST_LOBBIES = 20  # that a sign-up is searched for


def request_of(desk: Desk, mail: Incoming) -> Request | None:
    """Find what a stranger asks for, in exact words or, to join, in their own."""
    index = desk.games.index

    def is_game(name: str) -> bool:
        return bool(index.named(name))

    if mail.is_forwarded:
        return _by_forwarding(mail.subject, desk.games)
    may_host = desk.home.config.may_host(mail.sender)
    request = read_request(mail.subject, mail.text, may_host=may_host, is_game=is_game)
    order = request.order if request else None
    if not isinstance(order, Enter):
        return request or _sign_up(desk, mail, None)
    if order.how == "watch" and order.language == "en":  # which may be only "Watch this"
        is_meant = is_game(order.game) or get_close_matches(order.game, index.some_names())
        return request if is_meant else None
    return _sign_up(desk, mail, order) if order.how == "join" else request


def _by_forwarding(title: str, games: GameStore) -> Request:
    """Read a forwarded article, which is the only way to start a mail from a BBS to the outside.

    A lobby's recruiting post asks to join it. Any other gets a mail that can then be answered.
    """
    for record, language in product(games.each(games.index.lobbies()[:_MOST_LOBBIES]), LANGUAGES):
        if title_of(words_in(language), "recruit", record.game.name, record.game.cards) in title:
            return Request(Enter("join", record.game.name, "", language), language)
    return Request(Ask("help"), "zh-TW")


def _sign_up(desk: Desk, mail: Incoming, exact: Enter | None) -> Request | None:
    """Read a wish to join. With no lobby open, only someone who says who they are has one."""
    named = desk.games.index.named(exact.game) if exact else []
    lobbies = desk.games.index.lobbies()[:_MOST_LOBBIES]
    heard = read_sign_up(bare_subject(mail.subject), mail.text, named or lobbies)
    gives_a_name = exact and exact.rest and is_only_a_name(exact.rest)
    if exact and gives_a_name and (named or (lobbies and _is_a_slip(exact))):
        return Request(exact, exact.language, heard.names if heard else ())
    if not heard or not (named or lobbies or heard.is_introduced):
        return None
    language = exact.language if exact else heard.language or desk.home.config.language
    return Request(Enter("join", heard.game, "", language), language, heard.names)


def _is_a_slip(order: Enter) -> bool:
    """In `join cellar Zoe`, cellar is a game's name, though there is no such game."""
    return (
        order.game.isascii() and is_game_name(order.game) and not COMMON_WORD.fullmatch(order.game)
    )


def enter(
    desk: Desk, mail: Incoming, order: Enter, names: tuple[str, ...]
) -> tuple[GameRecord | None, Outcome]:
    """Make an applicant of the sender. Gives the game that is to be written."""
    try:
        if order.how == "new":
            raise Refusal("may_not_host", "mail")
        if desk.persons.is_banned(mail.sender):
            raise Refusal("is_banned", "mail")
        record = desk.games.open(_game_meant(desk.games, order))
    except Refusal as refusal:
        return None, Refused(refusal_notice(refusal))
    if mail.identity in record.contacts.handled:
        return None, Ignored(Why.DUPLICATE)
    person, names = record.contacts.person(mail.sender), (*names, mail.sender_name)
    return record.handle(Apply(desk.home.now(), person, order, names), [mail.sender])


def _game_meant(games: GameStore, order: Enter) -> str:
    if order.game:
        if not (names := games.index.named(order.game)):
            raise Refusal("no_such_game", "mail")
        return names[0]
    records = games.each(games.index.lobbies()[:_MOST_LOBBIES])
    found = [record.game for record in records if record.game.standing.in_lobby]
    lobbies = [game.name for game in found if not game.awaits_host] or [game.name for game in found]
    if not lobbies:
        raise Refusal("no_open_game")
    if len(lobbies) > 1:
        raise Refusal("which_game", games=" / ".join(lobbies))
    return lobbies[0]
