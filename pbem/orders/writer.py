"""What is known of whoever wrote a mail."""

from collections.abc import Collection

from msgspec import Struct

from pbem.orders.menu import Menu
from pbem.orders.model import Order, Say
from pbem.orders.roster import Roster
from pbem.rules.cards import Cards
from pbem.rules.moves import Decision
from pbem.rules.view import View
from pbem.text.language import Language


class Habits(Struct, frozen=True):
    """Hashes of the lines that a person's mail starts or ends with."""

    salt: str = ""
    learned: Collection[str] = ()  # as their signature, or their server's banner
    latest: Collection[str] = ()  # those of the mail before this one


class Writer(Struct, frozen=True):
    roster: Roster
    names: tuple[str, ...] = ()  # that they may sign with, their name at the table first
    view: View | None = None  # None once the game is over
    cards: Cards | None = None
    kind: str = "player"  # of member
    hosts: bool = False
    game: str = ""
    language: Language = "zh-TW"
    speaks_by: Order = Say("")  # the order that would pass their words on
    habits: Habits = Habits()
    menu: Menu | None = None
    retraction: Order | None = None  # of their queue, or of their wish for another game
    has_seen_menu: bool = False  # in the mail that they answer
    was_asked: bool = False  # that mail is no prompt, so it may have shown a menu, open or not
    is_asked_for_another: bool = False  # that mail asked whether they want another game
    is_at_the_door: bool = False  # they can still join, or choose their name
    may_return: bool = False  # to a seat that they have lost
    in_thread: bool = False  # they answer the table's thread, where nothing is played or picked
    has_posted: bool = False  # in any game's thread
    always_asked: bool = False  # no move of theirs is to play by itself

    @property
    def decision(self) -> Decision | None:
        return self.view.decision if self.view else None

    @property
    def may_use_by_hand(self) -> bool:
        """Whether `use` takes any words. In the thread it does for all, or that would be a tell."""
        if not (self.view and self.view.role):
            return False
        cards = self.view.cards.roles.values() if self.in_thread else [self.view.card]
        return any(card.ability == "by_hand" for card in cards)

    @property
    def roles(self) -> dict[str, str]:
        return self.cards.by_name if self.cards else {}
