"""What `pbem doctor` checks of the computer: who can read the home, and whether it is ticked."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from pbem import system
from pbem.admin import schedulers
from pbem.admin.findings import Finding
from pbem.errors import Trouble
from pbem.moderator.home import Home
from pbem.text.times import HOUR

_CLOUD = re.compile(
    r"(onedrive|dropbox)( ?[-(].*)?|google ?drive|my drive|我的雲端硬碟|icloud ?drive"
    r"|mobile documents|cloudstorage|nextcloud|owncloud|pcloud ?drive|synologydrive|megasync",
    re.I,
)
_ICLOUD = "Library/Mobile Documents/com~apple~CloudDocs"


def examine_folder(home: Home) -> Iterator[Finding]:
    yield _permissions(home)
    if synced := _synced_folder(home.path.resolve()):
        text = f"a cloud drive syncs {synced}, which uploads every secret and can undo moves"
        mend = f"unschedule the home, move it to {Path.home() / 'pbem'}, and schedule it again"
        yield Finding("FAIL", "folder", text, mend)


def _permissions(home: Home) -> Finding:
    folders = [folder for folder in (home.game_files.folder, home.state) if folder.exists()]
    paths = [path for folder in folders for path in folder.iterdir() if path.name != "examples"]
    if not all(os.access(path, os.R_OK | os.W_OK) for path in (home.path, *folders, *paths)):
        mend = "run pbem as the user who owns the home, or give the home to this one"
        return Finding("FAIL", "permissions", "this user cannot write the whole home", mend)
    if loose := [path for path in paths if not system.is_private(path)]:
        mends = map(system.how_to_make_private, dict.fromkeys(path.parent for path in loose))
        return Finding("FAIL", "permissions", f"other users may read {loose[0]}", "; ".join(mends))
    if shutil.disk_usage(home.path).free < 2**24:
        return Finding("FAIL", "permissions", "the disk is nearly full", "free some space")
    return Finding("ok", "permissions", "games and state are private")


def _synced_folder(path: Path) -> Path | None:
    """Find a folder above a path that a cloud drive keeps. A Mac's own folders can be iCloud's."""
    user = Path.home()
    known = {user / name for name in ("Desktop", "Documents") if (user / _ICLOUD / name).exists()}
    known |= {
        Path(value) for name, value in os.environ.items() if name.upper().startswith("ONEDRIVE")
    }
    folders = (path, *path.parents)
    return next((one for one in folders if one in known or _CLOUD.fullmatch(one.name)), None)


def examine_ticks(home: Home, *, has_games: bool) -> Iterator[Finding]:
    try:
        found = schedulers.installed(home.path)
    except Trouble as error:
        found = []
        yield Finding("note", "schedule", f"it could not be read: {error}")
    else:
        if found:
            yield Finding("ok", "schedule", f"{found[0].title} runs the tick every two minutes")
        else:
            yield Finding(
                "note", "schedule", "none", "run `pbem schedule`, or keep `pbem serve` running"
            )
    last = home.last_tick()
    mend = (
        "if it is still so in five minutes, run `pbem tick` to see why"
        if found
        else "run `pbem schedule`"
    )
    if last is None:
        yield Finding("note", "last tick", "none yet", mend)
    elif (age := home.now().timestamp() - last) > HOUR:
        yield Finding("FAIL" if has_games else "note", "last tick", f"{age / HOUR:.0f} h ago", mend)
    else:
        yield Finding("ok", "last tick", f"{max(age, 0) / 60:.0f} min ago")
