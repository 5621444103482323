"""Whether ticks run by themselves, and what they have run into.

A schedule is proved only by a tick that the scheduler ran, as a terminal has more than it has.
"""

from collections.abc import Iterator
from pathlib import Path

from pbem.admin import schedulers
from pbem.admin.findings import Finding
from pbem.admin.mends import mend_for
from pbem.config.passwords import read_password
from pbem.errors import Trouble
from pbem.moderator.health import Health
from pbem.moderator.home import Home
from pbem.phrases import Phrase
from pbem.store import files
from pbem.text.times import HOUR, MINUTE

_FIRST_TICK = 5 * MINUTE  # after which a new entry should have run


def examine_ticks(home: Home, *, has_games: bool) -> Iterator[Finding]:
    try:
        scheduler = next(iter(schedulers.installed(home.path)), None)
    except Trouble as error:
        scheduler = None
        yield Finding("note", "schedule", Phrase("schedule.unreadable", error=error))
    if scheduler:
        yield (proof := examine_schedule(home, scheduler))
        yield from _password_commands(home) if proof.verdict != "ok" else ()
    else:
        yield Finding("note", "schedule", Phrase("schedule.none"), Phrase("schedule.mend_none"))
    mend = Phrase("schedule.mend_stale" if scheduler else "schedule.mend_none")
    if (age := _age(home, home.last_tick())) is None:
        yield Finding("note", "last tick", Phrase("schedule.no_tick"), mend)
    elif age > HOUR:
        text = Phrase("schedule.hours_ago", hours=age / HOUR)
        yield Finding("FAIL" if has_games else "note", "last tick", text, mend)
    else:
        yield Finding("ok", "last tick", Phrase("schedule.minutes_ago", minutes=age / MINUTE))


def examine_schedule(home: Home, scheduler: schedulers.Scheduler) -> Finding:
    title = scheduler.title
    ran, installed = (
        _age(home, files.stamped(p)) for p in (home.scheduled_tick, home.scheduled_at)
    )
    if ran is not None and ran <= HOUR:
        if problems := home.scheduled_tick.read_text("utf-8"):
            text = Phrase("schedule.troubled", title=title, problems=problems)
            return Finding("FAIL", "schedule", text, Phrase("schedule.mend_troubled"))
        return Finding("ok", "schedule", Phrase("schedule.proved", title=title))
    if ran is None and (installed is None or installed < _FIRST_TICK):
        mend = Phrase("schedule.mend_unmarked" if installed is None else "schedule.mend_unproved")
        return Finding("note", "schedule", Phrase("schedule.unproved", title=title), mend)
    return silence_of(scheduler)


def silence_of(scheduler: schedulers.Scheduler) -> Finding:
    text = Phrase("schedule.silent", title=scheduler.title)
    if said := scheduler.last_error():
        text = Phrase("schedule.with_words", text=text, said=said)
    return Finding("FAIL", "schedule", text, Phrase(f"silent.{scheduler.tool}"))


def recorded_troubles(home: Home, health: Health) -> Iterator[Finding]:
    """Show what ticks have found, which a check made now may not meet. A game's is found again."""
    for about, condition in health.conditions.items():
        if condition.message and not about.startswith("game "):
            what = (
                condition.message
                if condition.cause == "other"
                else Phrase(f"cause.{condition.cause}")
            )
            text = Phrase("schedule.recorded", since=condition.since, what=what)
            if str(what) != condition.message:
                text = Phrase("schedule.with_words", text=text, said=condition.message)
            yield Finding(
                "FAIL" if condition.is_down else "note",
                "ticks",
                text,
                mend_for(home.config, condition.cause, condition.message),
            )


def _password_commands(home: Home) -> Iterator[Finding]:
    """Run each with no more than a scheduler would give it."""
    sides = (home.config.inbox, home.config.outbox)
    sources = {side.password for side in sides if not isinstance(side, Path)}
    sources |= {channel.source for channel in home.config.channels}
    for source in filter(None, sources):
        try:
            if source[0].endswith("_command"):
                read_password(source, home.path, is_bare=True)
        except Trouble as error:
            yield Finding("FAIL", "schedule", error)


def _age(home: Home, moment: float | None) -> float | None:
    return None if moment is None else max(home.now().timestamp() - moment, 0)
