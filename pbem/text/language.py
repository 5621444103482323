"""The languages that mail is written in."""

from typing import Literal

from pbem.phrases import Phrase
from pbem.text.fold import squeeze

Language = Literal["zh-TW", "en"]
LANGUAGES: tuple[Language, ...] = ("zh-TW", "en")


def language(text: str) -> Language:
    plain = squeeze(text)
    if plain in ("zhtw", "zh", "tw", "zhhant", "chinese", "中文", "繁中", "繁体中文", "正体中文"):
        return "zh-TW"
    if plain in ("en", "enus", "engb", "english", "英文", "英语"):
        return "en"
    raise ValueError(Phrase("value.language", text=text))
