"""The cards file."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import get_args, get_type_hints

from msgspec import convert

from pbem.config.card_sets import SETS
from pbem.config.dead_cards import why_it_never_acts, why_it_never_wins
from pbem.config.goals import read_goals, ring_in
from pbem.config.typed import Node, parse, read_text
from pbem.rules.cards import (
    FIXED_ROLES,
    LAST_ROUND_SYMBOLS,
    PRIEST,
    SETUPS,
    Ability,
    About,
    Cards,
    Faction,
    HouseRules,
    Role,
)
from pbem.text.fold import clean, squeeze
from pbem.text.language import LANGUAGES

STAND_INS = SETS / "short.yaml"
LONGEST_NAME, LONGEST_TEXT = 40, 400  # characters, on one card
MOST_ROLES, MOST_TIME_CARDS, MOST_GOALS = 60, 40, 20  # the game itself has 11, 5, and a few a card
_OPTIONAL = ("wins_if", "from_round", "uses", "wakes", "shows_as", "survives_kill", "text")


def load_cards(path: Path | None = None) -> Cards:
    path = path or STAND_INS
    root = parse(read_text(path), str(path))
    top = root.document(["time_cards", "roles"], ["stand_in", "house_rules"])
    time_cards = tuple(card.number(0, 9) for card in top["time_cards"].words())
    if len(time_cards) > MOST_TIME_CARDS:
        top["time_cards"].fail(f"there are too many time cards; the most is {MOST_TIME_CARDS}")
    if sum(time_cards) < LAST_ROUND_SYMBOLS:
        top["time_cards"].fail(
            f"the time cards need {LAST_ROUND_SYMBOLS} symbols in all, or no round is the last"
        )
    nodes = top["roles"].mapping()
    if len(nodes) > MOST_ROLES:
        top["roles"].fail(f"{len(nodes)} roles are too many; the most is {MOST_ROLES}")
    roles = {name: _role(name, node, nodes) for name, node in nodes.items()}
    _refuse_namesakes(roles, nodes)
    for name, role in roles.items():
        if why := why_it_never_acts(role, time_cards):
            nodes[name].fail(f"{name} could never act: {why}")
        if why := why_it_never_wins(name, role):
            nodes[name].fail(f"{name} could never win: {why}")
    house_rules = _house_rules(top["house_rules"]) if "house_rules" in top else HouseRules()
    cards = Cards("stand_in" in top and top["stand_in"].flag(), time_cards, roles, house_rules)
    for name in FIXED_ROLES:
        if name not in roles:
            top["roles"].fail(f"the role {name} is missing; the set-ups need it")
    needed = max(setup.civilians for setup in SETUPS.values())
    if len(cards.civilians) < needed:
        top["roles"].fail(f"{len(cards.civilians)} civilians are too few; nine seats need {needed}")
    if ring := ring_in(roles):
        nodes[ring[0]].mapping(["name", "faction", "ability", *_OPTIONAL])["wins_if"].fail(
            f"these goals wait for each other's winning in a ring: {' -> '.join(ring)}; "
            "one of them has to do without `won`"
        )
    return cards


def _house_rules(node: Node) -> HouseRules:
    allowed = {name: get_args(kind) for name, kind in get_type_hints(HouseRules).items()}
    chosen = {name: value.choice(allowed[name]) for name, value in node.mapping(allowed).items()}
    return convert(chosen, HouseRules)


def _role(name: str, node: Node, ids: Collection[str]) -> Role:
    if not re.fullmatch("[a-z][a-z0-9_]{0,23}", name):
        node.fail(f"the role id {name} should be up to 24 lower-case letters, digits or _")
    fields = node.fields(["name", "faction"], ["ability", *_OPTIONAL])
    if "ability" not in fields:
        node.fail(f"{name} has no ability line; write one of {', '.join(get_args(Ability))}")
    faction: Faction = fields["faction"].choice(get_args(Faction))
    lines = fields["wins_if"].items() if "wins_if" in fields else []
    role = Role(
        name=_words(fields["name"], "name", LONGEST_NAME),
        faction=faction,
        ability=fields["ability"].choice(get_args(Ability)),
        wins_if=tuple(goal for line in lines for goal in read_goals(line, ids)),
        from_round=fields["from_round"].number(1, 99) if "from_round" in fields else 1,
        uses=_uses(fields["uses"]) if "uses" in fields else 1,
        wakes=fields["wakes"].flag() if "wakes" in fields else faction == "cult",
        shows_as=fields["shows_as"].choice(get_args(Faction)) if "shows_as" in fields else None,
        survives_kill="survives_kill" in fields and fields["survives_kill"].flag(),
        text=_words(fields["text"], "text", LONGEST_TEXT) if "text" in fields else {},
    )
    _check(name, role, fields.get("wins_if", node), fields["ability"])
    return role


def _check(name: str, role: Role, goal: Node, ability: Node) -> None:
    """Refuse a card whose parts do not fit together."""
    if name == PRIEST and role.ability != "kill":
        ability.fail("the priest's ability must be kill, or the ritual cannot succeed")
    if len(role.wins_if) > MOST_GOALS:
        goal.fail(f"{name} has too many ways to win; the most is {MOST_GOALS}")
    if not (role.wins_if or role.text):
        goal.fail(f"{name} has no way to win; give it wins_if, or a text for the host to rule on")
    chooses = any(isinstance(term, About) and term.who == "chosen" for term in role.terms)
    if chooses and role.aim not in ("player", "mark"):
        goal.fail(
            f"chosen is the player whom the ability is used on, but {role.ability} names none; "
            "`ability: choose` names one and does nothing else"
        )


def _words(node: Node, what: str, longest: int) -> dict[str, str]:
    """Read a card's name or text, which is given once or for each language."""
    nodes = node.fields(LANGUAGES) if node.is_mapping else dict.fromkeys(LANGUAGES, node)
    words = {key: " ".join(clean(typed.text()).split()) for key, typed in nodes.items()}
    if not all(squeeze(text) and len(text) <= longest for text in words.values()):
        node.fail(f"a card's {what} should have 1 to {longest} characters")
    return words


def _refuse_namesakes(roles: Mapping[str, Role], nodes: Mapping[str, Node]) -> None:
    """Refuse two cards that a player could not tell apart by name."""
    ids: dict[tuple[str, str], str] = {}
    for role_id, role in roles.items():
        for language, name in role.name.items():
            if (first := ids.setdefault((language, squeeze(name)), role_id)) != role_id:
                nodes[role_id].fail(f"{first} and {role_id} both have the name {name}; change one")


def _uses(node: Node) -> int | None:
    return None if node.text().lower() in ("any", "unlimited") else node.number(1, 99)
