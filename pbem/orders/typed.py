"""A line as it was typed, beside the folded form in which orders are looked for."""

from msgspec import Struct

from pbem.text.fold import fold_char
from pbem.text.vocabulary import Spelt

LONGEST_ORDER = 200  # characters; only talk runs on past it
SEPARATORS = " \t\u3000\xa0:："


class FoldedLine(Struct, frozen=True):
    typed: str
    folded: str  # its start, with single spaces
    offsets: tuple[int, ...]  # for each folded character, its place in `typed`

    @classmethod
    def of(cls, typed: str) -> "FoldedLine":
        folded: list[str] = []
        offsets: list[int] = []
        for at, char in enumerate(typed[:LONGEST_ORDER]):
            for piece in fold_char(char):
                if not piece.isspace() or (folded and folded[-1] != " "):
                    folded.append(" " if piece.isspace() else piece)
                    offsets.append(at)
        return cls(typed, "".join(folded).rstrip(), tuple(offsets))

    @property
    def is_short(self) -> bool:
        """Whether `folded` is all of it."""
        return len(self.typed) <= LONGEST_ORDER

    def runs_on(self, start: Spelt[str]) -> bool:
        """Say whether the word that it starts with is only part of a longer one."""
        following = self.folded[len(start.folded) :][:1]
        return start.stands_apart and following.isascii() and following.isalnum()

    def after(self, length: int, separators: str = SEPARATORS) -> "FoldedLine":
        """Cut off the start of the line, up to so many folded characters."""
        start = self.offsets[length - 1] + 1 if length else 0
        return FoldedLine.of(self.typed[start:].lstrip(separators).rstrip())
