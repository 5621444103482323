"""The OAuth tokens of the mailbox."""

from pathlib import Path

from msgspec import Struct

from pbem.store import document, files


class Tokens(Struct):
    access: str
    refresh: str
    expires: int  # seconds since the epoch


def load(path: Path) -> Tokens | None:
    return document.load(path.read_bytes(), Tokens) if path.exists() else None


def save(path: Path, tokens: Tokens) -> None:
    files.write(path, document.dump(tokens))
