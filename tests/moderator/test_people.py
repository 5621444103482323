"""A person is not a seat: names, bans, opt-outs and addresses, in all of a person's games."""

import json
import shutil

import pytest

from pbem.channels.mail.keys import game_code
from pbem.moderator.home import Home
from pbem.moderator.records.persons import Persons
from tests.support import mails
from tests.support.world import NAMES

HOST, NEW, SAM = "host@example.test", "new@example.test", "sam@example.test"


@pytest.fixture
def hosted(world):
    world.deal("--host", HOST)
    world.tick()
    return world


def names(world, game="attic"):
    return [player["name"] for player in world.show(game)["players"] if not player["bot"]]


def test_a_substitute_with_no_name_is_not_taken_for_the_player_before(hosted):
    hosted.play(f"host: host replace Bob {SAM}")
    assert "You would play as Bob II" in hosted.last(SAM).text
    hosted.play(f"{SAM}: confirm")
    assert "Bob II takes over the seat of Bob" in hosted.transcript()
    hosted.play("host: host tell Bob: no hard feelings", "host: host ban Bob")
    assert "no hard feelings" in hosted.last("Bob").text
    assert not any("no hard feelings" in mail.text for mail in hosted.inbox(SAM))
    assert "banned already" in hosted.run("ban", hosted.address("Bob")).stdout
    assert "is not banned" in hosted.run("unban", SAM, status=2).stderr
    hosted.play("小明: take 阿華 D", "阿華: take 4 J", f"{SAM}: take 小明 A", "Mary Ann: take 1 B")
    hosted.play("Mary Ann: starter 阿華", "阿華: kill 3")
    games = {one["name"]: one["games"] for one in json.loads(hosted.run("stats", "--json").stdout)}
    assert (games["Bob"], games["Bob II"]) == (0, 1)


def test_nobody_takes_the_name_of_someone_who_has_played(hosted):
    assert "too like Bob" in hosted.order("host", f"host replace Bob Bob {SAM}").text
    hosted.play(f"host: host replace Bob Sam {SAM}", f"{SAM}: confirm")
    assert "too like Bob" in hosted.ask("Zoe", "join attic Bob").text


def test_a_name_that_could_mean_two_people_is_refused(world):
    world.run("new", "attic", "--seats", 5, "--host", HOST)
    world.tick()
    world.join("Bob")
    world.order("Bob", "leave confirm")
    world.ask("Zoe", "join attic Bob")
    world.order("Zoe", "confirm")
    assert "write: guest2 / guest3" in world.order("host", "host ban Bob").text
    world.play("host: host ban guest3")
    assert names(world) == []
    assert "is not banned" in world.run("unban", world.address("Bob"), status=2).stderr


def test_whoever_the_host_replaced_cannot_take_the_seat_back(hosted):
    hosted.play(f"host: host replace Bob Sam {SAM}")
    assert '"join' not in hosted.last("Bob").text
    assert "given your seat to someone else" in hosted.order("Bob", "join attic").text
    assert "given your seat to someone else" in hosted.ask("Bob", "join attic Rob").text
    assert hosted.order("Bob", "take over", to=hosted.inbox("Bob")[0]).is_held
    hosted.play(f"{SAM}: confirm")
    assert "Sam" in names(hosted)


def test_the_host_can_give_a_seat_back(hosted):
    hosted.play("host: host replace Bob", "host: host replace Bob bob@example.test", "Bob: confirm")
    assert "Bob is back" in hosted.transcript()


def test_a_ban_stops_a_change_of_address_that_was_pending(hosted):
    hosted.play(f"Bob: set address {NEW}", "host: host ban Bob")
    assert "may not take" in hosted.order(NEW, "confirm").text
    assert "lifted" not in hosted.transcript()
    assert not any("Role:" in mail.text for mail in hosted.inbox(NEW))


@pytest.mark.parametrize("banned", ["bob@example.test", NEW])
def test_a_ban_covers_every_address_that_a_person_has_had(hosted, banned):
    hosted.play(f"Bob: set address {NEW}", f"{NEW}: confirm")
    hosted.run("new", "porch", "--seats", 4)
    hosted.run("ban", banned)
    for who in ("Bob", NEW):
        assert "may not take" in hosted.ask(who, "join porch Rob").text


@pytest.mark.parametrize("lost", ["state", "games/people"])
def test_bans_and_opt_outs_outlast_either_folder(hosted, lost):
    hosted.run("ban", "troll@example.test")
    hosted.ask("Zoe", "unsubscribe")
    shutil.rmtree(hosted.path / lost)
    hosted.tick()
    assert "may not take" in hosted.ask("troll", "watch attic").text
    hosted.write("Zoe", "help")
    assert hosted.tick() == []


def test_a_damaged_file_of_a_person_is_reported_and_stops_nothing(hosted):
    hosted.run("ban", hosted.address("Bob"))
    for path in hosted.path.glob("**/people/*.yaml"):
        if path.stem != "salt":
            path.write_text("{")
    hosted.reply("小明", "take Bob G")
    hosted.tick(status=1)
    assert "any ban or opt-out in it is lost" in hosted.output
    assert hosted.show()["waiting_for"] == ["阿華"]


def test_after_an_unban_the_rematch_has_the_seat(hosted):
    hosted.play("host: host ban Bob", "host: host unban Bob")
    hosted.finish()
    hosted.play("host: host rematch")
    assert sorted(names(hosted, "attic-2")) == sorted(NAMES[:4])


def test_a_ban_at_the_terminal_empties_the_seat_in_an_idle_lobby(world):
    world.run("new", "attic", "--seats", 5, *world.players(["Bob"]))
    world.tick()
    world.run("ban", "Bob+x@example.test")
    world.tick()
    assert names(world) == []
    assert "may no longer take a place" in world.last("Bob").text


def test_someone_erased_cannot_be_banned_and_leaves_no_id(world):
    world.on_ptt = {"Bob"}
    world.deal("--host", HOST)
    world.tick()
    (world.path / "article").write_text("推 bob: hello from the board          01/04 12:00\n")
    world.run("pushes", world.path / "article", "--game", "attic")
    world.run("erase", world.address("Bob"))
    assert "has been erased" in world.order("host", "host ban Bob").text
    assert "Bob: hello from the board" in world.transcript()
    assert not [p for p in world.path.glob("[gs]*/**/*.yaml") if "bob" in p.read_text()]


def test_a_rematch_goes_to_the_address_that_a_person_has_moved_to(hosted):
    hosted.finish()
    over = hosted.last("host")
    hosted.deal(game="porch")
    hosted.tick()
    hosted.play(f"Bob: set address {NEW}", f"{NEW}: confirm")
    assert "Your address has changed" in hosted.last("Bob").subject
    assert "out of this game" not in hosted.last("Bob").text
    assert not any("[attic]" in mail.subject for mail in hosted.inbox(NEW))
    count = len(hosted.inbox("Bob"))
    hosted.order("host", "host rematch", to=over)
    assert "Role:" in next(mail for mail in hosted.inbox(NEW) if "[attic-2]" in mail.subject).text
    assert len(hosted.inbox("Bob")) == count


def test_mail_from_another_address_is_offered_as_the_same_change(game):
    game.reply("Bob", "status", sender=NEW)
    [notice] = game.tick()
    assert f"1 set address {NEW}" in notice.text
    game.order("Bob", "yes")
    assert game.inbox(NEW) == []
    game.play("Bob: 1")
    assert "Role: Officer" in game.order(NEW, "confirm").text


def test_erasing_an_address_takes_it_off_a_menu(game):
    game.reply("Bob", "status", sender=NEW)
    game.tick()
    game.run("erase", NEW)
    assert NEW not in (game.path / "games" / "attic.yaml").read_text()


@pytest.mark.parametrize("how", ["again", "terminal"])
def test_a_backup_from_before_a_rematch_catches_up_with_the_same_deal(hosted, tmp_path, how):
    hosted.finish()
    backup = tmp_path / "backup"
    for folder in ("games", "state"):
        shutil.copytree(hosted.path / folder, backup / folder)
    if how == "again":
        hosted.play(*(f"{name}: again" for name in NAMES[:4]))
    else:
        hosted.run("host", "rematch", "attic")
    hosted.tick(minutes=1)
    first, second = (hosted.game("attic-2").standing.names[seat] for seat in (1, 2))
    hosted.play(f"{first}: take 2")
    deal = hosted.game("attic-2").state.deal
    for folder in ("games", "state"):
        shutil.rmtree(hosted.path / folder)
        shutil.copytree(backup / folder, hosted.path / folder)
    hosted.tick(minutes=1)
    assert hosted.game("attic-2").state.deal == deal
    assert hosted.show("attic-2")["waiting_for"] == [second]
    assert hosted.inbox("admin") == []


def test_a_key_that_is_made_up_deals_no_rematch(hosted):
    hosted.finish()
    hosted.post(
        mails.write(
            hosted.address("Bob"), f"#pb{game_code('attic-2')}-aaaaaaaaaa", "hi", hosted.mailbox
        )
    )
    hosted.tick()
    assert not (hosted.path / "games" / "attic-2.yaml").exists()


def test_a_former_players_name_is_no_short_form_of_their_substitutes(hosted):
    hosted.play(f"host: host replace Bob {SAM}", f"{SAM}: confirm")
    assert hosted.order("host", "host replace Bob").is_held
    assert "Bob II" in names(hosted)


def test_a_replacement_that_reads_two_ways_is_refused(world):
    world.people = {"Mary": "may"}
    world.deal("--host", HOST, names=["Mary", "Mary Ann", "Bob", "Dev"])
    world.tick()
    answer = world.order("host", f"host replace Mary Ann <{SAM}>")
    assert "could mean Mary Ann, or Mary" in answer.text
    world.play(f"host: host replace 1 Ann <{SAM}>", f"{SAM}: confirm")
    assert names(world)[:2] == ["Ann", "Mary Ann"]


def test_a_ban_from_before_addresses_were_linked_covers_them_all(hosted):
    hosted.play(f"Bob: set address {NEW}", f"{NEW}: confirm")
    for folder in (hosted.path / "games" / "people", hosted.path / "state"):
        shutil.rmtree(folder)
    Persons(Home(hosted.path, hosted.now), None, "a salt").set_ban(NEW, is_banned=True)
    hosted.tick()
    assert "banned already" in hosted.run("ban", hosted.address("Bob")).stdout
