"""What `pbem doctor` checks of the computer: where the home is, and who can read it."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from pbem import system
from pbem.admin.findings import Finding
from pbem.moderator.home import Home
from pbem.phrases import Phrase

_CLOUD = re.compile(
    r"(onedrive|dropbox)( ?[-(].*)?|google ?drive|my drive|我的雲端硬碟|icloud ?drive"
    r"|mobile documents|cloudstorage|nextcloud|owncloud|pcloud ?drive|synologydrive|megasync",
    re.I,
)
_ICLOUD = "Library/Mobile Documents/com~apple~CloudDocs"


def examine_folder(home: Home) -> Iterator[Finding]:
    yield _permissions(home)
    if synced := _synced_folder(home.path.resolve()):
        text = Phrase("found.synced", synced=synced)
        mend = Phrase("found.mend_folder", folder=Path.home() / "pbem")
        yield Finding("FAIL", "folder", text, mend)


def _permissions(home: Home) -> Finding:
    folders = [folder for folder in (home.game_files.folder, home.state) if folder.exists()]
    paths = [path for folder in folders for path in folder.iterdir() if path.name != "examples"]
    if not all(os.access(path, os.R_OK | os.W_OK) for path in (home.path, *folders, *paths)):
        mend = Phrase("found.mend_owner")
        return Finding("FAIL", "permissions", Phrase("found.unwritable"), mend)
    if loose := [path for path in paths if not system.is_private(path)]:
        mends = map(system.how_to_make_private, dict.fromkeys(path.parent for path in loose))
        return Finding(
            "FAIL", "permissions", Phrase("found.loose", path=loose[0]), "; ".join(mends)
        )
    if shutil.disk_usage(home.path).free < 2**24:
        return Finding("FAIL", "permissions", Phrase("found.full"), Phrase("found.mend_full"))
    return Finding("ok", "permissions", Phrase("found.private"))


def _synced_folder(path: Path) -> Path | None:
    """Find a folder above a path that a cloud drive keeps. A Mac's own folders can be iCloud's."""
    user = Path.home()
    known = {user / name for name in ("Desktop", "Documents") if (user / _ICLOUD / name).exists()}
    known |= {
        Path(value) for name, value in os.environ.items() if name.upper().startswith("ONEDRIVE")
    }
    folders = (path, *path.parents)
    return next((one for one in folders if one in known or _CLOUD.fullmatch(one.name)), None)
