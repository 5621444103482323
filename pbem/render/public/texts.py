"""The texts that every mail of a game shares. They are made from the public scene alone."""

from msgspec import Struct

from pbem.document import Section
from pbem.forum import ptt
from pbem.forum.markup import for_forum
from pbem.game.scene import PublicScene
from pbem.render.public.replay import replay
from pbem.render.public.transcript import Transcript
from pbem.render.words import words_in
from pbem.text.language import Language

_ON_A_PHONE = 56  # columns, at which that transcript is not wrapped a second time
MOST_REMARKS = 60  # in the round's transcript at the foot of a mail; the attachment has them all


class Paste(Struct, frozen=True):
    """One article, ready to paste into PTT's editor."""

    file_name: str
    title: str
    body: str


class PublicTexts:
    """Makes each text once for each language, however many mails hold it."""

    def __init__(self, scene: PublicScene, mailbox: str) -> None:
        self.scene, self.mailbox = scene, mailbox
        self._made: dict[tuple[str, Language], str] = {}

    def latest(self, language: Language) -> str:
        """Get the post for the foot of a mail: this round's, or else the recruiting notice."""
        if ("latest", language) not in self._made:
            transcript = self._transcript(language)
            if self.scene.standing.in_lobby:
                text = _with_title(transcript.recruit(), language)
            elif transcript.current_round:
                text = _with_title(transcript.latest(MOST_REMARKS), language, _ON_A_PHONE)
            else:
                text = _with_title(transcript.game(), language)
            self._made["latest", language] = text
        return self._made["latest", language]

    def whole_game(self, language: Language) -> str:
        if ("game", language) not in self._made:
            self._made["game", language] = _with_title(self._transcript(language).game(), language)
        return self._made["game", language]

    def replay(self, language: Language) -> str:
        if ("replay", language) not in self._made:
            self._made["replay", language] = replay(words_in(language), self.scene)
        return self._made["replay", language]

    def pastes(self, language: Language, count: int) -> list[Paste]:
        """Make the articles that the last so many public entries call for."""
        transcript, total = self._transcript(language), len(self.scene.entries)
        posts = transcript.posts_for(range(total - count, total))
        return [p for label, make in posts.items() for p in self._parts(transcript, label, make())]

    def asked_for(
        self, kind: str, number: int, form: str, standings: Section | None
    ) -> list[Paste]:
        """Make the articles of one post, in the game's language."""
        transcript = self._transcript(self.scene.settings.language)
        label = f"round-{number or transcript.current_round}" if kind == "round" else kind
        post = standings if standings and kind == "standings" else transcript.named(kind, number)
        if form == "ptt-paste":
            return self._parts(transcript, label, post)
        return [Paste(f"{self.scene.game}-{label}-{form}.txt", post.title, for_forum(post, form))]

    def _parts(self, transcript: Transcript, label: str, post: Section) -> list[Paste]:
        stem = f"{self.scene.game}-{label}"
        return [
            Paste(
                f"{stem}-{number}-paste.txt" if number > 1 else f"{stem}-paste.txt",
                part.title,
                ptt.body(part.blocks, "ptt-paste"),
            )
            for number, part in enumerate(transcript.articles(post), 1)
        ]

    def _transcript(self, language: Language) -> Transcript:
        return Transcript(words_in(language), self.scene, self.mailbox)


def _with_title(post: Section, language: Language, columns: int = ptt.COLUMNS) -> str:
    title = words_in(language)("post.title", title=ptt.title(post.title))
    return f"{title}\n\n{ptt.body(post.blocks, columns=columns)}"
