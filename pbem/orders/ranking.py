"""Ranking a seat's possible moves against the tokens of a text."""

from collections.abc import Iterator
from itertools import product

from pbem.orders.lexicon import Sense
from pbem.orders.phrases import Statement, Word
from pbem.rules import moves as mv
from pbem.rules.cards import Ability
from pbem.rules.legal import is_legal
from pbem.rules.view import View

LIKELY = 1.45  # the least score of a move that is offered as what was meant
_CLOSE = 0.1  # two scores this near are equally likely
_ABILITIES: dict[Sense, Ability | None] = {
    Sense.KILL: "kill",
    Sense.PEEK: "peek_marks",
    Sense.SWAP: "swap_marks",
    Sense.INVESTIGATE: "check_faction",
    Sense.PROTECT: "protect",
    Sense.USE: None,
}
_LOOKS = (Sense.PEEK, Sense.INVESTIGATE)  # which mean whatever the writer's card may look at
Scored = tuple[float, mv.Move]


def best_moves(statement: Statement, view: View) -> tuple[float, list[mv.Move]]:
    """Give the highest score, and the one or two moves that reach it.

    A move that the rules forbid can come first, so that its writer is told why.
    """
    ranker = _Ranker(statement, view)
    scored = {"starter": ranker.starters, "declare": ranker.answers}.get(
        view.decision or "", ranker.actions
    )
    scores: dict[mv.Move, float] = {}
    for score, move in scored():
        scores[move] = max(scores.get(move, 0), score + 0.3 * is_legal(view, move))
    top = max(scores.values(), default=0)
    return top, [move for move, score in scores.items() if score > top - _CLOSE][:2]


class _Ranker:
    def __init__(self, statement: Statement, view: View) -> None:
        self.said, self.view, self.hands = statement, view, view.board.hands
        # "I do not trust Bob, so I check him" names him only inside the negation.
        named = statement.of(Sense.PLAYER) or statement.of(Sense.PLAYER, negated_too=True)
        self.others = [word for word in named if word.value != view.seat]

    def actions(self) -> Iterator[Scored]:
        for verb in self.said.words:
            score = verb.weight - self.said.doubt_about(verb)
            match verb.sense:
                case Sense.CHECK:
                    yield from self._checks(verb, score + 0.15 * self.said.beside(verb, Sense.CARD))
                case Sense.TAKE | Sense.GIVE | Sense.TRANSFER:
                    yield from self._transfers(verb, score)
                case Sense.SUICIDE:
                    yield score + 0.6, mv.Suicide()
                case sense if sense in _ABILITIES:
                    yield from self._abilities(verb, score)
            if verb.sense in (Sense.CHECK, Sense.USE, *_LOOKS):
                yield from self._looks_at_no_player(verb, score)
            if verb.sense in (Sense.PREDICT, Sense.USE):
                yield from self._predictions(verb, score)
        # A player and a mark, with no verb that we know and no claim about it, is a transfer.
        is_claim = self.said.has(Sense.NOT, Sense.YES, Sense.NO, Sense.SACRIFICE, Sense.LIE)
        for mark in self.said.of(Sense.MARK) if self.others and not is_claim else ():
            doubt = self.said.doubt_about(mark, is_verb=False) + 0.04 * self.said.unexplained
            yield from self._transfers(mark._replace(sense=Sense.TRANSFER), 0.1 - doubt)

    def _checks(self, verb: Word, score: float) -> Iterator[Scored]:
        for name in self.others or self.said.of(Sense.PLAYER):
            yield score + self.said.bond(verb, name), mv.Check(int(name.value))

    def _abilities(self, verb: Word, score: float) -> Iterator[Scored]:
        # "Use my ability to look at Bob" is that ability, however well it also reads as a check.
        score += 0.6 * bool(self.said.of(Sense.USE)) + 0.2 * (verb.sense is Sense.INVESTIGATE)
        ability, own = _ABILITIES[verb.sense], self.view.card.ability
        if ability is None or (verb.sense in _LOOKS and own in ("peek_role", "peek_mark")):
            ability = own
        if ability == "predict" or (ability == "protect" != own):  # then it is only talk
            return
        marks = self.said.of(Sense.MARK, Sense.NTH) if ability == "peek_mark" else []
        for name in self.others:
            seat = int(name.value)
            mark = self._letter(marks[0], seat) if marks else None
            yield score + self.said.bond(verb, name), mv.Use(ability, seat, mark=mark)

    def _looks_at_no_player(self, verb: Word, score: float) -> Iterator[Scored]:
        card = self.view.card
        if self.others:
            return
        if card.aim == "nothing" and (verb.sense is not Sense.CHECK or self.said.of(Sense.PILE)):
            yield score + 0.4 + 0.5 * bool(self.said.of(Sense.PILE)), mv.Use(card.ability)
        for mark in self.said.of(Sense.MARK) if card.aim == "mark" else ():
            holder, letter = self.view.board.holder(str(mark.value)), str(mark.value)
            yield score + self.said.bond(verb, mark), mv.Use(card.ability, holder, mark=letter)

    def _predictions(self, verb: Word, score: float) -> Iterator[Scored]:
        for word in self.said.of(Sense.SUCCESS, Sense.FAILURE, negated_too=True):
            succeeds = (word.sense is Sense.SUCCESS) != word.negated
            yield score + 0.9, mv.Use("predict", None, "succeeded" if succeeds else "failed")

    def _transfers(self, verb: Word, score: float) -> Iterator[Scored]:
        marks: list[Word | None] = [*self.said.of(Sense.MARK, Sense.NTH)] or [None]
        names: list[Word | None] = [*self.others] or [None]
        for name, mark in product(names, marks):
            bonds = sorted(self.said.bond(verb, word) for word in (name, mark) if word)
            total = score + (bonds[-1] + 0.4 * sum(bonds[:-1]) if bonds else 0)
            if mark is None:
                total += 0.1 if self.said.of(Sense.CARD) else -0.25
            target = int(name.value) if name else None
            if verb.sense is not Sense.GIVE and (mark or verb.sense is Sense.TAKE):
                letter = self._letter(mark, target)
                yield total, mv.Take(target or self.view.board.holder(letter or "?"), letter)
            if verb.sense is not Sense.TAKE and target and (mark or verb.sense is Sense.GIVE):
                yield total, mv.Give(target, self._letter(mark, self.view.seat) or "")

    def _letter(self, mark: Word | None, owner: int | None) -> str | None:
        if mark and mark.sense is Sense.MARK:
            return str(mark.value)
        hand = self.hands.get(owner or 0, "")
        return hand[min(int(mark.value) if mark else 0, len(hand) - 1)] if hand else None

    def starters(self) -> Iterator[Scored]:
        cues = self.said.of(Sense.START)
        for name in self.said.of(Sense.PLAYER) or self.said.of(Sense.ME):
            bond = max((cue.weight * self.said.bond(cue, name) for cue in cues), default=0)
            score = 0.6 + name.weight + 0.6 * bond - self.said.doubt_about(name, is_verb=False)
            yield (
                score + 0.3 * (not self.said.unexplained),
                mv.Starter(int(name.value) or self.view.seat or 0),
            )

    def answers(self) -> Iterator[Scored]:
        """Score the answers, those after the last word for declaring above all others."""
        verbs = self.said.of(Sense.DECLARE)
        for word in self.said.words:
            if answer := self._answer(word):
                told = any(0 <= word.place - verb.place <= 4 for verb in verbs)
                score = 0.6 + word.weight + 0.5 * told + 0.3 * (answer in ("truth", "lie"))
                score += 0.1 * (len(self.said.words) == 1 and not self.said.unexplained)
                # The first answer is the answer, and what follows is mostly about something else.
                score -= self.said.doubt_about(word, is_verb=False) + 0.11 * min(word.phrase, 3) * (
                    not told
                )
                yield score, mv.Declare(answer)

    def _answer(self, word: Word) -> mv.Answer | None:
        match word.sense:
            case Sense.TRUTH | Sense.LIE:
                return "truth" if (word.sense is Sense.TRUTH) != word.negated else "lie"
            case Sense.NO:
                return "yes" if word.negated else "no"
            case Sense.YES | Sense.SACRIFICE:
                denied = word.negated or self.said.beside(word, Sense.NOT, Sense.NO)
                return "no" if denied else "yes"
            case Sense.NOT if not self.said.beside(
                word, Sense.OTHER, Sense.TRUTH, Sense.LIE, after=True
            ):
                return "no"
        return None
