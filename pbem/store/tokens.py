"""The OAuth tokens of the mailbox."""

from pathlib import Path

from msgspec import Struct

from pbem.store import files
from pbem.store.document import Format


class Tokens(Struct):
    access: str
    refresh: str
    expires: int  # seconds since the epoch


FORMAT = Format(Tokens)


def load(path: Path) -> Tokens | None:
    return FORMAT.load(path.read_bytes()) if path.exists() else None


def save(path: Path, tokens: Tokens) -> None:
    files.write(path, FORMAT.dump(tokens))
