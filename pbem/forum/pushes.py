"""The pushes under a PTT article: from a terminal copy, an ANSI file or the web page."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from pbem.forum.screens import Gap, join_screens, without_repeats
from pbem.text import big5
from pbem.text.address import PTT_ID
from pbem.text.decode import decode
from pbem.text.fold import clean
from pbem.text.markup import tokens

_COLOUR = r"(?:\x1b|\x15)\[[0-9;]*[A-Za-z]"
_PUSH = re.compile(rf"[推噓→] ({PTT_ID} *):(.*)")
_TIME = re.compile(r"(\d\d/\d\d(?: \d\d:\d\d)?)$")
_IP = re.compile(r"( *)((?:\d{1,3}\.){3}\d{1,3}) $")
_OLD_TAIL = re.compile(r" 推 +\S* +$")  # before the date in the old layout, with a host or none
_FOOTER = re.compile("※ (發信站|文章網址)")
_REPOST = re.compile("※ 轉錄者")
_WEB = re.compile(r"<div [^<>]{0,80}(main-content|class=.?push\b)")
_LONGEST_ROW = 600
_FULL = 30  # bytes; a push this long may have been cut short by its box
_BOX, _IP_COLUMNS = 62, 15  # bytes for an id, its colon and the text; and what an IP takes of them


class Push(NamedTuple):
    user: str
    text: str
    time: str = ""
    fills_box: bool = False  # not one more letter would have fitted


class PushList(Struct):
    pushes: list[Push] = []
    gaps: list[Gap] = []


def article_text(data: bytes) -> str:
    """Read a file from PTT. A browser or an editor saves Unicode; PTT itself writes Big5-UAO."""
    # A colour code can stand between the two bytes of one character.
    data = re.sub(_COLOUR.encode(), b"", data)
    return decode(data, "unicode") or big5.decode(data)


def without_colour(text: str) -> str:
    return re.sub(_COLOUR, "", text)


def plain_text(text: str) -> str:
    """Reduce an article in any of its forms, or a post of ours, to bare lines."""
    if _WEB.search(text):
        text = "".join(piece if not tag else "\n" * (tag == "/div") for tag, piece in tokens(text))
    rows, _ = join_screens(clean(without_colour(text)).split("\n"))
    return "\n".join(without_repeats(rows))


def read_article(text: str) -> PushList:
    article = PushList()
    if _WEB.search(text):
        article.pushes = list(_from_web(text, article))
        return article
    rows, gaps = join_screens(clean(without_colour(text)).split("\n"))
    return PushList(pushes_under(rows), gaps)


def pushes_under(rows: Sequence[str]) -> list[Push]:
    """Read the pushes from the lines of an article, each of which is there once."""
    # Text above the footer can imitate pushes. The footer may stand twice, or be edited away.
    # A repost carries the original's footer and pushes, and its own come after its last line.
    footers = [at for at, row in enumerate(rows) if _FOOTER.match(row)]
    ruled = [at for at in footers if "--" in rows[max(0, at - 2) : at]]
    reposts = [at for at, row in enumerate(rows) if _REPOST.match(row)]
    start = max([*(ruled[-1:] or footers[:1]), *reposts], default=0)
    found = [match for row in rows[start:] if (match := _PUSH.fullmatch(row[:_LONGEST_ROW]))]
    split = [(match[1], *_without_time(match[2])) for match in found]
    ips = [_IP.search(text) for _, text, time in split if time]
    logs_ips = len(ips) > 1 and all(ips)
    return [_push(user, text, time, logs_ips=logs_ips) for user, text, time in split]


def identities(pushes: Iterable[Push]) -> list[str]:
    """Give each push an id that is the same in every form and longer copy of the article."""
    counts: Counter[str] = Counter()
    found = []
    for user, text, time, _ in pushes:
        key = f"{user.lower()} {time} {''.join(big5.encodable(text).split())}"
        counts[key] += 1
        found.append(hashlib.sha256(f"{key} {counts[key]}".encode()).hexdigest()[:16])
    return found


def remarks(pushes: Iterable[Push]) -> list[Push]:
    """Join pushes where one person split a remark, even with others' pushes in between."""
    joined: list[Push] = []
    latest: dict[str, tuple[int, Push]] = {}
    for push in pushes:
        at, before = latest.get(push.user.lower(), (-1, push))
        full = big5.width(before.text) >= _FULL
        if at >= 0 and _soon(before.time, push.time) and (full or at == len(joined) - 1):
            glue = " " if _are_apart(before, push) else ""
            joined[at] = joined[at]._replace(text=joined[at].text + glue + push.text)
        else:
            at = len(joined)
            joined.append(push)
        latest[push.user.lower()] = at, push
    return joined


def _are_apart(before: Push, after: Push) -> bool:
    """Say whether a space belongs between two pushes. A word is only split by a full box."""
    seam = before.text[-1:] + after.text[:1]
    if not seam.isascii():
        return big5.width(before.text) < _FULL
    return not before.fills_box or seam.startswith((",", ";", "!"))


def _soon(first: str, second: str) -> bool:
    if len(first) < 11 or len(second) < 11 or first[:5] != second[:5]:
        return first == second
    start, end = (int(time[6:8]) * 60 + int(time[9:]) for time in (first, second))
    return 0 <= end - start <= 2


def _without_time(rest: str) -> tuple[str, str]:
    time = _TIME.search(rest := rest.rstrip())
    return (rest[: time.start()], time[1]) if time else (rest, "")


def _push(user: str, text: str, time: str, *, logs_ips: bool) -> Push:
    """Make a push from what stands between its colon and its time.

    The box is padded, so a typed address is at least two spaces from the time. The board's own is
    one space from it, and is padded itself unless the copy has lost its padding.
    """
    if time and (old := _OLD_TAIL.search(text)) and not text.startswith(" "):
        return Push(user.strip(), text[: old.start()].strip(), time)
    ip = _IP.search(text) if time else None
    if ip and (logs_ips or len(ip[1]) > 1 or len(ip[0]) > _IP_COLUMNS):
        return _boxed(user, text[: ip.start()], time, has_ip=True)
    return _boxed(user, text, time, has_ip=False)


def _boxed(user: str, text: str, time: str, *, has_ip: bool) -> Push:
    used = big5.width(f"{user}:{text.rstrip()}") + _IP_COLUMNS * has_ip
    return Push(user.strip(), text.strip(), time, fills_box=_BOX <= used <= _BOX + 1)


def _from_web(page: str, article: PushList) -> Iterator[Push]:
    parts: dict[str, str] | None = None
    part = ""
    for tag, text in tokens(page):
        if tag == "div" and re.search(r"class=.?push(?![\w-])", text):
            parts, part = {}, ""
        elif parts is None:
            continue
        elif tag == "span" and (name := re.search("push-(userid|content|ipdatetime)", text)):
            part = name[1]
        elif not tag:
            parts[part] = parts.get(part, "") + clean(text)
        elif tag == "/div":
            if "userid" in parts:
                ip, time = _without_time(parts.get("ipdatetime", ""))
                said = parts.get("content", "").removeprefix(":")
                yield _boxed(parts["userid"].lstrip(), said, time, has_ip=bool(ip.strip()))
            else:  # the notice that a long page's middle was left out
                article.gaps.append("cut_page")
            parts = None
    if parts is not None or ("<html" in page[:500].lower() and "</html>" not in page.lower()):
        article.gaps.append("unfinished")
