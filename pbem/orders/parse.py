"""The new text of a mail to a reading: orders to carry out, a question to ask, or a refusal.

Orders are carried out at once only if they are spelt as the manual spells them, and the rest of
the mail is plainly a greeting, a sign-off or a signature. Anything else goes to `prose`.
"""

import re
from itertools import dropwhile, pairwise
from urllib.parse import unquote

from pbem.errors import Refusal
from pbem.orders import model as om
from pbem.orders import responses
from pbem.orders.draft import Draft
from pbem.orders.extent import extent_of, text_with
from pbem.orders.model import Order, Reading, text_of, whisper_in, with_text
from pbem.orders.pieces import Line, Pieces, Talk, is_wrapped
from pbem.orders.whispers import whisper_inside
from pbem.orders.writer import Writer

MOST_LINES = 2000
MOST_ORDERS = 20
_STILL_ENCODED = re.compile(r"\s*[a-z]+%20")  # a button's body, as some mail programs leave it
_EXAMINED = 60  # lines under one remark; a longer one is refused anyway


def parse(text: str, writer: Writer) -> Reading:
    """Read a mail. Raises `Refusal` if it has no likely reading and comes close to an order."""
    if _STILL_ENCODED.match(text):
        text = unquote(text).replace("\r\n", "\n")
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        raise Refusal("too_many_lines", most=MOST_LINES)
    return _Parser(writer, lines).run()


class _Parser:
    def __init__(self, writer: Writer, lines: list[str]) -> None:
        self.writer, self.lines = writer, lines
        self.pieces: Pieces = writer.splitter.split(lines)
        self.draft = Draft()

    def run(self) -> Reading:
        pieces, writer, draft = self.pieces, self.writer, self.draft
        if len(pieces.spelt) > MOST_ORDERS:
            raise Refusal("too_many_orders", most=MOST_ORDERS)
        if reading := responses.read(
            pieces,
            writer.shown,
            was_asked=writer.was_asked,
            declaring=writer.declaring,
            outsider=writer.outsider,
        ):
            return reading
        draft.orders = {line.number: line.orders for line in pieces.spelt if isinstance(line, Line)}
        talks = [piece for piece in pieces.spelt if isinstance(piece, Talk)]
        for talk in talks:
            self._add_talk(talk)
        self._ask_about_talk_under_a_whisper(talks)
        if _has_orders_under_a_note(draft.in_order()):
            draft.doubt = draft.doubt or "split"
        if talks and pieces.signature:
            draft.doubt = draft.doubt or "extent"
        pieces.prose.sort()
        if pieces.prose and not all(map(om.is_harmless, draft.in_order() or [om.Say("")])):
            from pbem.orders.prose import read_prose  # an exact order never needs it

            return read_prose(self.lines, pieces, draft, writer)
        pieces.refuse_near_miss()
        return draft.reading(pieces)

    def _add_talk(self, talk: Talk) -> None:
        def is_apart(line: Line) -> bool:
            from pbem.orders.prose import stands_apart

            return line.number <= talk.head.number + _EXAMINED and stands_apart(line, self.writer)

        number = talk.head.number
        extent = extent_of(talk, self.writer.roster, self.pieces.signature, is_apart)
        self.draft.orders[number], *others = extent.readings
        self.draft.others += ({number: reading} for reading in others)
        self.draft.doubt = (
            "either"
            if "either" in (self.draft.doubt, extent.doubt)
            else self.draft.doubt or extent.doubt
        )
        left_out = [line for line in extent.left_out if line not in self.pieces.signature]
        if left_out and (left_out[0].near_miss or is_apart(left_out[0])):
            self.pieces.prose += left_out
        if talk.runs_into:
            self._ask_where_it_ends(talk, talk.runs_into)

    def _ask_where_it_ends(self, talk: Talk, line: Line) -> None:
        """Ask whether the order straight under some talk is one, or is the talk's last line."""
        self.draft.doubt = self.draft.doubt or "split"
        if text_of(line.orders[0]) is not None or talk.head.is_unsure:
            return
        order, number = talk.head.orders[0], talk.head.number
        text = text_with(order, [*talk.under, line])
        if whisper_inside(text, self.writer.roster):
            return
        joined: dict[int, list[Order]] = {number: [with_text(order, text)], line.number: []}
        if is_wrapped(self.lines[line.number - 2]):
            self.draft.others.append({at: self.draft.orders[at] for at in joined})
            self.draft.orders |= joined
            self.draft.doubt = "extent"
        else:
            self.draft.others.append(joined)

    def _ask_about_talk_under_a_whisper(self, talks: list[Talk]) -> None:
        """Ask before anything is published that could be more of a whisper, as "Say nothing" is."""
        for whisper, remark in pairwise(talks):
            order = whisper.head.orders[0]
            if om.is_private(order) and not om.is_private(remark.head.orders[0]):
                self.draft.doubt = self.draft.doubt or (
                    "under_whisper" if whisper_in(order) else "split"
                )
                more = [*whisper.under, Line(0, "", []), remark.head, *remark.under]
                if not whisper.head.is_unsure:
                    whole = with_text(order, text_with(order, more))
                    self.draft.others.append({whisper.head.number: [whole], remark.head.number: []})


def _has_orders_under_a_note(orders: list[Order]) -> bool:
    """Say whether a note stands above something that acts, and may be only more of the note."""
    under = dropwhile(lambda order: not isinstance(order, om.Note), orders)
    return not all(map(om.is_harmless, under))
