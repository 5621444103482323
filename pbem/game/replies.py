"""The three answers to a member's reply: it is done, they are asked, or it is refused."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import conduct, flow, lobby, questions
from pbem.game.commands import Reply
from pbem.game.draft import Draft
from pbem.game.model import Game, Member
from pbem.game.obey import obey
from pbem.game.outcomes import Asked, Done
from pbem.orders.host_orders import ON_THE_SITUATION, Replace
from pbem.orders.model import (
    WHOLE_PAGES,
    Ask,
    Doubt,
    Order,
    Plain,
    Question,
    Reading,
    Set,
    ToHost,
    text_of,
)
from pbem.rules.moves import Move
from pbem.text.fold import shorten
from pbem.text.notice import Notice, SecretNotice

_CONFIRM = Plain("confirm")


def answer(draft: Draft, reply: Reply) -> Done | Asked:
    """Carry out a reply or ask about it. Raises `Refusal` for the third answer."""
    member, reading = draft.game.member(reply.member), reply.reading
    if isinstance(reading, Refusal):
        raise reading
    if (member.pending or member.kind in ("player", "host")) and _CONFIRM in reading.orders:
        reading = _as_confirmed(member, reply.counter, reading)
    if doubt := _needs_a_yes(draft.game, member, reply, reading.orders):
        reading = Reading(question=Question(doubt, tuple(reading.orders)))
    if not reading.orders:
        return _only_ask(draft, reply, reading)
    if not all(map(_is_a_question, reading.orders)):
        if member.pending and not {_CONFIRM, Plain("decline")} & {*_written(reply)}:
            draft.tell(member, SecretNotice.receipt("withdrawn"))
        member.pending = None
    obey(draft, reply, reading.orders)
    lobby.start_if_ready(draft)
    flow.run_on(draft)
    if reading.ignored:
        text = shorten(" / ".join(reading.ignored[:40]), 80)
        draft.tell(member, SecretNotice.receipt("ignored", text=text))
    return Done()


def _needs_a_yes(game: Game, member: Member, reply: Reply, orders: Sequence[Order]) -> Doubt | None:
    """Find a reason to ask about orders that are clear, as their writer may not know something."""
    shown = member.shown_in(reply.counter) if _CONFIRM in _written(reply) else None
    is_told = shown is not None and shown.doubt == "host_plays"
    doubt: Doubt | None = None
    if any(isinstance(order, ON_THE_SITUATION) for order in orders):
        doubt = "crossed" if reply.counter < member.informed_from else None
    if not (doubt or is_told) and _is_read_by_a_player(game, member, reply, orders):
        doubt = "host_plays"
    if doubt and any(map(_names_an_address, orders)):  # which a question cannot keep
        raise Refusal("order_alone")
    return doubt


def _is_read_by_a_player(game: Game, member: Member, reply: Reply, orders: Sequence[Order]) -> bool:
    has_note = any(isinstance(order, ToHost) for order in orders)
    return has_note and conduct.host_plays(game, member, reply.admin)


def _names_an_address(order: Order) -> bool:
    is_a_move = isinstance(order, Set) and order.setting == "address"
    return is_a_move or (isinstance(order, Replace) and bool(order.person))


def _is_a_question(order: Order) -> bool:
    return isinstance(order, Ask) and order.page not in WHOLE_PAGES


def _only_ask(draft: Draft, reply: Reply, reading: Reading) -> Asked:
    """Answer a reply with no certain order. One that is not understood leaves any question open."""
    member, question = draft.game.member(reply.member), reading.question
    before = member.pending
    if member.kind == "applicant" or not (question or before):  # an applicant has one question
        raise Refusal("no_order", "mail")
    stays_open = before and (reading.may_be_an_answer or not before.question.is_only_talk)
    if question and reading.is_prose and stays_open:
        text = shorten(text_of(question.orders[0]) or "", 80)
        return Asked(SecretNotice("not_understood", {"text": text}, "question again"))
    if question and question.is_only_talk and draft.game.is_muted(member):
        raise Refusal("is_muted", "text")
    if question and _is_read_by_a_player(draft.game, member, reply, question.orders):
        question = replace(question, doubt="host_plays")
    if question:
        _ask(draft, reply, question)
    if member.pending == before:
        return Asked(Notice("asked_again", kind="question again"))
    return Asked(Notice("asked", kind="question"))


def refuse(draft: Draft, reply: Reply, refusal: Refusal) -> Refusal:
    """Make a refusal speak to the member's situation. A refused order withdraws their question."""
    member = draft.game.member(reply.member)
    if refusal.about != "mail" or isinstance(reply.reading, Reading):
        member.pending = None
    situation = _situation(draft.game, member)
    if member.may_return and not draft.game.standing.over and refusal.reason != "no_host":
        return Refusal("take_over_first")
    reading = reply.reading
    is_prose = isinstance(reading, Reading) and reading.is_prose and refusal.about != "text"
    is_beside_the_point = refusal.about == "action" and situation != "turn"
    if refusal.reason == "no_order" or is_prose or is_beside_the_point:
        return Refusal("no_order", "mail", situation=situation)
    if situation == "dead" and refusal.reason == "how_to_queue":
        return Refusal("you_are_dead")
    return refusal


def _written(reply: Reply) -> list[Order]:
    return reply.reading.orders if isinstance(reply.reading, Reading) else []


def _as_confirmed(member: Member, counter: int, reading: Reading) -> Reading:
    """Put what the member was shown in place of their `confirm`."""
    others = [order for order in reading.orders if order != _CONFIRM]
    shown = member.shown_in(counter)
    shown = shown and shown.without(reading.boilerplate)
    is_first = reading.orders[0] == _CONFIRM and not any(isinstance(o, Move) for o in others)
    if others and not (shown and shown.orders and is_first):
        return Reading(others, reading.ignored)
    if member.pending is None:
        raise Refusal("nothing_to_confirm")
    if shown is None or not shown.orders:  # an older question, or one with two readings
        return Reading(question=member.pending.question)
    return Reading([*shown.orders, *others], reading.ignored)


def _ask(draft: Draft, reply: Reply, question: Question) -> None:
    def trial(orders: Sequence[Order]) -> None:
        obey(Draft(draft.game, draft.now), reply, orders)

    questions.ask(draft.game, draft.game.member(reply.member), question, trial)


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
