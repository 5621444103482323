"""A person's results over many games. Roles count only once a game has ended and shown them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from pbem.game import events as ge
from pbem.game.chronicle import Chronicle
from pbem.game.model import Game, Member
from pbem.rules import events as ev


class Stats(Struct):
    name: str = ""
    named_at: float = 0  # the latest game gives the name
    answered: int = 0  # decisions
    missed: int = 0
    left: int = 0  # games in which they gave up or lost a living seat for good
    played: Counter[str] = field(default_factory=Counter)  # by role
    won: Counter[str] = field(default_factory=Counter)
    role_names: dict[str, dict[str, str]] = {}

    @property
    def reliability(self) -> float | None:
        """The share of their decisions that they made. Leaving counts as one more miss."""
        asked = self.answered + self.missed + self.left
        return self.answered / asked if asked else None

    def add(self, other: "Stats") -> None:
        if other.named_at >= self.named_at:
            self.name, self.named_at = other.name, other.named_at
        self.answered += other.answered
        self.missed += other.missed
        self.left += other.left
        self.played.update(other.played)
        self.won.update(other.won)
        self.role_names |= other.role_names


def best_first(everyone: Iterable[Stats]) -> list[Stats]:
    """Sort by wins, and then by games, so that playing more never puts anyone lower."""
    return sorted(everyone, key=lambda s: (-s.won.total(), -s.played.total(), s.name, s.named_at))


def with_namesakes_numbered(everyone: Sequence[Stats]) -> list[Stats]:
    """Tell apart people of one name, with nothing of their addresses."""
    counts, seen, numbered = Counter(stats.name for stats in everyone), Counter[str](), []
    for stats in everyone:
        seen[stats.name] += 1
        name = f"{stats.name} ({seen[stats.name]})" if counts[stats.name] > 1 else stats.name
        numbered.append(replace(stats, name=name))
    return numbered


class _Stint(NamedTuple):
    """One name in one seat."""

    seat: int
    name: str


def parts_in(game: Game) -> Iterator[tuple[Member, Stats]]:
    """Count the part of each person who has held a seat in one game."""
    seated = [m for m in game.people if m.seat and (m.sees or m.kind == "gone")]
    if not seated:
        return
    answered, vacated = _stints(game)
    first = next(e.event.names for e in game.log if isinstance(e.event, ge.Seated))
    ending = game.state.board.ending
    for member in {m.person: m for m in sorted(seated, key=lambda m: m.is_present)}.values():
        seat = member.seat or 0
        why = vacated.get(stint := _Stint(seat, member.name))
        stats = Stats(member.name, game.log[0].at.timestamp(), answered[stint])
        stats.missed = member.as_player.misses if member.as_player else 0
        stats.left = int(why not in (None, "host"))
        heirs = (
            m for m in seated if m.seat == seat and m.id > member.id and m.person != member.person
        )
        if any(heir.name == member.name for heir in heirs):  # as format 3 allowed
            stats.answered, why = 0, "host"
        is_late = first[seat - 1] != member.name
        has_played = stats.answered or stats.missed or stats.left or not is_late
        if ending and seat not in ending.undecided and has_played and why != "host":
            role = ending.deal.role(seat)
            stats.played[role] += 1
            stats.won[role] += seat in ending.winners and not stats.left
            stats.role_names[role] = game.cards.roles[role].name
        yield member, stats


def _stints(game: Game) -> tuple[Counter[_Stint], dict[_Stint, ge.Absence]]:
    """Count the decisions that people made, and find why each who is out of a seat left it."""
    answered: Counter[_Stint] = Counter()
    vacated: dict[_Stint, ge.Absence] = {}
    for event, names in Chronicle(game.log).standing(ev.Event):
        if isinstance(event, ge.Vacated):
            vacated.setdefault(_Stint(event.seat, names[event.seat]), event.why)
        elif isinstance(event, ge.Replaced) and event.by:
            vacated.pop(_Stint(event.seat, event.by), None)
        elif (seat := _decider(event)) and _Stint(seat, names[seat]) not in vacated:
            answered[_Stint(seat, names[seat])] += 1
    return answered, vacated


def _decider(event: ev.Event) -> int | None:
    """Find the seat whose own decision a public event is."""
    match event:
        case ev.Took(seat) | ev.Gave(seat) | ev.Checked(seat) | ev.Used(seat) | ev.Whispered(seat):
            return seat
        case ev.Died(seat, killer) if seat == killer:
            return seat
        case ev.Declared(seat, _, bool()) | ev.StarterPicked(int(seat), _, False):
            return seat
    return None
