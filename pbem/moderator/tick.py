"""One pass: mail in, deadlines, mail out. Every step can be killed and repeated.

What only a tick with work needs is imported when it is needed.
"""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from pbem.channels.mail.servers.cursor import Position, set_aside
from pbem.channels.mail.servers.transport import Arrival, Outage
from pbem.errors import Trouble
from pbem.moderator import board_alarm
from pbem.moderator.home import Home
from pbem.moderator.incoming.inbox import Inbox
from pbem.moderator.lock import lock_home
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notice import Notice
from pbem.store import files, index
from pbem.text.times import DAY

if TYPE_CHECKING:
    from pbem.moderator.incoming.intake import Intake

_LONGEST_GAP = 10 * DAY  # between ticks, after which open decisions start afresh
# A long read that is killed goes on from where the state was last saved. The state grows as mail is
# read, so it is saved ever more rarely, or the time would grow with the square of the mail.
_SAVE_EVERY = 200
# How a tick ended: well, on a file that another program may only have held, or so that the admin
# was told.
_WELL, _HELD, _TOLD = "well", "held", "told"


class Report(NamedTuple):
    problems: list[str]
    next_due: float | None = None
    folders: dict[str, Position] | None = None  # None if it did not get that far
    games: str = ""  # the stamp of their folder as the tick left it
    on_board: tuple[str, ...] = ()  # games for which it starts a visit to PTT
    is_good: bool = False  # both servers worked, and there was nothing to report
    channels: tuple[str, ...] = ()  # for which it starts a courier


def tick(home: Home) -> list[str]:
    """Make one pass, and list what went wrong."""
    with closing(Inbox(home)) as inbox:
        return run(home, inbox, backs_off=True).problems


def run(home: Home, inbox: Inbox, *, backs_off: bool) -> Report:
    """Make one pass on an inbox that may be open already, unless another tick is running."""
    home.config  # noqa: B018 (a bad config is reported before anything is made)
    report = _run_alone(home, inbox, backs_off)
    if report.on_board:
        from pbem.moderator.posting import process

        with suppress(OSError):  # a later tick reports that the visit came to nothing
            process.start(home, [*report.on_board])
    for channel in report.channels:
        from pbem.moderator import apart

        with suppress(OSError):  # likewise
            apart.start("pbem.moderator.chat.courier", home, [channel])
    if report.is_good and home.config.ping_url:
        from pbem.moderator.ping import ping

        ping(home, home.config.ping_url)
    return report


def _run_alone(home: Home, inbox: Inbox, backs_off: bool) -> Report:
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
            message = f"the tick stopped, and nothing is lost: {error}; run `pbem doctor`"
            if isinstance(error, PermissionError) and _is_first_hold(home):
                return Report([])
            _tell_admin_without_writing(home, message)
            return Report([message])
        files.stamp(home.tick_lock, home.now().timestamp())
        home.ticks.set(_WELL)
        return report


def _pass(home: Home, inbox: Inbox, backs_off: bool) -> Report:
    with lock_home(home) as (games, state, troubles):
        mailbox = state.record.mailbox
        began = home.now()
        gap = began.timestamp() - (home.last_tick() or began.timestamp())
        if not -DAY <= gap <= _LONGEST_GAP:
            games.index.mark_all()  # the system's clock has jumped, so due times mean nothing
        read_until = _read_mail(home, inbox, games, state, troubles, backs_off)
        mailbox.prune(home.now())
        state.save()
        is_idle = not games.index.due(home.now().timestamp())
        if is_idle:
            troubles.tell_admin(mailbox)
        if is_idle and not mailbox.unsent:
            troubles.succeed("outbox")
        else:
            from pbem.moderator.outgoing.due import DueGames

            with closing(DueGames(home, games, state, troubles, backs_off=backs_off)) as due:
                due.run(read_until, afresh=gap > _LONGEST_GAP)
        on_board = _see_to_boards(home, games, state, troubles)
        channels = _see_to_channels(home, games, state, troubles)
        times = (games.index.next_due(), board_alarm.next_ring(games.index, began.timestamp()))
        next_due = min((time for time in times if time is not None), default=None)
        stamp = home.game_files.folder_stamp()
        is_good = not (troubles.problems or troubles.has_outage)
        return Report(
            troubles.problems, next_due, mailbox.folders, stamp, on_board, is_good, channels
        )


def _see_to_boards(
    home: Home, games: GameStore, state: StateFile, troubles: Troubles
) -> tuple[str, ...]:
    """Prepare whatever is due on PTT, after all mail has gone, and name the games to visit."""
    now = home.now().timestamp()
    if (ring := board_alarm.next_ring(games.index, now)) is None or ring > now:
        return ()
    from pbem.moderator.posting.dispatch import dispatch

    names, again = dispatch(home, games, state, troubles)
    board_alarm.hold(games.index, again)
    return tuple(names)


def _see_to_channels(
    home: Home, games: GameStore, state: StateFile, troubles: Troubles
) -> tuple[str, ...]:
    if not (channels := games.index.channels_due(home.now().timestamp())):
        return ()
    from pbem.moderator.chat.dispatch import dispatch

    return dispatch(home, channels, state.record, troubles)


def _read_mail(
    home: Home,
    inbox: Inbox,
    games: GameStore,
    state: StateFile,
    troubles: Troubles,
    backs_off: bool,
) -> datetime | None:
    """Take the mail that was kept waiting, then the new. If all was read, say up to when."""

    @cache
    def intake() -> "Intake":
        from pbem.moderator.incoming.intake import Intake

        return Intake(home, games, state, troubles)

    began = home.now()
    for path, raw, size in home.waiting:
        if intake().take(Arrival(raw, size), retried=True):
            state.save()
            path.unlink()
    if not troubles.may_attempt("inbox", backs_off=backs_off):
        return None
    save_at = _SAVE_EVERY
    try:
        for count, arrival in enumerate(inbox.arrivals(state.record.mailbox, games), 1):
            intake().take(arrival)
            if count >= save_at:
                state.save()
                save_at += max(_SAVE_EVERY, count // 2)
    except Outage as error:
        troubles.fail("inbox", error.cause, str(error))
        return None
    troubles.succeed("inbox")
    missed = state.record.mailbox.missed
    for mail in set_aside(missed, home.now()):
        what = f"the IMAP server lists mail {mail.uid} in {mail.folder} but will not hand it over"
        way_out = "it is set aside, and tried hourly until you delete it"
        troubles.report(f"uid {mail.folder} {mail.uid}", f"{what}; {way_out}")
    for folder in inbox.imap.closed_folders if inbox.imap else ():
        what = f"the IMAP folder {folder} will not open, so replies filed there as spam are missed"
        about = f"folder {folder}"
        troubles.report(about, f"{what}; delete or rename it", cron=not troubles.is_known(about))
    # A mail that is still being tried may be an order, so deadlines wait for it.
    return began if all(mail.set_aside for mail in missed) else None


def _is_first_hold(home: Home) -> bool:
    """Note that a file could not be had, as when a virus scanner holds it. Once is no trouble."""
    with suppress(OSError):
        if home.ticks.read() not in (_TOLD, _HELD):
            home.ticks.set(_HELD)
            return True
    return False


def _tell_admin_without_writing(home: Home, message: str) -> None:
    """Mail the admin once, outside the state, which a full disk could not store."""
    home.log(f"trouble: {message}")
    with suppress(Exception):
        if home.config.admin and home.ticks.read() != _TOLD:
            from pbem.moderator.outgoing.sender import send_at_once

            home.ticks.set(_TOLD)
            send_at_once(home, home.config.admin, Notice.of("trouble", message=message))
