"""Putting a menu to a member, who has only ever one.

A new menu raises the member's counter. So a reply's counter says which menu it answers, and a pick
can never carry out anything but what the message that it answers showed.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game.model import Game, Member, Pending
from pbem.orders.menu import ANOTHER, Choice, Menu
from pbem.orders.model import Order
from pbem.rules.legal import complete
from pbem.rules.moves import Take, Use

Trial = Callable[[Sequence[Order]], None]  # raises `Refusal` for orders that cannot be carried out
KEPT_FOR = timedelta(days=3)


def put(member: Member, menu: Menu | None, now: datetime) -> None:
    """Make this a member's menu. Picks from the one before stay good if no number has moved."""
    before = member.pending
    if not menu or menu == ANOTHER:  # which their place asks
        member.pending = None
    elif before and _orders_of(before.menu) == _orders_of(menu):
        member.pending = Pending(menu, before.counter, before.since)
    else:
        member.counter += 1
        member.pending = Pending(menu, member.counter, now)


def deliver(member: Member, now: datetime, *, asks: bool) -> None:
    """Age the menu that a message shows.

    Once it has trailed under other news, an "ok" may be about that news, and so picks nothing.
    A text that has been passed over for days goes, or every message would hold it.
    """
    if not (pending := member.pending):
        return
    menu = pending.menu
    if menu.is_spare and pending.since and pending.since + KEPT_FOR <= now:
        member.pending = None
    elif not (asks or menu.offers_a_move or menu.heading in ("invitation", "alias")):
        member.pending = replace(pending, menu=menu.needing("confirm"))


def _orders_of(menu: Menu) -> list[tuple[Order, ...]]:
    return [choice.orders for choice in menu.choices]


def legal_part(
    game: Game, member: Member, menu: Menu, trial: Trial
) -> tuple[Menu | None, Refusal | None]:
    """Keep the choices that can be carried out. Also says why the first cannot, or a text."""
    legal: dict[tuple[Order, ...], Choice] = {}
    reasons = []
    for choice in menu.choices:
        try:
            trial(choice.orders)
            orders = tuple(_in_full(game, member, order) for order in choice.orders)
            legal.setdefault(orders, replace(choice, orders=orders))
        except Refusal as refusal:
            is_its_signature = any(one.left_out and one.texts for one in legal.values())
            if choice is menu.choices[0] or (refusal.about == "text" and not is_its_signature):
                reasons.append(refusal)
            if choice is menu.choices[0]:  # a yes was never meant for the next
                heading = "choose" if menu.heading == "soon" else menu.heading
                menu = replace(menu, heading=heading, needs="number")
    if not legal:
        return None, next(iter(reasons), None)
    menu = replace(menu, choices=tuple(legal.values()))
    if any(order.is_grave for order in menu.choices[0].orders):
        menu = menu.needing("confirm")
    return menu, next(iter(reasons), None)


def _in_full(game: Game, member: Member, order: Order) -> Order:
    """Fill in what a move leaves out, so that the menu shows exactly what will be done."""
    if isinstance(order, Take | Use):
        return complete(game.state.view(member.sees), order, ahead=True)
    return order
