"""Restoring, retrying, archiving and erasing."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from pbem.errors import BadInput, Trouble
from pbem.game.commands import Erase
from pbem.game.model import Member
from pbem.game.outcomes import Done, Outcome
from pbem.moderator.home import Home
from pbem.moderator.lock import lock_for_a_command
from pbem.moderator.records import articles
from pbem.moderator.records.record import GameRecord, load
from pbem.store import files, index
from pbem.store.document import Damaged, TooNew
from pbem.text.address import canonical

_ADDRESS = re.compile(rb"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})*")


def restore(home: Home, name: str) -> Path | None:
    """Put the second copy in a damaged or lost game's place. Returns where the damaged one went."""
    path, copy = home.game_files.copied(name)
    with lock_for_a_command(home) as (games, _, _):
        try:
            load(path)
            raise BadInput(f"{path} is not damaged")
        except TooNew as error:
            raise Trouble(f"{path} is not damaged: {error}") from None
        except (Damaged, FileNotFoundError):
            pass
        try:
            record = load(copy)
        except FileNotFoundError:
            raise BadInput(f"there is no second copy of a game {name}") from None
        except Damaged as error:
            raise Trouble(f"the second copy, {copy}, cannot be used either: {error}") from None
        aside = None
        if path.exists():
            aside = home.state / "damaged" / f"{name}-{home.now():%Y%m%dT%H%M%S}.yaml"
            files.move(path, aside)
        games.save(record)
        games.schedule(name)
    return aside


def retry(home: Home) -> int:
    """Let the next tick read quarantined mail again."""
    with lock_for_a_command(home) as (_, state, _):
        for mail in state.record.mailbox.missed:
            mail.set_aside, mail.tries = False, 0
        paths = home.quarantine.paths()
        for path in paths:
            files.move(path, home.waiting.folder / path.name)
    return len(paths)


def archive(home: Home, names: Sequence[str]) -> list[str]:
    """Archive the named games or, with no names, every finished one that owes nothing."""
    moved = []
    with lock_for_a_command(home) as (games, _, _):
        for name in names:
            if not games.open(name).game.standing.over:
                raise BadInput(f"{name} has not finished")
        for record in games.each(names or home.game_files.entries(archived=False)):
            if record.game.standing.over and (names or _owes_nothing(record, home.now())):
                home.game_files.put_in_archive(record.game.name)
                moved.append(record.game.name)
    return moved


def _owes_nothing(record: GameRecord, now: datetime) -> bool:
    """Say whether a game has sent all its mail, and posted all its articles."""
    owes_posts = record.game.settings.board and articles.next_due(record, now) is not None
    return record.next_due(now) is None and not owes_posts


def erase(home: Home, address: str) -> tuple[int, list[str]]:
    """Erase an address. Gives how many games held it, and what may still hold it."""
    with lock_for_a_command(home) as (games, state, troubles):
        records = games.each(home.game_files.entries())
        names = [record.game.name for record in records if _mentions(record, address)]
        for name in names:
            games.transact(name, partial(_without, address, home.now()))
            games.schedule(name)
        state.record.mailbox.forget(address)
        games.persons.forget(address)
        for path in _spare_files(home):
            if _holds(path.read_bytes(), address):
                files.remove(path)
        left = troubles.problems
    with files.lock(home.work_lock, wait=True):
        index.discard(home.cache)  # its free pages could still hold the address's hash
    config = home.path / "pbem.yaml"
    if config.exists() and _holds(config.read_bytes(), address):
        left.append(f"{config} names the address; edit it by hand")
    return len(names), left


def _mentions(record: GameRecord, address: str) -> bool:
    return bool(record.members_at(address) or _menus_with(record, address))


def _menus_with(record: GameRecord, address: str) -> list[Member]:
    return [
        m for m in record.game.members if m.pending and _holds(str(m.pending).encode(), address)
    ]


def _without(address: str, now: datetime, record: GameRecord) -> tuple[GameRecord, Outcome]:
    menus = tuple(member.id for member in _menus_with(record, address))
    record, _ = record.handle(Erase(now, record.contacts.person(address), menus))
    for member, mark in record.bookmarks.members.items():  # a refusal may quote the address
        answers = tuple(a for a in mark.answers if not _holds(str(a).encode(), address))
        record = record.with_bookmark(member, replace(mark, answers=answers, latest=()))
    return replace(record, contacts=record.contacts.without(address)), Done()


def _spare_files(home: Home) -> list[Path]:
    """List mail that was set aside, damaged games, and copies of games that were deleted."""
    live = home.game_files.entries()
    orphans = (path for path in home.game_files.copies.glob("*.yaml") if path.stem not in live)
    damaged = (home.state / "damaged").glob("*")
    return [*home.waiting.paths(), *home.quarantine.paths(), *orphans, *damaged]


def _holds(data: bytes, address: str) -> bool:
    return canonical(address) in (canonical(found.decode()) for found in _ADDRESS.findall(data))
