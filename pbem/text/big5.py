"""Big5-UAO, PTT's encoding. A column there is a byte: ASCII is 1 and everything else is 2."""

import re
import unicodedata
from functools import cache, lru_cache

_STAND_INS = {
    **dict.fromkeys("✔✅☑", "✓"),
    **dict.fromkeys("✗✘❌✖", "×"),
    **dict.fromkeys("❤💕💖💗", "♥"),
    **dict.fromkeys("😂🤣😆", "XD"),
    **dict.fromkeys("🙂😀😃😄😊😁", ":)"),
    **dict.fromkeys("😢😭🥲", "QQ"),
    **dict.fromkeys("⚠❗", "(!)"),
    "👍": "(+1)",
    "👎": "(-1)",
    "❓": "(?)",
    "⭐": "★",
    "\t": " ",
    "\ufffd": "?",
}
_PAIR = re.compile(rb"[\x81-\xfe][\x40-\x7e\xa1-\xfe]|[\x80-\xff]|[\x00-\x7f]+")


@cache
def _tables() -> tuple[dict[str, bytes], dict[int, str]]:
    """Load the codes of Big5-UAO both ways. That is slow, and most texts do without them."""
    from uao.b2u import b2u_table
    from uao.u2b import u2b_table

    return u2b_table, b2u_table


def width(text: str) -> int:
    return 2 * len(text) - len(text.encode("ascii", "ignore"))


def encodable(text: str) -> str:
    """Make one line with no control character, which survives a round trip through Big5-UAO."""
    return text if text.isascii() and text.isprintable() else "".join(map(_stand_in, text))


def encode(text: str) -> bytes:
    u2b_table, _ = _tables()
    return b"".join(
        char.encode() if char.isascii() else u2b_table[char]
        for original in text
        for char in (original if original.isascii() else _stand_in(original))
    )


def decode(data: bytes) -> str:
    _, b2u_table = _tables()
    return "".join(
        piece.decode() if piece.isascii() else b2u_table.get(int.from_bytes(piece), "\ufffd")
        for piece in _PAIR.findall(data)
    )


@lru_cache(maxsize=16384)
def _stand_in(char: str) -> str:
    category = unicodedata.category(char)
    if char in _STAND_INS:
        return _STAND_INS[char]
    if category in ("Cc", "Cf", "Cs", "Mn", "Me") or "🏻" <= char <= "🏿":
        return ""
    if char.isascii():
        return char
    if category.startswith("Z") and char != "\u3000":
        return " "
    if _is_in_plain_big5(char):
        return char
    u2b_table, b2u_table = _tables()
    if len(code := u2b_table.get(char, b"")) == 2:
        # Some mappings are lossy. Give what a reader will get, so that it can be inspected.
        back: str = b2u_table.get(int.from_bytes(code), "")
        if back and u2b_table.get(back) == code and unicodedata.category(back)[0] != "C":
            return back
    name = unicodedata.name(char, "")
    if name.startswith("HANGUL SYLLABLE"):
        return name.split()[-1].lower()
    if (plain := unicodedata.normalize("NFKD", char)) != char:
        return encodable(plain)
    if category == "So" and name:
        return f"[{name.lower()}]"
    return f"[U+{ord(char):04X}]"


def _is_in_plain_big5(char: str) -> bool:
    """Say whether a character is a sign or a hanzi of the Big5 that every variant shares."""
    code = char.encode("cp950", "ignore")
    is_shared = b"\xa1\x40" <= code <= b"\xc6\x7e" or b"\xc9\x40" <= code <= b"\xf9\xd5"
    return is_shared and code.decode("cp950") == char


def plain_start(subject: str) -> tuple[str, str]:
    """Split a subject into its first words, which a header takes as they are, and the rest."""
    start = re.match(r"(?:[!-<>-~]+(?: |$))*", subject)
    return (start[0], subject[start.end() :]) if start else ("", subject)
