"""The part of a mail that says why an order was refused, or asks whether it was meant."""

from collections.abc import Mapping

from pbem.notify.brief import Brief
from pbem.orders.model import Order, Plain, Question, Say, text_of, with_text
from pbem.orders.spell import for_button, spell_order
from pbem.orders.words import PLAIN
from pbem.render.summary import situation
from pbem.render.words import Words
from pbem.text.document import Block, Button, Buttons, Line, Section, Speech
from pbem.text.vocabulary import VALUES

_MOST_REASONS = 3


def answer(words: Words, brief: Brief) -> list[Block]:
    """Give the reasons and the question, if there are any. A question is all private."""
    question, section = brief.question, Section("")
    silent = ("question",) if question else ("question", "question again")
    refusals = [n for n in brief.notices if n.is_refusal and n.kind not in silent]
    for notice in refusals[-_MOST_REASONS:]:
        section.add(words.notice(notice), "alarm", secret=notice.is_secret or bool(question))
    if len(refusals) > _MOST_REASONS:
        section.add(words("todo.more_refused", count=len(refusals) - _MOST_REASONS), "small")
    if question:
        scene = brief.scene
        is_dead = scene.view.seat in scene.view.board.killers and not scene.standing.over
        when = brief.plays_at and words.when(brief.plays_at, brief.preferences.timezone)
        now = situation(words, scene, brief.preferences.timezone)
        section.add(words(f"question.{question.doubt}", when=when, situation=now), secret=True)
        _ask(words, question, scene.standing.names, section, is_dead=is_dead)
        if question.unused:
            section.add(words("question.unused", text=question.unused), "small", secret=True)
    return section.blocks


def _ask(
    w: Words, question: Question, names: Mapping[int, str], section: Section, *, is_dead: bool
) -> None:
    for order in question.orders:
        section.blocks += _shown(w, order, names, is_dead=is_dead)
    if question.orders:
        confirm = PLAIN.printed("confirm", w.language)
        section.add(
            w("question.sooner" if question.doubt == "soon" else "question.confirm"), secret=True
        )
        buttons = [Button(confirm, for_button([Plain("confirm")], names))]
        if question.doubt == "soon":
            buttons.append(
                Button(VALUES.printed("cancel", w.language), VALUES.printed("cancel", "en"))
            )
        section.blocks.append(Buttons(buttons, secret=True))
    for number, orders in enumerate(question.others):
        label = spell_order(orders[0], names, w.language)
        if any(map(text_of, orders)):
            if question.orders or number:
                section.add(w("question.instead"), secret=True)
            rows = [row for order in orders for row in _shown(w, order, names, is_dead=is_dead)]
            is_only_longer = len(orders) == len(question.orders) == 1 and rows[0] in section.blocks
            section.blocks += rows[1:] if is_only_longer else rows
            label = w("button.this_one")
        else:
            typed = w.listed(w.order(spell_order(order, names, w.language)) for order in orders)
            key = "question.other" if question.orders else "question.choice"
            section.add(w(key, orders=typed), secret=True)
        body = for_button(orders, names)
        section.blocks.append(Buttons([Button(label, body)], secret=True))


def _shown(w: Words, order: Order, names: Mapping[int, str], *, is_dead: bool) -> list[Block]:
    """Show one order in full. Its text is set as speech, so that no quoted line of it can run."""
    text = text_of(order)
    if text is None:
        return [
            Line(w("question.order", order=spell_order(order, names, w.language)), "notice", True)
        ]
    start = spell_order(with_text(order, ""), names, w.language).rstrip(": ：")
    hearers = w("question.say_among_dead" if is_dead else "question.say")
    head = hearers if isinstance(order, Say) else w("question.order", order=start)
    return [Line(head, "notice", True), Speech("", text, True)]
