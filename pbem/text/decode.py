"""Bytes to text."""

from charset_normalizer import from_bytes

_BIG5 = ["cp950", "big5hkscs", "utf_8"]
_UNLABELLED = ["utf_8", "utf_16", "cp950"]  # what Notepad and Excel save in Taiwan
# Mail programs write a superset of the charset that they name, or UTF-8 under their old default.
_CHARSETS = {
    **dict.fromkeys(("", "utf-8"), _UNLABELLED),
    **dict.fromkeys(("big5", "cn-big5", "windows-950", "x-windows-950"), _BIG5),
    **dict.fromkeys(("gb2312", "gbk", "x-gbk", "gb18030"), ["gb18030"]),  # noqa: RUF024
    **dict.fromkeys(("us-ascii", "iso-8859-1"), ["cp1252", "utf_8"]),  # noqa: RUF024
    "unicode": ["utf_8", "utf_16"],
    "ks_c_5601-1987": ["cp949"],
}
_AS_WINDOWS = str.maketrans("∼•¥", "～‧￥")  # Python's table for HKSCS has other signs for these


def decode(data: bytes, label: str = "") -> str | None:
    """Read bytes in the charset that a lower-case label names. None if they are not text in it."""
    charsets = _CHARSETS.get(label, [label, "utf_8"])
    match = from_bytes(data, cp_isolation=charsets, threshold=float("inf")).best()
    if match is None:
        return None
    return str(match).translate(_AS_WINDOWS) if match.encoding == "big5hkscs" else str(match)
