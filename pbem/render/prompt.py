"""The first section of a mail: what to do, by when, and how to write it.

It opens the preview on a locked phone, so whatever depends on the reader's role comes last.
"""

from typing import TypeVar

from pbem.game.events import Seated
from pbem.notify.brief import Brief
from pbem.orders.spell import by_number, spell
from pbem.orders.words import ANSWERS, MOVES, OTHERS, PLAIN
from pbem.render.answer import answer
from pbem.render.layout import Button, Buttons, Row, Section
from pbem.render.summary import situation
from pbem.render.words import Words
from pbem.rules import moves as mv
from pbem.rules.legal import legal_moves

M = TypeVar("M", bound=mv.Move)


def headline(brief: Brief) -> str:
    """Choose what a mail is headed with, from public facts and what its reader wrote."""
    standing = brief.scene.standing
    if brief.kind == "applicant":
        return "confirm"
    if brief.offer:
        return "offer"
    if brief.deadline:
        return brief.scene.phase
    if brief.refused:
        return "refused"
    if brief.kind == "gone":
        return "gone"
    if standing.over or standing.in_lobby:
        return brief.scene.phase
    if standing.paused or standing.recess:
        return "paused" if standing.paused else "recess"
    if any(isinstance(entry.event, Seated) for entry in brief.news):
        return "begun"
    return "welcome" if brief.first else "news"


def opening(words: Words, brief: Brief) -> list[Section]:
    """Make a mail's first sections. Any refusal or question comes before the list of moves."""
    kind, reply = headline(brief), answer(words, brief)
    title = words(f"headline.{kind}")
    title = words("reminder", title=title) if brief.reminder else title
    todo = _todo(words, brief, kind, Section(title))
    if not reply.items:
        return [todo]
    # A refusal and a question open alike, as which of the two it is can depend on the role.
    head = Section(title, todo.items[:1], todo.style)
    if brief.refused:
        head.items.insert(0, Row(words("todo.refused"), "alarm"))
    return [head, reply, Section(words("section.todo"), todo.items[1:])]


def _todo(words: Words, brief: Brief, kind: str, section: Section) -> Section:
    if kind == "confirm":
        section.add(words(f"todo.confirm_{brief.wish}", game=brief.scene.game, name=brief.name))
        _confirm(words, section, "todo.not_you")
    elif brief.offer:
        seat, until = brief.offer
        section.add(words("todo.offer", name=brief.scene.standing.names[seat]))
        section.add(
            words("todo.deadline", until=words.when(until, brief.preferences.timezone)), "notice"
        )
        _confirm(words, section, "todo.no_thanks")
    elif brief.deadline:
        section.style = "urgent"
        due = words.when(brief.deadline, brief.preferences.timezone)
        section.add(words("todo.deadline", until=due), "notice")
        _Decision(words, brief, section).offer()
    elif brief.kind != "gone":
        section.add(situation(words, brief.scene, brief.preferences.timezone), "notice")
        _meanwhile(words, brief, section)
    elif not brief.scene.standing.over:
        section.add(
            words("todo.take_over" if brief.may_return else "todo.gone", game=brief.scene.game)
        )
        if brief.may_return:
            word = PLAIN.printed("take_over", words.language)
            section.items.append(Buttons("", [Button(word, word)]))
    return section


def _confirm(words: Words, section: Section, otherwise: str) -> None:
    word = PLAIN.printed("confirm", words.language)
    section.items.append(Buttons("", [Button(word, word)]))
    section.add(words(otherwise), "quiet")


def _talk(words: Words) -> Button:
    return Button(words("button.say"), OTHERS.printed("say", words.language) + " ")


def _meanwhile(words: Words, brief: Brief, section: Section) -> None:
    standing, view = brief.scene.standing, brief.scene.view
    if standing.over:
        tips = ["over", *["rematch"] * (brief.kind == "host")]
    elif brief.kind != "player":
        tips = [brief.kind]
    elif standing.in_lobby:
        tips = ["lobby", "talk"]
    elif view.seat in view.board.killers:
        tips = ["dead"]
    else:
        tips = ["wait", "talk", "queue"]
    for tip in tips:
        section.add(words(f"tip.{tip}"), "option" if tip in ("talk", "queue") else "plain")
    if "talk" in tips:
        section.items.append(Buttons("", [_talk(words)]))


class _Decision:
    def __init__(self, words: Words, brief: Brief, section: Section) -> None:
        self.words, self.section, self.view = words, section, brief.scene.view
        self.names = brief.scene.standing.names
        self.moves = legal_moves(self.view)

    def offer(self) -> None:
        {"turn": self._turn, "declare": self._declare, "starter": self._starter}[
            self.view.decision or ""
        ]()

    def _spelt(self, move: mv.Move) -> str:
        return spell(move, self.names, self.words.language)

    def _sent(self, move: mv.Move) -> str:
        return spell(move, by_number(self.names), self.words.language)

    def _quoted(self, move: mv.Move) -> str:
        return self.words.order(self._spelt(move))

    def _of(self, kind: type[M]) -> list[M]:
        return [move for move in self.moves if isinstance(move, kind)]

    def _numbered(self, seat: int) -> str:
        return self.words("seat.numbered", number=seat, name=self.names[seat])

    def _option(self, key: str, *, secret: bool = False, **details: object) -> None:
        self.section.add(self.words(f"option.{key}", **details), "option", secret=secret)

    def _declare(self) -> None:
        w = self.words
        other = next(seat for seat in self.view.board.asked if seat != self.view.seat)
        self.section.add(w("todo.declare", name=self.names[other]))
        self.section.add(w("todo.reply"))
        moves = self._of(mv.Declare)
        buttons = [Button(ANSWERS.printed(m.answer, w.language), self._sent(m)) for m in moves]
        self.section.items.append(Buttons("", buttons))
        for move in moves:
            self._option(f"declare_{move.answer}", order=self._quoted(move))
        self.section.add(w("tip.standing"), "option")

    def _starter(self) -> None:
        w, moves = self.words, self._of(mv.Starter)
        self.section.add(w("todo.starter"))
        self.section.add(w("todo.reply"))
        buttons = [Button(self._numbered(move.target), self._sent(move)) for move in moves]
        self.section.items.append(Buttons("", buttons))
        self._option("starter", orders=w.listed(map(self._quoted, moves)))
        self._option("targets", names=w.listed(self._numbered(move.target) for move in moves))
        self.section.add(w("tip.talk"), "option")

    def _turn(self) -> None:
        w, section = self.words, self.section
        section.add(w("todo.turn"))
        section.add(w("todo.reply"))
        checks, takes, gives = self._of(mv.Check), self._of(mv.Take), self._of(mv.Give)
        for check in checks:
            aimed: list[mv.Check | mv.Take | mv.Give] = [check, *takes, *gives]
            buttons = [self._button(move) for move in aimed if move.target == check.target]
            section.items.append(Buttons(self._numbered(check.target), buttons))
        if whispers := self._of(mv.Whisper):
            buttons = [Button(self.names[move.target], self._sent(move)) for move in whispers]
            section.items.append(Buttons(OTHERS.printed("whisper", w.language), buttons))
        section.items.append(Buttons("", [_talk(w), self._button(mv.Suicide())]))
        self._option("targets", names=w.listed(self._numbered(move.target) for move in checks))
        self._option("check", order=self._quoted(checks[0]))
        if takes:
            owners = dict.fromkeys(move.target or 0 for move in takes)
            hands = (f"{self.names[s]} {' '.join(self.view.board.hands[s])}" for s in owners)
            self._option("take", order=self._quoted(takes[0]), hands=w.listed(hands))
        if gives:
            marks = " ".join(dict.fromkeys(move.mark for move in gives))
            self._option("give", order=self._quoted(gives[0]), marks=marks)
        for whisper in whispers[:1]:
            self._option("whisper", order=self._quoted(mv.Whisper(whisper.target, w("your_text"))))
        self._option("suicide", order=self._quoted(mv.Suicide()))
        section.add(w("tip.talk"), "option")
        self._ability()

    def _ability(self) -> None:
        w, uses = self.words, self._of(mv.Use)
        if not uses:
            self._option("no_ability", secret=True)
            return
        shown = uses if uses[0].prediction else uses[:1]
        what = w(f"ability.{self.view.card.ability}")
        self._option("ability", secret=True, what=what, order=w.listed(map(self._quoted, shown)))
        buttons = [Button(self._spelt(move), self._sent(move)) for move in uses]
        self.section.items.append(Buttons("", buttons, secret=True))

    def _button(self, move: mv.Move) -> Button:
        word = MOVES.printed(type(move).__name__.lower(), self.words.language)
        return Button(f"{word} {getattr(move, 'mark', '')}".strip(), self._sent(move))
