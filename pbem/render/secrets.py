"""A seat's role card, and what its ability and the night have shown it."""

from collections.abc import Iterator

from pbem.game.scene import Scene
from pbem.render.cards import CardText
from pbem.render.narrator import Narrator
from pbem.render.words import Words
from pbem.rules import events as ev


def role_card(words: Words, scene: Scene) -> Iterator[str]:
    view = scene.view
    card, text = view.card, CardText(words, view.cards)
    yield words("mine.role", role=text.name(view.role), faction=words(f"faction.{card.faction}"))
    spent = view.board.uses.get(view.seat or 0, 0) == card.uses
    yield words("mine.ability_spent" if spent else "mine.ability", ability=text.ability(card))
    yield from text.goal(card)
    yield from text.traits(card)


def learnt(words: Words, scene: Scene) -> Iterator[str]:
    """Tell again all that the seat was shown in private, other than marks."""
    narrator = Narrator(words, scene.view.cards, scene.standing.names)
    shown = (e for e in scene.view.history if isinstance(e, ev.Woke | ev.Sight))
    for event in dict.fromkeys(e for e in shown if not isinstance(e, ev.Saw)):
        yield from (block.text for block in narrator.blocks(event))
