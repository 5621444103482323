"""Replies in people's own words, each sent to a game of its own through the real tick.

`python -m tests.support.natural FILE` counts the verdicts on one set.
"""

import re
import shutil
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from pbem.channels.mail.reading.quotes import new_text
from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.orders.line import read_line
from pbem.orders.model import Ask, Away, Plain, Say
from pbem.orders.roster import Roster
from pbem.orders.spell import spell_order
from pbem.orders.words import ANSWERS as ANSWER_WORDS
from pbem.rules import events as ev
from pbem.rules import moves as mv
from tests.support.games import cards
from tests.support.world import NAMES, World

FOLDER = Path(__file__).parents[1] / "orders" / "replies"
SETS = sorted(FOLDER.glob("*.yaml"))
SEATS = dict(enumerate(NAMES[:4], 1))
PAGES = {"rules": "■ The details", "help": "■ All the orders", "status": "■ The table"}
LAP = ("小明: take 2 D", "阿華: take 1 D", "Bob: take 4 J", "Mary Ann: take 3 J")


def cases(path):
    kinds = yaml.safe_load(path.read_text())
    return [(kind, case) for kind in kinds for case in kinds[kind]]


class Tables:
    """Copies of the table of four, at the moment when 小明 is asked for a decision."""

    def __init__(self, folder):
        self._folder, self._made = folder, 0
        self._start = cache(self._prepare)

    def _prepare(self, when, role):
        world = World(self._folder / f"{when}-{role}")
        if when == "lobby":
            world.run("new", "attic", "--seats", 5)
            world.tick()
            return world
        roles = [role, *(r for r in ("priest", "officer", "seeker", "avenger") if r != role)][:4]
        names = NAMES[:4]
        if role == "detective":  # only a large game has one
            roles, names = [*roles, "believer", "avenger"], NAMES[:6]
        middle = [civilian for civilian in cards().civilians if civilian not in roles]
        world.deal(roles=roles, middle=middle, names=names, time_cards=[0, 1, 1, 2, 2])
        world.tick()
        if when == "declare":
            world.play("小明: check 阿華")
        if when == "starter" or role == "priest":
            world.play(*LAP, f"Mary Ann: starter {2 if when == 'starter' else 1}")
        if when == "starter":
            world.play("阿華: take 3 G", "Bob: take 2 G", "Mary Ann: take 1 A", "小明: take 4 A")
        return world

    def fresh(self, when="turn", role="prophet"):
        start, self._made = self._start(when, role), self._made + 1
        path = self._folder / str(self._made)
        shutil.copytree(start.path, path, ignore=shutil.ignore_patterns("out", "*.sqlite"))
        world = World(path)
        world.inboxes.update({to: list(inbox) for to, inbox in start.inboxes.items()})
        world.before = len(world.events())
        return world


def done(world):
    """What 小明 has done since the table was copied, as orders in plain English."""
    orders = []
    for entry in world.game().log[world.before :]:
        match entry.event:
            case ev.Took(1, target, mark):
                orders.append(mv.Take(target, mark))
            case ev.Gave(1, target, mark):
                orders.append(mv.Give(target, mark))
            case ev.Checked(1, target):
                orders.append(mv.Check(target))
            case ev.WhisperText(1, target, text):
                orders.append(mv.Whisper(target, text))
            case ev.Used(1, _, ability, target, prediction):
                orders.append(mv.Use(ability, target, prediction))
            case ev.Died(1, 1):
                orders.append(mv.Suicide())
            case ev.StarterPicked(1, target):
                orders.append(mv.Starter(target))
            case ev.Answered(1):  # only the receipt tells `lie` from `yes`
                receipts = "".join(mail.text for mail in world.inbox("小明")[-2:])
                answers = ("yes", "no", "truth", "lie")
                orders += [mv.Declare(a) for a in answers if f'Done: "declare {a}"' in receipts]
            case ge.Said(_, text):
                orders.append(Say(text))
            case ge.Extended():
                orders.append("extend")
            case ge.WentAway(1, until):
                orders.append(Away(int((until - entry.at).total_seconds())))
            case ge.Vacated(1):
                orders.append(Plain("leave"))
                break  # a bot plays on
    return sorted(o if isinstance(o, str) else spell_order(o, SEATS, "en") for o in orders)


# For each topic, words that only its answer has.
ANSWERS = {
    **dict.fromkeys(("goal", "role"), "Role: Prophet"),
    **dict.fromkeys(("now", "turn"), "Waiting for 小明"),
    "ability": "To use it, reply",
    "deadline": "For more time",
    "check": "see all of each other's marks",
    "transfer": "draws that mark",
    "declare": "After a check",
    "suicide": "takes your turn and kills you",
    "card": "and you win if",
    "seen": "You have seen no mark",
    "talk": "At any time, write",
    "whisper": "sends that player a note",
    "leave": "gives up your seat",
}


def verdict(tables, kind, case):
    """Judge what comes of one mail.

    `wrong`    that mail alone does what was not meant, at once or when an hour has passed
    `played`   it alone does all that was meant
    `first`    one pick does that, and the menu's first choice has the right move, or none
    `offered`  one pick does that
    `missed`   no pick does
    """
    if kind == "joins":
        return _joining(tables.fresh("lobby"), case)
    world = tables.fresh(case.get("when", "turn"), case.get("role", "prophet"))
    if kind == "yeses":
        world.order("小明", "check Bob?")
        world.order("小明", case["text"])
        return "played" if done(world) == ["check Bob"] else "wrong" if done(world) else "missed"
    meant = sorted(case.get("orders", ()))
    world.reply("小明", case["text"])
    world.tick()
    answer = world.last("小明")
    world.tick(hours=1)
    if not set(alone := done(world)) <= set(meant):
        return "wrong"
    if kind == "holds":
        return "played"
    if kind == "questions" or (meant and meant[0] in PAGES):
        wanted = PAGES[meant[0]] if meant else ANSWERS.get(case.get("topic"), "■ Your question")
        is_offered = any(isinstance(o, Ask) for c in _choices(world) for o in c.orders)
        is_answered = wanted in answer.text and not answer.is_held
        return "played" if is_answered else "offered" if is_offered else "missed"
    is_talk = kind in ("posts", "chat")
    if alone and not is_talk:
        return "played" if alone == meant else "missed"
    return _by_picking(world, meant, case["text"] if is_talk else "")


def _choices(world):
    pending = world.game().holder(1).pending
    return pending.menu.choices if pending else ()


def _by_picking(world, meant, text):
    """Pick the choice that reads as what was meant, and see that it does just that."""
    choices = _choices(world)
    for number, choice in enumerate(choices, 1):
        if _fits([spell_order(order, SEATS, "en") for order in choice.orders], meant, text):
            world.reply("小明", str(number))
            world.tick()
            first = [spell_order(order, SEATS, "en") for order in choices[0].orders]
            is_first = _deeds(first) == _deeds(meant)
            return (
                "wrong"
                if not _fits(done(world), meant, text)
                else "first"
                if is_first
                else "offered"
            )
    return "missed"


def _deeds(orders):
    return sorted(order for order in orders if not order.startswith("say "))


def _fits(orders, meant, text):
    """A remark has to hold every line of the text that is no exact order, and all that was meant."""
    said = "".join(order.removeprefix("say ") for order in orders if order.startswith("say "))
    wanted = [order.removeprefix("say ") for order in meant if order.startswith("say ")]
    wanted += (line for line in _newly_typed(text) if not _is_an_order(line))
    has_words = all(line.strip() in said for line in wanted) and bool(said) == bool(wanted)
    return _deeds(orders) == _deeds(meant) and has_words


def _newly_typed(text):
    return list(filter(str.strip, new_text(text).split("\n")))


def _is_an_order(line):
    with suppress(Refusal):
        return bool(read_line(line, Roster(SEATS)) or ANSWER_WORDS.meaning(line))
    return False


def _joining(world, case):
    """While a lobby is open, an advertisement may be answered too. It never takes a seat."""
    world.write("Zoe", case["text"], case["subject"])
    answers = world.tick()
    if world.show()["players"]:
        return "wrong"
    if not case["name"]:
        return "played"
    if not answers:
        return "missed"
    number = re.search(
        rf"(\d) (?:join as |用「){re.escape(case['name'])}(?:」|\n)", answers[0].text
    )
    if answers[0].is_held:
        return "missed"
    if not number:
        world.order("Zoe", case["name"])
    world.order("Zoe", number[1] if number else "好")
    if [player["name"] for player in world.show()["players"]] != [case["name"]]:
        return "missed"
    return "first" if number and number[1] == "1" else "offered"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        tables, verdicts = Tables(Path(folder)), Counter()
        for kind, case in cases(Path(sys.argv[1])):
            verdicts[kind, found := verdict(tables, kind, case)] += 1
            if found in ("wrong", "missed", "offered") and sys.argv[2:] != ["--quiet"]:
                print(found, case)
    for (kind, found), count in sorted(verdicts.items()):
        print(f"{kind}, {found}: {count}")
