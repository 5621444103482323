"""What belongs to a person rather than to any game: one small file each, in `games/people/`."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pbem.moderator.home import Home
from pbem.store import files
from pbem.store.document import Damaged, Format, TooNew
from pbem.text.address import canonical

_MOST_LEARNED = 120


class Person(Struct, frozen=True):
    learned: tuple[str, ...] = ()  # hashes of the lines of their signatures and banners
    first_post: str = ""  # the identity of the mail for which they were told what the thread is


FORMAT = Format(Person, comment="What pbem knows of one person, in all their games.")


class Persons:
    def __init__(self, home: Home) -> None:
        self._folder = home.game_files.folder / "people"

    def at(self, address: str) -> Person:
        """Get a person. All of a lost or damaged file is soon learned again."""
        with suppress(OSError, Damaged):
            return FORMAT.load(self._path(address).read_bytes())
        return Person()

    def learn(self, address: str, lines: Iterable[str]) -> bool:
        """Add to a person's learned lines, and say whether any was new."""
        person = self.at(address)
        new = [line for line in dict.fromkeys(lines) if line not in person.learned]
        if new:
            self._put(address, replace(person, learned=(*person.learned, *new)[-_MOST_LEARNED:]))
        return bool(new)

    def note_first_post(self, address: str, identity: str) -> None:
        self._put(address, replace(self.at(address), first_post=identity))

    def forget(self, address: str) -> None:
        self._path(address).unlink(missing_ok=True)

    def _put(self, address: str, person: Person) -> None:
        if not self._is_too_new(address):
            files.write(self._path(address), FORMAT.dump(person))

    def _is_too_new(self, address: str) -> bool:
        try:
            FORMAT.load(self._path(address).read_bytes())
        except (OSError, Damaged) as error:
            return isinstance(error, TooNew)
        return False

    def _path(self, address: str) -> Path:
        digest = hashlib.sha256(canonical(address).encode()).hexdigest()
        return self._folder / f"{digest[:24]}.yaml"
