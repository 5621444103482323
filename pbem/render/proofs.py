"""A set of cards to proofread: each as a player will read it, and who enforces what."""

from collections.abc import Iterator

from pbem.document import Line, Section
from pbem.render.prose.cards import CardText
from pbem.render.templates import render
from pbem.render.words import Words
from pbem.rules import seal
from pbem.rules.cards import Cards, Role


def sections(w: Words, cards: Cards) -> list[Section]:
    text = CardText(w, cards)
    head = Section(text.title)
    head.add(w("proof.set", count=len(cards.roles), time=w.listed(cards.time_cards)))
    head.add(text.night())
    head.add(w("proof.needs_a_host" if cards.need_a_host else "proof.needs_no_host"))
    if cards.stand_in:
        head.add(w("proof.stand_in"))
    head.add(seal.card_seal(cards), "small")
    return [head, *(_card(w, text, card) for card in cards.roles.values())]


def page(w: Words, cards: Cards) -> str:
    return render("proofs.html.j2", w=w, sections=sections(w, cards))


def _card(w: Words, text: CardText, card: Role) -> Section:
    lines = [Line(line) for line in text.for_its_holder(card)]
    for who, parts in (("pbem", _enforced(card)), ("host", _left_to_the_host(card))):
        if said := w.listed(w(f"proof.part.{part}") for part in parts):
            lines.append(Line(w(f"proof.by_{who}", parts=said), "small"))
    if card.text and card.wins_if and not card.needs_a_host:
        lines.append(Line(w("proof.only_shown"), "small"))
    return Section(w.own(card.name), list(lines))


def _enforced(card: Role) -> Iterator[str]:
    parts = {
        "ability": card.ability not in ("none", "by_hand"),
        "limits": card.ability == "by_hand",
        "goal": card.wins_if,
        "night": card.wakes,
        "disguise": card.shows_as,
        "survival": card.survives_kill,
    }
    return (part for part, has in parts.items() if has)


def _left_to_the_host(card: Role) -> Iterator[str]:
    parts = {"ability": card.ability == "by_hand", "death": card.on_death, "goal": not card.wins_if}
    return (part for part, has in parts.items() if has)
