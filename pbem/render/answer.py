"""The part of a mail that says why an order was refused, or asks whether it was meant."""

from collections.abc import Mapping, Sequence

from pbem.notify.brief import Brief
from pbem.orders.model import Order, Question, Say, text_of, with_text
from pbem.orders.spell import by_number, spell_order
from pbem.orders.words import PLAIN
from pbem.render.layout import Button, Buttons, Row, Section
from pbem.render.words import Words


def answer(words: Words, brief: Brief) -> Section:
    """Make the section, which is empty if there is nothing to say. A question is all private."""
    question = brief.question
    section = Section(words("section.question" if question else "section.refusal"), style="urgent")
    for notice in brief.notices:
        if (
            notice.is_refusal
            and notice.key != "asked"
            and (question or notice.key != "asked_again")
        ):
            section.add(words.notice(notice), "alarm", secret=notice.is_secret or bool(question))
    if question:
        _ask(words, question, brief.scene.standing.names, section)
    return section


def _ask(w: Words, question: Question, names: Mapping[int, str], section: Section) -> None:
    section.add(w(f"question.{question.doubt}"), secret=True)
    for order in question.orders:
        section.items += _shown(w, order, names)
    if question.orders:
        confirm = PLAIN.printed("confirm", w.language)
        section.add(w("question.confirm"), secret=True)
        section.items.append(Buttons("", [Button(confirm, confirm)], secret=True))
    for orders in question.others:
        typed = w.listed(
            w.order(" ".join(spell_order(o, names, w.language).split())) for o in orders
        )
        section.add(
            w("question.other" if question.orders else "question.choice", orders=typed), secret=True
        )
        label = spell_order(orders[0], names, w.language)
        section.items.append(Buttons("", [Button(label, _as_mail(w, orders, names))], secret=True))


def _shown(w: Words, order: Order, names: Mapping[int, str]) -> list[Row]:
    """Show one order in full. Its text is set as speech, so that no quoted line of it can run."""
    text = text_of(order)
    if text is None:
        return [
            Row(w("question.order", order=spell_order(order, names, w.language)), "notice", True)
        ]
    start = spell_order(with_text(order, ""), names, w.language).rstrip(": ：")
    head = w("question.say") if isinstance(order, Say) else w("question.order", order=start)
    return [Row(head, "notice", True), Row(text, "speech", True)]


def _as_mail(w: Words, orders: Sequence[Order], names: Mapping[int, str]) -> str:
    return "\n\n".join(spell_order(order, by_number(names), w.language) for order in orders)
