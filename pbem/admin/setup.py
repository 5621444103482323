"""Making a home."""

from collections.abc import Callable
from pathlib import Path

import yaml

from pbem.config.home import read_config
from pbem.config.passwords import PASSWORD_FILE
from pbem.errors import BadInput
from pbem.moderator import connections
from pbem.moderator.home import Home
from pbem.store import files


def write_config(home: Home, fields: dict[str, object], password: str | None) -> Path:
    """Write pbem.yaml and any password, but only if the config reads back."""
    path = home.path / "pbem.yaml"
    text = yaml.safe_dump({"format": 1} | fields, allow_unicode=True, sort_keys=False)
    read_config(text, "the answers", home.path)
    if password:
        files.write(home.path / PASSWORD_FILE, f"{password}\n".encode())
    files.write(path, text.encode())
    files.private_folder(home.game_files.folder)
    return path


def sign_in(home: Home, show: Callable[[str, str], None]) -> None:
    from pbem.channels.mail.servers import oauth

    app = home.config.oauth
    if app is None:
        raise BadInput("pbem.yaml has no oauth section, so there is nothing to sign in to")
    grant = oauth.sign_in(app.device_url, app.token_url, app.client_id, app.scope, show)
    with files.lock(home.work_lock, wait=True):
        connections.keep(home, grant)
