"""Everywhere that a mail can go. `route` chooses one, and `Intake` takes the mail there."""

from msgspec import Struct

from pbem.channels.mail.reading.bounces import Bounce
from pbem.game.model import Member
from pbem.game.outcomes import Done, Refused, Why
from pbem.moderator.incoming.replies import Parsed
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.orders.model import Enter
from pbem.text.language import Language


class Nowhere(Struct, frozen=True):
    why: Why


class FromMember(Struct, frozen=True):
    """A reply with a member's key, from their address."""

    record: GameRecord
    owner: KeyOwner
    parsed: Parsed
    shows_lost_play: bool = False


class HalfProven(Struct, frozen=True):
    """It has a member's key or their address, but not both."""

    record: GameRecord
    member: Member
    has_key: bool
    is_known: bool = True


class FromAlias(Struct, frozen=True):
    """A yes from another address, with the key of the mail that asked if it is a member's."""

    record: GameRecord
    member: Member


class MovesOtherGames(Struct, frozen=True):
    """A yes from an address that a member has moved from, to moving in their other games too."""

    record: GameRecord
    member: Member
    to: str


class ListsGames(Struct, frozen=True):
    language: Language
    is_known: bool


class Waiting(Struct, frozen=True):
    """Its game's file is behind what the players have seen, so it is kept for later."""

    record: GameRecord


class CameBack(Struct, frozen=True):
    """A bounce of a mail to a member."""

    record: GameRecord
    owner: KeyOwner
    bounce: Bounce


class ProbeCameBack(Struct, frozen=True):
    """A bounce of a test mail to ourselves."""


class OtherHome(Struct, frozen=True):
    """A reply to a game that this home does not have."""

    game: str


class Unsubscribe(Struct, frozen=True):
    language: Language
    record: GameRecord | None = None  # whose key it bears


class Subscribe(Struct, frozen=True):
    language: Language


class Entering(Struct, frozen=True):
    """A request to join, watch or open a game."""

    order: Enter
    is_known: bool  # its sender is in a running game, or may host one


class ShortAnswer(Struct, frozen=True):
    """It changes nothing, and gets one notice."""

    outcome: Done | Refused
    language: Language
    is_known: bool


Destination = (
    Nowhere | FromMember | HalfProven | FromAlias | Waiting | CameBack | ProbeCameBack | OtherHome
    | Unsubscribe | Subscribe | Entering | ShortAnswer | MovesOtherGames | ListsGames
)  # fmt: skip
