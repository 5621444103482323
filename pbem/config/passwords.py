"""Passwords, from the environment, a private file or a command. No error ever shows one."""

import os
import subprocess
from pathlib import Path

from pbem import system
from pbem.errors import Trouble
from pbem.text.decode import decode

PASSWORD_FILE = "password"  # in the home, for one that was typed at `pbem init`
_COMMAND_SECONDS = 30


def read_password(source: tuple[str, str], home: Path) -> str:
    kind, value = source
    if kind == "password_env":
        if not os.environ.get(value):
            # Somebody may have typed the password itself where the name belongs.
            name = value if value.isupper() else "that password_env names"
            raise Trouble(f"the variable {name} is not set; cron does not read your profile")
        return os.environ[value]
    data = (
        _from_file(home / Path(value).expanduser())
        if kind == "password_file"
        else _run(value, home)
    )
    lines = (decode(data) or "").splitlines()
    if not lines or not lines[0].strip():
        raise Trouble(f"{kind} gave no password, or one that is not text")
    return lines[0]


def _from_file(path: Path) -> bytes:
    try:
        if not system.is_private(path):
            raise Trouble(f"other users can read {path}; run: {system.how_to_make_private(path)}")
        return path.read_bytes()
    except OSError as error:
        raise Trouble(f"cannot read the password file {path}: {error.strerror}") from None


def _run(command: str, home: Path) -> bytes:
    try:
        done = subprocess.run(
            command,
            shell=True,
            cwd=home,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_COMMAND_SECONDS,
            **system.QUIETLY,
        )
    except subprocess.TimeoutExpired:
        raise Trouble(f"password_command took more than {_COMMAND_SECONDS} seconds") from None
    if done.returncode:
        raise Trouble(f"password_command ended with status {done.returncode}; try it by hand")
    return bytes(done.stdout)
