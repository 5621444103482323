"""A mail that says no more than yes or no to a menu, in whatever words and however politely."""

from typing import Literal

from pbem.orders.listening.hearing import Heard
from pbem.orders.listening.intents import HARMLESS, RESPONSES
from pbem.orders.menu import ANOTHER, Assent
from pbem.orders.model import Order
from pbem.orders.writer import Writer

# An `int` is a choice's number. Unlike "cancel", "no" could be a declaration.
Response = Assent | Literal["publish", "no", "cancel"] | int
_LONGEST = 120  # characters
_MOST_UNKNOWN = 12
_YESES: tuple[Response, ...] = ("publish", "confirm", "agreed", "ok", "yes")  # the clearest first
_BESIDE = (*HARMLESS, "lead-in", "this turn")
_REPEATING = ("name", "mark", "check", "take", "give", "starter")


def hear_response(text: str, writer: Writer) -> Heard:
    verb = type(_first(writer)).__name__.lower()
    intents = {*RESPONSES, "take back", *_BESIDE, "seat", "name", "mark", verb}
    if writer.menu == ANOTHER:
        intents |= {"again", "not again"}
    if writer.decision == "starter":  # "I choose 2" is more likely a seat
        intents.remove("choice")
    return Heard(text[: _LONGEST + 1], writer.roster.names, only=intents)


def response_in(heard: Heard, writer: Writer) -> Response | None:
    """Read a response. A yes may repeat the menu's first move, as in "yes, check Bob"."""
    intents = {match.intent for match in heard.matches} - set(_BESIDE)
    trails_off = any(match.end == len(heard.units) for match in heard.of("lead-in"))
    if len(heard.text) > _LONGEST or not heard.is_whole or not intents or trails_off:
        return None
    if writer.menu == ANOTHER and "choice" not in intents:
        return _about_another(intents)
    if intents & {"no", "cancel", "take back"}:
        if intents == {"no"}:
            return "no"
        return "cancel" if intents <= {"no", "cancel", "take back", "publish"} else None
    if intents & set(_REPEATING) and not _repeats(heard, _first(writer)):
        return None
    if numbers := {int(match.slots["number"]) for match in heard.of("choice")}:
        return numbers.pop() if len(numbers) == 1 else None
    return next((yes for yes in _YESES if yes in intents), None)


def _about_another(intents: set[str]) -> int | None:
    """Give the number of "again" or of "not again", as a no is a choice here too."""
    if intents <= {"again", "confirm", "agreed", "ok", "yes"}:
        return 1
    return 2 if intents <= {"not again", "no", "cancel", "take back"} else None


def opens_with_yes(heard: Heard) -> bool:
    """Say whether a text that is more than a yes may yet be meant as one."""
    yeses = heard.of("yes", "ok", "agreed", "confirm")
    is_brief = len(heard.unknown) <= _MOST_UNKNOWN and not heard.of("name")
    return is_brief and any(match.start == 0 for match in yeses)


def _repeats(heard: Heard, move: Order | None) -> bool:
    own = {getattr(move, "target", None), getattr(move, "mark", None)} - {None}
    named = {value for match in heard.of(*_REPEATING) for value in match.slots.values()}
    return bool(own) and named <= own


def _first(writer: Writer) -> Order | None:
    return writer.menu.choices[0].orders[0] if writer.menu else None
