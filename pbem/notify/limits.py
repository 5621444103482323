"""How much mail is taken, answered and sent, and how soon a failure is retried."""

from datetime import datetime, timedelta

from msgspec import Struct

MAILS_PER_HOUR = 60  # from one person to one game
STRANGER_ANSWERS = 3  # to one address, a day
DOUBTFUL_ANSWERS = 10  # a day, about mail with the wrong address or no key
FRUITLESS_ANSWERS = 40  # a day between moves, to mail that is refused; a repeat counts double
ORDERLESS_ANSWERS = 10  # in a row
SAME_ORDERLESS_ANSWERS = 3  # in a row, if each mail is the same
_DAY = timedelta(days=1)


def backoff(failures: int) -> timedelta:
    """Nothing after the first two, as most faults pass at once; then 1, 2, 4 … 30 minutes."""
    return timedelta(minutes=0 if failures < 3 else min(2 ** min(failures - 3, 5), 30))


class Budget(Struct):
    """Mail sent in the last 24 hours."""

    spent: list[tuple[datetime, int]] = []

    def left(self, cap: int, now: datetime, *, urgent: bool, unspent: int = 0) -> int:
        """A tenth is kept for prompts and refusals, so that talk never holds up play."""
        # After the system's clock is set back, what was spent counts from now.
        self.spent = [(min(at, now), count) for at, count in self.spent if at > now - _DAY]
        kept = 0 if urgent else cap // 10
        return max(cap + unspent - kept - sum(count for _, count in self.spent), 0)

    def charge(self, now: datetime, count: int) -> None:
        if self.spent and self.spent[-1][0] == now:
            count += self.spent.pop()[1]
        self.spent.append((now, count))

    def refund(self, count: int) -> None:
        """Give back the part of the latest charge that was not sent."""
        if count and self.spent:
            at, charged = self.spent.pop()
            self.spent += [(at, charged - count)] if charged > count else []
