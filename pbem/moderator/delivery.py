"""Sending what games and the desk owe, and recording it as sent."""

from functools import partial

from pbem.channels.mail.transport import Rejected
from pbem.game import flow, records, seating
from pbem.game.model import Person
from pbem.game.table import Table
from pbem.moderator.courier import Courier, envelop
from pbem.moderator.office import Office
from pbem.notify import keys, owed
from pbem.notify.brief import brief
from pbem.notify.limits import backoff
from pbem.render import letter
from pbem.render.words import Words
from pbem.store.desk import Slip
from pbem.text.address import canonical

_WORTH_TELLING = 5  # failures for one recipient


def deliver(office: Office, courier: Courier, table: Table, *, only_urgent: bool = False) -> None:
    """One write records all of a game's mail as sent."""
    entries, changed = -1, False
    try:
        while entries != len(table.game.log):  # a seat that falls vacant is news in its turn
            entries = len(table.game.log)
            writer = letter.Writer(office.home.config.address, partial(_replay, table))
            queue = _queue(table, only_urgent)
            for at, (urgent, person) in enumerate(queue):
                if not courier.may_send(urgent=urgent, batch=len(queue) - at):
                    break
                changed |= _send(office, courier, table, person, writer)
                if entries != len(table.game.log):
                    office.games.commit(table)  # before anyone is told of it
                    break
    finally:  # even if one mail cannot be written, or those before it would go out every tick
        if changed:
            office.games.commit(table)


def _send(
    office: Office, courier: Courier, table: Table, person: Person, writer: letter.Writer
) -> bool:
    """Whether anything about the person changed."""
    told = brief(table, person)
    mail = writer.write(told, _record(office, person) if "stats" in told.pages else None)
    data = envelop(office.home, person.address, mail, told.token, told.key, person.answering)
    who = f"out {told.token}: game {table.game.name}, {person.kind} {person.seat or ''}".strip()
    try:
        if not courier.send(person.address, data, refused_before=person.failures > 0):
            return False
        owed.sent(table, person)
        office.home.log(f"{who}: sent")
    except Rejected as error:
        office.home.log(f"{who}: refused with {error.status}")
        if error.no_mailbox:
            seating.silence(table, person.address, "unreachable")
            flow.run_on(table)
        else:
            owed.refused(table, person)
        if person.failures == _WORTH_TELLING:
            message = f"mail to {person.name} in {table.game.name} is refused ({error.status})"
            office.complain(f"recipient {told.token}", message, cron=False)
    return True


def _queue(table: Table, only_urgent: bool) -> list[tuple[bool, Person]]:
    """Prompts first, so that the others' mail can give the deadline."""
    mails = ((owed.owed(table, person), person) for person in table.game.people)
    due = [(mail.urgent, person) for mail, person in mails if mail and mail.at <= table.now]
    due.sort(key=lambda pair: (not pair[0], pair[1].seat not in table.awaited))
    return [(urgent, p) for urgent, p in due if urgent or not only_urgent]


def _replay(table: Table, words: Words) -> str:
    from pbem.render.replay import replay

    return replay(words, table.scene(None, None), table.hindsight())


def _record(office: Office, person: Person) -> records.Record:
    found: dict[str, records.Record] = {}
    for table in office.games.of_person(person.address):
        records.count_in(found, table)
    return found.get(canonical(person.address), records.Record())


def deliver_slips(office: Office, courier: Courier) -> None:
    desk, now = office.desk, office.home.now()
    for slip in sorted(desk.slips, key=lambda slip: slip.note.kind != "trouble"):
        if slip.failed_at and slip.failed_at <= now < slip.failed_at + backoff(slip.failures):
            continue
        if courier.may_send(urgent=slip.note.kind == "trouble") and _is_done(office, courier, slip):
            desk.slips.remove(slip)
            office.desk_file.save()


def _is_done(office: Office, courier: Courier, slip: Slip) -> bool:
    home = office.home
    token = keys.sign(office.desk.secret, f"{slip.address} {slip.cause} {slip.written}", 24)
    mail = letter.slip(slip.language, slip.note, home.config.address)
    data = envelop(home, slip.address, mail, token, "", slip.answering)
    try:
        sent = courier.send(slip.address, data, refused_before=slip.failures > 0)
    except Rejected as error:
        home.log(f"out {token}: {slip.note.kind}: refused with {error.status}")
        slip.failures, slip.failed_at = slip.failures + 1, home.now()
        return error.no_mailbox or home.now() - slip.written > owed.GIVE_UP
    if sent:
        home.log(f"out {token}: {slip.note.kind}: sent")
    return sent
