"""Everything that can be asked of a game. A command says who, when and what.

Proving who is the channel's job, so it is done before a command is made.
"""

from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from pbem.forum.pushes import PushList
from pbem.game.events import Absence
from pbem.game.model import MemberId, PersonId
from pbem.orders.host_orders import Host
from pbem.orders.menu import Reading
from pbem.orders.model import Enter, Set

Fault = Literal["theirs", "maybe ours", "outage"]


class Known(NamedTuple):
    """What the home knows of a game's people at this moment. The game keeps no copy of it."""

    banned: frozenset[PersonId] = frozenset()
    opted_out: frozenset[PersonId] = frozenset()


class _Informed(Struct, frozen=True, kw_only=True):
    known: Known = Known()


class _Command(_Informed, frozen=True):
    at: datetime


class Reply(_Command, frozen=True):
    """A member answers a message of ours, which bore their `counter` of that time."""

    member: MemberId
    counter: int
    reading: Reading
    article: PushList | None = None  # sent along, for `host pushes`
    admin: PersonId = ""  # who reads a note for the host, if the game has none


class Unproven(_Command, frozen=True):
    """A message may be a member's, but did not come with both their key and their identity."""

    member: MemberId
    offer: Set | None = None  # to move their messages to where it came from


class Apply(_Command, frozen=True):
    """Somebody asks to join or watch. That can be forged, so it makes them only an applicant."""

    person: PersonId
    order: Enter
    names: tuple[str, ...] = ()  # that they may want, besides any in the order


class HostOrder(_Command, frozen=True):
    """The host gives an order at the terminal."""

    order: Host


class ImportPushes(_Command, frozen=True):
    article: PushList
    everyone: bool


class Look(_Command, frozen=True):
    """The host is about to see one seat's secrets or, with None, everyone's."""

    seat: int | None


class TimePasses(_Command, frozen=True):
    """Deadlines before `read_until` expire. With None, as in an outage, none does."""

    read_until: datetime | None
    awaiting_answer: frozenset[MemberId] = frozenset()  # told nothing yet of a refused order
    late_until: datetime | None = None  # an outage has just ended, and may have held replies back
    afresh: bool = False  # so long has passed that the system's clock is not to be trusted


class Rewound(_Command, frozen=True):
    """The channel has found that players have seen more than the game's log holds."""


class Delivered(_Command, frozen=True):
    """A message to a member has been handed over, which starts any clock that waited for it."""

    member: MemberId
    asks_again: bool  # it tells of a refused order, so it comes with time to try again


class Undeliverable(_Command, frozen=True):
    """A message to a member was not taken, and will be tried again."""

    member: MemberId


class Bounced(_Command, frozen=True):
    """A message that bore this counter came back."""

    member: MemberId
    counter: int
    fault: Fault = "theirs"


class Withdraw(_Command, frozen=True):
    """A person can be sent nothing more."""

    person: PersonId
    why: Absence


class Erase(_Command, frozen=True):
    """The channel has forgotten who a person is."""

    person: PersonId
    named_by: tuple[MemberId, ...] = ()  # whose menus say where they were reached


class CatchUp(_Command, frozen=True):
    """Someone may have been banned, been let in again or opted out."""


class Relocate(_Command, frozen=True):
    """A person has proved, at both ends, that they are now reached elsewhere."""

    person: PersonId
    to: PersonId


class HasOtherGames(_Command, frozen=True):
    """The identity that a person has left behind still has a place in other games."""

    member: MemberId


class OnBbs(_Command, frozen=True):
    """A member reads their messages on a BBS, which has little room and gives no bounce."""

    member: MemberId
    ptt: str  # their id, if that is the board's own site


class RematchDealt(_Command, frozen=True):
    game: str


OfTheChannel = TimePasses | Delivered | Undeliverable | Bounced | Rewound
OfAPerson = Unproven | Withdraw | Erase | CatchUp | Relocate | HasOtherGames | OnBbs
Command = Reply | Apply | HostOrder | ImportPushes | Look | RematchDealt | OfTheChannel | OfAPerson
