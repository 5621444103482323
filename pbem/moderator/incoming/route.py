"""Who sent a mail. Nothing here reads what they wrote, and nothing here writes."""

import re

from pbem.channels.mail import keys
from pbem.channels.mail.mailbox import Mailbox
from pbem.channels.mail.reading.read import Incoming
from pbem.config.home import Config
from pbem.game.outcomes import Why
from pbem.moderator.incoming import destinations as to
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.store.document import Damaged

_AUTOMATIC = {"own": Why.OWN_MAIL, "auto-reply": Why.AUTO_REPLY, "list": Why.LIST_MAIL}


def route(
    mail: Incoming, config: Config, mailbox: Mailbox, games: GameStore, *, needs_key: bool
) -> to.Destination:
    """Choose a mail's destination. Raises `Damaged` if its key may be of a damaged game.

    With `needs_key`, as for spam or old mail, one that bears no member's key goes nowhere.
    """
    if mailbox.has_handled(mail.identity):
        return to.Nowhere(Why.DUPLICATE)
    if mail.kind in _AUTOMATIC:
        return to.Nowhere(_AUTOMATIC[mail.kind])
    if mail.kind != "bounce" and config.is_mailbox(mail.sender):
        return to.Nowhere(Why.NO_SENDER)
    if found := _find_key(mail, games):
        return _with_key(mail, *found)
    if mail.kind == "bounce":
        is_probe = mail.key == mailbox.probe_key and mail.bounce and mail.bounce.blame
        return to.BounceOfProbe() if is_probe else to.Nowhere(Why.FOREIGN_BOUNCE)
    if needs_key or not mail.sender:
        return to.Nowhere(Why.NO_KEY if mail.sender else Why.NO_SENDER)
    for name in re.findall(r"\[([\w-]{1,40})\]", mail.subject)[:3] if mail.key else ():
        if keys.game_code(name) == keys.code_in(mail.key) and not games.index.named(name):
            return to.OtherHome(name)
    return to.FromStranger()


def _find_key(mail: Incoming, games: GameStore) -> tuple[GameRecord, KeyOwner] | None:
    damaged = None
    for name in games.index.with_code(keys.code_in(mail.key)) if mail.key else ():
        try:
            record = games.open(name)
        except Damaged as error:
            damaged = error
            continue
        if owner := record.owner_of(mail.key, mail.sender):
            return record, owner
    if damaged:
        raise damaged
    return None


def _with_key(mail: Incoming, record: GameRecord, owner: KeyOwner) -> to.Destination:
    game, member = record.game, owner.member
    if mail.identity in record.contacts.handled:
        return to.Nowhere(Why.DUPLICATE)
    if mail.bounce:
        return to.BounceOfMail(record, owner, mail.bounce)
    if mail.kind == "bounce":
        return to.Nowhere(Why.HARMLESS_BOUNCE)
    if member not in record.members_at(mail.sender):
        # Someone who has moved may still answer the last mail to the address that they left.
        return to.FromStranger() if member.kind == "gone" else to.FromElsewhere(record, owner)
    is_ahead = not game.standing.over and history.has_seen_more(record, owner, mail.answers)
    is_host = game.is_host(member) and owner.counter <= member.counter  # who can mend that by mail
    if (is_ahead or game.rewound) and not is_host:
        return to.Waiting(record)
    return to.FromMember(record, record.as_reader(owner), shows_lost_play=is_ahead)
