"""Any player can ask for another game, and nobody is dealt in who did not."""

import pytest

from tests.support.scripted import buttons
from tests.support.world import NAMES


@pytest.fixture
def over(game):
    game.finish()
    return game


def people(world):
    players = world.show("attic-2")["players"]
    return {p["name"] for p in players if not p["bot"]}, len(players)


def has_begun(world):
    return (world.path / "games" / "attic-2.yaml").exists()


def test_the_table_is_told_once_and_it_starts_when_all_have_answered(over):
    over.reply("小明", "再來一局")
    told = over.tick()
    assert sum("小明 wants another game" in mail.text for mail in told) == len(told) == 4
    over.reply("Bob", "again")
    assert [mail.to for mail in over.tick(minutes=10)] == [over.address("Bob")]
    over.play("阿華: not again")
    assert not has_begun(over)
    over.play("Mary Ann: again")
    assert people(over) == ({"小明", "Bob", "Mary Ann"}, 4)
    assert not over.last("阿華").subject.startswith("[attic-2]")


def test_after_a_turns_time_it_starts_with_those_who_asked_and_bots(over):
    over.play("Bob: again")
    over.tick(hours=23)
    assert not has_begun(over)
    over.tick(hours=1, minutes=5)
    over.tick()
    assert people(over) == ({"Bob"}, 4)
    assert any(mail.subject.startswith("[attic-2]") for mail in over.inbox("Bob"))
    assert over.order("小明", "again").is_held


def test_it_does_not_start_if_whoever_asked_changes_their_mind(over):
    over.play("Bob: again", "Bob: not again")
    over.tick(days=2)
    assert not has_begun(over)
    over.play(*(f"{name}: again" for name in NAMES[:4]))
    assert people(over) == (set(NAMES[:4]), 4)


def test_a_large_table_shrinks_to_those_who_asked(world):
    world.run("new", "attic", *world.players(NAMES[:7]), "--host", "host@example.test")
    world.tick()
    world.run("host", "abort", "attic", typed="y")
    world.tick()
    world.play(*(f"{name}: again" for name in NAMES[:5]))
    world.tick(days=1, minutes=5)
    assert people(world) == (set(NAMES[:5]), 5)


def test_a_running_game_cannot_be_played_again(game):
    assert game.order("Bob", "again").is_held
    assert not game.game().another_by


def test_talk_after_the_end_arrives_within_minutes(over):
    over.say("Bob", "well played")
    over.say("Bob", "all of you")
    over.tick(minutes=5)
    assert sum("all of you" in mail.text for mail in over.talk) == 3


def wishes(world):
    return {member.name: member.player.wants_another for member in world.game().veterans}


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("Yes please, count me in", "no thanks"),
        ("好啊，算我一份", "這次先不玩了，謝謝"),
        ("sure!", "nope"),
    ],
)
def test_a_plain_yes_or_no_answers_the_rematch(game, yes, no):
    game.finish()
    game.play("小明: again")
    assert {"again", "not again"} <= {body for _, body in buttons(game.last("Bob"))}
    game.play(f"Bob: {yes}", f"阿華: {no}")
    assert wishes(game) == {"小明": True, "阿華": False, "Bob": True, "Mary Ann": None}


def test_a_yes_to_the_ending_is_for_the_rematch_and_not_for_unsent_text(game):
    game.play("小明: take 阿華 D", "阿華: take 4 J", "Bob: take 1 A", "Mary Ann: take 1 B")
    game.play("Mary Ann: starter 阿華")
    game.order("小明", "阿華這個人玩得有夠爛")
    game.play("阿華: kill Bob")
    assert "again" in [body for _, body in buttons(game.last("小明"))]
    game.play("小明: 好啊")
    assert wishes(game)["小明"] is True
    assert "有夠爛" not in game.transcript()
    game.play("小明: confirm 1")
    assert "有夠爛" in game.transcript()


@pytest.mark.parametrize("text", ["ok thanks, bye", "收到，辛苦了"])
def test_a_goodbye_asks_for_no_other_game(over, text):
    over.order("Bob", text)
    assert wishes(over)["Bob"] is None


def test_whoever_was_replaced_is_told_why_the_next_game_is_not_theirs(game):
    game.run("host", "replace", "attic", "小明", "Zoe <zoe@example.test>")
    game.tick()
    game.play("Zoe: confirm", "Zoe: take 阿華 D", "阿華: suicide confirm")
    assert "Your seat was handed on" in game.order("小明", "again").text


def test_a_yes_to_an_old_prompt_is_no_answer_to_the_rematch(game):
    prompt = game.last("小明")
    game.finish()
    game.order("小明", "yes", to=prompt)
    assert wishes(game)["小明"] is None


def test_a_word_in_the_thread_after_the_end_is_published_at_once(game):
    game.open_the_thread(["Bob", "小明"])
    game.finish()
    assert game.post_in_thread("Bob", "gg") == []
    assert "Bob: gg" in game.transcript()


def test_someone_whose_seat_a_bot_held_can_talk_and_play_again_at_a_table_as_large(world):
    world.run("new", "attic", *world.players(["小明"]), "--bots", 5)
    world.tick()
    world.play("小明: leave confirm")
    world.wait(days=3)
    assert "Another game?" in world.last("小明").text
    world.play("小明: say well played", "小明: yes please")
    assert "well played" in world.transcript()
    assert sorted(p["bot"] for p in world.show("attic-2")["players"]) == [False, *[True] * 5]


@pytest.mark.parametrize("late", ["again", "count me in", "check Bob"])
def test_a_late_answer_or_a_move_for_the_old_game_is_pointed_to_the_new(game, late):
    game.finish()
    old = game.last("阿華")
    game.play("小明: again")
    game.wait(days=1)
    assert 'says "join attic-2"' in game.order("阿華", late, to=old).text


@pytest.mark.parametrize(
    "texts", [["cancel"], ["Sorry, I can't make it after all", "ok"], ["抱歉我不能玩了", "好"]]
)
def test_a_wish_for_another_game_can_be_taken_back(over, texts):
    over.play("Bob: again")
    for text in texts:
        over.order("Bob", text)
    assert wishes(over)["Bob"] is False


def test_a_remark_in_the_old_game_is_pointed_to_the_new(over):
    ending = over.last("Bob")
    over.play(*(f"{name}: again" for name in NAMES[:4]))
    assert "To talk in attic-2" in over.order("Bob", "say good luck all", to=ending).text


def test_an_ending_that_crosses_a_refused_order_is_still_headed_as_the_ending(game):
    game.play("小明: take 阿華 D")
    game.reply("阿華", "suicide confirm")
    game.reply("小明", "queue check Bob")
    game.tick()
    assert "The game is over" in game.last("小明").subject
