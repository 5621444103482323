"""Whether a card's goal is met. The rules and the bots' play-outs both ask here."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence

from msgspec import Struct

from pbem.rules.cards import PRIEST, About, Cards, Fact, Fate, Goal, Role
from pbem.rules.moves import Ritual

Verdict = bool | None  # None while it hangs on a ruling of the host's


class Finish(Struct):
    """All about the end of a game that a goal can speak of."""

    cards: Cards
    roles: Sequence[str]  # seat 1 first
    ritual: Ritual
    holder: int  # of the sacrifice
    count_marks: Callable[[int], int]  # of a seat
    killers: Mapping[int, int]  # by victim
    face_up: Container[int]
    predictions: Mapping[int, Ritual]
    chosen: Mapping[int, int]
    ruling: Callable[[int], Verdict]  # the host's, on a seat

    @property
    def seats(self) -> range:
        return range(1, len(self.roles) + 1)

    def card(self, seat: int) -> Role:
        return self.cards.roles[self.roles[seat - 1]]

    def has_won(self, seat: int) -> Verdict:
        goals = self.card(seat).wins_if
        if not goals:
            return self.ruling(seat)
        return _any(self._meets(seat, goal) for goal in goals)

    def reasons(self, seat: int) -> list[tuple[Fact | About, bool]]:
        """List the facts, and whether each is so, that met a seat's goal or stood in each way."""
        goals = self.card(seat).wins_if
        met = next((goal for goal in goals if self._meets(seat, goal)), None)
        reasons = []
        for goal in [met] if met else goals:
            wanted = [(term, True) for term in goal.facts] + [(t, False) for t in goal.but_not]
            unmet = [(term, not so) for term, so in wanted if self._is_so(seat, term) == (not so)]
            reasons += wanted if met else unmet[:1]
        return list(dict.fromkeys(reasons))

    def is_about_nobody(self, seat: int, about: About) -> bool:
        return not self._meant(seat, about)

    def _is_so(self, seat: int, term: Fact | About) -> Verdict:
        return self._about(seat, term) if isinstance(term, About) else _FACTS[term](self, seat)

    def _meets(self, seat: int, goal: Goal) -> Verdict:
        verdict: Verdict = True
        for wanted, terms in ((True, goal.facts), (False, goal.but_not)):
            for term in terms:
                is_so = self._is_so(seat, term)
                if is_so is None:
                    verdict = None
                elif is_so != wanted:
                    return False
        return verdict

    def _about(self, seat: int, about: About) -> Verdict:
        fates = [self._fate(seat, other, about.fate) for other in self._meant(seat, about)]
        return _not(_any(map(_not, fates))) if about.every and fates else _any(fates)

    def _meant(self, seat: int, about: About) -> list[int]:
        """List the seats that a fact on this seat's card is about."""
        after, before = seat % len(self.roles) + 1, (seat - 2) % len(self.roles) + 1
        match about.who:
            case "role":
                return [other for other in self.seats if self.roles[other - 1] == about.name]
            case "faction":
                return [s for s in self.seats if s != seat and self.card(s).faction == about.name]
            case "chosen":
                return [self.chosen[seat]] if seat in self.chosen else []
        return {"next": [after], "previous": [before], "neighbour": [before, after]}[about.who]

    def _fate(self, seat: int, other: int, fate: Fate) -> Verdict:
        match fate:
            case "died":
                return other in self.killers
            case "survived":
                return other not in self.killers
            case "lost":
                return _not(self.has_won(other))
            case "killed_by_me":
                return self.killers.get(other) == seat
            case "held_sacrifice":
                return self.holder == other
            case "face_up":
                return other in self.face_up
        return self.has_won(other)


def _not(verdict: Verdict) -> Verdict:
    return None if verdict is None else not verdict


def _any(verdicts: Iterable[Verdict]) -> Verdict:
    result: Verdict = False
    for verdict in verdicts:
        if verdict:
            return True
        if verdict is None:
            result = None
    return result


def _has_killed(end: Finish, seat: int, *, cultist: bool) -> bool:
    return any(
        killer == seat and victim != seat and (end.card(victim).faction == "cult") == cultist
        for victim, killer in end.killers.items()
    )


def _has_most_marks(end: Finish, seat: int) -> bool:
    rivals = (other for other in end.seats if other != seat and other not in end.killers)
    return seat not in end.killers and end.count_marks(seat) > max(
        map(end.count_marks, rivals), default=0
    )


_FACTS: dict[Fact, Callable[[Finish, int], bool]] = {
    "ritual_succeeded": lambda end, seat: end.ritual == "succeeded",
    "ritual_failed": lambda end, seat: end.ritual == "failed",
    "survived": lambda end, seat: seat not in end.killers,
    "held_sacrifice": lambda end, seat: end.holder == seat,
    "sacrifice_died": lambda end, seat: end.holder in end.killers,
    "priest_died": lambda end, seat: end.roles.index(PRIEST) + 1 in end.killers,
    "killed_cultist": lambda end, seat: _has_killed(end, seat, cultist=True),
    "killed_non_cultist": lambda end, seat: _has_killed(end, seat, cultist=False),
    "prediction_right": lambda end, seat: end.predictions.get(seat) == end.ritual,
    "most_marks": _has_most_marks,
    "face_up": lambda end, seat: seat in end.face_up,
}
