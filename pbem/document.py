"""The one model of what people read, before it is laid out for a mail, a forum or a terminal.

A post is one section, of the five kinds of block that any forum can show. A mail is several, which
may also hold the blocks below those. Every text in a block is treated as untrusted.
"""

from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "quiet", "notice", "alarm", "small", "receipt", "result"]
Part = Literal["both", "text", "html"]  # of a mail, in which a block is shown


def longest_word(text: str) -> int:
    """Measure it in Latin letters. Any other character counts as two."""
    widths = (2 * len(word) - len(word.encode("ascii", "ignore")) for word in text.split())
    return max(widths, default=0)


class Heading(Struct, frozen=True):
    text: str
    secret: bool = False


class Line(Struct, frozen=True):
    """The moderator's words."""

    text: str
    tone: Tone = "plain"
    secret: bool = False
    part: Part = "both"  # a mail's buttons and marks say some things
    link: str = ""


class Speech(Struct, frozen=True):
    """A person's words, which must never pass for the moderator's."""

    speaker: str  # with its colon
    text: str
    secret: bool = False
    stamp: str = ""  # a remark's number and time

    @property
    def lead_in(self) -> str:
        return f"{self.stamp} {self.speaker}" if self.stamp else self.speaker


class Grid(Struct, frozen=True):
    rows: tuple[tuple[str, ...], ...]  # the first is the header


class Code(Struct, frozen=True):
    """Short ASCII lines of ours, kept exactly."""

    lines: tuple[str, ...]


class Fold(Struct, frozen=True):
    """The end of what a locked phone may show as a mail's preview."""


class Button(Struct, frozen=True):
    label: str
    order: str  # empty for one that opens the table's thread
    spoken: str = ""  # for a screen reader, if the label makes sense only in its row


class Buttons(Struct, frozen=True):
    """A line of them. Only a mail's HTML part has buttons."""

    buttons: list[Button]
    secret: bool = False


class Column(Struct, frozen=True):
    """Buttons for each row of the table."""

    title: str
    buttons: dict[int, list[Button]]  # by seat

    @property
    def across(self) -> int:
        """How many buttons to make room for, side by side."""
        return min(max(map(len, self.buttons.values())), 4)


class Seat(Struct, frozen=True):
    number: int
    name: str
    marks: str
    role: str  # once face up
    remarks: list[str]
    alive: bool


class Seats(Struct, frozen=True):
    """The table, as one reader knows it."""

    seats: list[Seat]
    faces: dict[str, bool]  # by mark: is it the sacrifice?
    notes: dict[int, str]  # by seat, what stands beside its name
    takes: dict[str, Button] = {}  # by mark, each of which is then its own button
    columns: list[Column] = []
    in_one_line: bool = False  # in the text part

    @property
    def is_stacked(self) -> bool:
        """Whether each name needs a row of its own, so that none is broken in a word."""
        room = 6 if any(column.title for column in self.columns) else 14
        return any(longest_word(seat.name) > room for seat in self.seats)

    @property
    def across(self) -> int:
        """How many marks to make room for, side by side."""
        return min(max(len(seat.marks) for seat in self.seats), 3 if self.columns else 6)


class ClaimRow(Struct, frozen=True):
    round: str
    by: str
    about: str
    marks: str
    said: str
    now: str
    verdict: str  # by the reader's own eyes


class Claims(Struct, frozen=True):
    rows: list[ClaimRow]


class Verbatim(Struct, frozen=True):
    """A post inside a mail, already laid out for PTT."""

    text: str
    part: Part = "both"


Block = Heading | Line | Speech | Grid | Code | Fold | Buttons | Seats | Claims | Verbatim


class Section(Struct):
    title: str
    blocks: list[Block] = []
    style: Literal["plain", "urgent", "secret", "tight", "thread", "buttons"] = "plain"

    def add(self, text: str, tone: Tone = "plain", *, secret: bool = False) -> None:
        self.blocks.append(Line(text, tone, secret))
