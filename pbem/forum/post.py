"""A post, before it is laid out for any one forum. Every text in it is treated as untrusted."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "quiet", "notice", "alarm"]


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Line:
    """The moderator's words."""

    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Speech:
    """A person's words, which must never pass for the moderator's."""

    speaker: str  # with its colon
    text: str


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]  # the first is the header


@dataclass(frozen=True)
class Code:
    """Short ASCII lines of ours, kept exactly."""

    lines: tuple[str, ...]


Block = Heading | Line | Speech | Grid | Code


@dataclass(frozen=True)
class Post:
    title: str
    blocks: list[Block]
