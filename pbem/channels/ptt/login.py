"""From the first screen to the main menu, disturbing nothing that is the account owner's."""

import re
from functools import partial

from pbem.channels.ptt.screens import Screen
from pbem.channels.ptt.site import Failure, LockedOut
from pbem.channels.ptt.terminal import Terminal

_ASKS_FOR_ID = "請輸入代號.*:"
_MOST_SCREENS = 12
_MENU = "menu"
_OUR_FIRST_LINE = re.compile("[◇■] ")
_OUR_LINE = re.compile("[◇■│]( |$)|   |pbem-|p(be?m?)?$")  # the last may have been cut short
_ANSWERS = {
    r"您想刪除其他重複登入的連線嗎.*\[Y/n\]": "n\r",  # yes would throw the owner out
    r"您要刪除以上錯誤嘗試的記錄嗎.*\[Y/n\]": "n\r",  # the owner should see them
    r"找到 \d+ 個新看板.*\[y/N\]": "n\r",
}


def log_in(terminal: Terminal, user: str, password: str) -> None:
    """Log in. The password is typed once, and only at its prompt."""
    if not (password.isascii() and password.isprintable()):
        raise LockedOut("the PTT password has a character that cannot be typed there")
    terminal.wait(lambda screen: screen.asks(_ASKS_FOR_ID), "its login prompt")
    terminal.type(f"{user}\r")
    terminal.wait(lambda screen: screen.asks("請輸入您的密碼:"), "the password prompt")
    terminal.type(f"{password}\r")
    for _ in range(_MOST_SCREENS):
        keys = terminal.wait(partial(_answer, terminal.screen()), "the main menu")
        if keys == _MENU:
            return
        terminal.type(keys)
    raise Failure("PTT shows one notice after another; log in by hand and read them")


def _answer(answered: Screen, screen: Screen) -> str | None:
    """Find the keys that lead on from a screen between the password and the main menu."""
    if screen == answered:
        return None
    if screen.rows[0].startswith("【主功能表】"):  # its banner is written by users
        return _MENU if screen.is_main_menu else None
    if screen.asks(_ASKS_FOR_ID) or (screen.says(_ASKS_FOR_ID) and screen.says("密碼不對")):
        raise LockedOut("PTT refused the password")
    if screen.asks("請輸入兩階段.*"):
        raise LockedOut("the PTT account has two-factor login, which pbem cannot answer")
    if screen.asks(r"您有一篇文章尚未完成.*\[S\]"):
        return _drop_our_draft(screen)
    if screen.page:
        return "q"
    if screen.wants_any_key:
        return " "
    return next((keys for prompt, keys in _ANSWERS.items() if screen.asks(prompt)), None)


def _drop_our_draft(screen: Screen) -> str:
    """Drop what a killed visit left in the editor, but nothing that a person may have written."""
    first, *rest = [*filter(None, screen.rows[screen.cursor + 3 :])] or ["◇ "]
    if not (_OUR_FIRST_LINE.match(first) and all(map(_OUR_LINE.match, rest))):
        raise Failure("the PTT account has an unfinished article; log in by hand and deal with it")
    return "q\r"
