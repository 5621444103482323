"""What belongs to a person rather than to any game: one small file each, in `games/people/`.

This is the only place that knows who is banned or has opted out. It is written before any game that
depends on it. A file is named by a salted hash of an address, and holds no address.
"""

import hashlib
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.moderator.home import Home
from pbem.moderator.troubles import Troubles
from pbem.store.document import Damaged, Format, TooNew
from pbem.text.address import canonical, untagged

_MOST_LEARNED = 120
OptOut = Literal["", "with a key", "with no key"]  # anyone can forge the last


class Person(Struct, frozen=True, omit_defaults=True):
    serial: int = 0  # of its writes, which shows which copy is the later after a backup is restored
    learned: tuple[str, ...] = ()  # hashes of the lines of their signatures and banners
    first_post: str = ""  # the identity of the mail for which they were told what the thread is
    opted_out: OptOut = ""
    # These two are kept under the address without any +tag.
    banned: bool = False
    others: tuple[str, ...] = ()  # hashes of the addresses that they have moved from or to


class Salt(Struct, frozen=True):
    salt: str


FORMAT = Format(Person, comment="What pbem knows of one person, in all their games.")
SALT_FORMAT = Format(Salt, comment="The other files here are named by this. Keep it with them.")


class Persons:
    """The people of a home that is locked."""

    def __init__(self, home: Home, troubles: Troubles, secret: str) -> None:
        """Take the state's `secret` as the salt, unless one has been stored."""
        self._files, self._troubles = home.game_files.of_person, troubles
        self._known: dict[str, Person] = {}
        stored = self._files("salt").read_each(SALT_FORMAT)
        self.salt = stored[0].salt if stored else secret

    def hashed(self, address: str) -> str:
        """Give what stands for a person, whichever +tag their address has."""
        return self._hash(untagged(address))

    def at(self, address: str) -> Person:
        return self._get(self._hash(address))

    def has_opted_out(self, address: str) -> bool:
        return bool(address and self.at(address).opted_out)

    def is_banned(self, address: str) -> bool:
        return bool(address) and self._get(self.hashed(address)).banned

    def set_opted_out(self, address: str, how: OptOut) -> None:
        self.change(self._hash(address), opted_out=how)

    def selves(self, address: str) -> list[str]:
        """List the hashes of all the addresses that a person has had."""
        own = self.hashed(address)
        return [own, *self._get(own).others]

    def set_ban(self, address: str, *, is_banned: bool) -> None:
        for hashed in self.selves(address):
            self.change(hashed, banned=is_banned)

    def link(self, old: str, new: str) -> None:
        """Note that one person has moved from an address to another."""
        selves = dict.fromkeys((*self.selves(old), *self.selves(new)))
        is_banned = any(self._get(hashed).banned for hashed in selves)
        for hashed in selves:
            others = tuple(other for other in selves if other != hashed)
            self.change(hashed, others=others, banned=is_banned)
        self.note_first_post(new, self.at(new).first_post or self.at(old).first_post)

    def learn(self, address: str, lines: Iterable[str]) -> bool:
        """Add to a person's learned lines, and say whether any was new."""
        learned = self.at(address).learned
        new = [line for line in dict.fromkeys(lines) if line not in learned]
        self.change(self._hash(address), learned=(*learned, *new)[-_MOST_LEARNED:])
        return bool(new)

    def note_first_post(self, address: str, identity: str) -> None:
        self.change(self._hash(address), first_post=identity)

    def forget(self, address: str) -> None:
        """Forget all of an address but that it has opted out, or is banned."""
        self.change(self._hash(address), learned=(), first_post="")
        self.change(self.hashed(address), others=())
        for hashed in (self._hash(address), self.hashed(address)):
            if replace(self._get(hashed), serial=0) == Person():
                self._files(hashed).remove()

    def change(self, hashed: str, **changes: object) -> None:
        before = self._get(hashed)
        if (after := replace(before, **changes)) == before:
            return
        if not (salt := self._files("salt")).path.exists():
            salt.write(SALT_FORMAT.dump(Salt(self.salt)))
        after = replace(after, serial=before.serial + 1)
        self._files(hashed).write(FORMAT.dump(after))
        self._known[hashed] = after

    def _get(self, hashed: str) -> Person:
        if hashed not in self._known:
            copies = []
            try:
                copies = self._files(hashed).read_each(FORMAT)
            except TooNew:
                raise
            except Damaged as error:
                way_out = "any ban or opt-out in it is lost; put back a backup of it, or delete it"
                self._troubles.report(f"person {hashed}", f"{error}; {way_out}")
            self._known[hashed] = max(copies, key=lambda copy: copy.serial, default=Person())
        return self._known[hashed]

    def _hash(self, address: str) -> str:
        return hashlib.sha256(f"{self.salt} {canonical(address)}".encode()).hexdigest()[:20]
