"""Why a card could never act, or never win."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, product
from typing import get_args

from pbem.phrases import Phrase, Text
from pbem.rules.cards import PRIEST, About, Fact, Goal, Role, last_round

_FACTS: tuple[Fact, ...] = get_args(Fact)
_NEEDS = {
    "killed_cultist": "kill",
    "killed_non_cultist": "kill",
    "killed_by_me": "kill",
    "prediction_right": "predict",
}


def why_it_never_acts(role: Role, time_cards: Sequence[int]) -> Text:
    longest = last_round(sorted(time_cards))
    if role.ability != "none" and role.from_round > longest:
        return Phrase("card.too_late", from_round=role.from_round, longest=longest)
    return ""


def why_it_never_wins(name: str, role: Role) -> Text:
    """Give the reason against its first way to win, unless one of them is open."""
    reasons = [next(_against(goal, role, name == PRIEST), "") for goal in role.wins_if]
    return reasons[0] if reasons and all(reasons) else ""


def _against(goal: Goal, role: Role, is_priest: bool) -> Iterator[Text]:
    for term in goal.facts:
        needed = _NEEDS.get(term.fate if isinstance(term, About) else term, role.ability)
        if needed != role.ability and not (needed == "kill" and role.needs_a_host):
            yield Phrase("card.needs_ability", term=term, needed=needed, ability=role.ability)
        if term in goal.but_not:
            yield Phrase("card.contradiction", term=term)
    wanted = {term for term in goal.facts if not isinstance(term, About)}
    if not any(wanted <= end and end.isdisjoint(goal.but_not) for end in _endings(is_priest)):
        terms = [*map(str, goal.facts), *(f"not {term}" for term in goal.but_not)]
        yield Phrase("card.impossible", terms=" and ".join(terms))


@cache
def _endings(is_priest: bool) -> list[frozenset[Fact]]:
    """List the sets of facts that can be true together for one seat."""
    choices = product((False, True), repeat=len(_FACTS))
    sets = (frozenset(compress(_FACTS, chosen)) for chosen in choices)
    return [facts for facts in sets if _can_be(facts, is_priest)]


def _can_be(so: frozenset[Fact], is_priest: bool) -> bool:
    succeeded, lives, holds = "ritual_succeeded" in so, "survived" in so, "held_sacrifice" in so
    has_used_ability = not so.isdisjoint(_NEEDS)
    return all(
        (
            succeeded != ("ritual_failed" in so),
            not succeeded or ("sacrifice_died" in so and "priest_died" not in so),
            not holds or lives != ("sacrifice_died" in so),
            lives or "most_marks" not in so,
            "face_up" in so or (lives and not has_used_ability),
            not is_priest or (lives != ("priest_died" in so) and not (holds and succeeded)),
        )
    )
