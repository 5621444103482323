"""The host's changes of pace, and players' absences."""

import pytest

from tests.support.world import World


def deadline(world):
    return world.show()["deadline"][5:16]


@pytest.fixture
def hosted(world):
    world.deal("--host", "host@example.test")
    world.tick()
    return world


@pytest.mark.parametrize(
    ("order", "told", "until"),
    [
        ("host set turn 2 days", "You have 2 days for a turn", "01-06T12:00"),
        ("主持 回合 36小時", "You have 36 hours for a turn", "01-06T00:00"),
        ("set turn 2h", "You have 2 hours for a turn", "01-05T12:00"),
        ("主持 設定 安靜時段 23-8", "stops every day 23:00-08:00", "01-05T21:00"),
        ("host days off Tuesday and Wed", "stops on Tuesdays, Wednesdays", "01-07T12:00"),
        ("主持 設定 休息日 週二週三", "stops on Tuesdays, Wednesdays", "01-07T12:00"),
        ("host set recess 6h", "followed by 6 hours", "01-05T12:00"),
        ("host set quiet hours off", "no quiet hours", "01-05T12:00"),
    ],
)
def test_a_change_of_pace_is_told_and_never_shortens_an_open_deadline(hosted, order, told, until):
    hosted.play(f"host: {order}")
    assert (told in hosted.last("Bob").text, deadline(hosted)) == (True, until)


def test_the_next_decision_has_the_new_pace(hosted):
    hosted.run("host", "set", "attic", "turn", "2h")
    hosted.play("host: host set recess 3h", "小明: take 2")
    assert deadline(hosted) == "01-04T14:00"
    hosted.play("阿華: take 3", "Bob: take 4", "Mary Ann: take 1")
    assert hosted.show()["recess_until"] == "2027-01-04T15:00:00+08:00"


@pytest.mark.parametrize(
    ("who", "order", "why"),
    [
        ("Bob", "host set turn 1h", "Only the host"),
        ("host", "host set turn soon", "from 1m to 60d"),
        ("host", "host set days off mon tue wed thu fri sat sun", "up to six days"),
        ("host", "host set colour red", "can set turn, quiet hours"),
        ("Bob", "away 4 days", "Hours you have left: 72"),
        ("Bob", "請假 下週五", "how long you are away"),
        ("Bob", "銷假", "not away"),
    ],
)
def test_what_cannot_be_set_is_refused_with_its_cause(hosted, who, order, why):
    before = hosted.game().log
    assert why in hosted.order(who, order).text
    assert hosted.game().log == before


@pytest.mark.parametrize(
    "order", ["away 2 days", "Away for two days.", "請假兩天", "請假 48h", "away 2"]
)
def test_the_table_is_told_of_an_absence_and_waits(game, order):
    game.play(f"阿華: {order}")
    assert "阿華 is away until Wed 6 Jan, 12:00" in game.last("Bob").text
    assert game.show()["away"] == {"阿華": "2027-01-06T12:00:00+08:00"}
    game.play("小明: take 3")
    assert deadline(game) == "01-07T12:00"
    assert game.tick(days=2, hours=17) == []
    assert (game.show()["away"], game.show()["waiting_for"]) == ({}, ["阿華"])
    assert "Due soon" in game.tick(hours=1)[0].subject
    game.tick(hours=6)
    assert game.show()["waiting_for"] == ["Bob"]


def test_absences_add_up_to_three_days_and_put_off_an_open_deadline(game):
    game.tick(hours=10)
    game.play("小明: 請假")
    assert deadline(game) == "01-06T22:00"
    game.play("小明: away 2d")
    assert deadline(game) == "01-08T22:00"
    assert "Hours you have left: 0" in game.order("小明", "away 1h").text
    game.play("小明: I am back")
    assert ("小明 is back early" in game.last("Bob").text, game.show()["away"]) == (True, {})


def test_an_absence_does_not_show_whether_a_declaration_is_queued(tmp_path, seeded):
    def others_get(queues):
        seeded.seed(0)
        world = World(tmp_path / str(queues))
        world.deal()
        world.tick()
        world.play("阿華: away 2d", *["阿華: queue declare lie"] * queues)
        world.reply("小明", "check 2", Message_ID="<check@example.test>")
        world.tick()
        return deadline(world), world.last("小明").raw, world.last("Bob").raw

    assert others_get(True) == others_get(False)
