"""A host who has only their mail: lobbies, invitations, posts, and orders that cross a move."""

import pytest

from tests.bots.test_player import LONG
from tests.support.world import NAMES

HOST = "host@example.test"


@pytest.fixture
def home(world):
    world.configure(hosts=[HOST])
    world.tick()
    return world


def seated(world, game="attic"):
    return sorted(player["name"] for player in world.show(game)["players"] if not player["bot"])


@pytest.mark.parametrize("order", ["host skip", "主持 延長", "host undo"])
@pytest.mark.parametrize("host", ["host", "Mary Ann"])
def test_an_order_that_crosses_a_move_is_asked_about(world, order, host):
    world.deal("--host", world.address(host))
    world.tick()
    world.reply("小明", "take Bob H")
    question = world.order(host, order)
    assert "The game has moved on" in question.text
    assert "Waiting for 阿華" in question.text
    before = world.transcript()
    assert "The host" not in before.replace("fixed by the host", "")
    world.reply("阿華", "take Bob G")
    assert "Waiting for Bob" in world.order(host, "confirm").text  # it has crossed another
    assert 'Done: "host' in world.order(host, "ok").text


def test_an_order_on_the_situation_that_its_mail_showed_is_done_at_once(world):
    world.deal("--host", HOST)
    world.tick()
    world.play("Bob: say hurry up", "host: host skip", "host: host skip")
    assert world.show()["waiting_for"] == ["Bob"]


def test_a_host_who_has_left_their_seat_is_still_the_host(world):
    world.deal("--host", world.address("Bob"))
    world.tick()
    seat_mail = world.last("Bob")
    world.play("Bob: leave confirm")
    assert 'Done: "host pause"' in world.order("Bob", "host pause", to=seat_mail).text
    world.order("Bob", "leave confirm", to=seat_mail)
    world.play("Bob: host resume")
    assert "Role:" not in world.last("Bob").text


def test_a_lobby_can_change_until_it_starts(home):
    home.ask("host", "new attic 4\ncards long")
    home.play("host: 主持 設定 座位 8\n主持 設定 電腦 2", "host: host announce Be nice.")
    for text in (home.ask("Bob", "join attic Bob").text, home.transcript("--post", "recruit")):
        assert "8 seats, 2 of them for bots" in text
        assert "The host: Be nice." in text
    home.order("Bob", "confirm")
    assert "does not fit" in home.order("host", "host set bots 8").text
    home.play("host: host set seats 4", "host: host set bots 3")
    assert home.game().cards == LONG
    assert "has started already" in home.order("host", "host set seats 5").text


def test_bots_give_way_to_people_who_have_applied(world):
    world.run("new", "attic", "--seats", 7, "--bots", 5)
    world.tick()
    for name in NAMES[:4]:
        world.ask(name, f"join attic {name}")
    for name in NAMES[:3]:
        world.order(name, "confirm")
    assert world.show()["phase"] == "lobby"
    world.tick(hours=12)  # the fourth never confirms
    assert seated(world) == sorted(NAMES[:3])
    assert world.show()["seats"] == 7


def test_a_lobby_with_a_time_starts_then_and_not_before(home):
    home.ask("host", "開局 attic 4\n開始 週六 21:00")
    for name in NAMES[:5]:
        home.join(name)
    assert "加入了候補" in home.last("host").text
    home.play("host: host set seats 6")
    home.tick(days=5, hours=8)
    assert home.show()["phase"] == "lobby"
    home.tick(hours=1)
    assert seated(home) == sorted(NAMES[:5])


def test_a_lobby_that_nobody_came_to_by_its_time_stays_open(home):
    home.ask("host", "new attic 5\nstart 2h")
    home.tick(hours=2)
    assert "the lobby stays open" in home.last("host").text


@pytest.mark.parametrize(
    ("typed", "printed"), [("今晚12點", "1/5（二）00:00"), ("一天半", "1/6（三）00:00")]
)
def test_a_start_is_read_whole_and_what_is_printed_can_be_sent_back(home, typed, printed):
    first = home.ask("host", f"開局 attic 6\n開始 {typed}\nsetup 6A")
    assert printed in first.text
    assert home.game().settings.setup == "6A"
    start = home.game().settings.start
    home.play("host: 主持 設定 開始 週六晚上九點", f"host: 主持 設定 開始 {printed}（Asia/Taipei）")
    assert home.game().settings.start == start


def test_after_midnight_tonight_is_still_the_same_night(home):
    home.tick(hours=12, minutes=20)
    assert "1/5（二）01:00" in home.ask("host", "開局 attic 6\n開始 今晚1點").text


def test_a_pasted_to_line_invites_each_of_its_people(home):
    home.ask(
        "host",
        'new attic 5\nTo: "Lee, Bob" <bob@example.test>; 小明ming@example.test, 阿華 <hua@example.test>',
    )
    home.order("host", "yes")
    for who, name in (("Bob", "Lee, Bob"), ("小明", "小明"), ("阿華", "阿華")):
        assert f"as {name}." in home.last(who).text


@pytest.mark.parametrize(
    "name", ["\u3164", "Bob\u3164", "B\u200dob", "\u2800\u2800", "Bob\ufe0f", "\uffa0Bob"]
)
def test_a_name_that_is_invisible_or_differs_invisibly_is_not_seated(world, name):
    players = (*world.players(["Bob"]), "--player", f"{name} <zoe@example.test>")
    assert "name" in world.run("new", "attic", *players, "--bots", 2, status=2).stderr


@pytest.mark.parametrize("form", ["markdown", "bbcode"])
def test_the_standings_and_any_post_can_be_had_in_any_form(world, form):
    world.deal("--host", HOST)
    world.tick()
    world.finish()
    asked = {"rules": ("transcript", "attic", "--post", "rules"), "戰績": ("stats",)}
    for words, command in asked.items():
        printed = world.run(*command, "--format", form).stdout
        assert list(world.order("host", f"host post {words} {form}").files.values()) == [printed]
        assert world.run("host", "post", "attic", words, form).stdout == printed
    [post] = world.order("host", "host post standings").files.values()
    assert post == world.run("stats", "--format", "ptt-paste").stdout


def test_a_lobby_that_was_called_off_frees_its_name_and_still_tells_its_people(home):
    first = home.write("host", "new attic 5")
    home.tick()
    home.join("Bob")
    home.reply("host", "host abort confirm")
    home.write("host", "new Attic 4")
    home.tick()
    assert "called off" in home.last("Bob").subject
    assert home.show()["seats"] == 4
    home.post(first)
    assert home.tick() == []
    home.run("host", "start", "attic", "bots")
    assert "there is already a game" in home.run("new", "Attic", "--seats", 4, status=2).stderr


def test_people_named_under_new_are_invited_and_each_confirms(home):
    lines = "Bob <bob@example.test>\n- 小明 ming@example.test\nhua@example.test, 阿華\nbots 2"
    home.ask("host", f"new attic\n{lines}\n\nThanks,\nHo Lin\nho.lin@example.org")
    home.order("host", "yes")
    assert set(home.inboxes) == {HOST, *map(home.address, NAMES[:3])}
    assert "invites you to play, as Bob" in home.last("Bob").text
    home.order("Bob", "yes")
    assert "not confirmed yet: 小明, 阿華." in home.last("host").text
    home.order("阿華", "no")
    assert "阿華 has declined" in home.last("host").text
    home.tick(days=1)
    home.tick(days=1)
    assert "stood still" in home.last("host").subject
    assert "not confirmed yet: 小明." in home.last("host").text
    assert "小明" not in home.transcript()


def test_every_bad_line_is_listed_and_no_game_is_opened(home):
    bad = [
        "turn soon",
        "bob@example.test",
        "Gm gm@example.test",
        "cards /etc/passwd",
        "bots 4",
        "Ann a@b",
    ]
    answer = home.ask("host", "\n".join(["new attic 4", "Dev dev@example.test", *bad]))
    for line in bad:
        assert f"× {line}\n" in answer.text
    assert set(home.inboxes) == {HOST}
    assert not list(home.path.glob("games/*"))


def test_any_post_can_be_asked_for(world):
    world.deal("--host", HOST)
    world.tick()
    assert "nothing is revealed" in world.order("host", "host post reveal").text
    assert "no round 2 yet" in world.order("host", "主持 貼文 第2輪").text
    world.finish()
    asked = {
        "rules": ("--post", "rules"),
        "round 2": ("--round", 2),
        "真相": ("--post", "reveal"),
        "揪團": ("--post", "recruit"),
    }
    for words, flags in asked.items():
        printed = world.run("transcript", "attic", "--format", "ptt-paste", *flags).stdout
        assert list(world.order("host", f"host post {words}").files.values()) == [printed]
        assert world.run("host", "post", "attic", words).stdout == printed


def test_a_host_who_does_not_play_hears_of_what_may_need_them(world):
    world.deal("--host", HOST)
    world.tick()
    world.everyone_writes()
    world.play("小明: take Bob H")
    assert len(world.inbox("host")) == 1
    world.wait(hours=24)
    assert "阿華" in world.last("host").subject
    world.play("Bob: leave confirm")
    assert "A free seat goes to the waiting list" in world.last("host").text
    world.play("host: host pause")
    assert [mail.subject.split("] ")[1][:24] for mail in world.tick(days=2)] == [
        "The game has stood still"
    ]
    assert world.tick(days=9) == []


def test_anyone_can_list_their_own_games(world):
    world.deal("--host", HOST)
    world.run("new", "porch", "--seats", 5, "--host", HOST, *world.players(["Bob"]))
    world.tick()
    for mail in (world.order("Bob", "games"), world.ask("Bob", "games")):
        assert "attic (playing): Waiting for 小明" in mail.text
        assert "porch (playing): Seats still to fill: 4" in mail.text
    assert "porch" not in world.order("阿華", "games").text
    assert "porch（主辦）" in world.ask("host", "遊戲列表").text
    assert "in no game here" in world.ask("Zoe", "games").text
