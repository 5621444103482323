"""Raw mail kept aside: waiting for a damaged game, or quarantined. Each file is still a mail."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

from pbem.store import files

_HEADER = re.compile(rb"X-Pbem-Format: 1; size=([0-9]+)\n")


class Spool:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def paths(self) -> list[Path]:
        """List the files, oldest first."""
        return sorted(self.folder.glob("*.eml")) if self.folder.is_dir() else []

    def put(self, identity: str, raw: bytes, size: int) -> Path:
        paths = self.paths()
        for path in paths:
            if path.stem.endswith(identity):
                return path
        last = paths[-1].name.partition("-")[0] if paths else ""
        number = max(time.time_ns(), int(last) + 1 if last.isdecimal() else 0)
        path = self.folder / f"{number:020}-{identity}.eml"
        files.write(path, b"X-Pbem-Format: 1; size=%d\n" % size + raw)
        return path

    def __iter__(self) -> Iterator[tuple[Path, bytes, int]]:
        """Yield each file with its mail and that mail's full size. Other formats are left alone."""
        for path in self.paths():
            data = path.read_bytes()
            if header := _HEADER.match(data):
                yield path, data[header.end() :], int(header[1])
