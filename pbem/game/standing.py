"""Who sits where and whether play is running, folded from public events."""

from collections.abc import Iterable
from datetime import datetime
from typing import Self

from msgspec import Struct

from pbem.game import events as ge
from pbem.rules import events as ev

_IRRELEVANT = (*ge.TALK, ev.Private)


class Standing(Struct):
    lobby: list[str] = []
    names: dict[int, str] = {}
    bots: set[int] = set()
    vacant: set[int] = set()
    away: dict[int, datetime] = {}  # until when
    banned: set[str] = set()  # as the table has been told, by name
    waits_until: datetime | None = None  # at the latest, for applicants
    fixed: bool = False
    paused: bool = False
    recess: datetime | None = None
    extended: bool = False  # by a player, for the open decision
    vacancies: list[int] = []  # seats that their players have left, during the open decision
    adjourned: bool = False  # during the open decision
    peeked: bool = False  # the host has looked at secrets
    ended: bool = False
    aborted: bool = False
    rematch: str = ""

    @classmethod
    def of(cls, events: Iterable[ev.Event]) -> Self:
        standing = cls()
        for event in events:
            if not isinstance(event, _IRRELEVANT):
                standing.apply(event)
        return standing

    @property
    def in_lobby(self) -> bool:
        return not self.names and not self.aborted

    @property
    def over(self) -> bool:
        return self.ended or self.aborted

    @property
    def running(self) -> bool:
        """Whether moves are being taken."""
        return bool(self.names) and not (self.over or self.paused or self.recess)

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Asked() | ge.Undone():
                self.extended, self.vacancies, self.adjourned = False, [], False
            case ev.Ended():
                self.ended, self.paused, self.recess = True, False, None
            case ge.Extended(seat) if seat:
                self.extended = True
            case ge.Paused() | ge.Resumed():
                self.paused = isinstance(event, ge.Paused)
            case ge.RecessBegan(until):
                self.recess = until
            case ge.Adjourned(until):
                self.recess, self.adjourned = until, True
            case ge.RecessEnded():
                self.recess = None
            case ge.HostDid("peek" | "spoilers"):
                self.peeked = True
            case ge.Aborted():
                self.aborted, self.paused, self.recess = True, False, None
            case ge.Rematch(game):
                self.rematch = game
            case _:
                self._apply_to_the_seats(event)

    def _apply_to_the_seats(self, event: ev.Event) -> None:
        match event:
            case ge.Seated(names, bots, fixed):
                self.names, self.bots, self.fixed = dict(enumerate(names, 1)), set(bots), fixed
            case ge.WentAway(seat, until):
                self.away[seat] = until
            case ge.CameBack(seat) | ev.Died(seat):
                self.away.pop(seat, None)
            case ge.Vacated(seat, why):
                if why != "host":
                    self.vacancies.append(seat)
                self.away.pop(seat, None)
                self.vacant.add(seat)
                self.bots.discard(seat)
            case ge.Replaced(seat, by):
                self.vacant.discard(seat)
                if by is None:
                    self.bots.add(seat)
                else:
                    self.bots.discard(seat)
                    self.names[seat] = by
            case _:
                self._apply_to_the_people(event)

    def _apply_to_the_people(self, event: ev.Event) -> None:
        match event:
            case ge.Joined(name):
                self.lobby.append(name)
            case ge.Left(name):
                self.lobby.remove(name)
            case ge.Renamed(name, to):
                self.lobby[self.lobby.index(name)] = to
            case ge.StartWaits(until):
                self.waits_until = until
            case ge.LobbySet(is_new_time=True):
                self.waits_until = None
            case ge.Sanctioned("ban", name):
                self.banned.add(name)
            case ge.Sanctioned("unban", name):
                self.banned.discard(name)
