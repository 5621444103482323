"""Reading a mail that holds more than exact orders and courtesies.

What it means comes from `listening`. Here it is decided what follows: a move that plays soon, a
question for its writer, an answer to a question of theirs, or a refusal.
"""

from functools import cached_property

from pbem.errors import Refusal
from pbem.orders import model as om
from pbem.orders.courtesy import Courtesy
from pbem.orders.draft import Draft
from pbem.orders.extent import tidy
from pbem.orders.line import OUR_SIGNS
from pbem.orders.listening.meaning import Meaning, response_in
from pbem.orders.listening.sign_ups import name_given
from pbem.orders.model import Order, Question, Reading
from pbem.orders.pieces import Line, Pieces
from pbem.orders.words import OTHERS
from pbem.orders.writer import Writer
from pbem.rules import moves as mv
from pbem.text.big5 import width
from pbem.text.fold import fold
from pbem.text.markers import SECRET_TAGS

_CONFIRM = om.Plain("confirm")
_EXAMINED = 12  # lines, for whether they address the table


def read_prose(lines: list[str], pieces: Pieces, draft: Draft, writer: Writer) -> Reading:
    reader = _Reader(lines, pieces, draft, writer)
    return reader.for_outsider() if writer.outsider else reader.for_player()


def stands_apart(line: Line, writer: Writer) -> bool:
    """Say whether a line under some talk is plainly an order, or is for the moderator."""
    found = _meaning([line], writer)
    is_move = any(isinstance(order, mv.Move) for reading in found.likely for order in reading)
    return found.is_private or found.is_aside or (is_move and found.is_terse)


class _Reader:
    def __init__(self, lines: list[str], pieces: Pieces, draft: Draft, writer: Writer) -> None:
        self.lines, self.pieces, self.draft, self.writer = lines, pieces, draft, writer
        self.prose = pieces.prose
        word = OTHERS.leading(fold(self.prose[0].text.strip()))
        self.is_queued = bool(word and word[0] == "queue")

    @cached_property
    def _whole(self) -> Meaning:
        return _meaning(self.prose, self.writer)

    def for_outsider(self) -> Reading:
        """Read the mail of someone who has no seat, and so can do little."""
        orders, found = self.draft.in_order(), self._whole
        if om.Plain("leave") in orders or om.Plain("unsubscribe") in orders:
            raise Refusal("order_alone")
        self.pieces.refuse_near_miss()
        if self._writes_leave or found.likely == [[om.Plain("leave")]]:
            raise Refusal("how_to_leave")
        if rename := self._rename():
            return Reading([rename, *orders] if orders != [_CONFIRM] else [rename])
        if found.likely == [[om.Plain("take_over")]] and found.is_brief and not orders:
            return Reading([om.Plain("take_over")])
        if found.is_for_host and not orders:
            return self._as_a_note()
        if found.topics and not orders:
            return Reading(list(map(om.Ask, found.topics)))
        if any(Courtesy(self.writer.names).has_doubt(line.text) for line in self.prose):
            self.draft.keep_only(lambda order: order != _CONFIRM)
        if any(om.text_of(order) is not None for order in orders):
            self.draft.doubt = self.draft.doubt or "beside"
        return self.draft.reading(self.pieces)

    def for_player(self) -> Reading:
        draft, shown = self.draft, self.writer.shown
        # With other words beside it, a `confirm` may have been taken back like any order.
        confirms = _CONFIRM in draft.in_order()
        draft.keep_only(lambda order: order != _CONFIRM)
        remarks = self._remarks()
        if not (draft.in_order() or remarks) and (reading := self._for_the_moderator()):
            return reading
        if not self.is_queued:
            self.pieces.refuse_near_miss()
        prose = [line for line in self.prose if line not in remarks]
        spelt = [p for p in self.pieces.spelt if isinstance(p, Line) and _is_move(p.orders[0])]
        found = _meaning(sorted((*spelt, *prose)), self.writer)
        if found.likely and self._replaces(found, spelt) and self._may_be_meant(found):
            draft.keep_only(lambda order: not _is_move(order))
            self._add_remarks(remarks)
            return self._offer_likely(found, (spelt or prose)[0])
        self.pieces.refuse_near_miss()
        if confirms and shown:
            return Reading(question=shown)
        if draft.in_order():
            self._add_remarks(remarks)
            return self._offer_what_is_spelt(prose)
        return self._offer_as_talk()

    def _for_the_moderator(self) -> Reading | None:
        found, shown = self._whole, self.writer.shown
        is_simple = shown and shown.takes_plain_yes and len(shown.orders) == 1
        if shown and is_simple and not self.writer.declaring and found.agrees_with(shown.orders[0]):
            return Reading([_CONFIRM])  # "yes, check Bob"
        if found.is_for_host:
            return self._as_a_note()
        if found.topics:
            return Reading(list(map(om.Ask, found.topics)))
        if rename := self._rename():
            return Reading(question=Question("guess", (rename,)))
        return None

    def _as_a_note(self) -> Reading:
        note = om.ToHost(_joined(_not_ours(self.prose)))
        return Reading(question=Question("guess", (note,)))

    def _rename(self) -> Order | None:
        name = name_given(_joined(_not_ours(self.prose))) if self.writer.may_rename else ""
        is_new = name and name not in self.writer.names[:1]
        return (
            om.Set("name", name)
            if is_new and (self.writer.outsider or self._whole.renames)
            else None
        )

    def _remarks(self) -> list[Line]:
        """Find the lines that plainly address the table, in a mail that has other lines too."""
        if len(self.prose) + len(self.pieces.spelt) < 2:
            return []
        meanings = ((line, _meaning([line], self.writer)) for line in self.prose[:_EXAMINED])
        return [line for line, found in meanings if found.is_for_table and not found.is_sure]

    def _add_remarks(self, remarks: list[Line]) -> None:
        if remarks:
            self.draft.orders[remarks[0].number] = [om.Say(_joined(remarks))]

    def _replaces(self, found: Meaning, spelt: list[Line]) -> bool:
        """Say whether the likely reading holds the mail's exact moves, or corrects them."""
        moves = [order for line in spelt for order in line.orders]
        adds = len(found.likely) == 1 and found.likely[0][: len(moves)] == moves
        return adds or found.is_corrected or not moves

    def _may_be_meant(self, found: Meaning) -> bool:
        """Say whether to offer a reading. Out of turn, most mail that speaks of moves is talk."""
        if self.writer.decision or not _is_move(found.likely[0][0]) or self.draft.in_order():
            return True
        return found.is_terse or bool(self.prose[0].near_miss)

    def _offer_likely(self, found: Meaning, line: Line) -> Reading:
        draft, readings = self.draft, found.likely
        if self.is_queued:
            readings = [[om.Queue(o) if isinstance(o, mv.Move) else o for o in r] for r in readings]
        if len(readings) > 1:
            choices = tuple((*reading, *draft.in_order()) for reading in readings)
            return Reading(question=Question("either", (), choices))
        draft.orders[line.number] = readings[0]
        orders = draft.in_order()
        if all(isinstance(order, om.Ask) for order in orders):
            return Reading(orders)
        is_plain = found.is_sure and len(orders) == 1 and not self.pieces.signature
        if is_plain and not (draft.doubt or self.is_queued or self.writer.always_asked):
            return Reading(question=Question("soon", tuple(orders)))
        is_exact = any(isinstance(p, Line) and _is_move(p.orders[0]) for p in self.pieces.spelt)
        is_hedged = found.takes_back or (is_exact and found.is_hedged and not found.is_corrected)
        draft.doubt = draft.doubt or ("hedged" if is_hedged else "beside" if is_exact else "guess")
        draft.unused.append(found.unused)
        return draft.reading(self.pieces)

    def _offer_what_is_spelt(self, prose: list[Line]) -> Reading:
        if len(prose) == 1 and _is_short(prose[0]):
            self.pieces.refuse_near_miss(even_of_a_move=True)
        is_hedged = _meaning(prose, self.writer).is_hedged
        self.draft.doubt = self.draft.doubt or ("hedged" if is_hedged else "beside")
        self.draft.unused += (line.text for line in prose)
        return self.draft.reading(self.pieces)

    @property
    def _writes_leave(self) -> bool:
        return any(p.near_miss and p.near_miss.reason == "how_to_leave" for p in self.prose)

    def _offer_as_talk(self) -> Reading:
        prose, found = self.prose, self._whole
        if len(prose) == 1 and self._writes_leave:
            return Reading(question=Question("hedged", (om.Plain("leave"),)))
        if len(prose) == 1 and _is_short(prose[0]):
            self.pieces.refuse_near_miss(even_of_a_move=True)
        if found.passes and self.writer.decision == "turn":
            raise Refusal("no_pass")
        if found.is_private:
            raise Refusal("how_to_whisper", "action")
        if found.is_empty or response_in(_joined(prose)):
            return Reading()
        if found.is_aside:
            raise Refusal("not_for_table", "mail")
        # A greeting above the talk is part of it. What follows it is left out as a signature.
        text = tidy("\n".join(self.lines[: prose[-1].number]))
        question = Question("talk", (om.Say(text),), tuple(map(tuple, found.possible)))
        return Reading(question=question, may_be_an_answer=not found.is_remark)


def _meaning(lines: list[Line], writer: Writer) -> Meaning:
    return Meaning(_joined(_not_ours(lines)), writer.roster, writer.view)


def _not_ours(lines: list[Line]) -> list[Line]:
    """Leave out the lines of our own mail, should a quote of it have got this far."""
    return [line for line in lines if not line.text.startswith((*OUR_SIGNS, *SECRET_TAGS.values()))]


def _is_move(order: Order) -> bool:
    return isinstance(order, mv.Move) and om.text_of(order) is None


def _is_short(line: Line) -> bool:
    return len(line.text.split()) <= 3 if line.text.isascii() else width(line.text.strip()) <= 14


def _joined(lines: list[Line]) -> str:
    return tidy("\n".join(line.text for line in lines))
