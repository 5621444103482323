"""Reading an IMAP mailbox without changing it: nothing is moved, flagged or deleted."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError

from pbem.channels.mail.transport import (
    HEAD,
    LARGEST,
    Arrival,
    Cause,
    Endpoint,
    Login,
    outage,
    tls_context,
)

Cursor = dict[str, tuple[int, int, int, int]]  # a Position for each folder
_SPAM_NAMES = ("junk", "spam", "bulk", "bulk mail", "junk email", "junk mail", "垃圾郵件")
_BATCH_BYTES, _BATCH_MAILS = 8 * 2**20, 200
_LONGEST_IDLE, _GLANCE = 20, 0.25  # seconds
_PATIENCE = 4  # timeouts that one command may take in all, however the server drips its answer


class Position(NamedTuple):
    validity: int
    uid: int  # the last one dealt with
    reread_to: int  # up to this UID, mail is being read again because UIDs changed
    old_until: int  # when the latest mail from before the first tick had arrived


class Imap:
    def __init__(self, server: Endpoint, login: Login, folder: str = "INBOX") -> None:
        self._server, self._folder, self._secret = server, folder, login.secret
        self._client: Any = None
        context = tls_context(server.ca_file) if server.tls != "none" else None
        with self._guard("connect"):
            self._client = IMAPClient(
                server.host,
                server.port,
                ssl=server.tls == "implicit",
                ssl_context=context,
                timeout=server.timeout,
            )
            self._client.normalise_times = False
        if server.tls == "starttls":
            with self._guard("tls"):
                self._client.starttls(context)
        with self._guard("login"):
            if login.is_token:
                self._client.oauth2_login(login.user, login.secret)
            elif (login.user + login.secret).isascii():
                self._client.login(login.user, login.secret)
            else:
                self._client.plain_login(login.user, login.secret)

    @contextmanager
    def _guard(self, cause: Cause = "dropped", extra: float = 0) -> Iterator[None]:
        watchdog = threading.Timer(self._server.timeout * _PATIENCE + extra, self._cut)
        watchdog.daemon = True
        watchdog.start()
        try:
            yield
        # A garbled answer can raise nearly anything from inside the library.
        except (OSError, IMAPClientError, ValueError, LookupError, AssertionError) as error:
            self._drop()
            raise outage("IMAP", self._server, error, cause, self._secret) from None
        finally:
            watchdog.cancel()

    def _cut(self) -> None:
        with suppress(OSError, AttributeError):
            self._client.socket().shutdown(socket.SHUT_RDWR)

    def _drop(self) -> None:
        with suppress(OSError, AttributeError):
            self._client.shutdown()
        self._client = None

    def close(self) -> None:
        with suppress(Exception), self._guard():
            self._client.logout()

    def folders(self) -> list[str]:
        """List the inbox, and then any folders for spam."""
        with self._guard():
            listed = self._client.list_folders()
        spam = [
            name
            for flags, separator, name in listed
            if name != self._folder
            and not {flag.lower() for flag in flags} & {b"\\noselect", b"\\nonexistent"}
            and (
                b"\\junk" in (flag.lower() for flag in flags)
                or name.lower().rpartition((separator or b"/").decode())[2] in _SPAM_NAMES
            )
        ]
        return [self._folder, *spam]

    def fetch(self, cursor: Cursor, *, first: bool, keys_exist: bool) -> Iterator[Arrival]:
        """New mail, oldest first. The cursor passes a mail when the caller comes back for more.

        What is there at the `first` tick is old, and is read only if it could hold a key.
        """
        for folder in self.folders():
            validity, top = self._select(folder)
            if first:
                until = max((at for _, _, at in self._list(top - 1)), default=0) if top else 0
                position = Position(validity, 0 if keys_exist else top, top, until)
            else:
                position = Position(*cursor.get(folder, (validity, 0, 0, 0)))
            if position.validity != validity:
                position = Position(validity, 0, top, position.old_until)
            cursor[folder] = (
                position.validity,
                position.uid,
                position.reread_to,
                position.old_until,
            )
            for uid, size, at, raw in self._read(
                self._list(position.uid) if top > position.uid else []
            ):
                old = uid <= position.reread_to and (first or at <= position.old_until)
                if raw is not None:
                    yield Arrival(raw, size, needs_key=old or folder != self._folder)
                cursor[folder] = (validity, uid, position.reread_to, position.old_until)

    def _select(self, folder: str) -> tuple[int, int]:
        """Open a folder, and give its UIDVALIDITY and its highest UID, or 0 if it is empty."""
        with self._guard():
            status = self._client.select_folder(folder, readonly=True)
            uids = self._client.search(["UID", "*"]) if status[b"EXISTS"] else []
            return status[b"UIDVALIDITY"], max(uids, default=0)

    def _list(self, after: int) -> list[tuple[int, int, int]]:
        """The UID, size and time of arrival of each later mail."""
        with self._guard():
            # `N:*` includes the last mail even when its UID is lower.
            uids = sorted(u for u in self._client.search(["UID", f"{after + 1}:*"]) if u > after)
        listed = []
        for start in range(0, len(uids), _BATCH_MAILS):
            with self._guard():
                wanted = uids[start : start + _BATCH_MAILS]
                found = self._client.fetch(wanted, ["RFC822.SIZE", "INTERNALDATE"])
                for uid in filter(found.__contains__, wanted):
                    at = found[uid][b"INTERNALDATE"]
                    listed.append(
                        (uid, found[uid][b"RFC822.SIZE"], int(at.timestamp()) if at else 0)
                    )
        return listed

    def _read(
        self, listed: list[tuple[int, int, int]]
    ) -> Iterator[tuple[int, int, int, bytes | None]]:
        """With None for a mail that somebody has deleted meanwhile."""
        start = 0
        while start < len(listed):
            end, total = start + 1, listed[start][1]
            while end < min(len(listed), start + _BATCH_MAILS):
                if (total := total + listed[end][1]) > _BATCH_BYTES:
                    break
                end += 1
            batch, start = listed[start:end], end
            part = f"<0.{HEAD}>" if batch[0][1] > LARGEST else ""
            with self._guard(extra=min(total, LARGEST) / 2**16):
                found = self._client.fetch([uid for uid, _, _ in batch], [f"BODY.PEEK[]{part}"])
            for uid, size, at in batch:
                yield uid, size, at, found.pop(uid, {}).get(b"BODY[]<0>" if part else b"BODY[]")

    def has_subject(self, word: str) -> str | None:
        """Find the folder in which some mail's subject has this word."""
        for folder in self.folders():
            self._select(folder)
            with self._guard():
                if self._client.search(["SUBJECT", word]):
                    return folder
        return None

    def wait(self, cursor: Cursor, seconds: float, stopped: Callable[[], bool]) -> None:
        """Return when there may be new mail, the time is up, or the caller wants to stop."""
        known = Position(*cursor.get(self._folder, (0, 0, 0, 0)))
        end, spell = time.monotonic() + seconds, 1
        while not stopped() and time.monotonic() < end:
            validity, top = self._select(self._folder)
            if validity != known.validity or top > known.uid:
                return
            # Word of a mail that comes just as IDLE starts can be missed, so look again anyway.
            self._idle(min(end, time.monotonic() + spell), stopped)
            spell = _LONGEST_IDLE

    def _idle(self, end: float, stopped: Callable[[], bool]) -> None:
        with self._guard(extra=_LONGEST_IDLE):
            if idling := self._client.has_capability("IDLE"):
                self._client.idle()
            while not stopped() and (asked := time.monotonic()) < end:
                if not idling:
                    time.sleep(_GLANCE)
                elif self._client.idle_check(_GLANCE) or time.monotonic() - asked < _GLANCE / 2:
                    break  # news, or a socket that is readable because it has closed
            if idling:
                self._client.idle_done()
