"""Our own mail coming back.

A bounce is only noted as it is read. Once the inbox has been read to its end, all of them are
judged together, so that nobody is blamed for what happened to everyone.
"""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from pbem.game.commands import Bounced, Fault, Withdraw
from pbem.game.model import Member
from pbem.moderator.health import Doubts
from pbem.moderator.records.record import GameRecord

_MOST_TRIES = 5  # of a mail that blames our account while no other does


class Gathering(Struct):
    """What the bounces of one tick amount to."""

    failed: set[str] = set()  # addresses
    blaming: set[str] = set()  # those of them whose bounces blame our account
    one_stands_alone: bool = False
    fills_a_game: bool = False


def gather(records: Iterable[GameRecord], doubts: Doubts) -> Gathering:
    found = Gathering()
    for record in records:
        for member in record.game.members:
            contact = record.contacts[member.id]
            for returned in contact.returned:
                found.failed.add(contact.address)
                if returned.blame == "account" and member.is_present:
                    found.blaming.add(contact.address)
                found.one_stands_alone |= _stands_alone(record, member, doubts)
        found.fills_a_game |= _reached_nobody_in(record)
    return found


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
