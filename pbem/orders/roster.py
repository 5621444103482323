"""Which player a word means: a name, a unique prefix of one, or a seat number."""

import re
from collections.abc import Mapping, Sequence

from pbem.errors import Refusal
from pbem.text.fold import fold, is_solid, likeness_of, squeeze

_NUMBER = re.compile(r"(?:seat|player|座位|玩家|第)?([1-9一二三四五六七八九])(?:号玩家|号|位)?(.*)")
MARK = re.compile("[a-r]")
COMMON_WORD = re.compile(
    "[a-r]|me|my|it|no|not|him|her|he|us|we|the|all|you|your|this|out|up|in|on|as|for|now|care|"
    "please|我|你|他|我们"
)


class Roster:
    def __init__(self, names: Mapping[int, str], others: Sequence[str] = ()) -> None:
        """Take the seats' names, and those of the `others` whom only a host's order can name."""
        self.names, self._others = dict(names), others
        self._keys = {seat: squeeze(name) for seat, name in names.items()}

    def with_others(self) -> "Roster":
        """Add those who have no seat, under numbers that are no seat's."""
        others = dict.fromkeys(name for name in self._others if name not in self.names.values())
        return Roster(self.names | dict(enumerate(others, 100)))

    def exact(self, text: str) -> int | None:
        """Find the seat with this whole name or number, or both as a prompt shows them."""
        key = squeeze(text)
        for seat, name in self._keys.items():
            if name == key:
                return seat
        if number := _NUMBER.fullmatch(key):
            seat = "123456789一二三四五六七八九".index(number[1]) % 9 + 1
            if seat in self._keys and number[2] in ("", self._keys[seat]):
                return seat
        return next((seat for seat, name in self._keys.items() if key == f"{name}{seat}"), None)

    def starting(self, text: str) -> list[int]:
        key = squeeze(text)
        return [seat for seat, name in self._keys.items() if key and name.startswith(key)]

    def find(self, text: str) -> int | None:
        """Find a seat by name, number, or a unique prefix that is no mark or common word."""
        if seat := self.exact(text):
            return seat
        if squeeze(text) in map(squeeze, self._others):  # so it is no prefix of a seat's name
            return None
        seats = self.starting(text)
        return seats[0] if len(seats) == 1 and not COMMON_WORD.fullmatch(squeeze(text)) else None

    def require(self, text: str) -> int:
        """Find a seat as `find` does, or refuse and name the likeliest."""
        if seat := self.find(text):
            return seat
        likely = [seat for seat, _ in self.leading(fold(text))] or self.resembling(text)
        raise Refusal("did_you_mean", seat=likely[0]) if likely else Refusal("no_such_player")

    def leading(self, folded: str) -> list[tuple[int, int]]:
        """List each seat whose whole name starts the text, and where it ends. Longest first."""
        solid = [at for at, char in enumerate(folded) if is_solid(char)]
        key = "".join(folded[at] for at in solid)
        found = [
            (seat, solid[len(name) - 1] + 1)
            for seat, name in self._keys.items()
            if name and key.startswith(name)
        ]
        whole = [
            (s, end) for s, end in found if not re.fullmatch("[a-z0-9]{2}", folded[end - 1 :][:2])
        ]
        return sorted(whole, key=lambda pair: -pair[1])

    def resembling(self, text: str) -> list[int]:
        """List the seats whose names start with a text or are spelt much like it, best first."""
        key = squeeze(text)
        likeness = {seat: likeness_of(key, name) for seat, name in self._keys.items()}
        if len(key) > 1:
            likeness |= dict.fromkeys(self.starting(text), 1.0)
        alike = [seat for seat in likeness if likeness[seat] >= (0.6 if key.isascii() else 0.5)]
        return sorted(alike, key=lambda seat: -likeness[seat])
