"""A stretch of a game's log as sentences. Each remark gets its number and its time."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from pbem.forum.post import Heading, Line, Speech
from pbem.game import events as ge
from pbem.game.scene import Scene
from pbem.render.bot_words import remark_text, whisper_text
from pbem.render.narrator import Narrator, Said
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.text.language import Language


class Told(Struct, frozen=True):
    event: ev.Event
    block: Said
    stamp: str = ""

    @property
    def secret(self) -> bool:
        return not self.event.seen_by(None)

    @property
    def stamped(self) -> Said:
        """The block, with any stamp before its speaker."""
        if self.stamp and isinstance(self.block, Speech):
            return Speech(f"{self.stamp} {self.block.speaker}", self.block.text)
        return self.block


def tell(words: Words, scene: Scene, chosen: Iterable[int], zone: str) -> Iterator[Told]:
    """Put the scene's entries at these places, given in rising order, into sentences."""
    story, reached = Story(Narrator(words, scene.view.cards, zone), scene.settings.language), 0
    for at in chosen:
        story.pass_over(scene.entries[reached:at])
        yield from story.tell(scene.entries[at])
        reached = at + 1


class Story:
    """Tells a log's entries, each of which it must be given in turn."""

    def __init__(self, narrator: Narrator, language: Language) -> None:
        """Bots speak the game's `language`, whatever the narrator's is."""
        self.narrator, self._language, self._remarks = narrator, language, 0

    def pass_over(self, entries: Sequence[ge.Entry]) -> None:
        for entry in entries:
            if not isinstance(entry.event, ge.TALK):
                self.narrator.follow(entry.event)
            elif entry.event.seen_by(None):
                self._remarks += 1

    def tell(self, entry: ge.Entry) -> list[Told]:
        event, w = entry.event, self.narrator.words
        if isinstance(event, ge.SaidAmongDead):
            told = [self._among_the_dead(event, event.number, entry.at, event.name, event.text)]
        elif isinstance(event, ge.RoomOpened):
            told = [Told(event, Heading(w("event.room_opened")))]
            for number, (at, said) in enumerate(event.remarks, 1):
                told.append(self._among_the_dead(event, number, at, said.name, said.text))
        else:
            is_talk = isinstance(event, ge.TALK)
            stamp = self._stamp("table", self._remarks + 1, entry.at) if is_talk else ""
            told = [Told(event, block, stamp) for block in self._blocks(event)]
        self.pass_over([entry])
        return told

    def _blocks(self, event: ev.Event) -> list[Said]:
        narrator, w = self.narrator, self.narrator.words
        match event:
            case ge.BotSaid(seat=seat):
                text = remark_text(self._language, event, narrator.names, narrator.cards)
                return [Speech(w("speaker.player", name=narrator.names[seat]), text)]
            case ge.BotTalkSet(on):
                return [Line(w("event.bots_talk" if on else "event.bots_keep_quiet"), "notice")]
            case ev.WhisperText():
                event = self._with_text(event)
            case ge.WhispersOpened(whispers):
                event = ge.WhispersOpened(tuple(map(self._with_text, whispers)))
        return narrator.blocks(event)

    def _with_text(self, whisper: ev.WhisperText) -> ev.WhisperText:
        return replace(whisper, text=whisper_text(self._language, whisper))

    def _among_the_dead(
        self, event: ev.Event, number: int, at: datetime, name: str, text: str
    ) -> Told:
        speaker = self.narrator.words("speaker.dead", name=name)
        return Told(event, Speech(speaker, text), self._stamp("dead", number, at))

    def _stamp(self, room: str, number: int, at: datetime) -> str:
        w = self.narrator.words
        return w(f"stamp.{room}", number=number, time=w.when(at, self.narrator.zone, "brief"))
