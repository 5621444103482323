"""How far each member has been told of a game, and the answers that they have not been sent."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from pbem.game import outcomes as out
from pbem.game.model import Game, Member, MemberId, PersonId
from pbem.notice import AnyNotice, Notice
from pbem.notify.articles import Article
from pbem.notify.chat import ChatMark
from pbem.orders.model import Page
from pbem.timing.moment import Moment
from pbem.timing.retries import Retries

GIVE_UP = timedelta(days=7)  # on a message that cannot be delivered, once its game is over
_REMEMBERED = 3  # messages
_MOST_REFUSALS = 20  # in one answer


class Unsent(Struct, frozen=True, omit_defaults=True):
    notice: AnyNotice
    quiet: bool = False  # it rides on the next message instead of causing one
    is_vital: bool = False  # it is about their own open decision, so no allowance holds it back


class Sent(Struct, frozen=True, omit_defaults=True):
    """What a message held, so that it can be owed again if it comes back."""

    token: str
    told: int
    welcomed: bool
    answers: tuple[Unsent, ...] = ()
    pages: tuple[Page, ...] = ()


class Bookmark(Struct, frozen=True, omit_defaults=True):
    told: int = 0  # entries of the log that have been sent
    welcomed: bool = False
    answers: tuple[Unsent, ...] = ()
    pages: tuple[Page, ...] = ()
    sent: int = 0  # messages so far
    retries: Retries = Retries()  # of the message now owed
    sent_at: Moment | None = None
    latest: tuple[Sent, ...] = ()
    tries: int = 0  # failures before the latest was sent

    @property
    def asks_again(self) -> bool:
        """Whether a message is owed because an order was not carried out."""
        return any(answer.notice.is_refusal and not answer.quiet for answer in self.answers)

    @property
    def is_vital(self) -> bool:
        return any(answer.is_vital for answer in self.answers)

    def with_answer(self, notice: Notice, *, quiet: bool, is_vital: bool = False) -> Self:
        unsent = Unsent(notice, quiet, is_vital)
        refusals = sum(answer.notice.is_refusal for answer in self.answers)
        is_one_too_many = notice.is_refusal and refusals >= _MOST_REFUSALS and not is_vital
        if unsent in self.answers or is_one_too_many:
            return self
        earlier = self.answers
        if notice.kind == "question":  # beside which "nothing is done" would seem to be about it
            earlier = tuple(answer for answer in earlier if answer.notice.key != "declined")
        return replace(self, answers=(*earlier, unsent))

    def after_sending(self, told: int, token: str, now: datetime) -> "Bookmark":
        latest = (
            *self.latest[1 - _REMEMBERED :],
            Sent(token, self.told, self.welcomed, self.answers, self.pages),
        )
        return Bookmark(
            told, True, sent=self.sent + 1, sent_at=now, latest=latest, tries=self.retries.failures
        )

    def owed_again(self, token: str, failed_at: datetime | None) -> "Bookmark":
        """Take a message as never sent. With `failed_at`, the next try waits longer each time."""
        found = [sent for sent in self.latest if sent.token == token] or self.latest[-1:]
        if not found:
            return self
        return replace(
            self,
            told=min(self.told, found[0].told),
            welcomed=self.welcomed and found[0].welcomed,
            answers=(*found[0].answers, *self.answers),
            pages=tuple(dict.fromkeys((*found[0].pages, *self.pages))),
            latest=tuple(sent for sent in self.latest if sent is not found[0]),
            retries=Retries(self.tries + 1, failed_at) if failed_at else Retries(),
        )

    def after_failing(self, game: Game, now: datetime) -> "Bookmark":
        """Keep the message owed, unless its game has been over for a long time."""
        if game.standing.over and now - game.log[-1].at > GIVE_UP:
            return self.settled(game)
        return replace(self, retries=self.retries.plus_one(now))

    def settled(self, game: Game) -> "Bookmark":
        """Drop all that is owed."""
        return Bookmark(len(game.log), welcomed=True, sent=self.sent)

    def _following(self, game: Game, effect: out.ForOne) -> "Bookmark":
        match effect:
            case out.Notify(_, notice, is_vital) if self.answers[-1:] != (Unsent(notice),):
                return replace(self, answers=(*self.answers, Unsent(notice, is_vital=is_vital)))
            case out.ShowPage(_, page) if page not in self.pages:
                return replace(self, pages=(*self.pages, page))
            case out.Welcome(_, start):
                return replace(self, welcomed=False, told=self.told if start is None else start)
            case out.RetryNow():
                return replace(self, retries=Retries(self.retries.failures))
            case out.Dismissed():
                answers = tuple(answer for answer in self.answers if not answer.notice.is_secret)
                return replace(self, answers=answers, pages=(), welcomed=True, latest=())
            case out.ForgetReceipts():
                latest = (replace(sent, answers=_unquoting(sent.answers)) for sent in self.latest)
                return replace(self, answers=_unquoting(self.answers), latest=tuple(latest))
            case out.Silenced():
                return self.settled(game)
        return self


def _unquoting(answers: tuple[Unsent, ...]) -> tuple[Unsent, ...]:
    """Leave out the receipts that repeat a secret order, with any words of it."""
    return tuple(a for a in answers if not (a.notice.is_secret and "order" in a.notice.details))


class ThreadMark(Struct, frozen=True, omit_defaults=True):
    """How far a member has been sent the table's thread."""

    told: int = 0  # entries of the log
    sent: int = 0  # messages so far
    sent_at: Moment | None = None
    told_before: int = 0  # the latest, so that it can be owed again
    retries: Retries = Retries()

    def after_sending(self, game: Game, now: datetime) -> "ThreadMark":
        return ThreadMark(len(game.log), self.sent + 1, now, self.told)

    def after_failing(self, game: Game, now: datetime) -> "ThreadMark":
        """Keep the message owed, unless it has not been taken for a long time."""
        if now - game.log[self.told].at > GIVE_UP:
            return replace(self, told=len(game.log), retries=Retries())
        return replace(self, retries=self.retries.plus_one(now))

    def owed_again(self) -> "ThreadMark":
        return replace(self, told=self.told_before, sent_at=None)


class Bookmarks(Struct, frozen=True, omit_defaults=True):
    members: dict[MemberId, Bookmark] = {}
    threads: dict[MemberId, ThreadMark] = {}
    talk_is_slow_until: Moment | None = None  # the game has used up its share of the mail for talk
    resting: dict[PersonId, Moment] = {}  # who has used up their share of the mail, until when
    host_waits_until: Moment | None = None  # many lobbies have been opened in their name today
    posted: int = 0  # public entries already given out by `transcript --new`
    articles: tuple[Article, ...] = ()  # for the game's board, in the order of posting
    chat: ChatMark = ChatMark()

    def __getitem__(self, member: MemberId) -> Bookmark:
        return self.members[member]

    def thread_of(self, member: MemberId) -> ThreadMark:
        return self.threads.get(member, ThreadMark())

    def last_sent(self, member: MemberId) -> datetime | None:
        """Say when a member was last sent a message, in either thread."""
        return max(
            filter(None, (self[member].sent_at, self.thread_of(member).sent_at)), default=None
        )

    def with_one(self, member: MemberId, bookmark: Bookmark) -> Self:
        return replace(self, members=self.members | {member: bookmark})

    def after_sending(
        self, game: Game, member: Member, token: str, now: datetime, *, with_news: bool
    ) -> Self:
        """Record a message as sent. A host who plays has then been told as much as the player."""
        told = len(game.log) if with_news else self[member.id].told
        served = {
            m.id: replace(self[m.id], told=told, welcomed=True) for m in game.served_by(member)
        }
        sent = {member.id: self[member.id].after_sending(told, token, now)}
        return replace(self, members=self.members | served | sent)

    def following(self, game: Game, effects: Iterable[out.Effect]) -> Self:
        """Bring the bookmarks up to date with a game and the effects that came with it."""
        members = {m.id: self.members.get(m.id) or Bookmark() for m in game.members}
        threads = {member.id: self.thread_of(member.id) for member in game.members}
        for effect in effects:
            if isinstance(effect, out.Moved):
                sent = members[effect.movers[0]].sent
                members[effect.member] = replace(members[effect.member], sent=sent)
                for mover in effect.movers:
                    members[mover] = replace(members[mover], retries=Retries())
            elif isinstance(effect, out.ForOne) and effect.member in members:
                whose = effect.member
                if isinstance(effect, out.Notify | out.ShowPage):
                    whose = game.reader_for(game.member(whose)).id
                members[whose] = members[whose]._following(game, effect)
                if (start := _talk_starts(game, effect)) is not None:
                    threads[whose] = replace(threads[whose], told=start)
        return replace(self, members=members, threads=threads)

    def renaming(self, names: tuple[str, ...], to: str) -> Self:
        """Put a name in the place of others, in every notice that is kept."""

        def renamed(answers: tuple[Unsent, ...]) -> tuple[Unsent, ...]:
            return tuple(replace(one, notice=one.notice.renaming(names, to)) for one in answers)

        members = {
            member: replace(
                mark,
                answers=renamed(mark.answers),
                latest=tuple(replace(sent, answers=renamed(sent.answers)) for sent in mark.latest),
            )
            for member, mark in self.members.items()
        }
        return replace(self, members=members)

    def talk_is_quick_from(self, now: datetime) -> datetime:
        return _within_a_day(self.talk_is_slow_until or now, now)

    def host_is_told_from(self, now: datetime) -> datetime:
        return _within_a_day(self.host_waits_until or now, now)

    def rested_at(self, person: PersonId, now: datetime) -> datetime:
        """Say from when a person may cause mail."""
        return _within_a_day(self.resting.get(person, now), now)


def _talk_starts(game: Game, effect: out.ForOne) -> int | None:
    """Find from where a member is owed talk, if they have only now come, or are owed no more."""
    if isinstance(effect, out.Silenced | out.Dismissed):
        return len(game.log)
    if isinstance(effect, out.Notify) and effect.notice.kind == "ending":
        return len(game.log)
    return effect.news_from if isinstance(effect, out.Welcome) else None


def _within_a_day(until: datetime, now: datetime) -> datetime:
    """Over a day ahead, the system's clock has been set back."""
    return until if now < until <= now + timedelta(days=1) else now
