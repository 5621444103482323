"""The example sentences, read from their files and made ready for matching."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pbem.orders.listening.intents import KNOWN
from pbem.orders.listening.units import Wording, wording_of
from pbem.text.language import LANGUAGES, Language, reading_file

_PART = re.compile(r"(?:\[[^\]]*\]|\([^)]*\)|<[^>]*>|\S)+")
_WEIGHTS = {"~": 0.5, "!": 1.5}


class Part(NamedTuple):
    """One place in a sentence."""

    choices: frozenset[str]  # each a phrase as it is written in the file, or a `{slot}`
    is_optional: bool = False
    follows_anything: bool = False


class Sentence(NamedTuple):
    intent: str
    parts: tuple[Part, ...]
    weight: float
    language: Language


class Grammar:
    def __init__(self, name: str) -> None:
        files = [reading_file(language, name) for language in LANGUAGES]
        self._words: dict[str, list[str]] = defaultdict(list)
        for file in files:
            for word, lines in file["words"].items():
                self._words[f"<{word}>"] += lines.strip().replace("\n", "|").split("|")
        self.padding = frozenset(self._choices("<padding>"))
        self.forgiven = frozenset(self._choices("<forgiven>"))
        self.sentences = [
            self._sentence(intent, line, language)
            for language, file in zip(LANGUAGES, files, strict=True)
            for intent, lines in file["sentences"].items()
            for line in lines.splitlines()
        ]
        self.intents = KNOWN[name]
        if odd := {sentence.intent for sentence in self.sentences} ^ self.intents:
            raise ValueError(f"{name}: these intents lack either code or sentences: {odd}")
        parts = (part for sentence in self.sentences for part in sentence.parts)
        self.spellings: dict[Wording, list[str]] = defaultdict(list)
        for choice in self.padding.union(*(part.choices for part in parts)):
            if not choice.startswith("{"):
                self.spellings[wording_of(choice)].append(choice)
        self.longest = max(map(len, self.spellings))

    def _choices(self, written: str) -> Iterator[str]:
        for choice in written.split("|"):
            if choice.startswith("<"):
                yield from self._choices("|".join(self._words[choice]))
            else:
                yield choice

    def _sentence(self, intent: str, line: str, language: Language) -> Sentence:
        parts, follows_anything = [], False
        for written in _PART.findall(line.lstrip("~!")):
            if written != "…":
                choices = frozenset(self._choices(re.sub(r"[][()]", "", written)))
                parts.append(Part(choices, written[0] == "[", follows_anything))
            follows_anything = written == "…"
        return Sentence(intent, tuple(parts), _WEIGHTS.get(line[0], 1), language)


@cache
def grammar_in(name: str = "sentences") -> Grammar:
    return Grammar(name)
