"""Telling PTT's screens apart, whatever people have written on them.

Nothing is searched for. A prompt counts only at the start of the cursor's row, and a status bar
only at the start of the last row. A title, a push, a message from another user and every line of
our own articles all start with something else, so none of them can pass for either.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from pbem.text.big5 import width

_CURSOR = "[>●]"
_NUMBER = re.compile(rf"(?:{_CURSOR}| ) *(\d+) ")
_ENTRY = re.compile(r".{2,3}[ \d]\d/\d\d (\S+) +\S+ ?(.*)")  # marks, date, author, kind, title
_PAGER = re.compile(r"  瀏覽 第 [\d/]+ 頁 \( *(\d+)%\) +目前顯示: 第 (\d+)~(\d+) 行")
# The pager wraps a line with a backslash in column 79 or, before a wide character, in column 78.
_WRAPS_AT = (79, 78)
_ANY_KEY = "按任意鍵繼續"
_FIRST_ENTRY = 3  # rows of a board's list above it are its heading


class ListRow(NamedTuple):
    """A row of a board's list. Its author is empty if the row could not be read."""

    number: int
    author: str
    title: str


class Listing(NamedTuple):
    board: str
    entries: list[ListRow]  # without pinned articles, which have no number
    selected: ListRow | None


class Page(NamedTuple):
    """A screenful of an article."""

    first: int  # the number of its first line
    lines: list[str]
    is_last: bool


class Screen(NamedTuple):
    rows: tuple[str, ...]
    cursor: int  # its row

    def asks(self, prompt: str) -> bool:
        """Say whether this pattern is the whole of the cursor's row: a prompt not yet answered."""
        return re.fullmatch(prompt, self.rows[self.cursor]) is not None

    def says(self, start: str) -> bool:
        """Say whether any row starts with this pattern. Only for screens with no user's text."""
        return any(re.match(start, row) for row in self.rows)

    @property
    def _bar(self) -> str:
        """The last row, if PTT is waiting there."""
        return self.rows[-1] if self.cursor == len(self.rows) - 1 else ""

    @property
    def message(self) -> str | None:
        """What PTT has to say in its bar, before any key."""
        found = re.fullmatch(r" ◆ (.+?) *\[按任意鍵繼續\]", self._bar)
        return found[1] if found else None

    @property
    def wants_any_key(self) -> bool:
        pause = re.match(r"[ ▄]*請按任意鍵繼續| >>> 動畫播放中", self._bar)
        return bool(pause or self.message)

    @property
    def is_interrupted(self) -> bool:
        """Whether a message from another user has been written over the last row."""
        return bool(re.match(r"★[A-Za-z]\w+ |★小天使", self.rows[-1]))

    @property
    def is_checking(self) -> bool:
        return bool(re.match(r" *(◆ )?檢查內容中", self.rows[-1]))

    @property
    def objection(self) -> str:
        """Why the content check has refused a post, without the text that it quotes."""
        rows = self._under_heading("內容檢查.*未送出")
        reason = takewhile(lambda row: not row.startswith("有問題的內容"), rows or ())
        return "" if rows is None else " ".join(reason)[:300] or "未送出"

    @property
    def limit(self) -> str:
        """What a page of 使用限制 says."""
        rows = self._under_heading("使用限制")
        return "" if rows is None else " ".join(rows)[:400] or "使用限制"

    def _under_heading(self, heading: str) -> list[str] | None:
        """Give the text of a whole page of PTT's own, if it is showing."""
        shows_an_article = self.rows[-1].startswith(("  瀏覽 第", " 編輯文章"))
        if shows_an_article or not re.match(f"[ 【]*{heading}", self.rows[0]):
            return None
        return [row.strip() for row in self.rows[1:] if row.strip() and _ANY_KEY not in row]

    @property
    def is_main_menu(self) -> bool:
        return self.rows[0].startswith("【主功能表】") and self.asks(rf" *{_CURSOR} ?\(.\).*")

    @property
    def listing(self) -> Listing | None:
        board = re.fullmatch(r"【.*看板《([\w.-]+)》", self.rows[0])
        is_list = self.rows[2].lstrip().startswith("編號") and self.asks(f"{_CURSOR}.*")
        if not (board and is_list and self.cursor >= _FIRST_ENTRY):
            return None
        entries = filter(None, map(_entry, self.rows[_FIRST_ENTRY:-1]))
        return Listing(board[1], list(entries), _entry(self.rows[self.cursor]))

    @property
    def is_editor(self) -> bool:
        return self.rows[-1].startswith(" 編輯文章") and not self._bar

    @property
    def editor_line(self) -> int | None:
        """The line at whose start the editor's cursor is, if the editor is showing."""
        found = re.fullmatch(r" 編輯文章 .*║ *(\d+): +1", self.rows[-1])
        return int(found[1]) if found and not self._bar else None

    @property
    def page(self) -> Page | None:
        if not (bar := _PAGER.match(self._bar)):
            return None
        percent, first, last = map(int, bar.groups())
        rows = list(self.rows[:-1])
        # The rule under an article's header is drawn by the pager, and has no line number.
        if first <= 4 and re.fullmatch("─+", rows[4 - first]):
            del rows[4 - first]
        count = last - first + 1
        for column in _WRAPS_AT:  # a line of 78 columns may end in a backslash of its own
            lines, is_cut = _unwrapped(rows, column)
            if len(lines) + is_cut >= count and not any(lines[count:]):
                return Page(first, lines[:count], percent == 100 and not is_cut)
        return None  # it is half drawn

    @property
    def details(self) -> tuple[str, str] | None:
        """The AID and the web address in the box that `Q` shows. Either may be empty."""
        if not (self.wants_any_key and self.says("┌─")):
            return None
        text = "\n".join(self.rows)
        aid = re.search(r"^│ 文章代碼\(AID\): #([\w-]{8}) ", text, re.M | re.A)
        url = re.search(r"^│ 文章網址: (https?://[\w./:-]+\.html)\b", text, re.M | re.A)
        return aid[1] if aid else "", url[1] if url else ""


def _unwrapped(rows: list[str], column: int) -> tuple[list[str], bool]:
    """Join the rows of each long line, and say whether a last one is cut off and left out."""
    lines, start = [], ""
    for row in rows:
        if row.endswith("\\") and width(row) >= column:
            start += row[:-1]
        else:
            lines.append(start + row)
            start = ""
    return lines, bool(start)


def _entry(row: str) -> ListRow | None:
    if not (number := _NUMBER.match(row)):
        return None
    rest = _ENTRY.fullmatch(row, number.end())
    return ListRow(int(number[1]), rest[1] if rest else "", rest[2] if rest else "")
