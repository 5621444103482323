"""How well each seat's moves and words fit each role, for each place that the sacrifice may be.

Who has looked at which letter is public. So once the sacrifice is supposed to be a given mark, it
is known what each seat knew at each of its moves, and each seat can be judged by itself.
"""

from collections import defaultdict
from functools import lru_cache
from operator import mul
from typing import Literal, NamedTuple

from pbem.knowledge.motives import Motive, lie_rate, motives_of
from pbem.knowledge.tips import tip_in
from pbem.rules import events as ev
from pbem.rules.board import Board
from pbem.rules.cards import PRIEST, Ability
from pbem.rules.view import View

Fit = list[float]  # a likelihood for each candidate for the sacrifice
Act = Literal["check", "take", "give", "use", "whisper", "suicide"]
Knows = Literal["nothing", "who holds it", "holds it"]
_WILD = 0.15  # the share of players who say anything at all, whatever their role
_ODD = 0.04  # the share of moves that follow no motive


class _Chance(NamedTuple):
    """What a role could have done on one turn."""

    motive: Motive
    is_priest: bool
    ability: Ability  # "none" if it could not be used then
    last_round: bool
    sees_quarry: bool


class Evidence:
    """Everything that one view has witnessed of the other seats."""

    def __init__(self, view: View, marks: str, suspects: dict[int, list[str]]) -> None:
        """Weigh the `marks` that may be the sacrifice, and the roles that each seat may have."""
        self._view, self._marks, self._motives = view, marks, motives_of(view.cards)
        self._suspects = {seat: roles for seat, roles in suspects.items() if seat != view.seat}
        self._board = Board()
        self.seen: dict[int, set[str]] = defaultdict(set)  # the marks that each seat has looked at
        ones = [1.0] * len(marks)
        self._moves = {seat: dict.fromkeys(roles, ones) for seat, roles in suspects.items()}
        self._words = {seat: dict.fromkeys(roles, ones) for seat, roles in suspects.items()}
        self._at_random = dict.fromkeys(suspects, 1.0)
        for event in view.history:
            if getattr(event, "seat", None) in self._suspects:
                self._weigh(event)
            self._note_looks(event)
            self._board.apply(event)

    def fit(self, seat: int, role: str) -> Fit:
        wild = _WILD * self._at_random[seat]
        pairs = zip(self._moves[seat][role], self._words[seat][role], strict=True)
        return [moves * (wild + (1 - _WILD) * words) for moves, words in pairs]

    def _note_looks(self, event: ev.Event) -> None:
        hands = self._board.hands
        match event:
            case ev.Took(seat, _, mark) | ev.Gave(_, seat, mark):
                self.seen[seat].add(mark)
            case ev.Checked(seat, target) | ev.Swapped(seat, target):
                self.seen[seat].update(hands[target])
                self.seen[target].update(hands[seat])
            case ev.Used(seat, _, "peek_marks" | "peek_mark", int(target), _, shown):
                self.seen[seat].update(shown or hands[target])

    def _weigh(self, event: ev.Event) -> None:
        hands, living = self._board.hands, self._board.living
        match event:
            case ev.Checked(seat):
                self._weigh_move(seat, "check")
            case ev.Took(seat, _, mark):
                self._weigh_move(
                    seat, "take", mark, sum(len(hands[s]) for s in living if s != seat)
                )
            case ev.Gave(seat, _, mark):
                self._weigh_move(seat, "give", mark, len(hands[seat]))
            case ev.Used(seat, _, _, target):
                self._weigh_move(seat, "use", hands[target] if target else "", len(living) - 1)
            case ev.Whispered(seat):
                self._weigh_move(seat, "whisper")
            case ev.Died(seat, killer) if seat == killer:
                self._weigh_move(seat, "suicide")
            case ev.Declared(seat, target, bool(said)):
                self._weigh_declaration(seat, hands[target], said)
            case ev.WhisperText(seat) if (tip := tip_in(event)) and tip in "".join(hands.values()):
                self._weigh_tip(seat, tip)

    def _motive(self, seat: int, role: str) -> Motive:
        return self._motives[role, self._board.predictions.get(seat)]

    def _weigh_move(self, seat: int, act: Act, touched: str = "", ways: int = 1) -> None:
        """Weigh one of so many `ways` to act, which was aimed at the `touched` marks."""
        board, cases = self._board, list[tuple[Knows, bool]]()
        for mark in self._marks:
            if mark in self.seen[seat]:
                cases.append(
                    ("holds it" if mark in board.hands[seat] else "who holds it", mark in touched)
                )
            else:
                cases.append(("nothing", False))
        exposed = {role for other, role in board.face_up.items() if other not in board.killers}
        for role in self._suspects[seat]:
            card, motive = self._view.cards.roles[role], self._motive(seat, role)
            is_ready = board.round >= card.from_round and board.uses.get(seat, 0) != card.uses
            chance = _Chance(
                motive,
                role == PRIEST,
                card.ability if is_ready else "none",
                board.last_round,
                not exposed.isdisjoint(motive.quarry),
            )
            odds = {
                (knows, at_it): _habits(chance, knows)[act, at_it] / (1 if at_it else ways)
                + _ODD / 6 / ways
                for knows, at_it in set(cases)
            }
            fit = self._moves[seat][role]
            self._moves[seat][role] = list(map(mul, fit, map(odds.__getitem__, cases)))

    def _weigh_declaration(self, seat: int, about: str, said: bool) -> None:
        self._at_random[seat] /= 2
        for role in self._suspects[seat]:
            motive = self._motive(seat, role)
            hides = lie_rate(motive, is_sacrifice=True)
            invents = lie_rate(motive, is_sacrifice=False)
            there, elsewhere = (1 - hides, invents) if said else (hides, 1 - invents)
            self._weigh_words(seat, role, about, there, elsewhere)

    def _weigh_tip(self, seat: int, tip: str) -> None:
        marks = sum(map(len, self._board.hands.values()))
        self._at_random[seat] /= marks
        for role in self._suspects[seat]:
            right = 0.8 if self._motive(seat, role).side > 0 else 0.25
            right *= 1 if tip in self.seen[seat] else 0.3
            self._weigh_words(seat, role, tip, right, (1 - right) / marks)

    def _weigh_words(
        self, seat: int, role: str, about: str, there: float, not_there: float
    ) -> None:
        self._words[seat][role] = [
            fit * (there if mark in about else not_there)
            for mark, fit in zip(self._marks, self._words[seat][role], strict=True)
        ]


@lru_cache(maxsize=2048)
def _habits(chance: _Chance, knows: Knows) -> dict[tuple[Act, bool], float]:
    """Estimate how often a player does each act, by whether it is aimed at the sacrifice."""
    motive = chance.motive
    weights: dict[tuple[Act, bool], float] = defaultdict(float)
    weights["check", False] = 1 if knows != "nothing" else 0.3 if motive.hoards else 5
    weights["take", False] = 5 if motive.hoards or knows != "nothing" else 2
    weights["give", False] = 0.1 if motive.hoards else 0.3
    weights["whisper", False] = 0.3
    weights["suicide", False] = 2 if motive.covets and chance.last_round else 0.02
    weights["use", False] = (
        _urge_to_use(chance) if knows == "nothing" or chance.ability != "peek_marks" else 0.3
    )
    if knows == "holds it":
        weights["give", True] = 0.2 if motive.covets else 40
        weights["suicide", False] = 400 if motive.martyr else 0.02
    elif knows == "who holds it":
        weights["take", True] = 60 if motive.covets else 0.3
        if chance.ability == "kill":
            weights["use", True] = 500 if chance.is_priest else 3 if motive.spoiler else 0.05
        elif chance.ability != "none":
            weights["use", True] = 40 if chance.ability == "swap_marks" and motive.covets else 0.3
    total = sum(weights.values())
    return defaultdict(float, {act: weight / total for act, weight in weights.items()})


def _urge_to_use(chance: _Chance) -> float:
    """Weigh using the ability on someone who is not known to hold the sacrifice."""
    match chance.ability:
        case "none":
            return 0
        case "kill" if chance.is_priest:
            return 100 if chance.last_round else 3
        case "kill" if chance.sees_quarry:
            return 100
        case "kill":
            return 5 if chance.last_round and chance.motive.reckless else 0.3
        case "predict":
            return 100 if chance.last_round else 4
        case "swap_marks":
            return 1
    return 40
