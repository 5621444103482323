"""Reading an IMAP mailbox without changing it: nothing is moved, flagged or deleted."""

import io
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import accumulate
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError
from msgspec import Struct

from pbem import __version__
from pbem.channels.mail.servers.cursor import Missed, Position
from pbem.channels.mail.servers.transport import (
    HEAD,
    LARGEST,
    Arrival,
    Cause,
    Endpoint,
    Login,
    outage,
    tls_context,
)

Cursor = dict[str, Position]
_SPAM_NAMES = (
    *("junk", "spam", "bulk", "bulk mail", "junk email", "junk e-mail", "junk mail"),
    *("垃圾郵件", "垃圾邮件", "垃圾電郵", "垃圾信件", "垃圾信件匣", "垃圾箱"),
)
_BATCH_BYTES, _BATCH_MAILS = 4 * 2**20, 200
_LONGEST_IDLE, _GLANCE = 20, 0.25  # seconds
_PATIENCE = 4  # timeouts that one command may take in all, however the server drips its answer


class _Listed(Struct, frozen=True):
    uid: int
    size: int
    arrived: int


class Imap:
    def __init__(self, server: Endpoint, login: Login, folder: str = "INBOX") -> None:
        self._server, self._folder, self._secret = server, folder, login.secret
        self._client: Any = None
        self.closed_folders: list[str] = []  # for spam, which would not open when last tried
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
            watchdog.join()  # or threads pile up, each with tens of megabytes of address space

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

    def _opened(self) -> Iterator[tuple[str, int, int]]:
        """Open each folder in turn, and yield it with its UIDVALIDITY and its highest UID."""
        self.closed_folders = []
        for folder in self.folders():
            if found := self._select(folder):
                yield folder, *found
            else:
                self.closed_folders.append(folder)

    def start(self, *, from_the_top: bool) -> Cursor:
        """Make the cursor of a mailbox that is read for the first time. All in it is old mail."""
        cursor = {}
        for folder, validity, top in self._opened():
            until = max((mail.arrived for mail in self._describe([top] if top else [])), default=0)
            cursor[folder] = Position(validity, 0 if from_the_top else top, top, until)
        return cursor

    def fetch(self, cursor: Cursor, missed: list[Missed], now: datetime) -> Iterator[Arrival]:
        """Yield new mail, oldest first. The cursor passes one when the caller comes back for more.

        A mail that is listed but not handed over goes into `missed`, and is asked for again.
        """
        for folder, validity, top in self._opened():
            place = cursor.get(folder, Position(validity, 0, 0, 0))
            if place.validity != validity:
                place = Position(validity, 0, top, place.old_until)
                missed[:] = [mail for mail in missed if mail.folder != folder]
            cursor[folder] = place
            again = {
                mail.uid: mail for mail in missed if mail.folder == folder and mail.is_due(now)
            }
            for uid, listed, raw in self._read(self._wanted(again, missed, place.uid, top)):
                if listed and raw is not None:
                    is_old = uid <= place.reread_to and listed.arrived <= place.old_until
                    yield Arrival(raw, listed.size, needs_key=is_old or folder != self._folder)
                    missed[:] = [mail for mail in missed if mail is not again.get(uid)]
                elif uid in again:
                    again[uid].tries, again[uid].tried = again[uid].tries + 1, now
                else:
                    missed.append(Missed(folder, uid, now, now))
                cursor[folder] = place._replace(uid=max(uid, place.uid))

    def _wanted(
        self, again: dict[int, Missed], missed: list[Missed], last: int, top: int
    ) -> list[int]:
        """List the UIDs to read. A missed mail that has since been deleted is forgotten."""
        if not again and top <= last:
            return []
        with self._guard():
            uids = set(self._client.search(["UID", f"{min([*again, last + 1])}:*"]))
        missed[:] = [mail for mail in missed if mail.uid in uids or mail is not again.get(mail.uid)]
        return sorted(uid for uid in uids if uid > last or uid in again)

    def _select(self, folder: str) -> tuple[int, int] | None:
        """Open a folder, and give its UIDVALIDITY and its highest UID, or 0 if it is empty.

        None for a spam folder that the server refuses, as play can go on without it.
        """
        with self._guard():
            try:
                status = self._examine(folder)
            except IMAPClientAbortError:
                raise
            except IMAPClientError as refusal:
                if folder != self._folder:
                    return None
                raise IMAPClientError(f"the folder {folder} will not open: {refusal}") from None
            uids = self._client.search(["UID", "*"]) if status[b"EXISTS"] else []
            return status[b"UIDVALIDITY"], max(uids, default=0)

    def _examine(self, folder: str) -> Any:
        try:
            return self._client.select_folder(folder, readonly=True)
        except IMAPClientError as refusal:
            if isinstance(refusal, IMAPClientAbortError) or not self._client.has_capability("ID"):
                raise
        # NetEase's servers refuse a client until it has named itself.
        self._client.id_({"name": "pbem", "version": __version__})
        return self._client.select_folder(folder, readonly=True)

    def _ask(self, uids: list[int], items: list[str], size: int = 0) -> dict[int, dict[bytes, Any]]:
        """Fetch what the server will give. One bad mail can fail a batch, which is then split."""
        if not uids:
            return {}
        with self._guard(extra=size / 2**16):
            try:
                return dict(self._client.fetch(uids, items))
            except IMAPClientAbortError:
                raise
            except IMAPClientError as refusal:
                if "failed" not in str(refusal):  # it is garbled, not refused
                    raise
        if not (half := len(uids) // 2):
            return {}
        return self._ask(uids[:half], items, size) | self._ask(uids[half:], items, size)

    def _describe(self, uids: list[int]) -> list[_Listed]:
        found = self._ask(uids, ["RFC822.SIZE", "INTERNALDATE"])
        listed = []
        for uid in filter(found.get, uids):
            size, arrived = found[uid].get(b"RFC822.SIZE"), found[uid].get(b"INTERNALDATE")
            if isinstance(size, int):
                listed.append(_Listed(uid, size, int(arrived.timestamp()) if arrived else 0))
        return listed

    def _read(self, uids: list[int]) -> Iterator[tuple[int, _Listed | None, bytes | None]]:
        """Fetch mails in batches, giving None for what the server withholds."""
        for start in range(0, len(uids), _BATCH_MAILS):
            wanted = uids[start : start + _BATCH_MAILS]
            listed, bodies = {mail.uid: mail for mail in self._describe(wanted)}, dict[int, Any]()
            for at, uid in enumerate(wanted):
                mail = listed.get(uid)
                if mail and mail.size > _BATCH_BYTES:
                    yield uid, mail, self._in_pieces(mail)
                    continue
                if mail and uid not in bodies:
                    bodies = self._batch(
                        [listed[later] for later in wanted[at:] if later in listed]
                    )
                yield uid, mail, bodies.pop(uid, None) or None

    def _batch(self, listed: list[_Listed]) -> dict[int, bytes | None]:
        """Fetch as many of these mails, from the first on, as make one batch."""
        totals = accumulate(mail.size for mail in listed)
        uids = [
            mail.uid for mail, total in zip(listed, totals, strict=True) if total <= _BATCH_BYTES
        ]
        found = self._ask(uids, ["BODY.PEEK[]"], _BATCH_BYTES)
        return {uid: found.get(uid, {}).get(b"BODY[]") for uid in uids}

    def _in_pieces(self, mail: _Listed) -> bytes | None:
        """Fetch a large mail so that it is in memory only once. Of one too large, only the head."""
        whole, step = io.BytesIO(), HEAD if mail.size > LARGEST else _BATCH_BYTES
        while whole.tell() < (HEAD if mail.size > LARGEST else LARGEST):
            found = self._ask([mail.uid], [f"BODY.PEEK[]<{whole.tell()}.{step}>"], step)
            piece = found.get(mail.uid, {}).get(b"BODY[]<%d>" % whole.tell())
            if piece is None:
                return None
            if whole.write(piece) < step:
                break
        return whole.getvalue() or None

    def find(self, word: str) -> tuple[str, bytes] | None:
        """Find a mail that holds this word, and give its folder and the start of it."""
        for folder, _, _ in self._opened():
            with self._guard():
                uids = self._client.search(["TEXT", word])
            for _, _, raw in self._read(uids[:1]):
                return folder, raw or b""
        return None

    def wait(self, cursor: Cursor, seconds: float, stopped: Callable[[], bool]) -> None:
        """Return when there may be new mail, the time is up, or the caller wants to stop."""
        known = cursor.get(self._folder, Position(0, 0, 0, 0))
        end, spell = time.monotonic() + seconds, 1
        while not stopped() and time.monotonic() < end:
            validity, top = self._select(self._folder) or (0, 0)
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
