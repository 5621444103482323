"""One line to a move of the game, if it is a listed verb and its whole argument."""

import re

from pbem.errors import Refusal
from pbem.orders.roster import MARK, Roster
from pbem.orders.words import ABILITIES, ANSWERS, MOVES, PEEKS, RITUALS, VALUES
from pbem.rules import moves as mv
from pbem.text.fold import fold, squeeze

EDGE = " \t:,.、。!~;「」『』\"'“”‘’`*_()【】[]<>"
_BREAK = re.compile("[,;、。!?]")
_NAME_AND_MARK = re.compile(r"(.+?) ?(?<![a-z])([a-r])")  # `take bobb` is a slip, not Bob's B
_LONGEST_SLIP = 12  # characters after a verb, in a line that was probably meant as an order


def read_move(folded: str, roster: Roster) -> mv.Move | None:
    """Read a folded line. None for prose. Raises `Refusal` for a verb that lacks its argument."""
    text = folded.strip(EDGE)
    if not (verb := MOVES.leading(text)):
        return None
    after = text.removeprefix(verb.folded)
    rest, is_apart = after.lstrip(" :"), after[:1] in ("", " ", ":")
    is_apart |= not verb.stands_apart and rest.isascii()  # a change of script parts words too
    if verb.meaning == "transfer" and MOVES.leading(rest):
        return read_move(rest, roster)
    move = _Argument(rest, roster, is_apart).of(verb.meaning)
    if not move and is_apart and " " not in rest and len(rest) <= _LONGEST_SLIP:
        raise _near_miss(verb.meaning, rest, roster)
    return move


class _Argument:
    def __init__(self, text: str, roster: Roster, is_apart: bool) -> None:
        self._text, self._roster, self._is_apart = text, roster, is_apart

    def of(self, verb: str) -> mv.Move | None:
        text, seat = self._text, self._player(self._text)
        match verb:
            case "take" if MARK.fullmatch(text) and self._is_apart:
                return mv.Take(None, text.upper())
            case "take" | "give" if aim := self._player_and_mark():
                return mv.Take(*aim) if verb == "take" else mv.Give(*aim)
            case "take" if seat:
                return mv.Take(seat, None)
            case "check" | "starter" if seat:
                return mv.Check(seat) if verb == "check" else mv.Starter(seat)
            case "declare" if answer := ANSWERS.meaning(text):
                return mv.Declare(answer)
            case "suicide" if VALUES.meaning(text) == "confirm":
                return mv.Suicide()
        return self._use(verb, seat) if verb in (*ABILITIES, "use") else None

    def _use(self, verb: str, seat: int | None) -> mv.Use | None:
        ability = verb if verb in ABILITIES else None
        if verb in ("predict", "use") and (ritual := RITUALS.meaning(self._text)):
            return mv.Use(ability, None, ritual)
        if seat and verb != "predict":
            return mv.Use(ability, seat)
        return self._peek() if verb in ("peek_marks", "use") else None

    def _peek(self) -> mv.Use | None:
        """Read a look at a card in the middle, a time card, a role or one mark."""
        text = self._text
        if (pile := PEEKS.meaning(text)) and pile != "peek_role":
            return mv.Use(pile)
        if (what := PEEKS.leading(text)) and what.meaning == "peek_role":
            seat = self._player(text.removeprefix(what.folded))
            return mv.Use("peek_role", seat) if seat else None
        aim = self._player_and_mark()
        return mv.Use("peek_mark", aim[0], mark=aim[1]) if aim else None

    def _player_and_mark(self) -> tuple[int, str] | None:
        parts = _NAME_AND_MARK.fullmatch(self._text)
        seat = parts and not self._roster.exact(self._text) and self._player(parts[1])
        return (seat, parts[2].upper()) if parts and seat else None

    def _player(self, text: str) -> int | None:
        """Find a seat. Run on to its verb, the start of a name is more likely another word."""
        seat = self._roster.find(text) if self._is_apart else self._roster.exact(text)
        is_whole = seat and (not _BREAK.search(text) or text in fold(self._roster.names[seat]))
        return seat if is_whole else None


def _near_miss(verb: str, name: str, roster: Roster) -> Refusal:
    if verb in ("transfer", "declare", "suicide", "predict", "give"):
        return Refusal(f"how_to_{verb}", "action")
    if not squeeze(name):
        return Refusal("name_missing", "action", verb=verb)
    if len(several := roster.starting(name)) > 1:
        names = " / ".join(roster.names[seat] for seat in several)
        return Refusal("several_players", "action", names=names)
    return Refusal("no_such_player", "action")
