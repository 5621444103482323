"""The longer texts: how to play, the rules, the orders, and a player's record."""

from functools import partial

from pbem.document import Section
from pbem.game.scene import Scene
from pbem.render.prose.cards import CardText
from pbem.render.prose.pace import pace
from pbem.render.prose.summary import credit
from pbem.render.templates import render
from pbem.render.words import Words
from pbem.rules.cards import About
from pbem.text.vocabulary import tables_in


def page(words: Words, name: str, scene: Scene) -> list[Section]:
    """Render a page's template as sections. A line that starts with `#` opens one."""
    cards, setup = scene.view.cards, scene.setup
    said, is_large = CardText(words, cards), setup.large
    dealable = [cards.roles[role] for role in cards.dealable(large=is_large)]
    text = render(
        f"{words.language}/{name}.txt.j2",
        credit=credit(words, scene),
        title=said.title,
        has_title=bool(cards.title),
        pace=pace(words, scene),
        digest=words.length(scene.settings.digest),
        setup=setup,
        time_cards=words.listed(sorted(cards.time_cards)),
        roles=[line for card in dealable for line in said.whole(card, has_night=is_large)],
        abilities=said.ability_orders(),
        house=cards.house_rules,
        order=partial(_order, words),
        has_rulings=not all(card.wins_if for card in dealable),
        speaks_of_others=any(isinstance(t, About) for card in dealable for t in card.terms),
        **said.fixed_names,
    )
    sections: list[Section] = []
    for line in filter(None, text.splitlines()):
        if line.startswith("# "):
            sections.append(Section(line[2:]))
        else:
            sections[-1].add(line)
    return sections


def _order(words: Words, *parts: str) -> str:
    """Quote an order. A part such as `moves.check` is looked up among the orders' words."""
    tables, spelt = tables_in(words.language), []
    for part in parts:
        table, _, meaning = part.partition(".")
        spelt.append(tables[table][meaning][0] if table in tables else part)
    return words.order(" ".join(spelt))
