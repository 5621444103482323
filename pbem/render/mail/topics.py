"""Short answers to a member's questions, from their own scene and this game's cards.

Every line is marked as private, as even the choice of a topic could give a role away.
"""

from collections.abc import Callable, Iterator
from typing import get_args

from pbem.document import Block, Line, Section
from pbem.notify.brief import Brief
from pbem.orders.spell import spell
from pbem.orders.words import ABILITIES
from pbem.render.mail.menu import menu_blocks
from pbem.render.prose.cards import CardText
from pbem.render.prose.pace import pace_line
from pbem.render.prose.secrets import learnt, role_card
from pbem.render.prose.summary import situation
from pbem.render.words import Words
from pbem.rules.cards import Faction, Role
from pbem.rules.moves import Use
from pbem.settings import OF_THE_CLOCK

_MOST_LINES = 12
_OF_A_SEAT = ("goal", "role", "ability", "seen", "allies")
_ACTIONS = ("check", "transfer", "declare", "suicide", "whisper", "starter", "queue")


def section(w: Words, brief: Brief) -> Section:
    asked = brief.topics
    lines = dict.fromkeys(line for topic in asked for line in _answer(w, brief, topic))
    shown = [*lines][: _MOST_LINES * max(len(asked) // 2, 1)]
    if asked and "topics" not in asked:
        shown.append(w("topic.more"))
    blocks: list[Block] = [Line(line, secret=True) for line in shown]
    if asked and not brief.leads_with_menu:
        blocks += menu_blocks(w, brief)
    return Section(w("topic.title"), blocks)


def _answer(w: Words, brief: Brief, topic: str) -> Iterator[str]:
    state = _state(brief)
    if topic in _OF_A_SEAT and not brief.scene.view.seat:
        yield w("topic.no_role" if state == "lobby" else "topic.no_seat")
    elif f"topic.{topic}_{state}" in w.catalogue:
        yield w(f"topic.{topic}_{state}")
    elif topic in FROM_THE_SCENE:
        yield from FROM_THE_SCENE[topic](w, brief)
    elif topic.startswith("card "):
        yield from _card(w, brief, brief.scene.view.cards.roles[topic.split()[1]])
    else:
        fixed_names = CardText(w, brief.scene.view.cards).fixed_names
        yield from w(f"topic.{topic}", **fixed_names).split("\n")
    if topic in ABILITIES:
        yield _who_can(w, brief, topic)
    if topic in (*_ACTIONS, *ABILITIES) and state in ("dead", "onlooker", "host", "over"):
        yield w(f"topic.cannot_act_{state}")


def _state(brief: Brief) -> str:
    """Name the asker's state. A topic may have an answer of its own for each."""
    scene = brief.scene
    if scene.standing.over:
        return "over"
    if brief.kind == "host":
        return "host"
    if scene.standing.in_lobby and brief.kind in ("player", "applicant"):
        return "lobby"
    if not scene.view.seat:
        return "onlooker"
    return "dead" if scene.view.seat in scene.view.board.killers else "alive"


def _role(w: Words, brief: Brief) -> Iterator[str]:
    yield from role_card(w, brief.scene)
    yield w("topic.ritual", **CardText(w, brief.scene.view.cards).fixed_names)


def _ability(w: Words, brief: Brief) -> Iterator[str]:
    yield from role_card(w, brief.scene)
    if _state(brief) == "alive":
        yield _how_to_use(w, brief)


def _card(w: Words, brief: Brief, card: Role) -> list[str]:
    return CardText(w, brief.scene.view.cards).whole(card, has_night=brief.scene.setup.large)


def _dealable(brief: Brief) -> list[Role]:
    cards = brief.scene.view.cards
    return [cards.roles[role] for role in cards.dealable(large=brief.scene.setup.large)]


def _roles(w: Words, brief: Brief) -> Iterator[str]:
    yield w("topic.roles", names=w.listed(w.own(card.name) for card in _dealable(brief)))
    yield w("topic.roles_dealt", **CardText(w, brief.scene.view.cards).fixed_names)


def _factions(w: Words, brief: Brief) -> Iterator[str]:
    yield w("topic.factions")
    for faction in get_args(Faction):
        names = [w.own(card.name) for card in _dealable(brief) if card.faction == faction]
        yield w("topic.faction", faction=w(f"faction.{faction}"), names=w.listed(names))


def _who_can(w: Words, brief: Brief, ability: str) -> str:
    names = [w.own(card.name) for card in _dealable(brief) if card.ability == ability]
    return w("topic.who_can" if names else "topic.nobody_can", names=w.listed(names))


def _allies(w: Words, brief: Brief) -> Iterator[str]:
    yield w("topic.allies")
    yield from learnt(w, brief.scene) if brief.scene.view.woke else [w("topic.no_allies")]


def _night(w: Words, brief: Brief) -> Iterator[str]:
    yield w("topic.night")
    cards = CardText(w, brief.scene.view.cards)
    yield cards.night() if brief.scene.setup.large else w("topic.no_night")


def _now(w: Words, brief: Brief) -> Iterator[str]:
    yield situation(w, brief.scene, brief.preferences.timezone)
    yield w(f"topic.now_{brief.scene.phase if brief.deadline else 'wait'}")


def _deadline(w: Words, brief: Brief) -> Iterator[str]:
    yield situation(w, brief.scene, brief.preferences.timezone)
    yield pace_line(w, brief.scene.settings, "turn")
    if _state(brief) in ("alive", "lobby"):
        yield w("todo.seat_at_stake" if brief.seat_at_stake else "topic.deadline")
        yield w("topic.more_time")


def _pace(w: Words, brief: Brief) -> Iterator[str]:
    return (pace_line(w, brief.scene.settings, name) for name in OF_THE_CLOCK)


def _check(w: Words, brief: Brief) -> Iterator[str]:
    yield w(f"topic.check_{brief.scene.view.cards.house_rules.declare}")


def _how_to_use(w: Words, brief: Brief) -> str:
    view, names = brief.scene.view, brief.scene.standing.names
    card, other = view.card, next((s for s in view.board.living if s != view.seat), 1)
    if card.ability == "none":
        return w("refused.no_ability")
    if card.ability == "by_hand":
        uses = [Use(card.ability, text=w("hand.your_words"))]
    elif card.aim == "ritual":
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


FROM_THE_SCENE: dict[str, Callable[[Words, Brief], Iterator[str]]] = {
    "goal": _role,
    "role": _role,
    "ability": _ability,
    "roles": _roles,
    "factions": _factions,
    "allies": _allies,
    "night": _night,
    "seen": _seen,
    "now": _now,
    "turn": _now,
    "deadline": _deadline,
    "pace": _pace,
    "check": _check,
}
