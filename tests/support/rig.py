"""Real Dovecot and Postfix on loopback, for the tests and the benchmark.

Every address at example.test has a mailbox with the password below, except that `gone*` is
refused with 5.1.1, `full*` with 4.2.2 and `capped*` with Gmail's 5.4.5. Nothing can be relayed.
"""

import imaplib
import os
import shutil
import signal
import smtplib
import socket
import ssl
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

PASSWORD = "rig-pass-7f3a"
_DOVECOT, _POSTFIX = "/usr/sbin/dovecot", "/usr/lib/postfix/sbin/master"
_DOVECOT_CONF = """
base_dir = {root}/run
state_dir = {root}/run
log_path = {root}/dovecot.log
protocols = imap lmtp
listen = 127.0.0.1
ssl_cert = <{root}/cert.pem
ssl_key = <{root}/key.pem
auth_mechanisms = plain login xoauth2
auth_failure_delay = 0
mail_location = maildir:~/mail
mail_fsync = never
mail_max_userip_connections = 100
imap_capability = IMAP4rev1 SASL-IR IDLE SPECIAL-USE LITERAL+ ID
passdb {{
  driver = passwd-file
  args = username_format=%d {root}/passwords
}}
userdb {{
  driver = static
  args = uid=nobody gid=nogroup home={root}/users/%n allow_all_users=yes
}}
namespace inbox {{
  inbox = yes
  mailbox Unwanted {{
    special_use = \\Junk
  }}
}}
service imap-login {{
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
service anvil {{
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service auth {{
  unix_listener {root}/spool/private/auth {{
    mode = 0666
  }}
}}
service lmtp {{
  unix_listener {root}/spool/private/deliver {{
    mode = 0666
  }}
}}
"""
_MAIN_CF = """
compatibility_level = 3.6
myhostname = rig.example.test
mydestination =
alias_maps =
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
queue_directory = {root}/spool
data_directory = {root}/data
maillog_file_prefixes = {root}
maillog_file = {root}/postfix.log
message_size_limit = 0
in_flow_delay = 0
smtpd_peername_lookup = no
smtpd_error_sleep_time = 0
smtpd_tls_chain_files = {root}/key.pem, {root}/cert.pem
smtpd_tls_security_level = encrypt
smtpd_sasl_auth_enable = yes
smtpd_sasl_type = dovecot
smtpd_sasl_path = private/auth
smtpd_client_restrictions = permit_sasl_authenticated, reject
smtpd_relay_restrictions = reject_unauth_destination
smtpd_recipient_restrictions = check_recipient_access regexp:{root}/refusals
virtual_mailbox_domains = example.test
virtual_transport = lmtp:unix:private/deliver
default_transport = error:this rig relays nothing
"""
_REFUSALS = """
/^gone/ 550 5.1.1 No such user
/^full/ 452 4.2.2 The mailbox is full
/^capped/ 550 5.4.5 Daily user sending limit exceeded
"""
_SERVICES = {  # as in master.cf
    "cleanup": "unix n - n - 0 cleanup",
    "qmgr": "unix n - n 300 1 qmgr",
    "tlsmgr": "unix - - n - 1 tlsmgr",
    "rewrite": "unix - - n - - trivial-rewrite",
    "postlog": "unix-dgram n - n - 1 postlogd",
    **dict.fromkeys(("bounce", "defer", "trace"), "unix - - n - 0 bounce"),
    **dict.fromkeys(("error", "retry"), "unix - - n - - error"),
    **{name: f"unix - - n - - {name}" for name in ("proxymap", "lmtp")},
    "scache": "unix - - n - 1 scache",
}
_QUEUES = "active bounce corrupt defer deferred flush hold incoming private public trace"


def why_not() -> str | None:
    if os.name != "posix":
        return "Dovecot and Postfix do not run on this system"
    if not (Path(_DOVECOT).exists() and Path(_POSTFIX).exists()):
        return "Dovecot and Postfix are not installed (dovecot-imapd, dovecot-lmtpd, postfix)"
    version = subprocess.run([_DOVECOT, "--version"], capture_output=True, text=True).stdout
    if not version.startswith("2.3"):
        return "the test servers are configured for Dovecot 2.3"
    return "Postfix can only be started by root" if os.geteuid() else None


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [server.getsockname()[1] for server in held]


def make_certificate(folder: Path) -> None:
    """cert.pem and key.pem for localhost. The certificate is its own authority."""
    command = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost"
    options = "-addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem"
    subprocess.run(f"{command} {options}".split(), cwd=folder, check=True, capture_output=True)


def until(ready: Callable[[], object], what: str, seconds: float = 30, every: float = 0.02) -> None:
    end = time.monotonic() + seconds
    while not ready():
        if time.monotonic() > end:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(every)


class Rig:
    def __init__(self) -> None:
        # Short, as it holds sockets, and open, as the servers drop their privileges.
        self.root = Path(tempfile.mkdtemp(prefix="pbem-rig-", dir="/tmp"))
        self.root.chmod(0o755)
        self.imap, self.imaps, self.smtp, self.smtps = free_ports(4)
        self.ca_file = self.root / "cert.pem"
        self._running: dict[str, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Self:
        try:
            self._configure()
            self.start("dovecot")
            self.start("postfix")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        for name in list(self._running):
            self.stop(name)
        shutil.rmtree(self.root, ignore_errors=True)

    def _configure(self) -> None:
        root = self.root
        make_certificate(root)
        owners = {"spool": "root", "spool/pid": "root", "users": "nobody", "data": "postfix"}
        for name, owner in (owners | {f"spool/{q}": "postfix" for q in _QUEUES.split()}).items():
            (root / name).mkdir()
            (root / name).chmod(0o700 if owner == "postfix" else 0o755)
            shutil.chown(root / name, owner)
        listeners = {
            f"127.0.0.1:{self.smtp}": "inet n - n - - smtpd",
            f"127.0.0.1:{self.smtps}": "inet n - n - - smtpd -o smtpd_tls_wrappermode=yes",
        }
        files = {
            "dovecot.conf": _DOVECOT_CONF.format(root=root, imap=self.imap, imaps=self.imaps),
            "passwords": f"example.test:{{PLAIN}}{PASSWORD}::::::user=%u\n",
            "main.cf": _MAIN_CF.format(root=root),
            "master.cf": "".join(f"{k} {v}\n" for k, v in (listeners | _SERVICES).items()),
            "refusals": _REFUSALS,
        }
        for name, text in files.items():
            (root / name).write_text(text)
            (root / name).chmod(0o644)
            os.utime(root / name, (time.time() - 100,) * 2)  # Postfix waits for new files to settle

    def start(self, name: str) -> None:
        command, port = {
            "dovecot": ([_DOVECOT, "-F", "-c", f"{self.root}/dovecot.conf"], self.imap),
            "postfix": ([_POSTFIX, "-d", "-c", str(self.root)], self.smtp),
        }[name]
        self._running[name] = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, start_new_session=True
        )

        def greets() -> bool:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port), 5) as client:
                return client.recv(4) in (b"* OK", b"220 ")
            return False

        until(greets, name)

    def stop(self, name: str) -> None:
        server = self._running.pop(name)
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(server.pid, signal.SIGTERM)
            server.wait(5)
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()

    def maildir(self, address: str) -> Path:
        return self.root / "users" / address.partition("@")[0] / "mail"

    def settle(self) -> None:
        """Wait until Postfix has delivered everything that it has taken."""
        queues = [self.root / "spool" / name for name in ("incoming", "active", "incoming")]
        until(lambda: not any(any(q.iterdir()) for q in queues), "the mail queue", 300, 0.005)

    def sender(self) -> smtplib.SMTP:
        context = ssl.create_default_context(cafile=self.ca_file)
        client = smtplib.SMTP_SSL("localhost", self.smtps, "localhost", context=context, timeout=30)
        client.login("players@example.test", PASSWORD)
        return client

    def reader(self, address: str) -> imaplib.IMAP4:
        client = imaplib.IMAP4("127.0.0.1", self.imap, timeout=30)
        client.login(address, PASSWORD)
        return client

    def config(self, address: str) -> dict[str, object]:
        """For pbem.yaml, with the password in PBEM_PASSWORD."""
        both = {"host": "localhost", "password_env": "PBEM_PASSWORD", "ca_file": str(self.ca_file)}
        return {
            "address": address,
            "inbox": {"imap": both | {"port": self.imaps, "tls": "implicit"}},
            "outbox": {"smtp": both | {"port": self.smtp, "tls": "starttls"}},
        }
