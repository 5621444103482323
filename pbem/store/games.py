"""Game files."""

from datetime import datetime
from pathlib import Path
from random import Random

from pbem.errors import Refusal
from pbem.game.model import Game
from pbem.game.table import Table
from pbem.store import document
from pbem.store.document import Damaged

_LONG = ("log", "pushes", "handled")


def dump(game: Game) -> bytes:
    return document.dump(
        game, _LONG, "A pbem game. It holds every secret: players must not read on."
    )


def load(path: Path, now: datetime, rng: Random) -> Table:
    """Raises `Damaged`, or FileNotFoundError."""
    try:
        game = document.load(path.read_bytes(), Game, _LONG)
    except (PermissionError, IsADirectoryError) as error:
        raise Damaged(f"it cannot be read: {error.strerror}") from None
    if game.name != path.stem:
        raise Damaged("it was renamed, and keys are made from a game's name")
    try:
        table = Table(game, now, rng)
        if game.log and game.clocks.keys() >= set(table.awaited):
            return table
    except (LookupError, ValueError, Refusal):
        pass
    raise Damaged("its log does not add up")
