"""Checking a home from end to end, and saying how to mend what fails."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pbem.admin import reports
from pbem.admin.findings import Finding
from pbem.admin.home_checks import examine_folder, examine_ticks
from pbem.admin.mends import mend_for
from pbem.channels.mail.blame import LIMIT
from pbem.channels.mail.reading.read import read
from pbem.channels.mail.servers import maildir
from pbem.channels.mail.servers.transport import Cause, Outage, Rejected
from pbem.config.cards import load_cards
from pbem.config.home import Server
from pbem.errors import BadInput, Trouble
from pbem.moderator import connections
from pbem.moderator.home import Home
from pbem.moderator.outgoing.sender import send_at_once
from pbem.moderator.records import history
from pbem.moderator.records.state import open_state
from pbem.notify import owed
from pbem.store import files
from pbem.text.notice import Notice


def examine(home: Home, test_board: str | None = None) -> Iterator[Finding]:
    """Check a home. With `test_board`, also post a test there."""
    try:
        config = home.config
        load_cards(config.cards)
    except BadInput as error:
        yield Finding("FAIL", "config", str(error), "correct pbem.yaml, or run `pbem init`")
        return
    if test_board is not None and not (config.ptt and config.ptt.board_named(test_board)):
        raise BadInput(f"--post: list {test_board} under ptt: boards: in pbem.yaml first")
    yield Finding("ok", "config", f"the mailbox is {config.address}")
    yield from examine_folder(home)
    with files.lock(home.work_lock, wait=True):  # renewing a token writes
        sides = [*_side(home, "inbox", config.inbox), *_side(home, "outbox", config.outbox)]
        yield from sides
        if all(finding.verdict != "FAIL" for finding in sides):
            yield _round_trip(home)
    if config.ptt:
        from pbem.admin.ptt_checks import examine_ptt

        yield from examine_ptt(home, config.ptt, test_board)
    yield from _work(home)


def _side(home: Home, side: str, place: Server | Path) -> Iterator[Finding]:
    if isinstance(place, Path):
        try:
            maildir.create(place)
            yield Finding("ok", side, f"the Maildir {place}")
        except OSError as error:
            yield Finding("FAIL", side, f"{place}: {error.strerror}", "name a folder you can write")
        return
    protocol = "IMAP" if side == "inbox" else "SMTP"
    try:
        if side == "inbox":
            with closing(connections.open_imap(home, place)) as imap:
                imap.find("pbem-doctor")
        else:
            connections.open_outbox(home).close()
    except Outage as error:
        subject = f"{protocol} {'TLS' if error.cause == 'tls' else 'login'}"
        yield Finding("FAIL", subject, str(error), mend_for(home.config, error))
        return
    if place.tls == "none":
        yield Finding("note", f"{protocol} TLS", "none, as the server is on this machine")
    else:
        yield Finding("ok", f"{protocol} TLS", f"{place.host}:{place.port} has a good certificate")
    yield Finding("ok", f"{protocol} login", place.user)


def _round_trip(home: Home) -> Finding:
    config, subject = home.config, "round trip"
    if isinstance(config.inbox, Path) or isinstance(config.outbox, Path):
        return Finding("note", subject, "not tried, as one side is a Maildir")
    word, start = f"pbem{secrets.token_hex(8)}", time.monotonic()
    try:
        send_at_once(home, config.address, Notice("doctor"), word)
        with closing(connections.open_imap(home, config.inbox)) as imap:
            while time.monotonic() < start + 2 * config.inbox.timeout:
                if found := imap.find(word):
                    return _came_back(home, *found, time.monotonic() - start)
                time.sleep(0.5)
    except Outage as error:
        return Finding("FAIL", subject, str(error), mend_for(home.config, error))
    except Rejected as error:
        return Finding(
            "FAIL",
            subject,
            f"refused with {error.status}",
            "check that address in pbem.yaml is this account's own, as servers refuse another From",
        )
    mend = "check that address is the mailbox that IMAP logs in to, and that no filter moves mail"
    return Finding("FAIL", subject, "a mail to the mailbox did not arrive", mend)


def _came_back(home: Home, folder: str, raw: bytes, seconds: float) -> Finding:
    if read(raw).kind != "bounce":
        return Finding("ok", "round trip", f"a mail reached {folder} in {seconds:.1f} s")
    cause: Cause = "quota" if LIMIT.search(raw.decode("latin-1")) else "refused"
    why = "the sending limit is reached" if cause == "quota" else "it was blocked"
    error = Outage(cause, f"the server took a mail and then bounced it: {why}")
    return Finding("FAIL", "round trip", str(error), mend_for(home.config, error))


def _work(home: Home) -> Iterator[Finding]:
    problems: list[str] = []
    running = mails = 0
    for record in reports.all_games(home, problems, archived=False):
        running += not record.game.standing.over
        if record.game.rewound:
            problems.append(history.advice(record.game.name))
        mails += len(owed.owed_now(record.game, record.bookmarks, home.now()))
    yield from examine_ticks(home, has_games=running > 0)
    for problem in problems:
        text, _, mend = problem.rpartition("; ")
        yield Finding("FAIL", "games", text, mend)
    if quarantined := len(home.quarantine.paths()):
        mend = f"upgrade pbem and run `pbem retry`, or delete them from {home.quarantine.folder}"
        yield Finding("FAIL", "backlog", f"mails in quarantine: {quarantined}", mend)
    try:
        state = open_state(home).record
    except Trouble as error:
        mend = "upgrade pbem; or move the file away, which loses short mail that is still unsent"
        yield Finding("FAIL", "backlog", str(error), mend)
        return
    for mail in state.mailbox.missed:
        text = f"the IMAP server lists mail {mail.uid} in {mail.folder}, but does not hand it over"
        yield Finding(
            "note", "backlog", text, "it is tried hourly; if it stays, delete it in the webmail"
        )
    cap = home.config.mails_per_day
    text = f"{running} games running, {mails + len(state.mailbox.unsent)} mails to send"
    text += f", {len(home.waiting.paths())} kept waiting"
    if mails and cap and not state.budget.left(cap, home.now(), "news"):
        yield Finding(
            "note", "backlog", f"{text}; the day's budget is spent", "it frees up by itself"
        )
    else:
        yield Finding("ok", "backlog", text)
