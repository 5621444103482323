"""What a tick, which is mostly start-up, can leave undone."""

import gc
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from pbem.store import files
from pbem.text import fold


def lighten() -> None:
    """Adjust the interpreter, in a process that is pbem's own."""
    gc.set_threshold(250_000)  # imports make objects but no garbage
    # imapclient loads importlib.metadata, a twenty-fifth of a tick, to learn its own version.
    unasked = ModuleType("imapclient.version")
    vars(unasked)["__getattr__"] = _nothing
    sys.modules.setdefault(unasked.__name__, unasked)


def _nothing(name: str) -> None:
    if name.startswith("__"):
        raise AttributeError(name)


def remember_forms(path: Path) -> None:
    """Keep OpenCC's table in a file, which is quicker to load. One that is not whole is remade."""
    with suppress(OSError, zlib.error):
        fold.known_forms = zlib.decompress(path.read_bytes()).decode()
        return
    if path.parent.is_dir():
        with suppress(OSError):
            files.write(path, zlib.compress(fold.simplified_forms().encode(), 1))
