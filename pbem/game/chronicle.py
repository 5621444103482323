"""A log read with hindsight: what undos have cancelled, and who sat where at each moment."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from pbem.game import events as ge
from pbem.rules import events as ev

E = TypeVar("E", bound=ev.Event)
Names = Mapping[int, str]

_REMEMBERED = (ev.Sight, ev.WhisperText)  # no undo makes anyone forget these


def undos(events: Sequence[ev.Event]) -> dict[int, list[int]]:
    """Give the place of each undo, with the places of the events that it cancelled."""
    cancelled: dict[int, list[int]] = {}
    play: list[int] = []
    for at, event in enumerate(events):
        if isinstance(event, ge.Undone):
            asked = [n for n, place in enumerate(play) if isinstance(events[place], ev.Asked)]
            cut = asked[event.decisions - 1] + 1
            cancelled[at] = play[cut:]
            del play[cut:]
        elif isinstance(event, ev.PlayEvent) and not isinstance(event, _REMEMBERED):
            play.append(at)
    return cancelled


def in_play(events: Sequence[ev.Event]) -> list[ev.Event]:
    """List the events of the card game that stand. What was seen stays seen."""
    cancelled = {place for places in undos(events).values() for place in places}
    return [e for at, e in enumerate(events) if isinstance(e, ev.PlayEvent) and at not in cancelled]


def is_same_entry(earlier: ge.Entry, later: ge.Entry) -> bool:
    """Compare an entry with a later copy, in which the host may have hidden words or a name."""
    has_words = isinstance(later.event, ev.WhisperText) or not isinstance(later.event, ev.PlayEvent)
    return earlier == later or (earlier.at == later.at and has_words)


class Chronicle:
    """Answers by an entry's place in the log, or in the part of it that one audience sees."""

    def __init__(self, entries: Sequence[ge.Entry]) -> None:
        self.events: list[ev.Event] = [entry.event for entry in entries]
        self.undos = undos(self.events)
        self.cancelled = {place for places in self.undos.values() for place in places}
        self.names: list[Names] = []  # of the seats, just before each event
        names: Names = {}
        for event in self.events:
            self.names.append(names)
            if isinstance(event, ge.Seated):
                names = dict(enumerate(event.names, 1))
            elif isinstance(event, ge.Replaced) and event.by:
                names = {**names, event.seat: event.by}

    def standing(self, kind: type[E]) -> Iterator[tuple[E, Names]]:
        """Yield each event of a kind that no undo cancelled, with the seats' names at the time."""
        for at, event in enumerate(self.events):
            if isinstance(event, kind) and at not in self.cancelled:
                yield event, self.names[at]

    def reopened_round(self, undo: int) -> int | None:
        """Give the round whose end the undo at this place cancelled, if there is one."""
        events = (self.events[at] for at in self.undos.get(undo, ()))
        return next((event.number for event in events if isinstance(event, ev.RoundEnded)), None)
