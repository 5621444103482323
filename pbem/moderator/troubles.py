"""What is wrong in this tick: for cron each time, and for the admin once."""

import traceback
from datetime import datetime
from pathlib import Path
from typing import Literal, get_args

from pbem.channels.mail.mailbox import Mailbox, ShortMail
from pbem.moderator.health import (
    AT_ONCE,
    MAIL_SERVER,
    NO_NETWORK,
    PASSING,
    Cause,
    Condition,
    Health,
    Timings,
)
from pbem.moderator.home import Home
from pbem.notice import Notice
from pbem.text.times import HOUR

Side = Literal["inbox", "outbox"]
_SIDES = get_args(Side)
_SLEEP = HOUR  # between ticks, after which the machine is taken to have slept


class Troubles:
    def __init__(self, home: Home, health: Health) -> None:
        self._home, self._conditions = home, health.conditions
        self._for_cron: dict[str, str] = {}  # by what they are about
        self._for_admin: dict[str, str] = {}
        self._passing: set[str] = set()  # nobody hears of these unless they last

    @property
    def problems(self) -> list[str]:
        return [text for about, text in self._for_cron.items() if not self._is_hushed(about)]

    def _is_hushed(self, about: str) -> bool:
        condition = self._conditions.get(about, Condition())
        return about in self._passing and not condition.has_lasted(self._home.now(), PASSING)

    def report(
        self,
        about: str,
        message: str,
        *,
        cron: bool = True,
        admin: bool = True,
        may_pass: bool = False,
    ) -> None:
        """Report a trouble, which is taken to be over in the first tick that does not."""
        if may_pass:
            self._passing.add(about)
        if cron:
            self._for_cron[about] = message
        if admin:
            self._for_admin[about] = message

    def is_known(self, about: str) -> bool:
        """Say whether an earlier tick had this trouble too."""
        return about in self._conditions

    def tell_admin(self, mailbox: Mailbox) -> None:
        """Write to the admin of each trouble that they do not know of."""
        for about in self._conditions.keys() - self._for_admin.keys() - set(_SIDES):
            del self._conditions[about]
        for about, message in self._for_admin.items():
            if about not in self._conditions:
                self._conditions[about] = Condition()
                self._conditions[about].fail("other", message, self._home.now())
            condition = self._conditions[about]
            alert(self._home, mailbox, about, condition, self._timings(about), message)

    def _timings(self, about: str) -> Timings:
        if about in _SIDES:
            return MAIL_SERVER
        return PASSING if about in self._passing else AT_ONCE

    def condition(self, side: Side) -> Condition:
        return self._conditions.setdefault(side, Condition())

    def may_attempt(self, side: Side, *, backs_off: bool) -> bool:
        """Say whether to use a server: not if it has failed in this tick, or too lately."""
        now = self._home.now()
        if backs_off and self.condition(side).next_attempt(now, MAIL_SERVER) > now:
            self._report_outage(side)
        return side not in self._for_cron

    def fail(self, side: Side, cause: Cause, message: str) -> None:
        """Record an outage. One tick counts as one attempt."""
        if side not in self._for_cron:
            self.condition(side).fail(cause, message, self._home.now())
            if cause in NO_NETWORK and self._has_slept():
                self.condition(side).start_afresh(self._home.now())
            self._home.log(f"{side} failed: {message}")
            self._report_outage(side)

    def _has_slept(self) -> bool:
        last = self._home.last_tick()
        return last is not None and self._home.now().timestamp() - last > _SLEEP

    def succeed(self, side: Side) -> None:
        """Record that a server works, unless it has failed in this tick."""
        if side not in self._for_cron:
            if self.condition(side).is_down:
                self._home.log(f"{side} works again")
            self.condition(side).succeed(self._home.now())

    def _report_outage(self, side: Side) -> None:
        condition = self.condition(side)
        since = f"since {condition.since:%Y-%m-%d %H:%M} UTC"
        way_out = "it is tried again by itself, and `pbem doctor` says what to mend"
        self.report(
            side, f"{condition.message}, {since}; {way_out}", may_pass=condition.cause == "offline"
        )

    @property
    def has_outage(self) -> bool:
        return self.condition("inbox").is_down or self.condition("outbox").is_down

    @property
    def late_mail_until(self) -> datetime | None:
        """When the hour ends in which mail that an outage held back may still come in."""
        sides = (self.condition("inbox"), self.condition("outbox"))
        return max(
            filter(None, (c.recovering_until(self._home.now()) for c in sides)), default=None
        )


def alert(
    home: Home, mailbox: Mailbox, about: str, condition: Condition, timings: Timings, message: str
) -> bool:
    """Log a trouble and queue a mail to the admin, if it is news. Says whether it was."""
    config, now = home.config, home.now()
    if not condition.is_news(now, timings):
        return False
    home.log(f"trouble: {message}")
    if config.admin and all(mail.cause != about for mail in mailbox.unsent):
        notice = Notice.of("trouble", message=message)
        mailbox.unsent.append(
            ShortMail(config.admin, config.language, notice, about, now, urgent=True)
        )
    condition.is_told = True
    return True


def where_from(error: BaseException) -> str:
    """Name an exception and its place, without its message, which could quote a secret."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"
