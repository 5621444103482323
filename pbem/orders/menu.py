"""What a mail is taken to mean, and the menu on which a wrong guess costs one digit.

A menu is stored with its member, so its names and fields are a file format.
"""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.orders.model import Order, Plain
from pbem.rules.moves import Move

MOST_CHOICES = 6
_MOST_KEPT = 2  # texts of earlier mails

# The ways to pick a choice, from the most thoughtless to the most deliberate.
Assent = Literal[
    "yes",  # which could as well be a declaration
    "ok",
    "agreed",  # such as "sounds good"
    "confirm",
    "number",
]
Heading = Literal[
    "choose",
    "soon",  # the first choice plays by itself, unless its writer objects
    "stopped",  # it was to play soon, and something came between
    "answered",  # a question for the moderator may have been for the table
    "first_post",  # of this person, in any table's thread
    "misplaced",  # a post there may be meant for someone else
    "kept",  # only earlier text is left
    "host_plays",  # a note for the host would be read by another player
    "crossed",  # the game has moved on since the mail that a host's order answers
    "alias",  # a mail with their key came from the address that the first choice would move to
    "another",  # a finished game asks it of its players
    "invitation",  # to a seat or an address, which the mail explains above the menu
]


def rank_of(assent: Assent) -> int:
    return get_args(Assent).index(assent)


class Choice(Struct, frozen=True, omit_defaults=True):
    orders: tuple[Order, ...]
    left_out: str = ""  # the mail's last lines, which may be a signature
    lasts: bool = False  # it is only text, and stays on offer when the rest of its menu goes
    is_earlier: bool = False  # it is from a mail before the latest

    @property
    def texts(self) -> tuple[Order, ...]:
        return tuple(order for order in self.orders if order.readers)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(order.words for order in self.texts)

    def leaves_on_offer(self, other: "Choice") -> bool:
        """Say whether another choice still makes sense once this one has been picked."""
        return other != self and (not self.texts or self.is_earlier or other.is_earlier)


class Menu(Struct, frozen=True):
    heading: Heading
    choices: tuple[Choice, ...]
    needs: Assent = "yes"  # the least that picks the first choice. Any other takes its number

    @property
    def is_spare(self) -> bool:
        """Whether nothing waits for it: it only keeps text from being lost."""
        return self.heading in ("kept", "answered", "alias", "another")

    @property
    def orders(self) -> list[Order]:
        return [order for choice in self.choices for order in choice.orders]

    @property
    def offers_a_move(self) -> bool:
        return any(isinstance(order, Move) for order in self.choices[0].orders)

    def needing(self, assent: Assent) -> "Menu":
        """Make the first choice take at least this."""
        return replace(self, needs=max(self.needs, assent, key=rank_of))

    def kept(self) -> "Menu | None":
        """Give what stays on offer once this menu's moment has passed."""
        lasting = tuple(replace(choice, is_earlier=True) for choice in self.choices if choice.lasts)
        return Menu("kept", lasting[:_MOST_KEPT], "number") if lasting else None

    def stopped(self) -> "Menu":
        return replace(self, heading="stopped") if self.heading == "soon" else self


ANOTHER = Menu("another", (Choice((Plain("again"),)), Choice((Plain("not_again"),))))


class Reading(Struct, frozen=True):
    """Orders to carry out, and the menu that is open afterwards.

    With no orders, nothing is done: the writer is shown the menu, the refusal, or both.
    """

    orders: tuple[Order, ...] = ()
    menu: Menu | None = None
    refusal: Refusal | None = None
    is_picked: bool = False  # it picks from the menu or declines it, or plainly tries to
    learned: tuple[str, ...] = ()  # hashes of the lines now known as a signature or a banner
    ends: tuple[str, ...] = ()  # hashes of the lines at the mail's two ends

    @property
    def first_orders(self) -> tuple[Order, ...]:
        """Its orders, or else those of its first choice."""
        return self.orders or (self.menu.choices[0].orders if self.menu else ())

    @property
    def offers_a_move(self) -> bool:
        return not self.orders and self.menu is not None and self.menu.offers_a_move
