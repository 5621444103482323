"""Telling a watchdog, such as Healthchecks or Uptime Kuma, that ticks still run."""

from contextlib import suppress
from threading import Thread

from pbem.channels.trust import system_trust
from pbem.moderator.home import Home
from pbem.store import files
from pbem.text.times import MINUTE

EVERY = 5 * MINUTE
TIMEOUT = 5  # seconds, for all of it


def ping(home: Home, url: str) -> None:
    """Make a bare GET, unless one was tried lately. Nothing that goes wrong here fails a tick."""
    with suppress(OSError):
        marker, now = home.state / "pinged", home.now().timestamp()
        if not 0 <= now - (files.stamped(marker) or 0) < EVERY:
            files.stamp(marker, now)
            # A socket's own timeout covers neither a name's lookup nor an answer that drips.
            asking = Thread(target=_get, args=(home, url), daemon=True)
            asking.start()
            asking.join(TIMEOUT)


def _get(home: Home, url: str) -> None:
    from urllib.request import Request, urlopen

    try:
        urlopen(
            Request(url, headers={"User-Agent": "pbem"}), timeout=TIMEOUT, context=system_trust()
        ).close()
    except Exception as error:  # its message could hold the URL, which is a secret
        home.log(f"ping failed: {type(error).__name__} {getattr(error, 'code', '')}")
