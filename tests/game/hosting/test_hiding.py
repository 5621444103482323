"""Looking after talk covers all talk."""

import pytest

from tests.support.world import NAMES

HOST = "host@example.test"


@pytest.fixture
def hosted(world):
    world.deal("--host", world.address("Mary Ann"), "--open-whispers", sacrifice="K")
    world.tick()
    return world


def everything(world):
    return "".join(path.read_text() for path in world.path.glob("[gs]*/**/*.yaml"))


@pytest.mark.parametrize("numbers", ["1 2", "1、2", "#1, #2", "1 and 2", "第1則和第2則"])
def test_several_remarks_are_several_remarks(hosted, numbers):
    for number in range(1, 13):
        hosted.reply("Bob", f"say remark {number}.")
    hosted.tick()
    hosted.play(f"Mary Ann: 主持 刪除 {numbers}")
    left = [number for number in range(1, 13) if f"remark {number}." in hosted.transcript()]
    assert left == list(range(3, 13))


@pytest.mark.parametrize("numbers", ["1-2", "1 x", "1 99", "1.2", "one"])
def test_a_list_with_a_flaw_hides_nothing(hosted, numbers):
    hosted.play("Bob: say first", "Bob: say second")
    assert hosted.order("Mary Ann", f"host hide {numbers}").is_held
    assert "removed" not in hosted.transcript()


@pytest.mark.parametrize("whisper", ["whisper Bob: you fool", "queue"])
def test_a_muted_players_whisper_delivers_no_text(hosted, whisper):
    hosted.play("阿華: queue whisper Bob: you fool", "Mary Ann: host mute 阿華")
    if whisper == "queue":
        hosted.play("小明: take Bob G")
    else:
        hosted.play("阿華: queue cancel", "小明: take Bob G")
        assert "You are muted" in hosted.order("阿華", whisper).text
    assert hosted.show()["waiting_for"] == ["阿華"]
    assert not any("fool" in mail.text for mail in hosted.inbox("Bob"))


def test_a_reported_whisper_and_graveyard_remark_go_before_the_end_unread(hosted):
    hosted.play("小明: whisper Bob: vile one", "阿華: whisper Bob: a fair secret", "Bob: say plain")
    hosted.play("Bob: suicide confirm", "Bob: say vile two", "Bob: say harmless")
    hosted.order("Bob", "to host 小明 insulted me")
    hosted.play("Bob: confirm")
    report = hosted.last("Mary Ann").text
    assert "#1 (4 Jan 12:00) Bob: plain" in report
    assert "#W1 小明 whispers to Bob" in report
    hosted.play("Mary Ann: host hide W1 G1")
    for text in ("vile", "fair secret", "harmless"):
        assert not any(text in mail.everything for mail in hosted.inbox("Mary Ann"))
    hosted.play("Mary Ann: take 小明 B", "Mary Ann: starter 阿華", "阿華: suicide confirm")
    ending = hosted.last("小明").everything
    assert "vile" not in ending
    assert "a fair secret" in ending
    assert "harmless" in ending


def test_hiding_in_a_shut_graveyard_shows_nothing_of_it(hosted):
    hosted.play("小明: suicide confirm", "小明: say boo")
    answers = [hosted.order("Mary Ann", f"host hide G{n}") for n in (1, 7)]
    assert not any(answer.is_held for answer in answers)
    assert hosted.transcript().count("unread, if there is one") == 2


def test_a_name_can_be_removed_from_the_whole_game(world):
    world.run("new", "attic", "--seats", 4, "--host", HOST, *world.players(NAMES[:2]))
    world.tick()
    world.ask("Zoe", "join attic Vile")
    world.play("Zoe: confirm", "Zoe: set name Viler", "Zoe: say hello", "host: host start bots")
    world.play("host: 主持 刪除 名字 Viler")
    assert "Vile" not in everything(world)
    assert "AnonAsh: hello" in world.transcript()
    assert "you are now AnonAsh" in world.last("Zoe").text


def test_a_note_is_said_to_have_gone_only_if_it_can_go(world):
    world.deal("--host", HOST)
    world.tick()
    world.order("host", "unsubscribe")
    assert "whoever runs this mailbox" in world.order("Bob", "to host help").text
    assert "help" in world.last("admin").text
    world.ask("admin", "unsubscribe")
    assert "went nowhere" in world.order("Bob", "to host help again").text


def test_the_writer_is_warned_of_a_host_on_the_waiting_list(world):
    world.deal("--host", HOST)
    world.tick()
    world.play("host: join Ho")
    assert "or may yet" in world.order("Bob", "to host I am the Officer").text
    assert "I am the Officer" not in world.last("host").text


def test_a_hidden_whisper_leaves_the_files_with_its_receipt(hosted):
    hosted.play("小明: whisper Bob: vile one", "Mary Ann: host hide W1")
    assert "vile" not in everything(hosted)


def test_a_hidden_name_leaves_the_substitute_who_was_named_after_it(hosted):
    hosted.play("Mary Ann: host replace Bob zoe@example.test", "Zoe: confirm")
    hosted.play("Mary Ann: host hide name Bob")
    assert "Bob" not in hosted.transcript()
