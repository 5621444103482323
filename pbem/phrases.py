"""Sentences for whoever sits at the terminal, kept as catalogue entries until they are shown.

So code that finds a fault needs to know no language. As a string, a phrase is English, for the log.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from pbem.shipped import TextLoader, files_in


class Phrase:
    def __init__(self, key: str, /, **details: object) -> None:
        self.key, self.details = key, details

    def __str__(self) -> str:
        return told(self, "en")


Text = str | Phrase


def told(what: object, language: str) -> str:
    """Put a phrase, an exception that was raised with one, or anything else, into words."""
    if isinstance(what, Exception) and what.args and isinstance(what.args[0], Phrase):
        what = what.args[0]
    if not isinstance(what, Phrase):
        return str(what)
    details = {
        name: told(value, language) if isinstance(value, Phrase | Exception) else value
        for name, value in what.details.items()
    }
    return catalogue(f"{language}/terminal")[what.key].format_map(details)


@cache
def catalogue(folder: str) -> dict[str, str]:
    """Read all the sentences in a folder of `templates/`, by their dotted keys."""
    trees = (yaml.load(data, TextLoader) for data in files_in(folder, "*.yaml"))
    return {key: sentence for tree in trees for key, sentence in _flat(tree)}


def _flat(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
