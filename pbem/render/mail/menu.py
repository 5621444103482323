"""A member's menu: its numbered choices, each a button, with their words set under them.

Words are set as speech, so that no quoted line of them can run as an order.
"""

from collections.abc import Iterator
from itertools import groupby

from pbem.document import Block, Button, Buttons, Line, Speech
from pbem.notify.brief import Brief
from pbem.orders import model as om
from pbem.orders.menu import ANOTHER, Choice, Menu
from pbem.orders.spell import for_button, spell_order
from pbem.orders.words import PLAIN
from pbem.render.prose.summary import situation
from pbem.render.words import Words
from pbem.text.fold import shorten

_GLIMPSE = 60  # characters of a text that has been shown whole before


def menu_blocks(words: Words, brief: Brief) -> list[Block]:
    blocks = list(_another(words)) if brief.is_asked_for_another else []
    if brief.menu and brief.menu != ANOTHER:
        blocks += _Shown(words, brief, brief.menu).blocks()
    return blocks


def _another(words: Words) -> Iterator[Block]:
    """Ask about another game. Each choice is an order too, so its button outlives the menu."""
    yield Line(words("menu.another"), "notice")
    yield Buttons(
        [Button(spell_order(o, {}, words.language), for_button(o)) for o in ANOTHER.orders]
    )


class _Shown:
    def __init__(self, words: Words, brief: Brief, menu: Menu) -> None:
        self._w, self._brief, self._menu = words, brief, menu
        self._is_secret = menu.heading != "invitation"
        self._left_out = next((one.left_out for one in menu.choices if one.left_out), "")

    def blocks(self) -> Iterator[Block]:
        w, menu = self._w, self._menu
        if menu.heading != "invitation":
            yield self._line(self._heading())
        left_out = self._left_out
        for run in self._runs():
            for number, choice in run:
                label = f"{number} {self._label(choice)}"
                yield Line(label, "notice", self._is_secret, part="text")
                yield Buttons([Button(label, for_button(om.Pick(number)))], self._is_secret)
            yield from self._words_of(
                max((choice for _, choice in run), key=lambda c: len(c.texts))
            )
            if left_out and any(choice.left_out for _, choice in run):
                yield from (self._line(w("menu.left_out")), Speech("", left_out, True))
                left_out = ""
        if menu.heading == "soon":
            cancel = Button(PLAIN.printed("decline", w.language), for_button(om.DECLINE))
            yield Buttons([cancel], secret=True)
        if menu.heading != "invitation" or len(menu.choices) > 1:
            yield self._line(w(f"menu.how.{self._how()}"))

    def _line(self, text: str) -> Line:
        return Line(text, "small", self._is_secret)

    def _heading(self) -> str:
        w, brief, zone = self._w, self._brief, self._brief.preferences.timezone
        when = brief.plays_at and w.when(brief.plays_at, zone)
        return w(f"menu.{self._menu.heading}", when=when, situation=situation(w, brief.scene, zone))

    def _how(self) -> str:
        menu = self._menu
        if menu.heading in ("soon", "invitation"):
            return menu.heading
        return "spare" if menu.is_spare else "number" if menu.needs == "number" else "confirm"

    def _runs(self) -> Iterator[list[tuple[int, Choice]]]:
        """Group the choices that share their words. One with none goes with its neighbours."""
        choices = self._menu.choices
        words = next((choice.words for choice in choices if choice.words), ())
        keyed = []
        for number, choice in enumerate(choices, 1):
            words = choice.words or words
            keyed.append((words, number, choice))
        for _, run in groupby(keyed, lambda item: item[0]):
            yield [(number, choice) for _, number, choice in run]

    def _keeps_last_lines(self, choice: Choice) -> bool:
        """Say whether its words are some that stand above, with the lines left out of those."""
        text = "".join(choice.words).removesuffix(self._left_out).strip()
        shown = ("".join(one.words) for one in self._menu.choices if one.left_out)
        return bool(choice.words and self._left_out and not choice.left_out) and text in shown

    def _words_of(self, choice: Choice) -> Iterator[Speech]:
        if self._keeps_last_lines(choice):
            return
        is_a_reminder = not (self._brief.leads_with_menu or self._brief.is_short)
        for order in choice.texts:
            reader = self._w("menu.reader", to=self._reader(order)) if len(choice.texts) > 1 else ""
            text = shorten(order.words, _GLIMPSE) if is_a_reminder else order.words
            yield Speech(reader, text, True)

    def _label(self, choice: Choice) -> str:
        w = self._w
        deeds = w.listed(self._deed(order) for order in choice.orders if not order.readers)
        if not choice.texts:
            return deeds
        words = self._sending(choice)
        if deeds:
            return w("menu.both", deeds=deeds, words=words)
        has_deeds = any(one.texts == choice.texts and one != choice for one in self._menu.choices)
        return w("menu.only", words=words) if has_deeds else words

    def _deed(self, order: om.Order) -> str:
        w = self._w
        match order:
            case om.Enter("join", _, name) if name:
                return w("menu.join", name=name)
            case om.Readdress(what):
                return w("menu.move_here" if what == "this game" else "menu.move_others")
            case om.Ask("status") if self._brief.awaits_host:
                return w("menu.it_was_me")
            case om.Ask(page) if page not in om.WHOLE_PAGES:
                return w("menu.ask")
            case om.Plain("leave"):
                return w("menu.leave")
        return spell_order(order, self._brief.scene.standing.names, w.language)

    def _sending(self, choice: Choice) -> str:
        w, order = self._w, choice.texts[0]
        if len(choice.texts) > 1:
            return w("menu.apart_whole" if self._keeps_last_lines(choice) else "menu.apart")
        which = "earlier" if choice.is_earlier and choice.lasts else "below"
        which = w(f"menu.which.{'whole' if self._keeps_last_lines(choice) else which}")
        if isinstance(order, om.Say) and not self._is_dead:
            is_a_question = self._menu.heading == "answered" and not choice.is_earlier
            return w("menu.ask_the_table" if is_a_question else "menu.publish", which=which)
        return w("menu.send", to=self._reader(order), which=which)

    def _reader(self, order: om.Order) -> str:
        w = self._w
        if isinstance(order, om.Say):
            return w("menu.graveyard" if self._is_dead else "menu.everyone")
        start = spell_order(order.saying(""), self._brief.scene.standing.names, w.language)
        return start.rstrip(": ：")

    @property
    def _is_dead(self) -> bool:
        scene = self._brief.scene
        return scene.view.seat in scene.view.board.killers and not scene.standing.over
