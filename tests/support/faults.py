"""Ways of making a tick go wrong."""

import os
import select
import signal
import socket
import sqlite3
import ssl
import sys
import threading
import warnings
from contextlib import suppress
from itertools import count, product

import pytest

from pbem.moderator.home import Home
from pbem.moderator.tick import tick

_AUDITED = {"os.rename", "os.remove", "os.utime", "os.mkdir"}

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX system")


def fork_tick(world, prepare=None):
    """The pid of a child that runs one tick, and exits with 1 if it reports a problem."""
    if not hasattr(os, "fork"):
        pytest.skip("it forks a tick")
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pid = os.fork()
    if pid:
        return pid
    try:
        home = Home(world.path, world.now)
        if prepare:
            prepare()
        os._exit(bool(tick(home)))
    finally:
        os._exit(70)


def status_of(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def die_at(step):
    """SIGKILL just before the process's nth step that can leave a trace outside it.

    That is to open a file for writing, to write, sync, rename or remove one, to send, or to run a
    SQL statement other than a query.
    """
    steps = count()

    def take_a_step():
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def counted(function):
        def call(*arguments, **keywords):
            take_a_step()
            return function(*arguments, **keywords)

        return call

    def audit(event, arguments):
        if event in _AUDITED or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            take_a_step()

    def connect(path, real=sqlite3.connect):
        database = real(path)
        database.set_trace_callback(lambda sql: sql.startswith("SELECT") or take_a_step())
        return database

    def prepare():
        sys.addaudithook(audit)
        sqlite3.connect = connect
        os.write, os.fsync = counted(os.write), counted(os.fsync)
        for kind, name in product((socket.socket, ssl.SSLSocket), ("send", "sendall")):
            setattr(kind, name, counted(getattr(kind, name)))

    return prepare


class Proxy:
    """Stands between a tick and a server, and hangs or hangs up after so many of its answers."""

    def __init__(self, port):
        self._target, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.fail_after, self.hang, self.failed = None, False, False
        self._open = []
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                threading.Thread(target=self._relay, args=[client], daemon=True).start()

    def _relay(self, client):
        answers = 0
        with (
            suppress(OSError),
            client,
            socket.create_connection(("127.0.0.1", self._target)) as server,
        ):
            self._open.append(client)
            while True:
                source = select.select([client, server], [], [])[0][0]
                if not (data := source.recv(2**16)):
                    return
                if source is server and answers == self.fail_after:
                    self.failed = True
                    client.sendall(data[: len(data) // 2])
                    while self.hang and client.recv(2**16):
                        pass
                    return
                answers += source is server
                (client if source is server else server).sendall(data)

    def cut(self):
        for client in self._open:
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
