"""A mail of the table's thread: talk, with the moves around it. It is made from a public scene."""

from collections.abc import Iterator

from pbem.document import Block, Line, Section
from pbem.game import events as ge
from pbem.game.scene import PublicScene, Scene
from pbem.render.mail import bbs
from pbem.render.mail.layout import Form, Letter, Replies, lay_out
from pbem.render.prose.conversation import Conversation, without_asides
from pbem.render.prose.summary import situation
from pbem.render.words import Words, words_in
from pbem.rules import events as ev
from pbem.text.language import Language

_RECENT = 8  # remarks that are shown beside a note for the host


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
    thread = Conversation(w, scene, zone)
    unsent = range(len(entries) - new, len(entries))
    first = next((at for at in unsent if isinstance(entries[at].event, ge.TALK)), len(entries))
    head = Section(w(f"thread.head_{voice}"), [Line(w("thread.to_moderator"), "small")], "thread")
    talk = without_asides(block for at in range(first, len(entries)) for block in thread.whole(at))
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
    yield from Conversation(w, scene, zone).glimpses(remarks[-_RECENT:])
    for number, (then, whisper) in enumerate(whispers, 1):
        said = w("event.whispered", seat=then[whisper.seat], target=then[whisper.target])
        yield Line(f"#W{number} {said}", "small")
