"""All that is stored of one game. Each part has one owner, and one file holds them all.

A record is a value. Every change gives a new one, which counts only once `GameStore` has it.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.contacts import Contacts
from pbem.errors import Refusal
from pbem.game import door
from pbem.game.commands import Command, Known
from pbem.game.founding import Plan, found
from pbem.game.model import COUNTERS_AHEAD, THREADS_AHEAD, Game, Gone, Member, MemberId
from pbem.game.outcomes import Done, Moved, Outcome
from pbem.moderator.records.migrations.game_1 import game_1_to_2
from pbem.moderator.records.migrations.game_2 import game_2_to_3
from pbem.moderator.records.migrations.game_3 import game_3_to_4
from pbem.moderator.records.persons import Persons
from pbem.notice import Notice
from pbem.notify import chat, owed
from pbem.notify.bookmarks import Bookmark, Bookmarks, ThreadMark
from pbem.store.document import Busy, Damaged, Format, Older


class KeyOwner(Struct, frozen=True):
    member: Member
    counter: int  # theirs when the key was sent
    in_thread: bool = False  # it is their key of the table's thread


class GameRecord(Struct, frozen=True):
    game: Game
    bookmarks: Bookmarks
    contacts: Contacts

    @classmethod
    def found(
        cls, plan: Plan, contacts: Contacts, addresses: Iterable[str], seed: str, now: datetime
    ) -> Self:
        """Make a new game, whose persons are those that `contacts` makes of these addresses."""
        game, done = found(plan, seed, now)
        return cls(game, Bookmarks(), contacts)._following(game, done, addresses)

    def handle(self, command: Command, introduced: Iterable[str] = ()) -> tuple[Self, Outcome]:
        """Give a command to the game. `introduced` are the addresses of anyone it may add."""
        game, outcome = door.handle(self.game, command)
        if isinstance(outcome, Done) and outcome.effects:
            return self._following(game, outcome, introduced), outcome
        return replace(self, game=game), outcome

    def _following(self, game: Game, done: Done, introduced: Iterable[str]) -> Self:
        moves = [effect for effect in done.effects if isinstance(effect, Moved)]
        persons = {member.id: member.person for member in game.members}
        persons |= {move.member: persons[move.movers[0]] for move in moves}  # as it was before
        contacts = self.contacts.following(persons, introduced)
        for move in moves:
            contacts = contacts.moving(move.movers, move.member)
        return type(self)(game, self.bookmarks.following(game, done.effects), contacts)

    def with_bookmark(self, member: MemberId, bookmark: Bookmark) -> Self:
        return replace(self, bookmarks=self.bookmarks.with_one(member, bookmark))

    def with_thread(self, member: MemberId, mark: ThreadMark) -> Self:
        threads = self.bookmarks.threads | {member: mark}
        return replace(self, bookmarks=replace(self.bookmarks, threads=threads))

    def with_contact(self, member: MemberId, **changes: object) -> Self:
        return replace(self, contacts=self.contacts.changing(member, **changes))

    def with_answer(
        self, member: MemberId, notice: Notice, *, quiet: bool, is_vital: bool = False
    ) -> Self:
        bookmark = self.bookmarks[member].with_answer(notice, quiet=quiet, is_vital=is_vital)
        return self.with_bookmark(member, bookmark)

    def members_at(self, address: str) -> list[Member]:
        """List the members whose mail goes to an address."""
        selves = self.game.of_person(self.contacts.person(address))
        return [member for member in selves if self.contacts[member.id].address]

    def known(self, persons: Persons) -> Known:
        """Ask who of this game's people is banned, and who has opted out."""
        addresses = [(m.person, self.contacts[m.id].address) for m in self.game.members]
        return Known(
            frozenset(person for person, address in addresses if persons.is_banned(address)),
            frozenset(person for person, address in addresses if persons.has_opted_out(address)),
        )

    def is_behind(self, persons: Persons) -> bool:
        """Say whether the game has yet to act on a ban, an opt-out or an erased address."""
        game = self.game
        is_erased = any(m.is_present and not self.contacts[m.id].address for m in game.members)
        return (is_erased and not game.standing.over) or door.is_behind(game, self.known(persons))

    def moves(self) -> Iterator[tuple[str, str]]:
        """Yield each change of address that was made in this game: the old, and the new."""
        for member in self.game.members:
            if isinstance(member.place, Gone) and member.place.moved_to:
                for moved in self.game.of_person(member.place.moved_to)[:1]:
                    old, new = self.contacts[member.id].address, self.contacts[moved.id].address
                    if old and new:
                        yield old, new

    def owner_of(self, key: str, sender: str) -> KeyOwner | None:
        """Find whom a key was sent to. It is nearly always the sender, so they are tried first."""
        senders = self.members_at(sender)
        for member in (*senders, *self.game.members):
            if owner := self._as_owner(member, key, COUNTERS_AHEAD if member in senders else 1):
                return owner
        return None

    def _as_owner(self, member: Member, key: str, ahead: int) -> KeyOwner | None:
        """Try a member's keys. One of the thread counts as their newest, oldest or next key."""
        secret, now = self.contacts[member.id].secret, member.counter
        threads = range(member.thread + THREADS_AHEAD)
        if (counter := keys.counter_in(key, secret, range(now, -1, -1))) is not None:
            return KeyOwner(member, counter)
        if (thread := keys.counter_in(key, secret, threads, "thread")) is not None:
            if thread == member.thread:
                return KeyOwner(member, now, in_thread=True)
            return KeyOwner(member, -1 if thread < member.thread else now + 1, in_thread=True)
        counter = keys.counter_in(key, secret, range(now + 1, now + ahead))
        return None if counter is None else KeyOwner(member, counter)

    def as_reader(self, owner: KeyOwner) -> KeyOwner:
        """Take a key that a host got before they played for an old key of their seat."""
        reader = self.game.reader_for(owner.member)
        is_same = reader is owner.member or owner.counter > owner.member.counter
        return owner if is_same else KeyOwner(reader, -1, owner.in_thread)

    def next_due(self, now: datetime) -> datetime | None:
        if self.game.rewound or any(contact.returned for contact in self.contacts.members.values()):
            return now
        return owed.next_due(self.game, self.bookmarks, now)

    def chat_due(self, now: datetime, *, only_turns: bool) -> datetime | None:
        return chat.due_at(self.game, self.bookmarks.chat, now, only_turns=only_turns)


_LONG: dict[str, type] = {
    **dict.fromkeys(("game.cards.roles", "bookmarks.members", "contacts.members"), dict),
    **dict.fromkeys(("game.members", "game.log", "game.pushes", "contacts.handled"), list),
    "bookmarks.articles": list,
}
FORMAT = Format(
    GameRecord,
    long=_LONG | {"bookmarks.threads": dict},
    older=[
        Older(dict.fromkeys(("log", "pushes", "handled"), list), game_1_to_2),
        Older(_LONG, game_2_to_3),
        Older(_LONG, game_3_to_4),
    ],
    comment="A pbem game. It holds every secret: players must not read on.",
)


def load(path: Path) -> GameRecord:
    """Read and check a game's file. Raises `Damaged`, or FileNotFoundError."""
    try:
        record = FORMAT.load(path.read_bytes())
    except FileNotFoundError:
        raise
    except OSError as error:
        kind = Busy if isinstance(error, PermissionError) else Damaged
        raise kind(f"it cannot be read: {error.strerror}") from None
    game = record.game
    if game.name != path.stem and game.name.casefold() == path.stem.casefold():
        raise FileNotFoundError(path)  # as on a disk that tells letter cases apart
    if game.name != path.stem:
        raise Damaged("it was renamed, and keys are made from a game's name")
    ids = {member.id for member in game.members}
    if not ids == record.bookmarks.members.keys() == record.contacts.members.keys():
        raise Damaged("its members do not add up")
    try:
        if game.log and game.standing and game.clocks.keys() >= set(game.awaited):
            return record
    except (LookupError, ValueError, TypeError, AttributeError, Refusal):
        pass
    raise Damaged("its log does not add up")
