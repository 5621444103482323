"""The new text of a mail to a reading: orders to carry out, a question to ask, or a refusal.

Orders are carried out at once only if they are spelt as the manual spells them, and the rest of
the mail is plainly a greeting, a sign-off or a signature. Whatever is guessed is asked.
"""

import re
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.orders import model as om
from pbem.orders import responses
from pbem.orders.courtesy import Courtesy, is_aside, response_in
from pbem.orders.model import Order, Question, Reading, text_of, with_text
from pbem.orders.pieces import Line, Pieces, Splitter, Talk
from pbem.orders.roster import Roster
from pbem.orders.words import OTHERS
from pbem.rules import moves as mv
from pbem.rules.view import View
from pbem.text.big5 import width
from pbem.text.fold import fold
from pbem.text.pattern import lazy

if TYPE_CHECKING:
    from pbem.orders.guess import Guess

MOST_LINES = 2000
MOST_ORDERS = 20
_MOST_SPLITS = 3  # of talk from an order on its next line
_EXAMINED = 60  # lines of one remark; a longer one is refused anyway
_WRAPPED = 60  # columns; a line this long may have been broken by a mail program
_WHISPER_MIDLINE = lazy(r"\s(?=私[訊讯][\s:：])")
_NOT_MOVES = (
    "how_to_away",
    "how_to_set",
    "how_to_host",
    "how_to_queue",
    "how_to_whisper",
    "whisper_unclear",
)


class Writer(Struct, frozen=True):
    """What is known of whoever wrote a mail."""

    roster: Roster
    names: tuple[str, ...] = ()  # that they may sign with
    view: View | None = None
    outsider: bool = False  # neither a player nor the host
    hosts: bool = False
    shown: Question | None = None  # still open, in the mail that they answer
    was_asked: bool = False  # that mail may have shown a question, open or not

    @property
    def declaring(self) -> bool:
        return self.view is not None and self.view.decision == "declare"


def parse(text: str, writer: Writer) -> Reading:
    """Read a mail. Raises `Refusal` if it has no likely reading and comes close to an order."""
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        raise Refusal("too_many_lines", most=MOST_LINES)
    return _Parser(writer, lines, _MOST_SPLITS).run()


class _Parser:
    def __init__(self, writer: Writer, lines: list[str], splits_left: int) -> None:
        self.writer, self.lines, self.splits_left = writer, lines, splits_left
        splitter = Splitter(
            writer.roster, Courtesy(writer.names), writer.declaring, writer.outsider
        )
        self.pieces: Pieces = splitter.split(lines, enter=writer.outsider or writer.hosts)
        self.orders: list[tuple[int, Order]] = []  # each with its line's number
        self.doubt: om.Doubt | None = None
        self.rest: Order | None = None

    def run(self) -> Reading:
        pieces, writer = self.pieces, self.writer
        if len(pieces.spelt) > MOST_ORDERS:
            raise Refusal("too_many_orders", most=MOST_ORDERS)
        if reading := responses.read(
            pieces, writer.shown, was_asked=writer.was_asked, declaring=writer.declaring
        ):
            return reading
        for piece in pieces.spelt:
            if isinstance(piece, Line):
                self.orders += ((piece.number, order) for order in piece.orders)
        for talk in (piece for piece in pieces.spelt if isinstance(piece, Talk)):
            if line := self._order_inside(talk):
                return self._split_at(talk, line)
            self._add_talk(talk)
        pieces.prose.sort()
        if pieces.prose and not all(map(om.is_harmless, self._in_order() or [om.Say("")])):
            return self._with_prose()
        self._refuse_near_miss(_NOT_MOVES)
        return self._reading()

    def _in_order(self) -> list[Order]:
        return [order for _, order in sorted(self.orders, key=lambda pair: pair[0])]

    def _reading(self, others: tuple[tuple[Order, ...], ...] = ()) -> Reading:
        orders, ignored = self._in_order(), sorted((*self.pieces.plain, *self.pieces.prose))
        if self.doubt is None:
            rest = Question("rest", (self.rest,)) if self.rest else None
            return Reading(orders, [line.text for line in ignored], rest)
        return Reading(question=Question(self.doubt, tuple(orders), others, self.rest))

    def _guess(self, lines: list[Line]) -> "Guess":
        from pbem.orders.guess import guess  # a mail spelt as the manual spells it never needs it

        return guess(_joined(lines), self.writer.roster, self.writer.view)

    def _order_inside(self, talk: Talk) -> Line | None:
        """Find a line of talk that could as well be an order."""
        is_remark = isinstance(talk.head.orders[0], om.Say)
        for line in (talk.head, *talk.body[:_EXAMINED]):
            if is_remark and _WHISPER_MIDLINE.search(line.text):
                return line
            if line is talk.head or not line.text.strip():
                continue
            if line.near_miss or any(not om.is_entry(order) for order in line.orders):
                return line
            if not talk.is_closed and _is_plainly_an_order(self._guess([line])):
                return line
        return None

    def _split_at(self, talk: Talk, line: Line) -> Reading:
        """Ask whether a line of talk is the order that it looks like."""
        at, above = line.number - 1, self.lines[line.number - 2].rstrip()
        midline = _WHISPER_MIDLINE.split(line.text, 1)
        split = [midline[0], "", midline[1]] if len(midline) > 1 else ["", line.text]
        if not self.splits_left:
            raise line.refusal(Refusal("talk_or_order"))
        parser = _Parser(
            self.writer, [*self.lines[:at], *split, *self.lines[at + 1 :]], self.splits_left - 1
        )
        reading = parser.run()
        question = (
            reading.question if not reading.orders else Question("guess", tuple(reading.orders))
        )
        assert question
        whole = with_text(talk.head.orders[0], _text_of(talk.head, talk.body))
        is_wrapped = width(above) >= _WRAPPED and above[-1:] not in ".!?。！？"
        has_whisper = any(isinstance(order, mv.Whisper) for order in question.orders[1:])
        if len(question.orders) <= len(self.pieces.spelt) or (is_wrapped and not has_whisper):
            if has_whisper or parser._guess([line]).is_private:
                raise line.refusal(Refusal("talk_or_order"))
            orders = [
                order
                for piece in self.pieces.spelt
                if isinstance(piece, Line)
                for order in piece.orders
            ]
            return Reading(question=Question("extent", (*orders, whole)))
        return Reading(
            question=replace(question, doubt="hedged" if question.doubt == "hedged" else "split")
        )

    def _add_talk(self, talk: Talk) -> None:
        order, tail = talk.head.orders[0], [line for line in talk.tail if line.text.strip()]
        if not (text := _text_of(talk.head, talk.body)):
            raise talk.head.refusal(Refusal("nothing_to_say"))
        if talk.body and not talk.is_closed and self._guess(talk.body[-1:]).withholds:
            self.doubt = "hedged"
        if tail:
            text = self._weigh_tail(talk, tail, text)
        self.orders.append((talk.head.number, with_text(order, text)))

    def _weigh_tail(self, talk: Talk, tail: list[Line], text: str) -> str:
        """Decide about the lines after a talk's first paragraph, and give the talk's text."""
        order, found = talk.head.orders[0], self._guess(tail)
        has_move = any(isinstance(other, mv.Move | om.Queue) for _, other in self.orders)
        is_order = _is_plainly_an_order(found) or (tail[0].near_miss and found.likely)
        withholds = found.withholds and len(tail) == 1 and not is_aside(tail[0].text)
        is_doubtful = found.takes_back or withholds or (has_move and found.hedges_a_move)
        if is_order or is_doubtful or found.is_private:
            self.pieces.prose += tail
        elif isinstance(order, om.Say | om.Host):
            self.rest = with_text(order, _joined(talk.tail))
        else:  # nothing can be added to a whisper later
            self.doubt = self.doubt or "extent"
            more = talk.tail[: talk.signature]
            end = next((at for at, line in enumerate(more) if is_aside(line.text)), len(more))
            return _text_of(talk.head, [*talk.body, *more[:end]])
        return text

    def _with_prose(self) -> Reading:
        """Read a mail that has more than orders and courtesies in it."""
        prose = self.pieces.prose
        if self.writer.outsider:
            return self._for_outsider()
        # With other words beside it, a `confirm` may have been taken back like any order.
        confirms = om.Plain("confirm") in self._in_order()
        self.orders = [pair for pair in self.orders if pair[1] != om.Plain("confirm")]
        spelt = [
            p for p in self.pieces.spelt if isinstance(p, Line) and isinstance(p.orders[0], mv.Move)
        ]
        found = self._guess(sorted((*spelt, *prose)))
        moves = [order for line in spelt for order in line.orders]
        extends = (
            len(found.likely) == 1 and found.likely[0][: len(moves)] == moves != found.likely[0]
        )
        if (
            found.likely
            and (found.is_corrected or extends or not moves)
            and self._may_be_meant(found)
        ):
            self.orders = [pair for pair in self.orders if not isinstance(pair[1], mv.Move)]
            return self._offer_guess(found)
        self._refuse_near_miss(_NOT_MOVES)
        if confirms and self.writer.shown:
            return Reading(question=self.writer.shown)
        if self.orders:
            return self._offer_what_is_spelt()
        return self._offer_as_talk(found)

    def _for_outsider(self) -> Reading:
        if om.Plain("leave") in self._in_order() or om.Plain("unsubscribe") in self._in_order():
            raise Refusal("order_alone")
        self._refuse_near_miss(("how_to_leave", *_NOT_MOVES))
        return self._reading()

    def _may_be_meant(self, found: "Guess") -> bool:
        """Say whether to offer a guess. Out of turn, most mail that speaks of moves is talk."""
        is_asked = self.writer.view is not None and self.writer.view.decision is not None
        is_move = isinstance(found.likely[0][0], mv.Move) and text_of(found.likely[0][0]) is None
        return is_asked or not is_move or found.is_terse or bool(self.pieces.prose[0].near_miss)

    def _offer_guess(self, found: "Guess") -> Reading:
        first = self.pieces.prose[0]
        readings = found.likely
        if (word := OTHERS.leading(fold(first.text.strip()))) and word[0] == "queue":
            readings = [[om.Queue(o) if isinstance(o, mv.Move) else o for o in r] for r in readings]
        if len(readings) > 1:
            choices = tuple((*reading, *self._in_order()) for reading in readings)
            return Reading(question=Question("either", (), choices))
        self.orders += ((first.number, order) for order in readings[0])
        shown, opening = self.writer.shown, re.split(r"[\s,，。!！]", first.text.strip())[0]
        agrees = (
            response_in(opening) in ("confirm", "yes", "ok")
            and found.is_terse
            and not found.is_hedged
        )
        if agrees and shown and shown.takes_plain_yes and tuple(self._in_order()) == shown.orders:
            return Reading([om.Plain("confirm")])  # "yes, check Bob"
        is_sure = all(isinstance(order, om.Ask) for _, order in self.orders)
        if not is_sure:
            self.doubt = self.doubt or ("hedged" if found.takes_back else "guess")
        return self._reading()

    def _offer_what_is_spelt(self) -> Reading:
        prose = self.pieces.prose
        if len(prose) == 1 and _is_short(prose[0]):
            self._refuse_near_miss()
        found = self._guess(prose)
        self.doubt = "hedged" if found.is_hedged or self.doubt == "hedged" else "beside"
        if not (found.is_hedged or found.is_private or self.rest or is_aside(prose[0].text)):
            self.rest = om.Say(_joined(prose))
        return self._reading()

    def _offer_as_talk(self, found: "Guess") -> Reading:
        prose = self.pieces.prose
        if len(prose) == 1 and prose[0].near_miss and prose[0].near_miss.reason == "how_to_leave":
            return Reading(question=Question("hedged", (om.Plain("leave"),)))
        if len(prose) == 1 and _is_short(prose[0]):
            self._refuse_near_miss()
        if found.passes and self.writer.view and self.writer.view.decision == "turn":
            raise Refusal("no_pass")
        if found.is_private:
            raise Refusal("how_to_whisper")
        # A greeting above the talk is part of it. What follows it is left out as a signature.
        text = "\n".join(self.lines[: prose[-1].number]).strip()
        others = tuple(map(tuple, found.possible or found.likely))
        return Reading(question=Question("talk", (om.Say(_tidy(text)),), others))

    def _refuse_near_miss(self, reasons: tuple[str, ...] = ()) -> None:
        for line in self.pieces.prose:
            if line.near_miss and (not reasons or line.near_miss.reason in reasons):
                raise line.refusal(line.near_miss)


def _is_plainly_an_order(found: "Guess") -> bool:
    readings = [order for reading in found.likely for order in reading]
    if any(isinstance(order, mv.Whisper) for order in readings):
        return True
    return found.is_terse and any(isinstance(order, mv.Move) for order in readings)


def _is_short(line: Line) -> bool:
    return len(line.text.split()) <= 3 if line.text.isascii() else width(line.text.strip()) <= 14


def _joined(lines: list[Line]) -> str:
    return _tidy("\n".join(line.text for line in lines))


def _text_of(head: Line, lines: list[Line]) -> str:
    return _tidy("\n".join([text_of(head.orders[0]) or "", *(line.text for line in lines)]))


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n"))).strip()
