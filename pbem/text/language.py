"""The languages that mail is written in. Each is a folder of `templates/`, and nothing more."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

import yaml
from msgspec import Meta, Struct, convert

from pbem.phrases import Phrase
from pbem.shipped import TextLoader, file_in, folders
from pbem.text.fold import squeeze

FIRST_LANGUAGES = ("zh-TW", "en")  # cards are written in these, and other readers get the last
LANGUAGES = tuple(dict.fromkeys((*FIRST_LANGUAGES, *folders())))
Language = Annotated[str, Meta(pattern=f"^({'|'.join(LANGUAGES)})$")]


class Usage(Struct, frozen=True):
    """`reading/usage.yaml`, which explains each field."""

    called: list[str]
    has_spaces: bool
    colon: str
    longest_subject: int
    secret_tag: str
    senders: list[str]
    private_heading: str
    none: list[str]
    units: dict[int, list[str]]


def reading_file(language: Language, name: str) -> Any:
    """Load one of the files by which a language is read. Every value in it is a string."""
    return yaml.load(file_in(f"{language}/reading", f"{name}.yaml"), TextLoader)


@cache
def usage_of(language: Language) -> Usage:
    return convert(reading_file(language, "usage"), Usage, strict=False)


def language(text: str) -> Language:
    """Find a language by any of its names."""
    if text in LANGUAGES:
        return text
    for known in LANGUAGES:
        if squeeze(text) in map(squeeze, usage_of(known).called):
            return known
    raise ValueError(Phrase("value.language", text=text))


def in_language(texts: Mapping[str, str], language: Language) -> str:
    """Pick a card's name or text. Empty if it has none."""
    return texts.get(language) or texts.get(FIRST_LANGUAGES[-1], "")
