"""Restoring, retrying, archiving and erasing."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import SystemRandom

from pbem.errors import BadInput, Trouble
from pbem.game import flow, seating
from pbem.moderator.home import Home
from pbem.moderator.office import open_office
from pbem.notify import owed
from pbem.store import files, games, index
from pbem.store.document import Damaged, TooNew
from pbem.text.address import canonical

_ADDRESS = re.compile(rb"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})*")


def restore(home: Home, name: str) -> Path | None:
    """Put the second copy in a damaged or lost game's place. Returns where the damaged one went."""
    path, copy = home.shelf.path(name), home.shelf.copy_path(name)
    with open_office(home) as office:
        try:
            games.load(path, home.now(), SystemRandom())
            raise BadInput(f"{path} is not damaged")
        except TooNew as error:
            raise Trouble(f"{path} is not damaged: {error}") from None
        except (Damaged, FileNotFoundError):
            pass
        try:
            table = games.load(copy, home.now(), SystemRandom())
        except FileNotFoundError:
            raise BadInput(f"there is no second copy of a game {name}") from None
        except Damaged as error:
            raise Trouble(f"the second copy, {copy}, cannot be used either: {error}") from None
        aside = None
        if path.exists():
            aside = home.state / "damaged" / f"{name}-{home.now():%Y%m%dT%H%M%S}.yaml"
            files.private_folder(aside.parent)
            path.replace(aside)
        office.games.commit(table)
        office.games.settle(table)
    return aside


def retry(home: Home) -> int:
    """Let the next tick read quarantined mail again."""
    with open_office(home):
        paths = home.quarantine.paths()
        for path in paths:
            path.replace(files.private_folder(home.waiting.folder) / path.name)
    return len(paths)


def archive(home: Home, names: Sequence[str]) -> list[str]:
    """The named games, or with no names every finished one that owes no mail."""
    moved = []
    with open_office(home) as office:
        for table in [office.games.open(name) for name in names]:
            if not table.standing.over:
                raise BadInput(f"{table.game.name} has not finished")
        for table in office.games.each(names or home.shelf.entries(archived=False)):
            if table.standing.over and (names or owed.next_due(table) is None):
                home.shelf.put_in_archive(table.game.name)
                moved.append(table.game.name)
    return moved


def erase(home: Home, address: str) -> tuple[int, list[str]]:
    """How many games held the address, and what may still hold it."""
    count = 0
    with open_office(home) as office:
        for table in office.games.each(home.shelf.entries()):
            people = table.game.people
            mine = [p for p in people if p.is_at(address)]
            moves = [p for p in people if canonical(p.moving_from) == canonical(address)]
            if mine or moves:
                seating.silence(table, address, "resigned")
                flow.run_on(table)
                for person in mine:
                    person.address = ""
                for person in people:
                    person.notes = [n for n in person.notes if not _holds(str(n).encode(), address)]
                for person in moves:
                    person.moving_from = ""
                office.games.commit(table)
                office.games.settle(table)
                count += 1
        desk = office.desk
        desk.slips = [s for s in desk.slips if canonical(s.address) != canonical(address)]
        desk.strangers.pop(desk.hashed(address), None)
        live = home.shelf.entries()
        orphans = (path for path in home.shelf.copies.glob("*.yaml") if path.stem not in live)
        spares = [*home.waiting.paths(), *home.quarantine.paths(), *orphans]
        for path in (*spares, *(home.state / "damaged").glob("*")):
            if _holds(path.read_bytes(), address):
                path.unlink()
        left = list(office.problems.values())
    with files.lock(home.work_lock, wait=True):
        index.discard(home.cache)  # its free pages could still hold the address's hash
    config = home.path / "pbem.yaml"
    if config.exists() and _holds(config.read_bytes(), address):
        left.append(f"{config} names the address; edit it by hand")
    return count, left


def _holds(data: bytes, address: str) -> bool:
    return canonical(address) in (canonical(found.decode()) for found in _ADDRESS.findall(data))
