"""The words of orders, from each language's `reading/orders.yaml`."""

from functools import cache, cached_property
from typing import Generic, NamedTuple, TypeVar, cast

from pbem.text.fold import fold, squeeze
from pbem.text.language import LANGUAGES, Language, reading_file, usage_of

K = TypeVar("K", bound=str)


@cache
def tables_in(language: Language) -> dict[str, dict[str, list[str]]]:
    """Load a language's tables, each of which lists the spellings of some meanings."""
    return dict(reading_file(language, "orders"))


class Spelt(NamedTuple, Generic[K]):
    """One word of a table."""

    meaning: K
    folded: str
    language: Language

    @property
    def stands_apart(self) -> bool:
        """Whether its language puts spaces between words."""
        return usage_of(self.language).has_spaces


class Vocabulary(Generic[K]):
    """One table, in all languages at once: anyone may write in any of them."""

    def __init__(self, table: str) -> None:
        self._table = table

    @cached_property
    def words(self) -> list[Spelt[K]]:
        """Every spelling, longest first."""
        words = (
            Spelt(cast(K, meaning), fold(spelling), language)
            for language in LANGUAGES
            for meaning, spellings in tables_in(language)[self._table].items()
            for spelling in spellings
        )
        return sorted(words, key=lambda word: -len(word.folded))

    @cached_property
    def meanings(self) -> tuple[K, ...]:
        return tuple(cast(K, meaning) for meaning in tables_in(LANGUAGES[0])[self._table])

    def printed(self, meaning: K, language: Language) -> str:
        return tables_in(language)[self._table][meaning][0]

    @cached_property
    def _squeezed(self) -> dict[str, Spelt[K]]:
        return {squeeze(word.folded): word for word in reversed(self.words)}  # the first counts

    def whole(self, text: str) -> Spelt[K] | None:
        """Look up a text that is one of these words and nothing more. A question is not."""
        return None if "?" in fold(text) else self._squeezed.get(squeeze(text))

    def meaning(self, text: str) -> K | None:
        word = self.whole(text)
        return word.meaning if word else None

    def leading(self, folded: str) -> Spelt[K] | None:
        """Find the word that a folded text starts with."""
        return next((word for word in self.words if folded.startswith(word.folded)), None)


OTHERS: Vocabulary[str] = Vocabulary("others")
VALUES: Vocabulary[str] = Vocabulary("values")
