"""The public record of a game as forum posts."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from functools import cached_property, partial
from itertools import dropwhile

from pbem.document import Block, Code, Grid, Heading, Line, Section
from pbem.forum import ptt
from pbem.forum.wrap import clip
from pbem.game import events as ge
from pbem.game.chronicle import Chronicle
from pbem.game.scene import PublicScene
from pbem.render.prose import notebook, pages, seats, story
from pbem.render.prose.cards import CardText
from pbem.render.prose.pace import invitation, pace
from pbem.render.prose.summary import absences, answers, credit, name_of, situation, trail
from pbem.render.words import Words
from pbem.rules import events as ev
from pbem.rules import seal
from pbem.rules.cards import Cards
from pbem.text.big5 import width

_AFTERWARDS = -1
_TITLE = 12  # bytes of the cards' title in a post's
_BY_PEOPLE = (ge.Said, ge.Removed, ge.Announced)
_GATHERED = timedelta(hours=12)  # of talk after the game, for one article


class Transcript:
    def __init__(self, words: Words, scene: PublicScene, mailbox: str = "") -> None:
        if not isinstance(scene, PublicScene):
            raise TypeError("a transcript is made from the public scene")
        self.words, self.scene, self.mailbox = words, scene, mailbox
        self.rounds = _rounds(scene.chronicle)

    @property
    def current_round(self) -> int:
        """The latest round that has a post and has begun. 0 before the deal."""
        closed = self.closed_rounds
        return max(self.scene.view.board.round, closed[-1] if closed else 0)

    @property
    def closed_rounds(self) -> list[int]:
        """The rounds that have ended. Only an undo changes their posts."""
        standing, latest = self.scene.standing, max(self.rounds, default=0)
        last = self.scene.entries[-1].event if self.rounds else None
        has_just_closed = isinstance(last, ev.RoundEnded) and last.number == latest
        is_closed = has_just_closed or (standing.over and bool(standing.names))
        return list(range(1, latest + is_closed))

    def named(self, kind: str, number: int = 0) -> Section:
        """Make a post that is known to exist by its kind. Round 0 is the latest."""
        match kind:
            case "recruit":
                return self.recruit()
            case "rules":
                return self.rules()
            case "round":
                return self.round(min(number or self.current_round, self.current_round))
            case "reveal":
                return self.reveal()
            case "correction":
                return self.correction(max(self.corrections))
        return self.game()

    def post_with(self, at: int) -> str:
        """Give the label of the post that has the entry at this place, in any of its editions."""
        if self.rounds[at] != _AFTERWARDS:
            return f"round-{self.rounds[at]}"
        sitting = self._sitting.get(at) if self.scene.settings.board else None
        return f"afterwards-{sitting}" if sitting else "reveal"

    def recruit(self) -> Section:
        w, scene = self.words, self.scene
        dealt = list(scene.standing.names.values())  # then it recruits for the waiting list
        lobby = dealt or scene.standing.lobby
        places = len(dealt) or scene.settings.seats - scene.settings.bots
        pitch = w("post.pitch", **CardText(w, scene.view.cards).fixed_names)
        blocks: list[Block] = [*self._opening(), Line(pitch)]
        blocks += [
            *invitation(w, scene, scene.settings.timezone),
            Heading(w("post.how")),
            Line(w("post.join", mailbox=self.mailbox, game=scene.game), "notice"),
            Line(w("post.watch", game=scene.game)),
            Line(w("post.join_from_ptt", mailbox=self.mailbox)),
            *map(Line, pace(w, scene)),
            Heading(w("post.seats", count=len(lobby), seats=places)),
            Line(w.listed(lobby) or w("post.nobody_yet")),
        ]
        return Section(self._title("recruit"), blocks)

    def rules(self) -> Section:
        """Make the post of the rules and this game's cards, for readers who get no mail."""
        w, blocks = (
            self.words,
            list[Block]([Line(name_of(self.words, self.scene), "notice")]),
        )
        for section in pages.page(w, "rules", self.scene):
            blocks.append(Heading(section.title))
            blocks += (Line(item.text) for item in section.blocks if isinstance(item, Line))
        cards = Code((seal.card_seal(self.scene.view.cards),))
        blocks += [Heading(w("post.cards_proof")), Line(w("post.cards_verify"), "quiet"), cards]
        return Section(self._title("rules"), blocks)

    def round(self, number: int) -> Section:
        places = [at for at, label in enumerate(self.rounds) if label == number]
        blocks = [*self._opening(), *self._story(places)]
        if number not in self.closed_rounds:
            blocks += self._status()
        elif not (self.scene.standing.ended and number == self.current_round):  # the reveal follows
            blocks += self._table(places[-1] + 1)
        kind = "round_again" if self.edition(number) > 1 else "round"
        return Section(self._title(kind, round=number), blocks)

    @property
    def corrections(self) -> dict[int, int]:
        """The round that each undo across a round's end reopened, by the undo's place."""
        chronicle = self.scene.chronicle
        return {at: number for at in chronicle.undos if (number := chronicle.reopened_round(at))}

    def edition(self, number: int) -> int:
        """Count the times that a round's post has been, or is being, written."""
        return 1 + list(self.corrections.values()).count(number)

    def correction(self, undo: int) -> Section:
        """Say what an undo has cancelled of a round whose post may be out already."""
        number = self.corrections[undo]
        warning = Line(self.words("post.correction", round=number), "notice")
        blocks = [*self._opening(), warning, *self._story([undo])]
        return Section(self._title("correction", round=number), blocks)

    def latest(self, most_remarks: int) -> Section:
        """Tell the current round and whatever has followed it, for a mail that has the table."""
        number = self.current_round
        places = range(self.rounds.index(number), len(self.rounds))
        talk = [at for at in places if isinstance(self.scene.entries[at].event, ge.TALK)]
        cut = set(talk[:-most_remarks])
        blocks = self._opening()
        if cut:
            blocks.append(Line(self.words("post.cut", count=len(cut)), "quiet"))
        blocks += self._story(at for at in places if at not in cut)
        return Section(self._title("round", round=number), blocks)

    def game(self) -> Section:
        return self.since(0)

    def since(self, start: int) -> Section:
        """Make the text to add to an article that already has so many entries."""
        places = range(start, len(self.rounds))
        blocks = [*([] if start else self._opening()), *self._story(places)]
        if any(isinstance(self.scene.entries[at].event, ev.Ended) for at in places):
            blocks += [*self._revealed(), *self._proof()]
        elif places and not self.scene.standing.ended:
            blocks += self._status()
        return Section(self._title("game"), blocks)

    def reveal(self, *, with_later_talk: bool = True) -> Section:
        """Tell how it ended, who was who, where the sacrifice went and who lied."""
        w, entries = self.words, self.scene.entries
        ending = self._story(at for at, e in enumerate(entries) if isinstance(e.event, ev.Ended))
        blocks = [*self._opening(), *ending, *self._revealed()]
        blocks += [Heading(w("post.trail")), *map(Line, trail(w, self.scene))]
        if after := [at for at in self._afterwards if with_later_talk or at not in self._sitting]:
            blocks += [Heading(w("post.afterwards")), *self._story(after)]
        return Section(self._title("reveal"), [*blocks, *self._proof()])

    @property
    def _afterwards(self) -> list[int]:
        return [at for at, label in enumerate(self.rounds) if label == _AFTERWARDS]

    @property
    def _ended_at(self) -> datetime:
        return self.scene.entries[self.rounds.index(_AFTERWARDS) - 1].at

    @cached_property
    def _sitting(self) -> dict[int, int]:
        """By place, in which half-day after the end each entry came, from when people spoke."""
        entries = self.scene.entries
        later = dropwhile(
            lambda at: not isinstance(entries[at].event, _BY_PEOPLE), self._afterwards
        )
        return {at: max((entries[at].at - self._ended_at) // _GATHERED, 0) + 1 for at in later}

    @property
    def sittings(self) -> dict[int, datetime]:
        """When each half-day closes in which people have talked since the game ended."""
        entries = self.scene.entries if self.scene.standing.ended else []
        said = (at for at, entry in enumerate(entries) if isinstance(entry.event, _BY_PEOPLE))
        numbers = filter(None, map(self._sitting.get, said))
        return {number: self._ended_at + number * _GATHERED for number in numbers}

    def afterwards(self, sitting: int) -> Section:
        places = (at for at, number in self._sitting.items() if number == sitting)
        blocks = [*self._opening(), Heading(self.words("post.afterwards")), *self._story(places)]
        number = list(self.sittings).index(sitting) + 1
        return Section(self._title("afterwards", number=number), blocks)

    def posts_for(self, places: Iterable[int]) -> dict[str, Callable[[], Section]]:
        """Give what makes each post that the entries at these places call for, by its label."""
        posts: dict[str, Callable[[], Section]] = {}
        chronicle, corrections = self.scene.chronicle, self.corrections
        for at in places:
            event = chronicle.events[at]
            is_last = isinstance(event, ev.Ended | ge.Aborted) and self.scene.standing.names
            if at in corrections:
                number = list(corrections).index(at) + 1
                posts[f"correction-{number}"] = partial(self.correction, at)
            elif is_last or (isinstance(event, ev.RoundEnded) and at not in chronicle.cancelled):
                number = min(self.rounds[at], self.current_round)
                again = f"-v{self.edition(number)}" if self.edition(number) > 1 else ""
                posts[f"round-{number}{again}"] = partial(self.round, number)
            if isinstance(event, ev.Ended):
                posts["reveal"] = partial(
                    self.reveal, with_later_talk=not self.scene.settings.board
                )
        return posts

    def articles(self, post: Section) -> list[Section]:
        """Split a post into PTT articles: just the one, unless it is too long."""
        first, *rest = groups = ptt.parts(post.blocks)
        if not rest:
            return [Section(ptt.title(post.title), first)]
        return [
            Section(
                ptt.title(post.title, f" ({number}/{len(groups)})"),
                [Heading(self.words("post.part", number=number, count=len(groups))), *blocks],
            )
            for number, blocks in enumerate([first, *(self._opening() + more for more in rest)], 1)
        ]

    def _title(self, kind: str, **details: object) -> str:
        return title_of(self.words, kind, self.scene.game, self.scene.view.cards, **details)

    def _opening(self) -> list[Block]:
        w, scene = self.words, self.scene
        return [Line(name_of(w, scene), "notice"), Line(credit(w, scene), "quiet")]

    def _story(self, places: Iterable[int]) -> Iterator[Block]:
        zone = self.scene.settings.timezone
        for told in story.tell(self.words, self.scene, places, zone):
            yield told.block
            if isinstance(told.event, ev.Began):
                yield from (Line(self.words("post.seal"), "quiet"), self._seal())

    def _fingerprint(self) -> str:
        return next(e.event.seal for e in self.scene.entries if isinstance(e.event, ev.Began))

    def _seal(self) -> Code:
        return Code((f"{seal.SEAL} {self._fingerprint()}",))

    def _table(self, upto: int | None = None) -> list[Block]:
        w, scene = self.words, self.scene if upto is None else self.scene.as_it_was(upto)
        view, standing = scene.view, scene.standing
        rows = [
            (str(s.number), s.name, " ".join(s.marks), s.role or w("unknown"), w.listed(s.remarks))
            for s in seats.seats(w, view, standing)
        ]
        if not rows:
            return []
        grid = Grid((tuple(w("post.columns").split("|")), *rows))
        if standing.ended:  # the reveal goes through the declarations in its own way
            return [grid]
        return [grid, *map(Line, seats.middle(w, view)), *notebook.blocks(w, scene)]

    def _status(self) -> list[Block]:
        w, zone = self.words, self.scene.settings.timezone
        waiting = Line(situation(w, self.scene, zone), "notice")
        return [*self._table(), waiting, *map(Line, absences(w, self.scene, zone))]

    def _revealed(self) -> list[Block]:
        lines = map(Line, answers(self.words, self.scene))
        return [Heading(self.words("post.reveal")), *self._table(), *lines]

    def _proof(self) -> list[Block]:
        w, view = self.words, self.scene.view
        ending = view.board.ending
        assert ending
        lines = seal.behind(self._fingerprint(), ending.deal, view.cards, ending.salt)
        how = Line(w("post.verify"), "quiet")
        return [Heading(w("post.proof")), how, self._seal(), Code(tuple(lines))]


def title_of(words: Words, kind: str, game: str, cards: Cards, **details: object) -> str:
    """Make a post's title. A long name gives way, so that a game's posts can be told apart."""
    details["title"] = clip(CardText(words, cards).title, _TITLE)
    rest = width(words(f"title.{kind}", game="x", **details)) - 1
    return words(f"title.{kind}", game=clip(game, ptt.TITLE_BYTES - rest), **details)


def _rounds(chronicle: Chronicle) -> list[int]:
    """Find the one post that each event belongs in.

    A round's post runs from the end of the round before to its own end, as far as no undo has
    cancelled that. The first has the lobby too, and the reveal what follows the end.
    """
    current, labels = 1, []
    for at, event in enumerate(chronicle.events):
        labels.append(current)
        if isinstance(event, ev.RoundEnded) and at not in chronicle.cancelled:
            current += 1
        elif isinstance(event, ev.Ended | ge.Aborted):
            current = _AFTERWARDS
    return labels
