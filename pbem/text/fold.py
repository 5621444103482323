"""Forms of a text for matching. What is shown or published is never folded."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

# Variants that Taiwanese players type for one another and that t2s leaves apart.
_VARIANTS = {"妳": "你", "祕": "秘", "臺": "台", "暱": "昵"}
_LOOK_ALIKES = str.maketrans("аеорсухіјѕкмнтвοανρτκιεβηχ01i|", "aeopcyxljskmhtboavptklebhxolll")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_BIDI = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Letters and signs that show as nothing, and the marks that only choose another's shape.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159"
_UNSEEN = re.compile(f"[{_BLANKS}\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LINE_ENDS = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")


@cache
def _to_simplified() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert


@lru_cache(maxsize=16384)
def fold_char(char: str) -> str:
    if unicodedata.category(char) in ("Cf", "Cs") or _UNSEEN.match(char):
        return ""
    char = unicodedata.normalize("NFKD", char).casefold()
    if not "\u3400" <= char <= "\u9fff":
        return char
    return _VARIANTS.get(char) or _to_simplified()(char)


def fold(text: str) -> str:
    """Even out width, case, script and invisible characters, one character at a time."""
    return text.lower() if text.isascii() else "".join(map(fold_char, text))


def fold_in_place(text: str) -> str:
    """Fold a text so that each character keeps its place, and a match can be cut from the text."""
    return "".join(fold_char(char)[:1] or " " for char in text)


def squeeze(text: str) -> str:
    """Fold a text, and drop its spaces, punctuation and accents."""
    return "".join(char for char in fold(text) if is_solid(char))


def is_solid(char: str) -> bool:
    return char.isalnum() or unicodedata.category(char) == "So"


def skeleton(name: str) -> str:
    """Reduce a name so that two which a reader could take for each other become equal."""
    return squeeze(name).translate(_LOOK_ALIKES).replace("rn", "m")


def likeness_of(one: str, other: str) -> float:
    from difflib import SequenceMatcher

    return SequenceMatcher(None, one, other).ratio()


def clean(text: str) -> str:
    """Even out line ends, and drop control characters and changes of writing direction."""
    return _BIDI.sub("", _CONTROLS.sub("", _LINE_ENDS.sub("\n", text)))


def without_blanks(text: str) -> str:
    return re.sub(f"[{_BLANKS}]", "", text)


def shorten(text: str, most: int) -> str:
    """Cut a text down to its start, on one line."""
    text = " ".join(text[: most * 4].split())
    return text if len(text) <= most else text[: most - 1] + "…"
