"""The tick's part: tell of a channel's trouble, and decide which couriers to start."""

from pathlib import Path

from pbem.moderator.health import MAIL_SERVER, Condition
from pbem.moderator.home import Home
from pbem.moderator.records.state import HomeState
from pbem.moderator.troubles import Troubles, alert
from pbem.phrases import Phrase
from pbem.store import files


def lock_of(home: Home, channel: str) -> Path:
    """Name the lock that a channel's courier holds."""
    return home.state / "channels" / f"{channel.casefold()}.lock"


def dispatch(
    home: Home, channels: list[str], state: HomeState, troubles: Troubles
) -> tuple[str, ...]:
    """Pick, of the channels that are owed something, those to try now."""
    ready = []
    for channel in channels:
        with files.lock(lock_of(home, channel), wait=False) as is_free:
            if is_free and _begin_attempt(home, channel, state, troubles):
                ready.append(channel)
    return tuple(ready)


def _begin_attempt(home: Home, channel: str, state: HomeState, troubles: Troubles) -> bool:
    """Count an attempt as failed from now, as its courier may be killed before it can say so."""
    condition, now = state.health.channels.setdefault(channel, Condition()), home.now()
    why = (condition.message or str(Phrase("chat.unanswered"))) if condition.is_down else ""
    message = str(Phrase("chat.waits", what=Phrase("chat.of", name=channel, what=why)))
    condition.message, about = why, f"channel {channel}"
    if alert(home, state.mailbox, about, condition, MAIL_SERVER, message):
        troubles.report(about, message, admin=False)
    if condition.next_attempt(now, MAIL_SERVER) > now:
        return False
    condition.fail("other", why, now)
    return True
