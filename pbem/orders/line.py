"""One line of a mail to the order that it is, if it is exactly one."""

import re

from pbem.errors import Refusal
from pbem.orders import model as om
from pbem.orders.grammar import EDGE, read_move
from pbem.orders.hosting import read_host_order
from pbem.orders.model import Order
from pbem.orders.roster import Roster
from pbem.orders.settings import changeable_at, read_change, read_preference
from pbem.orders.typed import SEPARATORS, FoldedLine
from pbem.orders.whispers import Unsure, likely_whispers, read_whisper
from pbem.orders.words import (
    CANCELS,
    HOST,
    LOOK_ALIKES,
    MOVES,
    OTHERS,
    PAGES,
    PLAIN,
    PREFERENCES,
    VALUES,
)
from pbem.rules.moves import Use
from pbem.text import times
from pbem.text.fold import fold, squeeze
from pbem.text.markers import OUR_SIGNS
from pbem.text.vocabulary import Spelt

_OPENERS = re.compile(r"[\s\ufeff\u200b「『\"'“‘`*_]*+")
_QUOTES = {"「": "」", "『": "』", "“": "”", '"': '"', "`": "`"}
_QUESTION = re.compile("^(?:怎|什么|是什么|如何|how |what )|[?吗]$")  # so no use of the ability
_PICK = re.compile(r"(\D*?)[ :#(]*([0-9])")


def read_line(line: str, roster: Roster, *, may_enter: bool = False) -> Order | None:
    """Read a line. None for prose. Raises `Refusal` if it only starts as an order does.

    A player's `join`, `watch` and `new` do not count, as signatures often start that way.
    """
    opener = _OPENERS.match(line)
    start = opener.end() if opener else 0
    closer = _QUOTES.get(line[start - 1 : start], "")
    text = FoldedLine.of(line[start:].rstrip().removesuffix(closer))
    if text.typed.startswith(OUR_SIGNS):
        return None
    if text.is_short and (order := _alone(text.folded)):
        return order
    if (verb := OTHERS.leading(text.folded)) and not text.runs_on(verb):
        return _with_argument(verb, text, roster, may_enter)
    slip = LOOK_ALIKES.leading(text.folded)
    if slip and roster.leading((rest := text.after(len(slip.folded))).folded):
        raise Unsure(likely_whispers(rest, roster))
    return read_move(text.folded, roster) if text.is_short else None


def read_by_hand(line: str, *, may_run_on: bool = False) -> Order | None:
    """Read `use` and any words, as the holder of a card that is played by hand may write."""
    text = FoldedLine.of(line.strip())
    queue = OTHERS.leading(text.folded)
    is_queued = queue is not None and queue.meaning == "queue"
    text = text.after(len(queue.folded)) if queue and is_queued else text
    verb = MOVES.leading(text.folded)
    if not (verb and verb.meaning == "use") or text.runs_on(verb):
        return None
    if not (may_run_on or text.folded[len(verb.folded) :][:1] in " :,.。"):
        return None
    words = text.after(len(verb.folded), f"{SEPARATORS},，.。")
    if _QUESTION.search(words.folded):
        return None
    use = Use("by_hand", text=words.typed)
    return om.Queue(use) if is_queued else use


def _alone(folded: str) -> Order | None:
    """Read an order that takes no argument, or a pick."""
    if page := PAGES.meaning(folded):
        return om.Ask(page)
    if word := PLAIN.meaning(folded):
        return om.Plain(word)
    if cancelled := CANCELS.meaning(folded):
        return om.Queue(None) if cancelled == "queue" else om.Away(0)
    pick = _PICK.fullmatch(folded.strip(EDGE))
    if pick and (not pick[1] or PLAIN.meaning(pick[1]) == "confirm"):
        return om.Pick(int(pick[2]), is_bare=not pick[1])
    return None


def _with_argument(
    verb: Spelt[str], line: FoldedLine, roster: Roster, may_enter: bool
) -> Order | None:
    rest = line.after(len(verb.folded))
    is_apart = line.folded.removeprefix(verb.folded)[:1] in ("", " ", ":")
    match verb.meaning:
        case "say" if is_apart:
            return om.Say(rest.typed)
        case "note" if is_apart:
            is_clear = VALUES.meaning(rest.folded) == "clear"
            return om.ClearNotes() if is_clear else om.Note(rest.typed)
        case "to_host" if is_apart or verb.folded.endswith("人"):
            return om.ToHost(rest.typed.lstrip(",， "))
        case "whisper":
            return read_whisper(rest, roster)
        case "queue":
            return _queue(rest, roster)
        case "leave" if not squeeze(rest.folded):
            raise Refusal("how_to_leave", "order")
        case "away":
            return _away(rest)
        case "set" | "host":
            return _set_or_host(verb.meaning, rest, roster)
        case "join" | "watch" | "new" as how if may_enter and (is_apart or rest.folded.isascii()):
            game, more = [*rest.typed.strip("。.!！").split(None, 1), "", ""][:2]
            return om.Enter(how, _evened(game), more, verb.language)
    return None


def _set_or_host(verb: str, rest: FoldedLine, roster: Roster) -> Order | None:
    if verb == "host" and (host := HOST.leading(rest.folded)):
        return read_host_order(host.meaning, rest.after(len(host.folded)).typed, roster)
    if changeable_at(rest):
        return read_change(rest)
    if verb == "set" and (found := PREFERENCES.leading(rest.folded)):
        return read_preference(found.meaning, rest.after(len(found.folded)).typed.strip("「」。"))
    return _prose_unless_terse(rest, "how_to_set" if verb == "set" else "how_to_host")


def _away(rest: FoldedLine) -> Order | None:
    """Read how long an absence is. With no length it is a day, and a bare number is days."""
    length = rest.folded.strip(EDGE).removeprefix("for ") or "1"
    if VALUES.meaning(length) in ("cancel", "off"):
        return om.Away(0)
    try:
        return om.Away(times.duration(f"{length}d" if length.isdecimal() else length))
    except ValueError:
        return _prose_unless_terse(rest, "how_to_away")


def _queue(rest: FoldedLine, roster: Roster) -> Order | None:
    if VALUES.meaning(rest.folded) == "cancel":
        return om.Queue(None)
    if (verb := OTHERS.leading(rest.folded)) and verb.meaning == "whisper":
        try:
            return om.Queue(read_whisper(rest.after(len(verb.folded)), roster))
        except Unsure as unsure:
            raise Unsure(unsure.whispers, is_queued=True) from None
    move = read_move(rest.folded, roster)
    return om.Queue(move) if move else _prose_unless_terse(rest, "how_to_queue")


def _prose_unless_terse(rest: FoldedLine, how_to: str) -> Order | None:
    if rest.folded.count(" ") < 2 and len(rest.folded.encode()) <= 18:
        raise Refusal(how_to, "order")
    return None


def _evened(game: str) -> str:
    """Even out the width and case of a game's name, but not its script."""
    return "".join(fold(char) if fold(char).isascii() else char for char in game).strip(EDGE)
