"""What follows the verb of an order of the host's hand."""

import re

from pbem.errors import Refusal
from pbem.orders import host_orders as ho
from pbem.orders.grammar import EDGE
from pbem.orders.roster import MARK, Roster
from pbem.orders.typed import LONGEST_ORDER
from pbem.orders.words import SHOWN, VALUES
from pbem.text.fold import fold

VERBS = ("show", "move", "reveal", "kill", "protect", "time")
_ON_A_SEAT = {order.verb: order for order in (ho.Reveal, ho.Kill, ho.Protect)}


def read_hand(verb: ho.HostVerb, rest: str, roster: Roster) -> ho.Hand:
    text = fold(rest[: LONGEST_ORDER + 1]).strip(EDGE)
    if verb in _ON_A_SEAT and text:
        return _ON_A_SEAT[verb](roster.require(text))
    if verb == "show" and len(ways := set(_ways_to_show(text, roster))) == 1:
        return ways.pop()
    if verb == "move" and (parts := re.fullmatch("([a-r])(?![a-z]) ?(?:to |给|到)? ?(.+)", text)):
        return ho.MoveMark(parts[1].upper(), roster.require(parts[2]))
    if verb == "time" and (parts := re.fullmatch("(\\D+?) ?([1-9])?", text.replace("−", "-"))):
        sign = {"+": "add", "-": "remove"}.get(parts[1]) or VALUES.meaning(parts[1])
        if sign in ("add", "remove"):
            return ho.Time(int(parts[2] or 1) * (1 if sign == "add" else -1))
    raise Refusal("how_to_hand")


def _ways_to_show(text: str, roster: Roster) -> list[ho.Show]:
    """Try each word for what is shown, since a name such as Mark may hold one."""
    ways = []
    for word in SHOWN.words:
        for found in re.finditer(rf"(?<![a-z]){re.escape(word.folded)}(?![a-z])", text):
            to, of = text[: found.start()].strip(EDGE), text[found.end() :].strip(EDGE)
            is_for_all = VALUES.meaning(to) == "all" and not roster.exact(to)
            viewer = None if is_for_all else roster.find(to)
            if (viewer or is_for_all) and (shown := _shown(viewer, word.meaning, of, roster)):
                ways.append(shown)
    return ways


def _shown(viewer: int | None, what: ho.Shown, text: str, roster: Roster) -> ho.Show | None:
    """Read whose it is. In Chinese one word serves for a hand and a mark, so the rest decides."""
    if what in ("peek_marks", "peek_mark") and not roster.exact(text):
        name, _, mark = text.rpartition(" ")
        if MARK.fullmatch(mark) and (not name or roster.find(name)):
            return ho.Show(viewer, "peek_mark", roster.find(name) or 0, mark.upper())
    seat = roster.find(text.removeprefix("of "))
    return ho.Show(viewer, what, seat) if seat and what != "peek_mark" else None
