"""A chat service, reached through Apprise. No error of ours shows its URL, which holds a token."""

import json
import re

from pbem.errors import Trouble
from pbem.phrases import Phrase

_NTFY_BYTES = 4000  # its server takes 4,096, however many characters Apprise allows


class Service:
    def __init__(self, url: str, patience: int) -> None:
        """`patience` is how many seconds to wait for an answer. Raises `Trouble`."""
        try:
            import apprise  # half a second, and an extra
        except ImportError:
            raise Trouble(Phrase("chat.no_extra")) from None
        without_a_logo = apprise.AppriseAsset(app_id="pbem", image_url_mask="", image_url_logo="")
        if not (plugin := apprise.Apprise.instantiate(url.strip(), asset=without_a_logo)):
            raise Trouble(Phrase("chat.bad_url"))
        plugin.socket_read_timeout = patience
        self._apprise = apprise.Apprise(plugin)
        self._limit = int(plugin.body_maxlen)
        self.name = str(plugin.service_name)

    def fits(self, text: str) -> bool:
        if self.name == "ntfy":
            return len(json.dumps(text)) <= _NTFY_BYTES
        # Services count in UTF-16, and Apprise may send a line's end as two characters.
        return len(text.encode("utf-16-le")) // 2 + text.count("\n") <= self._limit

    def send(self, text: str) -> None:
        """Send plain text, which Apprise escapes for a service that reads HTML."""
        if result := self._apprise.notify(text, body_format="text"):
            return
        said = " ".join(entry.message for entry in result.logs())
        if status := re.search(r"\berror[=:] ?([1-5][0-9][0-9])\b", said):
            raise Trouble(Phrase("chat.refused", service=self.name, status=status[1]))
        raise Trouble(Phrase("chat.unreached", service=self.name))
