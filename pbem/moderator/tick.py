"""One pass: mail in, deadlines, mail out. Every step can be killed and repeated."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from typing import NamedTuple

from pbem.channels.mail.transport import Arrival, Outage
from pbem.errors import Trouble
from pbem.moderator.fetching import Inbox
from pbem.moderator.home import Home
from pbem.moderator.office import Office, open_office
from pbem.store import files, index
from pbem.text.note import Note
from pbem.text.times import DAY

_TOLD = 1  # the work lock's time, once the admin knows that nothing can be written


class Report(NamedTuple):
    problems: list[str]
    next_due: float | None = None
    folders: dict[str, tuple[int, int, int, int]] | None = None  # None if it did not get that far
    games: str = ""  # the stamp of their folder as the tick left it


def tick(home: Home) -> list[str]:
    """What went wrong, if anything."""
    with closing(Inbox(home)) as inbox:
        return run(home, inbox, backs_off=True).problems


def run(home: Home, inbox: Inbox, *, backs_off: bool) -> Report:
    home.config  # noqa: B018 (a bad config is reported before anything is made)
    with files.lock(home.tick_lock, wait=False) as alone:
        if not alone:
            return Report([])
        try:
            try:
                report = _pass(home, inbox, backs_off)
            except sqlite3.DatabaseError:
                with files.lock(home.work_lock, wait=True):
                    index.discard(home.cache)
                report = _pass(home, inbox, backs_off)
        except (OSError, sqlite3.Error, Trouble) as error:
            message = f"the tick stopped, and nothing is lost: {error}"
            _tell_admin_without_writing(home, message)
            return Report([message])
        moment = home.now().timestamp()
        for lock in (home.tick_lock, home.work_lock):
            os.utime(lock, (moment, moment))
        return report


def last_tick(home: Home) -> float | None:
    return home.tick_lock.stat().st_mtime if home.tick_lock.exists() else None


def _pass(home: Home, inbox: Inbox, backs_off: bool) -> Report:
    with open_office(home) as office:
        if (last_tick(home) or 0) > home.now().timestamp() + DAY:
            office.index.mark_all()  # the system's clock was set back, so due times are far off
        began = _read_mail(office, inbox, backs_off)
        office.desk_file.save()
        idle = not office.index.due(home.now().timestamp())
        if idle:
            office.tell_admin()
        if idle and not office.desk.slips:
            office.works("outbox")
        else:
            from pbem.moderator.rounds import visit

            visit(office, began if office.is_settled() else None, backs_off=backs_off)
        problems, stamp = list(office.problems.values()), home.shelf.folder_stamp()
        return Report(problems, office.index.next_due(), office.desk.folders, stamp)


def _read_mail(office: Office, inbox: Inbox, backs_off: bool) -> datetime | None:
    """When the fetch began, if it was complete."""
    home, began = office.home, office.home.now()
    for path, raw, size in home.waiting:
        if _take(office, Arrival(raw, size), retried=True):
            path.unlink()
    if backs_off and office.is_backing_off("inbox"):
        return None
    try:
        for arrival in inbox.arrivals(office):
            _take(office, arrival)
    except Outage as error:
        office.failed("inbox", str(error))
        return None
    office.works("inbox")
    return began


def _take(office: Office, arrival: Arrival, *, retried: bool = False) -> bool:
    from pbem.moderator.intake import take

    return take(office, arrival, retried=retried)


def _tell_admin_without_writing(home: Home, message: str) -> None:
    """A full disk can hold no record that the admin was told, but a file's time needs no room."""
    home.log(f"trouble: {message}")
    with suppress(Exception):
        if home.config.admin and home.work_lock.stat().st_mtime != _TOLD:
            from pbem.moderator.courier import send_at_once

            os.utime(home.work_lock, (_TOLD, _TOLD))
            send_at_once(home, home.config.admin, Note("trouble", {"message": message}))
