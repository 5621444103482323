"""A text's tokens in their phrases: what is negated, corrected, hedged, or said of someone else."""

from typing import NamedTuple

from pbem.orders.lexicon import Sense
from pbem.orders.tokens import Token

_VERBS = {sense for sense in Sense if sense.value <= Sense.SUICIDE.value}
_ANSWERS = {Sense.YES, Sense.NO, Sense.NOT, Sense.TRUTH, Sense.LIE, Sense.SACRIFICE}
# A correction replaces what was said of each of these, and leaves the others standing.
_SLOTS = [_VERBS, {Sense.PLAYER}, {Sense.MARK, Sense.NTH}, {Sense.SUCCESS, Sense.FAILURE}, _ANSWERS]
_GLUE = (Sense.FILLER, Sense.LINK, Sense.PLAYER)  # "Bob or Mary" binds both alike
_DOUBTS = {Sense.QUESTION: 1.0, Sense.YOU: 0.9, Sense.HEARSAY: 0.9, Sense.HEDGE: 0.7}


class Word(NamedTuple):
    sense: Sense
    weight: float
    value: int | str
    place: int  # among the words
    phrase: int
    negated: bool


class Statement:
    def __init__(self, tokens: list[Token]) -> None:
        self._all = _in_phrases(tokens)
        self.words = _as_corrected(self._all)
        self.is_corrected = len(self.words) < len(self._all)
        self._affirmed = [word for word in self.words if not word.negated]
        self.words = [w for w in self.words if not (w.negated and w.sense in _VERBS)]

    def of(self, *senses: Sense, negated_too: bool = False) -> list[Word]:
        return [w for w in (self.words if negated_too else self._affirmed) if w.sense in senses]

    def has(self, *senses: Sense) -> bool:
        return any(word.sense in senses for word in self._all)

    @property
    def unexplained(self) -> int:
        return sum(word.sense is Sense.OTHER for word in self._all)

    @property
    def hedges_a_move(self) -> bool:
        """Whether it corrects, starts with a condition, or doubts in few words or with a verb."""
        doubts = self.has(Sense.NOT, Sense.HEDGE, Sense.QUESTION)
        has_verb = any(word.sense in _VERBS and word.weight > 0.5 for word in self._all)
        opens = any(word.sense is Sense.HEDGE for word in self._all[:3])
        is_curt = doubts and len(self._all) <= 3
        return self.has(Sense.CORRECT) or opens or is_curt or (doubts and has_verb)

    def beside(self, word: Word, *senses: Sense, after: bool = False) -> bool:
        """Say whether a word's phrase has one of these senses or, with `after`, has it next."""
        near = self._all[word.place + 1 :][:1] if after else self._all
        return any(other.phrase == word.phrase and other.sense in senses for other in near)

    def bond(self, verb: Word, argument: Word) -> float:
        """Score, up to 1, how surely a name or a mark belongs to a verb."""
        low, high = sorted((verb.place, argument.place))
        between = sum(word.sense not in _GLUE for word in self._all[low + 1 : high])
        apart = 0.06 * min(between, 4) + 0.12 * min(abs(verb.phrase - argument.phrase), 2)
        return argument.weight * (1 - apart - 0.12 * (argument.place < verb.place))

    def doubt_about(self, word: Word, *, is_verb: bool = True) -> float:
        """Score how unlikely it is that a word is the writer's own order."""
        phrase = [other for other in self._all if other.phrase == word.phrase]
        before = [other for other in phrase if other.place < word.place]
        # A weak verb is easily part of some other saying, so its whole phrase counts.
        near = phrase if is_verb and word.weight < 1 else before
        doubts = (_DOUBTS.get(other.sense, 0) for other in near if is_verb or other.weight == 1)
        doubt = max(doubts, default=0.0)
        if is_verb:
            doubt += 0.7 * self.beside(word, Sense.YOU, after=True)
            doubt += 0.11 * any(
                other.sense in _VERBS and other.weight >= word.weight for other in before
            )
        doubt = max(doubt, 0.9 * any(other.sense is Sense.QUESTION for other in phrase))
        if not is_verb and self.beside(word, Sense.DECLARE):
            doubt = min(doubt, 0.9 * self.beside(word, Sense.QUESTION))
        if is_verb and self._has_other_subject(before, phrase):
            doubt += 0.7
        unknown = sum(other.sense is Sense.OTHER for other in phrase)
        return doubt + min(0.05 * unknown / word.weight**2, 0.6)

    def _has_other_subject(self, before: list[Word], phrase: list[Word]) -> bool:
        """Say whether a player stands before the verb, and another, or the writer, after it."""
        if len({word.value for word in before if word.sense is Sense.PLAYER}) > 1:
            return True
        objects = [w for w in phrase[len(before) :] if w.sense in (Sense.PLAYER, Sense.ME)]
        for at, word in enumerate(before):
            is_linked = any(w.sense is Sense.LINK for w in before[max(at - 1, 0) : at + 2])
            if word.sense is Sense.PLAYER and not is_linked and objects:
                return not any(w.sense is Sense.MARK for w in phrase)
        return False


def _in_phrases(tokens: list[Token]) -> list[Word]:
    """Number the phrases. A negation reaches to the end of its own."""
    words: list[Word] = []
    phrase, negated = 0, False
    for token in tokens:
        if token.sense is Sense.BREAK:
            phrase += bool(words) and words[-1].phrase == phrase
            negated = False
            continue
        negated &= token.sense is not Sense.CORRECT
        words.append(Word(token.sense, token.weight, token.value, len(words), phrase, negated))
        negated |= token.sense is Sense.NOT
    return words


def _as_corrected(words: list[Word]) -> list[Word]:
    """Drop the words that a later correction replaces."""
    spoken = {word.phrase for word in words if word.sense not in (Sense.NOT, Sense.FILLER)}
    for cue in list(words):
        is_bare_no = cue.sense is Sense.NOT and cue.phrase not in spoken
        if cue.sense not in (Sense.CORRECT, Sense.RETRACT) and not is_bare_no:
            continue
        replaced = _replaced_after(cue, words, is_bare_no=is_bare_no)
        words = [w for w in words if w.place > cue.place or w.sense not in replaced]
    return words


def _replaced_after(cue: Word, words: list[Word], *, is_bare_no: bool) -> set[Sense]:
    """Give the senses that the words after a correction say anew."""
    later = {w.sense for w in words if w.place > cue.place and not w.negated and w.weight > 0.5}
    slots = [slot for slot in _SLOTS[: -1 if is_bare_no else None] if later.intersection(slot)]
    if _SLOTS[1] in slots and (_VERBS in slots or any(w.sense is Sense.TAKE for w in words)):
        slots.append(_SLOTS[2])  # a mark to take goes with its holder
    return {sense for slot in slots for sense in slot}
