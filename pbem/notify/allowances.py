"""Who may cause how much: the one table of limits on mail, and the counting against it.

Most of them end a loop with a responder that does not say what it is. Falling silent does that,
and what was left unsaid to a member still rides on their next mail.
"""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from msgspec import Struct

from pbem.text.times import DAY, HOUR
from pbem.timing.meter import Meter
from pbem.timing.moment import Moment

_NO_CAP = 2000  # mails a day that shares are taken of, when the config sets no budget


class Allowance(NamedTuple):
    counter: str  # the name that it is counted under
    window: int  # seconds
    most: int
    share: float = 0  # of the day's budget, if that is more

    def limit(self, cap: int | None) -> int:
        return max(self.most, int(self.share * (cap or _NO_CAP)))


# Of one member in one game.
MAILS = Allowance("heard", HOUR, 60)
FRUITLESS = Allowance("fruitless", DAY, 40)  # refused since their last move; a repeat counts double
DECIDING = Allowance("deciding", DAY, 20)  # tries at one move, whose answers no other limit stops
ORDERLESS = Allowance("orderless", 365 * DAY, 10)  # in a row
SAME_ORDERLESS = Allowance("orderless", 365 * DAY, 3)  # in a row, if the last repeats itself
DOUBTFUL = Allowance("doubtful", DAY, 10)  # with their address and no key, or the other way round
NOTES = Allowance("notes", DAY, 5)  # for the host
ADDRESSES = Allowance("addresses", DAY, 5)  # that they have us write to
# Of one address, in the whole home.
STRANGER = Allowance("answers", DAY, 3)  # answers to mail with no key
KNOWN = Allowance("answers", DAY, 10, share=0.01)  # the same, for a member or a host
CAUSED = Allowance("caused", DAY, 10, share=0.1)  # mail to anyone, if there is a budget
UNPROVEN = Allowance("unproven", DAY, 10)  # about lobbies opened with no key; then a few an hour
# Of the whole home.
ALL_STRANGERS = Allowance("strangers", DAY, 3, share=0.05)
SIGN_UPS = Allowance("sign-ups", DAY, 3, share=0.1)
PROBES = Allowance("probes", HOUR, 1)  # test mails to ourselves, after a bounce
OTHER_HOME = Allowance("other home", DAY, 1)  # reports of one, which anyone can forge
TALK = Allowance("talk", DAY, 0, share=0.4)  # of the table's thread, before it slows down
Priority = Literal["prompt", "news", "talk"]
# The part of the day's budget that each kind of mail has to leave for the kinds above it.
_LEFT_BY: dict[Priority, float] = {"prompt": 0, "news": 0.1, "talk": 0.2}


class Tally:
    """Counts in a stored mapping, which it changes. `whose` tells apart those who share one."""

    def __init__(self, meters: dict[str, Meter], now: datetime, cap: int | None = None) -> None:
        self.meters, self._now, self._cap = meters, now, cap

    def used(self, allowance: Allowance, whose: str = "") -> int:
        meter = self.meters.get(_key(allowance, whose), Meter())
        return meter.count if meter.is_running(self._now, allowance.window) else 0

    def has_room(self, allowance: Allowance, whose: str = "") -> bool:
        return self.used(allowance, whose) < allowance.limit(self._cap)

    def spend(self, allowance: Allowance, whose: str = "", *, times: int = 1) -> bool:
        """Count one more, or several, and say whether that was within the allowance."""
        key = _key(allowance, whose)
        for _ in range(times):
            self.meters[key] = self.meters.get(key, Meter()).plus_one(self._now, allowance.window)
        return self.used(allowance, whose) <= allowance.limit(self._cap)

    def has_its_part(self, allowance: Allowance, whose: str) -> bool:
        """Say whether there is room, if all who are using an allowance today share it evenly."""
        users = (
            meter for key, meter in self.meters.items() if key.startswith(f"{allowance.counter} ")
        )
        count = sum(meter.is_running(self._now, allowance.window) for meter in users)
        return self.used(allowance, whose) * count < allowance.limit(self._cap)

    def renewed_at(self, allowance: Allowance, whose: str = "") -> datetime:
        since = self.meters.get(_key(allowance, whose), Meter()).since or self._now
        return since + timedelta(seconds=allowance.window)

    def clear(self, allowance: Allowance) -> None:
        self.meters.pop(allowance.counter, None)


def _key(allowance: Allowance, whose: str) -> str:
    return f"{allowance.counter} {whose}".strip()


class Budget(Struct):
    """All mail sent in the last 24 hours. Providers count that way, so its window rolls."""

    spent: list[tuple[Moment, int]] = []

    def left(self, cap: int, now: datetime, priority: Priority, *, unspent: int = 0) -> int:
        """Count the mails that may still go. Some of the cap is kept for more urgent ones."""
        kept = int(cap * _LEFT_BY[priority])
        spent = sum(count for at, count in self.spent if at > now - timedelta(days=1))
        return max(cap + unspent - kept - spent, 0)

    def prune(self, now: datetime) -> None:
        """Drop old charges. After the system's clock is set back, later ones count from now."""
        self.spent = [(min(at, now), n) for at, n in self.spent if at > now - timedelta(days=1)]

    def charge(self, now: datetime, count: int) -> None:
        if self.spent and self.spent[-1][0] == now:
            count += self.spent.pop()[1]
        self.spent.append((now, count))

    def refund(self, count: int) -> None:
        """Give back the part of the latest charge that was not sent."""
        if count and self.spent:
            at, charged = self.spent.pop()
            if charged > count:
                self.spent.append((at, charged - count))
