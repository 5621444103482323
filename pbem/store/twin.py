"""A record changed in memory and saved in two files, so that damage to one loses nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

import msgspec

from pbem.store import files
from pbem.store.document import Damaged, Format, S, TooNew


class TwinFile(Generic[S]):
    def __init__(self, path: Path, form: Format[S], new: Callable[[], S]) -> None:
        self._path, self._copy, self._format = path, path.with_suffix(".copy.yaml"), form
        self._saved = b""
        self.record = self._load() or new()

    def _load(self) -> S | None:
        problem = None
        for path in (self._path, self._copy):
            try:
                record = self._format.load(path.read_bytes())
            except FileNotFoundError:
                continue
            except Damaged as error:
                problem = problem or f"{path} cannot be used: {error}"
                if isinstance(error, TooNew):
                    break
            else:
                self._saved = msgspec.json.encode(record) if path == self._path else b""
                return record
        if problem:
            raise Damaged(problem)
        return None

    def save(self) -> None:
        """Write the record, if it has changed."""
        if (current := msgspec.json.encode(self.record)) != self._saved:
            data = self._format.dump(self.record)
            files.write(self._copy, data)
            files.write(self._path, data)
            self._saved = current
