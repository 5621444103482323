"""The cards file."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import get_args, get_type_hints

from msgspec import convert

from pbem.config.card_sets import SETS
from pbem.config.card_words import spellings, value_of
from pbem.config.dead_cards import why_it_never_acts, why_it_never_wins
from pbem.config.goals import Names, read_goals, ring_in
from pbem.config.typed import Node, parse, read_text
from pbem.phrases import Phrase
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
    OnDeath,
    Role,
)
from pbem.text.fold import clean, fold, squeeze
from pbem.text.language import FIRST_LANGUAGES, LANGUAGES
from pbem.text.times import with_digits

STAND_INS = SETS / "short.yaml"
LONGEST_NAME, LONGEST_TEXT, LONGEST_TITLE = 40, 400, 30  # characters
MOST_ROLES, MOST_TIME_CARDS, MOST_GOALS = 60, 40, 20  # the game itself has 11, 5, and a few a card
_KEYS = (
    *("name", "faction", "ability", "wins_if", "from_round", "uses", "wakes", "shows_as"),
    *("survives_kill", "on_death", "text"),
)


def load_cards(path: Path | None = None) -> Cards:
    path = path or STAND_INS
    root = parse(_with_numbers_as_words(read_text(path)), str(path))
    top = root.document(["time_cards", "roles"], ["title", "stand_in", "house_rules"])
    time_cards = tuple(card.number(0, 9) for card in top["time_cards"].words())
    if len(time_cards) > MOST_TIME_CARDS:
        top["time_cards"].fail(Phrase("card.many_time_cards", most=MOST_TIME_CARDS))
    if sum(time_cards) < LAST_ROUND_SYMBOLS:
        top["time_cards"].fail(Phrase("card.few_symbols", least=LAST_ROUND_SYMBOLS))
    nodes = top["roles"].mapping()
    if len(nodes) > MOST_ROLES:
        top["roles"].fail(Phrase("card.many_roles", count=len(nodes), most=MOST_ROLES))
    names = _names(nodes)
    roles = {name: _role(name, node, names) for name, node in nodes.items()}
    for name, role in roles.items():
        if why := why_it_never_acts(role, time_cards):
            nodes[name].fail(Phrase("card.never_acts", name=name, why=why))
        if why := why_it_never_wins(name, role):
            nodes[name].fail(Phrase("card.never_wins", name=name, why=why))
    house_rules = _house_rules(top["house_rules"]) if "house_rules" in top else HouseRules()
    title = _words(top["title"], LONGEST_TITLE) if "title" in top else {}
    cards = Cards(_flag(top.get("stand_in")), time_cards, roles, house_rules, title)
    for name in FIXED_ROLES:
        if name not in roles:
            top["roles"].fail(Phrase("card.missing_role", name=name))
    needed = max(setup.civilians for setup in SETUPS.values())
    if len(cards.civilians) < needed:
        top["roles"].fail(Phrase("card.few_civilians", count=len(cards.civilians), needed=needed))
    if ring := ring_in(roles):
        nodes[ring[0]].mapping(_KEYS)["wins_if"].fail(Phrase("card.ring", ring=" -> ".join(ring)))
    return cards


def _with_numbers_as_words(text: str) -> str:
    """Keep a `#1` in a card's text from starting a comment, with a no-break space before it."""
    lines = re.compile(r"(?m)^[ \t\u3000]++(?:text|en|zh-TW) ?[:：] *+[^\"'\n].*")
    return lines.sub(lambda line: re.sub(r" (?=#\d)", "\xa0", line[0]), text)


def _house_rules(node: Node) -> HouseRules:
    allowed = {name: get_args(kind) for name, kind in get_type_hints(HouseRules).items()}
    chosen = {
        name: value_of(value, name, allowed[name]) for name, value in node.mapping(allowed).items()
    }
    return convert(chosen, HouseRules)


def _role(name: str, node: Node, names: Names) -> Role:
    if not re.fullmatch("[a-z][a-z0-9_]{0,23}", name):
        node.fail(Phrase("card.bad_id", name=name))
    fields = node.fields(["name", "faction"], _KEYS)
    if "ability" not in fields:
        node.fail(Phrase("card.no_ability", name=name, allowed=Phrase("allowed.ability")))
    faction: Faction = value_of(fields["faction"], "faction", get_args(Faction))
    lines = fields["wins_if"].items() if "wins_if" in fields else []
    seems, on_death = fields.get("shows_as"), fields.get("on_death")
    role = Role(
        name=_words(fields["name"], LONGEST_NAME),
        faction=faction,
        ability=value_of(fields["ability"], "ability", get_args(Ability)),
        wins_if=tuple(goal for line in lines for goal in read_goals(line, names)),
        from_round=_count(fields["from_round"]) if "from_round" in fields else 1,
        uses=_uses(fields["uses"]) if "uses" in fields else 1,
        wakes=_flag(fields["wakes"]) if "wakes" in fields else faction == "cult",
        shows_as=value_of(seems, "faction", get_args(Faction)) if seems else None,
        survives_kill=_flag(fields.get("survives_kill")),
        on_death=value_of(on_death, "on_death", get_args(OnDeath)) if on_death else None,
        text=_words(fields["text"], LONGEST_TEXT) if "text" in fields else {},
    )
    _check(name, role, fields.get("wins_if", node), fields["ability"])
    return role


def _check(name: str, role: Role, goal: Node, ability: Node) -> None:
    """Refuse a card whose parts do not fit together."""
    if name == PRIEST and role.ability != "kill":
        ability.fail(Phrase("card.priest"))
    if role.needs_a_host and not role.text:
        ability.fail(Phrase("card.no_text", name=name))
    if len(role.wins_if) > MOST_GOALS:
        goal.fail(Phrase("card.many_goals", name=name, most=MOST_GOALS))
    if not (role.wins_if or role.text):
        goal.fail(Phrase("card.no_goal", name=name))
    chooses = any(isinstance(term, About) and term.who == "chosen" for term in role.terms)
    if chooses and not (role.aim in ("player", "mark") or role.needs_a_host):
        goal.fail(Phrase("card.nobody_chosen", ability=role.ability))


def _words(node: Node, longest: int) -> dict[str, str]:
    """Read a name or a text, which is given once or for each language."""
    nodes = dict.fromkeys(FIRST_LANGUAGES, node)
    if node.is_mapping:
        nodes = node.fields(FIRST_LANGUAGES, LANGUAGES[len(FIRST_LANGUAGES) :])
    words = {key: " ".join(clean(typed.text()).split()) for key, typed in nodes.items()}
    if not all(squeeze(text) and len(text) <= longest for text in words.values()):
        node.fail(Phrase("card.length", name=node.name, longest=longest))
    return words


def _names(nodes: Mapping[str, Node]) -> Names:
    """Gather what a goal can call each role, and refuse two that a player could not tell apart."""
    ids: dict[tuple[str, str], str] = {}
    for role_id, node in nodes.items():
        typed = node.fields(["name", "faction"], _KEYS)["name"]
        for language, name in _words(typed, LONGEST_NAME).items():
            if (first := ids.setdefault((language, squeeze(name)), role_id)) != role_id:
                node.fail(Phrase("card.namesakes", first=first, role_id=role_id, name=name))
    return {name: role for (_, name), role in ids.items()} | {role: role for role in nodes}


def _flag(node: Node | None) -> bool:
    return node is not None and value_of(node, "flag", ("true", "false")) == "true"


def _uses(node: Node) -> int | None:
    return None if squeeze(node.text()) in spellings("uses") else _count(node)


def _count(node: Node) -> int:
    """Read a small number, which may be written as in 兩次 or 第三輪."""
    with suppress(ValueError):
        if found := re.fullmatch("第? ?([1-9][0-9]?) ?[次轮]?起?", fold(with_digits(node.text()))):
            return int(found[1])
    return node.number(1, 99)
