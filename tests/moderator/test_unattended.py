"""Games with unreliable players and no host, on a simulated clock."""

from datetime import timedelta
from random import Random

import pytest

from pbem.game import clock, flow, lobby, seating
from pbem.notify import keys, owed
from pbem.notify.brief import brief
from pbem.notify.receive import receive
from pbem.orders.model import Enter
from pbem.orders.spell import spell
from pbem.rules.cards import SETUPS
from pbem.rules.legal import legal_moves
from pbem.rules.moves import Suicide, Whisper
from tests.support.games import Club

HABITS = ["prompt", "prompt", "late", "silent", "resigns", "bounces", "refuses mail", "muddled"]


def reply_to(told, habit, rng):
    """What a person writes, and after how many hours."""
    if told.kind == "applicant":
        return "confirm", 1
    if told.offer and habit != "silent":
        return "confirm", rng.randint(1, 16)
    if not told.deadline or habit == "silent":
        return None
    if habit == "resigns" and rng.random() < 0.5:
        return rng.choice(["leave confirm", "extend"]), 2
    if habit == "muddled" and rng.random() < 0.6:
        return "check nobody", rng.randint(0, 30)
    moves = [m for m in legal_moves(told.scene.view) if not isinstance(m, Suicide | Whisper)]
    return spell(rng.choice(moves), told.scene.standing.names, "en"), rng.randint(
        0, 40 if habit == "late" else 9
    )


@pytest.mark.parametrize("batch", range(4))
def test_200_games_all_reach_an_end_with_no_host_action(batch):
    happened = set()
    for seed in range(batch * 50, batch * 50 + 50):
        rng = Random(seed)
        pace = rng.choice(
            [{}, {"quiet": ("23:00", "08:00")}, {"recess": 7200, "days_off": ("sunday",)}]
        )
        club = Club(rng.choice(list(SETUPS)), seed, **pace)
        for n in range(rng.randrange(3)):
            lobby.apply(
                club.table,
                Enter("join", "attic", f"Spare{'XYZ'[n]}", "en"),
                f"s{n}@example.test",
                "",
            )
        habits = {person.address: rng.choice(HABITS) for person in club.table.game.people}
        happened |= play_out(club, habits, rng)
        assert club.table.standing.ended, seed
    assert {"skipped", "vacated", "replaced", "extended", "recess_ended", "substitute"} <= happened


def play_out(club, habits, rng):
    start, replies = club.table.now, []
    while due := min(
        filter(None, [owed.next_due(club.table), *(r[0] for r in replies)]), default=None
    ):
        table = club.table
        table.now = max(due, table.now + timedelta(hours=1))
        assert table.now - start < timedelta(days=150)
        for reply in sorted(reply for reply in replies if reply[0] <= table.now):
            replies.remove(reply)
            receive(table, keys.owner(table.game, reply[1], ""), reply[2])
        clock.expire(table, table.now)
        for person in table.game.people:
            debt, habit = owed.owed(table, person), habits[person.address]
            if not debt or debt.at > table.now:
                continue
            if habit == "refuses mail":
                owed.refused(table, person)
            elif habit == "bounces" and rng.random() < 0.2:
                seating.silence(table, person.address, "unreachable")
                flow.run_on(table)
            else:
                told = brief(table, person)
                owed.sent(table, person)
                if reply := reply_to(told, habit, rng):
                    replies.append((table.now + timedelta(hours=reply[1]), told.key, reply[0]))
    events = [entry.event for entry in club.table.game.log]
    return {"substitute" if getattr(event, "by", None) else event.kind for event in events}
