"""The public record of a game as forum posts."""

from collections.abc import Iterable, Iterator

from pbem.forum import ptt
from pbem.forum.post import Block, Code, Grid, Heading, Line, Post
from pbem.game import events as ge
from pbem.game.scene import PublicScene
from pbem.game.standing import Standing, in_play
from pbem.render import seats, story
from pbem.render.summary import answers, credit, pace, situation
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.rules import seal
from pbem.rules.view import View


class Transcript:
    def __init__(self, words: Words, scene: PublicScene, mailbox: str = "") -> None:
        if not isinstance(scene, PublicScene):
            raise TypeError("a transcript is made from the public scene")
        self.words, self.scene, self.mailbox = words, scene, mailbox
        self.rounds = _rounds(entry.event for entry in scene.entries)

    @property
    def current_round(self) -> int:
        return self.scene.view.board.round

    def recruit(self) -> Post:
        w, scene = self.words, self.scene
        dealt = list(scene.standing.names.values())  # then it recruits for the waiting list
        lobby = dealt or scene.standing.lobby
        places = len(dealt) or scene.settings.seats - scene.settings.bots
        blocks: list[Block] = [*self._opening(), Line(w("post.pitch")), Heading(w("post.how"))]
        blocks += [
            Line(w("post.join", mailbox=self.mailbox, game=scene.game), "notice"),
            Line(w("post.watch", game=scene.game)),
            *map(Line, pace(w, scene)),
            Heading(w("post.seats", count=len(lobby), seats=places)),
            Line(w.listed(lobby) or w("post.nobody_yet")),
        ]
        return Post(self._title("recruit"), blocks)

    def round(self, number: int, most_remarks: int | None = None) -> Post:
        places = [at for at, label in enumerate(self.rounds) if label == number]
        talk = [at for at in places if isinstance(self.scene.entries[at].event, ge.TALK)]
        cut = set(talk[:-most_remarks]) if most_remarks else set()
        blocks = self._opening()
        if cut:
            blocks.append(Line(self.words("post.cut", count=len(cut)), "quiet"))
        blocks += self._story(at for at in places if at not in cut)
        if number != self.current_round:
            blocks += self._table(places[-1] + 1)
        elif self.scene.standing.ended:
            blocks += self._revealed()
        else:
            blocks += self._status()
        return Post(self._title("round", round=number), blocks)

    def game(self) -> Post:
        blocks = [*self._opening(), *self._story(range(len(self.rounds)))]
        blocks += self._ending() if self.scene.standing.ended else self._status()
        return Post(self._title("game"), blocks)

    def since(self, start: int) -> Post:
        """Make the text to add to an article that already has so many entries."""
        places = range(start, len(self.rounds))
        blocks = [*([] if start else self._opening()), *self._story(places)]
        if any(isinstance(self.scene.entries[at].event, ev.Ended) for at in places):
            blocks += self._ending()
        return Post(self._title("game"), blocks)

    def reveal(self) -> Post:
        entries = enumerate(self.scene.entries)
        ending = self._story(at for at, entry in entries if isinstance(entry.event, ev.Ended))
        return Post(self._title("reveal"), [*self._opening(), *ending, *self._ending()])

    def articles(self, post: Post) -> list[Post]:
        """Split a post into PTT articles: just the one, unless it is too long."""
        first, *rest = groups = ptt.parts(post.blocks)
        if not rest:
            return [Post(ptt.title(post.title), first)]
        return [
            Post(
                ptt.title(post.title, f" ({number}/{len(groups)})"),
                [Heading(self.words("post.part", number=number, count=len(groups))), *blocks],
            )
            for number, blocks in enumerate([first, *(self._opening() + more for more in rest)], 1)
        ]

    def _title(self, kind: str, **details: object) -> str:
        return self.words(f"title.{kind}", game=self.scene.game, **details)

    def _opening(self) -> list[Block]:
        w, scene = self.words, self.scene
        return [Line(w("post.name", game=scene.game), "notice"), Line(credit(w, scene), "quiet")]

    def _story(self, places: Iterable[int]) -> Iterator[Block]:
        zone = self.scene.settings.timezone
        for event, block, _ in story.tell(self.words, self.scene, places, zone):
            yield block
            if isinstance(event, ev.Began):
                yield from (Line(self.words("post.seal"), "quiet"), self._seal())

    def _seal(self) -> Code:
        began = next(e.event for e in self.scene.entries if isinstance(e.event, ev.Began))
        return Code((f"{seal.SEAL} {began.seal}",))

    def _table(self, upto: int | None = None) -> list[Block]:
        w, view, standing = self.words, self.scene.view, self.scene.standing
        if upto is not None:
            events = [entry.event for entry in self.scene.entries[:upto]]
            view, standing = View.of(view.cards, None, in_play(events)), Standing.of(events)
        rows = [
            (str(s.number), s.name, " ".join(s.marks), s.role or w("unknown"), w.listed(s.remarks))
            for s in seats.seats(w, view, standing)
        ]
        if not rows:
            return []
        grid = Grid((tuple(w("post.columns").split("|")), *rows))
        return [grid, *(Line(line) for line in seats.middle(w, view) if not standing.ended)]

    def _status(self) -> list[Block]:
        waiting = situation(self.words, self.scene, self.scene.settings.timezone)
        return [*self._table(), Line(waiting, "notice")]

    def _revealed(self) -> list[Block]:
        lines = map(Line, answers(self.words, self.scene))
        return [Heading(self.words("post.reveal")), *self._table(), *lines]

    def _ending(self) -> list[Block]:
        view = self.scene.view
        assert view.board.ending
        lines = seal.reveal(view.board.ending.deal, view.cards, view.board.ending.salt)
        proof: list[Block] = [
            Heading(self.words("post.proof")),
            Line(self.words("post.verify"), "quiet"),
        ]
        return [*self._revealed(), *proof, self._seal(), Code(tuple(lines))]


def _rounds(events: Iterable[ev.Event]) -> list[int]:
    """Find the round that each event belongs to, with 0 for the lobby."""
    current, asked, labels = 0, [], []
    for event in events:
        if isinstance(event, ge.Seated):
            current = 1
        elif isinstance(event, ev.RoundBegan):
            current = event.number
        elif isinstance(event, ev.Asked):
            asked.append(current)
        elif isinstance(event, ge.Undone):
            del asked[event.decisions :]
            current = asked[-1]
        labels.append(current)
    return labels
