"""How to make the open decision: its buttons, and the words to type."""

from typing import TypeVar

from msgspec.structs import replace

from pbem.document import Block, Button, Buttons, Column, Line, Seats
from pbem.game.scene import Scene
from pbem.orders.spell import spell, spell_ability, spell_aim
from pbem.orders.words import ANSWERS, MOVES, OTHERS
from pbem.render.prose.personal import plain_seats
from pbem.render.words import Words
from pbem.rules import moves as mv
from pbem.rules.legal import legal_moves

M = TypeVar("M", bound=mv.Move)


def talk_button(words: Words) -> Button:
    return Button(words("button.say"), "")


class Prompt:
    def __init__(self, words: Words, scene: Scene) -> None:
        self.words, self.scene, self.view = words, scene, scene.view
        self.names = scene.standing.names
        self.moves = legal_moves(self.view)

    def seats(self) -> Seats:
        """Make the table, with the buttons that aim at each seat in its row."""
        w, language = self.words, self.words.language
        takes = {m.mark or "": self._button(m.mark or "", m) for m in self._of(mv.Take)}
        gives: dict[int, list[Button]] = {}
        for give in self._of(mv.Give):
            gives.setdefault(give.target, []).append(self._button(give.mark, give))
        columns = [
            Column(w("column.give"), gives),
            Column("", self._each(mv.Check, MOVES.printed("check", language))),
            Column("", self._each(mv.Whisper, OTHERS.printed("whisper", language))),
            Column("", self._each(mv.Starter, w("button.starter"))),
        ]
        used = [column for column in columns if column.buttons]
        return replace(plain_seats(w, self.scene), takes=takes, columns=used)

    def options(self) -> list[Block]:
        """Explain each thing that can be done."""
        w = self.words
        if self.view.decision == "declare":
            yes, no, truth, lie = map(self._quoted, self._of(mv.Declare))
            return [
                self._declarations(),
                Line(w("option.declare", yes=yes, no=no, truth=truth, lie=lie), "small"),
                Line(w("tip.standing"), "small"),
            ]
        if self.view.decision == "starter":
            orders = w.listed(map(self._quoted, self._of(mv.Starter)[:2]))
            return [Line(w("option.starter", orders=orders), "small"), Buttons([talk_button(w)])]
        examples = {type(move).__name__.lower(): self._quoted(move) for move in self._examples()}
        keys = {"check": f"check_{self.view.cards.house_rules.declare}"}
        rows = [
            Line(w(f"option.{keys.get(kind, kind)}", order=order), part="text")
            for kind, order in examples.items()
        ]
        rows.append(
            Line(w("option.typed", orders=w.listed(examples.values())), "small", part="html")
        )
        suicide = self._button(MOVES.printed("suicide", w.language), mv.Suicide())
        return [
            *rows,
            Line(w("tip.talk"), "small", part="both" if self.view.board.round < 3 else "text"),
            Buttons([talk_button(w), suicide]),
            *self._ability(),
        ]

    def examples(self) -> str:
        """Say in one sentence what can be typed."""
        shown = self._examples() if self.view.decision == "turn" else self.moves[:4]
        return self.words("option.examples", orders=self.words.listed(map(self._quoted, shown)))

    def in_brief(self) -> list[Block]:
        """Remind someone who was refused of what they can write, in three lines at most."""
        hint, is_turn = Line(self.examples(), "small"), self.view.decision == "turn"
        if self.view.decision == "declare":
            return [self._declarations(), hint]
        table = replace(self.seats(), in_one_line=True)
        return [hint, table, *(self._ability() if is_turn else ())]

    def buttons(self) -> list[Block]:
        if self.view.decision == "declare":
            return [self._declarations()]
        ability = (block for block in self._ability() if self.view.decision == "turn")
        return [replace(self.seats(), in_one_line=True), *ability]

    def _examples(self) -> list[mv.Move]:
        kinds = (mv.Check, mv.Take, mv.Give)
        moves: list[mv.Move] = [m for kind in kinds for m in self._of(kind)[:1]]
        moves += (mv.Whisper(m.target, self.words("your_text")) for m in self._of(mv.Whisper)[:1])
        return [*moves, mv.Suicide()]

    def _declarations(self) -> Buttons:
        language, moves = self.words.language, self._of(mv.Declare)
        return Buttons([self._button(ANSWERS.printed(m.answer, language), m) for m in moves])

    def _ability(self) -> list[Block]:
        """Offer the ability apart from the table, so that a picture of that shows no role."""
        w, uses = self.words, self._of(mv.Use)
        if not uses:
            has_none = self.view.card.ability == "none"
            return [
                Line(w("refused.no_ability" if has_none else "option.no_ability"), "small", True)
            ]
        examples = uses if uses[0].prediction else uses[:1]
        if uses[0].ability == "by_hand":
            examples = [replace(uses[0], text=w("hand.your_words"))]
        shown = w.listed(map(self._quoted, examples))
        line = w("option.ability", what=w(f"ability.{self.view.card.ability}"), order=shown)
        verb = spell_ability(uses[0].ability, w.language)
        labels = (spell_aim(move, self.names, w.language) or verb for move in uses)
        buttons = list(map(self._button, labels, uses))
        return [Line(line, "small", True), Buttons(buttons, secret=True)]

    def _each(
        self, kind: type[mv.Check | mv.Whisper | mv.Starter], label: str
    ) -> dict[int, list[Button]]:
        return {m.target: [self._button(label, m)] for m in self.moves if isinstance(m, kind)}

    def _of(self, kind: type[M]) -> list[M]:
        return [move for move in self.moves if isinstance(move, kind)]

    def _quoted(self, move: mv.Move) -> str:
        return self.words.order(spell(move, self.names, self.words.language))

    def _button(self, label: str, move: mv.Move) -> Button:
        order = spell(move, {seat: str(seat) for seat in self.names}, "en")
        return Button(label, order, spell(move, self.names, self.words.language).rstrip(":： "))
