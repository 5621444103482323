"""A mail that bears a member's key, turned into a command for their game."""

from msgspec.structs import replace

from pbem.channels.mail.contacts import Contacts
from pbem.channels.mail.reading.read import Incoming
from pbem.errors import Refusal
from pbem.forum.pushes import PushList
from pbem.game.commands import Reply, Rewound, Unproven
from pbem.game.model import Member
from pbem.game.outcomes import Offered, Outcome, Refused
from pbem.moderator import people
from pbem.moderator.incoming import destinations as to
from pbem.moderator.incoming.desk import Desk, Handled
from pbem.moderator.incoming.limits import Limits
from pbem.moderator.incoming.writers import read_as_an_invited_stranger, read_reply
from pbem.moderator.log_lines import name_of
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.notice import Notice
from pbem.notify import allowances
from pbem.notify.allowances import Tally
from pbem.orders.host_orders import Host, Invite, Replace
from pbem.orders.menu import Reading
from pbem.orders.model import Ask, Enter, Order, Plain, Readdress, Say, Set
from pbem.orders.requests import request_in
from pbem.orders.words import PLAIN
from pbem.text.address import canonical, is_address

_MOST_FILES = 20  # of one member's that are remembered


def with_unsubscribe_button(mail: Incoming) -> Incoming:
    """Read a mail program's own unsubscribe button as that order, though it may be automatic."""
    if mail.key and PLAIN.meaning(mail.subject.partition("[")[0]) == "unsubscribe":
        kind = "reply" if mail.kind == "auto-reply" else mail.kind
        return replace(mail, kind=kind, text="unsubscribe", message=None)
    return mail


def from_member(desk: Desk, mail: Incoming, goes: to.FromMember) -> Handled | None:
    """Handle a member's own mail. None if it is not for their game after all."""
    record, now = goes.record, desk.home.now()
    is_a_post = goes.owner.in_thread
    mail = mail.as_a_post() if is_a_post else mail
    owner, reading, article = _read_as(desk, mail, record, goes.owner)
    if desk.persons.has_opted_out(mail.sender):
        if not (Plain("take_over") in reading.orders and owner.member.may_return):
            return None
        desk.opt_in(mail.sender)
    if Plain("unsubscribe") in reading.orders:
        return Handled(
            desk.unsubscribe(mail, owner.member.preferences.language, "with a key"), record
        )
    is_for_this_game = any(not isinstance(order, Enter | Say | Ask) for order in reading.orders)
    if not (is_for_this_game or is_a_post) and _enters_another(desk, mail, record.game.name):
        return None
    if _may_object(mail, reading, is_a_post):
        people.stop_announced_moves(desk.games, mail.sender, now, but_in=record.game.name)
    if goes.shows_lost_play:
        record, _ = record.handle(Rewound(now))
    record = people.caught_up(record, desk.persons, now)
    record = _with_what_it_teaches(desk, record, owner.member, reading)
    owner = replace(owner, member=record.game.member(owner.member.id))
    after, outcome = _reply(desk, mail, record, owner, reading, article)
    after = _with_a_word_on_files(after, owner.member, mail, reading)
    if isinstance(outcome, Offered) and reading.menu and reading.menu.heading == "first_post":
        desk.persons.note_first_post(mail.sender, mail.identity)
    return Handled(outcome, after, name_of(record.game, owner.member))


def _may_object(mail: Incoming, reading: Reading, is_a_post: bool) -> bool:
    """Say whether a mail may be meant to stop a move that was announced in another game."""
    if is_a_post:
        return "\n" not in mail.text
    return not (reading.orders or reading.offers_a_move) or reading.orders == (Plain("decline"),)


def _with_a_word_on_files(
    record: GameRecord, member: Member, mail: Incoming, reading: Reading
) -> GameRecord:
    """Say that attachments are not passed on. One that comes again is a signature's logo."""
    offered = (
        o for choice in (reading.menu.choices if reading.menu else ()) for o in choice.orders
    )
    has_words = any(order.readers for order in reading.orders or offered) or not mail.text
    known = record.contacts[member.id].attached
    if not (has_words and (new := [one for one in mail.attached if one not in known])):
        return record
    record = record.with_contact(member.id, attached=(*known, *new)[-_MOST_FILES:])
    return record.with_answer(member.id, Notice.receipt("attached"), quiet=not reading.orders)


def _read_as(
    desk: Desk, mail: Incoming, record: GameRecord, owner: KeyOwner
) -> tuple[KeyOwner, Reading, PushList | None]:
    """Read a reply. A host who has left their seat may give a host's orders under its key."""
    person = desk.persons.at(mail.sender)
    reading, article = read_reply(mail, record, owner, person)
    hosts = [m for m in record.game.of_person(owner.member.person) if m.kind == "host"]
    if hosts and owner.member.kind == "gone" and not owner.in_thread and _is_for_hosting(reading):
        owner = record.as_reader(KeyOwner(hosts[0], -1))
        reading, article = read_reply(mail, record, owner, person)
    return owner, reading, article


def _is_for_hosting(reading: Reading) -> bool:
    is_a_slip = reading.refusal is not None and reading.refusal.about == "hosting"
    return is_a_slip or any(isinstance(order, Host | Ask) for order in reading.first_orders)


def _enters_another(desk: Desk, mail: Incoming, game: str) -> bool:
    """Say whether a mail uses an old thread to open, join or watch another game, in exact words."""
    request = request_in(mail.text.partition("\n")[0])
    if not (request and isinstance(order := request.order, Enter)):
        return False
    if order.how == "new":
        has_seats = order.rest[:1].isdigit() or (not order.rest and "@" in mail.text)
        return desk.home.config.may_host(mail.sender) and has_seats
    return any(name != game for name in desk.games.index.named(order.game))


def _with_what_it_teaches(
    desk: Desk, record: GameRecord, member: Member, reading: Reading
) -> GameRecord:
    contact = record.contacts[member.id]
    if desk.persons.learn(contact.address, reading.learned):
        record = record.with_answer(member.id, Notice.receipt("learned"), quiet=True)
    return record.with_contact(member.id, ends=reading.ends)


def _reply(
    desk: Desk,
    mail: Incoming,
    record: GameRecord,
    owner: KeyOwner,
    reading: Reading,
    article: PushList | None,
) -> tuple[GameRecord, Outcome]:
    """Give a reading to the game, within its writer's limits."""
    member, now, admin = owner.member, desk.home.now(), desk.home.config.admin
    limits = Limits(record, owner, mail.text, reading, now)
    addresses = [order.address for order in reading.orders if order.address]
    refusal = limits.count_mail() or _unfit(desk, addresses)
    orders = tuple(without_address(order, record.contacts) for order in reading.orders)
    reading = Reading(refusal=refusal) if refusal else replace(reading, orders=orders)
    hears_notes = (
        record.contacts.person(admin) if admin and not desk.persons.has_opted_out(admin) else ""
    )
    if not owner.in_thread:  # or a private answer would join the table's thread in their inbox
        record = record.with_contact(member.id, answering=mail.message_id)
    elif member.plays_soon and reading.orders:
        record, _ = record.handle(Unproven(now, member.id))
    command = Reply(
        now,
        member.id,
        owner.counter,
        reading,
        article,
        hears_notes,
        known=record.known(desk.persons),
    )
    record, outcome = record.handle(command, addresses)
    if isinstance(outcome, Offered | Refused):
        is_vital, is_allowed = limits.count_answer()
        outcome = replace(outcome, silently=not (is_vital or is_allowed))
        record = record.with_answer(
            member.id, outcome.notice, quiet=outcome.silently, is_vital=is_vital
        )
    else:
        limits.count_done()
    return record.with_contact(member.id, meters=limits.meters, last_text=limits.digest), outcome


def _unfit(desk: Desk, addresses: list[str]) -> Refusal | None:
    try:
        for address in addresses:
            people.check_may_be_asked(desk.home.config, desk.persons, address)
    except Refusal as refusal:
        return refusal
    return None


def without_address(order: Order, contacts: Contacts) -> Order:
    """Put a person id in place of any address that an order names."""
    if isinstance(order, Set) and order.address:
        return replace(order, value=contacts.person(order.address))
    if isinstance(order, Replace | Invite) and order.address:
        return replace(order, person=contacts.person(order.address))
    return order


def from_elsewhere(desk: Desk, mail: Incoming, goes: to.FromElsewhere) -> Handled:
    """Move a member's mail to an address that says yes to the offer that they alone were sent.

    For any other mail from there, make them that offer.
    """
    record, member, sender = goes.record, goes.owner.member, mail.sender
    pending = member.pending if member.pending and not goes.owner.in_thread else None
    was_offered = (
        pending and pending.counter == goes.owner.counter and pending.menu.heading == "alias"
    )
    offered = pending.menu.choices[0].orders[0].address if pending and was_offered else ""
    if (
        canonical(offered) != canonical(sender)
        or _unfit(desk, [sender])
        or not _claims_the_place(mail)
    ):
        return half_proven(desk, mail, record, member, has_key=True)
    old = record.contacts[member.id].address
    after, outcome = people.relocated(record, desk.persons, old, sender, desk.home.now())
    if isinstance(outcome, Refused):
        after = after.with_answer(member.id, outcome.notice, quiet=False)
    return Handled(outcome, after, name_of(record.game, member))


def _claims_the_place(mail: Incoming) -> bool:
    orders = read_as_an_invited_stranger(mail).orders
    named = (canonical(order.address) for order in orders if isinstance(order, Set))
    return Readdress("this game") in orders or canonical(mail.sender) in named


def half_proven(
    desk: Desk, mail: Incoming, record: GameRecord, member: Member, *, has_key: bool
) -> Handled:
    """Tell a member of mail that had only their address, or only their key."""
    notice, now = Notice("wrong_address" if has_key else "no_key", kind="bad mail"), desk.home.now()
    tally = Tally(dict(record.contacts[member.id].meters), now)
    quiet, offer = not tally.spend(allowances.DOUBTFUL), None
    may_be_theirs = has_key and is_address(mail.sender) and not record.members_at(mail.sender)
    if may_be_theirs and member.is_present and not quiet:
        offer, notice = Set("address", mail.sender), replace(notice, key="is_that_you")
    after, _ = record.handle(Unproven(now, member.id, offer))
    after = after.with_contact(member.id, meters=tally.meters)
    after = after.with_answer(member.id, notice, quiet=quiet)
    return Handled(Refused(notice, quiet), after, name_of(record.game, member))
