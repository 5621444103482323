"""A lobby keeps its word, and a mail with no key proves nothing."""

import pytest

from tests.support import mails
from tests.support.world import NAMES

HOST = "host@example.test"
GUESTS = "\n".join(
    f"{name} <{mail}@example.test>"
    for name, mail in zip(NAMES, ("ming", "hua", "bob", "mary"), strict=False)
)


@pytest.fixture
def home(world):
    world.configure(hosts=[HOST])
    world.tick()
    return world


@pytest.fixture
def invited(home):
    """A lobby of four seats, all held."""
    home.ask("host", f"new attic\n{GUESTS}")
    home.order("host", "yes")
    return home


def names(world, game="attic"):
    return sorted(player["name"] for player in world.show(game)["players"] if not player["bot"])


def test_invitations_wait_for_the_hosts_answer(home):
    first = home.ask("host", f"new attic\n{GUESTS}")
    assert "Nobody has been invited yet" in first.text
    assert 'reply "join" and your name' in first.text
    assert "■ About the game" in first.text
    home.tick(days=3)
    assert set(home.inboxes) == {HOST}
    home.order("host", "confirm")
    assert "held for you until Fri 8 Jan, 12:00" in home.last("Bob").text


def test_a_stranger_takes_a_held_seat_only_once_its_time_has_passed(invited):
    assert "waiting list" in invited.join("Zoe").text
    invited.play(*(f"{name}: confirm" for name in NAMES[:3]))
    invited.tick(hours=23)
    assert invited.show()["phase"] == "lobby"
    invited.tick(hours=1)
    assert "Mary Ann has not answered" in invited.last("host").text
    assert names(invited) == sorted([*NAMES[:3], "Zoe"])


def test_a_host_who_joins_pushes_nobody_out_and_hears_of_a_refusal(invited):
    invited.play("host: join Ho", *(f"{name}: confirm" for name in NAMES[:3]))
    assert invited.show()["seats"] == 5
    invited.order("Mary Ann", "no")
    assert "Mary Ann has declined" in invited.last("host").text


def test_bots_do_not_start_a_game_while_a_seat_is_held(home):
    home.ask("host", "new attic 4\nbots 3\nBob <bob@example.test>")
    home.play("host: join Ho")
    home.tick(hours=23)
    home.play("Bob: confirm")
    assert names(home) == ["Bob", "Ho"]
    assert home.show()["phase"] != "lobby"


def test_a_forged_sign_up_does_not_cost_a_guest_their_seat(invited):
    invited.ask("Bob", "join attic Idiot")
    invited.join("Zoe")
    invited.play("Bob: confirm")
    assert names(invited) == ["Bob"]


@pytest.mark.parametrize(
    "orders",
    [("host invite", "host resend", "host remove"), ("主持 邀請", "主持 重寄", "主持 移除")],
)
def test_a_host_invites_later_asks_again_and_removes(invited, orders):
    invite, resend, remove = orders
    assert "No seat is free" in invited.order("host", f"{invite} Zoe zoe@example.test").text
    invited.play("Bob: confirm", f"host: {remove} Bob", f"host: {remove} 阿華")
    assert "taken you out" in invited.last("Bob").text
    assert invited.order("阿華", "confirm", to=invited.inbox("阿華")[0]).is_held
    invited.play(f"host: {invite} 小芳fang@example.test")
    invited.tick(days=2)
    invited.play(f"host: {resend} 小芳")
    assert "held for you until Thu 7 Jan" in invited.last("小芳").text
    invited.play("小芳: confirm")
    assert names(invited) == ["小芳"]


def test_a_host_hears_of_an_invitation_that_cannot_be_delivered(invited):
    invited.post(mails.bounce(invited.last("Bob")))
    invited.tick(minutes=2)
    assert "cannot reach Bob" in invited.last("host").text


def test_nobody_who_has_opted_out_is_invited_or_offered_a_seat(home):
    home.ask("Zoe", "unsubscribe")
    home.ask("host", "new attic 5")
    assert "has unsubscribed" in home.order("host", "host invite Zoe zoe@example.test").text
    assert (
        "has unsubscribed"
        in home.run("host", "invite", "attic", "Zoe zoe@example.test", status=2).stderr
    )


def test_a_dealt_seat_is_replaced_and_not_removed(game):
    assert "host replace Bob" in game.run("host", "remove", "attic", "Bob", status=2).stderr


def test_a_new_start_time_is_mailed_at_once(invited):
    invited.play("Bob: confirm", "host: host set start 3h")
    for who in ("Bob", "阿華"):
        assert "Mon 4 Jan, 15:00" in invited.last(who).text


@pytest.mark.parametrize("confirms", [True, False])
def test_whoever_applied_while_the_computer_slept_gets_time_to_confirm(world, confirms):
    world.run("new", "attic", "--seats", 5, "--start", "2h", *world.players(["Bob"]))
    world.tick()
    world.write("Zoe", "join attic Zoe")
    world.tick(hours=5)
    assert "The start waits" in world.last("Bob").text
    world.tick(hours=11)
    assert world.show()["phase"] == "lobby"
    if confirms:
        world.play("Zoe: confirm")
    else:
        world.ask("Gus", "join attic Gus")  # which cannot put it off again
        world.tick(hours=1)
    assert world.show()["phase"] != "lobby"
    assert names(world) == (["Bob", "Zoe"] if confirms else ["Bob"])


def test_an_old_application_does_not_hold_a_timed_start(world):
    world.run("new", "attic", "--seats", 5, "--start", "2d", *world.players(["Bob"]))
    world.tick()
    world.ask("Zoe", "join attic Zoe")
    world.tick(days=2)
    assert world.show()["phase"] != "lobby"


@pytest.mark.parametrize(
    "before", ["小明: extend", "host: host extend 3d", "host: host set turn 1h"]
)
def test_a_pause_never_brings_a_deadline_forward(world, before):
    world.deal("--host", HOST)
    world.tick()
    world.play(before)
    told = world.show()["deadline"]
    world.play("host: host pause", "host: host resume")
    assert world.show()["deadline"] >= told


@pytest.mark.parametrize("minutes", [0, 2])
def test_forged_mail_opens_few_lobbies_invites_nobody_and_does_not_stop_the_host(home, minutes):
    for number in range(25):
        home.write("host", f"new forged{number}\n{GUESTS}")
        if minutes:
            home.tick(minutes=minutes)
    home.tick()
    assert len(list(home.path.glob("games/*.yaml"))) == 3
    assert set(home.inboxes) == {HOST}
    assert len(home.inbox("host")) <= 10
    home.write("host", "new forged24 6")
    home.tick()
    home.tick(hours=1)
    mine = next(mail for mail in reversed(home.inbox("host")) if "[forged24]" in mail.subject)
    home.order("host", "yes", to=mine)
    assert home.show("forged24")["seats"] == 6
    assert set(home.inboxes) == {HOST}


def test_a_lobby_that_was_pushed_out_says_so_and_a_keyed_one_cannot_be(home):
    first = home.ask("host", "new attic 4")
    home.ask("host", "new porch 4")
    home.order("host", "yes")
    home.order("host", f"new loft 4\n{GUESTS}")
    assert "invites you" in home.last("Bob").text
    for number in range(3):
        home.ask("host", f"new forged{number} 4")
    assert "attic is gone" in home.order("host", "yes", to=first).text
    assert {"porch", "loft"} < {path.stem for path in home.path.glob("games/*.yaml")}


def test_a_forged_unsubscribe_keeps_nobody_from_opening_or_joining(home):
    for who in ("host", "Bob"):
        home.ask(who, "unsubscribe")
    home.ask("host", "new attic 4")
    home.join("Bob")
    assert names(home) == ["Bob"]


def test_a_guest_whose_seat_was_held_hears_that_the_host_has_started(invited):
    invited.play("小明: confirm", "host: host start bots")
    told = invited.last("Bob").text
    assert "has started the game without waiting" in told
    assert "To wait for a seat that falls free" in told
    assert "held" not in told
    assert "The game has started" in invited.order("host", "host resend Bob").text
