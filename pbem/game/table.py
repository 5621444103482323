"""One hosted game, open for work: its record, what is folded from it, and the present moment.

Invariants: the log only grows; a person's counter rises whenever a decision of theirs opens or
closes; `game.clocks` has a clock for each seat that the open decision asked.
"""

import copy
from collections.abc import Iterable
from datetime import datetime
from random import Random
from typing import Self, cast

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as te
from pbem.game.calendar import after
from pbem.game.model import Clock, Game, Kind, Person
from pbem.game.scene import Scene
from pbem.game.standing import Standing, in_play
from pbem.orders.roster import Roster
from pbem.rules import events as ev
from pbem.rules.state import State
from pbem.rules.view import View


class Table:
    def __init__(self, game: Game, now: datetime, rng: Random) -> None:
        self.game, self.now, self.rng = game, now, rng
        self.standing = Standing()
        for entry in game.log:
            self.standing.apply(entry.event)
        self._state = self._fold()

    def _fold(self) -> State | None:
        play = in_play(entry.event for entry in self.game.log)
        return State.of(self.game.cards, play) if play else None

    @property
    def state(self) -> State:
        if self._state is None:
            raise Refusal("game_over" if self.standing.aborted else "not_started")
        return self._state

    @property
    def awaited(self) -> list[int]:
        return self._state.awaited if self._state and not self.standing.over else []

    @property
    def roster(self) -> Roster:
        return Roster(self.standing.names)

    @property
    def present(self) -> list[Person]:
        """Those who have confirmed and have not left."""
        return self.of_kind("player", "reserve", "observer", "host")

    def of_kind(self, *kinds: Kind) -> list[Person]:
        return [person for person in self.game.people if person.kind in kinds]

    def holder(self, seat: int) -> Person | None:
        return next((p for p in self.game.people if p.kind == "player" and p.seat == seat), None)

    def is_host(self, person: Person) -> bool:
        """A host who plays may give the host's orders with the keys of their seat."""
        keyed = person.kind not in ("applicant", "gone")
        return keyed and any(host.is_at(person.address) for host in self.of_kind("host"))

    def add(self, name: str, address: str, kind: Kind) -> Person:
        settings = self.game.settings
        person = Person(name, address, kind, self.token(), settings.language, settings.timezone)
        person.told = len(self.game.log)
        self.game.people.append(person)
        return person

    def token(self) -> str:
        return f"{self.rng.getrandbits(128):032x}"

    def after(self, seconds: int, start: datetime | None = None) -> datetime:
        return after(self.game.settings, start or self.now, seconds)

    def record(self, *events: ev.Event) -> None:
        for event in events:
            if isinstance(event, te.Undone | te.Aborted):
                self.bump(self.awaited)
            self.game.log.append(te.Entry(self.now, cast(ev.PlayEvent, event)))
            self.standing.apply(event)
            if isinstance(event, ev.Dealt | te.Undone):
                self._state = self._fold()
            elif in_play([event]):
                self.state.apply(event)
            if isinstance(event, ev.Asked | te.Undone):
                self.bump(self.awaited)
                self.game.clocks = {seat: Clock() for seat in self.awaited}
            elif isinstance(event, ev.Ended | te.Aborted):
                self.game.clocks, self.game.offers, self.game.recess = {}, {}, None

    def bump(self, seats: Iterable[int]) -> None:
        for person in filter(None, map(self.holder, seats)):
            person.counter += 1

    def scene(self, seat: int | None, deadline: datetime | None) -> Scene:
        entries = [entry for entry in self.game.log if entry.event.seen_by(seat)]
        view = self._state.view(seat) if self._state else View(self.game.cards, None)
        return Scene(self.game.name, self.game.settings, entries, self.standing, view, deadline)

    def hindsight(self) -> list[te.Entry]:
        """What each seat saw, once the game has ended. Whispers stay private."""
        hidden = ev.WhisperText | ev.Dealt | ev.Answered
        return [
            entry
            for entry in self.game.log
            if entry.event.seen_by(None)
            or (self.standing.ended and not isinstance(entry.event, hidden))
        ]

    def draft(self) -> Self:
        """A copy to try things on. Its people are copies too, in the same order."""
        game = self.game
        changing = copy.deepcopy((game.people, game.clocks, game.offers, game.recess))
        twin = replace(game, log=[*game.log], pushes=[*game.pushes], handled=[*game.handled])
        twin.people, twin.clocks, twin.offers, twin.recess = changing
        return type(self)(twin, self.now, self.rng)

    def adopt(self, draft: Self) -> None:
        vars(self).update(vars(draft))
