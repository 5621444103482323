"""Our own mail coming back.

A bounce is only noted as it is read. Once the inbox has been read to its end, all of them are
judged together, so that nobody is blamed for what happened to everyone. Mail that gets through to
anyone disproves an outage.
"""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Literal

from pbem.game.commands import Bounced, Fault, Withdraw
from pbem.game.model import Member
from pbem.moderator.health import Doubts
from pbem.moderator.records.record import GameRecord

_WINDOW = timedelta(hours=1)  # within which two bounces that blame our account are one outage
_KNOWN_BAD = timedelta(days=7)  # for which an address that has failed alone says nothing of us
_MOST_TRIES = 5  # of a mail that blames our account while no other does

Verdict = Literal["theirs", "needs a probe", "blocked", "unreached"]


def judge(
    records: Iterable[GameRecord],
    doubts: Doubts,
    hashed: Callable[[str], str],
    now: datetime,
    *,
    is_repeat: bool,
    is_everyone: Callable[[set[str]], bool],
) -> Verdict:
    """Weigh the bounces that games hold. `is_repeat` says that an outage has been tested since.

    `is_everyone` says whether some addresses are all that this home's games have to write to.
    """
    addresses: set[str] = set()
    failed: set[str] = set()
    blaming: set[str] = set()
    needs_probe = fills_a_game = False
    for record in records:
        for member in record.game.members:
            contact = record.contacts[member.id]
            for returned in contact.returned:
                addresses.add(contact.address)
                failed.add(who := hashed(contact.address))
                if returned.blame == "account" and member.is_present:
                    blaming.add(who)
                needs_probe |= _stands_alone(record, member, doubts)
        fills_a_game |= _reached_nobody_in(record)
    if not failed:
        return "theirs"
    if is_everyone(addresses):  # then no other mail can clear us, whatever the bounces say
        return "blocked" if blaming else "unreached"

    doubts.bad = {who: at for who, at in doubts.bad.items() if now - _KNOWN_BAD < at <= now}
    doubts.blamed = {who: at for who, at in doubts.blamed.items() if now - _WINDOW < at <= now}
    doubts.blamed |= dict.fromkeys(blaming - doubts.bad.keys(), now)
    got_through = len(failed) < doubts.mailed
    if failed - doubts.bad.keys() and not (is_repeat and got_through):
        if blaming and len(doubts.blamed) > 1:
            return "blocked"
        if fills_a_game or len(failed) == doubts.mailed > 1:
            return "unreached"
    if got_through and is_repeat:
        doubts.bad |= dict.fromkeys(failed, now)
        doubts.blamed = {}
    return "needs a probe" if blaming or needs_probe else "theirs"


def _reached_nobody_in(record: GameRecord) -> bool:
    """Say whether mail came back from two or more, who are all that their game mailed."""
    members, marks = record.game.members, record.bookmarks
    failed = {m.person: marks.last_sent(m.id) for m in members if record.contacts[m.id].returned}
    since = min(filter(None, failed.values()), default=None)
    others = (marks.last_sent(member.id) for member in members if member.person not in failed)
    return len(failed) > 1 and not any(at and since and at >= since for at in others)


def _stands_alone(record: GameRecord, member: Member, doubts: Doubts) -> bool:
    """Say whether a first bounce is all the evidence there is, as nobody else was mailed."""
    marks, since = record.bookmarks, record.bookmarks.last_sent(member.id)
    others = (marks.last_sent(m.id) for m in record.game.members if m.person != member.person)
    is_with_others = doubts.mailed > 1 or any(at and since and at >= since for at in others)
    return not (is_with_others or marks[member.id].tries)


def act_on(record: GameRecord, doubts: Doubts, now: datetime, *, outage: bool) -> GameRecord:
    """Act on a game's bounces. In an outage, that mail is owed again and nobody is blamed."""
    for member in record.game.members:
        if not (returned := record.contacts[member.id].returned):
            continue
        is_alone = _stands_alone(record, member, doubts)
        # Talk is never worth a seat. If the address is bad, their next prompt will show it.
        if outage and any(one.in_thread for one in returned):
            mark = record.bookmarks.thread_of(member.id)
            record = record.with_thread(member.id, mark.owed_again())
        for blame, counter, token, _ in (one for one in returned if not one.in_thread):
            bookmark = record.bookmarks[member.id]
            may_be_ours = blame == "account" or is_alone
            fault: Fault = "outage" if outage else "maybe ours" if may_be_ours else "theirs"
            if outage or (may_be_ours and bookmark.tries < _MOST_TRIES):
                again = bookmark.owed_again(token, None if outage else now)
                record = record.with_bookmark(member.id, again)
            if blame == "gone" and fault == "theirs" and member.is_fresh(counter):
                record, _ = record.handle(Withdraw(now, member.person, "unreachable"))
            else:
                record, _ = record.handle(Bounced(now, member.id, counter, fault))
        record = record.with_contact(member.id, returned=())
    return record
