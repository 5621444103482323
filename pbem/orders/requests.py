"""What a mail with no key asks for in exact words: to enter a game, for help, for no mail."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pbem.errors import Refusal
from pbem.orders.line import read_line
from pbem.orders.model import Ask, Enter, Order, Plain
from pbem.orders.roster import Roster
from pbem.orders.words import PAGES, PLAIN
from pbem.text.language import Language

_SHORT = 6  # lines, of a mail that clearly asks for something
_REQUESTS = (Plain("unsubscribe"), Plain("subscribe"), Ask("help"), Ask("rules"), Ask("games"))


class Request(NamedTuple):
    order: Order
    language: Language  # that it was written in
    names: tuple[str, ...] = ()  # that its writer may want to join under


def read_request(
    subject: str, text: str, *, may_host: bool, is_game: Callable[[str], bool]
) -> Request | None:
    """Find a request among a mail's first lines, or in its subject."""
    lines = [line for line in text.split("\n", 200) if line.strip()]
    for line in (*lines[:3], bare_subject(subject)):
        if not (request := request_in(line)):
            continue
        order, is_short = request.order, len(lines) <= _SHORT and len(line.split()) <= 4
        if isinstance(order, Enter) and order.how == "new":
            if may_host or (is_short and order.rest[:1].isdigit()):  # unlike "New voicemail"
                return request
        elif is_short or (isinstance(order, Enter) and is_game(order.game)):
            return request
    return None


def request_in(line: str) -> Request | None:
    try:
        order = read_line(line[:300], Roster({}), may_enter=True)
    except Refusal:
        return None
    if isinstance(order, Enter):
        return Request(order, order.language)
    word = PLAIN.whole(line[:300]) or PAGES.whole(line[:300])
    return Request(order, word.language) if order and word and order in _REQUESTS else None


def bare_subject(subject: str) -> str:
    return re.sub(r"^(re|fwd?|回覆|回复)[:：] *", "", subject, flags=re.I)
