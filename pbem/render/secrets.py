"""A seat's role card, and what its ability and the night have shown it."""

from collections.abc import Iterator

from pbem.game.scene import Scene
from pbem.render.cards import ability, goal
from pbem.render.words import Words


def role_card(words: Words, scene: Scene) -> Iterator[str]:
    view = scene.view
    card = view.card
    faction = words(f"faction.{card.faction}")
    yield words("mine.role", role=card.name[words.language], faction=faction)
    spent = view.board.uses.get(view.seat or 0, 0) == card.uses
    yield words("mine.ability_spent" if spent else "mine.ability", ability=ability(words, card))
    yield words("mine.goal", goal=goal(words, card))


def learnt(words: Words, scene: Scene) -> Iterator[str]:
    view, names = scene.view, scene.standing.names
    if view.woke is not None:
        others = words.listed(names[seat] for seat in view.woke)
        yield words("event.woke.others" if others else "event.woke.alone", others=others)
    for seat, faction in view.factions.items():
        yield words("event.learnt", target=names[seat], faction=words(f"faction.{faction}"))
