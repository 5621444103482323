"""A disposable cache of when each game next needs a tick, and of how mail finds it.

A game is marked due before its file is written and the mark is cleared last, so a crash can only
cause a needless look. Anything wrong with the cache is mended by deleting it.
"""

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pbem.store import files

_VERSION = 6
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE games (
        name TEXT PRIMARY KEY, folded TEXT, code TEXT, due REAL, stamp TEXT, lobby INTEGER,
        board REAL, channel TEXT, chat REAL
    );
    CREATE INDEX lobbies ON games (name) WHERE lobby;
    CREATE TABLE people (address TEXT, name TEXT, PRIMARY KEY (address, name)) WITHOUT ROWID;
    CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT);
    CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
    CREATE INDEX games_by_board ON games (board) WHERE board IS NOT NULL;
    CREATE INDEX games_by_chat ON games (chat) WHERE chat IS NOT NULL;
    CREATE INDEX games_by_code ON games (code);
    CREATE INDEX games_by_folded ON games (folded);
    CREATE INDEX people_by_game ON people (name);
    PRAGMA user_version = {_VERSION};
    COMMIT;
"""


class Row(NamedTuple):
    name: str
    due: float | None
    stamp: str  # of the file that the row was made from
    people: Iterable[str]  # hashes of addresses
    is_lobby: bool
    board: float | None = None  # when it next has something to post or read on PTT
    channel: str = ""
    chat: float | None = None  # when that is next owed a message


class Index:
    def __init__(self, path: Path) -> None:
        try:
            self._open(path)
        except sqlite3.DatabaseError:
            self.close()
            discard(path)
            self._open(path)

    def _open(self, path: Path) -> None:
        if not path.exists():
            discard(path)  # a journal left beside a deleted cache belongs to another database
            files.create(files.private_folder(path.parent) / path.name)
        self._db = sqlite3.connect(path)
        # One process at a time holds the home's lock. A mark lost to a power cut is made good by
        # the folder's stamp, which is recorded after it.
        for pragma in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = NORMAL"):
            self._db.execute(f"PRAGMA {pragma}")
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version == 0:
            self._db.executescript(_SCHEMA)
        elif version != _VERSION:
            raise sqlite3.DatabaseError("another version's cache")

    def close(self) -> None:
        if hasattr(self, "_db"):
            self._db.close()

    def _names(self, query: str, *values: object) -> list[str]:
        return [name for (name,) in self._db.execute(query, values)]

    def due(self, now: float) -> list[str]:
        return sorted(self._names("SELECT name FROM games WHERE due <= ?", now))

    def next_due(self) -> float | None:
        query = "SELECT min(due) FROM games WHERE due IS NOT NULL"
        due: float | None = self._db.execute(query).fetchone()[0]
        return due

    def board_due(self, now: float) -> list[str]:
        return self._names("SELECT name FROM games WHERE board <= ? ORDER BY board", now)

    def next_board_due(self) -> float | None:
        query = "SELECT min(board) FROM games WHERE board IS NOT NULL"
        due: float | None = self._db.execute(query).fetchone()[0]
        return due

    def channels_due(self, now: float) -> list[str]:
        return self._names("SELECT DISTINCT channel FROM games WHERE chat <= ?", now)

    def chat_due(self, channel: str, now: float) -> list[str]:
        query = "SELECT name FROM games WHERE chat <= ? AND channel = ? ORDER BY chat, name"
        return self._names(query, now, channel)

    def with_code(self, code: str) -> list[str]:
        return self._names("SELECT name FROM games WHERE code = ?", code)

    def with_person(self, address: str) -> list[str]:
        return self._names("SELECT name FROM people WHERE address = ?", address)

    def running_with_person(self, address: str) -> list[str]:
        query = "SELECT name FROM people JOIN games USING (name) WHERE address = ? AND due NOT NULL"
        return self._names(query, address)

    def people_playing(self, most: int) -> list[str]:
        """List up to so many of those who are in a game that is running."""
        query = "SELECT DISTINCT address FROM people JOIN games USING (name) WHERE due NOT NULL"
        return self._names(f"{query} LIMIT ?", most)

    def named(self, name: str) -> list[str]:
        """List the games that have this name, in any letter case."""
        return self._names("SELECT name FROM games WHERE folded = ?", name.casefold())

    def some_names(self) -> list[str]:
        """List up to 200 of the games that are running."""
        return self._names("SELECT name FROM games WHERE due IS NOT NULL LIMIT 200")

    def lobbies(self) -> list[str]:
        """List the games that may be lobbies. One that has just changed may no longer be."""
        return self._names("SELECT name FROM games WHERE lobby")

    def next_stamps(self, count: int) -> dict[str, str]:
        """Give the stamps of so many games, going on from those of the call before."""
        query = "SELECT name, stamp FROM games WHERE name > ? ORDER BY name LIMIT ?"
        stamps = dict(self._db.execute(query, (self.fact("looked at"), count)))
        self.set_fact("looked at", max(stamps) if len(stamps) == count else "")
        return stamps

    def stamps(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT name, stamp FROM games"))

    def mark(self, codes: dict[str, str]) -> None:
        """Make games due, given each one's code by name, and forget what their files were."""
        with self._db:
            self._db.executemany(
                "INSERT INTO games VALUES (?, ?, ?, 0, '', 1, NULL, '', NULL) "
                "ON CONFLICT (name) DO UPDATE SET due = 0, stamp = ''",
                [(name, name.casefold(), code) for name, code in codes.items()],
            )

    def mark_all(self) -> None:
        with self._db:
            self._db.execute("UPDATE games SET due = 0")

    def update(self, row: Row) -> None:
        with self._db:
            self._db.execute(
                "UPDATE games SET due = :due, stamp = :stamp, lobby = :is_lobby, board = :board, "
                "channel = :channel, chat = :chat WHERE name = :name",
                row._asdict(),
            )
            self._db.execute("DELETE FROM people WHERE name = ?", (row.name,))
            pairs = [(address, row.name) for address in set(row.people)]
            self._db.executemany("INSERT INTO people VALUES (?, ?)", pairs)

    def forget(self, names: Iterable[str]) -> None:
        with self._db:
            for name in names:
                self._db.execute("DELETE FROM games WHERE name = ?", (name,))
                self._db.execute("DELETE FROM people WHERE name = ?", (name,))

    def fact(self, key: str) -> str:
        return "".join(self._names("SELECT value FROM facts WHERE key = ?", key))

    def set_fact(self, key: str, value: str) -> None:
        if self.fact(key) != value:
            with self._db:
                self._db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, value))


def discard(path: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal", ""):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
