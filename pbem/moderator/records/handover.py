"""Handing to `Persons` what the state and the games of format 3 knew of people."""

from typing import TYPE_CHECKING

from pbem.channels.mail.mailbox import Mailbox
from pbem.moderator.records.persons import Persons

if TYPE_CHECKING:
    from pbem.moderator.records.record import GameRecord


def take_from_state(mailbox: Mailbox, persons: Persons) -> None:
    """Its hashes serve as they are, since the first salt is its secret."""
    for hashed in mailbox.opted_out:
        persons.change(hashed, opted_out="with a key")
    for hashed in mailbox.banned:
        persons.change(hashed, banned=True)
    mailbox.opted_out, mailbox.banned = set(), set()


def take_from_game(record: "GameRecord", mailbox: Mailbox, persons: Persons) -> "GameRecord":
    """A game's note of an opt-out counts only if the state that knew better has been lost."""
    for member, contact in record.contacts.members.items():
        if contact.opted_out not in ("", mailbox.hashed("")):
            persons.set_opted_out(contact.address, "with a key")
        if contact.learned or contact.opted_out:
            persons.learn(contact.address, contact.learned)
            record = record.with_contact(member, learned=(), opted_out="")
    for old, new in record.moves():
        persons.link(old, new)
    return record
