"""The pushes under a PTT article: from a terminal copy, an ANSI file or the web page."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from pbem.text import big5
from pbem.text.decode import decode
from pbem.text.fold import clean
from pbem.text.markup import tokens
from pbem.text.pattern import lazy

Gap = Literal["cut_page", "missing_rows", "unfinished"]
PTT_ID = "[A-Za-z0-9]{2,12}"
_COLOUR = r"(?:\x1b|\x15)\[[0-9;]*[A-Za-z]"
_PUSH = lazy(rf"[推噓→] ({PTT_ID}) *:(.*)")
_TIME = lazy(r"(\d\d/\d\d(?: \d\d:\d\d)?)$")
_ORIGIN = lazy(r"(?:\d{1,3}\.){3}\d{1,3}$|  推 +\S*$")  # an IP, or the old layout's host
_FOOTER = lazy("※ (發信站|文章網址)")
_STATUS = lazy(r"瀏覽 第 ?\d+(?:/\d+)? 頁 \( *(\d+)%\)(?:.*?第 ?(\d+)~(\d+) 行)?")
_WEB = lazy(r"<div [^<>]{0,80}(main-content|class=.?push\b)")
_LONGEST_ROW = 600
_FULL = 30  # bytes; a push this long may have been cut short by its box


class Push(NamedTuple):
    user: str
    text: str
    time: str = ""


class Article(Struct):
    pushes: list[Push] = []
    gaps: list[Gap] = []


def article_text(data: bytes) -> str:
    """Read a file from PTT. A browser or an editor saves Unicode; PTT itself writes Big5-UAO."""
    # A colour code can stand between the two bytes of one character.
    data = re.sub(_COLOUR.encode(), b"", data)
    return decode(data, "unicode") or big5.decode(data)


def plain_text(text: str) -> str:
    """Reduce an article in any of its forms, or a post of ours, to bare lines."""
    if _WEB.search(text):
        text = "".join(piece if not tag else "\n" * (tag == "/div") for tag, piece in tokens(text))
    return "\n".join(_join_screens(clean(re.sub(_COLOUR, "", text)).split("\n"), Article()))


def read_article(text: str) -> Article:
    article = Article()
    if _WEB.search(text):
        article.pushes = list(_from_web(text, article))
        return article
    rows = _join_screens(clean(re.sub(_COLOUR, "", text)).split("\n"), article)
    # Text above the footer can imitate pushes. The footer may stand twice, or be edited away;
    # one that follows dated pushes without its `--` belongs to a repost further down.
    footers = [at for at, row in enumerate(rows) if _FOOTER.match(row)]
    ruled = [at for at in footers if "--" in rows[max(0, at - 2) : at]]
    start = ruled[-1] if ruled else footers[0] if footers else 0
    article.pushes = [push for row in rows[start:] if (push := _push(row))]
    return article


def identities(pushes: Iterable[Push]) -> list[str]:
    """Give each push an id that is the same in every form and longer copy of the article."""
    counts: Counter[str] = Counter()
    found = []
    for user, text, time in pushes:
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
            words = (before.text[-1:] + push.text[:1]).isascii()
            glue = "" if full and not words else " "
            joined[at] = joined[at]._replace(text=joined[at].text + glue + push.text)
        else:
            at = len(joined)
            joined.append(push)
        latest[push.user.lower()] = at, push
    return joined


def _soon(first: str, second: str) -> bool:
    if len(first) < 11 or len(second) < 11 or first[:5] != second[:5]:
        return first == second
    start, end = (int(time[6:8]) * 60 + int(time[9:]) for time in (first, second))
    return 0 <= end - start <= 2


def _push(row: str) -> Push | None:
    match = _PUSH.fullmatch(row[:_LONGEST_ROW])
    if not match:
        return None
    time = _TIME.search(match[2])
    text = _ORIGIN.sub("", match[2][: time.start()].rstrip()) if time else match[2]
    return Push(match[1], text.strip(), time[1] if time else "")


def _join_screens(rows: list[str], article: Article) -> list[str]:
    """Join screens copied one after another, without their status bars and repeated rows."""
    joined: list[str] = []
    screen: list[str] = []
    reached, percent = 0, 100
    for row in [*(row.rstrip() for row in rows), None]:
        status = _STATUS.search(row[:_LONGEST_ROW]) if row and row.lstrip()[:2] == "瀏覽" else None
        if row is not None and not status:
            screen += [row] if row else []
            continue
        most = min(len(screen), len(joined), 100)
        overlap = next((n for n in range(most, 0, -1) if joined[-n:] == screen[:n]), 0)
        if status and status[2]:
            if reached and int(status[2]) > reached + 1:
                article.gaps.append("missing_rows")
            if int(status[2]) > reached:  # the bar says that nothing repeats
                overlap = 0
            reached = int(status[3])
        percent = int(status[1]) if status else 100 if screen else percent
        joined += screen[overlap:]
        screen = []
    if percent < 100:
        article.gaps.append("unfinished")
    return joined


def _from_web(page: str, article: Article) -> Iterator[Push]:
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
                time = _TIME.search(parts.get("ipdatetime", "").strip())
                said = parts.get("content", "").removeprefix(":").strip()
                yield Push(parts["userid"].strip(), said, time[1] if time else "")
            else:  # the notice that a long page's middle was left out
                article.gaps.append("cut_page")
            parts = None
    if parts is not None or ("<html" in page[:500].lower() and "</html>" not in page.lower()):
        article.gaps.append("unfinished")
