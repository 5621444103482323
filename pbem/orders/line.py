"""One line of a mail to the orders it holds."""

import re

from pbem.errors import Refusal
from pbem.orders.grammar import EDGE, read_move
from pbem.orders.hosting import read_host_order
from pbem.orders.model import Ask, Away, Enter, Note, Order, Plain, Queue, Say, ToHost, whisper_in
from pbem.orders.roster import Roster
from pbem.orders.settings import changeable_at, read_change, read_preference
from pbem.orders.typed import Text
from pbem.orders.whispers import Unsure, likely_whispers, read_whisper
from pbem.orders.words import CANCELS, HOST, LOOK_ALIKES, OTHERS, PAGES, PLAIN, PREFERENCES, VALUES
from pbem.rules.moves import Move
from pbem.text import times
from pbem.text.fold import fold, squeeze

_OPENERS = re.compile(r"[\s\ufeff\u200b]*+(?:[-*•]\s|\d[.)、]\s?)?[\s「『\"'“‘`*_]*+")
_QUOTES = {"「": "」", "『": "』", "“": "”", '"': '"', "`": "`"}
OUR_SIGNS = ("■", "◇", "▲", "│", "──", "‥")  # start each line that we send


def read_line(line: str, roster: Roster, *, outsider: bool = False) -> list[Order]:
    """Read the orders on a line: none for prose. Raises `Refusal` for a near miss.

    Only an outsider's `join`, `watch` and `new` count, as signatures often start that way.
    """
    opener = _OPENERS.match(line)
    start = opener.end() if opener else 0
    closer = _QUOTES.get(line[start - 1 : start], "")
    text = Text.of(line[start:].rstrip().removesuffix(closer))
    folded = text.folded
    if text.typed.startswith(OUR_SIGNS):
        return []
    if page := PAGES.meaning(folded):
        return [Ask(page)]
    if word := PLAIN.meaning(folded):
        return [Plain(word)]
    if cancelled := CANCELS.meaning(folded):
        return [Queue(None) if cancelled == "queue" else Away(0)]
    if found := OTHERS.leading(folded):
        verb, spelling = found
        follows = folded[len(spelling) : len(spelling) + 1]
        if not (spelling.isascii() and follows.isascii() and follows.isalnum()):
            rest = text.after(len(spelling))
            order = _other(verb, spelling, follows in ("", " ", ":"), rest, roster, outsider)
            return [order] if order else []
    for word_like in LOOK_ALIKES.folded:
        if folded.startswith(word_like) and roster.leading(folded[len(word_like) :]):
            raise Unsure(likely_whispers(text.after(len(word_like)), roster))
    return list(_moves(folded, roster))


def _moves(folded: str, roster: Roster) -> list[Move]:
    """Read one move, or a check and its declaration."""
    if pair := re.fullmatch(r"((?:检查|互看|check).+?)(?: and )?((?:宣告|declare).+)", folded):
        moves = [read_move(half, roster) for half in pair.groups()]
        if all(moves):
            return [move for move in moves if move]
    move = read_move(folded, roster)
    return [move] if move else []


def _other(
    verb: str, spelling: str, apart: bool, rest: Text, roster: Roster, outsider: bool
) -> Order | None:
    terse = apart and rest.folded.count(" ") < 2
    match verb:
        case "say" if apart:
            return Say(rest.typed)
        case "note" if apart and rest.typed:
            return Note("" if VALUES.meaning(rest.folded) == "clear" else rest.typed)
        case "to_host" if apart or spelling.endswith("人"):
            return ToHost(rest.typed.lstrip(",， "))
        case "whisper":
            return read_whisper(rest, roster)
        case "queue":
            return _queue(rest, roster, terse)
        case "leave" if not squeeze(rest.folded):
            raise Refusal("how_to_leave")
        case "away":
            return _away(rest, terse=terse or not spelling.isascii())
        case "set" | "host":
            return _set_or_host(verb, rest, roster, terse=terse)
        case "join" | "watch" | "new" if outsider and (apart or rest.folded[:1].isascii()):
            game, more = [*rest.typed.strip("。.!！").split(None, 1), "", ""][:2]
            return Enter(verb, fold_name(game), more, "en" if spelling.isascii() else "zh-TW")
    return None


def _set_or_host(verb: str, rest: Text, roster: Roster, *, terse: bool) -> Order | None:
    if verb == "host" and (host := HOST.leading(rest.folded)):
        return read_host_order(host[0], rest.after(len(host[1])).typed, roster)
    if pace := changeable_at(rest):
        has_number = re.search(r"[0-9]", rest.after(len(pace[1])).folded)
        if terse or has_number or pace[0] in ("quiet", "days_off", "bot_talk"):
            return read_change(rest)
    if verb == "set" and (found := PREFERENCES.leading(rest.folded)):
        return read_preference(found[0], rest.after(len(found[1])).typed.strip("「」。"))
    if terse:
        raise Refusal("how_to_set" if verb == "set" else "how_to_host", "order")
    return None


def _away(rest: Text, *, terse: bool) -> Away | None:
    """Read how long an absence is. With no length it is a day, and a bare number is days."""
    length = rest.folded.strip(EDGE).removeprefix("for ") or "1"
    if VALUES.meaning(length) in ("cancel", "off"):
        return Away(0)
    try:
        return Away(times.duration(f"{length}d" if length.isdecimal() else length))
    except ValueError:
        if terse and len(length) <= 12:
            raise Refusal("how_to_away", "order") from None
    return None


def fold_name(game: str) -> str:
    """Even out the width and case of a game's name, but not its script."""
    return "".join(fold(char) if fold(char).isascii() else char for char in game).strip(EDGE)


def _queue(rest: Text, roster: Roster, terse: bool) -> Queue | None:
    if VALUES.meaning(rest.folded) == "cancel":
        return Queue(None)
    found = OTHERS.leading(rest.folded)
    if found and found[0] == "whisper":
        try:
            return Queue(read_whisper(rest.after(len(found[1])), roster))
        except Unsure as unsure:
            raise Unsure([Queue(whisper_in(order)) for order in unsure.orders]) from None
    if move := read_move(rest.folded, roster):
        return Queue(move)
    if terse or found:
        raise Refusal("how_to_queue", "order")
    return None
