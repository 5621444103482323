"""pbem.yaml."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from pbem.config.card_sets import find_cards
from pbem.config.channels import Channel, read_channels
from pbem.config.typed import Node, parse, read_text
from pbem.errors import BadInput
from pbem.phrases import Phrase
from pbem.settings import SETTINGS
from pbem.text import times, zones
from pbem.text.address import bbs_id, canonical, find_address, untagged
from pbem.text.language import Language, language

Tls = Literal["implicit", "starttls", "none"]
PORTS: dict[str, dict[Tls, int]] = {
    "imap": {"implicit": 993, "starttls": 143, "none": 143},
    "smtp": {"implicit": 465, "starttls": 587, "none": 25},
}
_PASSWORDS = ("password_env", "password_file", "password_command")
_MICROSOFT = "https://login.microsoftonline.com/consumers/oauth2/v2.0"
_PTT = "ptt.cc"
_SCOPES = ("IMAP.AccessAsUser.All", "SMTP.Send")


class Server(NamedTuple):
    host: str
    port: int
    tls: Tls
    user: str
    ca_file: Path | None
    timeout: int
    folder: str
    password: tuple[str, str] | None  # where it comes from: a key of `_PASSWORDS`, and its value


class OAuth(NamedTuple):
    client_id: str
    device_url: str
    token_url: str
    scope: str


class Ptt(NamedTuple):
    url: str  # of its websocket; there is no default, so that nothing reaches PTT unasked
    origin: str
    user: str
    password: tuple[str, str]
    boards: list[str]  # the only ones that are ever posted on
    timeout: int  # for each screen

    def board_named(self, name: str) -> str:
        """Find a board as it is listed, by its name in any letter case. Empty if it is not."""
        return next((board for board in self.boards if board.lower() == name.lower()), "")


class Config(NamedTuple):
    address: str
    admin: str
    language: Language
    timezone: str
    inbox: Server | Path
    outbox: Server | Path
    mails_per_day: int | None
    hosts: list[str]  # who may open a lobby by mail
    games: dict[str, object]  # settings for new games
    cards: Path | None  # for new games
    oauth: OAuth | None
    ptt: Ptt | None
    ping_url: str
    bbs_hosts: list[str]  # whose `ID.bbs@` addresses are read on a BBS
    channels: list[Channel]

    @property
    def password_variables(self) -> set[str]:
        servers = (
            side for side in (self.inbox, self.outbox, self.ptt) if isinstance(side, Server | Ptt)
        )
        passwords = filter(None, (server.password for server in servers))
        sources = (*passwords, *(channel.source for channel in self.channels))
        return {name for kind, name in sources if kind.endswith("_env")}

    def channel_named(self, name: str) -> Channel | None:
        return next((one for one in self.channels if one.name.casefold() == name.casefold()), None)

    def may_host(self, address: str) -> bool:
        return canonical(address) in map(canonical, self.hosts)

    def is_on_a_bbs(self, address: str) -> bool:
        return bool(bbs_id(address)) and address.rpartition("@")[2].lower() in self.bbs_hosts

    def id_on_the_board(self, address: str) -> str:
        """Give the id of an address at the site where games are posted. Empty for any other."""
        host = urlsplit(self.ptt.url).hostname or "" if self.ptt else ""
        site = _PTT if not host or is_loopback(host) else host
        is_there = f".{site}".endswith("." + address.rpartition("@")[2].lower())
        return bbs_id(address) if is_there and self.is_on_a_bbs(address) else ""

    def is_mailbox(self, address: str) -> bool:
        """Say whether mail to an address reaches our own mailbox, as with a +tag it mostly does."""
        return untagged(address) == untagged(self.address)


def load_config(home: Path) -> Config:
    path = home / "pbem.yaml"
    if not path.exists():
        raise BadInput(Phrase("config.missing", path=path))
    return read_config(read_text(path, or_else_big5=True), str(path), home)


def language_of(home: Path) -> Language:
    """Find the language that a config names, even a broken one. With none, it is English."""
    with suppress(BadInput, ValueError):
        text = read_text(home / "pbem.yaml", or_else_big5=True)
        if named := re.search(r"(?im)^language *[:：](.*?)(#.*)?$", text):
            return language(named[1])
    return "en"


def read_config(text: str, source: str, home: Path) -> Config:
    top = parse(text, source).document(
        ["address", "inbox", "outbox"],
        [
            *("admin", "language", "timezone", "mails_per_day"),
            *("hosts", "games", "cards", "oauth", "ptt", "ping_url", "bbs_hosts", "channels"),
        ],
    )
    address = top["address"].read(find_address)
    oauth = _oauth(top["oauth"]) if "oauth" in top else None
    bbs_hosts = top["bbs_hosts"].words() if "bbs_hosts" in top else []
    config = Config(
        address=address,
        admin=top["admin"].read(find_address) if "admin" in top else "",
        language=top["language"].read(language) if "language" in top else "zh-TW",
        timezone=top["timezone"].read(zones.zone) if "timezone" in top else "Asia/Taipei",
        inbox=_side(top["inbox"], "imap", home, address, oauth),
        outbox=_side(top["outbox"], "smtp", home, address, oauth),
        mails_per_day=top["mails_per_day"].number(1, 10**8) if "mails_per_day" in top else None,
        hosts=[n.read(find_address) for n in top["hosts"].words()] if "hosts" in top else [],
        games=_games(top["games"]) if "games" in top else {},
        cards=find_cards(top["cards"].read(_path), home) if "cards" in top else None,
        oauth=oauth,
        ptt=_ptt(top["ptt"]) if "ptt" in top else None,
        ping_url=top["ping_url"].read(_web_address) if "ping_url" in top else "",
        bbs_hosts=[_PTT, "ptt2.cc", *(node.read(host_name).lower() for node in bbs_hosts)],
        channels=read_channels(top["channels"]) if "channels" in top else [],
    )
    if (default := config.games.get("channel")) and not config.channel_named(str(default)):
        top["games"].fail(Phrase("config.no_channel", name=default))
    if config.admin and config.is_mailbox(config.admin):
        top["admin"].fail(Phrase("config.admin_is_mailbox"))
    if isinstance(config.inbox, Path) and config.inbox == config.outbox:
        top["outbox"].fail(Phrase("config.same_maildir"))
    return config


def _games(node: Node) -> dict[str, object]:
    """Read the defaults for new games, by the settings' stored names."""
    known = {setting.key: setting for setting in SETTINGS.values() if setting.in_config}
    given = node.fields([], known).items()
    return {known[key].name: value.joined().read(known[key].read) for key, value in given}


def _side(
    node: Node, protocol: str, home: Path, address: str, oauth: OAuth | None
) -> Server | Path:
    ways = node.fields([], ["maildir", protocol])
    if len(ways) != 1:
        node.fail(Phrase("config.one_way", protocol=protocol))
    if "maildir" in ways:
        return home / ways["maildir"].read(_path)
    _refuse_a_written_password(ways[protocol])
    optional = ["port", "tls", "user", "ca_file", "timeout", *_PASSWORDS]
    fields = ways[protocol].fields(
        ["host"], [*optional, "folder"] if protocol == "imap" else optional
    )
    host = fields["host"].read(host_name)
    port, tls = _port_and_tls(fields, PORTS[protocol], host)
    may_have_none = bool(oauth) or (protocol == "smtp" and "user" not in fields)
    password = _password(ways[protocol], protocol, fields, may_have_none=may_have_none)
    return Server(
        host=host,
        port=port,
        tls=tls,
        user=fields["user"].text() if "user" in fields else address,
        ca_file=home / fields["ca_file"].read(_path) if "ca_file" in fields else None,
        timeout=fields["timeout"].read(_timeout) if "timeout" in fields else 30,
        folder=fields["folder"].text() if "folder" in fields else "INBOX",
        password=password,
    )


def _refuse_a_written_password(node: Node) -> None:
    if "password" in node.mapping():
        node.fail(Phrase("config.written_password", keys=", ".join(_PASSWORDS)))


def _password(
    node: Node, what: str, fields: dict[str, Node], *, may_have_none: bool
) -> tuple[str, str] | None:
    """Read where a password comes from."""
    sources = [(key, fields[key].text()) for key in _PASSWORDS if key in fields]
    if len(sources) > 1 or not (sources or may_have_none):
        node.fail(Phrase("config.one_password", what=what, keys=", ".join(_PASSWORDS)))
    if "password_env" in fields and not re.fullmatch(r"[A-Za-z_]\w*", sources[0][1], re.A):
        fields["password_env"].fail(Phrase("config.password_env"))
    return sources[0] if sources else None


def _ptt(node: Node) -> Ptt:
    _refuse_a_written_password(node)
    fields = node.fields(["url", "user", "boards"], ["origin", "timeout", *_PASSWORDS])

    def spelt(typed: Node, pattern: str, rule: Phrase) -> str:
        if not re.fullmatch(pattern, typed.text(), re.A):
            typed.fail(rule)
        return typed.text()

    parts = re.fullmatch(
        r"(wss?)://([\w.-]+)(?::[0-9]{1,5})?(?:/[\w./-]*)?", url := fields["url"].text()
    )
    if not parts or (parts[1] == "ws" and not is_loopback(parts[2])):
        fields["url"].fail(Phrase("config.ptt_url"))
    password = _password(node, "ptt", fields, may_have_none=False)
    assert password
    boards = [
        spelt(board, r"[A-Za-z0-9][\w.-]{1,11}", Phrase("config.board"))
        for board in fields["boards"].words()
    ]
    if not boards:
        fields["boards"].fail(Phrase("config.no_boards"))
    origin = "app://pbem"
    if "origin" in fields:
        origin = spelt(fields["origin"], r"\w+://[\w.:-]+", Phrase("config.origin"))
    return Ptt(
        url=url,
        origin=origin,
        user=spelt(fields["user"], "[A-Za-z][A-Za-z0-9]{1,11}", Phrase("config.ptt_user")),
        password=password,
        boards=boards,
        timeout=fields["timeout"].read(_timeout) if "timeout" in fields else 30,
    )


def _port_and_tls(fields: dict[str, Node], ports: dict[Tls, int], host: str) -> tuple[int, Tls]:
    """Read both, taking either from the other if it is left out."""
    port = fields["port"].number(1, 65535) if "port" in fields else None
    tls: Tls = "implicit" if port in (None, ports["implicit"]) else "starttls"
    if "tls" in fields:
        tls = fields["tls"].choice(ports)
        if tls == "none" and not is_loopback(host):
            fields["tls"].fail(Phrase("config.no_tls"))
    return port or ports[tls], tls


def is_loopback(host: str) -> bool:
    return re.fullmatch(r"localhost|127(\.[0-9]{1,3}){3}|::1", host.lower()) is not None


def host_name(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-fA-F]*:[0-9a-fA-F]*:[\w:.]*", text):
        raise ValueError(Phrase("config.host", text=text))
    return text


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^/@\s]+(/[!-~]*)?", text):
        raise ValueError(Phrase("config.ping_url"))
    return text


def _path(text: str) -> Path:
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def _timeout(text: str) -> int:
    return max(int(text) if text.isdecimal() else times.duration(text), 1)


def _oauth(node: Node) -> OAuth:
    fields = node.fields(["client_id"], ["device_url", "token_url", "scope"])

    def url(key: str, default: str) -> str:
        text = fields[key].text() if key in fields else default
        parts = re.match(r"(https?)://([^/:@]+)(?::[0-9]+)?(?:/|$)", text)
        if not parts or (parts[1] == "http" and not is_loopback(parts[2])):
            fields[key].fail(Phrase("config.https", name=key))
        return text

    scope = " ".join([*(f"https://outlook.office.com/{s}" for s in _SCOPES), "offline_access"])
    return OAuth(
        client_id=fields["client_id"].text(),
        device_url=url("device_url", f"{_MICROSOFT}/devicecode"),
        token_url=url("token_url", f"{_MICROSOFT}/token"),
        scope=fields["scope"].text() if "scope" in fields else scope,
    )
