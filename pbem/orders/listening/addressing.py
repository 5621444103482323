"""To whom each part of a remark is spoken, and which simple question it puts to them."""

from itertools import groupby

from msgspec import Struct

from pbem.knowledge.statements import ANYONE, Topic
from pbem.orders.listening.hearing import Heard, Match

_MOST_UNKNOWN = 10  # words in the clause of a question. With more it is no simple one
_CUES: dict[str, Topic | None] = {  # the first that a question has is answered
    "cue holding": None,  # nobody knows their own marks
    "cue why": "why",
    "cue honesty": "word",
    "cue seen": "seen",
    "cue opinion": "word",
    "cue role": "role",
}


class SpokenPart(Struct, frozen=True):
    heard: Heard
    names: list[Match]  # by which it is addressed
    span: range  # of units

    @property
    def seats(self) -> list[int]:
        return [int(name.slots["who"]) for name in self.names] or [ANYONE]

    @property
    def text(self) -> str:
        """What it says, without those names."""
        units, text = self.heard.units, self.heard.text
        start = units[self.span.start].start
        pieces = []
        for name in self.names:
            pieces.append(text[start : units[name.start].start].rstrip("@＠"))
            start = units[name.end - 1].end
        return "".join([*pieces, text[start : units[self.span.stop - 1].end]]).strip(" ,:，：")

    def question(self, hearer: int, speaker: int) -> tuple[Topic | None, int, str]:
        """Give the topic of its question, whom that is about, and any role that it names."""
        heard = self.heard
        asking = {heard.sentence(match) for match in self.has("asking", "cue request")}
        for intent, topic in _CUES.items():
            for cue in self.has(intent):
                if heard.sentence(cue) in asking and heard.unknown_beside(cue) <= _MOST_UNKNOWN:
                    return (
                        topic,
                        self._subject(cue, hearer, speaker),
                        str(cue.slots.get("role", "")),
                    )
        return None, ANYONE, ""

    def has(self, *intents: str) -> list[Match]:
        return [match for match in self.heard.anywhere(*intents) if match.start in self.span]

    def _subject(self, cue: Match, hearer: int, speaker: int) -> int:
        """Find whom a question is about: the player who is meant last before its cue."""
        others = [name for name in _names(self.heard) if name not in self.names]
        not_meant = [name for name in self.has("name") if name not in others]

        def near(intent: str) -> list[Match]:
            found = (match for match in self.has(intent) if match not in not_meant)
            return [m for m in found if self.heard.sentence(m) == self.heard.sentence(cue)]

        if any(not cue.start <= who.start < cue.end for who in near("cue who")):
            return ANYONE
        meant = {match.start: int(match.slots["who"]) for match in near("name")}
        meant |= {match.start: speaker for match in near("cue speaker")}
        if cue.intent == "cue opinion":  # "do you trust Bob?" is not about "you"
            named = [seat for seat in meant.values() if seat != speaker]
            objects = [at for at in (m.start for m in near("cue hearer")) if at >= cue.end]
            return named[0] if named else hearer if objects else next(iter(meant.values()), ANYONE)
        meant |= {match.start: hearer for match in near("cue hearer")}
        before = [at for at in meant if at < cue.end]
        return meant[max(before)] if before else next(iter(meant.values()), hearer)


def parts_of(heard: Heard, speaker: int) -> list[SpokenPart]:
    """Split a remark where it turns to someone else."""
    names = [name for name in _names(heard) if name.slots["who"] != speaker]
    calls = sorted((n for n in names if _is_called(heard, n, names)), key=lambda name: name.start)
    groups = [list(group) for _, group in groupby(calls, heard.sentence)] or [[]]
    starts = [0, *(group[0].start for group in groups[1:]), len(heard.units)]
    return [
        SpokenPart(heard, group, range(*starts[at : at + 2])) for at, group in enumerate(groups)
    ]


def _names(heard: Heard) -> list[Match]:
    """List the names in a text. Where two overlap, the longer was meant."""
    found = heard.anywhere("name")

    def is_outdone(name: Match) -> bool:
        rivals = (other for other in found if other.start < name.end and name.start < other.end)
        return any(other.size > name.size for other in rivals)

    return [name for name in found if not is_outdone(name)]


def _is_called(heard: Heard, name: Match, names: list[Match]) -> bool:
    """Tell "Bob, are you lying?" from "Bob is lying"."""
    if name.start and heard.units[name.start - 1].text == "@":
        return True
    around = (*names, *heard.anywhere("cue calling"))
    skipped = {at for match in around for at in range(match.start, match.end)}
    clause = (at for at, unit in enumerate(heard.units) if unit.clause == heard.clause(name))
    rest = [at for at in clause if at not in skipped]
    if not rest or heard.after(name).lstrip().startswith((":", "：")):
        return len(heard.units) == len(skipped) or _is_at_an_end(heard, name, skipped)
    follows = heard.anywhere("cue hearer", "cue to hearer")
    return rest[0] > name.start and any(match.start == rest[0] for match in follows)


def _is_at_an_end(heard: Heard, name: Match, skipped: set[int]) -> bool:
    """Say whether a name opens or closes its sentence, as one in the midst of a list does not."""
    sentence = (at for at, unit in enumerate(heard.units) if unit.sentence == heard.sentence(name))
    rest = [at for at in sentence if at not in skipped]
    return not rest or not rest[0] < name.start < rest[-1]
