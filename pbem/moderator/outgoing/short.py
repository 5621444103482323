"""The mail that belongs to no game: answers to strangers, and word for the admin."""

from collections.abc import Iterator
from functools import partial

from pbem.channels.mail import keys
from pbem.channels.mail.mailbox import ShortMail
from pbem.channels.mail.servers.transport import Rejected
from pbem.moderator.home import Home
from pbem.moderator.outgoing.queue import Envelope, Parcel
from pbem.moderator.records.state import StateFile
from pbem.notify.bookmarks import GIVE_UP
from pbem.render.mail import letter


def owed(home: Home, state: StateFile) -> Iterator[Parcel]:
    """Yield those that are due, the admin's first."""
    now = home.now()
    for mail in sorted(state.record.mailbox.unsent, key=lambda mail: not mail.urgent):
        if mail.retries.next_try(now) <= now:
            yield _parcel(home, state, mail)


def _parcel(home: Home, state: StateFile, mail: ShortMail) -> Parcel:
    mailbox, ours = state.record.mailbox, home.config.address

    def settle() -> None:
        mailbox.unsent.remove(mail)
        state.save()

    def on_rejected(rejection: Rejected) -> None:
        mail.retries = mail.retries.plus_one(home.now())
        # Nobody waits for it but the admin, and a forger can name any dead address.
        is_final = rejection.status.startswith("5") and not mail.urgent
        if is_final or home.now() - mail.written > GIVE_UP:
            settle()

    token = keys.sign(mailbox.secret, f"{mail.address} {mail.cause} {mail.written}", 24)
    write = partial(letter.short, mail.language, mail.notice, ours, mail.key, mail.files)
    envelope = Envelope(
        mail.address, write, token, mail.notice.key, mail.key, mail.answering, may_fail=True
    )
    return Parcel(envelope, "prompt" if mail.urgent else "news", 1, settle, on_rejected)
