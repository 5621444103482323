"""Passwords, from the environment, a private file or a command. No error ever shows one."""

import os
import re
import subprocess
from pathlib import Path

from pbem import system
from pbem.errors import Trouble
from pbem.phrases import Phrase
from pbem.text.decode import decode

PASSWORD_FILE = "password"  # in the home, for one that was typed at `pbem init`
_COMMAND_SECONDS = 30


def read_password(source: tuple[str, str], home: Path, *, is_bare: bool = False) -> str:
    """Read a password, or a channel's URL. With `is_bare`, a command is run as by a scheduler."""
    kind, value = source
    match kind.rpartition("_")[2]:
        case "env":
            return _from_environment(kind, value)
        case "file":
            data = _from_file(home / Path(value).expanduser())
        case "command":
            data = _run(kind, value, home, system.bare_environment() if is_bare else None)
        case _:
            return value
    lines = (decode(data) or "").splitlines()
    if not lines or not lines[0].strip():
        raise Trouble(Phrase("password.empty", kind=kind))
    return lines[0]


def without_groups(password: str) -> str:
    """Join an app password that was copied as Google shows it, in four groups."""
    is_grouped = re.fullmatch(r"\s*[a-z]{4}(\s[a-z]{4}){3}\s*", password)
    return "".join(password.split()) if is_grouped else password


def _from_environment(kind: str, variable: str) -> str:
    if not os.environ.get(variable):
        # Somebody may have typed the password itself where the name belongs.
        name = variable if variable.isupper() else Phrase("password.unnamed", kind=kind)
        raise Trouble(Phrase("password.unset", name=name))
    return os.environ[variable]


def _from_file(path: Path) -> bytes:
    try:
        if not system.is_private(path):
            raise Trouble(
                Phrase("password.not_private", path=path, command=system.how_to_make_private(path))
            )
        return path.read_bytes()
    except OSError as error:
        raise Trouble(Phrase("password.unreadable", path=path, why=error.strerror)) from None


def _run(kind: str, command: str, home: Path, environment: dict[str, str] | None) -> bytes:
    try:
        done = subprocess.run(
            command,
            shell=True,
            cwd=home,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_COMMAND_SECONDS,
            **system.QUIETLY,
        )
    except subprocess.TimeoutExpired:
        raise Trouble(Phrase("password.slow", kind=kind, seconds=_COMMAND_SECONDS)) from None
    if done.returncode:
        raise Trouble(Phrase("password.failed", kind=kind, status=done.returncode))
    return bytes(done.stdout)
