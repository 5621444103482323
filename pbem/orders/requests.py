"""What a mail with no key asks for: to join, watch or open a game, for help, or for no mail."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pbem.errors import Refusal
from pbem.orders.line import read_line
from pbem.orders.model import Ask, Enter, Order, Plain
from pbem.orders.roster import Roster
from pbem.text.fold import fold
from pbem.text.language import Language

_SHORT = 6  # lines, of a mail that clearly asks for something
_REQUESTS = (Plain("unsubscribe"), Plain("subscribe"), Ask("help"), Ask("rules"))


class Request(NamedTuple):
    order: Order
    language: Language  # that it was written in


def read_request(
    subject: str, text: str, *, may_host: bool, is_game: Callable[[str], bool]
) -> Request | None:
    """Find what is clearly asked for. Advertising says `join` and `unsubscribe` too, at length."""
    lines = [line for line in text.split("\n", 200) if line.strip()]
    for line in (*lines[:3], re.sub(r"^(re|fwd?|回覆|回复)[:：] *", "", subject, flags=re.I)):
        order = request_in(line)
        is_short = len(lines) <= _SHORT and len(line.split()) <= 4
        if isinstance(order, Enter):
            if order.how == "new" and not (may_host or order.rest[:1].isdigit()):
                continue  # "New voicemail"
            if is_short or is_game(order.game):
                return Request(order, order.language)
        elif order and is_short:
            return Request(order, "en" if fold(line).isascii() else "zh-TW")
    return None


def request_in(line: str) -> Order | None:
    try:
        orders = read_line(line[:300], Roster({}), outsider=True)
    except Refusal:
        return None
    return next((o for o in orders if isinstance(o, Enter) or o in _REQUESTS), None)
