"""A mail's lines sorted into orders as the manual spells them, marked talk, and all the rest."""

from typing import NamedTuple

from msgspec import Struct

from pbem.errors import Refusal, SecretRefusal
from pbem.orders.courtesy import Courtesy, is_aside, is_footer, response_in
from pbem.orders.grammar import read_answer
from pbem.orders.line import LONGEST_ORDER, read_line
from pbem.orders.model import Order, Plain, text_of
from pbem.orders.roster import Roster
from pbem.orders.words import VALUES
from pbem.text.fold import fold, shorten, squeeze
from pbem.text.markers import OPEN

BARE_ANSWERS = ("yes", "no", "有", "没有", "没", "无")


class Line(NamedTuple):
    number: int
    text: str
    orders: list[Order]
    near_miss: Refusal | None = None

    def refusal(self, refusal: Refusal) -> Refusal:
        """Make a refusal that shows this line."""
        shown = shorten(self.text, 40)
        return SecretRefusal(refusal.reason, **refusal.details, line=self.number, text=shown)


class Talk(Struct):
    """A remark, a whisper or an announcement, with the lines that do or may belong to it."""

    head: Line
    body: list[Line]  # down to an end word, or else to the end of the paragraph
    tail: list[Line]  # may be more of it
    signature: int = 0  # where in the tail one seems to start
    is_closed: bool = False


class Pieces(Struct):
    spelt: list[Line | Talk] = []  # in the order written
    prose: list[Line] = []  # near misses too
    plain: list[Line] = []  # greetings, sign-offs and signatures


class Splitter(Struct):
    roster: Roster
    courtesy: Courtesy
    declaring: bool
    outsider: bool

    def split(self, texts: list[str], *, enter: bool) -> Pieces:
        """Sort the lines. With `enter`, `join`, `watch` and `new` count as orders."""
        lines = _without_footer([self._line(n, text, enter) for n, text in enumerate(texts, 1)])
        last = max((line.number for line in lines if line.orders), default=0)
        signature = last + self.courtesy.signature_starts(texts[last : len(lines)])
        pieces, at = Pieces(), 0
        while at < len(lines):
            line, at = lines[at], at + 1
            if line.orders and text_of(line.orders[0]) is not None:
                talk, at = self._talk(line, lines, signature)
                pieces.spelt.append(talk)
            elif line.orders:
                pieces.spelt.append(line)
            elif line.text.strip():
                is_plain = at > signature or self.courtesy.is_plain(line.text)
                (pieces.plain if is_plain else pieces.prose).append(line)
        pieces.plain += (
            Line(n, t, []) for n, t in enumerate(texts, 1) if n > len(lines) and t.strip()
        )
        return pieces

    def _line(self, number: int, text: str, enter: bool) -> Line:
        if not text.strip():
            return Line(number, text, [])
        head = text[:LONGEST_ORDER]
        answer = read_answer(fold(head))
        if answer and (self.declaring or not (self.outsider or squeeze(head) in BARE_ANSWERS)):
            return Line(number, text, [answer])
        response = response_in(text)
        if response == "confirm" or (self.outsider and response in ("yes", "ok")):
            return Line(number, text, [Plain("confirm")])
        try:
            orders = read_line(text, self.roster, outsider=enter)
            if text.endswith(OPEN) and not orders:  # our mail, run on to the end of this line
                orders = read_line(text.removesuffix(OPEN), self.roster)
        except Refusal as refusal:
            return Line(number, text, [], refusal)
        return Line(number, text, orders)

    def _talk(self, head: Line, lines: list[Line], signature: int) -> tuple[Talk, int]:
        """Gather the talk that starts at a line, and give the index of the first line after it."""
        start = head.number
        stop = _end_of_talk(lines, start)
        closer = (
            squeeze(lines[stop].text) if stop < len(lines) and _is_end_word(lines[stop]) else ""
        )
        if closer and closer != "以上":  # that one also closes ordinary letters
            return Talk(head, lines[start:stop], [], is_closed=True), stop + 1
        end = start
        while end < stop and self._goes_on(head, lines[end], signature):
            end += 1
        # A signature set apart is plainly one. Straight under the talk, it is only likely to be.
        is_apart = signature <= stop and signature > start and not lines[signature - 1].text.strip()
        last = max(signature, end) if is_apart else stop
        tail = lines[end:last]
        if all(self.courtesy.is_plain(line.text) for line in tail) and not (
            tail and tail[0].text.strip()
        ):
            last, tail = end, []
        talk = Talk(head, lines[start:end], tail, max(signature - end, 0))
        return talk, last + bool(closer and last == stop)

    def _goes_on(self, head: Line, line: Line, signature: int) -> bool:
        """Say whether a line is more of the paragraph that the talk began with."""
        if line.number == head.number + 1 and not text_of(head.orders[0]):
            return True  # the mark stood alone on its line
        return bool(line.text.strip()) and line.number <= signature and not is_aside(line.text)


def _is_end_word(line: Line) -> bool:
    return len(line.text) < 12 and VALUES.meaning(line.text) == "end"


def _end_of_talk(lines: list[Line], start: int) -> int:
    """Find the end word of the talk at `start`, or else the next paragraph that holds an order."""
    paragraph = None
    for at in range(start, len(lines)):
        if _is_end_word(lines[at]):
            return at
        if not lines[at].text.strip():
            paragraph = at + 1
        elif paragraph and lines[at].orders:
            return paragraph
    return len(lines)


def _without_footer(lines: list[Line]) -> list[Line]:
    """Cut off a server's notice at the end, any line of which could pass for an order."""
    starts = [
        at
        for at in range(1, len(lines))
        if lines[at].text.strip() and not lines[at - 1].text.strip()
    ]
    end = len(lines)
    for at in reversed(starts[-6:]):
        if lines[at].orders:
            break
        if is_footer("\n".join(line.text for line in lines[at : at + 12]).partition("\n\n")[0]):
            end = at
    return lines[:end]
