"""Files that are written twice, so that damage to one loses nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple

import msgspec

from pbem.store import files
from pbem.store.document import Damaged, Format, S, TooNew


class Copied(NamedTuple):
    """A file and its second copy, which may be ahead of it but is never behind."""

    path: Path
    copy: Path

    def write(self, data: bytes) -> None:
        """Write both or neither, or a change that was reported as failed would come back."""
        with files.all_or_nothing():
            files.write(self.copy, data)
            files.write(self.path, data)

    def read_each(self, form: Format[S]) -> list[S]:
        """Read those of the two that are whole. Raises `Damaged` if there are only others."""
        records, problem = [], None
        for path in self:
            try:
                records.append(form.load(path.read_bytes()))
            except FileNotFoundError:
                continue
            except Damaged as error:
                problem = problem or type(error)(f"{path} cannot be used: {error}")
        if problem and (not records or isinstance(problem, TooNew)):
            raise problem
        return records

    def remove(self) -> None:
        for path in reversed(self):
            files.remove(path)


class HealingFile(Generic[S]):
    """A record that is changed in memory, and that falls back on its second copy by itself.

    A game does not: it waits for `pbem restore`, as its host may want to look at the damage.
    """

    def __init__(self, path: Path, form: Format[S], new: Callable[[], S]) -> None:
        self._files, self._format = Copied(path, path.with_suffix(".copy.yaml")), form
        self._saved = b""
        self.record = self._load() or new()

    def _load(self) -> S | None:
        problem = None
        for path in self._files:
            try:
                record = self._format.load(path.read_bytes())
            except FileNotFoundError:
                continue
            except Damaged as error:
                problem = problem or f"{path} cannot be used: {error}"
                if isinstance(error, TooNew):
                    break
            else:
                self._saved = msgspec.json.encode(record) if path == self._files.path else b""
                return record
        if problem:
            raise Damaged(problem)
        return None

    def save(self) -> None:
        """Write the record, if it has changed."""
        if (current := msgspec.json.encode(self.record)) != self._saved:
            self._files.write(self._format.dump(self.record))
            self._saved = current
