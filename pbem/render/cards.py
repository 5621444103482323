"""What a role card says, in words."""

from pbem.render.words import Words
from pbem.rules.cards import Role


def ability(words: Words, role: Role) -> str:
    limits = [
        words({None: "uses.any", 1: "uses.once"}.get(role.uses, "uses.some"), count=role.uses)
    ]
    if role.from_round > 1:
        limits.append(words("uses.from", round=role.from_round))
    what = words(f"ability.{role.ability}")
    return words("uses.line", what=what, limits=words("join.clauses").join(limits))


def goal(words: Words, role: Role) -> str:
    return words("join.or").join(
        words("join.and").join(
            [*(words(f"fact.{f}") for f in way.facts), *(words(f"not.{f}") for f in way.but_not)]
        )
        for way in role.wins_if
    )
