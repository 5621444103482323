"""What is told is so, and is told once."""

import re

from click.testing import CliRunner

from pbem.cli import main
from pbem.rules import seal
from tests.support.games import cards


def test_a_goal_with_several_ways_is_a_list(world):
    world.deal("--cards", "long", time_cards=[0, 1, 1, 1, 1])
    world.tick()
    text = world.last("Bob").text
    assert "You win in any one of these ways:" in text
    assert len(re.findall(r"^.* \([12]\) the ", text, re.M)) == 2


def test_the_ending_gives_reasons_and_the_round_of_each_lie(game):
    game.play("小明: check Bob", "小明: declare no", "Bob: declare no", "阿華: suicide confirm")
    text = game.last("小明").text
    assert "阿華, the Priest, lost because the ritual failed." in text
    assert "Round 1: 小明 saw it in Bob's G H I, and denied it." in text


def test_a_hosts_skip_is_not_told_as_time_running_out(game):
    game.play("小明: check Bob")
    for _ in range(2):
        game.run("host", "skip", "attic")
    game.tick()
    game.play("Bob: take 小明 A", "Mary Ann: take 小明 B")
    game.run("host", "skip", "attic")
    assert game.transcript().count("is skipped") == 2
    assert "Time ran out" not in game.transcript()


def test_a_screen_reader_can_tell_every_button_from_the_others(game):
    links = re.findall(r'<a [^>]*?(?: aria-label="([^"]*)")?>([^<]*)', game.last("小明").html)
    spoken = [label or text for label, text in links]
    assert "check Bob" in spoken
    assert len(spoken) == len(set(spoken)) > 20


def test_a_lobbys_rules_have_only_roles_that_can_be_dealt_and_one_line_for_the_cards(world):
    world.run("new", "attic", "--seats", 5)
    post = world.transcript("--post", "rules")
    assert "As Priest" in post
    assert "As Detective" not in post
    assert post.count(seal.CARD) == 1


def test_a_rules_post_that_spells_out_its_cards_verifies_too(game):
    game.finish()
    reveal, rules = game.path / "reveal", game.path / "rules"
    reveal.write_text(game.run("transcript", "attic", "--post", "reveal").stdout)
    for lines, status in (
        (seal.card_lines(game.game().cards), 0),
        (seal.card_lines(cards())[1:], 1),
    ):
        rules.write_text("\n".join(lines))
        game.run("verify", reveal, rules, status=status)


def test_the_last_rounds_post_leaves_the_reveal_to_its_own(game):
    game.finish()
    assert "The ritual succeeds" in game.transcript("--round", 2)
    assert "The truth" not in game.transcript("--round", 2)


def test_a_letter_for_a_bbs_has_room_and_says_each_thing_once(world):
    world.on_ptt = {"小明"}
    world.deal()
    world.tick()
    lines = world.last("小明").text.splitlines()
    assert all(not lines[at - 1] for at, line in enumerate(lines) if line[:1] == "■" and at > 1)
    assert sum('"check 阿華"' in line for line in lines) == 1


def test_the_played_demo_tells_every_move_and_draws_no_rules(tmp_path, seeded):
    words = ["demo", "--play", "--language", "en", "--dir", str(tmp_path / "demo")]
    replies = "declare no\nstarter 2\ncheck 2\ncheck 3\nsuicide confirm\n" * 9
    played = CliRunner().invoke(main, words, replies).output.split("The public transcript, as")
    moves = re.findall(r"◇ (\w+ (?:takes|gives|declares)\b.*?[.!])", played[1])
    assert moves
    assert all(f"\n{move}\n" in played[0] for move in moves)
    assert "─" not in played[0]
