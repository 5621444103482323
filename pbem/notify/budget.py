"""How much is sent in a day, and how soon a failure is tried again."""

from datetime import datetime, timedelta

from msgspec import Struct

_DAY = timedelta(days=1)


def backoff(failures: int) -> timedelta:
    """Give the wait after so many failures: none after the first two, then 1, 2, 4 … 30 minutes."""
    return timedelta(minutes=0 if failures < 3 else min(2 ** min(failures - 3, 5), 30))


class Budget(Struct):
    """Mail sent in the last 24 hours."""

    spent: list[tuple[datetime, int]] = []

    def left(self, cap: int, now: datetime, *, urgent: bool, unspent: int = 0) -> int:
        """Count the mails that may still go. A tenth of the cap is kept for urgent ones."""
        kept = 0 if urgent else cap // 10
        return max(cap + unspent - kept - sum(n for at, n in self.spent if at > now - _DAY), 0)

    def prune(self, now: datetime) -> None:
        """Drop old charges. After the system's clock is set back, later ones count from now."""
        self.spent = [(min(at, now), count) for at, count in self.spent if at > now - _DAY]

    def charge(self, now: datetime, count: int) -> None:
        if self.spent and self.spent[-1][0] == now:
            count += self.spent.pop()[1]
        self.spent.append((now, count))

    def refund(self, count: int) -> None:
        """Give back the part of the latest charge that was not sent."""
        if count and self.spent:
            at, charged = self.spent.pop()
            self.spent += [(at, charged - count)] if charged > count else []
