"""A hosted game as one audience sees it. This is all that is ever rendered."""

from datetime import datetime
from functools import cached_property

from msgspec import Struct

from pbem.game.chronicle import Chronicle, in_play
from pbem.game.events import Entry
from pbem.game.model import Settings as Settings
from pbem.game.standing import Standing
from pbem.rules.cards import SETUPS, Setup, setup_for
from pbem.rules.view import View

Seat = int
Audience = Seat | None
PUBLIC = None


class Scene(Struct, frozen=True, dict=True):
    game: str
    settings: Settings
    entries: list[Entry]  # only those this audience may see
    standing: Standing
    view: View
    deadline: datetime | None

    @cached_property
    def chronicle(self) -> Chronicle:
        return Chronicle(self.entries)

    def as_it_was(self, length: int) -> "Scene":
        """Give the scene of the time when it had so many entries."""
        entries = self.entries[:length]
        events = [entry.event for entry in entries]
        view = View.of(self.view.cards, self.view.seat, in_play(events))
        return Scene(self.game, self.settings, entries, Standing.of(events), view, None)

    @property
    def setup(self) -> Setup:
        """The set-up that was dealt or, in a lobby, that a full table will get."""
        return SETUPS[self.view.board.setup or setup_for(self.settings.seats, self.settings.setup)]

    @property
    def phase(self) -> str:
        if self.standing.over:
            return "over" if self.standing.ended else "aborted"
        return self.view.board.decision or "lobby"

    @property
    def awaited(self) -> list[str]:
        """Both declarers show as awaited until both have declared."""
        return [] if self.standing.over else [self.standing.names[s] for s in self.view.board.asked]


class PublicScene(Scene, frozen=True):
    """A scene that holds no secret. Whatever more than one person reads is made from one."""

    hindsight: list[Entry]  # the same entries until the end, and then also what each seat saw

    def __post_init__(self) -> None:
        shown = self.entries if self.standing.ended else self.hindsight + self.entries
        if self.view.seat is not None or not all(entry.event.seen_by(PUBLIC) for entry in shown):
            raise ValueError("a public scene was given a secret")
