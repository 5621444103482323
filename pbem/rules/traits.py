"""What every order can say of itself, whether it is a move of the game or not."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

Readers = Literal["table", "player", "host", "self"]


class Traits(Struct, frozen=True, tag_field="move", tag=str.lower, omit_defaults=True):
    """The base of all orders. One that has `readers` also has a field `text`."""

    @property
    def readers(self) -> Readers | None:
        return None

    @property
    def words(self) -> str:
        return str(getattr(self, "text", ""))

    def saying(self, text: str) -> Self:
        return replace(self, text=text)

    @property
    def is_grave(self) -> bool:
        """Whether it kills, or gives up what cannot be had back. A mere yes never picks it."""
        return False

    @property
    def is_on_the_situation(self) -> bool:
        """Whether it would do something else once the game has moved on."""
        return False

    @property
    def adds_up(self) -> bool:
        """Whether giving it twice does more than giving it once."""
        return False

    @property
    def address(self) -> str:
        """The mail address that it names, until the channel puts a person id in its place."""
        return ""
