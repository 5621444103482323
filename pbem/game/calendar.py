"""Game time: it stands still in quiet hours and on days off, as kept in the game's zone."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pbem.game.model import Settings
from pbem.text.times import DAY, WEEKDAYS


def after(settings: Settings, start: datetime, seconds: int) -> datetime:
    """Find the moment at which so many seconds of game time will have passed."""
    start = start.astimezone(UTC)  # subtraction within one zone would ignore daylight saving
    left = timedelta(seconds=seconds)
    if settings.quiet or settings.days_off:
        for opens, closes in _spans(settings, start):
            opens = max(opens, start)
            if closes > opens and closes - opens >= left:
                return opens + left
            left -= max(closes - opens, timedelta())
    return start + left


def before(settings: Settings, end: datetime, seconds: int) -> datetime:
    """Find the last moment that has so many seconds of game time left until the end."""

    def has_enough(back: int) -> bool:
        return after(settings, end - timedelta(seconds=back), seconds) <= end

    furthest = seconds
    while not has_enough(furthest):
        furthest += DAY
    return end - timedelta(seconds=bisect_left(range(furthest), True, key=has_enough))


def _spans(settings: Settings, start: datetime) -> Iterator[tuple[datetime, datetime]]:
    zone = ZoneInfo(settings.timezone)
    midnight = datetime.combine(start.astimezone(zone).date(), time(), zone)
    day = timedelta(days=1)
    spans = [(timedelta(), day)]
    if settings.quiet:
        sleep, wake = (timedelta(hours=int(t[:2]), minutes=int(t[3:])) for t in settings.quiet)
        spans = [(wake, sleep)] if wake < sleep else [(timedelta(), sleep), (wake, day)]
    while True:
        if WEEKDAYS[midnight.weekday()] not in settings.days_off:
            for opens, closes in spans:
                yield (midnight + opens).astimezone(UTC), (midnight + closes).astimezone(UTC)
        midnight += day
