"""The log: what became of each mail and why. It gets no secret, address or text of a message."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pbem.store import files

_LARGEST = 5 * 2**20


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path

    def write(self, now: datetime, line: str) -> None:
        """Add a line. Errors are ignored, as a log that cannot be written must not stop a game."""
        with suppress(OSError):
            files.create(self.path)
            descriptor = os.open(self.path, os.O_WRONLY | os.O_APPEND)
            try:
                size = os.fstat(descriptor).st_size
                head = "" if size else "# pbem log, format: 1\n"
                text = f"{head}{now.isoformat(timespec='seconds')} {' '.join(line.split())}\n"
                os.write(descriptor, text.encode(errors="replace"))
            finally:
                os.close(descriptor)
            if size > _LARGEST:
                self.path.replace(self.path.with_name(self.path.name + ".1"))
