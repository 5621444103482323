"""A game's posts together hold all of it, once."""

import hashlib
import re

from tests.support.world import NAMES

LAP = ("小明: take 2", "阿華: take 4", "Bob: take 1", "Mary Ann: take 1")


def test_every_remark_is_in_exactly_one_mailed_post(world):
    world.deal("--host", "host@example.test", "--post")
    world.tick()
    steps = [*LAP, "Mary Ann: starter 2", "阿華: kill Bob"]
    for number, step in enumerate(steps):
        world.play(f"Bob: say remark-{number}.", step)
    files = {(n, t) for m in world.inbox("host") for n, t in m.files.items() if "round" in n}
    assert sorted(name for name, _ in files) == [f"attic-round-{n}-paste.txt" for n in (1, 2)]
    posts = "".join(text for _, text in files)
    assert [posts.count(f"remark-{n}.") for n in range(len(steps))] == [1] * len(steps)


def test_after_an_undo_across_a_rounds_end_each_post_tells_what_stands(world):
    world.deal("--host", "host@example.test", "--post")
    world.tick()
    world.play(*LAP, "Mary Ann: starter 2", "Bob: say meanwhile", "host: status", "host: host undo")
    assert not world.last("host").files  # round 1 itself still stands
    world.play("host: host undo")
    assert "Cancelled: Mary Ann takes B from 小明." in world.last("Bob").text
    correction = world.last("host").files["attic-correction-1-paste.txt"]
    assert "Cancelled: Mary Ann takes B from 小明." in correction
    assert "Cancelled: Round 1 ends." in world.transcript("--post", "correction")

    world.play("Mary Ann: give 1 K", "Mary Ann: starter 3")
    first, second = (world.transcript("--round", number) for number in (1, 2))
    assert "◇ Mary Ann gives K to 小明." in first
    assert "◇ Mary Ann takes B" not in first
    assert "Bob: meanwhile" in first
    assert "gives K" not in second
    assert "◇ Mary Ann picks Bob" in second
    assert "◇ Mary Ann picks 阿華" not in world.transcript()
    mailed = {name: text for mail in world.inbox("host") for name, text in mail.files.items()}
    assert "Mary Ann gives K" in mailed["attic-round-1-v2-paste.txt"]
    assert "corrected" in world.transcript("--round", 1, "--title")


def test_the_round_in_which_a_game_is_aborted_is_mailed_too(world):
    world.deal("--host", "host@example.test", "--post")
    world.tick()
    world.play("Bob: say last words", "host: host abort confirm")
    files = {n: t for m in world.inbox("host") for n, t in m.files.items() if "paste" in n}
    assert list(files) == ["attic-round-1-paste.txt"]
    assert "last words" in files["attic-round-1-paste.txt"]


def test_the_first_rounds_post_has_the_lobby(world):
    world.run("new", "attic", "--seats", 4, "--bots", 2)
    world.tick()
    world.join("Bob")
    world.play("Bob: say anyone here")
    world.run("transcript", "attic", "--round", 1, status=2)
    world.join("Dev")
    assert "anyone here" in world.transcript("--round", 1)


def test_the_rules_post_teaches_this_games_cards_to_readers_with_no_mail(world):
    world.deal("--turn", "2d")
    text = world.transcript("--post", "rules")
    for piece in ("windskald", "stand-ins", "The ritual succeeds if", "2 days", "Avenger"):
        assert piece in text
    assert "Detective" not in text


def test_the_reveal_leads_with_the_story_and_can_be_checked(game):
    game.play("小明: take Bob H", "阿華: check 1\ndeclare lie", "小明: no", "Bob: take 4")
    game.play("Mary Ann: take 2", "Mary Ann: starter 2", "阿華: kill 1")
    reveal, rules = (
        game.run("transcript", "attic", "--post", p).stdout for p in ("reveal", "rules")
    )
    trail = "H was dealt to Bob.\n◇ Round 1: it passed to 小明.\n◇ Round 1: 小明 saw it.\n◇ Round 1: 阿華 saw"
    assert reveal.index("succeeds!") < reveal.index("A lie!") < reveal.index(trail)
    lines = reveal.splitlines()
    assert sum(line.startswith("pbem-") for line in lines) < len(lines) / 4
    deal = re.sub(r"\s", "", "".join(line for line in lines if line.startswith("pbem-deal")))
    assert f"pbem-seal {hashlib.sha256(deal.encode()).hexdigest()}" in game.transcript("--round", 1)

    def verify(*texts, status=0):
        for number, text in enumerate(texts):
            (game.path / f"{number}.txt").write_text(text)
        files = (game.path / f"{number}.txt" for number in range(len(texts)))
        return game.run("verify", *files, status=status).output

    assert "give the rules post too" in verify(reveal)
    assert all(fact in verify(reveal, rules) for fact in ("deal and cards match", "seat4=thief"))
    assert "not those" in verify(reveal, re.sub("pbem-card .", "pbem-card x", rules), status=1)
    assert "does not match" in verify(reveal.replace("seat4=thief", "seat4=seeker"), status=1)


def test_a_long_name_gives_way_in_a_title(world):
    name = "a-very-long-name-for-a-game-of-the-year"
    world.run("new", name, *world.players(NAMES[:4]))
    assert world.transcript("--round", 1, "--title", game=name).endswith("…, round 1\n")
