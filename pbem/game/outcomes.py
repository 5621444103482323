"""What came of a command. The log line and the answer are both made from it.

The game keeps no unsent message. What a command means for each member's messages is in the
outcome's effects, which the owners of those records then follow.
"""

from enum import Enum, auto

from msgspec import Struct

from pbem.game.model import MemberId
from pbem.notice import Notice
from pbem.orders.model import Page


class Notify(Struct, frozen=True):
    member: MemberId
    notice: Notice
    is_vital: bool = False  # it is about their own open decision, so no allowance holds it back


class ShowPage(Struct, frozen=True):
    member: MemberId
    page: Page


class Welcome(Struct, frozen=True):
    """The member is owed a first message, with the news from this place in the log if given."""

    member: MemberId
    news_from: int | None = None


class RetryNow(Struct, frozen=True):
    """The member's message is to be tried at once, however often it has failed."""

    member: MemberId


class Dismissed(Struct, frozen=True):
    """The member has left, so no secret that they were owed may still be sent."""

    member: MemberId


class Silenced(Struct, frozen=True):
    """Nothing that the member was owed is to be sent."""

    member: MemberId


class ForgetReceipts(Struct, frozen=True):
    """Words of the member's are hidden, so no receipt that is kept for them may repeat them."""

    member: MemberId


class Moved(Struct, frozen=True):
    """These members are now reached where `member` was, who is reached where they were."""

    member: MemberId
    movers: tuple[MemberId, ...]


class MovesEverywhere(Struct, frozen=True):
    """Whoever has left this member's address behind is to be moved in their other games too."""

    member: MemberId


class ForAdmin(Struct, frozen=True):
    """There is a notice for a host, from or about the member, and the game has none."""

    member: MemberId
    notice: Notice


class Barred(Struct, frozen=True):
    """The member is to be banned from the whole home, or let in again."""

    member: MemberId
    is_banned: bool


class Unsaid(Struct, frozen=True):
    """The remark at this place in the log is hidden, so nothing that is unsent may hold it."""

    place: int
    pushed_by: str = ""  # the PTT id, if it came from the board


class Unnamed(Struct, frozen=True):
    """These names of one person are hidden, so nothing that is unsent may hold them."""

    names: tuple[str, ...]
    to: str


class Followed(Struct, frozen=True):
    """The host wants the pushes under this article read."""

    aid: str
    board: str


ForOne = Notify | ShowPage | Welcome | RetryNow | Dismissed | Silenced | ForgetReceipts | Moved
Effect = ForOne | MovesEverywhere | ForAdmin | Barred | Unsaid | Unnamed | Followed


class Deed(Enum):
    OBEYED = auto()
    APPLIED = auto()
    OPENED_LOBBY = auto()
    NOTED_BOUNCE = auto()
    UNSUBSCRIBED = auto()
    SUBSCRIBED = auto()
    HELPED = auto()


class Why(Enum):
    """Why something was ignored."""

    DUPLICATE = auto()
    OWN_MAIL = auto()
    AUTO_REPLY = auto()
    LIST_MAIL = auto()
    NO_SENDER = auto()
    NO_KEY = auto()
    FOREIGN_BOUNCE = auto()
    HARMLESS_BOUNCE = auto()
    UNSUBSCRIBED = auto()
    ANSWERED_ENOUGH = auto()
    NO_REQUEST = auto()
    NO_SUCH_GAME = auto()
    KEPT_WAITING = auto()  # until its game is mended


class Done(Struct, frozen=True):
    deed: Deed = Deed.OBEYED
    effects: tuple[Effect, ...] = ()
    receipt: Notice | None = None  # for a sender who is no member


class Offered(Struct, frozen=True):
    """Nothing was done yet. The member has a menu open, which their next message shows."""

    notice: Notice
    silently: bool = False


class Refused(Struct, frozen=True):
    """Nothing was done. The notice tells the sender why."""

    notice: Notice
    silently: bool = False  # the channel has answered this sender enough, so the notice can wait


class Ignored(Struct, frozen=True):
    """Nothing was done, and nobody is told."""

    why: Why


Outcome = Done | Offered | Refused | Ignored
