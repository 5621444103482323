"""How often a mail has failed, and how soon it is tried again."""

from datetime import datetime, timedelta

from msgspec import Struct

from pbem.timing.moment import Moment


def backoff(failures: int) -> timedelta:
    """Give the wait after so many failures: none after the first two, then 1, 2, 4 … 30 minutes."""
    return timedelta(minutes=0 if failures < 3 else min(2 ** min(failures - 3, 5), 30))


class Retries(Struct, frozen=True, omit_defaults=True):
    failures: int = 0
    failed_at: Moment | None = None

    def plus_one(self, now: datetime) -> "Retries":
        return Retries(self.failures + 1, now)

    def next_try(self, now: datetime) -> datetime:
        """Say when it may be tried. A failure in the future is from a clock since set back."""
        if self.failed_at is None or self.failed_at > now:
            return now
        return max(now, self.failed_at + backoff(self.failures))
