"""The folder that holds a moderator's config, games and state, and the clock it runs by."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from random import SystemRandom

from pbem.config.home import Config, language_of, load_config
from pbem.store import files
from pbem.store.flag import Flag
from pbem.store.game_files import GameFiles
from pbem.store.log import Log
from pbem.store.spool import Spool
from pbem.text.language import Language


class Home:
    def __init__(self, path: Path, now: datetime | None = None) -> None:
        self.path, self.fixed_now = path, now
        self.state = path / "state"
        self.game_files = GameFiles(path)
        self.waiting = Spool(self.state / "waiting")
        self.quarantine = Spool(self.state / "quarantine")
        self.cache = self.state / "index.sqlite"
        self.tick_lock = self.state / "tick.lock"
        self.work_lock = self.state / "work.lock"
        self.ticks = Flag(self.state / "ticks")  # how the latest ended, even if it could not write
        self.scheduled_at = self.state / "scheduled"  # its time is when an entry was installed
        self.scheduled_tick = self.state / "scheduled-tick"  # holds that tick's problems
        self._log = Log(self.state / "pbem.log")

    @cached_property
    def config(self) -> Config:
        return load_config(self.path)

    @cached_property
    def language(self) -> Language:
        """The one that is spoken at the terminal."""
        return language_of(self.path)

    def now(self) -> datetime:
        return (self.fixed_now or datetime.now(UTC)).astimezone(UTC).replace(microsecond=0)

    def last_tick(self) -> float | None:
        return files.stamped(self.tick_lock)

    def note_scheduled_tick(self, problems: list[str]) -> None:
        """Leave word for `pbem doctor`, since nobody reads what a scheduler's tick prints."""
        path, word = self.scheduled_tick, "\n".join(problems).encode()
        with suppress(OSError):
            if self.state.is_dir() and (not path.exists() or path.read_bytes() != word):
                files.write(path, word)
            files.stamp(path, self.now().timestamp())

    def log(self, line: str) -> None:
        self._log.write(self.now(), line)


def new_secret() -> str:
    """Draw 128 bits from the system. Every deal and every key comes from such a draw."""
    return f"{SystemRandom().getrandbits(128):032x}"
