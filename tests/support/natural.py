"""Replies in people's own words, each sent to a game of its own through the real tick."""

import shutil
from functools import cache
from pathlib import Path

import yaml

from pbem.game import events as ge
from pbem.orders.model import Say
from pbem.orders.spell import spell_order
from pbem.rules import events as ev
from pbem.rules import moves as mv
from tests.support.games import cards
from tests.support.world import NAMES, World

FOLDER = Path(__file__).parents[1] / "orders" / "replies"
SETS = sorted(path.stem for path in FOLDER.glob("*.yaml"))
SEATS = dict(enumerate(NAMES[:4], 1))
PAGES = {"rules": "■ The details", "help": "■ All the orders", "status": "■ The table"}
LAP = ("小明: take 2 D", "阿華: take 1 D", "Bob: take 4 J", "Mary Ann: take 3 J")


def cases(name):
    kinds = yaml.safe_load((FOLDER / f"{name}.yaml").read_text())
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
    for event in world.events()[world.before :]:
        match event:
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
                receipts = world.last("小明").text
                answers = ("yes", "no", "truth", "lie")
                orders += [mv.Declare(a) for a in answers if f'Done: "declare {a}"' in receipts]
            case ge.Said(_, text):
                orders.append(Say(text))
            case ge.Extended():
                orders.append("extend")
    return sorted(o if isinstance(o, str) else spell_order(o, SEATS, "en") for o in orders)


def verdict(tables, kind, case):
    """`right`, `missed`, or `wrong` if the mail alone did something that was not meant."""
    if kind == "joins":
        return _joining(tables.fresh("lobby"), case)
    world = tables.fresh(case.get("when", "turn"), case.get("role", "prophet"))
    meant = sorted(
        {"means": case.get("orders"), "chat": [f"say {case['text']}"], "holds": []}[kind]
    )
    answer = world.order("小明", case["text"])
    at_once = done(world)
    if not set(at_once) <= set(meant if kind == "means" else ()):
        return "wrong"
    if meant[:1] and meant[0] in PAGES:
        return "right" if PAGES[meant[0]] in answer.text and not answer.is_held else "missed"
    if at_once != meant:
        world.order("小明", "confirm")
    return "right" if done(world) == meant else "missed"


def _joining(world, case):
    world.write("Zoe", case["text"], case["subject"])
    if not world.tick():
        return "missed" if case["name"] else "right"
    if not case["name"]:
        return "wrong"
    world.reply("Zoe", "確認")
    world.tick()
    return "right" if [p["name"] for p in world.show()["players"]] == [case["name"]] else "missed"
