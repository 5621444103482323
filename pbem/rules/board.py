"""What lies open on the table. A board is folded from public events and holds no secret."""

import copy
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from pbem.rules import events as ev
from pbem.rules.moves import Ritual


class Claim(NamedTuple):
    """A published declaration, with the marks it was about at the time."""

    seat: int
    target: int
    marks: str
    said: bool | None
    round: int


class Board(Struct):
    setup: str = ""
    hands: dict[int, str] = {}  # the dead keep theirs
    killers: dict[int, int] = {}  # by victim
    face_up: dict[int, str] = {}
    uses: dict[int, int] = {}
    predictions: dict[int, Ritual] = {}
    chosen: dict[int, int] = {}  # whom each seat last used its ability on
    protected: list[int] = []  # from the next kill
    spared: list[int] = []  # by their own card, which does so once
    check: tuple[int, ...] = ()  # the two seats of the latest, the checker first
    whispered: list[int] = []
    claims: list[Claim] = []
    shown: dict[str, bool] = {}  # face-up marks: is it the sacrifice?
    civilians: list[str] = []  # turned up in the middle
    middle: int = 0  # civilians still face down
    symbols: list[int] = []  # one time card for each round
    added: int = 0  # time symbols, by the host's hand. It can be less than none
    last_round: bool = False
    calls: list[ev.HandCalled] = []  # that the host has yet to answer, the open one first
    is_call_aimed: bool = False  # the open one has set `chosen`
    revealed: list[int] = []  # by the host's hand
    starter: int = 1
    had_turn: list[int] = []  # this round, skipped seats included
    skipped: list[int] = []
    decision: ev.Awaited | None = None
    asked: tuple[int, ...] = ()
    ending: ev.Ended | None = None  # its winners are as the host has ruled since
    rulings: dict[int, bool] = {}

    @property
    def round(self) -> int:
        return len(self.symbols)

    @property
    def time(self) -> int:
        return sum(self.symbols) + self.added

    @property
    def living(self) -> list[int]:
        return [seat for seat in self.hands if seat not in self.killers]

    @property
    def turned(self) -> set[int]:
        """The seats whose role came face up in play, as against at the end."""
        return {*self.uses, *self.killers, *self.spared, *self.revealed}

    def partner(self, seat: int) -> int:
        """Give the other seat of the latest check."""
        return next(other for other in self.check if other != seat)

    def holder(self, mark: str) -> int | None:
        return next((seat for seat, hand in self.hands.items() if mark in hand), None)

    def living_after(self, seat: int) -> list[int]:
        """The living in seat order, from the one after `seat` round to `seat` itself."""
        return sorted(self.living, key=lambda other: (other - seat - 1) % len(self.hands))

    def copy(self) -> Self:
        return type(self)(*map(copy.copy, astuple(self)))

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Asked(decision, seats):
                self.decision, self.asked = decision, seats
                if decision == "turn":
                    self.had_turn += seats
            case ev.Began(setup, hands, middle):
                self.setup, self.hands, self.middle = setup, dict(enumerate(hands, 1)), middle
            case ev.RoundBegan(_, starter, symbols, last):
                self.symbols.append(symbols)
                self.starter, self.last_round = starter, last
                self.had_turn, self.skipped = [], []
            case ev.RoundEnded(_, civilian) if civilian:
                self.civilians.append(civilian)
                self.middle -= 1
            case ev.Ended():
                self._end(event)
            case ev.Ruled(seat, won, winners, undecided) if self.ending:
                self.rulings[seat] = won
                self.ending = replace(self.ending, winners=winners, undecided=undecided)
            case _:
                self._apply_a_move(event)

    def _apply_a_move(self, event: ev.Event) -> None:
        match event:
            case ev.Took(seat, target, mark):
                self._move(mark, target, seat)
            case ev.Gave(seat, target, mark):
                self._move(mark, seat, target)
            case ev.Swapped(seat, target, gave, got):
                self.hands[seat], self.hands[target] = got, gave
            case ev.Checked(seat, target):
                self.check = (seat, target)
            case ev.Declared(seat, target, said):
                self.claims.append(Claim(seat, target, self.hands[target], said, self.round))
            case ev.Used():
                self._use(event)
            case ev.Survived(seat, role):
                self._survive(seat, role)
            case ev.Died(seat, killer, role, marks, sacrifice):
                self.killers[seat], self.face_up[seat] = killer, role
                self.shown.update({mark: mark == sacrifice for mark in marks})
            case ev.Whispered(seat):
                self.whispered.append(seat)
            case ev.Skipped(seat):
                self.skipped.append(seat)
            case _:
                self._apply_the_hand(event)

    def _apply_the_hand(self, event: ev.Event) -> None:
        match event:
            case ev.HandCalled():
                self.calls.append(event)
            case ev.HandDone():
                del self.calls[0]
                self.is_call_aimed = False
            case ev.HandUsed():
                self._use_the_hand(event)
            case ev.TurnedUp(seat, role):
                self.face_up[seat] = role
                self.revealed.append(seat)
            case ev.MarksShown(marks, sacrifice):
                self.shown.update({mark: mark == sacrifice for mark in marks})
            case ev.TimeChanged(_, by, _, last):
                self.added, self.last_round = self.added + by, last

    def _end(self, ended: ev.Ended) -> None:
        self.ending, self.decision, self.asked = ended, None, ()
        self.face_up = dict(enumerate(ended.deal.roles, 1))
        self.shown = {m: m == ended.deal.sacrifice for hand in self.hands.values() for m in hand}

    def _use(self, used: ev.Used) -> None:
        self.face_up[used.seat] = used.role
        self.uses[used.seat] = self.uses.get(used.seat, 0) + 1
        if used.prediction:
            self.predictions[used.seat] = used.prediction
        if used.target:
            self.chosen[used.seat] = used.target
        if used.target and used.ability == "protect":
            self.protected.append(used.target)

    def _use_the_hand(self, act: ev.HandUsed) -> None:
        """A card's player has chosen the first other player whom the host's acts touch."""
        owner = self.holder(act.mark) or act.target
        others = [seat for seat in (owner, act.target) if seat != act.seat]
        if others and not self.is_call_aimed:
            self.chosen[act.seat], self.is_call_aimed = others[0], True
        if act.deed == "protect":
            self.protected.append(act.target)
        elif act.deed == "move":
            self._move(act.mark, owner, act.target)

    def _survive(self, seat: int, role: str | None) -> None:
        if role:
            self.face_up[seat] = role
            self.spared.append(seat)
        else:
            self.protected.remove(seat)

    def _move(self, mark: str, giver: int, receiver: int) -> None:
        self.hands[giver] = self.hands[giver].replace(mark, "")
        self.hands[receiver] = "".join(sorted(self.hands[receiver] + mark))
