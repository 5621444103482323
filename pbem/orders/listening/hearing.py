"""Finding the example sentences in a text, and the set of them that best accounts for it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from pbem.orders.listening.grammar import Grammar, Part, Sentence, grammar_in
from pbem.orders.listening.spotting import Spot, Spots, spot
from pbem.orders.listening.units import units_of
from pbem.text.language import Language

LONGEST = 2000  # characters that are matched, which is all of a text that may be published
_SEATS = {"seat": "{who}", "me": "{me}"}  # the intents that fill a slot of other sentences
_CUES = ("cue", "sign-up")  # intents that are looked for anywhere, and account for nothing
_MOST_PADDING = 6  # words between two parts of a sentence
_MOST_IN_AN_ORDER = 8  # units that are not known. With more, a text is mostly talk
_QUOTED = re.compile(r"「[^」]*」|『[^』]*』|“[^”]*”|\"[^\"]*\"|(?<!\w)'.*?'(?!\w)")
# In units accounted for. So a long sentence beats two short ones, and what was typed beats a slip.
_COST_OF_A_MATCH, _COST_OF_A_SLIP = 0.3, 0.4


class Match(NamedTuple):
    intent: str
    start: int  # among the units
    end: int
    slots: dict[str, int | str]
    weight: float
    slips: int
    size: int  # units that its parts matched
    language: Language


class Heard:
    """One text. `matches` do not overlap, and `unknown` are the units that none accounts for."""

    def __init__(
        self,
        text: str,
        names: Mapping[int, str] | None = None,
        roles: Mapping[str, str] | None = None,
        only: Collection[str] | None = None,
        writer: int | None = None,
        grammar: Grammar | None = None,
    ) -> None:
        """Hear a text from the seat `writer`, with the sentences of all intents or `only` some."""
        self.text, self.units = text, units_of(text[:LONGEST])
        self._grammar = grammar or grammar_in()
        self._spots: Spots = spot(self._grammar, text, self.units, names or {}, roles or {})
        self._padding: dict[int, int] = {}
        for word in self._grammar.padding & self._spots.keys():
            for at, found in self._spots[word].items():
                self._padding[at] = max(found.end, self._padding.get(at, 0))
        self._spot_seats(names or {}, writer)
        sentences = (s for s in self._grammar.sentences if only is None or s.intent in only)
        self._all = [match for sentence in sentences for match in self._matches(sentence)]
        self.matches = [m for m in self._best_cover() if m.intent != "idiom"]
        covered = {at for match in self.matches for at in range(match.start, match.end)}
        self.unknown = [at for at in range(len(self.units)) if at not in covered]
        self.is_whole = not self.unknown and len(text) <= LONGEST
        self.is_a_post = len(self.unknown) > _MOST_IN_AN_ORDER
        self._found: dict[str, list[Match]] = defaultdict(list)
        for match in self._all:
            self._found[match.intent].append(match)
        self._in_clause: dict[int, list[Match]] = defaultdict(list)
        for match in self.matches:
            self._in_clause[self.clause(match)].append(match)

    def of(self, *intents: str) -> list[Match]:
        return self._among(self.matches, intents)

    def anywhere(self, *intents: str) -> list[Match]:
        """List the matches of these intents, though they overlap others."""
        return self._among([match for one in intents for match in self._found[one]], intents)

    def beside(self, match: Match, *intents: str) -> list[Match]:
        """List the matches of these intents in the same clause as another."""
        return self._among(self._in_clause[self.clause(match)], intents)

    def _among(self, matches: list[Match], intents: tuple[str, ...]) -> list[Match]:
        if not self._grammar.intents.issuperset(intents):
            raise ValueError(f"no sentence has one of these intents: {intents}")
        return [match for match in matches if match.intent in intents]

    def is_only(self, *intents: str) -> bool:
        """Say whether sentences of these intents account for every word."""
        return self.is_whole and len(self.of(*intents)) == len(self.matches)

    def opens_with(self, match: Match) -> bool:
        """Say whether only courtesies and words that lead up to it stand before a match."""
        leading = self.of("courtesy", "excuse", "filler", "lead-in", "this turn", "favour")
        return sum(m.end - m.start for m in leading if m.end <= match.start) == match.start

    def clause(self, match: Match) -> int:
        return self.units[match.start].clause

    def sentence(self, match: Match) -> int:
        return self.units[match.start].sentence

    def is_close(self, one: Match, other: Match) -> bool:
        """Say whether two matches stand in one sentence, and no more than a clause apart."""
        is_near = abs(self.clause(one) - self.clause(other)) <= 1
        return is_near and self.sentence(one) == self.sentence(other)

    def is_quoted(self, match: Match) -> bool:
        place = self.units[match.start].start
        return any(q.start() < place < q.end() for q in _QUOTED.finditer(self.text))

    def unknown_beside(self, match: Match) -> int:
        clauses = {self.units[at].clause for at in (match.start, match.end - 1)}
        return sum(self.units[at].clause in clauses for at in self.unknown)

    def after(self, match: Match) -> str:
        """Give the text that follows a match, as it was typed."""
        return self.text[self.units[match.end - 1].end :]

    def _spot_seats(self, names: Mapping[int, str], writer: int | None) -> None:
        """Let "seat 3" stand wherever a name can, and "me" wherever `{me}` does."""
        for sentence in self._grammar.sentences:
            for match in list(self._matches(sentence)) if sentence.intent in _SEATS else ():
                seat = match.slots.get("number", writer)
                if isinstance(seat, int) and seat in names:
                    self._spots[_SEATS[sentence.intent]][match.start] = Spot(match.end, seat)

    def _matches(self, sentence: Sentence) -> Iterator[Match]:
        """Match a sentence from each place where it could start."""
        spotted = self._spots.keys()
        for part in sentence.parts:
            if not part.is_optional and spotted.isdisjoint(part.choices):
                return
        parts = [(part, part.choices & spotted) for part in sentence.parts]
        for first, (part, choices) in enumerate(parts):
            for start in sorted({at for choice in choices for at in self._spots[choice]}):
                empty = Match(
                    sentence.intent, start, start, {}, sentence.weight, 0, 0, sentence.language
                )
                yield from self._extended(empty, parts[first:])
            if not part.is_optional:
                break

    def _extended(self, match: Match, parts: list[tuple[Part, frozenset[str]]]) -> list[Match]:
        """List each way of matching the rest of a sentence, by where it ends."""
        ways = {match.end: match}
        for number, (part, choices) in enumerate(parts):
            longer = dict(ways) if part.is_optional and number else {}
            for way in ways.values():
                for at, choice in self._next(part, choices, way.end, is_first=not number):
                    found = self._spots[choice][at]
                    slot = (
                        {choice[1:-1].replace("me", "who"): found.value} if choice[0] == "{" else {}
                    )
                    size, rival = way.size + found.end - at, longer.get(found.end)
                    agrees = all(
                        way.slots.get(name, value) == value for name, value in slot.items()
                    )
                    if agrees and not (rival and rival.size >= size):
                        slots, slips = way.slots | slot, way.slips + found.is_slip
                        longer[found.end] = way._replace(
                            end=found.end, slots=slots, slips=slips, size=size
                        )
            ways = longer
        return list(ways.values())

    def _next(
        self, part: Part, choices: frozenset[str], start: int, *, is_first: bool
    ) -> list[tuple[int, str]]:
        """List where a part stands next, after only padding unless it may follow anything."""
        places = [start]
        while not is_first and places[-1] in self._padding and len(places) <= _MOST_PADDING:
            places.append(self._padding[places[-1]])
        if part.follows_anything:
            later = (at for choice in choices for at in self._spots[choice] if at >= start)
            places = sorted(later)[:1]
        return [
            (at, choice) for at in places for choice in sorted(choices) if at in self._spots[choice]
        ]

    def _best_cover(self) -> list[Match]:
        """Choose the matches, none overlapping, that account for the most units."""
        ending: dict[int, list[Match]] = {}
        for match in self._all:
            if not match.intent.startswith(_CUES) and match.intent not in _SEATS:
                ending.setdefault(match.end, []).append(match)
        best: list[tuple[float, list[Match]]] = [(0, [])]
        for end in range(1, len(self.units) + 1):
            best.append(best[-1])
            for match in ending.get(end, ()):
                score, earlier = best[match.start]
                score += end - match.start - _COST_OF_A_MATCH - _COST_OF_A_SLIP * match.slips
                score += 0.01 * (match.weight + len(match.slots) / 10)  # decides a tie
                if score > best[end][0] + 1e-6:
                    best[end] = (score, [*earlier, match])
        return best[-1][1]
