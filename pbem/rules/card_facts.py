"""The cards as the fingerprint spells them. For cards that exist, this must never change."""

import hashlib

from pbem.rules.cards import Cards, HouseRules, Role


def card_facts(cards: Cards) -> list[str]:
    """Spell out, in ASCII, all that the cards mean for play."""
    facts = [_role(name, role) for name, role in sorted(cards.roles.items())]
    if (rules := cards.house_rules) != HouseRules():
        facts.append(
            f"house rules=declare {rules.declare}, night {rules.night}, starter {rules.starter}"
        )
    return facts


def _role(name: str, role: Role) -> str:
    goals = (" & ".join([*map(str, g.facts), *(f"!{f}" for f in g.but_not)]) for g in role.wins_if)
    traits = {
        "wakes": role.wakes,
        f"shows as {role.shows_as}": role.shows_as,
        "survives a kill": role.survives_kill,
        "by hand on death": role.on_death,
        f"text {_digest(role.text)}": role.text,
    }
    return (
        f"{name}={role.faction}, {role.ability}, from {role.from_round}, "
        f"uses {role.uses or 'any'}, {''.join(f'{t}, ' for t, has in traits.items() if has)}"
        f"wins {' / '.join(goals) or 'as the host rules'}"
    )


def _digest(text: dict[str, str]) -> str:
    """Stand in for a card's own text, which need not be ASCII."""
    lines = "".join(f"{language}={words}\n" for language, words in sorted(text.items()))
    return hashlib.sha256(lines.encode()).hexdigest()[:32]
