"""Work in a process of its own, which no tick waits for and which is ended on time."""

import faulthandler
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pbem
from pbem import system
from pbem.moderator.home import Home

_running: list[subprocess.Popen[bytes]] = []  # kept until they end, which `serve` lives to see


def start(module: str, home: Home, words: list[str]) -> None:
    """Run a module, which calls `begin`. No secret is passed: the process reads its own."""
    now = home.fixed_now.isoformat() if home.fixed_now else ""
    _running[:] = [child for child in _running if child.poll() is None]
    child = subprocess.Popen(
        [sys.executable, "-m", module, home.path.absolute(), now, *words],
        cwd=Path(pbem.__file__).parents[1],  # so that it is this copy of pbem that runs
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,  # cron would wait for a pipe to close
        stderr=subprocess.DEVNULL,
        **system.APART,
    )
    _running.append(child)


def begin(deadline: int, arguments: list[str]) -> tuple[Home, list[str]]:
    """In the new process: have it killed after so many seconds, and give what `start` was given."""
    # This watchdog is a thread of C, so it ends the process even if Python is stuck.
    faulthandler.dump_traceback_later(deadline, exit=True, file=os.open(os.devnull, os.O_WRONLY))
    path, now, *words = arguments
    return Home(Path(path), datetime.fromisoformat(now) if now else None), words
