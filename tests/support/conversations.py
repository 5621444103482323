"""Whole arguments in the table's thread, posted through the real tick.

`python -m tests.support.conversations FILE` counts the mails that the remarks of one set take.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from pbem.game import events as ge
from pbem.orders.model import Say
from pbem.rules import events as ev
from tests.support.scripted import buttons
from tests.support.world import World

FOLDER = Path(__file__).parents[1] / "orders" / "conversations"
SEATS = ["Alice", "Bob", "小明", "阿華"]
LAP = ("Alice: take 2 D", "Bob: take 1 D", "小明: take 4 J")


def verdicts(folder, path):
    """Yield each post with what came of it.

    `published`  its own mail published it, whole and without the signature
    `picked`     one more mail did
    `missed`     no pick does
    `wrong`      something else was published, or a move was played
    """
    found = yaml.safe_load(path.read_text())
    for number, thread in enumerate(found["threads"]):
        table = _Table(World(folder / str(number)), found["signatures"], thread["waiting"])
        for post in thread["posts"]:
            yield table.post(post["by"], post["text"].strip()), post


class _Table:
    def __init__(self, world, signatures, waiting):
        self.world, self.signatures, self.subjects = world, signatures, {}
        world.deal(names=SEATS)
        world.tick()
        for who in SEATS:
            self.subjects[who] = next(one for one, body in buttons(world.last(who)) if not body)
            self.post(who, "Hello to the whole table")
        world.play(*(["Alice: check Bob"] if waiting == "declare" else LAP[: SEATS.index(waiting)]))

    def post(self, who, text):
        before = len(self.world.events())
        self.world.write(who, self._signed(who, text), self.subjects[who])
        self.world.tick(minutes=3)
        if new := self._since(before):
            return "published" if _is_just(new, text) else "wrong"
        pending = self.world.game().holder(SEATS.index(who) + 1).pending
        for number, choice in enumerate(pending.menu.choices if pending else (), 1):
            if _is_just(choice.orders, text):
                self.world.reply(who, self._signed(who, str(number)))
                self.world.tick(minutes=1)
                return "picked" if _is_just(self._since(before), text) else "wrong"
        return "missed"

    def _signed(self, who, text):
        return f"{text}\n\n{self.signatures.get(who, '')}".strip()

    def _since(self, before):
        return [e for e in self.world.events()[before:] if isinstance(e, ge.Said | ev.PlayEvent)]


def _is_just(deeds, text):
    """A last line that only signs off may go."""
    if len(deeds) != 1 or not isinstance(deeds[0], Say | ge.Said):
        return False
    said, typed = deeds[0].text.split(), text.split()
    left_out = " ".join(typed[len(said) :])
    return typed[: len(said)] == said and len(left_out) <= 16


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        counts = Counter()
        for verdict, post in verdicts(Path(folder), Path(sys.argv[1])):
            counts[verdict] += 1
            if verdict != "published":
                print(verdict, post)
    print(dict(counts), f"{2 - counts['published'] / counts.total():.2f} mails a remark")
