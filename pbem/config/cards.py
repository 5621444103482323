"""The cards file."""

import re
from pathlib import Path
from typing import cast, get_args

from pbem.config.card_sets import SETS
from pbem.config.typed import Node, parse, read_text, suggest
from pbem.rules.cards import (
    FIXED_ROLES,
    LAST_ROUND_SYMBOLS,
    PRIEST,
    SETUPS,
    Ability,
    Cards,
    Fact,
    Faction,
    Goal,
    Role,
)
from pbem.text.fold import clean, shorten
from pbem.text.language import LANGUAGES

STAND_INS = SETS / "short.yaml"


def load_cards(path: Path | None = None) -> Cards:
    path = path or STAND_INS
    top = parse(read_text(path), str(path)).document(["time_cards", "roles"], ["stand_in"])
    time_cards = tuple(card.number(0, 9) for card in top["time_cards"].words())
    if sum(time_cards) < LAST_ROUND_SYMBOLS:
        top["time_cards"].fail(
            f"the time cards need {LAST_ROUND_SYMBOLS} symbols in all, or no round is the last"
        )
    roles = {name: _role(name, node) for name, node in top["roles"].mapping().items()}
    cards = Cards("stand_in" in top and top["stand_in"].flag(), time_cards, roles)
    for name in FIXED_ROLES:
        if name not in roles:
            top["roles"].fail(f"the role {name} is missing; the set-ups need it")
    needed = max(setup.civilians for setup in SETUPS.values())
    if len(cards.civilians) < needed:
        top["roles"].fail(f"{len(cards.civilians)} civilians are too few; nine seats need {needed}")
    return cards


def _role(name: str, node: Node) -> Role:
    if not re.fullmatch("[a-z][a-z0-9_]{0,23}", name):
        node.fail(f"the role id {name} should be up to 24 lower-case letters, digits or _")
    fields = node.fields(["name", "faction", "ability", "wins_if"], ["from_round", "uses", "wakes"])
    faction: Faction = fields["faction"].choice(get_args(Faction))
    ability: Ability = fields["ability"].choice(get_args(Ability)[:5])
    if name == PRIEST and ability != "kill":
        fields["ability"].fail("the priest's ability must be kill, or the ritual cannot succeed")
    goals = [goal for line in fields["wins_if"].items() for goal in _goals(line)]
    if not goals:
        fields["wins_if"].fail(f"{name} has no way to win")
    return Role(
        name=_names(fields["name"]),
        faction=faction,
        ability=ability,
        wins_if=tuple(goals),
        from_round=fields["from_round"].number(1, 99) if "from_round" in fields else 1,
        uses=_uses(fields["uses"]) if "uses" in fields else 1,
        wakes=fields["wakes"].flag() if "wakes" in fields else faction == "cult",
    )


def _names(node: Node) -> dict[str, str]:
    nodes = node.fields(LANGUAGES) if node.is_mapping else dict.fromkeys(LANGUAGES, node)
    return {key: shorten(clean(name.text()), 24) for key, name in nodes.items()}


def _uses(node: Node) -> int | None:
    return None if node.text().lower() in ("any", "unlimited") else node.number(1, 99)


def _goals(node: Node) -> list[Goal]:
    goals = []
    for alternative in re.split(r"\s+or\s+", node.text().lower()):
        facts: list[Fact] = []
        but_not: list[Fact] = []
        for term in re.split(r"\s+and\s+", alternative):
            fact = re.sub(r"^not\s+", "", term)
            if fact not in get_args(Fact)[:-1]:
                node.fail(f"unknown fact {fact}; {suggest(fact, get_args(Fact))}")
            (facts if fact == term else but_not).append(cast(Fact, fact))
        goals.append(Goal(tuple(facts), tuple(but_not)))
    return goals
