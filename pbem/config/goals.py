"""The `wins_if` lines of a cards file."""

import re
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import cast, get_args

from pbem.config.card_words import spellings
from pbem.config.typed import Node, suggest
from pbem.phrases import Phrase
from pbem.rules.cards import FOLLOWERS, About, Fact, Faction, Fate, Goal, Role, Who
from pbem.text.fold import fold, fold_in_place, squeeze

_FACTS, _FATES, _FACTIONS = (get_args(kind) for kind in (Fact, Fate, Faction))
_PLACES = ("next", "previous", "neighbour", "chosen")
_OR = re.compile(r"\s+or\s+|[,;\s]*或[者是]?\s*")
_AND = re.compile(r"\s+and\s+|[,\s]*(?:而且|并且|且)\s*|\s*[,、]\s*")
Names = Mapping[str, str]  # each role's id, by itself and by its squeezed names


def read_goals(line: Node, names: Names) -> list[Goal]:
    """Read one line, which may hold several ways to win."""
    goals = []
    text = line.text().rstrip("。.")
    for alternative in _split(_OR, text):
        facts: list[Fact | About] = []
        but_not: list[Fact | About] = []
        for typed in _split(_AND, alternative):
            term = _in_english(squeeze(typed), names) or fold(typed)
            fact = re.sub(r"^not\s+", "", term)
            (facts if fact == term else but_not).append(
                _fact(line, typed, fact, set(names.values()))
            )
        goals.append(Goal(tuple(facts), tuple(but_not)))
    return goals


def _split(joint: re.Pattern[str], text: str) -> list[str]:
    cuts = [0, *(at for found in joint.finditer(fold_in_place(text)) for at in found.span()), None]
    return [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _in_english(term: str, names: Names) -> str | None:
    """Translate a squeezed fact, if it is in the words of another language."""
    if fact := spellings("fact").get(term):
        return fact
    for spelling, fate in spellings("fate").items():
        if term.endswith(spelling) and (who := _who(term.removesuffix(spelling), names)):
            if not fate.startswith("not "):
                return f"{who} {fate}"
            # "Every cultist does not die" is "not any cultist dies".
            turned = {"every": "any", "any": "every"}
            who = " ".join(turned.get(word, word) for word in who.split())
            return None if who.startswith("not ") else f"not {who} {fate.removeprefix('not ')}"
    return None


def _who(subject: str, names: Names) -> str | None:
    if subject in names:
        return names[subject]
    for spelling, how_many in [("", ""), *spellings("how_many").items()]:
        rest = subject.removeprefix(spelling).removeprefix("其他").removesuffix("都")
        if who := spellings("who").get(rest) or spellings("faction").get(rest):
            return f"{how_many} {who}".strip()
    return None


def _fact(line: Node, typed: str, fact: str, roles: set[str]) -> Fact | About:
    joined = re.sub(r"[\s-]+", "_", fact).replace("neighbor", "neighbour")
    if joined in _FACTS:
        return cast(Fact, joined)
    if not (parts := re.fullmatch(rf"(?:(any|every)_)?(.+?)_({'|'.join(_FATES)})", joined)):
        near = [*_FACTS, *(f"{who} {fate}" for who in (*roles, *_PLACES) for fate in _FATES)]
        close, form = suggest(typed, sorted(near)), Phrase("allowed.fact")
        hint = Phrase("card.both", one=close, other=form) if close.key == "yaml.close" else form
        line.fail(Phrase("card.unknown_fact", typed=typed, hint=hint))
    how_many, subject, fate = parts[1], parts[2], cast(Fate, parts[3])
    if subject not in (known := (*sorted(roles), *_FACTIONS, *_PLACES)):
        line.fail(Phrase("card.nobody", typed=typed, subject=subject, hint=suggest(subject, known)))
    if known.count(subject) > 1:
        line.fail(Phrase("card.reserved_id", subject=subject))
    if how_many and subject not in (*_FACTIONS, "neighbour"):
        line.fail(Phrase("card.one_player", subject=subject, how_many=how_many))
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

    wins = [t for t in roles[name].terms if isinstance(t, About) and t.fate in ("won", "lost")]
    return [other for other in roles if any(may_mean(about, other) for about in wins)]
