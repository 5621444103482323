"""The `wins_if` lines of a cards file."""

import re
from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import cast, get_args

from pbem.config.typed import Node, suggest
from pbem.rules.cards import FOLLOWERS, About, Fact, Faction, Fate, Goal, Role, Who

_FACTS, _FATES, _FACTIONS = (get_args(kind) for kind in (Fact, Fate, Faction))
_PLACES = ("next", "previous", "neighbour", "chosen")
_FORM = (
    f"a fact is one of {', '.join(_FACTS)}; or it is who and then what became of them, as in "
    f"`officer died`. Who is a role's id, {', '.join((*_FACTIONS, *_PLACES))}; what is one of "
    f"{', '.join(_FATES)}"
)


def read_goals(line: Node, roles: Collection[str]) -> list[Goal]:
    """Read one line, which may hold several ways to win."""
    goals = []
    for alternative in re.split(r"\s+or\s+", line.text().lower()):
        facts: list[Fact | About] = []
        but_not: list[Fact | About] = []
        for term in re.split(r"\s+and\s+", alternative):
            fact = re.sub(r"^not\s+", "", term)
            (facts if fact == term else but_not).append(_fact(line, fact, roles))
        goals.append(Goal(tuple(facts), tuple(but_not)))
    return goals


def _fact(line: Node, typed: str, roles: Collection[str]) -> Fact | About:
    joined = re.sub(r"[\s-]+", "_", typed).replace("neighbor", "neighbour")
    if joined in _FACTS:
        return cast(Fact, joined)
    if not (parts := re.fullmatch(rf"(?:(any|every)_)?(.+?)_({'|'.join(_FATES)})", joined)):
        near = [*_FACTS, *(f"{who} {fate}" for who in (*roles, *_PLACES) for fate in _FATES)]
        hint = suggest(typed, near)
        line.fail(f"unknown fact {typed}; {hint + ' ' if hint.endswith('?') else ''}({_FORM})")
    how_many, subject, fate = parts[1], parts[2], cast(Fate, parts[3])
    if subject not in (known := (*roles, *_FACTIONS, *_PLACES)):
        line.fail(f"`{typed}` is about {subject}, which is nobody; {suggest(subject, known)}")
    if known.count(subject) > 1:
        line.fail(f"{subject} is both a role's id and a word of goals; give the role another id")
    if how_many and subject not in (*_FACTIONS, "neighbour"):
        line.fail(f"{subject} is one player; `{how_many}` goes with a faction or with neighbour")
    if subject in _PLACES:
        return About(cast(Who, subject), fate, every=how_many == "every")
    return About("role" if subject in roles else "faction", fate, subject, how_many == "every")


def ring_in(roles: Mapping[str, Role]) -> list[str]:
    """Find roles that could be dealt together, and whose wins would each wait for the next."""
    for left_out in FOLLOWERS:
        dealt = {name: role for name, role in roles.items() if name != left_out}
        try:
            TopologicalSorter({name: _awaits(name, dealt) for name in dealt}).prepare()
        except CycleError as error:
            return list(reversed(error.args[1]))
    return []


def _awaits(name: str, roles: Mapping[str, Role]) -> list[str]:
    """List the roles whose winning this one's goal may ask about."""

    def may_mean(about: About, other: str) -> bool:
        if about.who == "role":
            return other == about.name
        return other != name and (about.who != "faction" or roles[other].faction == about.name)

    wins = [t for t in roles[name].terms if isinstance(t, About) and t.fate == "won"]
    return [other for other in roles if any(may_mean(about, other) for about in wins)]
