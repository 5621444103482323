"""A remark at the table to what it claims, and what it asks of whom."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from msgspec import Struct

from pbem.knowledge.statements import Address, Gist, HasRole, IsAmong, PleaseCheck, Statement
from pbem.orders.listening.addressing import SpokenPart, parts_of
from pbem.orders.listening.grammar import grammar_in
from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.questions import on_the_rules
from pbem.rules.view import View

_CLAIMS = ("check", "lying", "role", "cult", "good", "civilian", "blank", "sacrifice", "honest")
_MOST_STATEMENTS = 6


def gist_of(text: str, speaker: int, names: Mapping[int, str], public: View) -> Gist:
    """Read a remark, from public facts alone. A question or a supposition claims nothing."""
    roles = public.cards.by_name
    heard = Heard(text, names, roles, writer=speaker, grammar=grammar_in("table_talk"))
    seats = (int(match.slots["who"]) for match in heard.anywhere("name"))
    named = tuple(seat for seat in dict.fromkeys(seats) if seat != speaker)
    parts = parts_of(heard, speaker)
    calls = [name for part in parts for name in part.names]
    claims = [
        (matches[0].start, said)
        for matches in _clauses(heard)
        if (said := _Clause(heard, matches, speaker, named, calls, public).statement())
    ]

    def address(part: SpokenPart, seat: int) -> Address:
        said = tuple(said for at, said in claims if at in part.span)
        topic, about, role = part.question(seat, speaker)
        is_personal = part.has("cue hearer") or (topic == "why" and not part.has("cue speaker"))
        may_be_on_rules = part.has("asking") and not (topic and is_personal)
        pages = on_the_rules(part.text, names, roles) if may_be_on_rules else []
        return Address(seat, said, topic, about, role, tuple(pages))

    addresses = {s: address(part, s) for part in parts for s in part.seats}
    statements = tuple(dict.fromkeys(said for _, said in claims))[:_MOST_STATEMENTS]
    return Gist(statements, tuple(addresses.values()))


def _clauses(heard: Heard) -> Iterator[list[Match]]:
    """Group the matches by clause. The commas in a list of marks end none."""
    clause = heard.matches[:1]
    for before, match in pairwise(heard.matches):
        is_a_list = "mark" in before.slots and match.intent == "mark" and before.end == match.start
        if match.intent == "but" or (heard.clause(before) != heard.clause(match) and not is_a_list):
            yield clause
            clause = []
        clause.append(match)
    yield clause


class _Clause(Struct):
    heard: Heard
    matches: list[Match]
    speaker: int
    named: tuple[int, ...]  # in the whole remark
    calls: list[Match]  # the names by which it addresses people
    public: View

    def statement(self) -> Statement | None:
        claim = next((match for intent in _CLAIMS for match in self._of(intent)), None)
        if not claim or self._of("doubt") or (self._of("asking") and claim.intent != "check"):
            return None
        board, speaker, is_so = self.public.board, self.speaker, len(self._of("not")) % 2 == 0
        seat = self._subject(claim)
        if claim.intent in ("blank", "sacrifice"):
            letters = {str(match.slots["mark"]) for match in self.matches if "mark" in match.slots}
            marks = "".join(sorted(filter(board.holder, letters))) or board.hands.get(seat, "")
            return (
                IsAmong(speaker, marks, is_so == (claim.intent == "sacrifice")) if marks else None
            )
        if not seat or (claim.intent == "role" and not self._says_who_has(claim)):
            return None
        if claim.intent == "check":
            return PleaseCheck(speaker, seat, board.round) if is_so else None
        if claim.intent in ("lying", "honest"):
            return self._on_their_word(seat, is_true=is_so == (claim.intent == "honest"))
        return HasRole(speaker, seat, self._roles(claim, is_so))

    def _of(self, intent: str) -> list[Match]:
        return [match for match in self.matches if match.intent == intent]

    def _subject(self, claim: Match) -> int:
        """Find whom a claim is about. "You", "he" or nobody is the only player named, if any."""
        if "who" in claim.slots:
            return int(claim.slots["who"])
        nearest = self._nearest_person(claim)
        if nearest and nearest.intent != "you":
            return self.speaker if nearest.intent == "self" else int(nearest.slots["who"])
        is_implied = nearest or claim.intent != "sacrifice"
        return self.named[0] if len(self.named) == 1 and is_implied else 0

    def _nearest_person(self, claim: Match) -> Match | None:
        is_first_person = bool(self._of("self"))  # as in "Bob: I am the Officer"
        names = [n for n in self._of("name") if not (is_first_person and n in self.calls)]
        people = names or [match for match in self.matches if match.intent in ("self", "you")]
        return min(people, key=lambda match: abs(match.start - claim.start), default=None)

    def _says_who_has(self, role: Match) -> bool:
        """Tell "I am the Thief" from "I was robbed by the Thief", as a bot may quote the claim."""
        if any(match.start == role.end for match in self.heard.anywhere("cue possessive")):
            return False
        person = self._nearest_person(role) or role
        links = self.heard.anywhere("cue being", "not", "idiom", "self", "you")
        linking = {at for match in links for at in range(match.start, match.end)}
        return linking.issuperset(range(min(person.end, role.end), max(person.start, role.start)))

    def _on_their_word(self, seat: int, *, is_true: bool) -> Statement | None:
        """Take a word on someone's honesty to be about their latest declaration."""
        theirs = [c for c in self.public.board.claims if c.seat == seat and c.said is not None]
        return (
            IsAmong(self.speaker, theirs[-1].marks, theirs[-1].said == is_true) if theirs else None
        )

    def _roles(self, claim: Match, is_so: bool) -> tuple[str, ...]:
        def fits(role: str, faction: str) -> bool:
            if claim.intent == "good":
                return faction != "cult"
            return role == claim.slots.get("role") or faction == claim.intent

        cards = self.public.cards.roles
        return tuple(role for role, card in cards.items() if fits(role, card.faction) == is_so)
