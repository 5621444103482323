"""The mail of the private thread: who is owed it, what they may see, and the record of it."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.channels.mail.servers.transport import Rejected
from pbem.game import clocks
from pbem.game.commands import Delivered, Undeliverable, Withdraw
from pbem.game.door import observe
from pbem.game.model import Member, PersonId
from pbem.game.scene import PUBLIC
from pbem.moderator import people, season
from pbem.moderator.home import Home
from pbem.moderator.log_lines import name_of
from pbem.moderator.outgoing.queue import Envelope, Mailing, Parcel
from pbem.moderator.records import history
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.record import GameRecord
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notice import Notice
from pbem.notify.allowances import CAUSED, UNPROVEN, Tally
from pbem.notify.brief import Brief, brief
from pbem.notify.owed import Owed, owed_now
from pbem.render.mail import letter
from pbem.render.mail.letter import Elsewhere, Keys
from pbem.render.prose import season as pages
from pbem.render.public.texts import PublicTexts
from pbem.render.words import words_in

_WORTH_TELLING = 5  # failures for one recipient


class PrivateMail:
    def __init__(self, home: Home, games: GameStore, state: StateFile, troubles: Troubles) -> None:
        self._home, self._games, self._state, self._troubles = home, games, state, troubles
        self._public: dict[object, tuple[PublicTexts, str]] = {}

    def owed(self, mailing: Mailing, *, only_urgent: bool = False) -> Iterator[Parcel]:
        """Yield what a game owes now, the prompts first."""
        if self._troubles.is_known(f"game {mailing.record.game.name}"):
            self._games.save(mailing.record)  # if it cannot be written, nothing is sent
        debts = self._debts(mailing.record, only_urgent)
        while debts:
            member, debt = debts.pop(0)
            rested = self._rest_if_spent(mailing.record, debt.cause)
            if rested is not mailing.record:
                mailing.record = rested
                debts = self._debts(rested, only_urgent)
                continue
            yield from self._parcel(mailing, member, debt, waiting=len(debts) + 1)
            if mailing.has_lost_a_seat:  # which is saved before anyone is told of it
                mailing.save()
                debts = self._debts(mailing.record, only_urgent)

    def to_someone_else(
        self, since: datetime, has_refused: Callable[[str], bool], mailing: Mailing
    ) -> Iterator[Parcel]:
        """Mail a member not tried `since`, to learn whether mail can reach anyone at all."""
        record = mailing.record
        for member in record.game.members:
            bookmark, address = record.bookmarks[member.id], record.contacts[member.id].address
            is_mailed = bookmark.sent_at and bookmark.sent_at >= since
            is_tried = is_mailed or bookmark.retries.failures or has_refused(address)
            if member.is_present and not is_tried:
                yield from self._parcel(mailing, member, Owed(since, urgent=True), waiting=1)
                return

    def _debts(self, record: GameRecord, only_urgent: bool) -> list[tuple[Member, Owed]]:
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

    def _parcel(
        self, mailing: Mailing, member: Member, debt: Owed, waiting: int
    ) -> Iterator[Parcel]:
        """Yield a member's mail, unless they may not be mailed."""
        record, now = mailing.record, self._home.now()
        bookmark, contact = record.bookmarks[member.id], record.contacts[member.id]
        if not contact.address or self._games.persons.has_opted_out(contact.address):
            mailing.record = record.with_bookmark(member.id, bookmark.settled(record.game))
            return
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

        def on_sent() -> None:
            self._count(record, member, debt.cause)
            bookmarks = sent.bookmarks.after_sending(
                sent.game, member, token, now, with_news=told.has_all_news
            )
            recorded = replace(sent, bookmarks=bookmarks)
            mailing.record = recorded.with_contact(member.id, answering="")

        def on_rejected(rejection: Rejected) -> None:
            mailing.record = self._rejected(record, member, rejection)

        yield Parcel(mail, "prompt" if debt.urgent else "news", waiting, on_sent, on_rejected)

    def _count(self, record: GameRecord, member: Member, cause: PersonId) -> None:
        if account := self._account_of(record, cause):
            self._tally.spend(CAUSED, account)
        if record.game.awaits_host and member.kind == "host":
            address = record.contacts[member.id].address
            self._tally.spend(UNPROVEN, self._state.record.mailbox.hashed(address))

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
