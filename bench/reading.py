"""That reading a mail takes time in proportion to its size, whatever it holds."""

import time
from collections.abc import Iterator
from statistics import median

from pbem.channels.mail.reading.read import read
from pbem.orders import reading
from pbem.orders.roster import Roster
from pbem.orders.writer import Writer

_TEXT, _HTML = "text/plain; charset=utf-8", "text/html; charset=utf-8"
_PHOTO = "--b\n\ncheck Bob\n--b\nContent-Type: image/jpeg\nContent-Transfer-Encoding: base64\n\n"
_SHAPES = {  # content type, start, and what fills the rest
    "a photo": ("multipart/mixed; boundary=b", _PHOTO, "A" * 76 + "\n"),
    "a long quote": (_TEXT, "check Bob\n\n> [pbem]\n", "> ◇ 小明 和 阿華 互看印記。\n"),
    "prose": (_TEXT, "", "On Monday I wrote: From here, 我覺得 -- 怪怪的：\n"),
    "empty lines": (_TEXT, "> [pbem]", "\n \n"),
    "one line": (_TEXT, "say ", "a@b -- [p "),
    "one line of whispers": (_TEXT, "say ", "a whisper "),
    "flowed": (f"{_TEXT}; format=flowed", "", "word \n"),
    "nested HTML": (_HTML, "", "<div><blockquote>字<br>"),
    "broken HTML": (_HTML, "", "<a <!-- &#x "),
    "markers": (_TEXT, "", "[pbem] [/pbe\n"),
}


def _seconds(raw: bytes) -> float:
    start = time.perf_counter()
    reading.read(read(raw).text, Writer(Roster({1: "小明", 2: "Bob"})))
    return time.perf_counter() - start


def shapes() -> Iterator[tuple[str, float, float]]:
    """Each shape, with its seconds at 1 MB and at 10 MB."""
    for name, (kind, start, filler) in _SHAPES.items():
        head, unit = f"From: a@b.test\nContent-Type: {kind}\n\n{start}".encode(), filler.encode()
        mails = [head + unit * (size * 2**20 // len(unit)) for size in (1, 10)]
        small, large = zip(*(map(_seconds, mails) for _ in range(3)), strict=True)
        yield name, median(small), median(large)
