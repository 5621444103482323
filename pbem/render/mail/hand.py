"""Asking the host to carry out a card: its text, and the orders that can do so."""

from collections.abc import Iterator

from pbem.document import Block, Button, Buttons, Line
from pbem.game.scene import Scene
from pbem.orders import host_orders as ho
from pbem.orders.spell import for_button, spell_order
from pbem.render.words import Words


def prompt(w: Words, scene: Scene) -> Iterator[Block]:
    board, names = scene.view.board, scene.standing.names
    seat, card = board.calls[0].seat, scene.view.cards.roles[board.calls[0].role]
    other, *more = [living for living in board.living if living != seat] or [seat]
    mark = board.hands[other][0]
    examples: dict[str, list[ho.Hand]] = {
        "show": [
            ho.Show(seat, "peek_role", other),
            ho.Show(seat, "check_faction", other),
            ho.Show(seat, "peek_marks", other),
            ho.Show(None, "peek_mark", mark=mark),
        ],
        "move": [ho.MoveMark(mark, [*more, seat][0]), ho.Reveal(other)],
        "strike": [ho.Kill(other), ho.Protect(other)],
        "time": [ho.Time(1), ho.Time(-1)],
        "done": [ho.EndHand()],
    }
    text = w.own(card.text)
    yield Line(w("hand.card", name=names[seat], role=w.own(card.name), text=text), "notice")
    for key, orders in examples.items():
        spelt = (w.order(spell_order(order, names, w.language)) for order in orders)
        yield Line(w(f"hand.{key}", orders=w.listed(spelt), name=names[seat]), "small")
    yield Buttons([Button(spell_order(ho.EndHand(), {}, w.language), for_button(ho.EndHand()))])
