"""A seat's role card, and what its ability and the night have shown it."""

from collections.abc import Iterator

from pbem.game.scene import Scene
from pbem.render.prose.cards import CardText
from pbem.render.prose.narrator import Narrator
from pbem.render.words import Words
from pbem.rules import events as ev


def role_card(words: Words, scene: Scene) -> list[str]:
    view = scene.view
    is_spent = view.board.uses.get(view.seat or 0, 0) == view.card.uses
    return CardText(words, view.cards).for_its_holder(view.card, is_spent=is_spent)


def learnt(words: Words, scene: Scene) -> Iterator[str]:
    """Tell again all that the seat was shown in private, other than marks."""
    narrator = Narrator(words, scene.view.cards, scene.standing.names)
    shown = (e for e in scene.view.history if isinstance(e, ev.Woke | ev.Sight))
    for event in dict.fromkeys(e for e in shown if not isinstance(e, ev.Saw)):
        yield from (block.text for block in narrator.blocks(event))
