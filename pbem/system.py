"""All that pbem does differently on Windows, on macOS and on Linux."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

if sys.platform == "win32":
    SCHEDULERS = ("windows",)
    CONSOLE = "oem"  # the encoding in which the system's own programs print
    # `subprocess` arguments for a child that opens no window, and for one that also outlives us.
    QUIETLY: dict[str, Any] = {"creationflags": subprocess.CREATE_NO_WINDOW}
    APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    }
    # The system, its administrators, and the two stand-ins for a file's owner.
    _TRUSTED = ("S-1-5-18", "S-1-5-32-544", "S-1-3-0", "S-1-3-4")

    def program() -> list[str]:
        """Give the command that runs pbem with no console."""
        return [str(Path(sys.executable).with_name("pythonw.exe")), "-m", "pbem"]

    def bare_environment() -> dict[str, str]:
        """Give the environment of a scheduled program. Here it is the user's own."""
        return dict(os.environ)

    def user_id() -> int:
        return 0

    def sync_folder(path: Path) -> None:
        """Do nothing, as Windows cannot open a folder, and NTFS journals a rename."""

    def keep_private(path: Path) -> None:
        """Give a new file or folder to this user alone, whatever its parent allows."""
        import win32security as security

        inherited = "OICI" if path.is_dir() else ""
        rules = "".join(f"(A;{inherited};FA;;;{sid})" for sid in (_user(), _TRUSTED[0]))
        wanted = security.ConvertStringSecurityDescriptorToSecurityDescriptor(f"D:P{rules}", 1)
        try:
            security.SetFileSecurity(str(path), security.DACL_SECURITY_INFORMATION, wanted)
        except security.error:  # a FAT drive has no owners, which `is_private` then reports
            return

    def is_private(path: Path) -> bool:
        import win32security as security

        path.stat()  # so that a missing file is the same error as elsewhere
        found = security.GetNamedSecurityInfo(str(path), 1, security.DACL_SECURITY_INFORMATION)
        access: Any = found.GetSecurityDescriptorDacl()
        if access is None:
            return False
        rules = map(access.GetAce, range(access.GetAceCount()))
        allowed = (rule[-1] for rule in rules if rule[0][0] == security.ACCESS_ALLOWED_ACE_TYPE)
        return {*map(security.ConvertSidToStringSid, allowed)} <= {_user(), *_TRUSTED}

    def how_to_make_private(path: Path) -> str:
        rights = "(OI)(CI)F" if path.is_dir() else "F"
        reset = f'icacls "{path}" /reset /t /q'
        return f'{reset}, and then icacls "{path}" /inheritance:r /grant:r "*{_user()}:{rights}"'

    def _user() -> str:
        import win32api
        import win32security as security

        token = security.OpenProcessToken(win32api.GetCurrentProcess(), security.TOKEN_QUERY)
        sid, _ = security.GetTokenInformation(token, security.TokenUser)
        return str(security.ConvertSidToStringSid(sid))

else:
    SCHEDULERS = ("launchd",) if sys.platform == "darwin" else ("cron", "systemd")
    CONSOLE = "utf-8"
    QUIETLY: dict[str, Any] = {}
    APART: dict[str, Any] = {"start_new_session": True}

    def program() -> list[str]:
        script = Path(sys.executable).with_name("pbem")
        return [str(script)] if script.exists() else [sys.executable, "-m", "pbem"]

    def bare_environment() -> dict[str, str]:
        kept = {name: os.environ[name] for name in ("HOME", "LOGNAME") if name in os.environ}
        return kept | {"PATH": "/usr/bin:/bin"}

    def user_id() -> int:
        return os.getuid()

    def sync_folder(path: Path) -> None:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

    def keep_private(path: Path) -> None:
        """Do nothing, as the mode that it was made with has seen to that."""

    def is_private(path: Path) -> bool:
        return not path.stat().st_mode & 0o077

    def how_to_make_private(path: Path) -> str:
        how = ["-R", "go-rwx"] if path.is_dir() else ["600"]
        return shlex.join(["chmod", *how, str(path)])
