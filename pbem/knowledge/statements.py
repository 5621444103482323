"""What people claim or ask for in their talk, as bots are handed it.

Statements are stored, so their names and fields are a file format.
"""

from typing import Literal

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


Topic = Literal["why", "seen", "word", "role"]
ANYONE = 0


class Address(Struct, frozen=True):
    """The part of a remark that is spoken to one seat, or to `ANYONE`."""

    seat: int
    statements: tuple[Statement, ...] = ()
    topic: Topic | None = None  # of its question, if it has one that is understood
    about: int = ANYONE  # whose word or role is asked about
    role: str = ""  # that is asked about
    pages: tuple[str, ...] = ()  # the moderator's answers, if it asks about the rules


class Gist(Struct, frozen=True):
    """All that bots make of one remark."""

    statements: tuple[Statement, ...] = ()
    addresses: tuple[Address, ...] = ()
