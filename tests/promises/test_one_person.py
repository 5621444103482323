"""Nothing that one person does, or that befalls their address, holds up or starves a game."""

from datetime import timedelta
from random import Random

import pytest

from pbem.rules import events as ev
from tests.support import mails
from tests.support.effort import every
from tests.support.scripted import is_prompt
from tests.support.world import NAMES, START, World

BOUND = timedelta(days=6 + 3, hours=6)  # the manual's: six turns, three days and six hours
NUISANCES = [
    *("unsubscribe", "subscribe", "take over", "take over", "leave confirm", "join attic 小明"),
    *("confirm", "extend", "away 1d", "away cancel", "check 9", "status", "help", "transcript"),
    *("say @Bob @阿華 @Mary Ann hurry", "set address other@example.test", "set talk now"),
    *("I'd like to check Bob, perhaps", "queue declare lie", "set language zh-TW"),
]
BOUNCES = [("5.1.1", ""), ("5.2.2", "full"), ("5.0.0", "You have reached a limit for sending mail")]


def decisions(world, game="attic"):
    return sum(isinstance(event, ev.Asked) for event in world.events(game))


def test_leaving_and_returning_every_day_does_not_hold_a_turn(game):
    game.join("Zoe")
    key = game.last("小明")
    for _ in range(3):
        assert decisions(game) == 1
        for order in ("unsubscribe", "subscribe", "take over"):
            game.reply("小明", order, key)
            game.tick(minutes=5)
        game.wait(hours=22)
    assert decisions(game) > 1
    assert not game.show()["players"][0]["bot"]


def test_leaving_and_joining_again_does_not_renew_the_extensions(game):
    game.join("Zoe")
    game.play("小明: away 3d", "小明: leave confirm")
    game.join("小明")
    game.order("小明", "confirm")
    assert "Hours you have left: 0" in game.order("小明", "away 1d").text


def test_a_reply_with_a_key_belongs_to_that_game(world):
    world.configure(hosts=[world.address("小明")])
    world.deal("--host", world.address("小明"))
    world.tick()
    assert "check Bob" in world.order("小明", "New plan\ncheck Bob").text
    world.order("小明", "confirm")
    assert world.show()["phase"] == "declare"


def two_games(path, **config):
    world = World(path, **config)
    world.deal()
    world.deal(game="cellar", names=NAMES[4:8])
    world.tick()
    return world


def test_one_players_stream_leaves_the_budget_to_the_others(tmp_path):
    world = two_games(tmp_path, mails_per_day=60)
    for number in range(30):
        world.reply("Bob", f"say @小明 @阿華 @Mary Ann look, {number}")
        world.tick(minutes=10)
        world.reply("Bob", f"check {number}")
        world.tick(minutes=10)
    world.reply("小芳", "take Dev D")
    assert len(world.tick()) == 4
    world.play("小明: take Bob G")
    assert "You have caused a lot of mail today" in world.last("Bob").text
    world.tick(hours=20)
    assert "look, 29" in world.thread("阿華")[-1].text


def cellar_mail(world):
    return [(name, m.subject.partition(" #")[0]) for name in NAMES[4:8] for m in world.inbox(name)]


@pytest.mark.parametrize("seed", range(0, 8, every(4)))
def test_whatever_one_player_does_the_decision_closes_and_another_game_is_untouched(tmp_path, seed):
    rng = Random(seed)
    world, calm = (two_games(tmp_path / name, mails_per_day=120) for name in ("noisy", "calm"))
    world.join("Zoe")
    habits, bounce_rate = rng.sample(NUISANCES, rng.randint(4, 12)), rng.choice([0, 0.2, 1])
    while decisions(world) == 1:
        assert world.now - START <= BOUND
        for text in rng.choices(habits, k=rng.randrange(5)):
            world.reply(
                "小明", text, next(m for m in world.inbox("小明")[::-1] if "#" in m.subject)
            )
        minutes = rng.choice([10, 60, 240])
        for site in (calm, world):
            for mail in site.tick(minutes=minutes):
                if (
                    mail.to == world.address("小明")
                    and site is world
                    and rng.random() < bounce_rate
                ):
                    status, words = rng.choice(BOUNCES)
                    world.post(mails.bounce(mail, status, diagnostic=words))
                elif "[cellar]" in mail.subject and is_prompt(mail):
                    site.reply(mail.to, "status")
    assert cellar_mail(world) == cellar_mail(calm)


def test_a_machine_that_slept_through_a_reminder_sends_it_before_the_deadline_falls(game):
    [reminder] = game.tick(days=2)
    assert "Due soon" in reminder.subject
    assert "Deadline: Wed 6 Jan, 13:00" in reminder.text
    assert "Your seat is at stake" in reminder.text
    assert game.tick(minutes=59) == []
    game.tick(minutes=1)
    assert game.show()["players"][0]["bot"]


def test_a_short_turn_waits_an_eighth_of_itself_after_its_reminder(world):
    world.deal("--turn", "80m")
    world.tick()
    world.everyone_writes()
    [reminder] = world.tick(hours=5)
    assert "at stake" not in reminder.text
    assert world.tick(minutes=9) == []
    assert len(world.tick(minutes=1)) == 4


@pytest.fixture
def alone(world):
    """小明, who plays against three bots, has just lost their seat by silence."""
    world.run("new", "attic", *world.players(["小明"]), "--bots", 3, "--keep-order")
    world.tick()
    world.wait(hours=24)
    return world


def test_the_last_person_has_three_days_to_come_back(alone):
    assert "the game waits until Fri 8 Jan, 12:00" in alone.last("小明").text
    assert alone.tick(hours=71) == []
    assert is_prompt(alone.order("小明", "take over"))
    assert decisions(alone) == 1


def test_after_those_bots_finish_it_and_the_person_is_told_the_ending(alone):
    [ending] = alone.tick(hours=72)
    assert "The game is over" in ending.subject
    assert "The ritual " in ending.text
    assert "attic-replay.html" in ending.files


def test_whoever_left_is_told_the_ending_unless_they_unsubscribed(world):
    world.deal(
        names=NAMES[:5],
        roles=["prophet", "priest", "officer", "thief", "seeker"],
        middle=["reporter", "avenger", "apostate"],
    )
    world.tick()
    world.order("Mary Ann", "leave confirm")
    world.order("小芳", "unsubscribe")
    world.run("host", "abort", "attic")
    told = {mail.to: mail for mail in world.tick()}
    assert "called off" in told[world.address("Mary Ann")].subject
    assert "[secret]" not in told[world.address("Mary Ann")].text
    assert world.address("小芳") not in told


def test_a_bot_that_minds_a_seat_saves_what_can_be_done_once_until_the_last_round(tmp_path, seeded):
    used_at_last = 0
    for number in range(12):
        world = World(tmp_path / str(number))
        world.deal()
        world.tick()
        for name in NAMES[:4]:
            world.reply(name, "unsubscribe")
        world.tick()
        world.tick(days=3)
        is_last = False
        for event in world.events():
            is_last |= isinstance(event, ev.RoundBegan) and event.last
            if isinstance(event, ev.Used) and event.role != "priest":
                assert is_last
                used_at_last += 1
    assert used_at_last


def test_an_absence_read_while_the_clock_was_a_year_ahead_lasts_as_long_as_it_said(game):
    game.reply("阿華", "away 12h")
    game.tick(days=365)
    game.tick(days=-365)
    game.play("小明: take Bob G")
    assert game.show()["deadline"] == "2027-01-06T00:00:00+08:00"
