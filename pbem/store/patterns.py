"""Compiled regular expressions, kept from one tick to the next as Python keeps compiled modules.

Compiling those of pbem and its libraries would take a sixth of a tick, and `re` has no public way
to save one. So this records the arguments that `re` gives its engine, and gives them again. They
are only ever given to the same build of Python, and a file that is not whole is ignored.
"""

import _sre  # type: ignore[import-not-found]
import marshal
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

MOST = 1000  # a few are made from the names of open games, so they would otherwise pile up
_ENGINE = _sre.compile
_Known = dict[tuple[str | bytes, int], tuple[Any, ...]]  # the engine's arguments


@contextmanager
def remembered(path: Path) -> Iterator[None]:
    """Have `re` use the patterns in a file for the time being, and add any new ones to it."""
    compiler: Any = getattr(re, "_compiler", None)
    if getattr(compiler, "_sre", None) is not _sre:  # some later Python
        yield
        return
    known, compile_afresh = _load(path), compiler.compile
    count = len(known)

    def compile_once(pattern: Any, flags: int = 0) -> Any:
        if (pattern, flags) not in known:
            known[pattern, flags] = _arguments(compile_afresh, pattern, flags)
        return _ENGINE(*known[pattern, flags])

    compiler.compile = compile_once
    try:
        yield
    finally:
        compiler.compile = compile_afresh
        if len(known) > count:
            _save(path, known if len(known) <= MOST else {})


def _arguments(compile_afresh: Any, pattern: object, flags: int) -> tuple[Any, ...]:
    """Compile a pattern up to the point where the engine would be called."""
    _sre.compile = lambda *arguments: arguments
    try:
        arguments = compile_afresh(pattern, flags)
    finally:
        _sre.compile = _ENGINE
    return tuple(list(map(int, a)) if isinstance(a, list) else a for a in arguments)


def _load(path: Path) -> _Known:
    with suppress(OSError, zlib.error):
        build, _, data = zlib.decompress(path.read_bytes()).partition(b"\0")
        if build == sys.version.encode():
            return dict(marshal.loads(data))
    return {}


def _save(path: Path, known: _Known) -> None:
    with suppress(OSError, ValueError):
        data = zlib.compress(sys.version.encode() + b"\0" + marshal.dumps(known), 1)
        with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
