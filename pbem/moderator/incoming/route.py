"""Where a mail goes. Nothing here writes: games and the mailbox's record are only looked at."""

import re

from pbem.channels.mail import keys
from pbem.channels.mail.mailbox import Mailbox
from pbem.channels.mail.reading.read import Incoming
from pbem.config.home import Config
from pbem.errors import Refusal
from pbem.game.model import Gone, Member
from pbem.game.outcomes import Deed, Done, Refused, Why
from pbem.moderator.incoming import destinations as to
from pbem.moderator.incoming.replies import Parsed, confirms_alias, parse_reply
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.orders.model import Ask, Enter, Plain
from pbem.orders.requests import request_in
from pbem.orders.responses import response_in
from pbem.store.document import Damaged
from pbem.text.notice import Notice, refusal_notice

_AUTOMATIC = {"own": Why.OWN_MAIL, "auto-reply": Why.AUTO_REPLY, "list": Why.LIST_MAIL}


def route(
    mail: Incoming, config: Config, mailbox: Mailbox, games: GameStore, *, needs_key: bool
) -> to.Destination:
    """Choose a mail's destination. Raises `Damaged` if its key may be of a damaged game.

    With `needs_key`, as for spam or old mail, one that bears no member's key goes nowhere.
    """
    if mailbox.has_handled(mail.identity):
        return to.Nowhere(Why.DUPLICATE)
    if mail.kind in _AUTOMATIC:
        return to.Nowhere(_AUTOMATIC[mail.kind])
    if mail.kind != "bounce" and config.is_mailbox(mail.sender):
        return to.Nowhere(Why.NO_SENDER)
    if found := _find_key(mail, games):
        return _with_key(mail, *found, config, mailbox, games) or _as_stranger(
            mail, config, mailbox, games
        )
    if mail.kind == "bounce":
        is_probe = mail.key == mailbox.probe_key and mail.bounce and mail.bounce.blame
        return to.ProbeCameBack() if is_probe else to.Nowhere(Why.FOREIGN_BOUNCE)
    if needs_key or not mail.sender:
        return to.Nowhere(Why.NO_KEY if mail.sender else Why.NO_SENDER)
    for name in re.findall(r"\[([\w-]{1,40})\]", mail.subject)[:3] if mail.key else ():
        if keys.game_code(name) == keys.code_in(mail.key) and not games.index.named(name):
            return to.OtherHome(name)
    return _as_stranger(mail, config, mailbox, games)


def _find_key(mail: Incoming, games: GameStore) -> tuple[GameRecord, KeyOwner] | None:
    damaged = None
    for name in games.index.with_code(keys.code_in(mail.key)) if mail.key else ():
        try:
            record = games.open(name)
        except Damaged as error:
            damaged = error
            continue
        if owner := record.owner_of(mail.key, mail.sender):
            return record, owner
    if damaged:
        raise damaged
    return None


def _with_key(
    mail: Incoming,
    record: GameRecord,
    owner: KeyOwner,
    config: Config,
    mailbox: Mailbox,
    games: GameStore,
) -> to.Destination | None:
    """Route a mail that bears a member's key. None if it is not for that game."""
    game, member = record.game, owner.member
    if mail.identity in record.contacts.handled:
        return to.Nowhere(Why.DUPLICATE)
    if mail.kind == "bounce":
        return (
            to.CameBack(record, owner, mail.bounce)
            if mail.bounce
            else to.Nowhere(Why.HARMLESS_BOUNCE)
        )
    if member not in record.members_at(mail.sender):
        may_be_mailed = not (mailbox.has_opted_out(mail.sender) or mailbox.has_banned(mail.sender))
        if may_be_mailed and confirms_alias(mail, record, owner):
            return to.FromAlias(record, member)
        if member.kind == "gone":  # such as the address that they have moved from
            return None
        return to.HalfProven(record, member, has_key=True)
    if new := _agrees_to_move(mail, record, owner):
        return to.MovesOtherGames(record, member, new)
    is_ahead = not game.standing.over and history.has_seen_more(record, owner, mail.answers)
    is_host = game.is_host(member) and owner.counter <= member.counter  # who can mend that by mail
    if (is_ahead or game.rewound) and not is_host:
        return to.Waiting(record)

    owner, parsed = _read_as(mail, record, record.as_reader(owner))
    comes_back = Plain("take_over") in parsed.orders and member.may_return
    if mailbox.has_opted_out(mail.sender) and not comes_back:
        return None
    if Plain("unsubscribe") in parsed.orders:
        return to.Unsubscribe(owner.member.preferences.language, record)
    if not parsed.has_orders_for_a_game and _enters_another(mail, game.name, config, games):
        return None
    return to.FromMember(record, owner, parsed, shows_lost_play=is_ahead)


def _agrees_to_move(mail: Incoming, record: GameRecord, owner: KeyOwner) -> str:
    """Give the new address, if this is a yes to the last mail that an old one was sent."""
    place = owner.member.place
    if not (isinstance(place, Gone) and place.moved_to and owner.counter == owner.member.counter):
        return ""
    if response_in(mail.text.strip().partition("\n")[0]) in (None, "no"):
        return ""
    moved = (member for member in record.game.of_person(place.moved_to) if member.is_present)
    return next((record.contacts[member.id].address for member in moved), "")


def _read_as(mail: Incoming, record: GameRecord, owner: KeyOwner) -> tuple[KeyOwner, Parsed]:
    """Parse a reply. A host who has left their seat may give a host's orders under its key."""
    parsed, selves = parse_reply(mail, record, owner), record.game.of_person(owner.member.person)
    hosts = [member for member in selves if member.kind == "host"]
    if hosts and owner.member.kind == "gone" and parsed.is_for_hosting:
        owner = record.as_reader(KeyOwner(hosts[0], -1))
        parsed = parse_reply(mail, record, owner)
    return owner, parsed


def _enters_another(mail: Incoming, game: str, config: Config, games: GameStore) -> bool:
    """Say whether a mail uses an old thread to open, join or watch another game, in exact words."""
    order = request_in(mail.text.partition("\n")[0])
    if not isinstance(order, Enter):
        return False
    if order.how == "new":
        return config.may_host(mail.sender) and order.rest[:1].isdigit()
    return any(name != game for name in games.index.named(order.game))


def _as_stranger(
    mail: Incoming, config: Config, mailbox: Mailbox, games: GameStore
) -> to.Destination:
    """Route a mail that proves nothing. Anyone can forge one, so it never changes play."""
    from pbem.moderator.incoming.entering import request_of  # most ticks have only replies

    may_host = config.may_host(mail.sender)
    order, language = request_of(mail, games, may_host=may_host) or (None, config.language)
    if mailbox.has_opted_out(mail.sender):
        return (
            to.Subscribe(language) if order == Plain("subscribe") else to.Nowhere(Why.UNSUBSCRIBED)
        )
    places = _places(mail, games)
    if any(mail.identity in record.contacts.handled for record, _ in places):
        return to.Nowhere(Why.DUPLICATE)
    active = {m.kind for record, m in places if m.is_present and not record.game.standing.over}
    is_known = may_host or bool(active)

    if not places and response_in(mail.text.partition("\n")[0]):
        for game in games.index.with_code(keys.code_in(mail.key))[:1]:  # they were dropped
            lapsed = Refused(refusal_notice(Refusal("sign_up_lapsed", "mail", game=game)))
            return to.ShortAnswer(lapsed, "en" if mail.text.isascii() else "zh-TW", is_known)
    if order == Plain("unsubscribe") and not active & {"player", "host", "reserve"}:
        return to.Unsubscribe(language)
    # A player whose reply has lost its key may happen to write "play", but names no game.
    if isinstance(order, Enter) and (order.game or not any(m.kind == "player" for _, m in places)):
        return to.Entering(order, is_known)
    if order == Ask("games"):
        return to.ListsGames(language, is_known)
    if places:
        return to.HalfProven(*places[0], has_key=False, is_known=places[0][1].is_present)
    if order:
        return to.ShortAnswer(
            Done(Deed.HELPED, receipt=Notice("stranger_help")), language, is_known
        )
    return to.Nowhere(Why.NO_REQUEST)


def _places(mail: Incoming, games: GameStore) -> list[tuple[GameRecord, Member]]:
    """List where the sender has a place, the likeliest to be meant first."""

    def likelihood(place: tuple[GameRecord, Member]) -> tuple[object, ...]:
        game, member = place[0].game, place[1]
        named, awaited = f"[{game.name}]" in mail.subject, member.sees in game.awaited
        is_on, plays = not game.standing.over, member.kind == "player"
        return named, member.plays_soon, is_on, awaited, plays, game.log[-1].at

    places = [
        (record, member)
        for record in games.each(games.names_with(mail.sender))
        for member in record.members_at(mail.sender)
        if member.kind != "gone"
    ]
    return sorted(places, key=likelihood, reverse=True)
