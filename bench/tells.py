"""How much an onlooker can read from what bots do and say."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from pbem.bots import answers, talk
from pbem.knowledge.record import Record
from pbem.knowledge.statements import ANYONE, Address, Topic
from pbem.rules import events as ev
from pbem.rules.state import State
from pbem.rules.view import View

_QUESTIONS: tuple[Topic, ...] = ("role", "word", "seen")
_COMMON = 50  # how often a sign has to be seen to count as a tell


class Watched(NamedTuple):
    """What one seat did and said while its role was face down."""

    role: str
    moves: list[str]
    lines: list[str]


def report(games: Sequence[State]) -> Iterator[str]:
    signs: dict[str, list[float]] = defaultdict(list)
    for game in games:
        for sign, share in _signs(game):
            signs[sign].append(share)
    for sign, shares in sorted(signs.items()):
        yield f"{sign}: {fmean(shares):.0%} of {len(shares)}"
    seats = [seat for number, game in enumerate(games) for seat in _watch(game, Random(number))]
    yield f"remarks a game, unasked: {(sum(len(_unasked(s)) for s in seats)) / len(games):.1f}"
    sources: dict[str, list[list[str]]] = {
        "nothing": [[] for _ in seats],
        "moves": [seat.moves for seat in seats],
        "talk": [seat.lines for seat in seats],
        "moves and talk": [seat.moves + seat.lines for seat in seats],
    }
    for name, clues in sources.items():
        cases = list(zip((seat.role for seat in seats), clues, strict=True))
        right = _guessed(cases)
        margin = 1.96 * (right * (1 - right) / len(cases)) ** 0.5
        yield f"a role is guessed from {name}: {right:.1%} ±{100 * margin:.1f}{_sharpest(cases)}"


def _signs(game: State) -> Iterator[tuple[str, float]]:
    deal, board = game.deal, game.board
    seen: dict[int, str] = defaultdict(str)
    turns: Counter[int] = Counter()
    hasty: set[int] = set()
    yield "a mark picked at random is the sacrifice", 1 / sum(map(len, board.hands.values()))
    for event in game.events:
        match event:
            case ev.Asked("turn", (seat,)):
                turns[seat] += 1
            case ev.Saw(seat, marks):
                seen[seat] += marks
            case ev.Gave(seat, _, mark) | ev.Took(seat, _, mark):
                moved = "given" if isinstance(event, ev.Gave) else "taken"
                yield f"a mark {moved} is the sacrifice", mark == deal.sacrifice
                if mark in seen[seat]:
                    yield f"a mark {moved} by one who has seen it is", mark == deal.sacrifice
            case ev.Learnt(seat) if turns[seat] == 1:
                hasty.add(seat)
            case ev.WhisperText(tip=tip):
                yield "a whispered tip is true", tip == deal.sacrifice
    for claim in board.claims:
        said = "yes" if claim.said else "no"
        yield "a declaration is yes", bool(claim.said)
        yield f"a declaration of {said} is true", claim.said == (deal.sacrifice in claim.marks)
    for seat in board.hands:
        yield "a seat uses its whisper", seat in board.whispered
        if game.card(seat).ability == "predict":
            yield "a Prophet predicts", seat in board.predictions
        if game.card(seat).ability == "check_faction" and turns[seat]:
            yield "a Detective turns its card on its first turn", seat in hasty


def _watch(game: State, rng: Random) -> list[Watched]:
    """Go through a game with every seat talking, and each asked a question in every round."""
    seats = {seat: Watched(role, [], []) for seat, role in enumerate(game.deal.roles, 1)}
    public, before, spent = View(game.cards, None), View(game.cards, None), set[int]()
    for event in (event for event in game.events if event.seen_by(None)):
        public.apply(event)
        record = Record(public, public.board.claims)
        hidden = [seat for seat in public.board.living if seat not in public.board.face_up]
        if isinstance(event, ev.Took | ev.Gave | ev.Checked | ev.Whispered | ev.Declared):
            move = f"{event.kind} {event.said}" if isinstance(event, ev.Declared) else event.kind
            seats[event.seat].moves.extend([move] * (event.seat in hidden))
        elif isinstance(event, ev.RoundBegan):
            spent = set()
            for seat in hidden:
                asked = Address(seat, (), rng.choice(_QUESTIONS), rng.choice((seat, ANYONE)))
                if answer := answers.answer(record, asked, None):
                    seats[seat].lines.append(f"answer {answer.line}")
        elif isinstance(event, ev.Asked):
            free = [seat for seat in rng.sample(hidden, len(hidden)) if seat not in spent]
            if remark := talk.on_a_move(Record(before, before.board.claims), record, free):
                seats[remark.seat].lines.append(remark.line)
                spent.add(remark.seat)
            before = View.of(game.cards, None, public.history)
    return list(seats.values())


def _unasked(seat: Watched) -> list[str]:
    return [line for line in seat.lines if not line.startswith("answer")]


def _guessed(cases: Sequence[tuple[str, list[str]]]) -> float:
    """Guess each half's roles from their clues, by naive Bayes trained on the other half."""
    right, halves = 0, (cases[: len(cases) // 2], cases[len(cases) // 2 :])
    for known, unknown in (halves, halves[::-1]):
        dealt = Counter(role for role, _ in known)
        shown = Counter((role, clue) for role, clues in known for clue in clues)
        busy = Counter(role for role, clues in known for _ in clues)
        for truth, clues in unknown:
            scores = {
                role: log(count)
                - busy[role] / count
                + sum(log((shown[role, clue] + 1) / count) for clue in clues)
                for role, count in dealt.items()
            }
            right += max(scores, key=scores.__getitem__) == truth
    return right / len(cases)


def _sharpest(cases: Sequence[tuple[str, list[str]]]) -> str:
    """Find the one clue that most often means one role."""
    counts = Counter((clue, role) for role, clues in cases for clue in clues)
    totals = Counter(clue for _, clues in cases for clue in clues)
    shares = [(n / totals[c], c, role) for (c, role), n in counts.items() if totals[c] >= _COMMON]
    return "; the sharpest tell: {1} means {2}, {0:.0%}".format(*max(shares)) if shares else ""
