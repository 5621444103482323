"""Bytes to text, where the charset label is missing or may be wrong."""

import codecs
import re
from functools import lru_cache

_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BIG5, _GB, _WESTERN = "cp950", "gb18030", "cp1252"
_FAMILIES = (
    (re.compile("big-?5|950"), _BIG5),
    (re.compile("gb|936|euc-?cn"), _GB),
    (re.compile("ks_?c|euc-?kr|949"), "cp949"),
    (re.compile("8859-1$|1252|latin-?1$"), _WESTERN),
)
# Everyday characters and the game's own, in both scripts: they settle Big5 against GBK.
_FREQUENT = frozenset(
    "的一是不了我你他有在人這这個个們们要沒没看到說说檢检查拿給给宣告私訊讯預预言擊击殺杀輪轮，。："
)
_SAMPLE = 4096


def _hkscs(error: UnicodeError) -> tuple[str, int]:
    """Characters that Hong Kong's Big5 has and Microsoft's lacks."""
    assert isinstance(error, UnicodeDecodeError)
    try:
        return error.object[error.start : error.start + 2].decode("big5hkscs"), error.start + 2
    except UnicodeDecodeError:
        return "\ufffd", error.start + 1


codecs.register_error("pbem-hkscs", _hkscs)


def decode(data: bytes, label: str | None = None) -> str:
    """The likeliest reading. Never raises: what cannot be read becomes U+FFFD."""
    for bom, codec in _BOMS:
        if data.startswith(bom):
            return data.decode(codec, "replace")
    labelled = _codec(label)
    if labelled and labelled.startswith(("iso2022", "utf-7", "hz")):  # these look like ASCII
        return _read(data, labelled)
    head = data[:_SAMPLE]
    if head.count(0) * 5 > len(head):
        little = head[1::2].count(0) > head[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    guesses = ["utf-8", _BIG5, _GB, _WESTERN]
    if labelled and labelled not in guesses and "\ufffd" not in (text := _read(data, labelled)):
        return text
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 1) if first else 0
    sample = data[start : start + _SAMPLE]
    best = max(guesses, key=lambda c: _likeness(_read(sample, c)) + 0.25 * (c == labelled))
    return _read(data, best)


def _codec(label: str | None) -> str | None:
    name = (label or "").strip().lower()
    for pattern, codec in _FAMILIES:
        if pattern.search(name):
            return codec
    try:
        b"a".decode(name, "replace")  # also rules out codecs that are not charsets
    except (LookupError, ValueError):
        return None
    codec = codecs.lookup(name).name
    return None if "escape" in codec or codec == "punycode" else codec


def _read(data: bytes, codec: str) -> str:
    return data.decode(codec, "pbem-hkscs" if codec == _BIG5 else "replace")


def _likeness(text: str) -> float:
    """How much a reading's non-ASCII characters look like something a person wrote."""
    score, count = 0.0, 0
    for run in re.findall(r"[^\x00-\x7f]+", text):
        count += len(run)
        for char in run:
            if char < "\u0250":  # accents come singly; mojibake comes in runs
                score += 0.9 if len(run) == 1 or (len(run) == 2 and run.isalpha()) else -0.5
            else:
                score += _commonness(char)
    return score / max(count, 1)


@lru_cache(maxsize=16384)
def _commonness(char: str) -> float:
    if char == "\ufffd" or "\ue000" <= char <= "\uf8ff":
        return -3.0
    if char in _FREQUENT:
        return 2.0
    if not ("\u4e00" <= char <= "\u9fff"):
        return 1.0 if re.match("[\u2010-\u2027\u3000-\u3011\uff01-\uff5e]", char) else 0.0
    big5, gb = char.encode(_BIG5, "ignore"), char.encode("gb2312", "ignore")
    return float(b"\xa4\x40" <= big5 <= b"\xc6\x7e" or b"\xb0\xa1" <= gb <= b"\xd7\xf9")
