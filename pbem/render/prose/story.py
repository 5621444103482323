"""A stretch of a game's log as sentences. Each remark gets its number and its time."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from pbem.document import Heading, Line, Speech
from pbem.game import events as ge
from pbem.game.chronicle import Chronicle, in_play
from pbem.game.scene import Scene
from pbem.render.prose.bot_words import remark_text, whisper_text
from pbem.render.prose.narrator import Narrator, Said
from pbem.render.words import Words
from pbem.rules import events as ev


class Told(Struct, frozen=True):
    event: ev.Event
    block: Said

    @property
    def secret(self) -> bool:
        return self.block.secret


def tell(words: Words, scene: Scene, chosen: Iterable[int], zone: str) -> Iterator[Told]:
    """Tell the scene's entries at these places. One that was cancelled is told by its undo."""
    story = Story(words, scene, zone)
    for at in chosen:
        if at not in scene.chronicle.cancelled:
            yield from story.tell(at)


class Story:
    """Tells any entry of a scene, or of `entries` in its place, as things stood at the time."""

    def __init__(
        self, words: Words, scene: Scene, zone: str, entries: Sequence[ge.Entry] | None = None
    ) -> None:
        self._words, self._scene, self._zone = words, scene, zone
        self._entries = scene.entries if entries is None else entries
        self.chronicle = scene.chronicle if entries is None else Chronicle(entries)
        events = self.chronicle.events
        self._numbers = list(accumulate(isinstance(e, ge.TALK) and e.seen_by(None) for e in events))

    def tell(self, at: int) -> list[Told]:
        entry, w = self._entries[at], self._words
        event = entry.event
        if isinstance(event, ge.SaidAmongDead):
            return [self._among_the_dead(event, event.number, entry.at, event.name, event.text)]
        if isinstance(event, ge.RoomOpened):
            told = [Told(event, Heading(w("event.room_opened")))]
            for number, (moment, said) in enumerate(event.remarks, 1):
                text = said.text if isinstance(said, ge.Said) else ""
                told.append(self._among_the_dead(event, number, moment, said.name, text))
            return told
        blocks = [replace(b, secret=not event.seen_by(None)) for b in self._blocks(event, at)]
        if isinstance(event, ge.TALK):
            stamp = self._stamp("table", int(self._numbers[at]), entry.at)
            blocks = [replace(block, stamp=stamp) for block in blocks]
        return [Told(event, block) for block in blocks]

    def _blocks(self, event: ev.Event, at: int) -> list[Said]:
        w, cards, names = self._words, self._scene.view.cards, self.chronicle.names[at]
        language = self._scene.settings.language  # which bots speak, whatever the reader's is
        match event:
            case ge.BotSaid(seat=seat):
                text = remark_text(language, event, names, cards)
                return [Speech(w("speaker.player", name=names[seat]), text)]
            case ev.WhisperText():
                event = replace(event, text=whisper_text(language, event) or w("event.removed"))
            case ge.WhispersOpened(whispers):
                events = enumerate(self.chronicle.events)
                sent = (place for place, earlier in events if isinstance(earlier, ev.Whispered))
                told = (self._blocks(*pair)[0] for pair in zip(whispers, sent, strict=False))
                return [Line(w("event.whispers_opened")), *told]
            case ev.RoundBegan(number, starter, symbols, last):
                total = symbols + self._symbols_before(number, at)
                line = w("event.round_began", seat=names[starter], count=symbols, total=total)
                ending = [Line(w("event.last_round"), "alarm")] if last else []
                voice = Line(w(f"voice.round_{min(number, 5)}"), "quiet")
                return [Heading(w("round", round=number)), voice, Line(line), *ending]
            case ev.Skipped(seat) | ev.StarterPicked(int(seat)) if self._follows_a_skip(at):
                target = names.get(getattr(event, "target", 0))
                return [Line(w(f"event.by_the_host.{event.kind}", seat=names[seat], target=target))]
            case ge.Renamed(name, to) if name == to:  # the host has hidden both
                return []
            case ge.Undone():
                return [Line(w("event.undone"), "alarm"), *self._cancelled_by(at)]
        return [*Narrator(w, cards, names, self._zone).blocks(event), *self._voice(event)]

    def _follows_a_skip(self, at: int) -> bool:
        before = self.chronicle.events[at - 1]
        return isinstance(before, ge.HostDid) and before.what == "skip"

    def _voice(self, event: ev.Event) -> Iterator[Line]:
        """Add the story's own line to a death or the end. Only public facts choose it."""
        if isinstance(event, ev.Died):
            yield Line(self._words(f"voice.death_{event.seat % 3 + 1}"), "quiet")
        elif isinstance(event, ev.Ended):
            yield Line(self._words(f"voice.{event.ritual}"), "quiet")

    def _symbols_before(self, number: int, at: int) -> int:
        events = in_play(self.chronicle.events[:at])
        added = sum(event.by for event in events if isinstance(event, ev.TimeChanged))
        begun = (event for event in events if isinstance(event, ev.RoundBegan))
        return added + sum(event.symbols for event in begun if event.number < number)

    def _cancelled_by(self, undo: int) -> Iterator[Line]:
        for at in self.chronicle.undos[undo]:
            event = self.chronicle.events[at]
            for block in self._blocks(event, at) if event.seen_by(None) else ():
                if isinstance(block, Line):
                    yield Line(self._words("event.cancelled", what=block.text), "quiet")

    def _among_the_dead(
        self, event: ev.Event, number: int, at: datetime, name: str, text: str
    ) -> Told:
        speaker, text = self._words("speaker.dead", name=name), text or self._words("event.removed")
        return Told(
            event, Speech(speaker, text, not event.seen_by(None), self._stamp("dead", number, at))
        )

    def _stamp(self, room: str, number: int, at: datetime) -> str:
        w = self._words
        return w(f"stamp.{room}", number=number, time=w.when(at, self._zone, "brief"))
