"""The second step of reading: the lines that are exactly an order, and how far each text reaches.

A text such as a remark covers its own line, or all down to an end word. Whether any other line is
more of it is for the writer to say, so `gather` is told which lines to take.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from pbem.errors import Refusal, SecretRefusal
from pbem.orders.grammar import EDGE
from pbem.orders.guard import LONGEST_TALK
from pbem.orders.line import read_by_hand, read_line
from pbem.orders.model import Enter, Order, Pick, Say
from pbem.orders.names import is_only_a_name
from pbem.orders.roster import COMMON_WORD, Roster
from pbem.orders.set_aside import Typed, TypedLine
from pbem.orders.typed import LONGEST_ORDER
from pbem.orders.whispers import Unsure, whisper_inside
from pbem.orders.words import ANSWERS, BARE_ANSWERS, VALUES
from pbem.orders.writer import Writer
from pbem.rules.moves import Declare
from pbem.text.big5 import width
from pbem.text.fold import shorten
from pbem.text.markers import OPEN, OUR_SIGNS

_WRAPPED = 60  # columns; a line this long may have been broken by a mail program


class ReadLine(Struct, frozen=True):
    text: str
    is_courtesy: bool = False  # or empty
    repeats: bool = False  # as for a `TypedLine`
    order: Order | None = None
    rivals: tuple[Order, ...] = ()  # of a whisper that could be for another player
    near_miss: Refusal | None = None
    is_unsure: bool = False  # it is nearly a whisper, or speaks of one
    is_end: bool = False
    is_enclosed: bool = False  # between an order with a text and an end word
    above: str = "\n"  # what parts it from the line before: a gap, a break or nothing


class Gathered(Struct, frozen=True):
    orders: tuple[Order, ...]
    loose: tuple[ReadLine, ...]  # the lines that are no order, and no part of one's text


class Exact(Struct, frozen=True):
    lines: tuple[ReadLine, ...]
    orders: tuple[Order, ...]
    loose: tuple[ReadLine, ...]

    @property
    def prose(self) -> list[ReadLine]:
        return [line for line in self.loose if not line.is_courtesy]

    @property
    def has_clear_readers(self) -> bool:
        """Whether all its words are plainly for one set of readers."""
        readers = [order.readers for order in self.orders if order.readers]
        is_one_set = len(set(readers)) <= 1 and readers.count("player") <= 1
        return is_one_set and not any(line.is_unsure for line in self.lines)


def read_exact(typed: Typed, writer: Writer) -> Exact:
    typed_lines = _without_say(typed.lines) if writer.in_thread else typed.lines
    lines = tuple(_with_enclosures(list(_Lines(writer).of(typed_lines))))
    gathered = gather(lines, is_closed_in)
    return Exact(lines, gathered.orders, gathered.loose)


def _without_say(lines: Sequence[TypedLine]) -> Sequence[TypedLine]:
    """Drop the `say` that a post does not need, and any end word that goes with it."""
    filled = [at for at, line in enumerate(lines) if line.text.strip()]
    with suppress(Refusal):
        if filled and isinstance(said := read_line(lines[filled[0]].text, Roster({})), Say):
            rest = (line for line in lines[filled[0] + 1 :] if not _is_end_word(line.text))
            return [lines[filled[0]]._replace(text=said.text), *rest]
    return lines


def _is_end_word(text: str) -> bool:
    return VALUES.meaning(text[:LONGEST_ORDER]) == "end"


def is_closed_in(order: Order, line: ReadLine) -> bool:
    """Say whether an end word makes a line part of a text. Words for other readers never are."""
    readers = line.order.readers if line.order else None
    is_more_of_the_same = readers == order.readers and readers != "player"
    return line.is_enclosed and (readers is None or is_more_of_the_same)


def gather(lines: Sequence[ReadLine], takes: Callable[[Order, ReadLine], bool]) -> Gathered:
    """Collect the orders. The text of each goes on for as long as it `takes` the next line."""
    found: list[tuple[Order, list[ReadLine]]] = []
    loose: list[ReadLine] = []
    is_open = False
    for line in lines:
        if is_open and not line.is_end and takes(found[-1][0], line):
            found[-1][1].append(line)
            continue
        is_open = bool(line.order and line.order.readers)
        if line.order:
            found.append((line.order, []))
        elif not line.is_end:
            loose.append(line)
    orders = (order.saying(joined(more, order.words)) if more else order for order, more in found)
    return Gathered(tuple(orders), tuple(loose))


def joined(lines: Sequence[ReadLine], start: str = "") -> str:
    return "".join([start, *(line.above + line.text for line in lines)]).strip()


class _Lines:
    """Reads each line in the light of those above it."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._open: Order | None = None  # the latest order with a text, until an end word
        self._has_begun = False  # with more than greetings

    def of(self, typed: Sequence[TypedLine]) -> Iterator[ReadLine]:
        before = ReadLine("")
        for number, (text, is_courtesy, repeats) in enumerate(typed, 1):
            line = ReadLine(text, is_courtesy, repeats, above="\n" if before.text else "\n\n")
            if text.strip():
                line = self._read(line, number)
            if line.order and not line.order.readers and _runs_on(before):
                line = replace(line, order=None)
            if line.is_end or (line.order and line.order.readers):
                self._open = line.order
            self._has_begun |= bool(line.order) or not is_courtesy
            before = line if text.strip() else ReadLine("")
            yield from self._parted_at_a_whisper(line) if text.strip() else ()

    def _read(self, line: ReadLine, number: int) -> ReadLine:
        if self._open and _is_end_word(line.text):
            return replace(line, is_end=True)
        try:
            return replace(line, order=self._order_in(line.text))
        except Unsure as unsure:
            if not unsure.orders or (self._has_begun and not self._open):
                return replace(line, near_miss=_showing(unsure, line, number))
            first, *rivals = unsure.orders
            return replace(line, order=first, rivals=tuple(rivals), is_unsure=True)
        except Refusal as refusal:
            if refusal.about == "hosting" and not self._writer.hosts:
                return line
            return replace(line, near_miss=_showing(refusal, line, number))

    def _order_in(self, text: str) -> Order | None:
        writer = self._writer
        if text.lstrip().startswith(OUR_SIGNS):
            return None
        if writer.decision == "declare" and (answer := ANSWERS.meaning(text[:LONGEST_ORDER])):
            may_answer_a_menu = writer.was_asked and BARE_ANSWERS.meaning(text[:LONGEST_ORDER])
            return None if may_answer_a_menu else Declare(answer)
        text = text.removesuffix(OPEN) if len(text) <= LONGEST_ORDER else text  # our mail, run on
        if writer.may_use_by_hand and (use := read_by_hand(text)):
            return use
        order = read_line(text, writer.roster, may_enter=writer.kind != "player")
        if isinstance(order, Pick) and order.is_bare:
            could_be_a_seat = writer.decision == "starter" and not writer.was_asked
            return order if writer.menu and not could_be_a_seat else None
        return _entering(order, text, writer.game) if isinstance(order, Enter) else order

    def _parted_at_a_whisper(self, line: ReadLine) -> Iterator[ReadLine]:
        """Part a line of talk that goes on with a whisper, as when its line break was lost."""
        own = line.order.words if line.order and line.order.readers else line.text
        is_talk = self._open and self._open.readers in ("table", "player")
        is_scanned = is_talk and len(own) <= LONGEST_TALK  # a longer one is refused anyway
        inside = whisper_inside(own, self._writer.roster) if is_scanned else None
        if not (inside and inside.whispers):
            yield replace(line, is_unsure=True) if inside else line
            return
        start, rest = own[: inside.start], own[inside.start :]
        order = line.order.saying(start.rstrip()) if line.order and line.order.readers else None
        yield replace(line, text=line.text.rpartition(rest)[0], order=order)
        self._open, *rivals = inside.whispers
        yield ReadLine(rest, order=self._open, rivals=tuple(rivals), is_unsure=True, above="")


def _runs_on(line: ReadLine) -> bool:
    """Say whether the next line may be more of this one: it is private, or may be hard-wrapped."""
    if line.order and line.order.readers != "table":
        return line.order.readers is not None
    text = line.text.rstrip()
    return width(text[:_WRAPPED]) >= _WRAPPED and text[-1] not in ".!?。！？"


def _entering(order: Enter, text: str, game: str) -> Enter | None:
    """Take `join Ann` for this game. With a sentence in the place of a name, it is prose."""
    if order.how == "join" and order.game.lower() not in ("", game.lower()):
        name = text.split()[-1].strip(EDGE)
        is_a_name = name.lower() == order.game and not COMMON_WORD.fullmatch(order.game)
        return replace(order, game=game, rest=name) if is_a_name else None
    return order if not order.rest or is_only_a_name(order.rest) else None


def _with_enclosures(lines: list[ReadLine]) -> Iterator[ReadLine]:
    last_end = max((at for at, line in enumerate(lines) if line.is_end), default=0)
    is_open = False
    for at, line in enumerate(lines):
        is_open &= not line.is_end
        yield replace(line, is_enclosed=is_open)
        is_open |= bool(line.order and line.order.readers) and at < last_end


def _showing(refusal: Refusal, line: ReadLine, number: int) -> Refusal:
    """Make a refusal that shows its line."""
    if refusal.about == "hosting":
        return refusal
    text = shorten(line.text, 40)
    return SecretRefusal(refusal.reason, refusal.about, **refusal.details, line=number, text=text)
