"""The lines under `new`: settings, and people to invite. Each is used or refused, never dropped."""

import re
from collections.abc import Callable

from msgspec import Struct

from pbem.errors import Refusal
from pbem.orders.exact import ReadLine, read_exact
from pbem.orders.listening.signatures import signature_lines
from pbem.orders.names import check_name, tidy_name
from pbem.orders.set_aside import set_aside
from pbem.orders.settings import value_in
from pbem.orders.typed import FoldedLine
from pbem.orders.words import SETTINGS as NAMES
from pbem.orders.words import VALUES
from pbem.orders.writer import Writer
from pbem.rules.cards import FEWEST_SEATS, MOST_SEATS, SETUPS
from pbem.settings import SETTINGS
from pbem.text.address import canonical, check_domain, split_address, split_people
from pbem.text.fold import fold, shorten

_MOST_LISTED = 20  # bad lines


class NewGame(Struct):
    chosen: dict[str, object] = {}  # by the settings' stored names, and `cards` for a built-in set
    invited: dict[str, str] = {}  # addresses, by name


def read_new_game(
    seats: str, lines: list[str], writer: Writer, check: Callable[[str, str], None]
) -> NewGame:
    """Read what follows a game's name, and the lines below.

    `check` raises ValueError for an `address` or a `start` that the home cannot use.
    """
    new, bad, written = NewGame(), [], {}
    if seats:
        new.chosen["seats"] = _seats(seats)
    typed = read_exact(set_aside(lines, writer), writer).lines
    end = len(typed) - signature_lines([ReadLine("new"), *typed], writer, by_layout=False)
    is_signed = False
    for at, (line, is_courtesy) in enumerate((one.text, one.is_courtesy) for one in typed):
        text = FoldedLine.of(re.sub(r"(?i)^\W*(?:set +|[設设]定 *)?", "", line))
        found = NAMES.leading(text.folded)
        try:
            if "@" in text.folded and not is_signed:
                for person in split_people(re.sub(r"^\s*(?:[-*•]|\d[.)、])?", "", line)):
                    _invite(new, person, check)
            elif found:
                written[_choose(new, found.meaning, value_in(text, found.folded), check)] = line
            elif at < end and not is_courtesy:
                bad.append(line)
            else:  # an address further down is part of the signature
                is_signed |= at >= end
        except (ValueError, Refusal):
            bad.append(line)
    bad += (written[name] for name in _misfits(new))
    if bad:
        # A chat's URL holds its token, and a refusal is stored until it is sent.
        quoted = (re.sub(r"://.*", "://…", line) for line in bad[:_MOST_LISTED])
        listed = "\n".join(f"× {shorten(line, 60)}" for line in quoted)
        raise Refusal("bad_lines", lines=listed)
    return new


def _seats(text: str) -> object:
    try:
        return SETTINGS["seats"].read(fold(text))
    except ValueError:
        raise Refusal("how_to_new") from None


def _invite(new: NewGame, line: str, check: Callable[[str, str], None]) -> None:
    typed, address = split_address(line)
    check("address", check_domain(address))
    check_name(name := tidy_name(typed), list(new.invited))
    if canonical(address) in map(canonical, new.invited.values()) or len(new.invited) == MOST_SEATS:
        raise ValueError(line)
    new.invited[name] = address


def _choose(new: NewGame, name: str, typed: str, check: Callable[[str, str], None]) -> str:
    """Note one setting, and give the name that it is kept under."""
    value: object
    if name == "file":
        name, value = "cards", VALUES.meaning(typed)
        if value not in ("short", "long"):
            raise ValueError(typed)
    else:
        value = SETTINGS[name].read(typed)
    if name == "start" and value:
        check(name, typed)
    if new.chosen.setdefault(name, value) != value:
        raise ValueError(typed)
    return name


def _misfits(new: NewGame) -> list[str]:
    """Settle the seats, and list the settings that do not fit them."""
    chosen = new.chosen
    if not (new.invited or "seats" in chosen):
        raise Refusal("how_to_new")
    bots = int(str(chosen.get("bots", 0)))
    needed = min(max(len(new.invited) + bots, FEWEST_SEATS), MOST_SEATS)
    seats = int(str(chosen.setdefault("seats", needed)))
    if len(new.invited) > seats:
        raise Refusal("too_many_invited", count=len(new.invited), seats=seats)
    setup = SETUPS.get(str(chosen.get("setup")))
    fits = {"bots": bots < seats, "setup": not setup or setup.seats == seats}
    return [name for name, does in fits.items() if not does]
