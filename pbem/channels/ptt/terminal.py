"""A terminal on PTT's websocket, which carries telnet, which carries Big5 and escape codes."""

import re
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TypeVar

import pyte
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from pbem.channels.ptt.screens import Screen
from pbem.channels.ptt.site import Failure, Interrupted, Limited
from pbem.channels.trust import system_trust
from pbem.text import big5

T = TypeVar("T")
ROWS, COLUMNS = 24, 80
_SETTLE = 0.03  # seconds of silence, after which a screen is taken to be drawn
_SIZE = bytes([255, 251, 31, 255, 250, 31, 0, COLUMNS, 0, ROWS, 255, 240])  # telnet: WILL NAWS
_TELNET = re.compile(rb"\xff(?:[\xfb-\xfe].|\xfa.*?\xff\xf0|[^\xfa-\xfe])", re.S)
_ESCAPE = re.compile(rb"\x1b++(\[[0-?]{0,60}[ -/]{0,4}[@-~]|[ -/]?[0-Z\\-~]|)")
_UNFINISHED_ESCAPE = re.compile(rb"\x1b{1,9}(?:\[[0-?]{0,60})?[ -/]{0,4}\Z")
# The codes that move the cursor or erase. pyte prints some of the others, and raises on some.
_LAYOUT = re.compile(rb"\[\d*(;\d*)?[Hfr]|\[\d*[A-GJ-MPX@d]|\[\?2026[hl]|[78DEM]")
_DRAWING = 2026 << 5  # pyte's number for the mode that is on while a frame is being sent
# A column on PTT is a byte, and a colour can change inside a character. So the emulator is given
# one narrow private-use character for each byte, and rows are decoded only when they are read.
_TO_CELLS = {byte: 0xE000 + byte for byte in range(0x80, 0x100)}
_FROM_CELLS = {cell: byte for byte, cell in _TO_CELLS.items()}


class Terminal:
    def __init__(self, url: str, origin: str, timeout: float) -> None:
        self._timeout = timeout
        self._cells = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.Stream(self._cells)
        self._rows = [""] * ROWS
        self._unread = b""  # the start of a telnet command or of an escape code
        self._open = ExitStack()
        try:
            connecting = connect(
                url,
                origin=Origin(origin),
                user_agent_header="pbem",
                proxy=None,
                ssl=system_trust() if url.startswith("wss:") else None,
                open_timeout=timeout,
                close_timeout=1,
            )
            self._socket = self._open.enter_context(connecting)
        except (OSError, WebSocketException) as error:
            raise Failure(f"cannot connect to {url}: {error}") from None
        self._send(_SIZE)

    def type(self, keys: str) -> None:
        self._send(big5.encode(keys))

    def wait(self, recognise: Callable[[Screen], T | None], what: str, longer: float = 0) -> T:
        """Wait for a screen of which `recognise` makes something, and give that."""
        end = time.monotonic() + self._timeout + longer
        while (left := end - time.monotonic()) > 0:
            if self._receive(0):
                continue
            is_drawn, screen = _DRAWING not in self._cells.mode, self.screen()
            found = recognise(screen) if is_drawn else None
            is_known = found or (is_drawn and (screen.limit or screen.is_interrupted))
            if self._receive(_SETTLE if is_known else left):
                continue
            self._check_for_a_limit()
            if found:
                return found
            if screen.is_interrupted:
                raise Interrupted("a message from another user (水球) came in")
        raise Failure(f"PTT did not show {what}, but a screen that pbem does not know")

    def _check_for_a_limit(self) -> None:
        if page := self.screen().limit:
            raise Limited(page)

    def screen(self) -> Screen:
        for row in self._cells.dirty:
            line = self._cells.buffer[row]
            cells = "".join(line[column].data for column in range(max(line, default=-1) + 1))
            data = cells.translate(_FROM_CELLS).encode("latin-1", "replace")
            self._rows[row] = big5.decode(data).rstrip(" ")
        self._cells.dirty.clear()
        return Screen(tuple(self._rows), self._cells.cursor.y)

    def close(self) -> None:
        with suppress(OSError, WebSocketException):
            self._open.close()

    def _send(self, data: bytes) -> None:
        try:
            self._socket.send(data)
        except (OSError, WebSocketException):
            raise Failure("PTT closed the connection") from None

    def _receive(self, seconds: float) -> bool:
        """Draw the next piece that PTT sends. False if none comes in time."""
        try:
            data = self._socket.recv(seconds, decode=False)
        except TimeoutError:
            return False
        except (OSError, WebSocketException):
            self._check_for_a_limit()  # which may be why
            raise Failure("PTT closed the connection") from None
        text, mark, rest = _TELNET.sub(b"", self._unread + data).partition(b"\xff")
        unfinished = _UNFINISHED_ESCAPE.search(text, max(len(text) - 80, 0))
        end = unfinished.start() if unfinished else len(text)
        self._unread = text[end:] + mark + rest
        layout = _ESCAPE.sub(_if_for_layout, text[:end])
        self._stream.feed(layout.decode("latin-1").translate(_TO_CELLS))
        return True


def _if_for_layout(escape: re.Match[bytes]) -> bytes:
    return b"\x1b" + escape[1] if _LAYOUT.fullmatch(escape[1]) else b""
