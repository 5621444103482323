"""What a member's own words add up to. Nothing here acts: it says what is likely, and how sure."""

from functools import cached_property
from itertools import groupby

from pbem.orders.listening import certainty, moves
from pbem.orders.listening.certainty import HARMLESS
from pbem.orders.listening.grammar import grammar_in
from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.messages import message_in
from pbem.orders.listening.moves import LIKELY
from pbem.orders.model import Ask, Away, Order, Plain, Response
from pbem.orders.roster import Roster
from pbem.rules import moves as mv
from pbem.rules.view import View
from pbem.text.times import DAY, HOUR

_POSSIBLE = 0.1  # the least score of a move that is shown beside another reading
_MOST_TOPICS = 2
_RESPONSES = ("confirm", "act", "yes", "ok", "no")
_CLEAR = 0.85  # the least score of a move that counts for more than a question word elsewhere
_HEDGES = ("not", "take back", "correction", "hedge", "wondering", "asking", "past", "or")
_REQUESTS: dict[str, Order] = {
    "extend": Plain("extend"),
    "leave": Plain("leave"),
    "come back": Plain("take_over"),
    "again": Plain("again"),
    **{f"page {page}": Ask(page) for page in ("status", "rules", "help", "transcript")},
}
# The intents that are not listened for, by the decision that the writer has to make.
_DEAF_TO: dict[str, tuple[str, ...]] = {
    "declare": ("check", "take", "give", "transfer", "starter"),
    "starter": ("check", "take", "give", "transfer", *moves.ANSWERS),
}
_DEAF_OTHERWISE = ("starter", "declare yes", "declare no")


class Meaning:
    def __init__(self, text: str, roster: Roster, view: View | None) -> None:
        self._roster, self._view = roster, view
        whole = self._hear(text)
        self.message, cut = message_in(whole, is_declaring=self._decision == "declare")
        self._whole = whole
        self._heard = self._hear(text[:cut]) if self.message else whole

    @property
    def _decision(self) -> mv.Decision | None:
        return self._view.decision if self._view else None

    def _hear(self, text: str) -> Heard:
        view, seat = self._view, self._view.seat if self._view else None
        cards = view.cards.roles.items() if view else ()
        roles = {name: role for role, card in cards for name in card.name.values()}
        deaf_to = _DEAF_TO.get(self._decision or "", _DEAF_OTHERWISE)
        deaf_to += ("again",) if view else ()
        return Heard(text, self._roster.names, roles, (*deaf_to, *_RESPONSES), seat)

    @cached_property
    def _moves(self) -> list[moves.Found]:
        if not (self._view and self._view.role) or isinstance(self.message, mv.Whisper):
            return []
        found = moves.best_moves(self._heard, self._view)
        every = moves.all_moves(self._heard, self._view)
        checks = any(isinstance(one.move, mv.Check) and one.score >= _CLEAR for one in every)
        is_ahead = self._decision != "declare" and not checks
        return [one for one in found if not (is_ahead and isinstance(one.move, mv.Declare))]

    @cached_property
    def likely(self) -> list[list[Order]]:
        """One reading, two that are equally likely, or none."""
        message = [self.message] if self.message else []
        found = [self._with_answer(one.move) for one in self._moves if one.score >= LIKELY]
        if (request := self._request()) and not (found and self._moves[0].score >= _CLEAR):
            found = [[request]]
        elif isinstance(request, Away):
            found = [[*reading, request] for reading in found]
        return [[*reading, *message] for reading in found] or ([message] if message else [])

    @property
    def possible(self) -> list[list[Order]]:
        return [[one.move] for one in self._moves if one.score >= _POSSIBLE]

    def _with_answer(self, move: mv.Move) -> list[Order]:
        """Keep a check together with the declaration that was sent ahead with it."""
        found = moves.all_moves(self._heard, self._view) if self._view else ()
        others = [one.move for one in found if one.score >= LIKELY]
        checks = [other for other in (move, *others) if isinstance(other, mv.Check)]
        answers = [other for other in others if isinstance(other, mv.Declare)]
        is_either = isinstance(move, mv.Check | mv.Declare)
        return [checks[0], answers[0]] if is_either and checks and answers else [move]

    def _request(self) -> Order | None:
        heard = self._heard
        meant = [m for m in heard.of("away", *_REQUESTS) if _is_affirmed(heard, m)]
        lengths = [_seconds(match) for match in heard.anywhere("cue length")]
        intents = {match.intent for match in meant}
        if "away" in intents and "extend" not in intents and lengths:
            return Away(max(lengths))
        if asked := next((order for name, order in _REQUESTS.items() if name in intents), None):
            return asked
        return Away(DAY) if any(m.weight > 1 for m in meant) else None

    @property
    def is_sure(self) -> bool:
        """Whether it is one ordinary move, and every word is accounted for."""
        if self.message or not self._view or len(self._moves) != 1:
            return False
        return certainty.is_sure(self._heard, self._view, self._moves[0])

    def agrees_with(self, move: Order) -> bool:
        """Say whether it is a yes, with no other words than some that repeat this move."""
        heard = Heard(self._whole.text, self._roster.names, deaf_to=("starter", *moves.ANSWERS))
        name = type(move).__name__.lower()
        allowed = (*_RESPONSES[:-1], *HARMLESS, "lead-in", "name", "mark", "this turn", name)
        repeated = {getattr(move, "target", None), getattr(move, "mark", None)}
        return (
            heard.is_whole
            and bool(heard.of("confirm", "yes", "ok"))
            and len(heard.of(*allowed)) == len(heard.matches)
            and all(m.end < len(heard.units) for m in heard.of("lead-in"))
            and {value for match in heard.matches for value in match.slots.values()} <= repeated
        )

    @cached_property
    def topics(self) -> list[str]:
        """What it asks the moderator about. Empty unless it is a question for the moderator."""
        heard = self._whole
        is_asking = bool(heard.of("asking") or heard.anywhere("cue asking"))
        if not (is_asking or heard.of("wondering")) or self.message or self._request():
            return []
        if self.likely and not self._asks_about_its_move():
            return []
        found = sorted(heard.anywhere("cue about "), key=lambda m: -m.size * m.weight)
        names = heard.anywhere("name")
        if heard.anywhere("opinion") or (names and heard.anywhere("you")):
            return []
        is_for_others = names or heard.anywhere("table")
        is_plain = found and (found[0].weight >= 1 or heard.anywhere("cue self"))
        if not is_plain and (is_for_others or not (found or is_asking)):
            return []
        best = [match for match in found if match.weight >= min(found[0].weight, 1)]
        topics = [f"{m.intent.split()[-1]} {m.slots.get('role', '')}".strip() for m in best]
        return list(dict.fromkeys(topics))[:_MOST_TOPICS] or ["topics"]

    def _asks_about_its_move(self) -> bool:
        """Tell "what if I check Bob?" from "may I check Bob?"."""
        heard, best = self._whole, self._moves[0]
        if isinstance(best.move, mv.Use) and heard.anywhere("cue asking"):
            return True
        if not heard.of("asking"):
            return (
                any(heard.beside(source, "hedge", "wondering") for source in best.sources)
                and best.score < _CLEAR
            )
        is_open = heard.of("hedge", "past", "wondering") or best.score < _CLEAR
        return bool(is_open or isinstance(best.move, mv.Declare | mv.Suicide))

    @property
    def unused(self) -> str:
        """The clauses that gave nothing to the likeliest reading, and are more than a courtesy."""
        heard = self._heard
        used = {
            heard.units[at].clause
            for one in self._moves[:1]
            for m in one.sources
            for at in (m.start, m.end - 1)
        }
        used |= {heard.clause(match) for match in heard.of("away", *_REQUESTS)}
        plain = heard.of(
            *HARMLESS, "lead-in", "favour", "asking", "this turn", "next round", "correction"
        )
        spoken = set(range(len(heard.units))) - {at for m in plain for at in range(m.start, m.end)}
        left = {heard.units[at].clause for at in spoken} - used
        runs = (
            list(run)
            for is_left, run in groupby(heard.units, lambda u: u.clause in left)
            if is_left
        )
        return " / ".join(heard.text[run[0].start : run[-1].end] for run in runs)

    @property
    def is_hedged(self) -> bool:
        """Whether some words may deny it, take it back or make it conditional."""
        return bool(self._heard.of(*_HEDGES))

    @property
    def is_corrected(self) -> bool:
        """Whether the writer put something else in the place of what they began with."""
        cues = moves.second_thoughts(self._heard)
        sources = (match for one in self._moves[:1] for match in one.sources)
        return bool(cues) and any(match.start > cues[0].start for match in sources)

    @property
    def takes_back(self) -> bool:
        return bool(self._heard.of("take back")) and not self.is_corrected

    @property
    def is_private(self) -> bool:
        """Whether it speaks of whispering, so that it is never offered as talk."""
        return any(match.weight >= 1 for match in self._whole.of("whisper"))

    @property
    def is_aside(self) -> bool:
        """Whether it turns from the table to the moderator or the host."""
        return bool(self._whole.anywhere("aside", "to host"))

    @property
    def is_for_host(self) -> bool:
        return any(match.start < 3 for match in self._whole.anywhere("to host"))

    @property
    def is_for_table(self) -> bool:
        """Whether it opens by addressing everyone, or another player with `@`."""
        return any(match.start == 0 for match in self._whole.anywhere("cue address"))

    @property
    def is_remark(self) -> bool:
        """Whether it is too much, or too plainly about the others, to be a yes or a no."""
        heard = self._whole
        return bool(heard.anywhere("name", "table")) or len(heard.unknown) > 6

    @property
    def is_terse(self) -> bool:
        return len(self._heard.unknown) <= 1 and not self._heard.of("you", "wondering")

    @property
    def is_brief(self) -> bool:
        return len(self._heard.unknown) <= 6

    @property
    def is_empty(self) -> bool:
        """Whether it has no words, as a reaction has none."""
        return not any(unit.text.isalnum() for unit in self._whole.units)

    @property
    def renames(self) -> bool:
        """Whether it says that the writer's name is wrong."""
        return bool(self._whole.anywhere("cue rename"))

    @property
    def passes(self) -> bool:
        return bool(self._heard.of("pass")) and self.is_brief


def response_in(text: str) -> Response | None:
    """Read a text that says no more than yes or no."""
    heard_intents = {*_RESPONSES, *HARMLESS, "take back"}
    heard = Heard(text, deaf_to={s.intent for s in grammar_in().sentences} - heard_intents)
    intents = {match.intent for match in heard.matches} - set(HARMLESS)
    if not (heard.is_whole and intents):
        return None
    if intents & {"no", "take back"}:
        return "no" if intents <= {"no", "take back", "act"} else None
    if intents & {"confirm", "act"}:
        return "confirm"
    return "yes" if intents == {"yes"} else "ok"


def _is_affirmed(heard: Heard, request: Match) -> bool:
    """Say whether a request is made, as against denied, supposed or asked about."""
    doubts = heard.beside(request, "not", "hedge", "table")
    is_asked_about = heard.beside(request, "wondering") and not request.intent.startswith("page")
    is_aside = heard.unknown_beside(request) > 8
    return not (is_asked_about or is_aside or any(m.start < request.start for m in doubts))


def _seconds(length: Match) -> int:
    unit = {"hours": HOUR, "days": DAY, "weekend": 2 * DAY, "week": 7 * DAY}
    return int(length.slots.get("number", 1)) * unit[length.intent.split()[-1]]
