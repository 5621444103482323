"""Whether something that we depend on works: the inbox, the outbox, PTT, a chat, a file.

    state        an attempt fails             an attempt works
    working      failing                      working
    failing      failing, with a longer wait  recovering
    recovering   failing                      working, once it has worked for an hour
    locked       locked                       recovering; but only `pbem doctor` attempts it

A server that takes mail and then bounces it has only seemed to recover. That is a relapse: the same
trouble goes on, so the waits keep growing and the admin is not told again.
Names here are a file format.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from msgspec import Struct, field

from pbem.channels.mail.servers.transport import Cause as ServerCause
from pbem.timing.moment import Moment
from pbem.timing.retries import backoff

State = Literal["working", "failing", "recovering", "locked"]
Cause = Literal[
    ServerCause,
    "blocked",  # bounces blame our account
    "unreached",  # mail came back from everyone that it went to
    "other",
]
BOUNCING: dict[Cause, str] = {
    "blocked": "our mail is bouncing, as this account may not send now",
    "unreached": "our mail is bouncing, from everyone that it went to",
}
NO_NETWORK: tuple[Cause, ...] = ("offline", "connect", "timeout")  # as may be seen on waking
_MOST_FRESH_STARTS = 5
RECOVERY = timedelta(hours=1)  # in which mail that other servers held back may still come in


class Timings(NamedTuple):
    wait: Callable[[int], timedelta]  # before the next attempt, after so many failures
    tell_after: timedelta = timedelta()  # how long it must last before the admin is told


MAIL_SERVER = Timings(backoff, tell_after=timedelta(minutes=15))
PASSING = Timings(lambda failures: timedelta(), tell_after=MAIL_SERVER.tell_after)
AT_ONCE = Timings(lambda failures: timedelta())


class Condition(Struct, omit_defaults=True):
    state: State = "working"
    cause: Cause = "other"
    message: str = ""
    since: Moment | None = None  # when the trouble began
    tried: Moment | None = None  # when it was last attempted
    recovered: Moment | None = None
    failures: int = 0
    is_told: bool = False

    @property
    def is_down(self) -> bool:
        return self.state in ("failing", "locked")

    def fail(self, cause: Cause, message: str, now: datetime) -> None:
        is_relapse = self.state == "recovering" and cause in BOUNCING
        if not (self.is_down or is_relapse):
            self.failures = 0
        if not (self.is_down or (is_relapse and self.tried and now - self.tried < RECOVERY)):
            self.since, self.is_told = now, False
        self.state = "locked" if self.state == "locked" else "failing"
        self.cause, self.message, self.tried = cause, message, now
        self.failures += 1

    def start_afresh(self, now: datetime) -> None:
        """Leave the time that the machine slept out of how long a trouble has lasted.

        That is done only so often, or a host whose ticks are hours apart would never be told.
        """
        if self.failures <= _MOST_FRESH_STARTS and not self.is_told:
            self.since = now

    def has_lasted(self, now: datetime, timings: Timings) -> bool:
        return self.since is not None and abs(now - self.since) >= timings.tell_after

    def lock(self, message: str, now: datetime) -> None:
        """Stop all attempts. That is news even to an admin who knows of the failures."""
        self.state, self.message, self.since, self.is_told = "locked", message, now, False

    def succeed(self, now: datetime) -> None:
        if self.is_down:
            self.state, self.recovered = "recovering", now
        elif self.state == "recovering" and not self.recovering_until(now):
            self.state, self.message, self.failures = "working", "", 0

    def recovering_until(self, now: datetime) -> datetime | None:
        """Say when the hour after the latest recovery ends, if it has not."""
        since = self.recovered
        return since + RECOVERY if since and since <= now < since + RECOVERY else None

    def next_attempt(self, now: datetime, timings: Timings) -> datetime:
        wait = timings.wait(self.failures if self.is_down else 0)
        # An attempt far in the future is from before the system's clock was set back.
        if self.tried is None or self.tried > now + wait:
            return now
        return max(now, self.tried + wait)

    def is_news(self, now: datetime, timings: Timings) -> bool:
        """Say whether the admin should now be told."""
        is_untold = self.is_down and bool(self.message) and not self.is_told
        return is_untold and self.has_lasted(now, timings)


class Doubts(Struct, omit_defaults=True):
    """The evidence on whether refused mail is our fault. Addresses are hashed."""

    mailed: int = 0  # how many people in games were mailed by the last tick that mailed any
    refused: list[str] = []  # by our own server, since mail last reached anyone
    blamed: dict[str, Moment] = {}  # whose bounces blamed our account, in the last hour
    bad: dict[str, Moment] = {}  # whose mail came back while other mail got through
    unanswered: str = ""  # whose mail the server last left without an answer


class Health(Struct, omit_defaults=True):
    conditions: dict[str, Condition] = {}  # by what they are about
    channels: dict[str, Condition] = {}  # by name
    doubts: Doubts = field(default_factory=Doubts)
