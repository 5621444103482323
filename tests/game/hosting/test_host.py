import json

import pytest

from tests.support.world import NAMES


@pytest.fixture(params=["command line", "mail"])
def hosted(world, request):
    """A game, with `host` to give an order either way."""
    world.deal("--host", "host@example.test")
    world.tick()

    def host(verb, *words, refused=None):
        if request.param == "mail":
            world.reply("host", " ".join(["host", verb, *words, *["confirm"] * (verb == "abort")]))
            said = next(mail.text for mail in world.tick() if mail.to == "host@example.test")
            if "The game has moved on" in said:
                said = world.order("host", "confirm").text
            assert (refused or "Done") in said
        else:
            result = world.run("host", verb, "attic", *words, status=2 if refused else 0)
            assert (refused or "Done") in result.output
            world.tick()

    world.host = host
    yield world
    told = (mail for mail in world.inbox("host") if "The game has moved on" not in mail.text)
    assert {"[secret]" in mail.everything for mail in told} == {False}


def test_pause_and_resume(hosted):
    hosted.host("pause")
    assert (hosted.show()["paused"], hosted.show()["deadline"]) == (True, None)
    assert "The game is paused." in hosted.order("小明", "check Bob").text
    assert [mail.to for mail in hosted.tick(days=9)] == ["host@example.test"]
    hosted.host("resume")
    hosted.host("resume", refused="not paused")
    assert hosted.show()["deadline"] == "2027-01-14T12:00:00+08:00"
    assert "pauses the game.\n◇ The host resumes" in hosted.transcript()
    hosted.play("小明: check Bob")


def test_extend(hosted):
    hosted.host("extend", "90m")
    hosted.host("extend", "soon", refused="for how long")
    assert hosted.show()["deadline"] == "2027-01-05T13:30:00+08:00"
    assert "The host extends the deadline by 90 minutes." in hosted.transcript()


def test_skip(hosted):
    old = hosted.last("小明")
    hosted.host("skip", "Bob", refused="not waiting for Bob")
    hosted.host("skip")
    assert "The host skips" in hosted.transcript()
    assert "not your turn" in hosted.order("小明", "check Bob", to=old).text


def test_skipping_a_declarer_does_not_reveal_whether_they_had_answered(hosted):
    hosted.play("小明: check Bob\ndeclare truth")
    hosted.host("skip", "小明")
    assert "小明 declares: Bob has the sacrifice!\n◇ Bob makes no statement." in hosted.transcript()


def test_replace(hosted):
    hosted.host("replace", "Mary Ann", "Zoe <zoe@example.test>")
    assert "[secret]" not in hosted.last("Zoe").text
    assert "Role: Thief" in hosted.order("Zoe", "confirm").text
    hosted.host("replace", "3")
    assert "Zoe takes over the seat of Mary Ann" in hosted.transcript()
    assert "A bot now plays for Bob" in hosted.transcript()


def test_resend_and_announce(hosted):
    hosted.host("resend", "Bob")
    assert "sent to you again" in hosted.last("Bob").text
    hosted.host("announce", "Back on Monday")
    assert "The host: Back on Monday" in hosted.last("阿華").text
    assert "resends the mail of Bob" in hosted.transcript()


def test_undo(hosted):
    hosted.host("undo", refused="No person has made a decision")
    first = hosted.last("小明")
    raw = hosted.reply("小明", "take Bob H")
    hosted.tick()
    second = hosted.last("阿華")
    hosted.play("Bob: queue declare lie")
    hosted.host("undo")
    assert (hosted.show()["waiting_for"], hosted.show()["players"][2]["marks"]) == (
        ["小明"],
        ["G", "H", "I"],
    )
    assert "cannot be unseen" in hosted.transcript()
    assert "it is H, now with Bob" in hosted.last("小明").text
    assert "queue was cleared" in hosted.last("Bob").text
    hosted.post(raw)
    assert hosted.tick() == []
    assert "older mail" in hosted.order("小明", "take Bob G", to=first).text
    hosted.play("小明: take Bob G")
    assert "older mail" in hosted.order("阿華", "check Bob", to=second).text


def test_abort_reveals_nothing(hosted):
    hosted.host("abort")
    shown = hosted.show()
    assert (shown["phase"], shown["waiting_for"], shown["ritual"]) == ("aborted", [], None)
    assert {player["role"] for player in shown["players"]} == {None}
    assert "pbem-deal" not in hosted.transcript()
    assert hosted.tick(days=9) == []


def test_a_finished_game_stays_finished_and_a_rematch_is_a_new_one(hosted):
    hosted.host("rematch", refused="until this game is over")
    hosted.finish()
    hosted.host("undo", refused="This game is over")
    hosted.host("rematch")
    assert "rematch already" in hosted.run("host", "rematch", "attic", status=2).stderr
    assert sorted(player["name"] for player in hosted.show("attic-2")["players"]) == sorted(
        NAMES[:4]
    )
    assert "The rematch has begun: attic-2" in hosted.transcript()
    assert "fixed by the host" not in hosted.transcript(game="attic-2")
    assert any("[attic-2]" in mail.subject for mail in hosted.inbox("Bob"))


def test_undo_passes_over_the_moves_of_bots(world):
    world.deal("--bots", 3, names=["小明"], roles=["priest", "officer", "prophet", "thief"])
    world.tick()
    world.play("小明: take 2")
    world.run("host", "undo", "attic")
    assert (world.show()["round"], world.show()["waiting_for"]) == (1, ["小明"])
    assert "".join(world.show()["players"][0]["marks"]) == "ABC"


def test_undo_goes_back_across_a_round_and_a_death(game):
    game.play("小明: take 2", "阿華: take 3", "Bob: take 4", "Mary Ann: suicide confirm")
    game.play("Bob: starter 1")
    game.run("host", "undo", "attic")
    assert (game.show()["round"], game.show()["phase"]) == (1, "starter")
    game.run("host", "undo", "attic")
    assert (game.show()["players"][3]["alive"], game.show()["waiting_for"]) == (True, ["Mary Ann"])
    game.tick()
    game.play("Mary Ann: take 1", "Mary Ann: starter 2", "阿華: kill Bob")
    assert game.transcript().count("■ Round 2") == 1


def test_a_playing_host_can_use_their_seats_mail(world):
    world.deal("--host", "bob@example.test")
    seat = next(m for m in world.tick() if m.to == "bob@example.test" and "[secret]" in m.text)
    world.order("Bob", "主持 暫停", to=seat)
    assert world.show()["paused"]


def test_stats(game):
    game.everyone_writes()
    game.finish()
    game.deal(game="cellar")
    game.tick()
    game.wait(hours=24)
    game.run("archive")
    stats = {person["name"]: person for person in json.loads(game.run("stats", "--json").stdout)}
    assert stats["阿華"] == {
        "name": "阿華",
        "games": 1,
        "wins": 1,
        "missed": 0,
        "answered": 2,
        "left": 0,
        "reliability": 1,
        "roles": {"priest": {"games": 1, "wins": 1}},
    }
    assert (stats["小明"]["wins"], stats["小明"]["missed"]) == (0, 1)
    assert "As the Priest: won 1 of 1" in game.order("阿華", "stats").text
    assert "priest 1/1" in game.run("stats", "hua@example.test").stdout


@pytest.mark.parametrize("has_a_reserve", [False, True])
def test_undoing_the_miss_that_cost_a_seat_gives_it_back(game, has_a_reserve):
    if has_a_reserve:
        game.join("Zoe")
    game.play("小明: take Bob G")
    game.wait(hours=24)
    assert game.game().holder(2) is None
    game.run("host", "undo", "attic")
    game.tick()
    assert not game.show()["players"][1]["bot"]
    assert game.game().holder(2).player.misses == 0
    assert game.show()["waiting_for"] == ["小明" if has_a_reserve else "阿華"]
    if has_a_reserve:
        assert game.order("Zoe", "confirm").is_held
