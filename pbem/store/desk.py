"""What the moderator remembers apart from games. One file, so that one write commits a mail."""

import hashlib
import os
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from pbem.notify.limits import Budget
from pbem.store import document, files
from pbem.store.document import Damaged, TooNew
from pbem.text.address import canonical
from pbem.text.language import Language
from pbem.text.meter import Meter
from pbem.text.note import Note

_LONG = ("opted_out", "handled", "seen")
MOST_HANDLED = 5000


class Slip(Struct, omit_defaults=True):
    """A short mail that belongs to no game, waiting to be sent."""

    address: str
    language: Language
    note: Note
    cause: str  # the identity of the mail it answers, or the trouble it reports
    written: datetime
    answering: str = ""
    failures: int = 0
    failed_at: datetime | None = None


class Fault(Struct):
    """A mail server that is failing."""

    since: datetime
    last: datetime
    count: int
    message: str


class Desk(Struct, omit_defaults=True):
    secret: str
    folders: dict[str, tuple[int, int, int, int]] = {}  # the cursor of each IMAP folder
    source: str = ""  # the mailbox that the cursor is for; empty before the first tick
    slips: list[Slip] = []
    budget: Budget = msgspec.field(default_factory=Budget)
    strangers: dict[str, Meter] = {}
    faults: dict[str, Fault] = {}  # by side: inbox or outbox
    recovered: datetime | None = None  # when the latest outage ended
    reported: list[str] = []  # troubles that the admin knows of
    opted_out: list[str] = []
    handled: list[str] = []  # identities of mail that belonged to no game
    seen: list[str] = []  # the cursor of a Maildir

    def hashed(self, address: str) -> str:
        """Stands for an address wherever the address itself is not needed."""
        return hashlib.sha256(f"{self.secret} {canonical(address)}".encode()).hexdigest()[:20]

    def has_opted_out(self, address: str) -> bool:
        return bool(self.opted_out) and self.hashed(address) in self.opted_out


class DeskFile:
    def __init__(self, state: Path) -> None:
        self.path, self._copy = state / "desk.yaml", state / "desk.copy.yaml"
        self._saved = b""
        self.desk = self._load()

    def _load(self) -> Desk:
        problem = None
        for path in (self.path, self._copy):
            try:
                desk = document.load(path.read_bytes(), Desk, _LONG)
            except FileNotFoundError:
                continue
            except Damaged as error:
                problem = problem or f"{path} cannot be used: {error}"
                if isinstance(error, TooNew):
                    break
            else:
                self._saved = msgspec.json.encode(desk) if path == self.path else b""
                return desk
        if problem:
            raise Damaged(problem)
        return Desk(os.urandom(16).hex())

    def save(self) -> None:
        del self.desk.handled[:-MOST_HANDLED]
        if (current := msgspec.json.encode(self.desk)) != self._saved:
            data = document.dump(self.desk, _LONG)
            files.write(self._copy, data)
            files.write(self.path, data)
            self._saved = current
