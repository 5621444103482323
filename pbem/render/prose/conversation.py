"""The table's talk with the moves around it, for the thread's mails and for a group's chat."""

from collections.abc import Iterable, Iterator

from pbem.document import Block, Line, Speech
from pbem.game import events as ge
from pbem.game.scene import Scene
from pbem.orders.mentions import cited
from pbem.render.prose.story import Story
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.text.fold import shorten

_EARLIER = 4  # entries that are shown above the first new remark
_GLIMPSE = 60  # characters of a remark that is cited, or that its reader has had before
_NOT_TOLD = (ge.RoomOpened, ge.WhispersOpened, ev.Began)


def without_asides(blocks: Iterable[Block]) -> list[Block]:
    """Leave out the small news, which a mail's reader has in their private thread."""
    return [block for block in blocks if not (isinstance(block, Line) and block.tone == "quiet")]


class Conversation:
    def __init__(self, w: Words, scene: Scene, zone: str) -> None:
        self._w, self._scene, self._story = w, scene, Story(w, scene, zone)
        self._remarks = [at for at, e in enumerate(scene.entries) if isinstance(e.event, ge.TALK)]

    def whole(self, at: int) -> Iterator[Block]:
        """Tell an entry. A remark is followed by the start of each that it cites."""
        for block in self._blocks(at):
            yield block
            numbers = cited(block.text) if isinstance(block, Speech) else ()
            places = (self._remarks[n - 1] for n in numbers if n <= len(self._remarks))
            for place in (place for place in places if place < at):
                yield from (self._glimpse(said, "└ ") for said in self._blocks(place))

    def before(self, first: int) -> list[Block]:
        """Give a little of what came before, with each remark cut short."""
        found: list[Block] = []
        for at in reversed(range(first)):
            if len(found) >= _EARLIER:
                break
            found[:0] = (self._glimpse(block, "") for block in without_asides(self._blocks(at)))
        return found

    def glimpses(self, places: list[int]) -> Iterator[Block]:
        return (self._glimpse(block, "") for at in places for block in self._blocks(at))

    def _blocks(self, at: int) -> list[Block]:
        if at in self._scene.chronicle.cancelled:
            return []
        return [one.block for one in self._story.tell(at) if not isinstance(one.event, _NOT_TOLD)]

    def _glimpse(self, block: Block, sign: str) -> Block:
        if not isinstance(block, Speech):
            return block
        return Speech(block.speaker, shorten(block.text, _GLIMPSE), stamp=sign + block.stamp)
