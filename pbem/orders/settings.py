"""Settings in a mail: a game's, after `host set`, and a player's own."""

import re

from pbem.errors import Refusal
from pbem.orders import host_orders as ho
from pbem.orders.model import Preference, Set
from pbem.orders.typed import FoldedLine
from pbem.orders.words import SETTINGS as NAMES
from pbem.orders.words import VALUES
from pbem.settings import SETTINGS, Value, on_or_off
from pbem.text import times, zones
from pbem.text.address import PTT_ID, one_address
from pbem.text.language import language
from pbem.text.vocabulary import Spelt


def changeable_at(line: FoldedLine) -> Spelt[str] | None:
    """Find the setting that a line starts with, if `host set` can change it."""
    found = NAMES.leading(line.folded)
    setting = SETTINGS.get(found.meaning) if found else None
    return found if setting and setting.may_change else None


def read_change(line: FoldedLine) -> ho.Change:
    """Read what follows `host set`, such as `turn 12h`."""
    if not (found := changeable_at(line)):
        raise Refusal("how_to_pace", "order")
    name, typed = found.meaning, value_in(line, found.folded)
    try:
        return ho.Change(name, SETTINGS[name].read(typed), typed)
    except ValueError:
        raise Refusal(f"how_to_pace_{name}", "order") from None


def value_in(line: FoldedLine, name: str) -> str:
    return line.after(len(name)).typed.strip("= 。")


def read_preference(setting: Preference, typed: str) -> Set:
    """Read what a player sets for themselves."""
    try:
        return Set(setting, _preferred(setting, typed.strip()))
    except ValueError:
        raise Refusal(f"how_to_set_{setting}", "order") from None


def _preferred(setting: Preference, typed: str) -> Value:
    meaning = VALUES.meaning(typed)
    match setting:
        case "language":
            return language(typed)
        case "timezone":
            return zones.zone(typed)
        case "mail" if meaning in ("all", "digest", "needed"):
            return meaning
        case "ask" if meaning in ("always", "default"):
            return meaning
        case "talk" if meaning in ("now", "later", "default"):
            return {"now": 0, "later": times.DAY, "default": None}[meaning]
        case "talk" if meaning not in ("off", "cancel"):  # which would read as no wait at all
            return times.duration(typed)
        case "post":
            return on_or_off(typed)
        case "ptt" if meaning in ("cancel", "off"):
            return ""
        case "ptt" if re.fullmatch(f"(?:{PTT_ID})?", typed):
            return typed
        case "name":
            return typed
        case "address":
            return one_address(typed)
    raise ValueError(typed)
