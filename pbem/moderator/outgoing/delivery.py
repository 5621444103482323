"""A mail's way out: who is owed it, what they may see, its words, the server, and the record."""

from datetime import datetime
from functools import partial

from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.mailbox import ShortMail
from pbem.channels.mail.servers.transport import Rejected
from pbem.game import clocks
from pbem.game.commands import Delivered, Undeliverable, Withdraw
from pbem.game.door import observe
from pbem.game.model import Member, PersonId
from pbem.game.scene import PUBLIC
from pbem.moderator import people, season
from pbem.moderator.home import Home
from pbem.moderator.log_lines import name_of
from pbem.moderator.outgoing.sender import Envelope, Sender
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notice import Notice
from pbem.notify.allowances import CAUSED, UNPROVEN, Priority, Tally
from pbem.notify.bookmarks import GIVE_UP
from pbem.notify.brief import Brief, brief
from pbem.notify.owed import Owed, owed_now
from pbem.render.mail import letter
from pbem.render.mail.letter import Elsewhere, Keys
from pbem.render.prose import season as pages
from pbem.render.public.texts import PublicTexts
from pbem.render.words import words_in

_WORTH_TELLING = 5  # failures for one recipient


def _priority(is_urgent: bool) -> Priority:
    return "prompt" if is_urgent else "news"


class Delivery:
    def __init__(
        self, home: Home, games: GameStore, state: StateFile, sender: Sender, troubles: Troubles
    ) -> None:
        self._state = state
        self._home, self._games, self._sender, self._troubles = home, games, sender, troubles
        self._public: dict[object, tuple[PublicTexts, str]] = {}

    def send_owed(self, name: str, *, only_urgent: bool = False) -> None:
        """Send what a game owes now. One write records all of it as sent."""
        saved = record = self._games.open(name)
        if self._troubles.is_known(f"game {name}"):  # if it cannot be written, nothing is sent
            self._games.save(record)
        try:
            queue = self._queue(record, only_urgent)
            while queue and self._sender.reserve(len(queue), _priority(queue[0][1].urgent)):
                member, debt = queue.pop(0)
                if (rested := self._rest_if_spent(record, debt.cause)) is not record:
                    queue = self._queue(record := rested, only_urgent)
                    continue
                record = self._way_out(record, member, debt.cause)
                if len(record.game.log) != len(saved.game.log):
                    # A seat has fallen vacant. That is saved before anyone is told of it.
                    self._games.save(saved := record)
                    queue = self._queue(record, only_urgent)
        finally:  # even if one mail cannot be written, or those before it would go out every tick
            if record is not saved:
                self._games.save(record)

    def send_to_someone_else(self, since: datetime, name: str) -> None:
        """Mail a member not tried `since`, to learn whether mail can reach anyone at all."""
        record = self._games.open(name)
        for member in record.game.members:
            bookmark, address = record.bookmarks[member.id], record.contacts[member.id].address
            is_mailed = bookmark.sent_at and bookmark.sent_at >= since
            is_tried = is_mailed or bookmark.retries.failures or self._sender.has_refused(address)
            if member.is_present and not is_tried and self._sender.reserve(1, "prompt"):
                if (after := self._way_out(record, member)) is not record:
                    self._games.save(after)
                return

    def _queue(self, record: GameRecord, only_urgent: bool) -> list[tuple[Member, Owed]]:
        owed = owed_now(record.game, record.bookmarks, self._home.now())
        return [(member, debt) for member, debt in owed if debt.urgent or not only_urgent]

    @property
    def _tally(self) -> Tally:
        meters = self._state.record.mailbox.meters
        return Tally(meters, self._home.now(), self._home.config.mails_per_day)

    def _account_of(self, record: GameRecord, person: PersonId) -> str:
        """Give what a person's share of the budget is counted under. Empty if it is not counted."""
        selves = record.game.of_person(person) if self._home.config.mails_per_day else []
        addresses = [record.contacts[member.id].address for member in selves]
        return self._state.record.mailbox.hashed(addresses[0]) if addresses else ""

    def _rest_if_spent(self, record: GameRecord, person: PersonId) -> GameRecord:
        """Let what a person causes only ride on other mail, once they have used up their share."""
        account = self._account_of(record, person)
        if not account or self._tally.has_room(CAUSED, account):
            return record
        for member in record.game.of_person(person):
            record = record.with_answer(member.id, Notice.receipt("resting"), quiet=True)
        resting = record.bookmarks.resting | {person: self._tally.renewed_at(CAUSED, account)}
        return replace(record, bookmarks=replace(record.bookmarks, resting=resting))

    def _way_out(self, record: GameRecord, member: Member, cause: PersonId = "") -> GameRecord:
        """Observe, render and send one mail, and give the record as that leaves it."""
        now = self._home.now()
        bookmark, contact = record.bookmarks[member.id], record.contacts[member.id]
        if not contact.address or self._games.persons.has_opted_out(contact.address):
            return record.with_bookmark(member.id, bookmark.settled(record.game))
        # The mail gives the deadline that it starts, so it is written as if it had been sent.
        sent, _ = record.handle(Delivered(now, member.id, bookmark.asks_again))
        told = brief(record.game, sent.game, member, record.bookmarks, now)
        key = keys.make(record.game.name, contact.secret, member.counter)
        both_keys = Keys(key, keys.make(record.game.name, contact.secret, member.thread, "thread"))
        public, play = self._public_of(sent)
        token = history.token(contact.secret, play, f"{contact.address} {key} {told.identity}")
        mail = Envelope(
            contact.address,
            partial(letter.write, told, public, both_keys, self._elsewhere(told, contact.address)),
            token,
            name_of(record.game, member),
            key,
            contact.answering,
            thread=keys.sign(contact.secret, "thread", 20),
            may_fail=bookmark.retries.failures > 0 or not member.is_present,
        )
        try:
            if not self._sender.send(mail):
                return record
        except Rejected as rejection:
            return self._rejected(record, member, rejection)
        if account := self._account_of(record, cause):
            self._tally.spend(CAUSED, account)
        if record.game.awaits_host and member.kind == "host":
            self._tally.spend(UNPROVEN, self._state.record.mailbox.hashed(contact.address))
        bookmarks = sent.bookmarks.after_sending(
            sent.game, member, token, now, with_news=told.has_all_news
        )
        return replace(sent, bookmarks=bookmarks).with_contact(member.id, answering="")

    def _rejected(self, record: GameRecord, member: Member, rejection: Rejected) -> GameRecord:
        now, game = self._home.now(), record.game
        if rejection.no_mailbox:
            return record.handle(Withdraw(now, member.person, "unreachable"))[0]
        bookmark = record.bookmarks[member.id].after_failing(game, now)
        if bookmark.retries.failures == _WORTH_TELLING:
            message = f"mail to {member.name} in {game.name} is refused ({rejection.status})"
            self._troubles.report(f"recipient {game.name} {member.id}", message, cron=False)
        return record.with_bookmark(member.id, bookmark).handle(Undeliverable(now, member.id))[0]

    def _public_of(self, record: GameRecord) -> tuple[PublicTexts, str]:
        """Get the texts and the stamp that all mails share, made again when the game changes."""
        game = record.game
        version = (game.name, len(game.log), clocks.deadline(game))
        if version not in self._public:
            texts = PublicTexts(observe(game, PUBLIC), self._home.config.address)
            self._public = {version: (texts, history.stamp(game))}
        return self._public[version]

    def _elsewhere(self, told: Brief, address: str) -> Elsewhere:
        """Make the pages asked for that speak of other games."""
        w, sections, standings = words_in(told.preferences.language), [], None
        if "stats" in told.pages:
            sections.append(pages.record(w, season.result_of(self._games, address)))
        if "games" in told.pages:
            places = people.places_of(self._games, address)
            sections.append(pages.games(w, places, told.preferences.timezone))
        if any(page.startswith("post standings") for page in told.pages):
            everyone = season.results(self._games.each(self._games.index.stamps()))
            language = told.scene.settings.language
            standings = pages.standings(words_in(language), [stats for _, stats in everyone])
        return Elsewhere(sections, standings)

    def send_short_mails(self) -> None:
        """Send the mail that belongs to no game, the admin's first."""
        mailbox, now = self._state.record.mailbox, self._home.now()
        for mail in sorted(mailbox.unsent, key=lambda mail: not mail.urgent):
            is_due = mail.retries.next_try(now) <= now
            if (
                is_due
                and self._sender.reserve(1, _priority(mail.urgent))
                and self._send_short(mail)
            ):
                mailbox.unsent.remove(mail)
                self._state.save()

    def _send_short(self, mail: ShortMail) -> bool:
        """Send one short mail. False if it is to be tried again."""
        now, secret = self._home.now(), self._state.record.mailbox.secret
        token = keys.sign(secret, f"{mail.address} {mail.cause} {mail.written}", 24)
        ours = self._home.config.address
        write = partial(letter.short, mail.language, mail.notice, ours, mail.key, mail.files)
        envelope = Envelope(
            mail.address, write, token, mail.notice.key, mail.key, mail.answering, may_fail=True
        )
        try:
            return self._sender.send(envelope)
        except Rejected as rejection:
            mail.retries = mail.retries.plus_one(now)
            # Nobody waits for it but the admin, and a forger can name any dead address.
            is_final = rejection.status.startswith("5") and not mail.urgent
            return is_final or now - mail.written > GIVE_UP
