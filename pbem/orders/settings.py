"""The settings that a host writes under `new`. Each line is applied or refused, never dropped."""

import re
from collections.abc import Callable

from pbem.errors import Refusal
from pbem.orders.courtesy import Courtesy
from pbem.orders.line import Text
from pbem.orders.words import VALUES, Words
from pbem.rules.cards import SETUPS
from pbem.text import times
from pbem.text.fold import shorten, squeeze
from pbem.text.language import language

_NAMES: Words[str] = Words(
    {
        "turn": "回合|每回合|回合時間|期限|turn|turn length",
        "recess": "討論|討論時間|recess",
        "digest": "彙整|摘要|digest",
        "quiet": "安靜時段|安靜時間|勿擾|睡覺時間|quiet hours|quiet-hours|quiet_hours|quiet",
        "days_off": "休息日|休假日|days off|days-off|days_off",
        "bots": "電腦|補電腦|bots",
        "setup": "配置|setup|set-up",
        "language": "語言|language",
        "timezone": "時區|timezone|time zone",
        "keep_order": "照順序|keep order|keep-order",
        "open_whispers": "公開私訊|open whispers|open-whispers",
        "file": "牌組|角色卡|固定牌局|cards|deal|players",
    }
)


def _switch(text: str) -> bool:
    if text and VALUES.meaning(text) not in ("on", "off"):
        raise ValueError(text)
    return VALUES.meaning(text) != "off"


def _setup(text: str) -> str:
    if (name := squeeze(text).upper()) not in SETUPS:
        raise ValueError(text)
    return name


_READERS: dict[str, Callable[[str], object]] = {
    **dict(times.PACE.values()),
    "bots": lambda text: int(re.sub("[個个位]$", "", text)),
    "setup": _setup,
    "language": language,
    "timezone": times.zone,
    "keep_order": _switch,
    "open_whispers": _switch,
}


def read_settings(lines: list[str], seats: int, courtesy: Courtesy) -> dict[str, object]:
    """Read settings by their stored names. Raises `Refusal` for a line that is not one."""
    chosen: dict[str, object] = {}
    end = courtesy.signature_starts(lines)
    for at, line in enumerate(lines):
        text = Text.of(re.sub(r"^\W*(?:(?:set|設定|设定) *)?", "", line))
        found = _NAMES.leading(text.folded)
        if found is None and (at >= end or courtesy.is_plain(line)):
            continue
        if found and found[0] == "file":
            raise Refusal("setting_names_file")
        try:
            if found is None:
                raise ValueError(line)
            value = _READERS[found[0]](text.after(len(found[1])).typed.strip("= 。"))
            if chosen.setdefault(found[0], value) != value or not _fits(found[0], value, seats):
                raise ValueError(line)
        except ValueError:
            raise Refusal("bad_setting", setting=shorten(line, 40)) from None
    return chosen


def _fits(name: str, value: object, seats: int) -> bool:
    if name == "setup":
        return SETUPS[str(value)].seats == seats
    return name != "bots" or value in range(seats)
