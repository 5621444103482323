"""Private files that are whole or absent, and locks that die with their process."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from filelock import FileLock, Timeout

from pbem import system

_WAITS = (0.05, 0.2, 0.75)  # seconds. A virus scanner lets go of a new file within about one


_undo: ContextVar[ExitStack | None] = ContextVar("undo", default=None)


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """Put back whatever is written, moved or removed inside, if that ends in an exception."""
    outer = _undo.get()
    with ExitStack() as steps:
        token = _undo.set(steps)
        try:
            yield
        finally:
            _undo.reset(token)
        done = steps.pop_all()
    if outer is not None:
        outer.enter_context(done)


def _before_changing(path: Path) -> None:
    if (steps := _undo.get()) is not None:
        steps.callback(_put_back, path, path.read_bytes() if path.is_file() else None)


def _put_back(path: Path, data: bytes | None) -> None:
    with suppress(OSError):  # what is held or unwritable has not been changed either
        if data is None:
            path.unlink(missing_ok=True)
        elif not path.exists() or path.read_bytes() != data:
            _write(path, data)


def private_folder(path: Path) -> Path:
    if not path.is_dir():
        private_folder(path.parent)
        path.mkdir(mode=0o700, exist_ok=True)
        system.keep_private(path)
        system.sync_folder(path.parent)
    return path


def write(path: Path, data: bytes) -> None:
    """Replace a file. When this returns the new one is on disk; until then the old one is."""
    _before_changing(path)
    _write(path, data)


def move(path: Path, to: Path) -> None:
    _before_changing(to)
    _before_changing(path)
    path.replace(private_folder(to.parent) / to.name)


def remove(path: Path) -> None:
    _before_changing(path)
    path.unlink(missing_ok=True)


def _write(path: Path, data: bytes) -> None:
    draft = private_folder(path.parent) / f".{path.name}.tmp"
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            system.keep_private(draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _put_in_place(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        error.filename, error.filename2 = str(path), None
        raise
    system.sync_folder(path.parent)


def _put_in_place(draft: Path, path: Path) -> None:
    """Rename a draft over a file. Windows refuses that while another program has either open."""
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


def create(path: Path) -> None:
    """Make an empty private file, unless there is one."""
    if not path.exists():
        path.touch(0o600)
        system.keep_private(path)


def stamp(path: Path, moment: float) -> None:
    """Keep a moment as the time of an empty file, which even a full disk can hold."""
    create(path)
    os.utime(path, (moment, moment))


def stamped(path: Path) -> float | None:
    return path.stat().st_mtime if path.exists() else None


@contextmanager
def lock(path: Path, *, wait: bool) -> Iterator[bool]:
    """Take a lock, and yield whether it is held, which with `wait` it always is."""
    create(private_folder(path.parent) / path.name)
    wanted = FileLock(path, mode=0o600, preserve_lock_file=True, fallback_to_soft=False)
    with ExitStack() as held:
        with suppress(Timeout):
            held.enter_context(wanted.acquire(blocking=wait))
        yield wanted.is_locked
