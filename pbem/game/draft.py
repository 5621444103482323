"""A copy of a game that one command is changing. If the command is refused, it is thrown away."""

from collections.abc import Iterable
from copy import copy
from datetime import datetime
from random import Random
from typing import cast

from msgspec.structs import replace

from pbem.game import events as ge
from pbem.game.calendar import after
from pbem.game.commands import Known
from pbem.game.model import (
    HOSTS_CLOCK,
    Clock,
    Game,
    Gone,
    Member,
    Pending,
    PersonId,
    Place,
    Player,
    Preferences,
)
from pbem.game.outcomes import Effect, Notify, Welcome
from pbem.notice import Notice, SecretNotice
from pbem.rules import events as ev


class Draft:
    def __init__(self, game: Game, now: datetime, known: Known) -> None:
        self.now, self.known = now, known
        self.effects: list[Effect] = []
        self.game = replace(
            game,
            members=[replace(member, place=_copy_of(member.place)) for member in game.members],
            clocks={seat: replace(c, holds=dict(c.holds)) for seat, c in game.clocks.items()},
            offers={seat: replace(c, holds=dict(c.holds)) for seat, c in game.offers.items()},
            recess=game.recess and replace(game.recess, holds=dict(game.recess.holds)),
            pushes=list(game.pushes),
            log=list(game.log),
        )
        vars(self.game).update(vars(game))  # what is folded from the log holds until it grows

    def record(self, *events: ev.Event) -> None:
        """Add events to the log, and open or close the clocks of the decision that they affect."""
        game, last = self.game, events[-1] if events else None
        if isinstance(last, ge.Undone | ge.Aborted):
            self.bump(game.awaited)
        game.log += (ge.Entry(self.now, cast(ev.AnyPlayEvent, event)) for event in events)
        if not all(isinstance(event, ge.TALK) for event in events):
            vars(game).clear()
        if isinstance(last, ev.Asked | ge.Undone):
            for host in filter(game.is_host, game.members):
                host.counter = host.informed_from = host.counter + 1
            self.bump(game.awaited)
            game.clocks = {seat: Clock() for seat in game.awaited or [HOSTS_CLOCK]}
        elif isinstance(last, ev.Ended | ge.Aborted):
            game.clocks, game.offers, game.recess = {}, {}, None
            self.bump(member.seat for member in game.members if member.seat and member.pending)
            self._tell_former_players()

    def _tell_former_players(self) -> None:
        """Tell whoever lost or gave up a seat how the game ended, unless they follow it anyway."""
        gone = (m for m in self.game.members if isinstance(m.place, Gone) and m.place.player)
        for member in {member.person: member for member in gone}.values():
            if not any(other.is_present for other in self.game.of_person(member.person)):
                self.tell(member, Notice("ending", kind="ending"))

    def end_recess(self) -> None:
        if self.game.recess:
            self.game.recess = None
            self.record(ge.RecessEnded())

    def bump(self, seats: Iterable[int]) -> None:
        for member in filter(None, map(self.game.holder, seats)):
            if member.plays_soon:
                self.tell(member, SecretNotice.receipt("overtaken"), is_vital=True)
            make_stale(member)

    def add(self, name: str, person: PersonId, place: Place) -> Member:
        game = self.game
        number = max((member.id for member in game.members), default=0) + 1
        preferences = Preferences(game.settings.language, game.settings.timezone)
        game.members.append(member := Member(number, person, name, place, preferences))
        self.effects.append(Welcome(number, len(game.log)))
        return member

    def tell(self, member: Member, notice: Notice, *, is_vital: bool = False) -> None:
        self.effects.append(Notify(member.id, notice, is_vital))

    @property
    def host(self) -> Member | None:
        """The game's host, if it has one who can be mailed."""
        return self.game.host_unless(self.known.opted_out)

    def tell_host(self, notice: Notice) -> None:
        """Tell a host who does not play of something that the table is not told."""
        for host in self.game.of_kind("host"):
            if self.game.reader_for(host) is host:
                self.tell(host, notice)

    def tell_any_host(self, notice: Notice) -> None:
        """Tell the host, playing or not, what has come of something that they asked for."""
        for host in self.game.of_kind("host"):
            self.tell(host, notice)

    def after(self, seconds: int, start: datetime | None = None) -> datetime:
        """Find the moment at which so many seconds of game time will have passed."""
        return after(self.game.settings, start or self.now, seconds)

    def chance(self, purpose: str) -> Random:
        """Make a source of chance whose draws say nothing of those for any other purpose."""
        return Random(f"{self.game.seed} {purpose}")


def _copy_of(place: Place) -> Place:
    if isinstance(place, Gone):
        return replace(place, player=copy(place.player))
    return replace(place, queue=dict(place.queue)) if isinstance(place, Player) else copy(place)


def prefer(member: Member, **changes: object) -> None:
    member.preferences = replace(member.preferences, **changes)


def make_stale(member: Member) -> None:
    """Make every message that a member has had too old for a move. Only text stays on offer."""
    member.counter += 1
    member.fresh_from = member.counter
    if before := member.pending:
        kept = before.menu.kept()
        is_renumbered = kept and len(kept.choices) != len(before.menu.choices)
        counter = member.counter if is_renumbered else before.counter
        member.pending = Pending(kept, counter, before.since) if kept else None
