"""Finding in a text each word of the sentences, and each name, mark and number, slips included."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from anyascii import anyascii
from rapidfuzz.distance import OSA

from pbem.orders.listening.grammar import Grammar
from pbem.orders.listening.units import Unit, Wording, wording_of

_NUMBERS = {
    word: number
    for words in ("一 二 三 四 五 六 七 八 九", "one two three four five six seven eight nine")
    for number, word in enumerate(words.split(), 1)
} | {"两": 2}
_NICKNAME = "阿小老大哥姐姊兄"
# The letters A and I are English words too, but not beside these.
_BEFORE_A_MARK = ("the", "my", "'s", "的", "card", "mark", "letter")
_AFTER_A_MARK = ("to", "from", "off", "goes", "over", "is", "please", "pls", "thanks", "thx")


class Spot(NamedTuple):
    end: int  # the unit after it
    value: int | str = ""  # of a slot
    is_slip: bool = False


Spots = dict[str, dict[int, Spot]]  # by the word or the slot, and then by the unit where it starts


def spot(
    grammar: Grammar,
    text: str,
    units: list[Unit],
    names: Mapping[int, str],
    roles: Mapping[str, str],
) -> Spots:
    """Spot everything. `roles` has each card's id under its names."""
    spots: Spots = defaultdict(dict)
    words, ways = tuple(unit.text for unit in units), _ways_to_call(grammar, tuple(names.items()))
    cards = {wording_of(name): role for name, role in roles.items()}
    for at in range(len(units)):
        for end in range(at + 1, min(at + grammar.longest, len(units)) + 1):
            phrase = words[at:end]
            if units[at].clause == units[end - 1].clause:
                for choice in grammar.spellings.get(phrase, ()):
                    spots[choice][at] = Spot(end)
            if phrase in ways:
                spots["{who}"][at] = Spot(end, *ways[phrase])
            if phrase in cards:
                spots["{role}"][at] = Spot(end, cards[phrase])
        if number := int(words[at][:4]) if words[at].isascii() and words[at].isdigit() else 0:
            spots["{number}"][at] = Spot(at + 1, number)
            if number in names:
                spots["{who}"].setdefault(at, Spot(at + 1, number))
        elif words[at] in _NUMBERS:
            spots["{number}"][at] = Spot(at + 1, _NUMBERS[words[at]])
        elif _is_mark(text, units, at):
            spots["{mark}"][at] = Spot(at + 1, words[at].upper())
        for choice, slip in _slips(grammar, words[at : at + 2], at, ways):
            spots[choice].setdefault(at, slip)
    return spots


def _is_mark(text: str, units: list[Unit], at: int) -> bool:
    unit = units[at]
    following = next((u.text for u in units[at + 1 : at + 2] if u.clause == unit.clause), "")
    if not re.fullmatch("[a-r]", unit.text):
        return False
    if unit.text not in "ai" or not re.fullmatch("[a-z]+", following):
        return True
    before = units[at - 1].text if at and units[at - 1].clause == unit.clause else ""
    is_capital = bool(before) and (text[unit.start] == "A" or following in ("card", "mark"))
    is_capital &= text[unit.start].isupper()
    return following in _AFTER_A_MARK or before in _BEFORE_A_MARK or is_capital


@lru_cache(maxsize=64)
def _ways_to_call(
    grammar: Grammar, names: tuple[tuple[int, str], ...]
) -> dict[Wording, tuple[int, bool]]:
    """List the ways to call each player, with whether one is only likely. None fits two."""
    ways: dict[Wording, dict[int, bool]] = defaultdict(dict)
    wholes = {wording_of(name): seat for seat, name in names}
    for whole, seat in wholes.items():
        core = tuple(unit for unit in whole if unit not in _NICKNAME) or whole
        parts = {("".join(whole),), ("".join(whole) + "s",), core, whole[-2:]}
        parts |= {(unit,) for unit in whole if len(unit) > 1}
        parts |= {(anyascii("".join(part)).lower(),) for part in (whole, core)}
        if not "".join(core).isascii():
            parts |= {core * 2, ("小", *core), *((*core, title) for title in "哥姐兄仔")}
        for part in parts - grammar.spellings.keys():
            ways[part][seat] = len("".join(part)) < 2
    only = {part: next(iter(seats.items())) for part, seats in ways.items() if len(seats) == 1}
    return only | {whole: (seat, False) for whole, seat in wholes.items()}


def _slips(
    grammar: Grammar, words: Wording, at: int, ways: Mapping[Wording, tuple[int, bool]]
) -> Iterator[tuple[str, Spot]]:
    """Read an unknown word as any name, or any forgiven word, that it is one slip from."""
    known = grammar.spellings
    if re.fullmatch("[a-z]{3,}", word := words[0]) and (word,) not in known and (word,) not in ways:
        for (name, *more), (seat, _) in ways.items():
            is_longer = word.startswith(name) and len(word) <= len(name) + 2
            is_near = is_longer or name.startswith(word) or OSA.distance(word, name) == 1
            if not more and len(name) > 2 and name[0] == word[0] and is_near:
                yield "{who}", Spot(at + 1, seat, True)
        for choice in grammar.forgiven:
            if _is_one_slip(word, choice):
                yield choice, Spot(at + 1, "", True)
    elif len(words) == 2 and all(map(_is_chinese, words)) and words not in known:
        sound = _sound(words)
        for way, (seat, _) in ways.items():
            is_transliterated = way[0].isascii() and len(way) == 1 and _sounds_like(sound, way[0])
            if (len(way) == 2 and _sound(way) == sound) or is_transliterated:
                yield "{who}", Spot(at + 2, seat, True)
        for choice in _forgiven_by_sound(grammar).get(sound, ()):
            yield choice, Spot(at + 2, "", True)


def _is_chinese(word: str) -> bool:
    return word.isalpha() and not word.isascii()


def _is_one_slip(typed: str, word: str) -> bool:
    """Say whether a word is a slip for another, and not its plural. A short one keeps its start."""
    is_alike = len(word) > 3 and typed[0] == word[0] and typed != f"{word}s"
    return is_alike and OSA.distance(typed, word) == 1


@cache
def _forgiven_by_sound(grammar: Grammar) -> dict[str, list[str]]:
    sounds = defaultdict(list)
    for choice in grammar.forgiven:
        if len(choice) == 2 and _is_chinese(choice):
            sounds[_sound(wording_of(choice))].append(choice)
    return sounds


def _sound(phrase: Wording) -> str:
    """Romanise, with the sounds that Taiwanese speakers merge made one."""
    return re.sub(r"(?<=[zcs])h|(?<=[ie]n)g", "", " ".join(map(anyascii, phrase)).lower())


def _sounds_like(sound: str, name: str) -> bool:
    """Say whether characters spell a name in Latin letters by its consonants, as 瑪麗 does Mary."""
    one, other = (
        re.sub(r"[aeiouy h]|(.)(?=\1)", "", word).translate(str.maketrans("rv", "lw"))
        for word in (sound, name)
    )
    return len(one) > 1 and one == other
