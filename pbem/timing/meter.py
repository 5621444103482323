"""Counting things in a window of time."""

from datetime import datetime

from msgspec import Struct

from pbem.timing.moment import Moment


class Meter(Struct, frozen=True, omit_defaults=True):
    since: Moment | None = None
    count: int = 0

    def is_running(self, now: datetime, window: int) -> bool:
        """Say whether the window is open. One that starts in the future is not."""
        return self.since is not None and 0 <= (now - self.since).total_seconds() < window

    def plus_one(self, now: datetime, window: int) -> "Meter":
        return Meter(self.since, self.count + 1) if self.is_running(now, window) else Meter(now, 1)
