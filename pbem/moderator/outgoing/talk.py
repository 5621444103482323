"""The way out for the table's thread. It goes after all other mail, and slows down first."""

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
from pbem.moderator.outgoing.sender import Envelope, Sender
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.notify import thread
from pbem.notify.allowances import TALK, Tally


class Talk:
    def __init__(self, home: Home, games: GameStore, state: StateFile, sender: Sender) -> None:
        self._home, self._games, self._state, self._sender = home, games, state, sender

    def send_owed(self, name: str) -> None:
        """Send the thread to whoever is owed it now. One write records all of it as sent."""
        saved = record = self._games.open(name)
        owed = thread.owed_now(record.game, record.bookmarks, self._home.now())
        if not owed:
            return
        scene, play = observe(record.game, PUBLIC), history.stamp(record.game)
        try:
            for done, member in enumerate(owed):
                if not self._sender.reserve(len(owed) - done, "talk"):
                    break
                record = self._way_out(record, member, scene, play)
                if len(record.game.log) != len(saved.game.log):  # a seat has fallen vacant
                    break
        finally:
            if record is not saved:
                self._games.save(self._slowed_if_spent(record))

    def _way_out(
        self, record: GameRecord, member: Member, scene: PublicScene, play: str
    ) -> GameRecord:
        from pbem.render.mail.thread import write

        game, now, contact = record.game, self._home.now(), record.contacts[member.id]
        mark = record.bookmarks.thread_of(member.id)
        reader = thread.reader(game, member, record.bookmarks)
        if not contact.address or self._games.persons.has_opted_out(contact.address):
            return record.with_thread(member.id, replace(mark, told=len(game.log)))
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
        try:
            if not self._sender.send(mail):
                return record
        except Rejected as rejection:
            if rejection.no_mailbox:
                return record.handle(Withdraw(now, member.person, "unreachable"))[0]
            return record.with_thread(member.id, mark.after_failing(game, now))
        self._tally.spend(TALK, game.name)
        return record.with_thread(member.id, mark.after_sending(game, now))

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
