"""The least that any program could do: `floor.py IMAP_PORT CA USER [AFTER_UID SMTP_PORT MAILS]`.

It imports the libraries that such a tick must, and does no work that a tick skips.
"""

import os
import sqlite3  # noqa: F401
import ssl
import sys

import click  # noqa: F401
import filelock  # noqa: F401
import msgspec  # noqa: F401
import yaml  # noqa: F401
from imapclient import IMAPClient

imap_port, ca_file, user, *burst = sys.argv[1:]
password, context = os.environ["PBEM_PASSWORD"], ssl.create_default_context(cafile=ca_file)
with IMAPClient("localhost", int(imap_port), ssl_context=context, timeout=30) as imap:
    imap.login(user, password)
    imap.select_folder("INBOX", readonly=True)
    if uids := imap.search(["UID", f"{int(burst[0]) + 1 if burst else 1}:*"]):
        imap.fetch(uids, ["BODY.PEEK[]"])

if burst:
    import asyncio
    import marshal
    from pathlib import Path

    import aiosmtplib
    import jinja2  # noqa: F401
    import opencc  # noqa: F401
    import wcwidth  # noqa: F401

    async def send(port: int, mails: list[tuple[str, bytes]]) -> None:
        smtp = aiosmtplib.SMTP(
            hostname="localhost", port=port, start_tls=True, tls_context=context, local_hostname="x"
        )
        async with smtp:
            await smtp.login(user, password)
            for recipient, data in mails:
                await smtp.sendmail(user, [recipient], data)

    asyncio.run(send(int(burst[1]), marshal.loads(Path(burst[2]).read_bytes())))
