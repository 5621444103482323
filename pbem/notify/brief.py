"""Everything that one mail tells one person, before it is put into words."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import msgspec

from pbem.game import clock, seating
from pbem.game.events import Entry
from pbem.game.model import Kind, Person
from pbem.game.scene import Scene
from pbem.game.table import Table
from pbem.notify import keys, owed
from pbem.orders.model import Page
from pbem.rules.moves import Move
from pbem.text.language import Language
from pbem.text.note import Note


@dataclass(frozen=True)
class Brief:
    scene: Scene
    news: list[Entry]
    notes: list[Note]
    pages: list[Page]
    kind: Kind
    wants: Literal["play", "watch", "move"] | None
    name: str
    language: Language
    timezone: str
    first: bool
    reminder: bool
    deadline: datetime | None  # of a decision they have to make now
    offer: tuple[int, datetime] | None  # a vacant seat, and until when
    queue: list[Move]
    gets_post: bool
    serial: int  # of this mail among theirs
    key: str
    token: str  # for the Message-ID


def brief(table: Table, person: Person) -> Brief:
    own = clock.own(table, person)
    deadline = clock.if_sent_now(table, person)
    news = owed.news(table, person)
    offers = seating.offers_to(table, person)
    reminder = bool(own and own.prompted and own.remind_at and own.remind_at <= table.now)
    # No place in the log goes into the id, as that would count hidden events.
    told = (person.address, person.mails, person.counter, len(news), person.notes, person.pages)
    tells = msgspec.json.encode((*told, person.welcomed, reminder)).decode()
    return Brief(
        scene=table.scene(owed.audience(person), clock.deadline(table) or deadline),
        news=news,
        notes=person.notes,
        pages=person.pages,
        kind=person.kind,
        wants=person.wants,
        name=person.name,
        language=person.language,
        timezone=person.timezone,
        first=not person.welcomed,
        reminder=reminder,
        deadline=deadline,
        offer=(offers[0], clock.offer_ends(table, offers[0])) if offers else None,
        queue=[queued.move for queued in person.queue.values()],
        gets_post=person.gets_post,
        serial=person.mails + 1,
        key=keys.key_for(table.game, person),
        token=keys.sign(person.secret, f"mail {tells}", 24),
    )
