"""Maildirs, in and out. Mail that has been read stays where it is."""

import os
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from pbem import system
from pbem.channels.mail.servers.transport import HEAD, LARGEST, Arrival, Outage

_serial = count()


def create(path: Path) -> None:
    for folder in (path, path / "tmp", path / "new", path / "cur"):
        if not folder.is_dir():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            system.keep_private(folder)


def listing(path: Path) -> dict[str, Path]:
    """List the mails, each by the part of its name that stays the same when it is flagged."""
    return {
        name.partition(":")[0]: path / folder / name
        for folder in ("new", "cur")
        for name in os.listdir(path / folder)  # noqa: PTH208 (a third of the time of iterdir)
        if not name.startswith(".")
    }


def fetch(path: Path, seen: list[str], *, first: bool, keys_exist: bool) -> Iterator[Arrival]:
    """Yield new mail as `Imap.fetch` does, with the names already `seen` for a cursor."""
    try:
        create(path)
        found = listing(path)
        spam = [folder for name in (".Junk", ".Spam") if (folder := path / name / "new").is_dir()]
        junk = {name: file for folder in spam for name, file in listing(folder.parent).items()}
        found = {f"junk/{name}": file for name, file in junk.items()} | found
        seen[:] = sorted(found) if first and not keys_exist else [n for n in seen if n in found]
        new = [(found[name].stat(), name) for name in found.keys() - seen if found[name].is_file()]
        for status, name in sorted(new, key=lambda pair: (pair[0].st_mtime_ns, pair[1])):
            with found[name].open("rb") as file:
                raw = file.read(HEAD if status.st_size > LARGEST else -1)
            yield Arrival(raw, status.st_size, needs_key=first or name.startswith("junk/"))
            seen.append(name)
    except OSError as error:
        raise Outage("dropped", f"cannot read the Maildir {path}: {error.strerror}") from None


def deliver(path: Path, data: bytes) -> Path:
    """Put a mail in a Maildir, under a name that sorts in the order of delivery."""
    seconds, rest = divmod(time.time_ns(), 10**9)
    name = f"{seconds}.N{rest:09}P{os.getpid()}Q{next(_serial)}.pbem"
    try:
        if not (path / "cur").is_dir():
            create(path)
        draft = path / "tmp" / name
        with open(draft, "xb", opener=lambda file, flags: os.open(file, flags, 0o600)) as file:
            system.keep_private(draft)
            file.write(data.replace(b"\r\n", b"\n"))
            file.flush()
            os.fsync(file.fileno())
        return draft.replace(path / "new" / name)
    except OSError as error:
        raise Outage("dropped", f"cannot write to the Maildir {path}: {error.strerror}") from None


class MaildirOutbox:
    def __init__(self, path: Path) -> None:
        self._path = path

    def send(self, recipient: str, data: bytes) -> None:
        deliver(self._path, data)

    def close(self) -> None:
        pass
