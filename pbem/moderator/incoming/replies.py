"""A mail that bears a member's key, turned into a command for their game."""

from contextlib import suppress
from datetime import datetime
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.contacts import Contacts
from pbem.channels.mail.reading.read import Incoming
from pbem.channels.mail.reading.returned import without_our_mail
from pbem.channels.mail.servers.transport import LARGEST
from pbem.errors import Refusal
from pbem.forum.pushes import Thread, article_text, read_article
from pbem.game.commands import AliasConfirmed, Reply, Unproven
from pbem.game.door import observe
from pbem.game.model import Member
from pbem.game.outcomes import Asked, Done, Outcome, Refused
from pbem.game.scene import Scene
from pbem.moderator import people
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.notify import allowances
from pbem.notify.allowances import Tally
from pbem.orders.host_orders import Host, Pushes, Replace
from pbem.orders.line import read_line
from pbem.orders.model import Ask, Enter, Order, Plain, Reading, Say, Set, ToHost
from pbem.orders.parse import parse
from pbem.orders.responses import response_in
from pbem.orders.roster import Roster
from pbem.orders.set_aside import strip_boilerplate
from pbem.orders.words import PLAIN
from pbem.orders.writer import Writer
from pbem.rules.moves import Move
from pbem.text.address import canonical
from pbem.text.boilerplate import Boilerplate
from pbem.text.notice import Notice

_UNREADABLE = {
    "too-big": Refusal("too_big", "mail", most=LARGEST // 2**20),
    "too-complex": Refusal("too_complex", "mail"),
    "encrypted": Refusal("encrypted", "mail"),
    "winmail": Refusal("winmail", "mail"),
    "unreadable": Refusal("unreadable", "mail"),
}


class Parsed(Struct, frozen=True):
    reading: Reading | Refusal
    article: Thread | None = None
    addresses: list[str] = []  # taken out of the orders
    boilerplate: Boilerplate | None = None  # the sender's, with what this mail has taught

    @property
    def orders(self) -> list[Order]:
        return self.reading.orders if isinstance(self.reading, Reading) else []

    @property
    def is_for_hosting(self) -> bool:
        """Whether it gives a host's order or tries to, or asks for a page."""
        if isinstance(self.reading, Refusal):
            return self.reading.about == "hosting"
        return any(isinstance(order, Host | Ask) for order in self._given_or_asked_about)

    @property
    def has_orders_for_a_game(self) -> bool:
        """Whether it gives, or is asked about, any order but to enter a game or to talk."""
        return not all(isinstance(order, Enter | Say) for order in self._given_or_asked_about)

    @property
    def _given_or_asked_about(self) -> list[Order]:
        question = self.reading.question if isinstance(self.reading, Reading) else None
        return [*self.orders, *(question.orders if question else ())]


def with_unsubscribe_button(mail: Incoming) -> Incoming:
    """Read a mail program's own unsubscribe button as that order, though it may be automatic."""
    if mail.key and PLAIN.meaning(mail.subject.partition("[")[0]) == "unsubscribe":
        kind = "reply" if mail.kind == "auto-reply" else mail.kind
        return replace(mail, kind=kind, text="unsubscribe")
    return mail


def parse_reply(mail: Incoming, record: GameRecord, owner: KeyOwner) -> Parsed:
    if mail.kind in _UNREADABLE:
        return Parsed(_UNREADABLE[mail.kind])
    member = owner.member
    scene = observe(record.game, member.sees)
    writer = Writer(
        record.game.roster if record.game.is_host(member) else Roster(scene.standing.names),
        names=(member.name, mail.sender_name, mail.sender.partition("@")[0]),
        view=None if scene.standing.over else scene.view,
        outsider=member.kind not in ("player", "host"),
        hosts=member.kind == "host",
        shown=member.shown_in(owner.counter),
        may_rename=member.kind == "applicant" or scene.standing.in_lobby,
        always_asked=member.preferences.always_asked,
        was_asked=owner.counter > member.fresh_from,
    )
    article = _article(mail) if record.game.is_host(member) else None
    contact = record.contacts[member.id]
    text, set_aside, boilerplate = strip_boilerplate(
        mail.text, writer.splitter, contact.boilerplate, salt=canonical(contact.address)
    )
    mail = replace(mail, text=text)
    try:
        reading = _without_parsing(mail, scene, member, writer, article) or parse(text, writer)
        _check_for_the_channel(reading)
    except Refusal as refusal:
        return Parsed(refusal, boilerplate=boilerplate)
    found = [without_address(order, record.contacts) for order in reading.orders]
    reading = replace(reading, orders=[order for order, _ in found], boilerplate=set_aside)
    return Parsed(reading, article, [address for _, address in found if address], boilerplate)


def _check_for_the_channel(reading: Reading) -> None:
    """Refuse uncertain orders about addresses, as a game cannot hold one to ask about it."""
    unsubscribes = Plain("unsubscribe") in reading.orders
    if unsubscribes and set(reading.orders) - {Plain("unsubscribe"), Plain("leave")}:
        raise Refusal("unsubscribe_alone")  # it may be only a footer
    question = reading.question
    for order in chain(question.orders, *question.others) if question else ():
        if order == Plain("unsubscribe") or without_address(order, Contacts(""))[1]:
            raise Refusal("order_alone")


def without_address(order: Order, contacts: Contacts) -> tuple[Order, str]:
    """Put a person id in place of the address that an order names, and give that address."""
    match order:
        case Set("address", str(address)):
            return Set("address", contacts.person(address)), address
        case Replace(person=address) if address:
            return replace(order, person=contacts.person(address)), address
    return order, ""


def reply(
    mail: Incoming, parsed: Parsed, owner: KeyOwner, now: datetime, record: GameRecord, admin: str
) -> tuple[GameRecord, Outcome]:
    """Handle a member's own mail, within their limits."""
    member, reading = owner.member, parsed.reading
    contact = record.contacts[member.id]
    tally, digest = Tally(dict(contact.meters), now), keys.sign(contact.secret, mail.text, 8)
    is_repeat = digest == contact.last_text
    shown = member.shown_in(owner.counter) if Plain("confirm") in parsed.orders else None
    orders = [*parsed.orders, *(shown.orders if shown else ())]
    moves = member.is_fresh(owner.counter) and any(isinstance(order, Move) for order in orders)
    reading = _over_allowance(tally, parsed, moves=moves, is_repeat=is_repeat) or reading

    notes = sum(isinstance(order, ToHost) for order in orders)
    if notes and tally.used(allowances.NOTES) + notes > allowances.NOTES.most:
        reading = Refusal("too_many_notes", "text", most=allowances.NOTES.most)
    boilerplate = parsed.boilerplate or contact.boilerplate
    record = record.with_contact(member.id, answering=mail.message_id, boilerplate=boilerplate)
    if set(boilerplate.learned) - set(contact.boilerplate.learned):
        record = record.with_answer(member.id, Notice.receipt("learned"), quiet=True)
    command = Reply(
        now,
        member.id,
        owner.counter,
        reading,
        parsed.article,
        admin and record.contacts.person(admin),
    )
    record, outcome = record.handle(command, parsed.addresses)

    for _ in range(notes if isinstance(outcome, Done) else 0):
        tally.spend(allowances.NOTES)
    is_orderless = isinstance(reading, Reading) and reading.is_prose
    if not is_orderless:
        tally.clear(allowances.ORDERLESS)
    if isinstance(outcome, Asked | Refused):
        is_answered = _has_answers_left(tally, is_orderless=is_orderless, is_repeat=is_repeat)
        outcome = replace(outcome, silently=not is_answered)
        record = record.with_answer(member.id, outcome.notice, quiet=outcome.silently)
    elif moves:
        tally.clear(allowances.FRUITLESS)  # no responder makes a move
    return record.with_contact(member.id, meters=tally.meters, last_text=digest), outcome


def _over_allowance(
    tally: Tally, parsed: Parsed, *, moves: bool, is_repeat: bool
) -> Refusal | None:
    """Count a mail, and refuse it if it is one too many. An awaited move always gets through."""
    if not tally.spend(allowances.MAILS) and not moves:
        return Refusal("too_many_mails", "mail", most=allowances.MAILS.most)
    if is_repeat and not (moves or any(isinstance(order, Host) for order in parsed.orders)):
        tally.spend(allowances.FRUITLESS)
        if not tally.spend(allowances.FRUITLESS):
            return Refusal("repeats", "mail")
    names_address = any(isinstance(o, Set) and o.setting == "address" for o in parsed.orders)
    if names_address and not tally.spend(allowances.ADDRESSES):
        return Refusal("too_many_addresses", "mail", most=allowances.ADDRESSES.most)
    return None


def _has_answers_left(tally: Tally, *, is_orderless: bool, is_repeat: bool) -> bool:
    """Count a mail that was not carried out, and say whether it is worth a mail of its own."""
    in_a_row = allowances.SAME_ORDERLESS if is_repeat else allowances.ORDERLESS
    is_within = not is_orderless or tally.spend(in_a_row)
    was_told_so = tally.used(allowances.MAILS) > allowances.MAILS.most + 1
    return tally.spend(allowances.FRUITLESS) and is_within and not was_told_so


def doubt(
    mail: Incoming, member: Member, now: datetime, record: GameRecord, *, has_key: bool
) -> tuple[GameRecord, Outcome]:
    """Tell a member of mail that had only their address, or only their key."""
    notice = Notice("wrong_address" if has_key else "no_key", kind="bad mail")
    if member.kind == "gone":
        return record, Refused(notice, silently=True)
    tally = Tally(dict(record.contacts[member.id].meters), now)
    quiet, alias = not tally.spend(allowances.DOUBTFUL), ""
    if (
        has_key
        and mail.sender
        and member.is_present
        and not (quiet or record.members_at(mail.sender))
    ):
        alias = record.contacts.person(mail.sender)
        notice = replace(notice, key="is_that_you")
    record, _ = record.handle(Unproven(now, member.id, alias))
    record = record.with_contact(member.id, meters=tally.meters)
    return record.with_answer(member.id, notice, quiet=quiet), Refused(notice, quiet)


def confirms_alias(mail: Incoming, record: GameRecord, owner: KeyOwner) -> bool:
    """Say whether a mail from another address says yes to our asking if that is the member."""
    if owner.member.alias != (record.contacts.person(mail.sender), owner.counter):
        return False
    line = mail.text.strip().partition("\n")[0]
    with suppress(Refusal):
        for order in read_line(line, Roster({})):
            if isinstance(order, Set) and order.setting == "address":
                return canonical(str(order.value)) == canonical(mail.sender)
    return response_in(line) not in (None, "no")


def move_to_alias(
    mail: Incoming, member: Member, now: datetime, record: GameRecord
) -> tuple[GameRecord, Outcome]:
    """Move a member's mail to their alias, as if they had set that address and confirmed it."""
    record, outcome = people.move(record, AliasConfirmed(now, member.id), mail.sender)
    if isinstance(outcome, Refused):
        record = record.with_answer(member.id, outcome.notice, quiet=False)
    return record, outcome


def _without_parsing(
    mail: Incoming, scene: Scene, member: Member, writer: Writer, article: Thread | None
) -> Reading | None:
    """Read a reply that is no list of orders: an article, or a host's sign-up."""
    try:  # nothing in an article is an order, so only a first line can be one
        first = parse(mail.text.lstrip().partition("\n")[0], writer).orders if article else []
    except Refusal:
        first = []
    if any(isinstance(order, Pushes) for order in first):
        return Reading(first)
    if any(not isinstance(order, Enter) for order in first):
        return None
    if article and article.pushes:
        return Reading([Pushes()])
    if member.kind == "host" and scene.standing.in_lobby:
        from pbem.orders.listening.sign_ups import read_join

        if join := read_join("", mail.text, [scene.game]):
            return Reading([replace(join, rest=join.rest or mail.sender_name)])
    return None


def _article(mail: Incoming) -> Thread:
    """Of the body and the attachments, read the one with the most pushes."""
    texts = (doc if isinstance(doc, str) else article_text(doc) for doc in mail.documents())
    articles = (read_article(without_our_mail(text)) for text in texts)
    return max(articles, key=lambda article: len(article.pushes), default=Thread())
