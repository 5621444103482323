"""Names that keep every order unambiguous."""

import re
from collections.abc import Collection

from pbem.errors import Refusal
from pbem.orders.courtesy import Courtesy
from pbem.orders.guard import check_talk
from pbem.orders.line import read_line
from pbem.orders.roster import MARK, Roster
from pbem.orders.words import MOVES, OTHERS, PAGES, PLAIN, VALUES
from pbem.text.fold import clean, skeleton, squeeze, without_blanks
from pbem.text.language import Language
from pbem.text.vocabulary import tables_in

LONGEST_NAME = 24
_MODERATOR = ("主持人", "主办人", "系统", "moderator", "pbem")


def tidy_name(name: str) -> str:
    return " ".join(without_blanks(clean(name)).split())


def bot_names(language: Language) -> list[str]:
    return tables_in(language)["names"]["bots"]


def stand_in_names(language: Language) -> list[str]:
    """List names for those whose own the host has hidden."""
    return tables_in(language)["names"]["stand_ins"]


def is_only_a_name(text: str) -> bool:
    """Say whether what follows `join GAME` is a name, with no sentence or thanks after it."""
    words = text.split()
    is_polite = len(words) > 1 and Courtesy(()).is_plain(words[-1])
    return len(words) <= 3 and not is_polite and not re.search("[,，。!！?？~～]", text)


def is_fit_name(name: str, others: Collection[str]) -> bool:
    try:
        check_name(name, others)
    except Refusal:
        return False
    return True


def check_name(name: str, others: Collection[str]) -> None:
    key = squeeze(name)
    if not key or len(name) > LONGEST_NAME:
        raise Refusal("name_length", most=LONGEST_NAME)
    if MARK.fullmatch(key):
        raise Refusal("name_is_mark", name=name)
    if key.isdigit() or Roster(dict.fromkeys(range(1, 10), "")).exact(name):
        raise Refusal("name_is_number", name=name)
    for other in others:
        # `take Ann B` must not also be the name `Ann B`.
        short, long = sorted((other, name), key=lambda n: len(squeeze(n)))
        with_mark = squeeze(short) == squeeze(long)[:-1] and re.search(r"[^a-z][a-r]$", long, re.I)
        if skeleton(other) == skeleton(name) or with_mark:
            raise Refusal("name_taken", name=name, other=other)
    try:
        check_talk(name)
    except Refusal:
        raise Refusal("name_has_address") from None
    if _reads_as_order(name, others):
        raise Refusal("name_is_order", name=name)


def _reads_as_order(name: str, others: Collection[str]) -> bool:
    first = name.split()[0]
    if squeeze(name) in _MODERATOR or VALUES.meaning(name) in ("end", "cancel", "confirm"):
        return True
    if MOVES.meaning(first) or OTHERS.meaning(first) or PAGES.meaning(name) or PLAIN.meaning(name):
        return True
    try:
        return bool(read_line(name, Roster(dict(enumerate(others, 1)))))
    except Refusal:
        return False


def heirs_of(name: str) -> list[str]:
    """List the names for someone who takes this player's seat, and was given no name."""
    return [f"{name[:19]} {numeral}" for numeral in ("II", "III", "IV", "VI", "VII")]
