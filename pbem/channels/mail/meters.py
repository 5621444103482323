"""How much of one member's mail is taken, and how much of it is answered.

A responder that sends no tell-tale header answers whatever we send. Falling silent ends that
loop, and what was left unsaid still rides on the member's next mail.
"""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.text.meter import Meter
from pbem.text.times import DAY, HOUR

MAILS_PER_HOUR = 60  # from one member to one game
DOUBTFUL_ANSWERS = 10  # a day, about mail with the wrong address or no key
FRUITLESS_ANSWERS = 40  # a day between moves, to mail that is refused; a repeat counts double
ORDERLESS_ANSWERS = 10  # in a row
SAME_ORDERLESS_ANSWERS = 3  # in a row, if each mail is the same


class Meters(Struct, frozen=True, omit_defaults=True):
    heard: Meter | None = None  # their mail this hour
    fruitless: Meter | None = None  # their mail today that was refused or said nothing new
    doubtful: Meter | None = None  # mail today that only claimed to be theirs
    orderless: int = 0  # mails in a row with no order
    last_text: str = ""  # a hash


def count_doubtful(meters: Meters, now: datetime) -> tuple[Meters, bool]:
    """Count a mail that only claims to be the member's, and say whether to keep quiet about it."""
    doubtful = (meters.doubtful or Meter()).plus_one(now, DAY)
    return replace(meters, doubtful=doubtful), doubtful.count > DOUBTFUL_ANSWERS


class MeteredMail:
    """Counts one keyed mail. `digest` is a hash of its text."""

    def __init__(self, meters: Meters, digest: str, now: datetime) -> None:
        self._before, self._digest, self._now = meters, digest, now
        self._is_repeat = digest == meters.last_text
        self._heard = (meters.heard or Meter()).plus_one(now, HOUR)
        self._fruitless = meters.fruitless or Meter()
        self._orderless = 0

    @property
    def meters(self) -> Meters:
        fruitless = self._fruitless if self._fruitless.count else None
        return Meters(self._heard, fruitless, self._before.doubtful, self._orderless, self._digest)

    def admit(self, *, moves: bool, hosts: bool) -> None:
        """Refuse a mail that is one too many. A move that is awaited always gets through."""
        if self._heard.count > MAILS_PER_HOUR and not moves:
            raise Refusal("too_many_mails", most=MAILS_PER_HOUR)
        if self._is_repeat and not (moves or hosts) and self._count_fruitless(2):
            raise Refusal("repeats")

    def count_move(self) -> None:
        self._fruitless = Meter()  # no responder makes a move

    def count_refusal(self, *, had_orders: bool) -> bool:
        """Count the mail as refused, and say whether to keep quiet about it."""
        self._orderless = 0 if had_orders else self._before.orderless + 1
        most = SAME_ORDERLESS_ANSWERS if self._is_repeat else ORDERLESS_ANSWERS
        too_many = self._heard.count > MAILS_PER_HOUR + 1 or self._orderless > most
        return self._count_fruitless(1) or too_many

    def _count_fruitless(self, weight: int) -> bool:
        for _ in range(weight):
            self._fruitless = self._fruitless.plus_one(self._now, DAY)
        return self._fruitless.count > FRUITLESS_ANSWERS
