"""The three answers to a member's reply: it is done, they get a menu, or it is refused."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import questions
from pbem.game.commands import Reply
from pbem.game.draft import Draft
from pbem.game.hosting import conduct
from pbem.game.model import Game, Member
from pbem.game.outcomes import Done, Offered
from pbem.game.people import lobby
from pbem.game.play import flow, menus, soon
from pbem.game.replying.obey import obey
from pbem.notice import Notice, SecretNotice
from pbem.orders.menu import MOST_CHOICES, Choice, Heading, Menu
from pbem.orders.model import Ask, Order

_TOO_LATE = ("game_over", "already_rematched", "nothing_to_confirm", "no_order")


def answer(draft: Draft, reply: Reply) -> Done | Offered | Refusal:
    """Carry out a reply, or put its menu. Raises `Refusal` if its orders cannot be carried out."""
    member, reading = draft.game.member(reply.member), reply.reading
    if heading := _unknown_to_the_writer(draft.game, member, reply):
        if any(order.address for order in reading.orders):  # which is only a person id by now
            raise Refusal("order_alone")
        return _offer(draft, reply, _ahead_of(reading.menu, heading, reading.orders))
    if not reading.orders:
        return _offer(draft, reply, reading.menu)
    before = member.pending and member.pending.menu
    if any(isinstance(order, Ask) for order in reading.orders) and reading.menu:
        menu, _ = menus.legal_part(draft.game, member, reading.menu, _trial(draft, reply))
    else:
        menu = reading.menu
    if before and not reading.is_picked and _loses_its_move(before, menu):
        draft.tell(member, SecretNotice.receipt("withdrawn"), is_vital=before.heading == "stopped")
    menus.put(member, soon.as_it_stands(draft, member, menu), draft.now)
    obey(draft, reply, reading.orders)
    lobby.start_if_ready(draft)
    flow.run_on(draft)
    return Done()


def after_refusal(draft: Draft, reply: Reply, refusal: Refusal) -> Refusal:
    """Keep on offer whatever of a refused mail could be done by itself, and give the reason."""
    member, reading = draft.game.member(reply.member), reply.reading
    if reading.is_picked or member.kind == "applicant":  # their menu stays as it is
        return _fitting(draft.game, member, refusal)
    deeds = tuple(order for order in reading.orders if not (order.readers or order.address))
    texts = tuple(order for order in reading.orders if order.readers)
    menu = reading.menu
    if deeds and texts:
        others = menu.choices if menu else ()
        if refusal.about == "text":
            whole = Menu("choose", (Choice(deeds), *others), "yes")
        else:
            whole = Menu("choose", (Choice(texts, lasts=True), *others), "number")
        menu, _ = menus.legal_part(draft.game, member, whole, _trial(draft, reply))
    menus.put(member, menu, draft.now)
    return _fitting(draft.game, member, refusal)


def _offer(draft: Draft, reply: Reply, menu: Menu | None) -> Offered | Refusal:
    """Put the legal part of a menu. A mail that offers nothing leaves the open menu as it is."""
    game, member = draft.game, draft.game.member(reply.member)
    refusal, before = reply.reading.refusal, questions.open_to(game, member)
    if menu and not (before and menu == before.menu):
        menu, reason = menus.legal_part(game, member, menu, _trial(draft, reply))
        refusal = reason if reason and reason.about == "text" else refusal or reason
    if menu and any(_is_read_by_a_player(game, member, reply, c.orders) for c in menu.choices):
        menu = replace(menu, heading="host_plays").needing("confirm")
    if refusal or not menu:
        refusal = _fitting(game, member, refusal or Refusal("no_order", "mail"))
    if not menu:
        return refusal or Refusal("no_order", "mail")
    if before and menu == before.menu:
        return refusal or Offered(Notice("asked_again", kind="question again"))
    menus.put(member, soon.as_it_stands(draft, member, menu), draft.now)
    return refusal or Offered(soon.ASKED)


def _trial(draft: Draft, reply: Reply) -> menus.Trial:
    return lambda orders: obey(Draft(draft.game, draft.now, draft.known), reply, orders)


def _ahead_of(menu: Menu | None, heading: Heading, orders: tuple[Order, ...]) -> Menu:
    return Menu(heading, (Choice(orders), *(menu.choices if menu else ()))[:MOST_CHOICES])


def _loses_its_move(before: Menu, after: Menu | None) -> bool:
    first = before.choices[0]
    is_still_offered = after and after.choices[0].orders == first.orders
    return not (first.texts or is_still_offered or before.heading in ("invitation", "alias"))


def _unknown_to_the_writer(game: Game, member: Member, reply: Reply) -> Heading | None:
    """Find a reason to show clear orders back first."""
    orders = reply.reading.orders
    if any(o.is_on_the_situation for o in orders) and reply.counter < member.informed_from:
        return "crossed"
    if reply.reading.is_picked and member.pending and member.pending.menu.heading == "host_plays":
        return None
    return "host_plays" if _is_read_by_a_player(game, member, reply, orders) else None


def _is_read_by_a_player(game: Game, member: Member, reply: Reply, orders: Sequence[Order]) -> bool:
    has_note = any(order.readers == "host" for order in orders)
    return has_note and conduct.host_plays(game, member, reply)


def _fitting(game: Game, member: Member, refusal: Refusal) -> Refusal:
    """Make a refusal speak to the member's situation."""
    situation = _situation(game, member)
    if member.has_moved:
        return Refusal("has_moved")
    if game.standing.rematch and refusal.reason in _TOO_LATE:
        return Refusal("next_has_begun", game=game.standing.rematch)
    if member.may_return and not game.standing.over and refusal.reason != "no_host":
        return Refusal("take_over_first")
    if refusal.reason == "no_order" or (refusal.about == "action" and situation != "turn"):
        return Refusal("no_order", "mail", situation=situation)
    if member.kind == "reserve" and refusal.reason == "nothing_to_confirm":
        return Refusal("no_offer")
    if situation == "dead" and refusal.reason == "how_to_queue":
        return Refusal("you_are_dead")
    return refusal


def _situation(game: Game, member: Member) -> str:
    """Name what a member can usefully write now."""
    if member.kind != "player":
        return member.kind if member.kind in ("applicant", "host", "gone") else "onlooker"
    if game.standing.over or game.standing.in_lobby:
        return "over" if game.standing.over else "lobby"
    if member.seat not in game.state.board.living:
        return "dead"
    is_asked = game.standing.running and member.seat in game.awaited
    return (game.state.board.decision or "waiting") if is_asked else "waiting"
