"""The new text of a mail to its orders.

Only text marked as talk becomes talk. Where a mail can be read two ways it is refused whole,
naming the line.
"""

import re

from msgspec import Struct
from msgspec.structs import replace

from pbem.errors import Refusal, SecretRefusal
from pbem.orders.grammar import read_answer
from pbem.orders.line import LONGEST_ORDER, read_line
from pbem.orders.model import Host, Order, Plain, Queue, Say
from pbem.orders.roster import Roster
from pbem.orders.words import SIGN_OFF, VALUES
from pbem.rules.moves import Whisper
from pbem.text.fold import fold, shorten, squeeze
from pbem.text.markers import OPEN
from pbem.text.pattern import lazy

MOST_LINES = 2000
MOST_ORDERS = 20
_WHISPER_MIDLINE = lazy(r"\s私[訊讯][\s:：]")


class Reading(Struct):
    orders: list[Order] = []
    ignored: list[str] = []


def parse(
    text: str, roster: Roster, *, writer: str = "", declaring: bool = False, outsider: bool = False
) -> Reading:
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        raise Refusal("too_many_lines", most=MOST_LINES)
    return _Parser(lines, roster, writer, declaring, outsider).run()


def text_of(order: Order) -> str | None:
    """The free text of an order that has some."""
    match order:
        case Say(text) | Whisper(_, text) | Queue(Whisper(_, text)) | Host("announce", text):
            return text
    return None


def _with_text(order: Order, text: str) -> Order:
    match order:
        case Say() | Whisper():
            return replace(order, text=text)
        case Queue(Whisper(target)):
            return Queue(Whisper(target, text))
    return Host("announce", text)


class _Parser(Struct):
    lines: list[str]
    roster: Roster
    writer: str
    declaring: bool
    outsider: bool

    def run(self) -> Reading:
        reading = Reading()
        open_whisper = False  # a whisper that was not closed with an end word came last
        at = 0
        while at < len(self.lines):
            orders = self._orders(at)
            if orders and text_of(orders[0]) is not None:
                talk, at, closed = self._talk(orders[0], at)
                open_whisper = isinstance(talk, Whisper | Queue) and not closed
                orders = [talk]
            elif orders:
                open_whisper = False
            elif self.lines[at].strip():
                if open_whisper and not self._is_sign_off(self.lines[at]):
                    raise self._refuse(at, Refusal("whisper_runs_on"))
                reading.ignored.append(self.lines[at])
            reading.orders += orders
            if len(reading.orders) > MOST_ORDERS:
                raise Refusal("too_many_orders", most=MOST_ORDERS)
            at += 1
        return reading

    def _refuse(self, at: int, refusal: Refusal) -> Refusal:
        return SecretRefusal(
            refusal.reason, **refusal.details, line=at + 1, text=shorten(self.lines[at], 40)
        )

    def _orders(self, at: int, *, in_talk: bool = False) -> list[Order]:
        line = self.lines[at]
        if not line.strip():
            return []
        head = line[:LONGEST_ORDER]
        if answer := read_answer(fold(head)):
            distinct = not in_talk and squeeze(head) not in ("yes", "no", "有", "没有", "没", "无")
            if self.declaring or (distinct and not self.outsider):
                return [answer]
        if self.outsider and (VALUES.meaning(head) == "agree" or squeeze(head) == "yes"):
            return [Plain("confirm")]
        try:
            orders = read_line(line, self.roster, outsider=self.outsider and not in_talk)
            if line.endswith(OPEN) and not orders:  # our mail, run on to the end of this line
                orders = read_line(line.removesuffix(OPEN), self.roster)
        except Refusal as refusal:
            if squeeze(head) == squeeze(self.writer):
                return []
            raise self._refuse(at, Refusal("talk_or_order") if in_talk else refusal) from None
        return orders

    def _talk(self, order: Order, start: int) -> tuple[Order, int, bool]:
        """The order with all its text, the index of its last line, and whether it was closed."""
        rest = range(start + 1, len(self.lines))
        end_word = next((at for at in rest if self._is_end_word(self.lines[at])), None)
        blank = next((at for at in rest if not self.lines[at].strip()), len(self.lines))
        end = blank if end_word is None else end_word
        for at in range(start, end):
            hidden_whisper = isinstance(order, Say) and _WHISPER_MIDLINE.search(self.lines[at])
            if hidden_whisper or (at > start and self._orders(at, in_talk=True)):
                raise self._refuse(at, Refusal("talk_or_order"))
        body = [text_of(order) or "", *self.lines[start + 1 : end]]
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in body)).strip()
        if not text:
            raise self._refuse(start, Refusal("nothing_to_say"))
        return _with_text(order, text), end - (end_word is None), end_word is not None

    @staticmethod
    def _is_end_word(line: str) -> bool:
        return len(line) < 12 and VALUES.meaning(line) == "end"

    def _is_sign_off(self, line: str) -> bool:
        key, name = squeeze(line[:LONGEST_ORDER]), squeeze(self.writer)
        if name and name in key:  # allowing for a surname
            before, _, after = key.partition(name)
            key = after if len(before) <= 1 else before + after
            if key.isascii() and len(line.split()) <= len(self.writer.split()) + 1:
                return True
        return SIGN_OFF.fullmatch(key) is not None
