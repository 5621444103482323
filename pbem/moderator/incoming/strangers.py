"""A mail that proves nothing. Anyone can forge one, so it never changes play."""

from pbem.channels.mail import keys
from pbem.channels.mail.reading.read import Incoming
from pbem.document import Line
from pbem.errors import BadInput, Refusal
from pbem.game.model import Member
from pbem.game.outcomes import Deed, Done, Ignored, Refused, Why
from pbem.moderator import people
from pbem.moderator.incoming.desk import Desk, Handled
from pbem.moderator.incoming.entering import enter, request_of
from pbem.moderator.incoming.opening import open_lobby
from pbem.moderator.incoming.replies import half_proven
from pbem.moderator.incoming.writers import read_as_an_invited_stranger
from pbem.moderator.records.record import GameRecord
from pbem.notice import Notice, refusal_notice
from pbem.notify.allowances import SIGN_UPS
from pbem.orders.model import Ask, Enter, Plain, Readdress
from pbem.orders.requests import Request
from pbem.render.prose import season
from pbem.render.words import words_in
from pbem.text.language import Language

Place = tuple[GameRecord, Member]


def from_stranger(desk: Desk, mail: Incoming, *, has_key: bool) -> Handled:
    """Handle a mail that is for no game of its sender's. It may have a key of one all the same."""
    request = request_of(desk, mail)
    order = request.order if request else None
    language = request.language if request else desk.home.config.language
    opted_out = desk.persons.at(mail.sender).opted_out
    if opted_out and order == Plain("subscribe"):
        desk.opt_in(mail.sender)
        done = Done(Deed.SUBSCRIBED, receipt=Notice("subscribed"))
        return desk.answer(mail, done, language, is_known=False)
    if opted_out == "with no key" and isinstance(order, Enter):  # one may be as forged as the other
        desk.opt_in(mail.sender)
    elif opted_out:
        return Handled(Ignored(Why.UNSUBSCRIBED))
    places = _places(desk, mail)
    if any(mail.identity in record.contacts.handled for record, _ in places):
        return Handled(Ignored(Why.DUPLICATE))
    if any(member.plays_soon for _, member in places):  # it may be a take-back
        people.stop_announced_moves(desk.games, mail.sender, desk.home.now())
        places = [(desk.games.open(record.game.name), member) for record, member in places]
    if isinstance(order, Enter) and order.how == "new" and desk.home.config.may_host(mail.sender):
        return _open(desk, mail, order, has_key=has_key)
    return _answer(desk, mail, request, places)


def _answer(desk: Desk, mail: Incoming, request: Request | None, places: list[Place]) -> Handled:
    order = request.order if request else None
    language = request.language if request else desk.home.config.language
    active = {m.kind for record, m in places if m.is_present and not record.game.standing.over}
    is_known = desk.home.config.may_host(mail.sender) or bool(active)
    if not places and (lapsed := _lapsed_sign_up(desk, mail)):
        return lapsed
    if order == Plain("unsubscribe") and not active & {"player", "host", "reserve"}:
        return Handled(desk.unsubscribe(mail, language, "with no key"))
    if request and isinstance(order, Enter) and _means_to_enter(order, places):
        return _enter(desk, mail, order, request.names, is_known=is_known)
    if order == Ask("games"):
        listed = Done(Deed.HELPED, receipt=_games_of(desk, mail.sender, language))
        return desk.answer(mail, listed, language, is_known=is_known)
    if places:
        record, member = places[0]
        if not (member.is_present or desk.may_answer(mail.sender, SIGN_UPS, is_known=False)):
            return desk.leave_unanswered(mail)
        record = record.with_contact(member.id, answering=mail.message_id)
        return half_proven(desk, mail, record, member, has_key=False)
    if order:
        helped = Done(Deed.HELPED, receipt=Notice("stranger_help"))
        return desk.answer(mail, helped, language, is_known=is_known)
    return Handled(Ignored(Why.NO_REQUEST))


def _means_to_enter(order: Enter, places: list[Place]) -> bool:
    """A player whose reply has lost its key may happen to write "play", or their game's name."""
    playing = {record.game.name for record, member in places if member.kind == "player"}
    return not playing or order.game not in ("", *playing) or bool(order.rest)


def _lapsed_sign_up(desk: Desk, mail: Incoming) -> Handled | None:
    """Answer an applicant who says yes after they were dropped."""
    for record in desk.games.each(desk.games.index.with_code(keys.code_in(mail.key))[:1]):
        if Readdress("this game") in read_as_an_invited_stranger(mail).orders:
            lapsed = refusal_notice(Refusal("sign_up_lapsed", "mail", game=record.game.name))
            return desk.answer(mail, Refused(lapsed), record.game.settings.language, is_known=False)
    return None


def _enter(
    desk: Desk, mail: Incoming, order: Enter, names: tuple[str, ...], *, is_known: bool
) -> Handled:
    if not desk.has_room(mail.sender, SIGN_UPS, is_known=is_known):
        return desk.leave_unanswered(mail)
    record, outcome = enter(desk, mail, order, names)
    if isinstance(outcome, Refused):
        return desk.answer(mail, outcome, order.language, is_known=is_known)
    if record:  # their game answers them
        desk.may_answer(mail.sender, SIGN_UPS, is_known=is_known)
    return Handled(outcome, record)


def _open(desk: Desk, mail: Incoming, order: Enter, *, has_key: bool) -> Handled:
    """Open a lobby, whatever is left of the sender's allowance, which a forger could have spent."""
    try:
        return open_lobby(desk, mail, order, has_key=has_key)
    except BadInput as error:  # the cards file, which is read for each new game
        desk.troubles.report("cards", f"no game can be opened until this is mended: {error}")
        refusal = Refusal("cards_are_broken")
    except Refusal as raised:
        refusal = raised
    return desk.answer(mail, Refused(refusal_notice(refusal)), order.language, is_known=True)


def _games_of(desk: Desk, address: str, language: Language) -> Notice:
    places = people.places_of(desk.games, address)
    page = season.games(words_in(language), places, desk.home.config.timezone)
    lines = (block.text for block in page.blocks if isinstance(block, Line))
    return Notice.of("your_games", lines="\n".join(lines))


def _places(desk: Desk, mail: Incoming) -> list[Place]:
    """List where the sender has a place, the likeliest to be meant first."""

    def likelihood(place: Place) -> tuple[object, ...]:
        game, member = place[0].game, place[1]
        named, awaited = f"[{game.name}]" in mail.subject, member.sees in game.awaited
        is_on, plays = not game.standing.over, member.kind == "player"
        return named, member.plays_soon, is_on, awaited, plays, game.log[-1].at

    places = [
        (record, member)
        for record in desk.games.each(desk.games.names_with(mail.sender))
        for member in record.members_at(mail.sender)
        if member.kind != "gone"
    ]
    return sorted(places, key=likelihood, reverse=True)
