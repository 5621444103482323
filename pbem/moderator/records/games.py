"""Reading and writing games, and keeping the cache of when each is due.

The game's own code is imported only when a game is opened, so that an idle tick stays cheap.
"""

import errno
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.mailbox import Mailbox
from pbem.config.typed import suggest
from pbem.errors import BadInput
from pbem.moderator.home import Home
from pbem.moderator.records.handover import take_from_game
from pbem.moderator.records.persons import Persons
from pbem.moderator.troubles import Troubles, where_from
from pbem.phrases import Phrase
from pbem.store.document import Busy, Damaged, TooNew
from pbem.store.game_files import is_reserved, stamp
from pbem.store.index import Index, Row

if TYPE_CHECKING:
    from pbem.game.outcomes import Outcome
    from pbem.moderator.records.record import GameRecord

    Step = Callable[[GameRecord], tuple[GameRecord, Outcome]]

LOOKED_AT = 1000  # files in one tick, for an edit that was made in place
_KEPT_OPEN = 400
_OF_THE_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)  # errors that are no one file's trouble


def read_game(home: Home, name: str) -> "GameRecord":
    """Read one game. That needs no lock, as a file is only ever replaced whole."""
    from pbem.moderator.records.record import load

    path = home.game_files.path(name)
    try:
        if is_reserved(name) and not path.is_file():
            raise FileNotFoundError(path)
        return load(path)
    except FileNotFoundError:
        known = list(home.game_files.entries())
        hint = f"; {suggest(name, known)}" if 0 < len(known) < 30 else ""
        raise BadInput(f"there is no game {name}{hint}") from None
    except Damaged as error:
        mends = {TooNew: Phrase("trouble.upgrade"), Busy: Phrase("trouble.let_go", path=path)}
        mend = mends.get(type(error), Phrase("trouble.restore", name=name))
        raise type(error)(Phrase("trouble.set_aside", path=path, why=error, mend=mend)) from None


def _for_the_cache(due: datetime | None, now: datetime) -> float | None:
    """Due now is due always, even if the system's clock is then set back."""
    if due is None:
        return None
    return 0 if due <= now else due.timestamp()


class GameStore:
    """The games of a home that is locked. What it keeps in memory is always what is on disk."""

    def __init__(
        self, home: Home, index: Index, mailbox: Mailbox, persons: Persons, troubles: Troubles
    ) -> None:
        self._home, self._mailbox, self._troubles = home, mailbox, troubles
        self.index, self.persons = index, persons
        self._open: dict[str, GameRecord] = {}
        # A game whose mail has had to wait stays shut, or a deadline could overtake that mail.
        self._shut: dict[str, Damaged] = {}

    def transact(self, name: str, step: "Step") -> "Outcome":
        """Open a game, take one step, and write it if it has changed."""
        before = self.open(name)
        after, outcome = step(before)
        if after != before:
            self.save(after)
        return outcome

    def open(self, name: str) -> "GameRecord":
        """Get a game. A damaged one is reported and left due, and `Damaged` is raised."""
        try:
            if name in self._shut:
                raise self._shut[name]
            record = self._open.pop(name, None) or read_game(self._home, name)
        except Damaged as error:
            self._set_aside(name, error)
            self.mark_due([name])
            raise
        self._keep(record)
        return record

    def each(self, names: Iterable[str]) -> "Iterator[GameRecord]":
        """Yield those of these games that can be opened."""
        for name in names:
            try:
                yield self.open(name)
            except Damaged:
                continue

    def names_with(self, address: str) -> list[str]:
        """List the games that hold an address, with any +tag."""
        return self.index.with_person(self.persons.hashed(address))

    def running_with(self, address: str) -> list[str]:
        """List those of them that are going to need a tick, which no finished game is for long."""
        return self.index.running_with_person(self.persons.hashed(address))

    def are_all_who_play(self, addresses: Collection[str]) -> bool:
        """Say whether the running games hold no other address."""
        playing = self.index.people_playing(len(addresses) + 1)
        return set(playing) <= set(map(self.persons.hashed, addresses))

    def save(self, record: "GameRecord", mail: str = "") -> None:
        """Write a game, with the identity of the mail that changed it, and leave it due."""
        from pbem.moderator.records.record import FORMAT

        if mail:
            handled = [*record.contacts.handled, mail]
            record = replace(record, contacts=replace(record.contacts, handled=handled))
        self.mark_due([record.game.name])
        files = self._home.game_files.copied(name := record.game.name)
        try:
            files.write(FORMAT.dump(record))
        except OSError as error:
            if error.errno in _OF_THE_DISK:
                raise
            path, is_held = error.filename, isinstance(error, PermissionError)
            mend = Phrase("trouble.let_go" if is_held else "trouble.replaceable", path=path)
            message = Phrase("trouble.unwritten", name=name, why=error.strerror, mend=mend)
            problem = (Busy if is_held else Damaged)(message)
            self._set_aside(name, problem)
            raise problem from None
        self._shut.pop(name, None)
        self._keep(record)

    def _set_aside(self, name: str, problem: Damaged) -> None:
        self._shut[name] = problem
        self._troubles.report(f"game {name}", str(problem), may_pass=isinstance(problem, Busy))

    def remove(self, name: str) -> None:
        self._home.game_files.copied(name).remove()
        self._open.pop(name, None)
        self.index.forget([name])

    def report_stuck(self, name: str, error: Exception) -> None:
        """Report a game that opens but cannot go on, unless the cause has been reported."""
        if not isinstance(error, Damaged):
            stuck = f"the game {name} is stuck on {where_from(error)}"
            self._troubles.report(
                f"game {name}", f"{stuck}; {Phrase('trouble.restore', name=name)}"
            )

    def mark_due(self, names: Iterable[str]) -> None:
        self.index.mark({name: keys.game_code(name) for name in names})

    def schedule(self, name: str) -> None:
        """Tell the cache when a game, as it is on disk, next needs a tick."""
        record, now = self.open(name), self._home.now()
        game, due = record.game, now if record.is_behind(self.persons) else record.next_due(now)
        file = stamp(self._home.game_files.path(name).stat())
        people = map(self.persons.hashed, record.contacts.addresses())
        board = None
        if game.settings.board or record.bookmarks.articles:
            from pbem.moderator.records import articles

            board = articles.next_due(record, now)
        channel = game.settings.channel
        chat = _for_the_cache(self._chat_due(record) if channel else None, now)
        when, in_lobby = _for_the_cache(due, now), game.standing.in_lobby
        self.index.update(Row(name, when, file, people, in_lobby, board, channel, chat))

    def _chat_due(self, record: "GameRecord") -> datetime | None:
        channel = self._home.config.channel_named(record.game.settings.channel)
        return record.chat_due(self._home.now(), only_turns=bool(channel and channel.only_turns))

    def find_changed_files(self) -> None:
        """Find games that were added, changed or removed behind the cache's back.

        Adding, removing or replacing a file changes its folder, and then all are looked at. Editing
        one in place does not, so each call also looks at the next of the files, in turn.
        """
        index, files = self.index, self._home.game_files
        if index.fact("salt") != (salt := self.persons.hashed("")):  # so its hashes are no good
            index.forget(index.stamps())
            index.set_fact("folder", "")
            index.set_fact("salt", salt)
        if (folder := files.folder_stamp()) and folder == index.fact("folder"):
            known = index.next_stamps(LOOKED_AT)
            found = files.stamps_of(known)
        else:
            known, found = index.stamps(), files.stamps_of(files.entries())
        index.forget(known.keys() - found.keys())
        if changed := [name for name, stamp in found.items() if stamp != known.get(name)]:
            self.mark_due(changed)
            for record in self.each(changed):
                try:
                    record = self._caught_up_from_copy(record)
                    if (rest := take_from_game(record, self._mailbox, self.persons)) is not record:
                        self.save(rest)
                    self.schedule(record.game.name)
                except (OSError, sqlite3.Error):
                    raise
                except Exception as error:  # one game must never stop another
                    self.report_stuck(record.game.name, error)

    def _caught_up_from_copy(self, record: "GameRecord") -> "GameRecord":
        """Put a game's second copy in its place, if an older file has been put there."""
        from pbem.game.chronicle import is_same_entry
        from pbem.moderator.records.record import load

        name, log = record.game.name, record.game.log
        files = self._home.game_files.copied(name)
        with suppress(OSError, Damaged):
            if files.copy.read_bytes() != files.path.read_bytes():
                copy = load(files.copy)
                is_longer = len(copy.game.log) > len(log)
                if is_longer and all(map(is_same_entry, log, copy.game.log)):
                    self._home.log(f"game {name} was behind its second copy, and has caught up")
                    self.save(record := copy)
        return record

    def _keep(self, record: "GameRecord") -> None:
        self._open[record.game.name] = record
        if len(self._open) > _KEPT_OPEN:
            del self._open[next(iter(self._open))]
