"""What people claim or ask for in their talk, as bots are handed it.

These are stored, so names and fields are a file format.
"""

from msgspec import Struct


class _Statement(Struct, frozen=True, tag_field="says", tag=True, omit_defaults=True):
    speaker: int


class HasRole(_Statement, frozen=True):
    """A seat has one of these roles: a claim, an accusation or a defence."""

    seat: int
    roles: tuple[str, ...]


class IsAmong(_Statement, frozen=True):
    """The sacrifice is among these marks, or is not."""

    marks: str
    is_so: bool


class PleaseCheck(_Statement, frozen=True):
    seat: int
    round: int  # in which it was asked


Statement = HasRole | IsAmong | PleaseCheck


class Gist(Struct, frozen=True):
    """All that bots make of one remark."""

    statements: tuple[Statement, ...] = ()
    topic: str = ""  # what a bot would answer about
    named: tuple[int, ...] = ()  # other than its speaker
    is_question: bool = False
