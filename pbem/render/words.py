"""The catalogue of sentences. With the pages' templates, it holds every word a player reads."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache, reduce
from zoneinfo import ZoneInfo

from pbem.notice import Notice
from pbem.orders.spell import spell_ability
from pbem.orders.words import MOVES
from pbem.phrases import catalogue
from pbem.text.language import Language, in_language, usage_of
from pbem.text.times import DAY, HOUR, MINUTE
from pbem.text.zones import zone_label

_BESIDE_A_BLANK = re.compile(r"(?:(?<=\}) | (?=\{))(?![^「]*」)")
_FIRST_CJK = "\u2e80"


@cache
def _pieces(sentence: str) -> list[str]:
    """Split a Chinese sentence at the spaces beside its blanks, but not inside an order."""
    return _BESIDE_A_BLANK.split(sentence)


def _joined(before: str, after: str) -> str:
    """Put the space back, unless it would stand between two Chinese characters."""
    return before + " " * (min(before[-1:], after[:1]) < _FIRST_CJK) + after


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.catalogue, self.usage = catalogue(language), usage_of(language)

    def __call__(self, key: str, /, **details: object) -> str:
        sentence = self.catalogue[key]
        if self.usage.has_spaces or not details:
            return sentence.format_map(details)
        return reduce(_joined, (piece.format_map(details) for piece in _pieces(sentence)))

    def own(self, texts: Mapping[str, str]) -> str:
        """Pick a card's name or text."""
        return in_language(texts, self.language)

    def listed(self, items: Iterable[object]) -> str:
        return self("join.list").join(map(str, items))

    def all_of(self, clauses: Sequence[str]) -> str:
        """Join clauses that are all so, with one "and"."""
        *first, last = clauses
        return self("join.and").join([self("join.clauses").join(first), last]) if first else last

    def order(self, text: str) -> str:
        return self("quoted", text=text)

    def when(self, moment: datetime, zone: str, form: str = "moment") -> str:
        local = moment.astimezone(ZoneInfo(zone))
        return self(
            f"time.{form}",
            month=self("time.months").split()[local.month - 1],
            day=local.day,
            weekday=self("time.weekdays").split()[local.weekday()],
            clock=f"{local:%H:%M}",
            zone=zone_label(zone),
        )

    def length(self, seconds: int) -> str:
        unit, size = ("seconds", 1) if seconds % MINUTE else ("minutes", MINUTE)
        if seconds > DAY and seconds % DAY == 0:
            unit, size = "days", DAY
        elif seconds % HOUR == 0:
            unit, size = "hours", HOUR
        count = seconds // size
        return self(f"time.{unit[:-1] if count == 1 else unit}", count=count)

    def notice(self, notice: Notice) -> str:
        details = dict(notice.details)
        if "verb" in details:
            details["verb"] = MOVES.printed(str(details["verb"]), self.language)
        if "ability" in details:
            details["ability"] = spell_ability(str(details["ability"]), self.language)
        key = f"{'refused' if notice.is_refusal else 'notice'}.{notice.key}"
        if "situation" in details:
            key += f"_{details['situation']}"
        sentence = self(key, **details)
        if "line" in details:
            return self("on_line", line=details["line"], text=details["text"], why=sentence)
        return sentence


@cache
def words_in(language: Language) -> Words:
    return Words(language)
