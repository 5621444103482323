"""Where game files are. Knows nothing of what is in them, so an idle tick need not either."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pbem import system
from pbem.errors import BadInput
from pbem.store import files
from pbem.store.copies import Copied

_NAME = re.compile(r"[^\W_][\w-]{0,39}")


def is_game_name(name: str) -> bool:
    """Letters, digits, - and _: safe as a file name, and in a subject."""
    return _NAME.fullmatch(name) is not None


def check_game_name(name: str) -> None:
    if not is_game_name(name):
        raise BadInput(f"{name!r} is not a game's name: use up to 40 letters, digits, - and _")


def is_reserved(name: str) -> bool:
    """Say whether Windows takes a name for a device. No new game gets one, so that homes travel."""
    return re.fullmatch("con|prn|aux|nul|(com|lpt)[0-9¹²³]", name.lower()) is not None


def stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_size} {status.st_ino}"


class GameFiles:
    def __init__(self, home: Path) -> None:
        self.folder = home / "games"
        self.archive = self.folder / "archive"
        self.copies = home / "state" / "copies"

    def path(self, name: str) -> Path:
        check_game_name(name)
        live, archived = (folder / f"{name}.yaml" for folder in (self.folder, self.archive))
        return archived if not live.is_file() and archived.is_file() else live

    def copied(self, name: str) -> Copied:
        path = self.path(name)
        return Copied(path, self.copies / path.name)

    def of_person(self, name: str) -> Copied:
        file = f"people/{name}.yaml"
        return Copied(self.folder / file, self.copies / file)

    def entries(self, *, archived: bool = True) -> dict[str, os.DirEntry[str]]:
        found = {}
        for folder in (self.archive, self.folder) if archived else (self.folder,):
            if folder.is_dir():
                with os.scandir(folder) as listing:
                    found.update({e.name[:-5]: e for e in listing if e.name.endswith(".yaml")})
        return {name: found[name] for name in sorted(found) if is_game_name(name)}

    def stamps_of(self, names: Iterable[str]) -> dict[str, str]:
        """Stamp the files of those of these games that have one."""
        stamps = {}
        for name in names:
            for folder in (self.folder, self.archive):
                with suppress(FileNotFoundError):
                    stamps[name] = stamp(os.stat(f"{folder}/{name}.yaml"))  # noqa: PTH116 (faster)
                    break
        return stamps

    def folder_stamp(self) -> str:
        """Make a stamp that changes when a game's file is added, removed or replaced."""
        return " ".join(stamp(path.stat()) for path in (self.folder, self.archive) if path.is_dir())

    def put_in_archive(self, name: str) -> None:
        path = self.path(name)
        files.move(path, self.archive / path.name)
        system.sync_folder(self.archive)
