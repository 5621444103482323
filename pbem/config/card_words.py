"""The values of a cards file in a host's own language, from `spelling` in its catalogue."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from pbem.config.typed import Node, suggest
from pbem.phrases import Phrase, catalogue
from pbem.text.fold import squeeze
from pbem.text.language import LANGUAGES

S = TypeVar("S", bound=str)


@cache
def spellings(table: str) -> dict[str, str]:
    """Give the meaning of each way to write a table's values, squeezed, in any language."""
    prefix = f"spelling.{table}."
    return {
        squeeze(spelling): key.removeprefix(prefix)
        for language in LANGUAGES
        for key, ways in catalogue(f"{language}/terminal").items()
        if key.startswith(prefix)
        for spelling in ways.split("|")
    }


def value_of(node: Node, table: str, known: Iterable[S]) -> S:
    """Read one of these values, by its own name or by a spelling of it."""
    options = {squeeze(option): option for option in known}
    typed = squeeze(node.text())
    if typed not in options:
        typed = squeeze(spellings(table).get(typed, ""))
    if typed not in options:
        allowed = Phrase(f"allowed.{table}")
        close = suggest(node.text(), options.values())
        hint = (
            Phrase("card.both", one=close, other=allowed) if close.key == "yaml.close" else allowed
        )
        node.fail(Phrase("yaml.not_a_choice", name=node.name, typed=node.text(), hint=hint))
    return options[typed]
