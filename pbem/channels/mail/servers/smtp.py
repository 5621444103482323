"""Sending on one SMTP connection, and telling one recipient's trouble from everyone's."""

import asyncio
import re
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import aiosmtplib

from pbem.channels.mail.blame import LIMIT, OWN_LIMIT, blame
from pbem.channels.mail.servers.transport import (
    Cause,
    Endpoint,
    Login,
    Outage,
    Rejected,
    TooLarge,
    Unanswered,
    outage,
    tls_context,
)

_PATIENCE = 4  # timeouts that one step may take in all
# Giving up on the answer to a whole mail delivers it twice, so RFC 5321 allows that ten minutes.
_PATIENCE_AFTER_DATA = 20


class Smtp:
    def __init__(self, server: Endpoint, login: Login | None, sender: str) -> None:
        self._server, self._login, self._sender = server, login, sender
        context = tls_context(server.ca_file) if server.tls != "none" else None
        self._loop = asyncio.new_event_loop()
        self._carried = 0  # mails on this connection
        self._client = aiosmtplib.SMTP(
            hostname=server.host,
            port=server.port,
            use_tls=server.tls == "implicit",
            start_tls=server.tls == "starttls",  # None would fall back to clear text
            tls_context=context,
            timeout=server.timeout,
            local_hostname=sender.rpartition("@")[2],
        )
        try:
            self._connect()
        except Outage:
            self.close()
            raise

    def _run(self, step: Coroutine[Any, Any, object], patience: int = _PATIENCE) -> None:
        self._loop.run_until_complete(asyncio.wait_for(step, self._server.timeout * patience))

    def _outage(self, error: BaseException, cause: Cause) -> Outage:
        self._client.close()
        return outage("SMTP", self._server, error, cause, self._login.secret if self._login else "")

    def _connect(self) -> None:
        cause: Cause = "connect"
        self._carried = 0
        try:
            self._run(self._client.connect())
            cause = "login"
            if self._login:
                self._run(self._log_in(self._login))
            elif self._client.is_ehlo_or_helo_needed:  # only its answer tells of SIZE and 8BITMIME
                self._run(self._greet())
        except (OSError, aiosmtplib.SMTPException, ValueError) as error:
            raise self._outage(error, "tls" if "STARTTLS" in str(error) else cause) from None

    async def _greet(self) -> None:
        try:
            await self._client.ehlo()
        except aiosmtplib.SMTPHeloError:
            await self._client.helo()

    async def _log_in(self, login: Login) -> None:
        if login.is_token:
            await self._client.auth_xoauth2(login.user, login.secret)
        else:
            await self._client.login(login.user, login.secret)

    def send(self, recipient: str, data: bytes) -> None:
        """Hand over one mail. Raises `Rejected` or `Outage`."""
        if not self._client.is_connected:
            self._connect()
        if not (data.isascii() or self._client.supports_extension("8bitmime")):
            raise Rejected("554 5.6.3")  # RFC 6152 forbids it, and a BBS decodes nothing else
        try:
            self._run(self._address(recipient, data))
            self._hand_over(data)
            self._carried += 1
        except (aiosmtplib.SMTPRecipientRefused, aiosmtplib.SMTPDataError) as error:
            raise self._judge(error) from None
        except (OSError, aiosmtplib.SMTPException) as error:
            if isinstance(error, aiosmtplib.SMTPSenderRefused) and _is_too_large(error):
                raise self._judge(error) from None
            closed = isinstance(error, ConnectionError) or getattr(error, "code", 0) == 421
            if closed and self._carried:  # servers limit the mails on one connection
                self._client.close()
                return self.send(recipient, data)
            cause: Cause = "quota" if LIMIT.search(str(error)) else "refused"
            raise self._outage(error, "dropped" if isinstance(error, OSError) else cause) from None
        return None

    async def _address(self, recipient: str, data: bytes) -> None:
        options = [f"SIZE={len(data)}"] if self._client.supports_extension("size") else []
        if not data.isascii():
            options.append("BODY=8BITMIME")
        await self._client.mail(self._sender, options=options)
        await self._client.rcpt(recipient)

    def _hand_over(self, data: bytes) -> None:
        try:
            self._run(self._client.data(data, timeout=None), _PATIENCE_AFTER_DATA)
        except TimeoutError as error:
            raise Unanswered("timeout", str(self._outage(error, "timeout"))) from None

    def _judge(self, error: aiosmtplib.SMTPResponseException) -> Exception:
        with suppress(OSError, aiosmtplib.SMTPException):
            self._run(self._client.rset())
        at_recipient = isinstance(error, aiosmtplib.SMTPRecipientRefused)
        whose = blame(f"{error.code} {error.message}")
        if _is_too_large(error):
            return TooLarge(_status(error), after_data=not at_recipient)
        if OWN_LIMIT.search(error.message):
            return self._outage(error, "quota")
        if whose == "account":  # unless other mail gets through
            cause: Cause = "quota" if LIMIT.search(error.message) else "refused"
            return Rejected(_status(error), as_outage=self._outage(error, cause))
        if error.code in (421, 530, 535) or (at_recipient and not self._takes_mail_for_us()):
            return self._outage(error, "refused")
        is_gone = whose == "gone" and error.code >= 500
        return Rejected(_status(error), no_mailbox=is_gone, after_data=not at_recipient)

    def _takes_mail_for_us(self) -> bool:
        """Ask whether the server would take mail for our own address. Nothing is sent."""
        try:
            self._run(self._address(self._sender, b"."))
            self._run(self._client.rset())
        except (OSError, aiosmtplib.SMTPException):
            return False
        return True

    def close(self) -> None:
        with suppress(OSError, aiosmtplib.SMTPException):
            if self._client.is_connected:
                self._run(self._client.quit(timeout=min(self._server.timeout, 5)))
        self._client.close()
        self._loop.run_until_complete(asyncio.sleep(0))  # lets the transport finish closing
        self._loop.close()


def _status(error: aiosmtplib.SMTPResponseException) -> str:
    found = re.match(r"\s*([45]\.\d\.\d{1,3})", error.message)
    return f"{error.code} {found[1] if found else ''}".strip()


def _is_too_large(error: aiosmtplib.SMTPResponseException) -> bool:
    words = r"5\.3\.4|5\.2\.3|(?:message|mail) (?:size|(?:file |is )?too (?:large|big))"
    return error.code >= 500 and bool(re.search(words, error.message, re.I))
