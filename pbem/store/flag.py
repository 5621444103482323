"""One word that even a full disk can keep. It is the name of an empty file, and is renamed."""

from pathlib import Path

from pbem.store import files


class Flag:
    def __init__(self, stem: Path) -> None:
        self._stem = stem

    def _file(self) -> Path | None:
        return next(self._stem.parent.glob(f"{self._stem.name}.*"), None)

    def read(self) -> str:
        file = self._file()
        return file.suffix.removeprefix(".") if file else ""

    def set(self, word: str) -> None:
        file, wanted = self._file(), self._stem.with_suffix(f".{word}")
        if file is None:
            files.create(wanted)
        elif file != wanted:
            file.replace(wanted)
