"""Everything that one message tells one member, before it is put into words."""

from datetime import datetime

import msgspec
from msgspec import Struct

from pbem.game import clocks
from pbem.game.door import observe
from pbem.game.events import Entry
from pbem.game.model import Game, Kind, Member, Preferences, Wish
from pbem.game.scene import Scene
from pbem.notify.bookmarks import Bookmark
from pbem.notify.owed import news
from pbem.orders.model import Page, Question
from pbem.rules.moves import Move
from pbem.text.notice import Notice


class Brief(Struct, frozen=True):
    scene: Scene
    news: list[Entry]
    notices: list[Notice]
    pages: tuple[Page, ...]
    kind: Kind
    wish: Wish | None  # of an applicant
    name: str
    preferences: Preferences
    may_return: bool  # to a seat that they have lost
    first: bool
    reminder: bool
    refused: bool  # it goes out because an order was not carried out
    deadline: datetime | None  # of a decision they have to make now
    offer: tuple[int, datetime] | None  # a vacant seat, and until when
    question: Question | None
    queue: list[Move]
    serial: int  # of this message among theirs

    @property
    def identity(self) -> str:
        """Equal for a message that is repeated after a crash, and different for any other.

        No place in the log goes into it, as that would count hidden events.
        """
        told = (self.serial, len(self.news), self.notices, self.pages, self.first, self.reminder)
        return msgspec.json.encode(told).decode()


def brief(game: Game, member: Member, bookmark: Bookmark, *, reminder: bool) -> Brief:
    """Gather a message. `game` is as it will be once the message has started its clocks."""
    clock, offer = clocks.own(game, member), None
    for seat in clocks.offers_to(game, member)[:1]:
        offer = (seat, until) if (until := game.offers[seat].deadline) else None
    return Brief(
        scene=observe(game, member.sees),
        news=news(game, member, bookmark),
        notices=[answer.notice for answer in bookmark.answers],
        pages=bookmark.pages,
        kind=member.kind,
        wish=member.application.wish if member.application else None,
        name=member.name,
        preferences=member.preferences,
        may_return=member.away_since is not None,
        first=not bookmark.welcomed,
        reminder=reminder,
        refused=bookmark.asks_again,
        deadline=(clock.grace or clock.deadline) if clock else None,
        offer=offer,
        question=member.pending.question if member.pending else None,
        queue=[queued.move for queued in member.queue.values()],
        serial=bookmark.sent + 1,
    )
