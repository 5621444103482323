"""A mail of the table's thread: talk, with the moves around it. It is made from a public scene."""

from collections.abc import Iterable, Iterator

from pbem.game import events as ge
from pbem.game.scene import PublicScene, Scene
from pbem.orders.mentions import cited
from pbem.render import bbs
from pbem.render.parts import Form, Letter, Replies, lay_out
from pbem.render.story import Story
from pbem.render.summary import situation
from pbem.render.words import Words, words_in
from pbem.rules import events as ev
from pbem.text.document import Block, Line, Section, Speech
from pbem.text.fold import shorten
from pbem.text.language import Language

_EARLIER = 4  # entries that are shown above the first new remark
_RECENT = 8  # remarks that are shown beside a note for the host
_GLIMPSE = 60  # characters of a remark that is cited, or that its reader has had before
_NOT_TOLD = (ge.RoomOpened, ge.WhispersOpened, ev.Began)


def subject(w: Words, game: str, key: str, form: Form = "whole") -> str:
    return f"[{game}] {w('thread.title_on_a_bbs' if form == 'bbs' else 'thread.title')} #{key}"


def write(
    scene: PublicScene,
    new: int,
    voice: str,
    language: Language,
    zone: str,
    mailbox: str,
    key: str,
    form: Form = "whole",
) -> Letter:
    """Write the last `new` entries, from their first remark on. `voice` is where a reply goes."""
    w, entries = words_in(language), scene.entries
    thread = Thread(w, scene, zone)
    unsent = range(len(entries) - new, len(entries))
    first = next((at for at in unsent if isinstance(entries[at].event, ge.TALK)), len(entries))
    head = Section(w(f"thread.head_{voice}"), [Line(w("thread.to_moderator"), "small")], "thread")
    talk = _without_asides(block for at in range(first, len(entries)) for block in thread.whole(at))
    sections = [
        head,
        Section(w("thread.earlier"), thread.before(first), "tight"),
        Section(w("thread.new"), [*talk, Line(situation(w, scene, zone), "small")]),
    ]
    line = subject(w, scene.game, key, form)
    if form == "bbs":
        return bbs.lay_out(w, line, sections, [])
    replies = Replies(mailbox, f"[{scene.game}] #{key}")
    return lay_out(w, "thread", line, replies, sections, [] if form == "whole" else None)


def recent(w: Words, scene: Scene, zone: str) -> Iterator[Block]:
    """Show a host the numbers by which the latest remarks, and any whispers, can be removed."""
    events, names = scene.chronicle.events, scene.chronicle.names
    remarks = [at for at, event in enumerate(events) if isinstance(event, ge.Said | ge.Pushed)]
    whispers = [(names[at], e) for at, e in enumerate(events) if isinstance(e, ev.Whispered)]
    yield Line(w("thread.recent"), "small")
    yield from Thread(w, scene, zone).glimpses(remarks[-_RECENT:])
    for number, (then, whisper) in enumerate(whispers, 1):
        said = w("event.whispered", seat=then[whisper.seat], target=then[whisper.target])
        yield Line(f"#W{number} {said}", "small")


def _without_asides(blocks: Iterable[Block]) -> list[Block]:
    """Leave out the small news, which a mail's reader has in their private thread."""
    return [block for block in blocks if not (isinstance(block, Line) and block.tone == "quiet")]


class Thread:
    """The table's talk and moves as blocks, for its mails and for a group's chat."""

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
            found[:0] = (self._glimpse(block, "") for block in _without_asides(self._blocks(at)))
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
