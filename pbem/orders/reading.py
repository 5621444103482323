"""The new text of a mail to what comes of it.

Only structure acts: a line that is exactly an order, or a choice from a menu. A guess only adds a
choice or ranks one, and the writer's whole text is always among the choices.

Three steps each look at the mail once: `set_aside`, `exact` and `listening`. Then the first row
that applies decides, in `_PRIVATE` or, for a reply in the table's thread, in `_THREAD`.
"""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import compress, dropwhile
from typing import TYPE_CHECKING
from urllib.parse import unquote

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.orders.exact import ReadLine, joined, read_exact
from pbem.orders.menu import Assent, Choice, Menu, Reading, rank_of
from pbem.orders.model import CONFIRM, DECLINE, Ask, Note, Order, Pick, Plain, Say
from pbem.orders.set_aside import End, line_hash, set_aside
from pbem.orders.writer import Writer

if TYPE_CHECKING:
    from pbem.orders.choices import Choices
    from pbem.orders.listening.proposals import Proposals

MOST_LINES = 2000
MOST_ORDERS = 20
_FROM_THE_THREAD = (Plain("again"), Plain("not_again"), Plain("unsubscribe"))
_STILL_ENCODED = re.compile(r"\s*[a-z]+%20")  # a button's body, as some mail programs leave it


def read(text: str, writer: Writer) -> Reading:
    if _STILL_ENCODED.match(text):
        text = unquote(text).replace("\r\n", "\n")
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        return Reading(refusal=Refusal("too_many_lines", "mail", most=MOST_LINES))
    mail = _Mail(lines, writer)
    table = _THREAD if writer.in_thread else _PRIVATE
    reading = next(filter(None, (row(mail) for row in table)))
    return replace(reading, ends=mail.typed.ends)


class _Mail:
    def __init__(self, lines: list[str], writer: Writer) -> None:
        self.writer = writer
        self.typed = set_aside(lines, writer)
        self.exact = read_exact(self.typed, writer)

    @cached_property
    def heard(self) -> "Proposals":
        from pbem.orders.listening.proposals import listen  # exact orders never need it

        return listen(self.exact, self.writer, is_all_learned=self.typed.is_all_learned)

    @cached_property
    def choices(self) -> "Choices":
        from pbem.orders.choices import Choices

        return Choices(self.exact, self.heard, self.writer)

    @property
    def kept(self) -> Menu | None:
        return self.writer.menu and self.writer.menu.kept()

    @cached_property
    def around_the_pick(self) -> list[tuple[End, ReadLine]]:
        """The lines that the mail before had too. Beside a pick, nobody would type them again."""
        lines = self.exact.lines
        may_be_learned = [
            line.repeats and (not line.order or isinstance(line.order, Note | Ask))
            for line in lines
        ]
        repeated = list(compress(lines, may_be_learned))
        if all(may_be_learned) or all(line.is_courtesy for line in repeated):
            return []
        above = may_be_learned.index(False)
        return [("top" if at < above else "bottom", line) for at, line in enumerate(repeated)]


def _too_much(mail: _Mail) -> Reading | None:
    if len(mail.exact.orders) > MOST_ORDERS:
        return Reading(refusal=Refusal("too_many_orders", "mail", most=MOST_ORDERS))
    return None


def _empty(mail: _Mail) -> Reading | None:
    if mail.exact.lines:
        return None
    return Reading(menu=mail.writer.menu, refusal=Refusal("no_order", "mail"))


def _exact_pick(mail: _Mail) -> Reading | None:
    """`confirm`, `confirm 2`, a number or `cancel`, perhaps beside other exact orders."""
    exact = mail.exact
    picks = {o for o in exact.orders if isinstance(o, Pick) or o in (CONFIRM, DECLINE)}
    if len(picks) != 1:
        return None
    is_alone = len(exact.orders) == 1  # any other order would act on a guessed signature
    if not all(line.repeats for line in exact.prose) and not (
        is_alone and mail.heard.has_only_a_signature
    ):
        return None
    if exact.prose and mail.heard.takes_back and mail.heard.is_terse:
        return None
    [pick] = picks
    repeated = [line.order for _, line in mail.around_the_pick]
    others = tuple(order for order in exact.orders if order != pick and order not in repeated)
    if any(order.readers for order in others) and not exact.has_clear_readers:
        return None
    if pick == DECLINE:
        return _cancelled(mail, others)
    if isinstance(pick, Pick):
        return _picked(mail, pick.number, "number", others)
    return _picked(mail, 1, "confirm", others)


def _only_exact_orders(mail: _Mail) -> Reading | None:
    exact = mail.exact
    if not exact.orders or exact.prose or not exact.has_clear_readers:
        return None
    lacks_words = exact.loose and any(order.readers and not order.words for order in exact.orders)
    has_picks = any(isinstance(order, Pick) or order == CONFIRM for order in exact.orders)
    if lacks_words or has_picks or mail.typed.is_all_learned:
        return None
    return Reading(exact.orders, mail.kept)


def _bad_hosts_order(mail: _Mail) -> Reading | None:
    """A host's order whose argument cannot be read whole."""
    slips = (line.near_miss for line in mail.exact.prose if line.near_miss)
    return next((Reading(refusal=slip) for slip in slips if slip.about == "hosting"), None)


def _yes_or_no(mail: _Mail) -> Reading | None:
    """A response to the menu, in the writer's own words."""
    if not (mail.writer.menu and (response := mail.heard.response)):
        return None
    if response == "again" or response == "not_again":
        return Reading((Plain(response),), mail.kept, is_picked=True)
    if response == "no" and mail.writer.decision == "declare":  # it may be the declaration
        return Reading(menu=mail.writer.menu)
    if response in ("no", "cancel"):
        return Reading((DECLINE,), is_picked=True)
    if isinstance(response, int):
        return _picked(mail, response, "number", ())
    if response == "publish":
        has_text = mail.writer.menu.choices[0].texts
        return _picked(mail, 1, "confirm", ()) if has_text else Reading(menu=mail.writer.menu)
    return _picked(mail, 1, response, ())


def _sign_up(mail: _Mail) -> Reading | None:
    """An applicant has nothing to publish. What they write may be a name, or a question."""
    if mail.writer.kind != "applicant":
        return None
    if mail.heard.response:  # to no menu, as they have given no name yet
        return Reading(refusal=Refusal("name_needed", game=mail.writer.game))
    questions = tuple(map(Ask, mail.heard.topics)) if mail.heard.is_question else ()
    return Reading(questions, mail.choices.of_names())


def _plain_move(mail: _Mail) -> Reading | None:
    """One short sentence that is one ordinary move: the one guess that acts, once announced."""
    if not mail.heard.is_plain_move or mail.exact.orders or mail.writer.always_asked:
        return None
    if mail.writer.menu and joined(mail.exact.prose).isdecimal():  # a seat, or else a choice
        return None
    return Reading(menu=mail.choices.menu("soon"))


def _question(mail: _Mail) -> Reading | None:
    """A question for the moderator, or a request for a page among other words."""
    asked = mail.exact.orders
    if not asked and mail.heard.is_question:
        asked = tuple(map(Ask, mail.heard.topics))
    if not asked or not all(isinstance(order, Ask) for order in asked) or mail.heard.likely:
        return None
    return Reading(asked, mail.choices.after_an_answer())


def _anything_else(mail: _Mail) -> Reading:
    return Reading(menu=mail.choices.menu("choose"), refusal=mail.choices.hint())


def _request_alone(mail: _Mail) -> Reading | None:
    """A page, another game or no more mail, as the whole of a post."""
    exact = mail.exact
    is_open_to_posts = (
        isinstance(order, Ask) or order in _FROM_THE_THREAD for order in exact.orders
    )
    if len(exact.orders) == 1 and all(is_open_to_posts) and not exact.prose:
        return Reading(exact.orders, mail.writer.menu)
    return None


def _first_post(mail: _Mail) -> Reading | None:
    is_first = not mail.writer.has_posted and isinstance(mail.writer.speaks_by, Say)
    return Reading(menu=mail.choices.menu("first_post")) if is_first else None


def _doubtful_post(mail: _Mail) -> Reading | None:
    """A post with an order in it, or one that a guess asks about."""
    exact, writer, heard = mail.exact, mail.writer, mail.heard
    is_one_line = len(exact.prose) <= 1
    may_answer = heard.response if writer.is_asked_for_another else heard.is_slight
    has_a_menu = writer.menu and (not writer.menu.is_spare or may_answer)
    signs = (
        exact.orders or any(line.near_miss and not heard.is_a_post for line in exact.prose[:1]),
        not isinstance(writer.speaks_by, Say),
        heard.may_be_misplaced,
        heard.signature_lines or mail.typed.is_all_learned,
        all(line.repeats for line in exact.lines) and not heard.is_slight,  # as a responder would
        is_one_line and (has_a_menu or writer.decision == "declare"),
    )
    return Reading(menu=mail.choices.menu("misplaced")) if any(signs) else None


def _post(mail: _Mail) -> Reading:
    return Reading((Say(joined(mail.exact.lines)),), mail.writer.menu)


Row = Callable[[_Mail], Reading | None]
_THREAD: tuple[Row, ...] = (_too_much, _empty, _request_alone, _first_post, _doubtful_post, _post)
_PRIVATE: tuple[Row, ...] = (
    _too_much,
    _empty,
    _exact_pick,
    _only_exact_orders,
    _bad_hosts_order,
    _yes_or_no,
    _sign_up,
    _plain_move,
    _question,
    _anything_else,
)


def _cancelled(mail: _Mail, others: tuple[Order, ...]) -> Reading:
    """Cancel the menu or, if nothing waits for that, whatever else of the writer's does."""
    menu, retraction = mail.writer.menu, mail.writer.retraction
    if retraction and (not menu or menu.is_spare):
        return Reading((retraction, *others), mail.kept, is_picked=True)
    if menu:
        return Reading((DECLINE, *others), is_picked=True)
    return Reading(others) if others else Reading(refusal=Refusal("nothing_to_cancel"))


def _picked(mail: _Mail, number: int, assent: Assent, others: tuple[Order, ...]) -> Reading:
    """Carry out a choice, if the mail that is answered showed it and this is enough to pick it."""
    menu = mail.writer.menu
    if menu is None:
        return Reading(others) if others else Reading(refusal=Refusal("nothing_to_confirm"))
    is_enough = rank_of(assent) >= rank_of(menu.needs)
    if not (mail.writer.has_seen_menu and is_enough and 0 < number <= len(menu.choices)):
        is_deliberate = assent in ("confirm", "number")
        return Reading(others, mail.kept) if others else Reading((), menu, is_picked=is_deliberate)
    picked = menu.choices[number - 1]
    taught = [(end, line.text) for end, line in mail.around_the_pick]
    taught += (("bottom", text) for text in picked.left_out.split("\n") if text)
    not_typed = {text.strip() for text in (*mail.typed.learned, *(text for _, text in taught))}
    rest = tuple(_without(one, not_typed) for one in menu.choices if picked.leaves_on_offer(one))
    return Reading(
        (*_without(picked, not_typed).orders, *others),
        replace(menu, choices=rest).kept(),
        is_picked=True,
        learned=tuple(line_hash(mail.writer.habits, end, text) for end, text in taught),
    )


def _without(choice: Choice, lines: set[str]) -> Choice:
    """Take a banner and a signature off a choice's texts, unless they are all of one."""

    def is_spare(line: str) -> bool:
        return not line.strip() or line.strip() in lines

    def stripped(text: str) -> str:
        rest = list(dropwhile(is_spare, text.split("\n")))
        return "\n".join(reversed(list(dropwhile(is_spare, reversed(rest))))) or text

    orders = (o.saying(stripped(o.words)) if o.readers else o for o in choice.orders)
    return replace(choice, orders=tuple(orders))
