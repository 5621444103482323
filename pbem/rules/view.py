"""What one seat knows: built up from the events it may see, never cut down from the state."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, field

from pbem.rules import events as ev
from pbem.rules.board import Board
from pbem.rules.cards import Cards, Faction, Role
from pbem.rules.moves import Decision


class View(Struct):
    cards: Cards
    seat: int | None  # None is the public
    board: Board = field(default_factory=Board)
    role: str = ""
    seen: dict[str, bool] = {}  # by mark: is it the sacrifice?
    woke: tuple[int, ...] | None = None  # None for a seat that slept
    factions: dict[int, Faction] = {}
    roles: dict[int, str] = {}  # of others, seen in private
    middle: dict[int, str] = {}  # seen in private, by place
    time_cards: dict[int, int] = {}  # seen in private, by round
    whispers: list[ev.WhisperText] = []
    answered: bool = False
    history: list[ev.Event] = []  # every event that the above was built from

    @classmethod
    def of(cls, cards: Cards, seat: int | None, events: Iterable[ev.Event]) -> Self:
        view = cls(cards, seat)
        for event in events:
            view.apply(event)
        return view

    @property
    def card(self) -> Role:
        return self.cards.roles[self.role]

    @property
    def decision(self) -> Decision | None:
        """What this seat has to decide now."""
        mine = self.seat in self.board.asked and not self.answered
        return self.board.decision if mine and self.board.decision != "hand" else None

    @property
    def faces(self) -> dict[str, bool]:
        """Every face known to this seat, privately or publicly."""
        return dict(sorted((self.seen | self.board.shown).items()))

    def apply(self, event: ev.Event) -> None:
        if not event.seen_by(self.seat):
            return
        self.history.append(event)
        self.board.apply(event)
        match event:
            case ev.Asked():
                self.answered = False
            case ev.Answered():
                self.answered = True
            case ev.GotRole(role=role):
                self.role = role
            case ev.Woke(others=others, roles=roles):
                self.woke = others
                self.roles.update(zip(others, roles, strict=False))
            case ev.Saw(marks=marks, sacrifice=sacrifice):
                self.seen.update({mark: mark == sacrifice for mark in marks})
            case ev.Learnt(target=target, faction=faction) | ev.FactionShown(target, faction):
                self.factions[target] = faction
            case ev.SawRole(target=target, role=role):
                self.roles[target] = role
            case ev.SawMiddle(place=place, role=role):
                self.middle[place] = role
            case ev.SawTime(round=number, symbols=symbols):
                self.time_cards[number] = symbols
            case ev.WhisperText():
                self.whispers.append(event)
