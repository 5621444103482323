"""The doctor's checks of the PTT account: the login, each board, and on request a whole post."""

import secrets
from collections.abc import Iterator

from pbem.admin.findings import Finding
from pbem.admin.mends import mend_for_ptt
from pbem.channels.ptt.publish import publish
from pbem.channels.ptt.site import CoolDown, Declined, Failure, Session
from pbem.config.home import Ptt
from pbem.document import Line
from pbem.forum import ptt
from pbem.moderator import board_alarm
from pbem.moderator.home import Home
from pbem.moderator.lock import lock_home
from pbem.moderator.posting.account import AccountFile, open_account
from pbem.moderator.posting.connect import logged_in
from pbem.phrases import Phrase
from pbem.render.words import words_in
from pbem.store.document import Damaged


def examine_ptt(home: Home, account: Ptt, test_board: str | None) -> Iterator[Finding]:
    """Log in once. This is also what lets ticks log in again after a wrong password."""
    try:
        with open_account(home, wait=True) as file:
            assert file
            yield from _logged_in(home, file, account, test_board)
            file.record.login.is_told = True  # the host is looking at it
            file.save()
    except Damaged as error:
        yield Finding("FAIL", "PTT login", error, Phrase("found.mend_ptt_file"))
        return
    with lock_home(home) as (games, _, _):
        board_alarm.hold(games.index, file.record.next_look(home.now()))


def _logged_in(
    home: Home, file: AccountFile, account: Ptt, test_board: str | None
) -> Iterator[Finding]:
    subject = "PTT login"
    try:
        with logged_in(home, file) as session:
            yield Finding("ok", subject, account.user)
            subject = "PTT board"
            yield from (_board(session, board) for board in account.boards)
            if test_board:
                subject = "PTT post"
                yield _test_post(home, session, account.board_named(test_board))
    except Failure as error:
        yield Finding("FAIL", subject, error, mend_for_ptt(error))
    for setback in file.record.setbacks.values():
        yield Finding("note", "PTT", f"{setback.tried:%Y-%m-%d %H:%M} UTC: {setback.message}")


def _board(session: Session, board: str) -> Finding:
    try:
        session.enter(board)
        session.check_may_post()
    except CoolDown as wait:
        return Finding("note", "PTT board", f"{board}: {wait}", Phrase("found.mend_cool_down"))
    except Declined as error:
        return Finding("FAIL", "PTT board", error, mend_for_ptt(error))
    return Finding("ok", "PTT board", Phrase("found.may_post", board=board))


def _test_post(home: Home, session: Session, board: str) -> Finding:
    words, word = words_in(home.config.language), secrets.token_hex(4)
    title = ptt.title(words("board.test_title", word=word))
    body = ptt.body([Line(words("board.test_body", word=word), "notice")], "ptt-paste")
    session.enter(board)
    listed, is_whole = publish(session, title, body, session.newest(), known=())
    where = listed.url or f"#{listed.aid} ({board})"
    if not is_whole:
        text = Phrase("found.garbled", where=where)
        return Finding("FAIL", "PTT post", text, Phrase("found.mend_garbled"))
    return Finding("ok", "PTT post", Phrase("found.posted", where=where))
