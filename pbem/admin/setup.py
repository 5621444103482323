"""Making a home, and setting it going."""

import time
from collections.abc import Callable
from pathlib import Path

import yaml

from pbem.admin import hosting, schedulers
from pbem.admin.findings import Finding
from pbem.admin.tick_checks import examine_schedule, silence_of
from pbem.channels.mail.servers import oauth
from pbem.config.home import read_config
from pbem.config.passwords import PASSWORD_FILE
from pbem.config.players import ListedPlayer
from pbem.errors import BadInput
from pbem.moderator import connections
from pbem.moderator.home import Home
from pbem.moderator.tick import tick
from pbem.phrases import Phrase
from pbem.rules.cards import FEWEST_SEATS
from pbem.store import files

FIRST_GAME = "first"
PATIENCE = 150  # seconds for a scheduler's first tick. cron's comes within two minutes


def write_config(home: Home, fields: dict[str, object], password: str | None) -> Path:
    """Write pbem.yaml and any password, but only if the config reads back."""
    path = home.path / "pbem.yaml"
    text = yaml.safe_dump({"format": 1} | fields, allow_unicode=True, sort_keys=False)
    config = read_config(text, path.name, home.path)
    if password:
        files.write(home.path / PASSWORD_FILE, f"{password}\n".encode())
    files.write(path, text.encode())
    files.private_folder(home.game_files.folder)
    home.config = config
    return path


def sign_in(home: Home, show: Callable[[str, str], None]) -> None:
    app = home.config.oauth
    if app is None:
        raise BadInput(Phrase("init.no_oauth"))
    grant = oauth.sign_in(app.device_url, app.token_url, app.client_id, app.scope, show)
    with files.lock(home.work_lock, wait=True):
        connections.keep(home, grant)


def schedule(home: Home, scheduler: schedulers.Scheduler) -> None:
    """Install a home's entry. Only a tick that it runs from now on proves it."""
    files.remove(home.scheduled_tick)
    files.stamp(files.private_folder(home.state) / home.scheduled_at.name, home.now().timestamp())
    schedulers.install(scheduler)


def await_a_tick(home: Home, scheduler: schedulers.Scheduler) -> Finding:
    give_up = time.monotonic() + PATIENCE
    while not home.scheduled_tick.exists():
        if time.monotonic() > give_up:
            return silence_of(scheduler)
        time.sleep(0.2)
    return examine_schedule(home, scheduler)


def deal_a_first_game(home: Home, name: str) -> list[str]:
    """Deal the admin in against bots, and mail the role now. Gives what went wrong in that tick."""
    player = ListedPlayer(name, name, home.config.admin)
    hosting.new_game(home, FIRST_GAME, [player], {"bots": FEWEST_SEATS - 1})
    return tick(home)
