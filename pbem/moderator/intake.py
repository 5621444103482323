"""One mail, from its bytes to the single write that commits it."""

import hashlib
import sqlite3
import traceback
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pbem.channels.mail.mime import identity
from pbem.channels.mail.read import Incoming, read, read_head
from pbem.channels.mail.returned import without_our_mail
from pbem.channels.mail.transport import LARGEST, Arrival
from pbem.errors import Refusal
from pbem.forum.pushes import Article, article_text, read_article
from pbem.game import clock, flow, seating
from pbem.game.table import Table
from pbem.moderator import strangers
from pbem.moderator.office import Office
from pbem.notify import keys
from pbem.notify.receive import doubt, receive
from pbem.orders.words import PLAIN
from pbem.store.document import Damaged

_UNREADABLE = {
    "too-big": Refusal("too_big", most=LARGEST // 2**20),
    "too-complex": Refusal("too_complex"),
    "unreadable": Refusal("unreadable"),
}


def take(office: Office, arrival: Arrival, *, retried: bool = False) -> bool:
    """Whether the mail is done with. If not, it has been put with the waiting mail."""
    home, mark = office.home, hashlib.sha256(arrival.raw).hexdigest()[:24]
    try:
        mark = identity(arrival.raw)
        outcome = _route(office, read(arrival.raw, arrival.size), mark, arrival.needs_key)
    except Damaged:
        if not retried:
            home.waiting.put(mark, arrival.raw, arrival.size)
            home.log(f"in {mark}: kept waiting, as its game is set aside")
        return False
    except (OSError, sqlite3.Error):
        raise
    except Exception as error:  # one bad mail must never stop another
        office.games.forget_changes()
        path = home.quarantine.put(mark, arrival.raw, arrival.size)
        outcome = f"quarantined after {where_from(error)}"
        office.complain(f"mail {mark}", f"a mail is {outcome}: {path}; `pbem retry` reads it again")
        with suppress(Exception):  # its sender should know, if its head says who that is
            _route(office, read_head(arrival.raw, "unreadable"), f"{mark}!", needs_key=True)
        office.games.forget_changes()
    home.log(f"in {mark}: {outcome}")
    return True


def where_from(error: BaseException) -> str:
    """An exception without its message, which could quote a mail or a secret."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"


def _route(office: Office, mail: Incoming, mark: str, needs_key: bool) -> str:
    if mark in office.desk.handled:
        return "ignored: a duplicate"
    if PLAIN.meaning(mail.subject.partition("[")[0]) == "unsubscribe" and mail.key:
        # From a mail program's own button, which may call the mail automatic.
        kind = "reply" if mail.kind == "auto-reply" else mail.kind
        mail = replace(mail, kind=kind, text="unsubscribe")
    if mail.kind in ("own", "auto-reply", "list"):
        return f"ignored: {mail.kind} mail"
    if mail.kind != "bounce" and (not mail.sender or office.home.config.is_mailbox(mail.sender)):
        return "ignored: no sender to answer"
    found = _find(office, mail)
    if found and mark in found[0].game.handled:
        return "ignored: a duplicate"
    if mail.kind == "bounce" and not found:
        return "ignored: a bounce of no game's mail"
    if found is None:
        if needs_key:
            return "ignored: old mail or spam, with no key"
        return strangers.answer(office, mail, mark)
    table, match = found
    who = f"game {table.game.name}, {match.person.kind} {match.person.seat or ''}".strip()
    if mail.kind == "bounce" and not mail.hard_bounce:
        if not (match.fresh and clock.bounced(table, match.person)):
            return f"{who}: ignored: a soft bounce"
        outcome = "a soft bounce, so their deadline is a turn later"
    elif mail.kind == "bounce":
        seating.silence(table, match.person.address, "unreachable")
        flow.run_on(table)
        outcome = "a hard bounce, so mail to them stops"
    elif not match.person.is_at(mail.sender):
        if match.person.kind != "gone":
            doubt(table, match.person, "wrong_address")
        outcome = "refused: their key from another address"
    elif strangers.is_about_no_game(office, mail, table.game.name):
        return strangers.answer(office, mail, mark)
    else:
        match.person.answering = mail.message_id
        article = _article(mail) if table.is_host(match.person) else None
        outcome = receive(table, match, _UNREADABLE.get(mail.kind, mail.text), article)
        if outcome == "unsubscribe":
            office.games.forget_changes()
            return strangers.opt_out(office, mail, mark, match.person.language)
    table.game.handled.append(mark)
    office.games.commit(table)
    return f"{who}: {outcome}"


def _find(office: Office, mail: Incoming) -> tuple[Table, keys.Match] | None:
    damaged = None
    for name in office.index.with_code(keys.code_in(mail.key)) if mail.key else ():
        try:
            table = office.games.open(name)
        except Damaged as error:
            damaged = error
            continue
        if match := keys.owner(table.game, mail.key, mail.sender):
            return table, match
    if damaged:
        raise damaged
    return None


def _article(mail: Incoming) -> Article:
    """Of the body and the attachments, the one with the most pushes."""
    texts = (doc if isinstance(doc, str) else article_text(doc) for doc in mail.documents())
    articles = (read_article(without_our_mail(text)) for text in texts)
    return max(articles, key=lambda article: len(article.pushes), default=Article())
