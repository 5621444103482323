"""A moment in the near future, as people type it and as we print it."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pbem.phrases import Phrase
from pbem.text import times, zones

_MONTHS = "january february march april may june july august september october november december"
# The hours that each part of the day can have. One past 23 is in the night that follows the day.
_PARTS = {
    "": range(25),
    **dict.fromkeys(("am", "凌晨"), range(12)),
    **dict.fromkeys(("早上", "上午", "清晨", "morning"), range(1, 12)),
    "中午": range(11, 15),
    **dict.fromkeys(("pm", "下午", "afternoon"), range(12, 24)),
    **dict.fromkeys(("傍晚", "晚上", "evening", "night"), range(17, 29)),
    **dict.fromkeys(("半夜", "深夜"), range(22, 29)),
}
_PART = "|".join(filter(None, _PARTS))
_SHORT_FORMS = {
    r"([今明])晚": r"\1天晚上",
    r"([今明])早": r"\1天早上",
    r"\btonight\b": "today night",
    r"\b(?:12 ?)?noon\b": "12:00",
    r"\b(?:12 ?)?midnight\b": "24:00",
    r"([ap])\.m\.?": r"\1m",
    "中午$": "12:00",
}
_CLOCK = re.compile(
    rf"(?P<day>.*?) ?(?P<part>{_PART})? ?(?:\bat )?(?<![0-9])(?P<hour>[0-9]{{1,2}})"
    r"(?::(?P<minute>[0-5][0-9])(?::00)?|[點点時时](?:(?P<thirty>半)|(?P<past>[0-9]{1,2})分?|整|鐘)?"
    r"|(?= ?[ap]m)) ?(?P<m>[ap]m)?(?: (?P<day_after>[a-z ]+))?"
)
_WEEKDAY = re.compile(
    r"\(?(?:(?P<week>下|這|这|本|this )個?)?"
    r"(?P<name>(?:週|周|星期|禮拜|礼拜|(?<=\())[一二三四五六日天]|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\)?"
)
_DATE = re.compile(r"(?:([0-9]{4})[-/.年])?([0-9]{1,2})[-/.月]([0-9]{1,2})[日號号]?")
_DAYS_AHEAD = {"today": 0, "今天": 0, "tomorrow": 1, "明天": 1, "後天": 2, "后天": 2}


def next_moment(text: str, now: datetime, zone: str) -> datetime:
    """Read a day and a time in a zone, or a length of time from now. Raises ValueError."""
    try:
        moments = _moments(" ".join(unicodedata.normalize("NFKC", text).split()), now, zone)
    except ValueError:
        raise ValueError(Phrase("value.moment", text=text)) from None
    latest = now + timedelta(seconds=times.LONGEST)
    for moment in moments:
        if now < moment <= latest:
            return moment.astimezone(UTC)
    raise ValueError(Phrase("value.far_moment", text=text, days=times.LONGEST // times.DAY))


def _moments(text: str, now: datetime, zone: str) -> list[datetime]:
    """List the moments that a text could mean, soonest first."""
    if len(text) > 100:
        raise ValueError(text)
    if named := re.fullmatch(r"(.*[0-9m]) ?\(([^()]{2,})\)", text):
        text, zone = named[1], zones.zone(named[2])
    local = now.astimezone(ZoneInfo(zone))
    if re.fullmatch("[0-9-]{10}[Tt][0-9:Z+-]+", text):
        moment = datetime.fromisoformat(text.upper())
        return [moment.replace(tzinfo=moment.tzinfo or local.tzinfo)]
    plain = text.lower()
    for short, long in _SHORT_FORMS.items():
        plain = re.sub(short, long, plain)
    weekday = _WEEKDAY.search(plain)  # which is taken out first, as 週六九點 has no sixty-nine
    parts = _CLOCK.fullmatch(times.with_digits(_WEEKDAY.sub(" ", plain, 1).strip()))
    if not parts:
        return [now + timedelta(seconds=times.duration(re.sub("^in |之?[後后]$", "", plain)))]
    day, part = parts["day"].strip(" ,"), parts["m"] or parts["part"] or ""
    if parts["day_after"] and not day:
        day, _, part_after = parts["day_after"].partition(" ")
        part = part or part_after
    elif parts["day_after"]:
        raise ValueError(text)
    minute = 30 if parts["thirty"] else int(parts["minute"] or parts["past"] or 0)
    is_tonight = "night" in plain.split() and (parts["m"], parts["hour"]) == ("am", "12")
    hour = 24 if is_tonight else _hour(int(parts["hour"]), part)
    days = _on_weekday(_days(day, local.date()), weekday, local.date())
    if hour >= 24 and _DAYS_AHEAD.get(day) == 0:  # after midnight, "tonight" has begun already
        days.insert(0, days[0] - timedelta(1))
    clock = time(hour % 24, minute, tzinfo=local.tzinfo)
    return [datetime.combine(one + timedelta(hour // 24), clock) for one in days]


def _hour(typed: int, part: str) -> int:
    readings = (typed, typed + 12, typed + 24, typed - 12) if part else (typed,)
    for hour in readings:
        if hour in _PARTS.get(part, ()) and (typed <= 12 or hour == typed):
            return hour
    raise ValueError(typed)


def _days(text: str, today: date) -> list[date]:
    if not text:
        return [today + timedelta(ahead) for ahead in range(15)]
    if text in _DAYS_AHEAD:
        return [today + timedelta(_DAYS_AHEAD[text])]
    if not (written := _DATE.fullmatch(_with_month_as_number(text))):
        raise ValueError(text)
    month, day = int(written[2]), int(written[3])
    return [date(int(written[1] or today.year + (month < today.month)), month, day)]


def _with_month_as_number(text: str) -> str:
    day = r"([0-9]{1,2})(?:st|nd|rd|th)?"
    if parts := re.fullmatch(
        f"(?:{day} ([a-z]{{3,}})|([a-z]{{3,}}) {day})(?:,? ([0-9]{{4}}))?", text
    ):
        for number, month in enumerate(_MONTHS.split(), 1):
            if month.startswith(parts[2] or parts[3]):
                return f"{parts[5] or ''}/{number}/{parts[1] or parts[4]}".lstrip("/")
    return text


def _on_weekday(days: list[date], weekday: re.Match[str] | None, today: date) -> list[date]:
    """Keep the days that fall on a weekday, and in this or the next week if that is said."""
    if not weekday:
        return days
    [name] = times.weekdays(weekday["name"])
    days = [day for day in days if times.WEEKDAYS[day.weekday()] == name]
    if weekday["week"] == "下":
        days = [day for day in days if day > today + timedelta(6 - today.weekday())]
    if not days:
        raise ValueError(name)
    return days
