"""What a mail with no key asks for in the manual's words: to enter a game, for help, for no mail.

Advertising says `join` and `unsubscribe` too, and must get no answer.
"""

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
_LONGEST = 600  # characters of a sign-up that are read
_REQUESTS = (Plain("unsubscribe"), Plain("subscribe"), Ask("help"), Ask("rules"), Ask("games"))


class Request(NamedTuple):
    order: Order
    language: Language  # that it was written in


def read_request(
    subject: str, text: str, *, may_host: bool, is_game: Callable[[str], bool]
) -> Request | None:
    """Find what a stranger asks for in the manual's words."""
    lines = [line for line in text.split("\n", 200) if line.strip()]
    for line in (*lines[:3], bare_subject(subject)):
        order = request_in(line)
        is_short = bool(order) and len(lines) <= _SHORT and len(line.split()) <= 4
        is_short = is_short and not _advertises(f"{subject}\n{text[:_LONGEST]}".replace(line, ""))
        if isinstance(order, Enter):
            if order.how == "new" and not (may_host or order.rest[:1].isdigit()):
                continue  # "New voicemail"
            if is_game(order.game) or (order.how == "new" and may_host) or is_short:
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


def _advertises(text: str) -> bool:
    from pbem.orders.listening.sign_ups import is_advertising

    return is_advertising(text)


def bare_subject(subject: str) -> str:
    return re.sub(r"^(re|fwd?|回覆|回复)[:：] *", "", subject, flags=re.I)
