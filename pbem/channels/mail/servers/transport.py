"""What the ways in and out have in common."""

import errno
import socket
import ssl
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from pbem.channels.trust import system_trust
from pbem.errors import Trouble
from pbem.phrases import Phrase, Text
from pbem.text.address import without_addresses

Cause = Literal["offline", "connect", "tls", "login", "timeout", "quota", "refused", "dropped"]
_NO_ROUTE = (errno.ENETDOWN, errno.ENETUNREACH, errno.EHOSTUNREACH)
LARGEST = 40 * 2**20  # bytes: a provider's 25 MB of attachments, once encoded
HEAD = 2**16  # how much of a larger mail is fetched


class Endpoint(Protocol):
    @property
    def host(self) -> str: ...
    @property
    def port(self) -> int: ...
    @property
    def tls(self) -> str: ...
    @property
    def ca_file(self) -> Path | None: ...
    @property
    def timeout(self) -> int: ...


class Login(NamedTuple):
    user: str
    secret: str
    is_token: bool = False

    def __repr__(self) -> str:
        return f"Login({self.user})"


class Arrival(NamedTuple):
    raw: bytes  # only the head, of a mail larger than LARGEST
    size: int
    needs_key: bool = False  # from the spam folder, or older than the first tick


class Outage(Trouble):
    """A server is failing for everyone."""

    def __init__(self, cause: Cause, message: Text) -> None:
        super().__init__(message)
        self.cause = cause


class Unanswered(Outage):
    """A server fell silent while it was handed a mail, which it may or may not have taken."""


class Rejected(Exception):
    """A server would not take one mail. `status` never holds its words, which name the address."""

    def __init__(
        self,
        status: str,
        *,
        no_mailbox: bool = False,
        after_data: bool = False,
        as_outage: Outage | None = None,
    ) -> None:
        super().__init__(status)
        self.status, self.no_mailbox = status, no_mailbox
        self.after_data = after_data  # as against at its recipient
        self.as_outage = as_outage  # if its words blame our account, and are to be believed


class TooLarge(Rejected):
    pass


@cache
def tls_context(ca_file: Path | None) -> ssl.SSLContext:
    if ca_file is None:
        return system_trust()
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise Outage("tls", Phrase("server.ca_file", path=ca_file, why=error.strerror)) from None


def outage(
    protocol: str, server: Endpoint, error: BaseException, cause: Cause, hide: str
) -> Outage:
    """Make an outage of a library's exception, without the password or anyone's address."""
    link: BaseException | None = error
    while link:
        if isinstance(link, TimeoutError):
            cause = "timeout"
        elif isinstance(link, socket.gaierror) or getattr(link, "errno", 0) in _NO_ROUTE:
            cause = "offline"
        elif isinstance(link, ssl.SSLError) and not isinstance(link, ssl.SSLEOFError):
            cause, error = "tls", link
            break
        link = link.__cause__
    detail = " ".join((str(error).replace(hide, "***") if hide else str(error)).split())
    detail = without_addresses(detail[:300]) or type(error).__name__
    where, what = f"{protocol} {server.host}:{server.port}", Phrase(f"cause.{cause}")
    return Outage(cause, Phrase("server.failed", where=where, what=what, detail=detail))
