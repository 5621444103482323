"""Lengths of time, hours of the day and weekdays, as people type them.

Each reader raises ValueError with a sentence that says what to write.
"""

import re
import unicodedata
from contextlib import suppress
from functools import cache

from pbem.phrases import Phrase
from pbem.text.language import LANGUAGES, usage_of

MINUTE, HOUR, DAY = 60, 3600, 86400
LONGEST = 60 * DAY
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_AMOUNT = r"([0-9]{1,7}(?:\.[0-9]{1,3})?) ?([^0-9. ,]+)(?:,? (?:and )?)?"
_ENGLISH = (
    *("a", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


@cache
def _units() -> dict[str, int]:
    tables = (usage_of(language).units for language in LANGUAGES)
    return {name: size for table in tables for size, names in table.items() for name in names}


def means_none(text: str) -> bool:
    return any(text.lower() in usage_of(language).none for language in LANGUAGES)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def with_digits(text: str) -> str:
    """Write Chinese numerals as digits. Raises ValueError for a run of them that is no number."""

    def digits(numeral: re.Match[str]) -> str:
        from cn2an import cn2an  # few texts need it

        # In 兩三天, two numerals side by side are a range.
        mode = "strict" if len(numeral[0]) > 1 and "零" not in numeral[0] else "normal"
        return str(cn2an(re.sub("[兩两]", "二", numeral[0]), mode))

    return re.sub("[零一二兩两三四五六七八九十百]{1,8}", digits, text)


def duration(text: str) -> int:
    """Read a length of time such as `24h`, `1d12h`, `一天半`, `12:30` or `0`, as seconds."""
    plain = _plain(text)
    if plain == "0" or means_none(plain):
        return 0
    if clock := re.fullmatch(r"([0-9]{1,3}):([0-5][0-9])", plain):
        return int(clock[1]) * HOUR + int(clock[2]) * MINUTE
    with suppress(ValueError):
        plain = _in_amounts(plain)
    parts = re.findall(_AMOUNT, plain)
    sizes = [_units().get(unit, 0) for _, unit in parts]
    is_whole = re.fullmatch(f"(?:{_AMOUNT})+", plain) and all(sizes)
    if not is_whole or sizes != sorted(set(sizes), reverse=True):
        raise ValueError(Phrase("value.length", text=text))
    seconds = round(sum(float(amount) * _units()[unit] for amount, unit in parts))
    if seconds > LONGEST:
        raise ValueError(Phrase("value.too_long", text=text, days=LONGEST // DAY))
    return seconds


def _in_amounts(plain: str) -> str:
    """Write each count as a decimal number."""
    plain = re.sub("[個个又]", "", with_digits(plain))
    plain = re.sub(r"\bhalf an? ?|^半", "0.5", plain)
    words = rf"\b({'|'.join(_ENGLISH)}|an)(?: |(?=半))"
    plain = re.sub(r" and a half\b", "半", plain)
    plain = re.sub(words, lambda word: str(_ENGLISH.index(word[1].replace("an", "a")) or 1), plain)
    return re.sub(r"([0-9]+) ?([^0-9. 半]*)半 ?", r"\1.5\2", plain)


def spelt(seconds: int) -> str:
    """Write a length of time so that `duration` reads it back."""
    units = {"d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
    return next(f"{seconds // size}{unit}" for unit, size in units.items() if seconds % size == 0)


def hours(text: str) -> tuple[str, str]:
    """Read the two ends of a span such as `23:00-8:00`, each as HH:MM."""
    clock = r"([01]?[0-9]|2[0-4])(?::([0-5][0-9]))?"
    match = re.fullmatch(f"{clock} ?(?:[-–—~]|to|到|至) ?{clock}", _plain(text))
    if not match:
        raise ValueError(Phrase("value.span", text=text))
    start, end = (f"{int(match[i]) % 24:02}:{match[i + 1] or '00'}" for i in (1, 3))
    if start == end:
        raise ValueError(Phrase("value.empty_span", text=text))
    return start, end


def weekdays(text: str) -> tuple[str, ...]:
    """Read days such as `sat, sun` or `週六、週日` as their full English names."""
    days = set()
    text = re.sub(r"(?i)\bweekends?\b|[週周]末", " sat sun ", text)
    text = re.sub(r"(?i)\band\b|和|跟|(?<=[一二三四五六日天])(?!$)", " ", text)
    for word in filter(None, re.split(r"[\s,;，、]+", text.lower())):
        chinese = re.fullmatch("(?:週|周|星期|禮拜|礼拜)?([一二三四五六日天])", word)
        if chinese:
            days.add(WEEKDAYS[min("一二三四五六日天".index(chinese[1]), 6)])
        elif len(word) > 2 and (named := [day for day in WEEKDAYS if f"{day}s".startswith(word)]):
            days.update(named)
        else:
            raise ValueError(Phrase("value.weekday", word=word))
    if len(days) == len(WEEKDAYS):
        raise ValueError(Phrase("value.no_days"))
    return tuple(day for day in WEEKDAYS if day in days)


def turn(text: str) -> int:
    seconds = duration(text)
    if seconds < MINUTE:
        raise ValueError(Phrase("value.short_turn", text=text))
    return seconds


def quiet_hours(text: str) -> tuple[str, str] | None:
    return None if means_none(text) else hours(text)


def days_off(text: str) -> tuple[str, ...]:
    return () if means_none(text) else weekdays(text)
