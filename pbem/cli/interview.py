"""The questions of `pbem init`. A flag answers its question, and `--address` takes all defaults."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pbem.cli.dialogue import Dialogue
from pbem.config.home import host_name
from pbem.config.passwords import PASSWORD_FILE, without_groups
from pbem.config.providers import PROVIDERS, Provider, provider_of
from pbem.phrases import Phrase
from pbem.text import times, zones
from pbem.text.address import find_address, untagged
from pbem.text.fold import fold

PROVIDER_NAMES = [*PROVIDERS, "custom"]
_NIGHT = "23:00-08:00"
Fields = dict[str, Any]


def quiet_hours(text: str) -> str:
    return "-".join(times.quiet_hours(text) or ["none"])


class Interview:
    def __init__(self, flags: Fields, dialogue: Dialogue, language: str) -> None:
        self._given, self._asks_all = dict(flags), not flags["address"]
        self._dialogue, self._language = dialogue, language
        self._earlier: Fields = {}  # answers that are being corrected
        for key in ("ca_file", "password_file"):  # typed from here, but read from the home
            if flags[key] and Path(flags[key]).exists():
                self._given[key] = str(Path(flags[key]).resolve())

    def config(self) -> tuple[Fields, str | None]:
        """Ask what is needed. Gives the fields of pbem.yaml, and any password to keep beside it."""
        address = self._answer("address", find_address)
        name = self._answer("provider", _provider, provider_of(address))
        provider = PROVIDERS.get(name)
        imap, smtp = (self._server(side, provider, address) for side in ("imap", "smtp"))
        admin = self._answer("admin", lambda text: _admin(text, address), "")
        fields = {
            "address": address,
            "admin": admin,
            "hosts": [admin] if admin else [],
            "language": self._language,
            "timezone": self._answer("timezone", zones.zone, "Asia/Taipei"),
        }
        login, oauth, password = self._login(name)
        login |= {"ca_file": self._given["ca_file"]} if self._given["ca_file"] else {}
        fields |= {
            "oauth": oauth,
            "inbox": {"imap": imap | login},
            "outbox": {"smtp": smtp | login},
            "mails_per_day": provider and provider.mails_per_day,
            "cards": "long",
            "games": {"quiet_hours": self._answer("quiet_hours", quiet_hours, _NIGHT)},
        }
        return {key: value for key, value in fields.items() if value}, password

    def reopen(self) -> None:
        """Have the questions about the account asked again, with their answers as the defaults."""
        self._asks_all, self._earlier = True, dict(self._given)
        servers = (f"{side}_{part}" for side in ("imap", "smtp") for part in ("host", "port"))
        self._given |= dict.fromkeys(("address", "provider", "password", *servers))

    def _answer(self, key: str, read: Callable[[str], Any], default: str | None = None) -> Any:
        if self._given.get(key) is None:
            is_new_address = self._given["address"] != self._earlier.get("address")
            if self._earlier.get(key) and not (key == "provider" and is_new_address):
                default = str(self._earlier[key])
            if self._asks_all or default is None:
                question = Phrase(f"question.{key}", providers=" / ".join(PROVIDER_NAMES))
                answer = self._dialogue.ask(question, read, default, hides=key == "password")
            else:
                answer = read(default)
            self._given[key] = answer
        return self._given[key]

    def _server(self, side: str, provider: Provider | None, address: str) -> Fields:
        given = self._given
        if provider:
            host = given[f"{side}_host"] or getattr(provider, side)
            port = given[f"{side}_port"] or (993 if side == "imap" else provider.smtp_port)
        else:
            host = self._answer(f"{side}_host", host_name)
            port = self._answer(f"{side}_port", _port, "993" if side == "imap" else "465")
        tls = given[f"{side}_tls"] or ("implicit" if port in (993, 465) else "starttls")
        is_local = side == "imap" and provider and provider.imap_user_is_local
        user = given["user"] or (address.partition("@")[0] if is_local else address)
        return {"host": host, "port": port, "tls": tls, "user": user}

    def _login(self, name: str) -> tuple[Fields, Fields, str | None]:
        """Give the servers' password keys, the oauth section, and a password that was typed."""
        given, provider = self._given, PROVIDERS.get(name)
        source = {k: value for k, value in given.items() if value and k.startswith("password_")}
        if provider and not (source or given["client_id"]):
            self._dialogue.say(Phrase(f"provider.{name}"))
        if given["client_id"] or (provider and provider.oauth and not source):
            return source, {"client_id": self._answer("client_id", str)}, None
        if source:
            return source, {}, None
        password = self._answer("password", without_groups if provider else str)
        return {"password_file": PASSWORD_FILE}, {}, password


def _provider(text: str) -> str:
    if fold(text) not in PROVIDER_NAMES:
        raise ValueError(Phrase("yaml.choices", known=", ".join(PROVIDER_NAMES)))
    return fold(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise ValueError(Phrase("init.not_a_port", text=text))
    return int(text)


def _admin(text: str, mailbox: str) -> str:
    if text and untagged(find_address(text)) == untagged(mailbox):
        raise ValueError(Phrase("config.admin_is_mailbox"))
    return text and find_address(text)
