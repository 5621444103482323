"""Reading a member's mail, with all that their game and their own file know of them."""

from msgspec.structs import replace

from pbem.channels.mail.reading.read import Incoming
from pbem.channels.mail.reading.returned import without_our_mail
from pbem.channels.mail.servers.transport import LARGEST
from pbem.errors import Refusal
from pbem.forum.pushes import PushList, article_text, read_article
from pbem.game import questions
from pbem.game.door import observe
from pbem.game.model import Applicant, Game, Member
from pbem.moderator.records.persons import Person
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.orders.host_orders import Announce, Pushes
from pbem.orders.menu import Choice, Menu, Reading
from pbem.orders.model import Enter, Order, Plain, Queue, Readdress, Say, ToHost
from pbem.orders.reading import read
from pbem.orders.roster import Roster
from pbem.orders.writer import Habits, Writer
from pbem.text.address import canonical

_UNREADABLE = {
    "too-big": Refusal("too_big", "mail", most=LARGEST // 2**20),
    "too-complex": Refusal("too_complex", "mail"),
    "encrypted": Refusal("encrypted", "mail"),
    "winmail": Refusal("winmail", "mail"),
    "unreadable": Refusal("unreadable", "mail"),
}


def read_reply(
    mail: Incoming, record: GameRecord, owner: KeyOwner, person: Person
) -> tuple[Reading, PushList | None]:
    """Read a reply, and any article from the board that a host has sent along."""
    if mail.kind in _UNREADABLE:
        return Reading(refusal=_UNREADABLE[mail.kind]), None
    writer = _writer(mail, record, owner, person)
    article = _article(mail) if record.game.is_host(owner.member) and not owner.in_thread else None
    reading = (article and _as_an_article(mail, article, writer)) or read(mail.text, writer)
    stops_mail = Plain("unsubscribe") in reading.orders
    if stops_mail and set(reading.orders) - {Plain("unsubscribe"), Plain("leave")}:
        return Reading(refusal=Refusal("unsubscribe_alone")), None  # it may be only a footer
    return reading, article


def read_as_an_invited_stranger(mail: Incoming) -> Reading:
    """Read the first line of a mail whose sender is no member, as a response to one choice."""
    menu = Menu("invitation", (Choice((Readdress("this game"),)),))
    writer = Writer(Roster({}), kind="gone", menu=menu, has_seen_menu=True)
    return read(mail.text.strip().partition("\n")[0], writer)


def _writer(mail: Incoming, record: GameRecord, owner: KeyOwner, person: Person) -> Writer:
    game, member, contact = record.game, owner.member, record.contacts[owner.member.id]
    pending = questions.open_to(game, member)
    is_fresh = member.is_fresh(owner.counter)
    wants_to_play = isinstance(member.place, Applicant) and member.place.wish == "play"
    is_in_lobby = game.standing.in_lobby and member.kind in ("player", "host")
    view = None if game.standing.over else observe(game, member.sees).view
    if view and owner.in_thread:  # or a post's delay could show who has declared
        view = replace(view, answered=False)
    return Writer(
        game.roster if game.is_host(member) else Roster(game.standing.names),
        names=(member.name, mail.sender_name, mail.sender.partition("@")[0]),
        view=view,
        cards=game.cards,
        kind=member.kind,
        hosts=game.is_host(member),
        game=game.name,
        language=member.preferences.language,
        speaks_by=_voice(game, member),
        habits=Habits(canonical(contact.address), person.learned, contact.ends),
        menu=pending.menu.stopped() if pending else None,  # any mail of theirs stops a timer
        retraction=_retraction(game, member),
        has_seen_menu=bool(pending and owner.counter >= pending.counter),
        was_asked=owner.in_thread or owner.counter != member.fresh_from,
        is_asked_for_another=is_fresh and questions.asks_for_another(game, member),
        is_at_the_door=wants_to_play or is_in_lobby,
        may_return=member.may_return and not game.standing.over,
        in_thread=owner.in_thread,
        has_posted=person.first_post not in ("", mail.identity),  # it is read again after a crash
        always_asked=member.preferences.always_asked,
    )


def _retraction(game: Game, member: Member) -> Order | None:
    player = member.as_player
    if game.standing.over:
        return Plain("not_again") if player and player.wants_another else None
    return Queue(None) if player and player.queue else None


def _voice(game: Game, member: Member) -> Order:
    """Choose the order that passes a member's words on. Whoever cannot talk can tell the host."""
    is_in_the_talk = member.is_present or member.has_played
    if member.kind == "player" or (is_in_the_talk and game.standing.ended):
        return Say("")
    return Announce("") if member.kind == "host" else ToHost("")


def _as_an_article(mail: Incoming, article: PushList, writer: Writer) -> Reading | None:
    """Nothing in an article is an order, so only a first line above it can be one."""
    if not article.pushes:
        return None
    first = read(mail.text.lstrip().partition("\n")[0], writer)
    if any(isinstance(order, Pushes) for order in first.orders):
        return first
    is_another_order = first.orders and not first.menu and not isinstance(first.orders[0], Enter)
    return None if is_another_order else replace(first, orders=(Pushes(),), menu=None, refusal=None)


def _article(mail: Incoming) -> PushList:
    """Of the body and the attachments, read the one with the most pushes."""
    texts = (doc if isinstance(doc, str) else article_text(doc) for doc in mail.documents())
    articles = (read_article(without_our_mail(text)) for text in texts)
    return max(articles, key=lambda article: len(article.pushes), default=PushList())
