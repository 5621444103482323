"""A person's own settings."""

import re

from pbem.errors import Refusal
from pbem.forum.pushes import PTT_ID
from pbem.game import events as te
from pbem.game import lobby
from pbem.game.model import Person
from pbem.game.table import Table
from pbem.orders.model import Set
from pbem.orders.names import check_name, tidy_name
from pbem.orders.words import VALUES
from pbem.text import times
from pbem.text.address import find_address
from pbem.text.language import language
from pbem.text.note import Note


def change(table: Table, person: Person, order: Set) -> None:
    value, meaning = order.value.strip(), VALUES.meaning(order.value)
    try:
        match order.setting:
            case "language":
                person.language = language(value)
            case "timezone":
                value = person.timezone = times.zone(value)
            case "mail" if meaning in ("all", "needed"):
                person.only_needed = meaning == "needed"
            case "post" if meaning in ("on", "off"):
                person.gets_post = meaning == "on"
            case "ptt":
                link(table, person, "" if meaning in ("cancel", "off") else value)
            case "name":
                _rename(table, person, tidy_name(value))
            case "address":
                return _ask_to_move(table, person, find_address(value))
            case _:
                raise ValueError(value)
    except ValueError:
        raise Refusal(f"how_to_set_{order.setting}") from None
    return person.tell(f"set_{order.setting}", value=value)


def link(table: Table, person: Person, ptt: str) -> None:
    if ptt and not re.fullmatch(PTT_ID, ptt):
        raise Refusal("how_to_set_ptt")
    others = [other for other in table.of_kind("player") if other is not person]
    if ptt and any(other.ptt.lower() == ptt.lower() for other in others):
        raise Refusal("ptt_taken")
    person.ptt = ptt


def _rename(table: Table, person: Person, name: str) -> None:
    if person.kind == "player" and person.seat:
        raise Refusal("name_is_fixed")
    check_name(name, lobby.names_in_use(table, person.address))
    if person.kind == "player" and name != person.name:
        table.record(te.Renamed(person.name, name))
    person.name = name


def _ask_to_move(table: Table, person: Person, address: str) -> None:
    _check_free(table, person.address, address)
    for stale in table.of_kind("applicant"):
        if stale.moving_from == person.address and not stale.is_at(address):
            stale.kind, stale.welcomed = "gone", True
    applicant = lobby.add_applicant(table, person.name, address)
    applicant.wants, applicant.moving_from = "move", person.address
    applicant.language = person.language
    person.tell("move_asked")


def _check_free(table: Table, old: str, new: str) -> None:
    """Moving must not hand a seat to someone who has seen another."""
    there = [person for person in table.game.people if person.is_at(new)]
    known = {person.seat for person in table.game.people if person.is_at(old)} | {None}
    if any(
        person.kind not in ("gone", "applicant") or person.seat not in known for person in there
    ):
        raise Refusal("address_taken")


def move(table: Table, applicant: Person) -> None:
    """The new address has confirmed. The old one keeps only its old keys, which are now dead."""
    old, new = applicant.moving_from, applicant.address
    _check_free(table, old, new)
    movers = [p for p in table.present if p.is_at(old)]
    if not movers:
        raise Refusal("no_longer_in")
    held = next((p.seat for p in table.game.people if p.is_at(old) and p.seat), None)
    first, *others = movers
    first.secret, applicant.secret = applicant.secret, first.secret
    applicant.counter, applicant.seat, applicant.mails = first.counter, first.seat, first.mails
    applicant.kind, applicant.address, applicant.wants = "gone", old, None
    applicant.notes, applicant.moving_from = [Note("moved_away")], ""
    first.answering, applicant.answering = applicant.answering, ""
    for person in others:
        person.secret = table.token()
    for person in movers:
        person.address, person.failures, person.failed_at = new, 0, None
        person.seat = person.seat or held  # what they have seen moves with them
        person.counter += 1
        person.tell("moved_here")
