"""How likely a player with a given motive is to make each move, and to lie.

A table plays in one of two styles. A plain one uses abilities at once, believes what it is told and
moves marks only for a reason. A sly one holds abilities back, bluffs and feints.
"""

from collections import defaultdict
from functools import lru_cache
from typing import Literal, NamedTuple

from pbem.knowledge.motives import Motive
from pbem.rules.cards import Ability

Act = Literal["check", "take", "give", "use", "whisper", "suicide"]
Knows = Literal["nothing", "who holds it", "holds it"]
Habits = dict[tuple[Act, bool], float]  # by the act, and whether it is aimed at the sacrifice


class Turn(NamedTuple):
    """What a role could have done on one turn."""

    motive: Motive
    is_priest: bool
    ability: Ability  # "none" if it could not be used then
    last_round: bool
    sees_quarry: bool


def lie_rate(motive: Motive, *, is_sacrifice: bool, is_sly: bool) -> float:
    """Estimate how often a player lies about marks that do or do not hold the sacrifice."""
    hides = motive.side < 0 or motive.covets
    if not is_sly:
        return (0.8 if is_sacrifice else 0.2) if hides else 0.06
    if hides:
        return 0.8 if is_sacrifice else 0.6
    return 0.15 if motive.side > 0 else 0.35


@lru_cache(maxsize=4096)
def habits(turn: Turn, knows: Knows, *, is_sly: bool) -> Habits:
    """Estimate how often a player does each act. Nothing is ruled out."""
    motive = turn.motive
    weights: Habits = defaultdict(float)
    if is_sly:
        weights["check", False] = 1 if motive.hoards else 6 if motive.side > 0 else 3
        weights["take", False] = 8 if motive.hoards else 3
        weights["give", False] = 1.5
        weights["whisper", False] = 0.6
    else:
        is_idle = motive.hoards or knows != "nothing"
        weights["check", False], weights["take", False] = (0.3, 7) if is_idle else (5, 2)
    weights["suicide", False] = 2 if motive.covets and turn.last_round else 0
    weights["use", False] = _urge_to_use(turn, knows, is_sly)
    weights.update(_with_knowledge(turn, knows, is_sly))
    total, odd = sum(weights.values()), 0.01 if is_sly else 0.004
    return defaultdict(lambda: odd, {act: odd + weight / total for act, weight in weights.items()})


def _with_knowledge(turn: Turn, knows: Knows, is_sly: bool) -> Habits:
    """Weigh the acts that knowing where the sacrifice is brings about."""
    motive = turn.motive
    if knows == "nothing":
        return {}
    if knows == "holds it":
        return {
            ("give", True): 0.2 if motive.covets else 8 if is_sly else 80,
            ("suicide", False): 2000 if motive.martyr else 0,
        }
    strike = 0.0
    if turn.ability == "kill":
        strike = 2000 if turn.is_priest else 40 if motive.spoiler and is_sly else 0.3
    elif turn.ability == "swap_marks":
        strike = 200 if motive.covets else 0.3
    return {("take", True): 60 if motive.covets else 1.5 if is_sly else 0.1, ("use", True): strike}


def _urge_to_use(turn: Turn, knows: Knows, is_sly: bool) -> float:
    """Weigh using the ability on someone who is not known to hold the sacrifice."""
    match turn.ability:
        case "none":
            return 0
        case "kill" if turn.is_priest:
            return 100 if turn.last_round else 3
        case "kill" if turn.sees_quarry:
            return 200
        case "kill":
            return 5 if turn.last_round and turn.motive.reckless else 0.5
        case "predict":
            return 100 if turn.last_round else 4
        case "swap_marks" | "protect" | "choose" | "peek_middle" | "peek_time":  # these can wait
            return 3 if is_sly else 1
        case "by_hand":  # a bot never does, and a person may at any time
            return 1
        case "peek_role" | "peek_mark" if knows == "nothing":
            return 5
        case "peek_marks" | "peek_mark" if knows != "nothing":
            return 0.3
    return 5 if is_sly else 150
