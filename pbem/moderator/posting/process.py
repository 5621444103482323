"""A visit as a process of its own, which no tick waits for and which is ended on time."""

import faulthandler
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pbem
from pbem import system
from pbem.moderator.home import Home

DEADLINE = 240  # seconds, so that a visit is over before the next may begin
_running: list[subprocess.Popen[bytes]] = []  # kept until they end, which `serve` lives to see


def start(home: Home, names: list[str]) -> None:
    """Start a visit for these games. The password is not passed: the visit reads it itself."""
    now = home.fixed_now.isoformat() if home.fixed_now else ""
    _running[:] = [child for child in _running if child.poll() is None]
    child = subprocess.Popen(
        [sys.executable, "-m", __spec__.name, home.path.absolute(), now, *names],
        cwd=Path(pbem.__file__).parents[1],  # so that it is this copy of pbem that runs
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,  # cron would wait for a pipe to close
        stderr=subprocess.DEVNULL,
        **system.APART,
    )
    _running.append(child)


def main(path: str, now: str, *names: str) -> None:
    # This watchdog is a thread of C, so it ends the process even if Python is stuck.
    faulthandler.dump_traceback_later(DEADLINE, exit=True, file=os.open(os.devnull, os.O_WRONLY))
    from pbem.moderator.posting.visit import visit

    visit(Home(Path(path), datetime.fromisoformat(now) if now else None), [*names], DEADLINE / 2)


if __name__ == "__main__":
    main(*sys.argv[1:])
