"""The moves that the sentences in a text stand for, and how likely each is to be meant for now."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from pbem.errors import Refusal
from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.intents import ABILITIES, ANSWERS, MOVES, PLACES
from pbem.rules import moves as mv
from pbem.rules.cards import Ability
from pbem.rules.legal import complete
from pbem.rules.view import View

LIKELY = 0.45  # the least score of a move that comes first on a menu
_ONLY_IF_ASKED_FOR = ("declare truth", "declare lie", "suicide")
# What it costs a move to have one of these in its clause: before it, and after it.
_DOUBTS = {
    "not": (1.2, 0),
    "past": (1.0, 0.3),
    "you": (0.7, 0.3),
    "table": (0.6, 0),
    "wondering": (0.7, 0.5),
    "hedge": (0.3, 0),
}


class Found(NamedTuple):
    score: float
    move: mv.Move
    sources: tuple[Match, ...]  # its sentence, and any that gave it a name or a mark
    objection: Refusal | None = None  # of the rules


def ranked_moves(heard: Heard, view: View) -> list[Found]:
    """List each move once, the likeliest first. One that the rules forbid says why."""
    if not view.role:
        return []
    found = [*all_moves(heard, view), *_without_a_verb(heard, view)]
    for cue in reversed(second_thoughts(heard)):
        is_firm = not heard.is_a_post or cue.intent == "correction"
        if is_firm and any(one.score >= LIKELY and follows(one, cue) for one in found):
            found = [one if follows(one, cue) else _doubted(one) for one in found]
            break
    best: dict[mv.Move, Found] = {}
    for one in sorted(found, key=lambda one: -one.score):
        best.setdefault(one.move, one)
    return list(best.values())


def follows(found: Found, cue: Match) -> bool:
    return max(source.start for source in found.sources) > cue.start


def _doubted(found: Found) -> Found:
    return found._replace(score=found.score - 0.5)


def second_thoughts(heard: Heard) -> list[Match]:
    """List where the writer corrects or takes back what they wrote, or says only no."""
    cues = heard.of("correction", "take back", "not")
    return [cue for cue in cues if cue.intent != "not" or _stands_alone(heard, cue)]


def _stands_alone(heard: Heard, match: Match) -> bool:
    return heard.units[match.start].clause not in {
        unit.clause for at, unit in enumerate(heard.units) if not match.start <= at < match.end
    }


def all_moves(heard: Heard, view: View) -> Iterator[Found]:
    for match in heard.of(*MOVES):
        is_asked_for = heard.opens_with(match) and heard.unknown_beside(match) <= 2
        if match.intent in _ONLY_IF_ASKED_FOR and not is_asked_for:
            continue
        score = match.weight - 0.1 * match.slips + _context(heard, match)
        for who, mark in _completions(heard, match, view):
            sources = tuple(filter(None, (match, who, mark)))
            seat = int((who or match).slots.get("who", 0)) or None
            letter = str((mark or match).slots.get("mark", "")) or None
            if move := _move(match.intent, seat, letter, heard, view):
                cost = sum(_cost_of_borrowing(heard, match, other) for other in sources[1:])
                lacks_a_mark = isinstance(move, mv.Give | mv.Take) and not letter
                cost += lacks_a_mark * (0.7 if heard.is_a_post else 0.15)
                yield _judged(score - cost, move, sources, view)


def seems_to_move(heard: Heard) -> bool:
    """Say whether a text is likely to hold a move for now, whatever card its writer has."""
    return any(m.weight + 0.1 + _context(heard, m) >= LIKELY for m in heard.of(*MOVES))


def _judged(score: float, move: mv.Move, sources: tuple[Match, ...], view: View) -> Found:
    try:
        return Found(score + 0.1, complete(view, move, ahead=not view.decision), sources)
    except Refusal as refusal:
        return Found(score, move, sources, refusal)


def _without_a_verb(heard: Heard, view: View) -> Iterator[Found]:
    """Take any mark for a transfer, and any player for a check or the starter.

    That is likely only in a text that names nothing else, and has no sign of being talk.
    """
    named = [m for m in heard.matches if m.slots.get("who", view.seat) != view.seat and not m.slips]
    marked = [match._replace(weight=0) for match in heard.matches if "mark" in match.slots]
    signs = heard.of("table", "asking", "wondering", "take back", "not", "past")
    is_terse = len(heard.unknown) <= 8 and not (signs or heard.anywhere("cue claim"))
    players, marks = {m.slots["who"] for m in named}, {m.slots["mark"] for m in marked}
    is_alone = len(players) == 1 and len(marks) <= 1
    for match in marked if view.decision == "turn" else ():
        near = min(named, key=lambda name: _distance(heard, match, name), default=None)
        seat = int(near.slots["who"]) if near else None
        if move := _move("transfer", seat, str(match.slots["mark"]), heard, view):
            score = LIKELY if is_terse and is_alone else 0.1 + _context(heard, match) / 5
            yield _judged(score - 0.1, move, (match,), view)
    for match in (name._replace(weight=0) for name in named):
        seat, score = int(match.slots["who"]), _context(heard, match) / 5
        if view.decision == "starter":
            score = LIKELY if is_terse and is_alone and not heard.of("you") else score
            yield _judged(score - 0.1, mv.Starter(seat), (match,), view)
        elif view.decision == "turn":
            yield _judged(score - 0.1, mv.Check(seat), (match,), view)


def _context(heard: Heard, match: Match) -> float:
    """Score the signs that a sentence is the writer's own order for now, less those against."""
    turns = heard.beside(match, "correction", "therefore")
    since = max((turn.start for turn in turns if turn.start < match.start), default=-1)

    def before(intent: str) -> list[Match]:
        cues = (cue for cue in heard.anywhere(intent) if since < cue.start <= match.start)
        return [cue for cue in cues if heard.clause(cue) == heard.clause(match)]

    own = max((cue.start for cue in before("cue own")), default=-1)
    near = [m for m in heard.beside(match, *_DOUBTS) if m.start > since]
    near = [m for m in near if m.start > own or m.intent not in ("you", "table", "wondering")]
    subjects = [name for name in before("name") if own < name.start and name.end <= match.start]
    supposed = [
        c for c in heard.anywhere("cue supposing") if heard.clause(c) <= heard.clause(match)
    ]
    is_a_post, undecided = heard.is_a_post, heard.anywhere("cue undecided")
    leads = (cue for cue in heard.anywhere("cue own") if cue.start <= match.start)
    is_led_up_to = any(heard.is_close(cue, match) for cue in leads)
    costs = (
        max((_DOUBTS[m.intent][m.start > match.start] for m in near), default=0.0),
        0.7 * bool(subjects and (is_a_post or match.slots.get("who"))),  # "Mary checks Bob"
        0.9 * bool(before("cue later") and match.intent != "starter"),
        1.0 * any(heard.is_close(cue, match) for cue in supposed),
        0.7 * (is_a_post and heard.is_quoted(match)),
        0.7 * bool(before("cue reported")),
        1.0 * _speaks_to_its_target(heard, match),
        is_a_post * max((0.9 if cue.end > match.start else 0.3 for cue in undecided), default=0),
        0.25 * (is_a_post and not (is_led_up_to or heard.opens_with(match))),
        0.5 * (is_a_post and match.intent == "starter" and _is_only_a_name(heard, match)),
        min(0.08 * heard.unknown_beside(match) / max(match.size / 3, 0.5), 0.5),
    )
    return 0.3 * (own >= 0) - sum(costs)


def _speaks_to_its_target(heard: Heard, match: Match) -> bool:
    """Say whether a comma sets off the name that ends a sentence, as in "Take that, Bob!"."""
    names = (name for name in heard.anywhere("name") if name.end == match.end)
    before = (
        heard.text[: heard.units[name.start].start].rstrip()
        for name in names
        if name.start > match.start
    )
    return match.intent != "starter" and any(text.endswith((",", "，")) for text in before)


def _is_only_a_name(heard: Heard, match: Match) -> bool:
    return any((m.start, m.end) == (match.start, match.end) for m in heard.anywhere("name"))


def _cost_of_borrowing(heard: Heard, match: Match, other: Match) -> float:
    is_far = heard.sentence(other) != heard.sentence(match)
    return 0.04 + 0.1 * other.slips + 0.15 * is_far


def _completions(heard: Heard, match: Match, view: View) -> list[tuple[Match | None, Match | None]]:
    """Pair a sentence with each name and mark, elsewhere in the text, that it may lack."""
    if match.intent in ANSWERS:
        return [(None, None)]
    cues = [cue for cue in second_thoughts(heard) if match.end <= cue.start <= match.end + 6]

    def choices(slot: str, but: int | None) -> list[Match | None]:
        loose = [m for m in heard.matches if m is not match and m.slots.get(slot, but) != but]
        bare = [m for m in loose if m.intent in ("name", "mark")]
        if slot in match.slots or not loose:
            is_either = any(m.start == match.end for m in heard.of("or"))
            rivals = [m for m in loose if is_either and m.start == match.end + 1]
            rivals += (m for cue in cues for m in bare if cue.end <= m.start <= cue.end + 3)
            return [None, *rivals]
        return [min(loose, key=lambda other: _distance(heard, match, other))]

    if match.intent == "take" and "mark" in match.slots and "who" not in match.slots:
        return [(None, mark) for mark in choices("mark", None)]  # its holder is known
    names = choices("who", None if match.intent == "starter" else view.seat)
    marks = choices("mark", None) if match.intent not in ("check", "starter") else [None]
    return [(who, mark) for who in names for mark in marks]


def _distance(heard: Heard, match: Match, other: Match) -> float:
    gap = other.start - match.end if other.start >= match.end else match.start - other.end + 0.5
    is_denied = any(m.end == other.start for m in heard.beside(other, "not"))
    is_later = other.start > match.start and heard.sentence(other) != heard.sentence(match)
    is_apart = heard.clause(other) != heard.clause(match)
    is_spoken_to = other.start == 0 and bool(heard.anywhere("you"))  # "Bob, … I check you"
    gap = min(gap, 2) if is_spoken_to else gap
    return gap + 4 * is_apart + 8 * (other.slips + is_denied) + 30 * is_later


def _move(
    intent: str, seat: int | None, mark: str | None, heard: Heard, view: View
) -> mv.Move | None:
    if intent == "transfer" and mark:
        is_own = view.board.holder(mark) == view.seat
        intent, seat = ("give", seat) if is_own else ("take", None)
    is_a_peek = view.card.ability in ("peek_marks", "peek_mark") and heard.of("use")
    if intent == "check" and is_a_peek and not heard.of("not", "saving"):
        intent = "use"
    match intent.split():
        case ["check"] if seat:
            return mv.Check(seat)
        case ["take"] if seat or mark:
            return mv.Take(seat, mark or _by_place(heard, view, seat))
        case ["give"] if seat:
            hand = view.board.hands[view.seat or 0]
            return mv.Give(seat, mark or _by_place(heard, view, view.seat) or hand[:1])
        case ["starter"] if seat:
            return mv.Starter(seat)
        case ["declare", answer]:
            return mv.Declare(cast(mv.Answer, answer))
        case ["predict", ritual]:
            return mv.Use("predict", None, cast(mv.Ritual, ritual))
        case ["suicide"]:
            return mv.Suicide()
    return _ability(intent, seat, mark, view) if intent in ABILITIES else None


def _by_place(heard: Heard, view: View, owner: int | None) -> str | None:
    """Find the mark that is named by its place in a hand, such as the last."""
    hand = view.board.hands.get(owner or 0, "")
    for match in heard.anywhere(*PLACES) if hand else ():
        return hand[min(int(match.intent.split()[-1]), len(hand)) - 1]
    return None


def _ability(intent: str, seat: int | None, mark: str | None, view: View) -> mv.Use | None:
    card = view.card
    is_a_look = intent in ("peek_marks", "check_faction") and card.ability.startswith("peek")
    ability = card.ability if intent == "use" or is_a_look else cast(Ability, intent)
    if ability == "predict" or (ability == "protect" and card.ability != "protect"):
        return None  # it is only talk
    if ability == card.ability and card.aim == "nothing":
        return None if seat else mv.Use(ability)
    if ability == "peek_mark":
        return mv.Use(ability, seat, mark=mark) if seat or mark else None
    return mv.Use(ability, seat) if seat else None
