"""Everyone writes anything at any time, the host included."""

import re
from collections import defaultdict
from random import Random

import pytest

from pbem.moderator.records.record import FORMAT
from tests.support import mails
from tests.support.effort import every
from tests.support.games import cards
from tests.support.scripted import buttons, is_prompt, next_order
from tests.support.world import NAMES

ROLE = re.compile(r"(?m)^(?:\[secret\] Role: |〔密〕身分：)(\w+)")
ROLES = {name: role for role, card in cards().roles.items() for name in card.name.values()}
PEOPLE = [*NAMES[:7], "host", "spare"]
ORDERS = [
    "status",
    "transcript",
    "rules",
    "help",
    "stats",
    "extend",
    "confirm",
    "confirm",
    "",
    "leave confirm",
    "say hello",
    "suicide confirm",
    "queue check {n}",
    "queue take {n}",
    "queue declare lie",
    "queue starter {n}",
    "queue use {n}",
    "queue cancel",
    "queue whisper {n}: psst",
    "check {n}",
    "use {n}",
    "declare truth",
    "yes",
    "set language zh-TW",
    "set mail needed",
    "set post on",
    "set name N{n}x",
    "set ptt id{n}",
    "set address {spare}",
    "join attic J{n}y",
    "watch attic",
]
HOST = [
    "start",
    "start bots",
    "pause",
    "resume",
    "resume",
    "extend",
    "skip",
    "skip",
    "undo",
    "undo",
    "resend",
    "resend {n}",
    "replace {n}",
    "replace {n} Xeno <{spare}>",
    "announce hello",
    "link {n} id{n}",
    "pushes",
    "rematch",
]


def stir(world, rng):
    who = rng.choice(PEOPLE)
    fill = {"n": rng.randint(1, 6), "spare": world.address(rng.choice(PEOPLE))}
    inbox = [mail for mail in world.inbox(who) if "[attic]" in mail.subject]
    luck = rng.random()
    if not inbox or luck < 0.08:
        world.write(who, rng.choice([f"join attic {who}", "watch attic", "subscribe"]))
    elif who == "host" and luck < 0.9:
        world.reply(who, f"host {rng.choice(HOST)}".format(**fill), to=inbox[0])
    elif is_prompt(inbox[-1]) and len(buttons(inbox[-1])) > 1 and luck < 0.8:
        world.reply(who, next_order(inbox[-1], rng), to=inbox[-1])
    elif luck > 0.985:
        world.post(rng.choice([mails.bounce(inbox[-1]), mails.reply(inbox[-1], "unsubscribe")]))
    else:
        text = "\n\n".join(rng.sample(ORDERS, rng.choice([1, 1, 2]))).format(**fill)
        world.reply(who, text, to=rng.choice([inbox[-1], inbox[-1], rng.choice(inbox)]))


def run(world, seed):
    rng = Random(seed)
    flags = rng.choice([[], ["--recess", "2h"], ["--bots", 1, "--open-whispers"]])
    seated = world.players(NAMES[: rng.randint(2, 4)])
    world.run(
        "new", "attic", "--seats", rng.randint(5, 6), *seated, "--host", "host@example.test", *flags
    )
    roles = defaultdict(set)
    for step in range(80):
        for _ in range(rng.randrange(4)):
            stir(world, rng)
        if step == 25 and world.show()["phase"] == "lobby":
            world.run("host", "start", "attic", "bots")
        for mail in world.tick(minutes=rng.choice([1, 1, 30, 400])):
            if "[attic]" in mail.subject:
                roles[mail.to] |= {ROLES[name] for name in ROLE.findall(mail.text)}
        record = world.record()
        assert FORMAT.dump(record) == (world.path / "games" / "attic.yaml").read_bytes()
        game = record.game
        for seat in game.state.board.living if game.standing.running else ():
            holders = [member for member in game.members if member.sees == seat]
            assert len(holders) + (seat in game.standing.bots) + (seat in game.offers) == 1
    assert {len(seen) for seen in roles.values()} - {0} == {1}
    if world.show()["paused"]:
        world.run("host", "resume", "attic")
    for _ in range(120):
        if world.show()["phase"] in ("over", "aborted"):
            break
        world.tick(days=2)
    assert world.show()["phase"] in ("over", "aborted")
    for form in ("ptt", "html"):
        assert "windskald" in world.transcript("--format", form)


@pytest.mark.parametrize("seed", range(0, 3, every(3)))
@pytest.mark.slow
def test_nothing_crashes_no_address_learns_two_roles_and_the_game_ends(world, seed):
    run(world, seed)
