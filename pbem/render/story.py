"""A stretch of a game's log as sentences."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pbem.game.scene import Scene
from pbem.render.narrator import Narrator, Said
from pbem.render.words import Words
from pbem.rules import events as ev


class Told(NamedTuple):
    event: ev.Event
    block: Said
    secret: bool


def tell(words: Words, scene: Scene, chosen: Iterable[int], zone: str) -> Iterator[Told]:
    """Put the scene's entries at these places, given in rising order, into sentences."""
    narrator = Narrator(words, scene.view.cards, zone)
    reached = 0
    for at in chosen:
        for entry in scene.entries[reached:at]:
            narrator.follow(entry.event)
        event, reached = scene.entries[at].event, at + 1
        for block in narrator.blocks(event):
            yield Told(event, block, not event.seen_by(None))
        narrator.follow(event)
