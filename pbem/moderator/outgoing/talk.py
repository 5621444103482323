"""The way out for the table's thread. It goes after all other mail, and slows down first."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.servers.transport import Rejected
from pbem.game.commands import Withdraw
from pbem.game.door import observe
from pbem.game.model import Member
from pbem.game.scene import PUBLIC, PublicScene
from pbem.moderator.home import Home
from pbem.moderator.log_lines import name_of
from pbem.moderator.outgoing.queue import Envelope, Mailing, Parcel
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.notify import thread
from pbem.notify.allowances import TALK, Tally
from pbem.render.mail.thread import write


class Talk:
    def __init__(self, home: Home, games: GameStore, state: StateFile) -> None:
        self._home, self._games, self._state = home, games, state

    def owed(self, mailing: Mailing) -> Iterator[Parcel]:
        """Yield the thread for whoever is owed it now."""
        game = mailing.record.game
        readers = thread.owed_now(game, mailing.record.bookmarks, self._home.now())
        if not readers:
            return
        scene, play = observe(game, PUBLIC), history.stamp(game)
        for done, member in enumerate(readers):
            yield from self._parcel(mailing, member, scene, play, waiting=len(readers) - done)
            if mailing.has_lost_a_seat:
                return

    def _parcel(
        self, mailing: Mailing, member: Member, scene: PublicScene, play: str, waiting: int
    ) -> Iterator[Parcel]:
        """Yield a member's mail, unless they may not be mailed."""
        record = mailing.record
        game, now, contact = record.game, self._home.now(), record.contacts[member.id]
        mark = record.bookmarks.thread_of(member.id)
        reader = thread.reader(game, member, record.bookmarks)
        if not contact.address or self._games.persons.has_opted_out(contact.address):
            mailing.record = record.with_thread(member.id, replace(mark, told=len(game.log)))
            return
        key = keys.make(game.name, contact.secret, member.thread, "thread")
        identity = f"{contact.address} {key} {reader.serial} {len(scene.entries)}"
        token, wishes = history.token(contact.secret, play, identity), reader.preferences
        shown = (scene, reader.new, reader.voice, wishes.language, wishes.timezone)
        mail = Envelope(
            contact.address,
            partial(write, *shown, self._home.config.address, key),
            token,
            f"{name_of(game, member)}, talk",
            key,
            thread=keys.sign(contact.secret, "table", 20),
            may_fail=mark.retries.failures > 0 or not member.is_present,
        )

        def on_sent() -> None:
            self._tally.spend(TALK, game.name)
            sent = record.with_thread(member.id, mark.after_sending(game, now))
            mailing.record = self._slowed_if_spent(sent)

        def on_rejected(rejection: Rejected) -> None:
            if rejection.no_mailbox:
                mailing.record, _ = record.handle(Withdraw(now, member.person, "unreachable"))
            else:
                mailing.record = record.with_thread(member.id, mark.after_failing(game, now))

        yield Parcel(mail, "talk", waiting, on_sent, on_rejected)

    @property
    def _tally(self) -> Tally:
        meters = self._state.record.mailbox.meters
        return Tally(meters, self._home.now(), self._home.config.mails_per_day)

    def _slowed_if_spent(self, record: GameRecord) -> GameRecord:
        """Slow a game's talk down once it has had its part of what all talking games share."""
        tally, name = self._tally, record.game.name
        if not self._home.config.mails_per_day or tally.has_its_part(TALK, name):
            return record
        slowed = replace(record.bookmarks, talk_is_slow_until=tally.renewed_at(TALK, name))
        return replace(record, bookmarks=slowed)
