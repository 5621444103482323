"""Games with unreliable players and no host, through real ticks on a simulated clock."""

from datetime import timedelta
from random import Random

import pytest

from pbem.channels.mail import maildir
from pbem.channels.mail.transport import Rejected
from pbem.rules.cards import SETUPS
from tests.support import mails
from tests.support.scripted import is_prompt, next_order
from tests.support.world import NAMES

HABITS = ["prompt", "prompt", "late", "silent", "resigns", "bounces", "refuses mail", "muddled"]
PACES = [[], ["--quiet-hours", "23-8"], ["--recess", "2h", "--days-off", "sun"]]


def answer(mail, habit, rng):
    """What a person writes back, and after how many hours."""
    if "Please confirm" in mail.subject:
        return "confirm", 1
    if habit == "silent":
        return None
    if "A seat is free" in mail.subject:
        return "confirm", rng.randint(1, 16)
    if not is_prompt(mail):
        return ("set mail needed", 0) if "mail 1)" in mail.subject else None
    if habit == "resigns" and rng.random() < 0.5:
        return rng.choice(["leave confirm", "extend"]), 2
    if habit == "muddled" and rng.random() < 0.6:
        return "check nobody", rng.randint(0, 30)
    return next_order(mail, rng), rng.randint(0, 40 if habit == "late" else 9)


@pytest.mark.parametrize("batch", range(4))
def test_200_games_all_reach_an_end_with_no_host_action(world, monkeypatch, batch):
    rng, habits, names = Random(batch), {}, [f"game{n}" for n in range(50)]
    world.tick()
    for game in names:
        setup, spares = (
            rng.choice(list(SETUPS)),
            [f"spare{n}.{game}@example.test" for n in range(rng.randrange(3))],
        )
        seated = {
            name: f"p{n}.{game}@example.test" for n, name in enumerate(NAMES[: SETUPS[setup].seats])
        }
        players = [
            word for pair in seated.items() for word in ("--player", "{} <{}>".format(*pair))
        ]
        world.run("new", game, *players, "--setup", setup, *rng.choice(PACES))
        for name, address in zip(("Xeno", "Yan"), spares, strict=False):
            world.write(address, f"join {game} {name}")
        habits |= {address: rng.choice(HABITS) for address in (*seated.values(), *spares)}
    send = maildir.Outbox.send

    def fussy(outbox, recipient, data):
        if habits.get(recipient) == "refuses mail":
            raise Rejected("452 4.2.2")
        send(outbox, recipient, data)

    monkeypatch.setattr(maildir.Outbox, "send", fussy)
    start, replies, running = world.now, [], set(names)
    while running:
        assert world.now - start < timedelta(days=150), running
        for mail in world.tick(hours=6):
            if habits.get(mail.to) == "bounces" and rng.random() < 0.2:
                replies.append((world.now, mails.bounce(mail)))
            elif mail.to in habits and (written := answer(mail, habits[mail.to], rng)):
                replies.append(
                    (world.now + timedelta(hours=written[1]), mails.reply(mail, written[0]))
                )
        world.inboxes.clear()
        for _, raw in (reply for reply in replies if reply[0] <= world.now):
            world.post(raw)
        replies = [reply for reply in replies if reply[0] > world.now]
        if world.now.hour == start.hour:
            running = {name for name in running if not world.game(name).standing.ended}
    events = [event for name in names for event in world.events(name)]
    happened = {"substitute" if getattr(event, "by", None) else event.kind for event in events}
    assert {"skipped", "vacated", "replaced", "extended", "recess_ended", "substitute"} <= happened
