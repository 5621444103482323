"""Short answers to a member's questions, from their own scene and this game's cards.

Every line is marked as private, as even the choice of a topic could give a role away.
"""

from collections.abc import Iterator

from pbem.notify.brief import Brief
from pbem.orders.model import WHOLE_PAGES
from pbem.orders.spell import spell
from pbem.render.cards import CardText
from pbem.render.pace import pace_line
from pbem.render.secrets import learnt, role_card
from pbem.render.summary import situation
from pbem.render.words import Words
from pbem.rules.cards import SETUPS
from pbem.rules.moves import Use
from pbem.text.document import Line, Section

_MOST_LINES = 9


def section(w: Words, brief: Brief) -> Section:
    asked = [
        page for page in brief.pages if page not in WHOLE_PAGES and not page.startswith("post ")
    ]
    lines = dict.fromkeys(line for topic in asked for line in _answer(w, brief, topic))
    shown = [*lines][: _MOST_LINES * max(len(asked) // 2, 1)]
    if asked and "topics" not in asked:
        shown.append(w("topic.more"))
    return Section(w("topic.title"), [Line(line, secret=True) for line in shown])


def _answer(w: Words, brief: Brief, topic: str) -> Iterator[str]:
    scene = brief.scene
    view, cards = scene.view, CardText(w, scene.view.cards)
    match topic.split():
        case ["goal" | "role" | "ability" | "seen"] if not view.seat:
            yield w("topic.no_role")
        case ["goal" | "role" | "ability"]:
            yield from role_card(w, scene)
            yield (
                _how_to_use(w, brief)
                if topic == "ability"
                else w("topic.ritual", **cards.fixed_names)
            )
        case ["card", role]:
            setup = SETUPS.get(view.board.setup)
            yield cards.whole(view.cards.roles[role], has_night=not setup or setup.large)
        case ["seen"]:
            yield from _seen(w, brief)
        case ["now" | "turn"]:
            yield situation(w, scene, brief.preferences.timezone)
            yield w(f"topic.now_{scene.phase if brief.deadline else 'wait'}")
        case ["deadline"]:
            yield situation(w, scene, brief.preferences.timezone)
            yield pace_line(w, scene.settings, "turn")
            yield w("todo.seat_at_stake" if brief.seat_at_stake else "topic.deadline")
            yield w("topic.more_time")
        case ["check"]:
            yield w(f"topic.check_{view.cards.house_rules.declare}")
        case ["marks"]:
            yield from (w("topic.marks"), w("topic.ritual", **cards.fixed_names))
        case _:
            yield from w(f"topic.{topic}").split("\n")


def _how_to_use(w: Words, brief: Brief) -> str:
    view, names = brief.scene.view, brief.scene.standing.names
    card, other = view.card, next((s for s in view.board.living if s != view.seat), 1)
    if card.ability == "none":
        return w("refused.no_ability")
    if card.aim == "ritual":
        uses = [Use(card.ability, None, "succeeded"), Use(card.ability, None, "failed")]
    else:
        mark = view.board.hands[other][:1] if card.aim == "mark" else None
        uses = [Use(card.ability, None if card.aim == "nothing" else other, mark=mark)]
    return w(
        "topic.ability", orders=w.listed(w.order(spell(use, names, w.language)) for use in uses)
    )


def _seen(w: Words, brief: Brief) -> Iterator[str]:
    view, names = brief.scene.view, brief.scene.standing.names
    blanks = [mark for mark, is_sacrifice in view.faces.items() if not is_sacrifice]
    for mark in view.faces.keys() - blanks:
        held = w("mine.with", name=names[view.board.holder(mark) or 0])
        yield w("mine.sacrifice", mark=mark, held=held)
    if blanks:
        yield w("mine.blanks", marks=" ".join(blanks))
    if not view.faces:
        yield w("mine.nothing_seen")
    yield from learnt(w, brief.scene)
