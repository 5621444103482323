"""Who is owed a mail, and when. It rests on what each may see, so timing reveals nothing."""

from datetime import datetime, timedelta
from typing import NamedTuple

from pbem.game import clock
from pbem.game import events as te
from pbem.game.model import Person
from pbem.game.table import Table
from pbem.notify.limits import backoff
from pbem.rules import events as ev

GIVE_UP = timedelta(days=7)  # on mail that cannot be delivered, once its game is over
_DIGESTED = (*te.TALK, te.Joined, te.Left, te.Renamed)
_NEEDED = (
    *(te.Seated, ev.RoundEnded, ev.Ended, te.Aborted),
    *(te.Announced, te.Undone, te.Rematch, ev.WhisperText),
)


class Owed(NamedTuple):
    at: datetime
    urgent: bool  # a prompt or a refusal, which goes first when mail is scarce


def audience(person: Person) -> int | None:
    return person.seat if person.kind == "player" else None


def news(table: Table, person: Person) -> list[te.Entry]:
    if person.kind in ("applicant", "gone"):
        return []
    seat = audience(person)
    return [entry for entry in table.game.log[person.told :] if entry.event.seen_by(seat)]


def owed(table: Table, person: Person) -> Owed | None:
    found = _owed(table, person) if person.address else None
    if found and person.failed_at and person.failed_at <= table.now:
        return found._replace(at=max(found.at, person.failed_at + backoff(person.failures)))
    return found


def _owed(table: Table, person: Person) -> Owed | None:
    now, own = table.now, clock.own(table, person)
    loud = [note for note in person.notes if not note.quiet]
    remind_at = own.remind_at if own else None
    if (
        clock.is_unasked(table, person)
        or (remind_at and remind_at <= now)
        or any(note.is_urgent or note.kind == "seat_offered" for note in loud)
    ):
        return Owed(now, urgent=True)
    if loud or person.pages or not person.welcomed:
        return Owed(now, urgent=False)
    times = [Owed(remind_at, urgent=True)] if remind_at else []
    for at, event in ((entry.at, entry.event) for entry in news(table, person)):
        own_death = isinstance(event, ev.Died) and event.seat == audience(person)
        if isinstance(event, _NEEDED) or own_death:
            return Owed(now, urgent=False)
        if person.only_needed:
            continue
        if not isinstance(event, _DIGESTED) or at > now:
            return Owed(now, urgent=False)
        times.append(Owed(at + timedelta(seconds=table.game.settings.digest), urgent=False))
    return min(times, default=None)


def next_due(table: Table) -> datetime | None:
    """When this game next needs a tick, if no mail comes."""
    if table.game.rematch_owed:
        return table.now
    mails = (owed(table, person) for person in table.game.people)
    times = [clock.next_expiry(table), *(mail.at for mail in mails if mail)]
    return min(filter(None, times), default=None)


def sent(table: Table, person: Person) -> None:
    clock.delivered(table, person)
    _settle(table, person)
    person.mails += 1


def refused(table: Table, person: Person) -> None:
    """The server would not take this one mail, which stays owed."""
    clock.undeliverable(table, person)
    person.failures, person.failed_at = person.failures + 1, table.now
    if table.standing.over and table.now - table.game.log[-1].at > GIVE_UP:
        _settle(table, person)


def _settle(table: Table, person: Person) -> None:
    person.told, person.welcomed = len(table.game.log), True
    person.notes, person.pages, person.answering = [], [], ""
    person.failures, person.failed_at = 0, None
