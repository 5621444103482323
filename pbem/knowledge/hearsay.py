"""How far one seat believes what the others say.

A statement makes whatever fits it likelier, by a strength that is greater if its speaker was in a
position to know, and that shrinks with each lie of theirs that the hearer has caught. Only a
speaker's latest word on a subject counts, so saying a thing twice adds nothing.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import prod

from pbem.knowledge.claims import notebook, possible_sacrifices
from pbem.knowledge.habits import lie_rate
from pbem.knowledge.motives import motives_of
from pbem.knowledge.statements import HasRole, IsAmong, PleaseCheck, Statement
from pbem.rules.cards import SETUPS
from pbem.rules.view import View

# By whether the speaker could know: how much likelier the marks or roles that fit become.
_FOUND = {True: 25.0, False: 1.5}
_CLEARED = {True: 0.25, False: 0.9}
_EXPOSED = {True: 8.0, False: 2.5}
_OWN_ROLE = 2.5  # which everyone knows, and anyone might lie about
_IMPOSTOR = 4.0  # for the cult's roles, once a speaker has claimed a role that they cannot have
_AFTER_A_LIE = 0.3  # the share of a speaker's credit that is left
_AFTER_A_BLUFF = 0.75  # the same for a false declaration, which most players make at times
_WITH_A_MOTIVE = 0.3  # the same, if their role is known to gain by lying


class Hearsay:
    def __init__(
        self,
        view: View,
        heard: Iterable[Statement],
        seen: Mapping[int, set[str]],
        suspects: Mapping[int, Sequence[str]],
    ) -> None:
        """Take the marks that each seat has `seen`, and the roles that each may have."""
        self._view, self._seen, self._suspects = view, seen, suspects
        others = [said for said in heard if said.speaker != view.seat]
        self._latest = list({_subject(said): said for said in others}.values())
        self._refuted = [said for said in dict.fromkeys(others) if self._is_refuted(said)]
        self._lies = Counter(said.speaker for said in self._refuted)
        rows = notebook(view) if others else []
        self._bluffs = Counter(row.claim.seat for row in rows if row.is_true is False)

    def credit(self, speaker: int) -> float:
        """Say how far a speaker is believed, from 0 to 1."""
        return _AFTER_A_LIE ** self._lies[speaker] * _AFTER_A_BLUFF ** self._bluffs[speaker]

    def of_mark(self, speaker: int, mark: str) -> float:
        """Weigh a mark as the sacrifice, by what one speaker has said."""
        weight = 1.0
        found = [s for s in self._latest if isinstance(s, IsAmong) and s.speaker == speaker]
        for is_so, strengths in ((True, _FOUND), (False, _CLEARED)):
            if any(said.is_so == is_so and mark in said.marks for said in found):
                credit = self.credit(speaker) * (_WITH_A_MOTIVE if self._hides_it(speaker) else 1)
                weight *= strengths[mark in self._seen[speaker]] ** credit
        return weight

    def of_role(self, seat: int, role: str) -> float:
        """Weigh a seat's having a role, by what everyone has said."""
        weight = prod(
            self._strength(said) ** self.credit(said.speaker)
            for said in self._latest
            if isinstance(said, HasRole) and said.seat == seat and role in said.roles
        )
        is_impostor = any(
            isinstance(said, HasRole) and said.speaker == said.seat == seat
            for said in self._refuted
        )
        is_cult = self._view.cards.roles[role].faction == "cult"
        return weight * (_IMPOSTOR if is_impostor and is_cult else 1.0)

    def asks_to_check(self, seat: int) -> float:
        """Give the credit of the best speaker who still wants a seat checked, or 0."""
        board = self._view.board
        done = [c.round for c in board.claims if (c.seat, c.target) == (self._view.seat, seat)]
        since = max(board.round - 1, max(done, default=0) + 1)
        wishes = (said for said in self._latest if isinstance(said, PleaseCheck))
        return max(
            (
                self.credit(wish.speaker)
                for wish in wishes
                if wish.seat == seat and wish.round >= since
            ),
            default=0,
        )

    def _strength(self, said: HasRole) -> float:
        if said.speaker == said.seat:
            return _OWN_ROLE
        board, cards = self._view.board, self._view.cards
        card = cards.roles.get(board.face_up.get(said.speaker, ""))
        if not card:
            return _EXPOSED[False]
        is_aimed = board.chosen.get(said.speaker) == said.seat
        has_looked = is_aimed and card.ability in ("check_faction", "peek_role")
        has_woken = card.wakes and card.faction != "cult" and SETUPS[board.setup].large
        return _EXPOSED[has_looked or has_woken]

    def _hides_it(self, speaker: int) -> bool:
        """Say whether every role that a speaker may have would rather mislead about the marks."""
        motives, call = motives_of(self._view.cards), self._view.board.predictions.get(speaker)
        return all(
            lie_rate(motives[role, call], is_sacrifice=True, is_sly=False) > 0.5
            for role in self._suspects[speaker]
        )

    def _is_refuted(self, said: Statement) -> bool:
        """Say whether the hearer's own eyes show a statement to be false."""
        match said:
            case HasRole(_, seat, roles):
                return set(roles).isdisjoint(self._suspects[seat])
            case IsAmong(_, marks, is_so):
                possible = set(possible_sacrifices(self._view))
                return possible.isdisjoint(marks) if is_so else possible <= set(marks)
        return False


def _subject(said: Statement) -> tuple[object, ...]:
    """Name what a statement is about. Any number of hands can be cleared, but only one accused."""
    match said:
        case HasRole(speaker, seat):
            return speaker, "role", seat
        case IsAmong(speaker, marks, False):
            return speaker, "cleared", marks
    return said.speaker, type(said)
