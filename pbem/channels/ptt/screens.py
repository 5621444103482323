"""Telling PTT's screens apart, whatever people have written on them.

Nothing is searched for. A prompt counts only at the start of the cursor's row, and a status bar
only at the start of the last row. A title, a push, a message from another user and every line of
our own articles all start with something else, so none of them can pass for either.
"""

import re
from typing import NamedTuple

_CURSOR = "[>●]"
_NUMBER = re.compile(rf"(?:{_CURSOR}| ) *(\d+) ")
_ENTRY = re.compile(r".{2,3}[ \d]\d/\d\d (\S+) +\S+ ?(.*)")  # marks, date, author, kind, title
_PAGER = re.compile(r"  瀏覽 第 [\d/]+ 頁 \( *(\d+)%\) +目前顯示: 第 (\d+)~(\d+) 行")
_FIRST_ENTRY = 3  # rows of a board's list above it are its heading


class Entry(NamedTuple):
    """A row of a board's list. Its author is empty if the row could not be read."""

    number: int
    author: str
    title: str


class Listing(NamedTuple):
    board: str
    entries: list[Entry]  # without pinned articles, which have no number
    selected: Entry | None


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
        if count > len(rows) or any(rows[count:]):  # a line is wrapped, or half drawn
            return None
        return Page(first, rows[:count], percent == 100)

    @property
    def details(self) -> tuple[str, str] | None:
        """The AID and the web address in the box that `Q` shows. Either may be empty."""
        if not (self.wants_any_key and self.says("┌─")):
            return None
        text = "\n".join(self.rows)
        aid = re.search(r"^│ 文章代碼\(AID\): #([\w-]{8}) ", text, re.M | re.A)
        url = re.search(r"^│ 文章網址: (https?://[\w./:-]+\.html)\b", text, re.M | re.A)
        return aid[1] if aid else "", url[1] if url else ""


def _entry(row: str) -> Entry | None:
    if not (number := _NUMBER.match(row)):
        return None
    rest = _ENTRY.fullmatch(row, number.end())
    return Entry(int(number[1]), rest[1] if rest else "", rest[2] if rest else "")
