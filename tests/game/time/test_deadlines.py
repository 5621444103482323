from tests.support.world import NAMES


def test_a_clock_starts_when_the_prompt_is_sent(world):
    world.deal()
    assert world.show()["deadline"] is None
    world.tick(days=3)
    assert world.show()["deadline"] == "2027-01-08T12:00:00+08:00"


def test_one_reminder_and_then_the_turn_is_skipped(game):
    game.everyone_writes()
    assert game.tick(hours=17, minutes=59) == []
    [reminder] = game.tick(minutes=1)
    assert (reminder.to, "Due soon: Your turn" in reminder.subject) == (game.address("小明"), True)
    assert game.tick(hours=5, minutes=59) == []
    assert len(game.tick(minutes=1)) == 4
    assert "Time ran out, and 小明 is skipped." in game.transcript()
    assert "You missed a deadline" in game.last("小明").text


def test_declaring_and_picking_a_starter_get_half_a_turn(game):
    game.everyone_writes()
    game.play("小明: check Bob\ndeclare truth")
    assert game.show()["deadline"] == "2027-01-05T00:00:00+08:00"
    game.wait(hours=12)
    assert "Bob makes no statement." in game.transcript()
    game.play("阿華: take 1", "Bob: take 1", "Mary Ann: take 2")
    assert game.show()["deadline"] == "2027-01-05T12:00:00+08:00"
    game.wait(hours=12)
    assert "Time ran out for Mary Ann, so 小明 starts" in game.transcript()


def test_after_three_days_of_downtime_waiting_orders_count_and_nobody_loses_a_turn(game):
    game.reply("小明", "take Bob G")
    assert len(game.tick(days=3)) == 4
    assert "ran out" not in game.transcript()
    assert (game.show()["waiting_for"], game.show()["deadline"]) == (
        ["阿華"],
        "2027-01-08T12:00:00+08:00",
    )


def test_a_refused_move_leaves_an_hour_once(game):
    game.order("小明", "check Bobb")  # too early to use it up
    game.reply("小明", "check Bobbb")
    [answer] = game.tick(days=3)
    assert "Deadline: Thu 7 Jan, 13:00" in answer.text
    game.reply("小明", "check Boob")
    game.tick(minutes=59)
    assert game.show()["waiting_for"] == ["小明"]
    game.tick(minutes=1)
    assert game.show()["waiting_for"] == ["阿華"]


def test_quiet_hours_and_days_off(world):
    world.deal("--quiet-hours", "23-8", "--days-off", "週二")
    world.tick()
    assert world.show()["deadline"] == "2027-01-06T21:00:00+08:00"
    assert "The clock stops on Tuesdays" in world.last("Bob").text


def test_an_extension_is_public_and_limited(game):
    game.play("小明: extend")
    assert game.show()["deadline"] == "2027-01-06T12:00:00+08:00"
    assert "小明 extends the deadline by 24 hours" in game.last("Bob").text
    assert "extended once already" in game.order("Bob", "extend").text
    assert game.tick(hours=41) == []
    game.play("小明: take 2", "小明: extend", "阿華: take 3")
    assert "you have used yours" in game.order("小明", "延長").text


def test_a_recess_between_rounds(world):
    world.deal("--recess", "6h")
    world.tick()
    world.play(
        "小明: take 2", "阿華: take 3", "Bob: take 4", "Mary Ann: take 1", "Bob: say so, who?"
    )
    assert (world.show()["deadline"], world.show()["recess_until"]) == (
        None,
        "2027-01-04T18:00:00+08:00",
    )
    assert "stopped for discussion" in world.order("Mary Ann", "starter Bob").text
    world.tick(hours=6)
    assert "Pick who starts" in world.last("Mary Ann").subject
    assert world.show()["deadline"] == "2027-01-05T06:00:00+08:00"


def test_a_clock_set_back_a_little_loses_nothing(game):
    assert game.tick(hours=-5) == []
    game.play("小明: take 2")
    assert game.show()["waiting_for"] == ["阿華"]


def test_a_clock_that_was_a_year_fast_does_not_mean_a_years_wait(game):
    game.everyone_writes()
    [prompt] = game.tick(days=-365)
    assert "Deadline: Mon 5 Jan, 12:00" in prompt.text
    game.wait(hours=24)
    assert game.show()["waiting_for"] == ["阿華"]


def test_a_clock_that_is_wrong_for_one_tick_costs_no_turn(game):
    game.tick(days=-365)
    game.tick(days=365, minutes=2)
    assert game.show()["waiting_for"] == ["小明"]
    assert not game.show()["players"][0]["bot"]


def test_a_game_in_which_nobody_ever_replies_ends_and_stops_mailing(world):
    world.run("new", "attic", *world.players(NAMES))
    sent = [len(world.tick(hours=6)) for _ in range(80)]
    assert world.show()["phase"] == "over"
    assert sum(sent[50:]) == 0
    assert world.tick(days=400) == []


def test_a_refusal_that_is_not_mailed_does_not_hold_a_deadline_open(game):
    game.tick(hours=20)  # the reminder, which would have carried it
    for _ in range(4):
        game.reply("小明", "I am on holiday.")
        answers = game.tick()
    assert answers == []
    game.tick(hours=4)
    assert game.show()["waiting_for"] == ["阿華"]


def test_an_extension_does_not_show_that_a_move_was_refused(game):
    game.reply("小明", "check Bobb")
    game.tick(hours=23, minutes=30)
    game.play("Bob: extend")
    assert game.show()["deadline"] == "2027-01-06T12:00:00+08:00"
    assert "Deadline: Wed 6 Jan, 12:30" in game.last("小明").text
