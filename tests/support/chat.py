"""A chat service on loopback, which answers as Discord's, Telegram's or Apprise's JSON does."""

import html
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pbem.moderator import apart
from pbem.moderator.chat import courier

TOKEN = "s3cr3tT0ken"
DISCORD = f"https://discord.com/api/webhooks/1234567890/{TOKEN}"
TELEGRAM = f"tgram://123456:{TOKEN}/-100123"


class Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.payloads, self.messages = [], []
        self.takes = None  # how many more, before it is down
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.address = f"127.0.0.1:{self.server_port}"
        self.url = f"json://{self.address}/{TOKEN}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        """A courier that was killed takes no answer."""

    def new(self):
        """The messages since the last call."""
        messages, self.messages = self.messages, []
        return messages


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        payload = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "content" in payload:
            text, limit = payload["content"], 2000
        elif "text" in payload:
            text, limit = html.unescape(payload["text"]), 4096
        else:
            text, limit = payload["message"], 10**6
        status = 400 if len(text.encode("utf-16-le")) // 2 > limit else 200
        if self.server.takes is not None:
            status = status if self.server.takes else 503
            self.server.takes = max(self.server.takes - 1, 0)
        if status == 200:
            self.server.payloads.append(payload)
            self.server.messages.append(text.replace("\r", ""))
        self.server.may_answer.wait()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(b'{"ok": true}')

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    """Discord's and Telegram's URLs lead to it too, in this process."""
    from apprise.plugins.discord import NotifyDiscord
    from apprise.plugins.telegram import NotifyTelegram

    with Service() as running:
        for plugin in (NotifyDiscord, NotifyTelegram):
            monkeypatch.setattr(plugin, "notify_url", f"http://{running.address}/bot")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield running
        running.may_answer.set()
        running.shutdown()


@pytest.fixture
def chat(service, monkeypatch):
    """The same, with a courier that is done when its tick is."""
    monkeypatch.setattr(apart, "start", lambda module, home, words: courier.run(home, *words))
    return service
