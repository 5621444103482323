"""What the mail channel remembers apart from any game. Names here are a file format."""

import hashlib
from datetime import datetime
from functools import cached_property

from msgspec import Struct

from pbem.channels.mail import keys
from pbem.channels.mail.servers.cursor import Missed, Position
from pbem.notice import AnyNotice
from pbem.text.address import canonical
from pbem.text.language import Language
from pbem.text.times import DAY
from pbem.timing.meter import Meter
from pbem.timing.moment import Moment
from pbem.timing.retries import Retries

_MOST_HANDLED = 5000
_MOST_DROPPED = 200


class ShortMail(Struct, omit_defaults=True):
    """A mail of one notice that belongs to no game, waiting to be sent."""

    address: str
    language: Language
    notice: AnyNotice
    cause: str  # the identity of the mail it answers, or the trouble it reports
    written: Moment
    answering: str = ""
    key: str = ""  # for its subject, so that a reply to it can give an order
    urgent: bool = False
    retries: Retries = Retries()
    files: dict[str, str] = {}  # public texts to attach, by name


class Mailbox(Struct, omit_defaults=True, dict=True):
    secret: str
    source: str = ""  # the inbox that the cursor is for; empty before the first tick
    folders: dict[str, Position] = {}  # the cursor of each IMAP folder
    missed: list[Missed] = []
    seen: list[str] = []  # the cursor of a Maildir
    unsent: list[ShortMail] = []
    meters: dict[str, Meter] = {}  # what has been used of the allowances of the home
    # Hashed addresses from a file of format 3, until they have been handed to `Persons`.
    opted_out: set[str] = set()
    banned: set[str] = set()
    dropped: list[str] = []  # the latest lobbies that made room before their host had answered
    handled: list[str] = []  # identities of the latest mail that belonged to no game
    unsubscribes: set[str] = set()  # identities of all that stopped someone's mail

    @cached_property
    def _handled(self) -> set[str]:
        return set(self.handled)

    def has_handled(self, mail: str) -> bool:
        return mail in self._handled or mail in self.unsubscribes

    def mark_handled(self, mail: str) -> None:
        self._handled.add(mail)
        self.handled.append(mail)

    def hashed(self, address: str) -> str:
        """Give what stands for an address wherever the address itself is not needed."""
        return hashlib.sha256(f"{self.secret} {canonical(address)}".encode()).hexdigest()[:20]

    @property
    def probe_key(self) -> str:
        """The key of a test mail to ourselves, whose bounce nobody else can forge."""
        return keys.make("", self.secret, 0)

    def drop_mail_to(self, address: str) -> None:
        self.unsent = [m for m in self.unsent if canonical(m.address) != canonical(address)]

    def forget(self, address: str) -> None:
        self.drop_mail_to(address)
        hashed = self.hashed(address)
        self.meters = {key: meter for key, meter in self.meters.items() if hashed not in key}

    def prune(self, now: datetime) -> None:
        """Drop what is too old to matter."""
        del self.handled[:-_MOST_HANDLED], self.dropped[:-_MOST_DROPPED]
        self.meters = {key: m for key, m in self.meters.items() if m.is_running(now, DAY)}
