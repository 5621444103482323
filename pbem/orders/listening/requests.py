"""What someone asks of the moderator besides a move: more time, a way out, their seat back."""

from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.intents import LENGTHS, WISHES
from pbem.orders.model import Away, Order, Plain
from pbem.orders.words import OTHERS
from pbem.text.times import DAY, HOUR

_ORDERS = {
    "extend": Plain("extend"),
    "leave": Plain("leave"),
    "stop mail": Plain("unsubscribe"),
    "come back": Plain("take_over"),
    "not again": Plain("not_again"),
    "again": Plain("again"),
}
_SECONDS = dict(zip(LENGTHS, (HOUR, DAY, 2 * DAY, 7 * DAY), strict=True))


def request_in(heard: Heard) -> Order | None:
    if OTHERS.meaning(heard.text) == "leave":
        return Plain("leave")
    meant = [match for match in heard.of(*WISHES) if _is_affirmed(heard, match)]
    intents = {match.intent for match in meant}
    lengths = [int(m.slots.get("number", 1)) * _SECONDS[m.intent] for m in heard.anywhere(*LENGTHS)]
    is_asked_for = not heard.is_a_post or any(match.weight > 1 for match in meant)
    if "away" in intents and "extend" not in intents and lengths and is_asked_for:
        return Away(max(lengths))
    if asked := next((order for name, order in _ORDERS.items() if name in intents), None):
        return asked
    return Away(DAY) if any(match.weight > 1 for match in meant) else None


def _is_affirmed(heard: Heard, request: Match) -> bool:
    """Say whether a request is made, as against denied, supposed, asked about or another's."""
    doubts = heard.beside(request, "not", "hedge", "table", "name")
    most_unknown = 8 if request.intent in ("away", "extend") else 4
    is_in_passing = (
        heard.beside(request, "wondering") or heard.unknown_beside(request) > most_unknown
    )
    return not (is_in_passing or any(match.start < request.start for match in doubts))
