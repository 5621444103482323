"""Until when PTT has limited an account. Its page says so in words that are not published."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from pbem.text.times import DAY, HOUR, MINUTE

LONGEST = timedelta(days=31)
_UNSAID = timedelta(days=1)
_MARGIN = timedelta(minutes=5)  # for the seconds that it leaves out, and for its clock
_MOMENT = re.compile(
    r"(?:(?<!\d)(\d{1,2})[-/月](\d{1,2})日?(?:/\d{4})?\D{0,8}?)?(?<![\d:])(\d{1,2}):(\d\d)"
)
_PART = re.compile(r"(\d{1,5}) ?(天|小時|分|秒)")
# "In ten minutes", but not "ten searches within ten minutes".
_LENGTH = re.compile(
    rf"(?:{_PART.pattern}鐘? ?)+[之以]?後|(?:剩餘?|還有|還要) ?(?:{_PART.pattern}鐘? ?)+"
)
_SECONDS = {"天": DAY, "小時": HOUR, "分": MINUTE, "秒": 1}


def limited_until(page: str, now: datetime) -> datetime:
    """Give the latest time that a page names, or a day from now if it names none."""
    named = (moment for moment in _moments(page, now) if now < moment <= now + LONGEST)
    return max(named, default=now + _UNSAID) + _MARGIN


def _moments(page: str, now: datetime) -> Iterator[datetime]:
    for length in _LENGTH.finditer(page):
        parts = _PART.findall(length[0])
        yield now + timedelta(seconds=sum(int(count) * _SECONDS[unit] for count, unit in parts))
    local = now.astimezone(ZoneInfo("Asia/Taipei"))
    for month, day, hour, minute in _MOMENT.findall(page):
        with suppress(ValueError):
            today = local.replace(hour=int(hour), minute=int(minute), second=59, microsecond=0)
            if month:
                year = local.year + (int(month) < local.month)
                yield today.replace(year=year, month=int(month), day=int(day))
            else:
                yield today if today > now else today + timedelta(days=1)
