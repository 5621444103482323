"""A login on PTT, driven through its screens.

Between calls the screen is a board's list, or the main menu. There, every letter is a command, so
no key is sent until the screen that it is meant for is showing. Each wait is for a screen that
was not showing before, and any other screen ends in `Failure`.
"""

import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import Self, TypeVar

from pbem.channels.ptt.aid import time_of
from pbem.channels.ptt.login import log_in
from pbem.channels.ptt.screens import Listing, ListRow, Page, Screen
from pbem.channels.ptt.site import CoolDown, Declined, Failure, GiveUp, Limited, Listed, shown
from pbem.channels.ptt.terminal import Terminal
from pbem.text import big5

T = TypeVar("T")
_POST, _SAVE, _PAGE_DOWN = "\x10", "\x18", "\x06"  # Ctrl+P, Ctrl+X, Ctrl+F
_FILTERED = " ◆ 為確定你有看到上面訊息.*"
_SIGNATURE = r"請選擇簽名檔.*\]:"
_CONTENT_CHECK = 30  # seconds that it may take
_LINES_AT_ONCE = 20
_LAST = 9_999_999  # a number beyond the end of any list
_STRIDE = 80  # entries that are looked at in one go
_MOST_STRIDES = 60
_HEADER = 3  # lines
_MOST_LINES = 20_000


class LiveSession:
    def __init__(self, terminal: Terminal, user: str) -> None:
        self._terminal, self._user, self._board = terminal, user, ""

    @classmethod
    def open(cls, url: str, origin: str, timeout: float, user: str, password: str) -> Self:
        terminal = Terminal(url, origin, timeout)
        try:
            log_in(terminal, user, password)
        except Failure:
            terminal.close()
            raise
        return cls(terminal, user)

    def close(self) -> None:
        self._terminal.close()

    def enter(self, board: str) -> None:
        self._board = board
        self._press("s", lambda screen: screen.asks("請輸入看板名稱.*:"), "the board prompt")
        screen = self._until(
            f"{board}\r", lambda s: s.listing or s.is_main_menu or s.wants_any_key, "a board"
        )
        if screen.wants_any_key:  # the board's notes
            screen = self._until(
                " ", lambda s: s.listing or (s != screen and s.wants_any_key), board
            )
        if screen.wants_any_key:  # the pause after notes that were an animation
            screen = self._until(" ", lambda s: s.listing, board)
        # PTT completes a name that it does not know, so this may well be another board.
        if not self._our_list(screen):
            raise Declined(f"PTT has no board {board} that this account may enter")

    def newest(self) -> int:
        return self._time_of_first(self._jump(_LAST).entries[::-1])

    def own_articles(self, title: str, since: int) -> list[Listed]:
        found = {}
        for stride in self._strides_back_to(since):
            # Backwards, so that the account's older articles need not each be asked for its time.
            is_old = False
            for entry in reversed(stride):
                is_ours = entry.author.lower() == self._user.lower()
                if not is_ours or (is_old and entry.title != title):
                    continue
                if listed := self._details(entry):
                    is_old = listed.time < since
                    if not is_old or listed.title == title:
                        found[listed.aid] = listed
        return sorted(found.values(), key=lambda listed: listed.time)

    def check_may_post(self) -> None:
        self._open_title_prompt()
        self._to_list("\r")  # no title, no post

    def post(self, title: str, body: str) -> None:
        lines = body.removesuffix("\n").split("\n")
        if any(big5.encodable(line) != line for line in (title, *shown(body))):
            raise GiveUp("it holds a character that PTT would take for a key", may_be_posted=False)
        self._open_title_prompt()
        editor = self._until(f"{title}\r", lambda screen: screen.editor_line == 1, "the editor")
        if any(row.strip("~") for row in editor.rows[:-1]):
            raise Failure("PTT's editor opened with text already in it")
        for start in range(0, len(lines), _LINES_AT_ONCE):
            self._type_lines(lines[start : start + _LINES_AT_ONCE], start)
        self._save()

    def read(self, aid: str) -> list[str] | None:
        self._press("#", lambda screen: screen.asks("搜尋文章代碼.*#"), "the AID prompt")
        screen = self._until(f"{aid}\r", lambda s: self._our_list(s) or s.wants_any_key, "the list")
        if screen.wants_any_key:
            if not screen.says("找不到這個文章代碼"):
                raise Failure(f"PTT would not look for #{aid}")
            self._to_list(" ")
            return None
        if self._selected_details()[0] != aid:
            raise Failure(f"PTT was asked for #{aid}, and found another article")
        lines: list[str] = []
        page = self._press("r", lambda screen: screen.page, "the article")
        while True:
            known = lines[page.first - 1 :]
            if page.first > len(lines) + 1 or known != page.lines[: len(known)]:
                raise Failure(f"the pages of #{aid} do not fit together")
            lines += page.lines[len(known) :]
            if page.is_last or len(lines) > _MOST_LINES:
                break
            page = self._page_after(page)
        self._to_list("q")
        return lines[_HEADER:]

    def _page_after(self, page: Page) -> Page:
        def later(screen: Screen) -> Page | None:
            return screen.page if screen.page and screen.page.first > page.first else None

        return self._press(_PAGE_DOWN, later, "the article's next page")

    def _open_title_prompt(self) -> None:
        screen = self._until(_POST, lambda s: s.asks(r"種類：.*不選\)") or s.message, "a new post")
        if refusal := screen.message:
            self._to_list(" ")
            if wait := re.search(r"限制 (\d+) 分 (\d+) 秒", refusal):
                raise CoolDown(int(wait[1]) * 60 + int(wait[2]))
            raise Declined(f"PTT allows this account no post on {self._board}: {refusal}")
        # No category, as the title has its own tag, and a category can bring a template.
        self._press("\r", lambda screen: screen.asks("標題："), "the title prompt")

    def _type_lines(self, lines: list[str], typed: int) -> None:
        """Type a few lines, and see that the editor has taken them before any more are sent."""
        keys = "".join(f"{line}\r" for line in lines)
        self._press(keys, lambda s: s.editor_line == typed + len(lines) + 1, "the editor")

    def _save(self) -> None:
        self._press(_SAVE, lambda screen: screen.asks("確定要儲存檔案嗎？"), "the prompt to save")
        screen = self._submit("s\r", lambda s: _is_judged(s) or s.asks(_SIGNATURE))
        if not _is_judged(screen):
            screen = self._submit("0\r", _is_judged)
        # More posts of a kind that is refused get the account fined.
        if screen.asks(_FILTERED):
            raise GiveUp("PTT's filter refused it", may_be_posted=False, objection="疑似廣告")
        if reason := screen.objection:
            raise GiveUp("PTT's content check refused it", may_be_posted=False, objection=reason)
        if self._until(" ", lambda s: self._our_list(s) or s.is_editor, "the list").is_editor:
            raise GiveUp("PTT sent it back to the editor", may_be_posted=True)

    def _submit(self, keys: str, is_wanted: Callable[[Screen], bool]) -> Screen:
        """Press the keys that may send a post, and wait for any check of its content."""
        screen = self._until(keys, lambda s: is_wanted(s) or s.is_checking, "the end of a post")
        if is_wanted(screen):
            return screen
        try:
            return self._terminal.wait(
                lambda s: s if is_wanted(s) else None, "its verdict", longer=_CONTENT_CHECK
            )
        except Limited:
            raise
        except Failure as error:  # it may have been refused, so it cannot be sent again
            raise GiveUp(f"while its content was checked, {error}", may_be_posted=True) from None

    def _strides_back_to(self, since: int) -> Iterator[list[ListRow]]:
        """Yield the board's entries, the newest first, until some are older than a time.

        PTT's search is not used, as it answers from a cache that can be minutes old.
        """
        entries = self._jump(_LAST).entries
        end = entries[-1].number if entries else 0
        for strides in count():
            if not end:
                return
            if strides == _MOST_STRIDES:
                raise Failure(f"{self._board} has too many new articles to look through")
            start = max(end - _STRIDE + 1, 1)
            seen = {entry.number: entry for entry in self._jump(start).entries}
            while missing := [n for n in range(start, end + 1) if n not in seen]:
                seen |= {entry.number: entry for entry in self._jump(missing[0]).entries}
                if missing[0] not in seen:
                    raise Failure(f"the list of {self._board} changed while it was read")
            stride = [seen[number] for number in range(start, end + 1)]
            yield stride
            end = 0 if 0 < self._time_of_first(stride) < since else start - 1

    def _time_of_first(self, entries: list[ListRow]) -> int:
        """Give the time of the first of these articles that has not been deleted, or else 0."""
        standing = (entry for entry in entries if entry.author not in ("-", ""))
        return next((listed.time for listed in map(self._details, standing) if listed), 0)

    def _details(self, entry: ListRow) -> Listed | None:
        if self._jump(entry.number).selected != entry:
            raise Failure(f"the list of {self._board} changed while it was read")
        aid, url = self._selected_details()
        return Listed(aid, url, entry.title, time_of(aid)) if aid else None

    def _selected_details(self) -> tuple[str, str]:
        details = self._press("Q", lambda screen: screen.details, "an article's AID")
        self._to_list(" ")
        return details

    def _jump(self, number: int) -> Listing:
        listing = self._terminal.wait(self._our_list, f"the list of {self._board}")
        if self._terminal.screen().asks(". +沒有文章.*"):
            return listing
        self._press(str(number), lambda screen: screen.asks(f" 跳至第幾項: {number}"), "a prompt")
        listing = self._to_list("\r")
        # A list that was taken for an empty one would have every article posted again.
        if not any(entry.author for entry in listing.entries):
            raise Failure("PTT lays out its lists in a way that pbem does not know")
        return listing

    def _our_list(self, screen: Screen) -> Listing | None:
        listing = screen.listing
        return listing if listing and listing.board.lower() == self._board.lower() else None

    def _to_list(self, keys: str) -> Listing:
        return self._press(keys, self._our_list, f"the list of {self._board}")

    def _press(self, keys: str, recognise: Callable[[Screen], T | None], what: str) -> T:
        self._terminal.type(keys)
        return self._terminal.wait(recognise, what)

    def _until(self, keys: str, is_wanted: Callable[[Screen], object], what: str) -> Screen:
        return self._press(keys, lambda screen: screen if is_wanted(screen) else None, what)


def _is_judged(screen: Screen) -> bool:
    return screen.wants_any_key or screen.asks(_FILTERED) or bool(screen.objection)
