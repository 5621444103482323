"""A websocket on loopback that answers each message with the next screen of a script."""

import threading
from contextlib import contextmanager, suppress

from websockets.exceptions import WebSocketException
from websockets.sync.server import serve

from pbem.text import big5

BAR = 23  # the last row


def draw(rows, cursor):
    text = "".join(f"\x1b[{at + 1};1H{row}" for at, row in rows.items())
    return big5.encode(f"\x1b[?2026h\x1b[2J{text}\x1b[{cursor + 1};1H\x1b[?2026l")


def prompt(text, at=20, **rows):
    return draw({int(key[1:]): row for key, row in rows.items()} | {at: text}, at)


def pause(*rows):
    return draw(dict(enumerate(rows, 4)) | {BAR: " ▄▄ 請按任意鍵繼續 ▄▄"}, BAR)


def message(text):
    return draw({BAR: f" ◆ {text}      [按任意鍵繼續]"}, BAR)


def menu(banner=""):
    return draw({0: "【主功能表】", 3: banner, 14: "    > (C)lass", BAR: "線上1人"}, 14)


def listing(*entries, board="Test", selected=0):
    """Each entry is an author and a title."""
    rows = {
        0: f"【板主:someone】   看板《{board}》",
        2: "   編號    日 期 作  者",
        3: ">   沒有文章...",
    }
    for at, (author, title) in enumerate(entries):
        rows[3 + at] = f"{' >'[at == selected]}{at + 1:6} +   1/04 {author:13}□ {title}"
    return draw(rows, 3 + selected)


def editor(line, *rows):
    return draw(dict(enumerate(rows)) | {BAR: f" 編輯文章  ║插入│aipr║{line:3}:  1"}, len(rows))


def details(aid):
    return pause(
        "┌──┐", f"│ 文章代碼(AID): #{aid} (Test)", "│ 文章網址: https://bbs.example.test/a.html"
    )


def page(first, lines, percent, last=0):
    last = last or first + len(lines) - 1
    bar = f"  瀏覽 第 1/2 頁 ({percent:3}%)  目前顯示: 第 {first:02}~{last:02} 行"
    return draw(dict(enumerate(lines)) | {BAR: bar}, BAR)


@contextmanager
def stage(screens):
    """Yield the address, and the list of what is typed there."""
    typed, over = [], threading.Event()

    def play(socket):
        script = iter(screens)
        with suppress(WebSocketException):
            for keys in socket:
                if not keys.startswith(b"\xff"):
                    typed.append(big5.decode(keys))
                # With telnet commands, and cut anywhere, as the real one sends it.
                data = b"\xff\xfd\x18\xff\xfa\x18\x01\xff\xf0" + next(script, b"")
                for at in range(0, len(data), 7):
                    socket.send(data[at : at + 7])
        over.set()

    with serve(play, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}/bbs", typed
        assert over.wait(10), "it did not disconnect"
