"""Whose a mail is. `route` finds that out, and `Intake` takes the mail there."""

from msgspec import Struct

from pbem.channels.mail.reading.bounces import Bounce
from pbem.game.outcomes import Why
from pbem.moderator.records.record import GameRecord, KeyOwner


class Nowhere(Struct, frozen=True):
    why: Why


class FromMember(Struct, frozen=True):
    """A reply with a member's key, from their address."""

    record: GameRecord
    owner: KeyOwner
    shows_lost_play: bool = False


class FromElsewhere(Struct, frozen=True):
    """A reply with a member's key, from another address."""

    record: GameRecord
    owner: KeyOwner


class FromStranger(Struct, frozen=True):
    """A mail with no member's key, which proves nothing."""


class Waiting(Struct, frozen=True):
    """Its game's file is behind what the players have seen, so it is kept for later."""

    record: GameRecord


class BounceOfMail(Struct, frozen=True):
    """A bounce of a mail to a member."""

    record: GameRecord
    owner: KeyOwner
    bounce: Bounce


class BounceOfProbe(Struct, frozen=True):
    """A bounce of a test mail to ourselves."""


class OtherHome(Struct, frozen=True):
    """A reply to a game that this home does not have."""

    game: str


Destination = (
    Nowhere | FromMember | FromElsewhere | FromStranger | Waiting | BounceOfMail | BounceOfProbe
    | OtherHome
)  # fmt: skip
