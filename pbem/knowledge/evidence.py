"""How well each seat's moves and words fit each role, in each case.

A case is a style of play and a mark as the sacrifice. Who has looked at which letter is public, so
in a given case it is known what each seat knew at each move, and each can be judged by itself.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from operator import mul
from typing import NamedTuple

from pbem.knowledge.habits import Act, Knows, Turn, habits, lie_rate
from pbem.knowledge.hearsay import Hearsay
from pbem.knowledge.motives import Motive, motives_of
from pbem.knowledge.statements import Statement
from pbem.rules import events as ev
from pbem.rules.board import Board
from pbem.rules.cards import PRIEST
from pbem.rules.view import View

Fit = list[float]  # a likelihood for each case
_WILD = 0.12  # the share of players who say anything at all, whatever their role


class Case(NamedTuple):
    is_sly: bool
    sacrifice: str


class Evidence:
    """Everything that one view has witnessed of the other seats."""

    def __init__(
        self,
        view: View,
        cases: list[Case],
        suspects: dict[int, list[str]],
        heard: Sequence[Statement],
    ) -> None:
        """Weigh these cases, and the roles that each seat may have, by the play and the talk."""
        self._view, self._cases, self._motives = view, cases, motives_of(view.cards)
        self._suspects = {seat: roles for seat, roles in suspects.items() if seat != view.seat}
        self._board = Board()
        self.seen: dict[int, set[str]] = defaultdict(set)  # the marks that each seat has looked at
        self.handled: list[str] = []  # the marks moved by someone who had looked at them
        ones = [1.0] * len(cases)
        self._moves = {seat: dict.fromkeys(roles, ones) for seat, roles in suspects.items()}
        self._words = {seat: dict.fromkeys(roles, ones) for seat, roles in suspects.items()}
        self._at_random = dict.fromkeys(suspects, 1.0)
        for event in view.history:
            if getattr(event, "seat", None) in self._suspects:
                self._weigh(event)
            self._note_looks(event)
            self._board.apply(event)
        self.hearsay = Hearsay(view, heard, self.seen, suspects)
        self._told = {
            seat: [self.hearsay.of_mark(seat, mark) for _, mark in cases]
            for seat in {said.speaker for said in heard}
        }

    def fit(self, seat: int, role: str) -> Fit:
        wild = _WILD * self._at_random[seat]
        pairs = zip(self._moves[seat][role], self._words[seat][role], strict=True)
        talk = self.hearsay.of_role(seat, role)
        fit = [talk * moves * (wild + (1 - _WILD) * words) for moves, words in pairs]
        return list(map(mul, fit, self._told[seat])) if seat in self._told else fit

    def _note_looks(self, event: ev.Event) -> None:
        hands = self._board.hands
        match event:
            case ev.Took(mover, _, mark) | ev.Gave(mover, _, mark):
                if mark in self.seen[mover]:
                    self.handled.append(mark)
                self.seen[event.target if isinstance(event, ev.Gave) else mover].add(mark)
            case ev.Checked(seat, target) | ev.Swapped(seat, target):
                self.seen[seat].update(hands[target])
                self.seen[target].update(hands[seat])
            case ev.Used(seat, _, "peek_marks" | "peek_mark", int(target), _, shown):
                self.seen[seat].update(shown or hands[target])
            case ev.HandUsed(seat, "peek_marks" | "peek_mark", target, shown, to_all):
                for viewer in hands if to_all else [seat]:
                    self.seen[viewer].update(shown or hands[target])
            case ev.HandUsed(_, "move", target, mark):
                self.seen[target].add(mark)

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
            case ev.WhisperText(seat, tip=tip) if tip and tip in "".join(hands.values()):
                self._weigh_tip(seat, tip)

    def _motive(self, seat: int, role: str) -> Motive:
        return self._motives[role, self._board.predictions.get(seat)]

    def _weigh_move(self, seat: int, act: Act, touched: str = "", ways: int = 1) -> None:
        """Weigh one of so many `ways` to act, which was aimed at the `touched` marks."""
        board, situations = self._board, list[tuple[bool, Knows, bool]]()
        for is_sly, mark in self._cases:
            if mark in self.seen[seat]:
                knows: Knows = "holds it" if mark in board.hands[seat] else "who holds it"
                situations.append((is_sly, knows, mark in touched))
            else:
                situations.append((is_sly, "nothing", False))
        exposed = {role for other, role in board.face_up.items() if other not in board.killers}
        for role in self._suspects[seat]:
            card, motive = self._view.cards.roles[role], self._motive(seat, role)
            is_ready = board.round >= card.from_round and board.uses.get(seat, 0) != card.uses
            turn = Turn(
                motive,
                role == PRIEST,
                card.ability if is_ready else "none",
                board.last_round,
                not exposed.isdisjoint(motive.quarry),
            )
            odds = {
                (is_sly, knows, at_it): habits(turn, knows, is_sly=is_sly)[act, at_it]
                / (1 if at_it else ways)
                for is_sly, knows, at_it in set(situations)
            }
            fit = self._moves[seat][role]
            self._moves[seat][role] = list(map(mul, fit, map(odds.__getitem__, situations)))

    def _weigh_declaration(self, seat: int, about: str, said: bool) -> None:
        self._at_random[seat] /= 2
        for role in self._suspects[seat]:
            odds = {}
            for is_sly, truth in product((False, True), repeat=2):
                lies = lie_rate(self._motive(seat, role), is_sacrifice=truth, is_sly=is_sly)
                odds[is_sly, truth] = 1 - lies if said == truth else lies
            self._weigh_words(seat, role, about, odds)

    def _weigh_tip(self, seat: int, tip: str) -> None:
        marks = sum(map(len, self._board.hands.values()))
        self._at_random[seat] /= marks
        for role in self._suspects[seat]:
            right = 0.8 if self._motive(seat, role).side > 0 else 0.25
            right *= 1 if tip in self.seen[seat] else 0.3
            odds = {
                (is_sly, truth): right if truth else (1 - right) / marks
                for is_sly, truth in product((False, True), repeat=2)
            }
            self._weigh_words(seat, role, tip, odds)

    def _weigh_words(
        self, seat: int, role: str, about: str, odds: dict[tuple[bool, bool], float]
    ) -> None:
        """Weigh words by their `odds`: by style, and by whether they are about the sacrifice."""
        self._words[seat][role] = [
            fit * odds[is_sly, mark in about]
            for (is_sly, mark), fit in zip(self._cases, self._words[seat][role], strict=True)
        ]
