"""One person over many games: their address, their record and the standings."""

import json

from wcwidth import wcswidth

NEW = "new@example.test"


def records(world):
    return {p["name"]: p for p in json.loads(world.run("stats", "--json").stdout)}


def test_a_new_address_reaches_the_other_games_on_a_yes_from_the_old_one(world):
    world.deal(game="old")
    world.tick()
    world.finish()
    for game in ("porch", "attic"):
        world.deal(game=game)
        world.tick()
    earlier = world.last("Bob")
    world.play(f"Bob: set address {NEW}", f"{NEW}: confirm")
    offer = world.last("Bob")
    assert "still mail this address: porch." in offer.text
    world.order("Bob", "confirm", to=earlier)
    world.order(NEW, "confirm")
    assert not world.record("porch").members_at(NEW)
    world.order("Bob", "yes", to=offer)
    assert "[porch]" in world.last(NEW).subject
    assert "Role: Officer" in world.last(NEW).text
    assert "Games finished: 1." in world.order(NEW, "stats").text
    assert len(json.loads(world.run("stats", "--json").stdout)) == 4


def test_leaving_counts_against_a_player_and_an_idle_substitute_takes_no_loss(game):
    game.join("Zoe")
    game.play("小明: take 阿華 D", "小明: leave confirm", "Zoe: confirm")
    game.play("阿華: take Mary Ann J", "Bob: take Zoe A", "Mary Ann: take Zoe B")
    game.play("Mary Ann: starter 阿華", "阿華: kill Bob")
    counted = {
        name: [p[k] for k in ("games", "wins", "left", "reliability")]
        for name, p in records(game).items()
    }
    assert counted["小明"] == [1, 0, 1, 0.5]
    assert counted["Zoe"] == [0, 0, 0, None]
    assert counted["阿華"] == [1, 1, 0, 1]


def test_the_standings_paste_into_ptt_and_keep_namesakes_apart(game):
    game.finish()
    game.run("new", "lobby", "--bots", 3, *game.players(["Gus"]))
    game.people = {"小明": "other"}
    game.deal(game="porch")
    game.tick()
    game.finish()
    post = game.run("stats", "--format", "ptt", "--language", "zh-TW").stdout
    assert "@" not in post
    assert max(map(wcswidth, post.splitlines())) <= 78
    assert post.encode("big5")
    rows = [line.split() for line in post.splitlines()]
    assert any(row[-7:] == ["1", "阿華", "2", "2", "100%", "100%", "0"] for row in rows)
    ranked = [row[:2] for row in rows if row[-1:] == ["0"]]
    assert ranked[1:] == [["2", "Bob"], ["2", "Mary"], ["2", "小明"], ["2", "小明"]]
    assert "Gus" not in post
    assert "小明 (1)" in post
    assert "小明 (2)" in post


def test_a_miss_that_was_undone_is_no_miss(game):
    game.everyone_writes()
    game.wait(hours=24)
    assert records(game)["小明"]["missed"] == 1
    game.run("host", "undo", "attic")
    game.tick()
    assert records(game)["小明"]["missed"] == 0
    game.wait(hours=24)
    assert not game.show()["players"][0]["bot"]
