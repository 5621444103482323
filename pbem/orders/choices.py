"""Making a menu of a mail: each way to take its orders, with each way to take its words."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.orders.exact import Exact, ReadLine, gather, is_closed_in, joined
from pbem.orders.listening.proposals import Proposals
from pbem.orders.menu import ANOTHER, MOST_CHOICES, Assent, Choice, Heading, Menu
from pbem.orders.model import CONFIRM, DECLINE, Ask, Enter, Order, Pick
from pbem.orders.writer import Writer
from pbem.rules.moves import Declare, Move

Orders = tuple[Order, ...]
_DECLARATIONS = (Declare("yes"), Declare("no"))
_OF_ARGUMENTS = ("how_to_set_", "how_to_away")  # refusals of lines that are surely an order


class Choices:
    def __init__(self, exact: Exact, heard: Proposals, writer: Writer) -> None:
        self._exact, self._heard, self._writer = exact, heard, writer
        given = (order for order in exact.orders if not isinstance(order, Pick))
        self._given = tuple(o for o in given if not o.readers and o not in (CONFIRM, DECLINE))
        self._has_exact_words = any(order.readers for order in exact.orders)
        self._open = writer.menu.choices if writer.menu and writer.menu != ANOTHER else ()
        kept = writer.menu and writer.menu.kept()
        self._earlier = kept.choices if kept else ()

    def menu(self, heading: Heading) -> Menu:
        """Offer the safest reading first, and the text whole whatever else has no room."""
        lead, *rivals = self._deeds()
        words, *other_words = self._wordings()
        whole = (other_words or [words])[-1]
        if self._writer.in_thread and self._exact.orders:  # its orders may be only advice
            other_words.append(whole)
            whole = Choice((self._writer.speaks_by.saying(joined(self._exact.lines)),), lasts=True)
        alone = Choice(lead, "" if words.orders else words.left_out)
        if self._is_a_response:  # that was not understood, so what it responds to stays in place
            is_a_post = self._writer.in_thread and not (self._exact.orders or self._heard.response)
            return self._before_the_open_menu_goes(replace(whole, lasts=is_a_post))
        by_need = [
            _with(lead, words) if self._has_exact_words else alone,
            _with(lead, words),
            words,
            whole,
            *self._earlier[:1],
            *(_with(rival, words) for rival in rivals[:1]),
            *(_with(lead, other) for other in other_words),
            *(Choice(rival) for rival in rivals[:1] if lead or not self._heard.is_a_post),
            *(_with(rival, words) for rival in rivals[1:]),
            *self._earlier[1:],
            alone,
            *(Choice((Ask(topic),)) for topic in self._heard.topics[:1]),
        ]
        if heading == "soon":  # its words are the move, and no remark
            by_need = [alone, _with(lead, whole), whole, *self._earlier]
        declarations = _DECLARATIONS if self._writer.decision == "declare" else ()
        return Menu(heading, _fitted(by_need, declarations), self._needs(heading, lead))

    def after_an_answer(self) -> Menu:
        """Offer to ask the table instead. A move that was waiting for a yes still is."""
        whole = replace(self._wordings()[-1], lasts=False)
        if self._open and not self._open[0].texts:
            return self._before_the_open_menu_goes(whole)
        return Menu("answered", _fitted([whole, *self._earlier]), "number")

    def of_names(self) -> Menu | None:
        """Offer an applicant the names that they have now given, ahead of the earlier ones."""
        names = [Choice((order,)) for order in self._heard.likely if isinstance(order, Enter)]
        choices = _fitted([*names, *self._open])
        return Menu("invitation", choices) if choices else None

    def hint(self) -> Refusal | None:
        """Say what is wrong with a mail that was probably meant as an order."""
        slips = [line.near_miss for line in self._exact.prose if line.near_miss]
        if self._heard.likely or self._heard.is_a_post:
            return next((slip for slip in slips if slip.reason.startswith(_OF_ARGUMENTS)), None)
        return self._heard.objection or next(iter(slips), None)

    @property
    def _is_a_slip(self) -> bool:
        """Whether all its prose is one line that starts as an order does."""
        prose = self._exact.prose
        return len(prose) == 1 and prose[0].near_miss is not None and not self._heard.is_a_post

    @property
    def _is_a_response(self) -> bool:
        exact, heard = self._exact, self._heard
        if not self._open or self._given or self._has_exact_words or heard.likely:
            return False
        waits_for_a_move = not self._open[0].texts
        return bool(exact.orders) or heard.opens_with_yes or (waits_for_a_move and heard.is_slight)

    def _before_the_open_menu_goes(self, text: Choice) -> Menu:
        menu = self._writer.menu or Menu("choose", ())
        staying = [choice for choice in menu.choices if not choice.is_earlier] or menu.choices
        choices = (*staying[: MOST_CHOICES - 1], replace(text, is_earlier=True))
        heading = "choose" if menu.heading == "kept" else menu.heading
        return Menu(heading, tuple(dict.fromkeys(filter(_is_something, choices))), menu.needs)

    def _deeds(self) -> list[Orders]:
        """List the ways to take all but the words. The first is empty if nothing is likely."""
        given, heard = self._given, self._heard
        beside = tuple(order for order in given if not isinstance(order, Move))
        possible = heard.possible if beside == given else ()
        guesses = [(*beside, guess) for guess in (*heard.likely, *possible)]
        if heard.likely and not given:
            return guesses
        return [given, *(guess for guess in guesses if guess != given)]

    def _wordings(self) -> list[Choice]:
        """List the ways to take the words: the likeliest first, and last all that was typed."""
        lines, heard = self._exact.lines, self._heard
        cut = len(lines) - heard.signature_lines
        unsigned, signature = lines[:cut], joined(lines[cut:])
        if not self._has_exact_words:
            lasts = not (heard.is_for_moderator or self._is_a_slip)
            found = [Choice(self._for_the_table(unsigned), signature, lasts)]
            found[:0] = (Choice((message,), signature) for message in heard.messages)
            if signature:
                found.append(Choice(self._for_the_table(lines), lasts=lasts and bool(cut)))
            return found
        likely, *others = (
            _texts(gather(unsigned, takes).orders)
            for takes in (self._likely_takes, is_closed_in, _takes_prose, _takes_everything)
        )
        others[:0] = self._for_other_players(likely)
        found = [Choice(texts, signature) for texts in (likely, *others)]
        found.append(Choice(self._for_the_table(unsigned), signature))
        found.append(Choice(_texts(gather(lines, _takes_prose).orders)))
        whole = self._for_the_table(lines)
        spoken = tuple(order for order in whole if order.readers == self._writer.speaks_by.readers)
        return [*found, Choice(spoken or whole)]

    def _likely_takes(self, order: Order, line: ReadLine) -> bool:
        """Guess how far a text reaches. More can be said later, but there is only one whisper."""
        is_close = line.above != "\n\n"
        if is_closed_in(order, line):
            return True
        if order.readers != "table":  # "Say nothing yet" is likely to be more of a whisper
            is_a_remark = line.order and line.order.readers == "table"
            return not line.order or bool(is_a_remark and (is_close or line.is_enclosed))
        is_more = is_close and not (self._heard.is_private or self._heard.likely)
        return not line.order and (is_more or not order.words)

    def _for_other_players(self, texts: Orders) -> Iterator[Orders]:
        for line in self._exact.lines:
            for rival in line.rivals:
                yield tuple(rival.saying(o.words) if o.readers == "player" else o for o in texts)

    def _for_the_table(self, lines: Iterable[ReadLine]) -> Orders:
        """Make a remark of every line that is not surely an order, beside any exact texts."""
        voice = self._writer.speaks_by

        def as_a_remark(line: ReadLine) -> ReadLine:
            is_a_guess = line.is_unsure and line.order and line.order.readers == "player"
            is_loose = is_a_guess or not (line.order or line.is_end or line.is_enclosed)
            return replace(line, order=voice.saying(line.text)) if is_loose else line

        def takes(order: Order, line: ReadLine) -> bool:
            goes_on = order.saying("") == voice and line.order == voice.saying(line.text)
            return goes_on or is_closed_in(order, line)

        return _texts(gather(list(map(as_a_remark, lines)), takes).orders)

    def _needs(self, heading: Heading, lead: Orders) -> Assent:
        heard = self._heard
        if heard.is_tied or any(line.rivals for line in self._exact.lines):
            return "number"
        if not (lead or self._has_exact_words or heard.messages):  # the text comes first
            if heard.is_for_moderator or heard.is_question or self._is_a_slip:
                return "number"
            if heard.is_private:
                return "confirm"
        if heard.takes_back or any(line.is_unsure for line in self._exact.lines):
            return "confirm"
        if self._writer.decision != "declare":
            return "yes"
        if heading == "soon":
            return "ok"
        return "agreed" if lead else "confirm"


def _takes_prose(order: Order, line: ReadLine) -> bool:
    return is_closed_in(order, line) or not line.order


def _takes_everything(order: Order, line: ReadLine) -> bool:
    return line.is_enclosed or not line.order or bool(line.order.readers)


def _texts(orders: Iterable[Order]) -> Orders:
    """Keep the orders that have words, and make one remark of several in a row."""
    worded = (order for order in orders if order.readers and order.words)
    runs = groupby(worded, lambda order: order.saying(""))
    return tuple(kind.saying("\n".join(order.words for order in run)) for kind, run in runs)


def _with(deeds: Orders, words: Choice) -> Choice:
    return Choice((*deeds, *words.orders), words.left_out) if deeds else words


def _is_something(choice: Choice) -> bool:
    return bool(choice.orders)


def _fitted(by_need: list[Choice], declarations: Iterable[Order] = ()) -> tuple[Choice, ...]:
    """Keep the most needed choices that have room, and put those with the same words together."""
    distinct: dict[Orders, Choice] = {}
    for choice in filter(_is_something, by_need):
        distinct.setdefault(choice.orders, choice)
    first = list(distinct.values())[:4]
    alone = (Choice((order,)) for order in declarations)
    missing = [one for one in alone if all(one.orders != choice.orders for choice in first)]
    chosen = list(dict.fromkeys([*first, *missing, *distinct.values()]))[:MOST_CHOICES]
    words = list(dict.fromkeys(choice.words for choice in chosen if choice.words))
    return tuple(sorted(chosen, key=lambda one: words.index(one.words) if one.words else 0))
