"""The sets of cards that come with pbem."""

from pathlib import Path

SETS = Path(__file__).with_name("sets")


def find_cards(typed: Path, folder: Path) -> Path:
    """Find the file that a path or a set's name stands for. A file of that name comes first."""
    own, ours = folder / typed, SETS / f"{typed.name.lower()}.yaml"
    return ours if len(typed.parts) == 1 and ours.exists() and not own.is_file() else own
