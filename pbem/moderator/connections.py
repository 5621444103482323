"""Connections to the mail servers, with the credentials that the config points to."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from pbem.channels.mail.servers.transport import Login, Outage
from pbem.config.home import Server
from pbem.config.passwords import read_password, without_groups
from pbem.errors import Trouble
from pbem.moderator.home import Home
from pbem.phrases import Phrase

if TYPE_CHECKING:
    from pbem.channels.mail.servers.imap import Imap
    from pbem.channels.mail.servers.oauth import Grant

T = TypeVar("T")
_MARGIN = 300  # seconds before it expires, at which a token is renewed


class Outbox(Protocol):
    def send(self, recipient: str, data: bytes) -> None: ...
    def close(self) -> None: ...


def open_imap(home: Home, server: Server) -> "Imap":
    from pbem.channels.mail.servers.imap import Imap

    return _logged_in(home, server, lambda login: Imap(server, login, server.folder))


def open_outbox(home: Home) -> Outbox:
    config = home.config
    if isinstance(server := config.outbox, Path):
        from pbem.channels.mail.servers import maildir

        return maildir.MaildirOutbox(server)
    from pbem.channels.mail.servers.smtp import Smtp

    if not (server.password or config.oauth):
        return Smtp(server, None, config.address)
    return _logged_in(home, server, lambda login: Smtp(server, login, config.address))


def _logged_in(home: Home, server: Server, connect: Callable[[Login], T]) -> T:
    if server.password:
        try:
            password = read_password(server.password, home.path)
        except Trouble as error:
            raise Outage("login", *error.args) from None
        try:
            return connect(Login(server.user, password))
        except Outage as error:
            if error.cause == "login" and without_groups(password) != password:
                raise Outage("login", Phrase("server.spaced", error=error)) from None
            raise
    token, is_new = _token(home, renew=False)
    try:
        return connect(Login(server.user, token, is_token=True))
    except Outage as error:
        if error.cause != "login" or is_new:
            raise
    # A token can be revoked before its time.
    return connect(Login(server.user, _token(home, renew=True)[0], is_token=True))


def _token(home: Home, *, renew: bool) -> tuple[str, bool]:
    from pbem.store import document, tokens

    try:
        held = tokens.load(home.state / "oauth.yaml")
    except document.Damaged:
        held = None
    if held is None or (app := home.config.oauth) is None:
        raise Outage("login", Phrase("server.signed_out"))
    if not renew and time.time() < held.expires - _MARGIN:
        return held.access, False
    from pbem.channels.mail.servers import oauth

    grant = oauth.refresh(app.token_url, app.client_id, app.scope, held.refresh)
    keep(home, grant._replace(refresh=grant.refresh or held.refresh))
    return grant.access, True


def keep(home: Home, grant: "Grant") -> None:
    from pbem.store import tokens

    held = tokens.Tokens(grant.access, grant.refresh, int(time.time()) + grant.lifetime)
    tokens.save(home.state / "oauth.yaml", held)
