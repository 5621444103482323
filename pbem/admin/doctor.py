"""Checking a home from end to end, and saying how to mend what fails."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pbem.admin.chat_checks import examine_channel_of, examine_channels
from pbem.admin.findings import Finding
from pbem.admin.home_checks import examine_folder
from pbem.admin.mends import mend_for
from pbem.admin.ptt_checks import examine_ptt
from pbem.admin.tick_checks import examine_ticks, recorded_troubles
from pbem.channels.mail.blame import LIMIT
from pbem.channels.mail.reading.read import read
from pbem.channels.mail.servers import maildir
from pbem.channels.mail.servers.transport import Outage, Rejected
from pbem.config.cards import load_cards
from pbem.config.home import Server
from pbem.errors import BadInput, Trouble
from pbem.moderator import connections
from pbem.moderator.health import Cause
from pbem.moderator.home import Home
from pbem.moderator.outgoing.sender import send_at_once
from pbem.moderator.records import history
from pbem.moderator.records.games import read_game
from pbem.moderator.records.state import open_state
from pbem.notice import Notice
from pbem.notify import owed
from pbem.phrases import Phrase
from pbem.store import files
from pbem.store.document import Damaged


def examine(home: Home, test_board: str | None = None, test_channel: str = "") -> Iterator[Finding]:
    """Check a home. A board or a channel that is named is also sent a test."""
    try:
        config = home.config
        load_cards(config.cards)
    except BadInput as error:
        yield Finding("FAIL", "config", error, Phrase("found.mend_config"))
        return
    if test_board is not None and not (config.ptt and config.ptt.board_named(test_board)):
        raise BadInput(Phrase("found.post_board", test_board=test_board))
    if test_channel and not config.channel_named(test_channel):
        raise BadInput(Phrase("config.no_channel", name=test_channel))
    yield Finding("ok", "config", Phrase("found.mailbox", address=config.address))
    yield from examine_folder(home)
    with files.lock(home.work_lock, wait=True):  # renewing a token writes
        yield from (logins := examine_logins(home))
        if not any(finding.is_a_failure for finding in logins):
            yield _round_trip(home)
    if config.ptt:
        yield from examine_ptt(home, config.ptt, test_board)
    yield from examine_channels(home, config.channel_named(test_channel))
    yield from _work(home)


def examine_logins(home: Home) -> list[Finding]:
    config = home.config
    return [*_side(home, "inbox", config.inbox), *_side(home, "outbox", config.outbox)]


def _side(home: Home, side: str, place: Server | Path) -> Iterator[Finding]:
    if isinstance(place, Path):
        try:
            maildir.create(place)
            yield Finding("ok", side, Phrase("found.maildir", place=place))
        except OSError as error:
            yield Finding("FAIL", side, f"{place}: {error.strerror}", Phrase("found.mend_maildir"))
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
        yield Finding("FAIL", subject, error, mend_for(home.config, error.cause, str(error)))
        return
    if place.tls == "none":
        yield Finding("note", f"{protocol} TLS", Phrase("found.no_tls"))
    else:
        yield Finding(
            "ok", f"{protocol} TLS", Phrase("found.tls", host=place.host, port=place.port)
        )
    yield Finding("ok", f"{protocol} login", place.user)


def _round_trip(home: Home) -> Finding:
    config, subject = home.config, "round trip"
    if isinstance(config.inbox, Path) or isinstance(config.outbox, Path):
        return Finding("note", subject, Phrase("found.no_trip"))
    word, start = f"pbem{secrets.token_hex(8)}", time.monotonic()
    try:
        send_at_once(home, config.address, Notice("doctor"), word)
        with closing(connections.open_imap(home, config.inbox)) as imap:
            while time.monotonic() < start + 2 * config.inbox.timeout:
                if found := imap.find(word):
                    return _came_back(home, *found, time.monotonic() - start)
                time.sleep(0.5)
    except Outage as error:
        return Finding("FAIL", subject, error, mend_for(home.config, error.cause, str(error)))
    except Rejected as error:
        return Finding(
            "FAIL",
            subject,
            Phrase("found.refused", status=error.status),
            Phrase("found.mend_refused"),
        )
    mend = Phrase("found.mend_lost")
    return Finding("FAIL", subject, Phrase("found.lost"), mend)


def _came_back(home: Home, folder: str, raw: bytes, seconds: float) -> Finding:
    if read(raw).kind != "bounce":
        return Finding("ok", "round trip", Phrase("found.arrived", folder=folder, seconds=seconds))
    cause: Cause = "quota" if LIMIT.search(raw.decode("latin-1")) else "blocked"
    why = Phrase(f"cause.{cause}")
    text = Phrase("found.bounced", why=why)
    return Finding("FAIL", "round trip", text, mend_for(home.config, cause, ""))


def _work(home: Home) -> Iterator[Finding]:
    running = mails = 0
    for name in home.game_files.entries(archived=False):
        try:
            record = read_game(home, name)
        except Damaged as error:
            yield Finding("FAIL", "games", error)
            continue
        running += not record.game.standing.over
        yield from examine_channel_of(home, record.game)
        if record.game.rewound:
            yield Finding("FAIL", "games", history.advice(name))
        mails += len(owed.owed_now(record.game, record.bookmarks, home.now()))
    yield from examine_ticks(home, has_games=running > 0)
    if quarantined := len(home.quarantine.paths()):
        mend = Phrase("found.mend_quarantine", folder=home.quarantine.folder)
        yield Finding("FAIL", "backlog", Phrase("found.quarantine", quarantined=quarantined), mend)
    try:
        state = open_state(home).record
    except Trouble as error:
        mend = Phrase("found.mend_state")
        yield Finding("FAIL", "backlog", error, mend)
        return
    yield from recorded_troubles(home, state.health)
    for mail in state.mailbox.missed:
        text = Phrase("found.withheld", uid=mail.uid, folder=mail.folder)
        yield Finding("note", "backlog", text, Phrase("found.mend_withheld"))
    cap = home.config.mails_per_day
    unsent, waiting = mails + len(state.mailbox.unsent), len(home.waiting.paths())
    text = Phrase("found.backlog", running=running, unsent=unsent, waiting=waiting)
    if mails and cap and not state.budget.left(cap, home.now(), "news"):
        yield Finding(
            "note", "backlog", Phrase("found.budget", text=text), Phrase("found.mend_budget")
        )
    else:
        yield Finding("ok", "backlog", text)
