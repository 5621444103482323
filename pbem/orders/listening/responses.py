"""A mail that says no more than yes or no to a menu, in whatever words and however politely."""

from typing import Literal

from pbem.orders.listening.hearing import Heard
from pbem.orders.listening.intents import HARMLESS, RESPONSES
from pbem.orders.menu import Assent
from pbem.orders.model import Order
from pbem.orders.writer import Writer

# An `int` is a choice's number. Unlike "cancel", "no" could be a declaration.
Response = Assent | Literal["publish", "no", "cancel", "again", "not_again"] | int
_LONGEST = 120  # characters
_MOST_UNKNOWN = 12
_YESES: tuple[Response, ...] = ("publish", "confirm", "agreed", "ok", "yes")  # the clearest first
_BESIDE = (*HARMLESS, "lead-in", "this turn")
_REPEATING = ("name", "mark", "check", "take", "give", "starter")


def hear_response(text: str, writer: Writer) -> Heard:
    verb = type(_first(writer)).__name__.lower()
    intents = {*RESPONSES, "take back", *_BESIDE, "seat", "name", "mark", verb}
    if writer.is_asked_for_another:
        intents |= {"again", "not again", "cue farewell"}
    if writer.decision == "starter":  # "I choose 2" is more likely a seat
        intents.remove("choice")
    return Heard(text[: _LONGEST + 1], writer.roster.names, only=intents)


def response_in(heard: Heard, writer: Writer) -> Response | None:
    """Read a response. A yes may repeat the menu's first move, as in "yes, check Bob"."""
    intents = {match.intent for match in heard.matches} - set(_BESIDE)
    trails_off = any(match.end == len(heard.units) for match in heard.of("lead-in"))
    if len(heard.text) > _LONGEST or not heard.is_whole or not intents or trails_off:
        return None
    if writer.is_asked_for_another and "choice" not in intents:
        return _about_another(intents, is_parting=bool(heard.anywhere("cue farewell")))
    if intents & {"no", "cancel", "take back"}:
        if intents == {"no"}:
            return "no"
        return "cancel" if intents <= {"no", "cancel", "take back", "publish"} else None
    if intents & set(_REPEATING) and not _repeats(heard, _first(writer)):
        return None
    if numbers := {int(match.slots["number"]) for match in heard.of("choice")}:
        return numbers.pop() if len(numbers) == 1 else None
    return next((yes for yes in _YESES if yes in intents), None)


def _about_another(intents: set[str], *, is_parting: bool) -> Response | None:
    if intents <= {"again", "confirm", "agreed", "ok", "yes"}:
        return None if is_parting and intents <= {"agreed", "ok"} else "again"
    return "not_again" if intents <= {"not again", "no", "cancel", "take back"} else None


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
