"""The address and the secret of each member of one game.

The game knows a human being only as a person id, which is a salted hash of their address.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.blame import Blame
from pbem.text.address import canonical
from pbem.timing.meter import Meter


class Returned(NamedTuple):
    """A bounce that has been read and not yet judged."""

    blame: Blame
    counter: int  # in the key of the mail that came back
    token: str
    in_thread: bool = False  # it was a mail of the table's thread


class Contact(Struct, frozen=True, omit_defaults=True):
    address: str  # empty once erased
    secret: str
    answering: str = ""  # the Message-ID of their latest mail, until it is answered
    meters: dict[str, Meter] = {}  # what they have used of their allowances
    last_text: str = ""  # a hash of their latest mail
    returned: tuple[Returned, ...] = ()
    ends: tuple[str, ...] = ()  # hashes of the lines at the two ends of their latest mail
    attached: tuple[str, ...] = ()  # hashes of files that they know we do not pass on
    # From a file of format 3, until they have been handed to `Persons`.
    learned: tuple[str, ...] = ()
    opted_out: str = ""  # a hash of the secret of the state that knew of it


class Contacts(Struct, frozen=True, omit_defaults=True):
    salt: str
    members: dict[int, Contact] = {}
    handled: list[str] = []  # identities of the mail that this game has had

    def __getitem__(self, member: int) -> Contact:
        return self.members[member]

    def person(self, address: str) -> str:
        """Give the id by which the game knows whoever is at an address."""
        return keys.sign(self.salt, f"person {canonical(address)}", 12)

    def addresses(self) -> set[str]:
        return {contact.address for contact in self.members.values() if contact.address}

    def changing(self, member: int, **changes: object) -> Self:
        return replace(self, members=self.members | {member: replace(self[member], **changes)})

    def following(self, persons: Mapping[int, str], introduced: Iterable[str]) -> Self:
        """Keep a contact for each of these members. A new one's address is known or introduced."""
        if persons.keys() == self.members.keys():
            return self
        addresses = {self.person(address): address for address in (*self.addresses(), *introduced)}
        members = {
            member: self.members.get(member) or Contact(addresses[person], self._secret(member))
            for member, person in persons.items()
        }
        return replace(self, members=members)

    def moving(self, movers: Sequence[int], applicant: int) -> Self:
        """Move members to an applicant's address. No key sent to the old one then plays a seat."""
        (first, *others), old, new = movers, self[movers[0]], self[applicant]
        moved = {m: Contact(new.address, self._secret(self[m].secret)) for m in others}
        swapped = {first: replace(new, meters=old.meters), applicant: replace(old, answering="")}
        return replace(self, members=self.members | moved | swapped)

    def without(self, address: str) -> Self:
        """Forget an address."""
        members = {
            member: Contact("", c.secret) if canonical(c.address) == canonical(address) else c
            for member, c in self.members.items()
        }
        return replace(self, members=members)

    def _secret(self, whose: object) -> str:
        return keys.sign(self.salt, f"secret {whose}", 24)
