"""A hosted game as it is stored. Names, fields and defaults here are a file format."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from pbem.game.events import Entry
from pbem.orders.model import Page
from pbem.rules.cards import Cards
from pbem.rules.moves import Decision, Move
from pbem.text.address import canonical
from pbem.text.language import Language
from pbem.text.meter import Meter
from pbem.text.note import Note
from pbem.text.times import DAY, HOUR

Kind = Literal["applicant", "player", "reserve", "observer", "host", "gone"]


class Settings(Struct, frozen=True):
    seats: int
    language: Language = "zh-TW"
    timezone: str = "Asia/Taipei"
    turn: int = DAY  # lengths of time are in seconds
    recess: int = 0
    digest: int = 4 * HOUR
    quiet: tuple[str, str] | None = None
    days_off: tuple[str, ...] = ()
    bots: int = 0
    setup: str | None = None
    keep_order: bool = False
    open_whispers: bool = False


class Queued(Struct, frozen=True):
    move: Move
    living: int  # how many were alive when it was queued


class Person(Struct, omit_defaults=True):
    """One stream of mail with its own keys. A host who plays is two of these."""

    name: str
    address: str
    kind: Kind
    secret: str
    language: Language
    timezone: str
    seat: int | None = None  # kept after leaving: they know that seat's secrets
    counter: int = 0
    queue: dict[Decision, Queued] = {}
    wrote: bool = False
    misses: int = 0
    extensions: int = 0
    ptt: str = ""

    wants: Literal["play", "watch", "move"] | None = None  # what an applicant is to confirm
    moving_from: str = ""  # the address that asked to move to this one
    invited_to: int | None = None  # the one seat the host has in mind for them

    only_needed: bool = False
    gets_post: bool = False
    told: int = 0  # the bookmark: entries of the log that have been mailed
    welcomed: bool = False
    notes: list[Note] = []
    pages: list[Page] = []
    answering: str = ""  # the Message-ID of their latest mail, until it is answered
    mails: int = 0  # sent to them
    failures: int = 0  # of the mail now owed
    failed_at: datetime | None = None

    heard: Meter = Meter()  # their mail this hour
    fruitless: Meter = Meter()  # their mail today that was refused or said nothing new
    doubtful: Meter = Meter()  # mail today that only claimed to be theirs
    orderless: int = 0  # mails in a row with no order
    last_text: str = ""  # a hash

    def is_at(self, address: str) -> bool:
        return canonical(self.address) == canonical(address)

    def tell(self, kind: str, **details: str | int) -> None:
        if self.notes[-1:] != [note := Note(kind, details)]:
            self.notes.append(note)


class Clock(Struct, omit_defaults=True):
    started: datetime | None = None
    deadline: datetime | None = None
    remind_at: datetime | None = None
    grace: datetime | None = None  # a private, later deadline after a refusal
    prompted: bool = False
    extra: int = 0  # granted before it started
    former: tuple[datetime, datetime] | None = None  # its span before the system's clock went back


class Game(Struct, omit_defaults=True):
    name: str
    settings: Settings
    seed: str  # for the bots
    people: list[Person]
    cards: Cards
    clocks: dict[int, Clock] = {}  # by seat, for the open decision
    offers: dict[int, Clock] = {}  # by vacant seat
    recess: Clock | None = None
    follows: str = ""  # the game this is a rematch of
    rematch_owed: bool = False
    posted: int = 0  # public entries already given out by `transcript --new`
    pushes: list[str] = []  # identities of those imported
    handled: list[str] = []  # identities of mail
    log: list[Entry] = []
