"""The cards as the fingerprint spells them. For cards that exist, this must never change."""

from pbem.rules.cards import Cards


def card_facts(cards: Cards) -> list[str]:
    """Spell out, in ASCII, all that the cards mean for play."""
    facts = []
    for name, role in sorted(cards.roles.items()):
        goals = (" & ".join([*g.facts, *(f"!{f}" for f in g.but_not)]) for g in role.wins_if)
        facts.append(
            f"{name}={role.faction}, {role.ability}, from {role.from_round}, "
            f"uses {role.uses or 'any'}, {'wakes, ' if role.wakes else ''}wins {' / '.join(goals)}"
        )
    return facts
