"""A moment in the near future, as people type it."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pbem.text import times

_CLOCK = re.compile(
    r"(?P<day>.*?) ?(?:\bat )?(?P<half>早上|上午|中午|下午|晚上)? ?(?P<hour>[0-9]{1,2})"
    r"(?::(?P<minute>[0-5][0-9])|[點点](?P<thirty>半)?|(?= ?[ap]m)) ?(?P<m>[ap]m)?"
)
_DATE = re.compile(r"(?:([0-9]{4})[-/.年])?([0-9]{1,2})[-/.月]([0-9]{1,2})[日號号]?")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "今天": 0, "tomorrow": 1, "明天": 1, "後天": 2, "后天": 2}
_HOW = "write it like 2027-01-09 21:00, 1/9 21:00, sat 9pm or 2d"


def next_moment(text: str, now: datetime, zone: str) -> datetime:
    """Read a day and a time in a zone, or a length of time from now. Raises ValueError."""
    plain = " ".join(unicodedata.normalize("NFKC", text[:60]).lower().split())
    plain = re.sub(r"([今明])晚", r"\1天晚上", re.sub(r"(?<=[0-9])t(?=[0-9])", " ", plain))
    local = now.astimezone(ZoneInfo(zone))
    try:
        if parts := _CLOCK.fullmatch(plain):
            days = _days(parts["day"].strip(" ,"), local.date())
            moments = [datetime.combine(day, _time(parts), local.tzinfo) for day in days]
        else:
            moments = [now + timedelta(seconds=times.duration(re.sub("^in |後$|后$", "", plain)))]
    except ValueError:
        raise ValueError(f"{text!r} is not a day and a time; {_HOW}") from None
    latest = now + timedelta(seconds=times.LONGEST)
    for moment in moments:
        if now < moment <= latest:
            return moment.astimezone(UTC)
    raise ValueError(f"{text!r} is not within the next {times.LONGEST // times.DAY} days")


def _time(parts: re.Match[str]) -> time:
    hour = int(parts["hour"])
    if parts["m"] == "pm" or parts["half"] in ("中午", "下午", "晚上") or parts["day"] == "tonight":
        hour += 12 if hour < 12 else 0
    elif parts["m"] == "am":
        hour %= 12
    return time(hour, 30 if parts["thirty"] else int(parts["minute"] or 0))


def _days(text: str, today: date) -> list[date]:
    """List the days that a text could mean, soonest first."""
    if written := _DATE.fullmatch(text):
        month, day = int(written[2]), int(written[3])
        return [date(int(written[1] or today.year + (month < today.month)), month, day)]
    if text in _DAYS_AHEAD:
        return [today + timedelta(_DAYS_AHEAD[text])]
    names = times.weekdays(text) if text else times.WEEKDAYS
    week = (today + timedelta(ahead) for ahead in range(8))
    return [one for one in week if times.WEEKDAYS[one.weekday()] in names]
