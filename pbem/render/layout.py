"""The pieces of a mail, which the text and HTML templates each lay out in their own way."""

from typing import NamedTuple

from msgspec import Struct

from pbem.forum.post import Heading, Line, Speech
from pbem.render.seats import Seat


class Row(NamedTuple):
    text: str
    style: str = "plain"  # a tone, `heading`, `speech` or `option`
    secret: bool = False
    speaker: str = ""

    @classmethod
    def of(cls, block: Heading | Line | Speech, secret: bool) -> "Row":
        if isinstance(block, Speech):
            return cls(block.text, "speech", secret, block.speaker)
        return cls(block.text, block.tone if isinstance(block, Line) else "heading", secret)


class Button(NamedTuple):
    label: str
    order: str


class Buttons(NamedTuple):
    """A line of them. Only the HTML part has buttons."""

    label: str
    buttons: list[Button]
    secret: bool = False


class Seats(NamedTuple):
    seats: list[Seat]
    faces: dict[str, bool]
    you: int | None


class Article(NamedTuple):
    text: str


Item = Row | Buttons | Seats | Article


class Section(Struct):
    title: str
    items: list[Item] = []
    style: str = "plain"

    def add(self, text: str, style: str = "plain", *, secret: bool = False) -> None:
        self.items.append(Row(text, style, secret))


class File(NamedTuple):
    name: str
    type: str
    text: str


class Letter(Struct):
    subject: str
    sender_name: str
    text: str
    html: str
    unsubscribe: str
    files: list[File]
