"""The folder that holds a moderator's config, games and state, and the clock it runs by."""

from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from pbem.config.home import Config, load_config
from pbem.store.journal import Journal
from pbem.store.shelf import Shelf
from pbem.store.spool import Spool


class Home:
    def __init__(self, path: Path, now: datetime | None = None) -> None:
        self.path, self.fixed_now = path, now
        self.state = path / "state"
        self.shelf = Shelf(path)
        self.waiting = Spool(self.state / "waiting")
        self.quarantine = Spool(self.state / "quarantine")
        self.cache = self.state / "index.sqlite"
        self.tick_lock = self.state / "tick.lock"
        self.work_lock = self.state / "work.lock"
        self._journal = Journal(self.state / "pbem.log")

    @cached_property
    def config(self) -> Config:
        return load_config(self.path)

    def now(self) -> datetime:
        return (self.fixed_now or datetime.now(UTC)).astimezone(UTC).replace(microsecond=0)

    def log(self, line: str) -> None:
        self._journal.write(self.now(), line)
