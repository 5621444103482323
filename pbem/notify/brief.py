"""Everything that one message tells one member, before it is put into words."""

from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pbem.game import clocks, questions
from pbem.game.door import observe
from pbem.game.events import TALK, Aborted
from pbem.game.model import Applicant, Game, Kind, Member, Preferences, Wish
from pbem.game.scene import Scene
from pbem.notice import Notice
from pbem.notify import owed, thread
from pbem.notify.articles import Article
from pbem.notify.bookmarks import Bookmark, Bookmarks
from pbem.orders.menu import Menu
from pbem.orders.model import WHOLE_PAGES, Page
from pbem.rules.events import Ended, Event
from pbem.rules.moves import Move

_ROOM_FOR_TALK = 4  # lines of other people's, in a receipt for talk in the graveyard
_LINE = 60  # characters


class Brief(Struct, frozen=True):
    scene: Scene
    news: list[int]  # places among the scene's entries
    is_short: bool  # it is only an answer, so it leaves the table and the transcript out
    has_all_news: bool
    hosts: bool
    unconfirmed: list[str]  # for a host: whom they have invited, and who has not answered
    is_stalled: bool  # for a host: the game has stood still for two turns' time
    notices: list[Notice]
    pages: tuple[Page, ...]
    kind: Kind
    wish: Wish | None  # of an applicant
    invited: bool
    held_until: datetime | None  # of the seat that they are invited to
    has_moved: bool  # this is the address that they have left
    was_replaced: bool  # by the host
    awaits_host: bool  # for a host: nothing goes out in their name until they answer
    name: str
    preferences: Preferences
    may_return: bool  # to a seat that they have lost
    first: bool
    owes_an_answer: bool  # to show that messages reach them
    reminder: bool
    seat_at_stake: bool  # if the deadline is missed
    refused: bool  # it goes out because an order was not carried out
    deadline: datetime | None  # of a decision they have to make now
    offer: tuple[int, datetime] | None  # a vacant seat, and until when
    menu: Menu | None
    is_asked_for_another: bool
    plays_at: datetime | None  # if its first choice plays by itself
    queue: list[Move]
    notes: tuple[str, ...]
    articles: list[Article]  # on the game's board, that it links to
    serial: int  # of this message among theirs

    def has(self, kind: type[Event]) -> bool:
        """Say whether the news holds an event of this kind."""
        return any(isinstance(self.scene.entries[at].event, kind) for at in self.news)

    @property
    def topics(self) -> list[Page]:
        """The short answers that they have asked for."""
        return [p for p in self.pages if p not in WHOLE_PAGES and not p.startswith("post ")]

    @property
    def is_offered_a_move(self) -> bool:
        return self.menu is not None and self.menu.offers_a_move

    @property
    def leads_with_menu(self) -> bool:
        """Whether something waits for a pick. Text that was passed over only trails along."""
        is_invitation = self.menu is not None and self.menu.heading == "invitation"
        return self.refused or is_invitation or self.is_offered_a_move

    @property
    def has_the_hand(self) -> bool:
        """Whether the game waits for them, as its host, to carry out a card."""
        return self.hosts and self.scene.phase == "hand" and self.scene.standing.running

    @property
    def returns(self) -> bool:
        """Whether they have just taken their own seat back."""
        return any(notice.kind == "return" for notice in self.notices)

    @property
    def identity(self) -> str:
        """Equal for a message that is repeated after a crash, and different for any other.

        No place in the log goes into it, as that would count hidden events.
        """
        told = (self.serial, self.news, self.notices, self.pages, self.first, self.reminder)
        return msgspec.json.encode(told).decode()


def brief(before: Game, game: Game, member: Member, bookmarks: Bookmarks, now: datetime) -> Brief:
    """Gather a message. `game` is what `before` will be once the message has started its clocks."""
    bookmark = bookmarks[member.id]
    posted = [a for a in bookmarks.articles if a.stage == "posted" and not a.board]
    scene, news = observe(game, member.sees), owed.news(game, member, bookmark)
    places = list(range(len(scene.entries) - len(news), len(scene.entries)))
    if any(answer.notice.kind == "ending" for answer in bookmark.answers):
        places = [at for at, e in enumerate(scene.entries) if isinstance(e.event, Ended | Aborted)]
    elif not member.preferences.only_needed:  # who gets no thread reads the talk here
        places = [at for at in places if not thread.is_in_the_thread_alone(scene.entries, at)]
    is_short = owed.is_only_an_answer(before, member, bookmark, now)
    told = _in_a_short_answer(scene, places, member, bookmark) if is_short else places
    served = game.served_by(member)
    gets_post = any(other.preferences.gets_post for other in served)
    clock, pending = clocks.own(game, member), questions.open_to(game, game.member(member.id))
    hosts = game.is_host(member)
    stalls_at = clocks.stalls_at(game) if member.kind == "host" else None
    return Brief(
        scene=scene,
        news=told,
        is_short=is_short,
        has_all_news=told == places,
        hosts=hosts,
        unconfirmed=[m.name for m in game.members if hosts and m.is_invited],
        is_stalled=bool(stalls_at and stalls_at <= now),
        notices=[answer.notice for answer in bookmark.answers],
        pages=bookmark.pages,
        kind=member.kind,
        wish=member.place.wish if isinstance(member.place, Applicant) else None,
        invited=member.is_invited,
        held_until=_held_until(game.member(member.id)),
        has_moved=member.has_moved,
        was_replaced=member.was_replaced,
        awaits_host=hosts and game.awaits_host,
        name=member.name,
        preferences=replace(member.preferences, gets_post=gets_post),
        may_return=member.may_return,
        first=not bookmark.welcomed,
        owes_an_answer=member.answer_by is not None,
        reminder=clocks.is_reminder_due(before, member, now),
        seat_at_stake=bool(clock and clocks.is_seat_at_stake(member, clock)),
        refused=bookmark.asks_again,
        deadline=clocks.as_told(clock) if clock else None,
        offer=_offer(game, member),
        menu=pending.menu if pending else None,
        is_asked_for_another=questions.asks_for_another(game, game.member(member.id)),
        plays_at=pending.plays_at if pending else None,
        queue=[queued.move for queued in member.player.queue.values()] if member.sees else [],
        notes=member.player.notes if member.sees and not game.standing.over else (),
        articles=[a for a in posted if a.post == "rules" or a is posted[-1]],
        serial=bookmark.sent + 1,
    )


def _held_until(member: Member) -> datetime | None:
    place = member.place
    return place.until if isinstance(place, Applicant) and not place.has_lapsed else None


def _offer(game: Game, member: Member) -> tuple[int, datetime] | None:
    for seat in clocks.offers_to(game, member)[:1]:
        if until := game.offers[seat].deadline:
            return seat, until
    return None


def _in_a_short_answer(
    scene: Scene, places: list[int], member: Member, bookmark: Bookmark
) -> list[int]:
    """Choose the news for an answer: the writer's new remarks, and other talk if there is little.

    What is left out stays owed.
    """
    notices = [answer.notice for answer in bookmark.answers]
    if not any(notice.kind == "remark" for notice in notices):
        return []
    own = [at for at in places if owed.is_own_remark(scene.entries[at].event, member)]
    others = [scene.entries[at].event for at in places if at not in own]
    texts = [getattr(event, "text", "") for event in others if isinstance(event, TALK)]
    lines = sum(len(line) // _LINE + 1 for text in texts for line in text.split("\n"))
    if len(texts) == len(others) and lines <= _ROOM_FOR_TALK and not member.pending:
        return places
    since = bookmark.sent_at
    return [at for at in own if not since or scene.entries[at].at > since] or own[-1:]
