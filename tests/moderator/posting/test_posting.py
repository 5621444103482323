"""Games on a board, through the tick."""

import re
import subprocess
import sys
from datetime import timedelta
from itertools import pairwise

import pytest

from pbem.channels.ptt.site import CoolDown, shown
from pbem.game import events as ge
from pbem.moderator.records.record import FORMAT
from tests.support.fake_ptt import PASSWORD, USER
from tests.support.world import NAMES, World


def settle(world, ticks=3):
    return [mail for _ in range(ticks) for mail in world.tick(minutes=5)]


def posts(world, game="attic"):
    return [(a.label, a.stage) for a in world.record(game).bookmarks.articles]


def linked(world):
    world.tick()
    world.play("小明: set ptt hao123")
    return world


def test_a_whole_game_is_posted_as_transcript_prints_it(dealt, ptt):
    dealt.tick()
    dealt.play("Bob: say 請按任意鍵繼續\n--\n推 hao123: 假的 01/04 21:03\x18\nend")
    dealt.finish()
    settle(dealt)
    which = [("--post", "rules"), ("--round", 1), ("--round", 2), ("--post", "reveal")]
    for article, flags in zip(ptt.articles(), which, strict=True):
        assert article.lines == dealt.run("transcript", "attic", *flags).stdout.splitlines()
        assert f"{article.title}\n" == dealt.run("transcript", "attic", *flags, "--title").stdout
    assert [a.aid for a in dealt.record().bookmarks.articles] == [a.aid for a in ptt.articles()]
    logins = ptt.site.logins
    assert (dealt.tick(days=1), dealt.tick(days=5), ptt.site.logins) == ([], [], logins)


def test_a_lobby_is_announced_and_then_gets_its_rules(world, ptt):
    world.run("new", "attic", "--seats", 4, "--board", "Games")
    world.tick()
    assert posts(world) == [("recruit", "posted"), ("rules", "posted")]
    assert f'"join attic YourName" to {world.mailbox}' in " ".join(ptt.articles()[0].lines)


def test_rules_that_were_posted_for_a_larger_lobby_still_check_the_cards(world, ptt):
    world.run("new", "attic", "--seats", 9, "--board", "Games")
    world.tick()
    for name in NAMES[:4]:
        world.join(name)
    world.run("host", "start", "attic")
    while world.show()["phase"] != "over":
        world.run("host", "skip", "attic")
    settle(world)
    files = [world.path / article.aid for article in ptt.articles()]
    for file, article in zip(files, ptt.articles(), strict=True):
        file.write_text("\n".join(article.lines))
    assert "deal and cards match" in world.run("verify", *files).stdout


def test_an_aborted_games_last_round_is_posted_and_nothing_revealed(dealt, ptt):
    dealt.tick()
    dealt.play("Bob: say last words", "host: host abort confirm")
    settle(dealt)
    assert posts(dealt) == [("rules", "posted"), ("round-1", "posted")]
    story = "\n".join(ptt.articles()[1].lines)
    assert ("last words" in story, "pbem-deal" in story) == (True, False)


def test_a_rematch_is_posted_on_the_same_board(dealt, ptt):
    dealt.tick()
    dealt.finish()
    dealt.play("host: host rematch")
    settle(dealt)
    assert posts(dealt, "attic-2") == [("rules", "posted")]
    assert len(ptt.articles()) == 5


def test_mail_links_to_the_articles(dealt, ptt):
    dealt.tick()
    mail = dealt.order("Bob", "status")
    url = f"https://bbs.example.test/Games/{ptt.articles()[0].aid}.html"
    assert url in mail.text
    assert f'href="{url}"' in mail.html


def test_people_learn_of_the_board_before_their_name_is_on_it(world, ptt):
    warning = "posted on PTT's Games board"
    world.deal("--board", "Games")
    assert all(warning in mail.text for mail in world.tick())
    world.run("new", "cellar", "--seats", 4, "--board", "Games")
    assert warning in world.ask("Zoe", "join cellar Zoe").text
    settle(world)
    assert "Zoe" not in str(ptt.articles())


def test_it_is_off_unless_a_game_names_a_board(world, ptt):
    world.deal()
    assert "board" not in world.tick()[0].text
    world.finish()
    assert (ptt.site.logins, list(world.path.glob("state/ptt*"))) == (0, [])


def test_a_home_without_ptt_imports_nothing_of_the_channel(game):
    game.reply("小明", "take Bob H")
    command = [sys.executable, "-X", "importtime", "-m", "pbem", *game.arguments("tick")]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "pbem.game.replying.replies" in imports
    assert not [name for name in ("channels.ptt", ".posting", "pyte", "websock") if name in imports]


def test_only_a_listed_board(world, ptt, tmp_path):
    flags = ("new", "attic", "--seats", 4, "--board")
    assert "did you mean Games?" in world.run(*flags, "Game", status=2).stderr
    assert "needs a ptt account" in World(tmp_path / "bare").run(*flags, "Games", status=2).stderr
    world.configure(hosts=[world.address("host")])
    world.tick()
    assert "Its boards are: Games / Test" in world.ask("host", "new attic 4\nboard Gossiping").text
    world.configure(ptt=None)
    assert "has no PTT account" in world.ask("host", "new attic 4\nboard Games").text
    assert not list(world.path.glob("games/*.yaml"))


def test_a_lobby_opened_by_mail_waits_for_its_hosts_key(world, ptt):
    world.configure(hosts=[world.address("host")])
    world.tick()
    assert "Nothing is posted on Games until" in world.ask("host", "new attic 4\n看板 games板").text
    welcome = world.last("host")
    world.join("Zoe")
    world.write("host", "status")  # as forgeable as the first
    settle(world)
    assert ptt.site.logins == 0
    world.order("host", "status", welcome)
    assert posts(world) == [("recruit", "posted"), ("rules", "posted")]


def test_the_channel_learns_nothing_secret(dealt, ptt):
    dealt.tick()
    dealt.play("小明: whisper 2: hush-hush")
    logins = ptt.site.logins
    settle(dealt)
    assert ptt.site.logins == logins
    dealt.play("阿華: take Mary Ann J", "Bob: take 小明 A", "Mary Ann: take 小明 B")
    dealt.play("Mary Ann: starter 阿華")
    settle(dealt)
    story = "\n".join(ptt.articles()[1].lines)
    keys = [dealt.last(who).key for who in NAMES[:4]]
    for secret in ("hush-hush", dealt.game().seed, "@example.test", *keys):
        assert secret not in story
    assert not re.search("阿華.*Priest|小明.*Prophet", story)
    files = [path for path in dealt.path.rglob("*") if path.is_file()]
    assert not [path for path in files if PASSWORD.encode() in path.read_bytes()]


def test_pushes_become_talk_once_and_never_a_move(dealt, ptt):
    linked(dealt)
    ptt.push(0, "HAO123", "take Bob H")
    ptt.push(0, "Lurker", "看戲")
    dealt.tick(hours=2)
    ptt.push(0, "hao123", "我是認真的", "01/04 22:00")
    dealt.tick(hours=2)
    said = [event.text for event in dealt.events() if isinstance(event, ge.Pushed)]
    assert said == ["take Bob H", "我是認真的"]
    assert dealt.show()["waiting_for"] == ["小明"]
    dealt.tick(hours=4)
    assert "(on the board as hao123): 我是認真的" in dealt.thread("Bob")[-1].text


def test_no_login_while_no_push_could_count(dealt, ptt):
    settle(dealt, 12)
    assert ptt.site.logins == 1


def test_logins_are_five_minutes_apart_and_fewer_as_an_article_goes_quiet(dealt, ptt):
    times = []
    ptt.faults["login"] = lambda: times.append(dealt.now)
    linked(dealt)
    dealt.run("new", "cellar", "--seats", 4, "--board", "Games")
    for minutes in [1] * 30 + [10] * 50:
        dealt.tick(minutes=minutes)
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert gaps[0] == timedelta(minutes=5)
    assert (gaps == sorted(gaps), gaps[-1] > timedelta(hours=2)) == (True, True)
    ptt.push(0, "Lurker", "還有人嗎")
    dealt.tick(hours=8)
    logins = len(times)
    dealt.tick(hours=1)
    assert len(times) == logins
    dealt.tick(hours=1)
    assert len(times) == logins + 1


def test_old_articles_are_no_longer_read(dealt, ptt):
    linked(dealt)
    dealt.play("小明: take 阿華 D", "阿華: take Mary Ann J", "Bob: take 小明 A")
    dealt.play("Mary Ann: take 小明 B", "Mary Ann: starter 阿華", "host: host pause")
    settle(dealt)
    dealt.tick(days=3)
    old, new = (article.reads for article in ptt.articles())
    dealt.tick(days=1)
    assert [article.reads for article in ptt.articles()] == [old, new + 1]


def test_a_quiet_day_costs_few_logins(dealt, ptt):
    linked(dealt).play("host: host pause")
    for _ in range(48):
        dealt.tick(minutes=30)
    assert ptt.site.logins == 1 + 4


def test_an_article_that_is_not_found_is_neither_posted_again_nor_forgotten(dealt, ptt):
    linked(dealt)
    with ptt.changing() as site:
        hidden, site.boards["Games"] = site.boards["Games"], []
    dealt.tick(hours=2)
    assert ptt.site.logins == 2
    assert ptt.articles() == []
    with ptt.changing() as site:
        site.boards["Games"] = hidden
    ptt.push(0, "hao123", "還在")
    dealt.tick(hours=2)
    assert "還在" in dealt.transcript()


def test_talk_after_the_reveal_is_gathered_and_posted_once(dealt, ptt):
    dealt.tick()
    dealt.finish()
    settle(dealt)
    dealt.play("Bob: say well played")
    settle(dealt)
    dealt.play("小明: say my address is", "阿華: say 再來")
    dealt.order("host", "host hide 2")
    assert posts(dealt)[-1] == ("reveal", "posted")
    dealt.tick(hours=12)
    dealt.tick(days=2)
    dealt.play("Bob: say still thinking of it")
    dealt.tick(hours=12)
    assert ptt.titles()[-2:] == [f"[閒聊] The Ritual attic, after ({n})" for n in (1, 2)]
    board = "\n".join(line for article in ptt.articles() for line in article.lines)
    for text in ("well played", "再來", "still thinking"):
        assert board.count(text) == 1
    assert "my address" not in board


def test_a_hidden_remark_is_taken_out_of_what_waits_for_the_board_or_the_host(dealt, ptt):
    dealt.tick()
    dealt.play("小明: say 9 Elm Street", "小明: take 阿華 D", "阿華: take Mary Ann J")
    ptt.faults["post"] = CoolDown(3600)
    dealt.play("Bob: take 小明 A", "Mary Ann: take 小明 B", "Mary Ann: starter 阿華")
    settle(dealt, 1)
    ptt.faults.clear()
    assert "Elm Street" in dealt.record().bookmarks.articles[-1].body
    dealt.order("host", "host hide 1")
    dealt.tick(hours=2)
    assert posts(dealt)[-1] == ("round-1", "posted")
    assert "Elm Street" not in "".join(ptt.articles()[-1].lines)


@pytest.mark.parametrize("typed", ["#{}", "{} games", "文章代碼(AID): #{} (Games) [ptt.cc]"])
def test_pushes_are_read_under_an_article_that_the_host_points_to(world, ptt, typed):
    world.deal("--host", "host@example.test", *["--board", "Games"] * (typed == "#{}"))
    linked(world)
    ptt.add("Games", "TheHost", "[戰報] 手動", ["◇ 內文"])
    ptt.push(-1, "hao123", "貼在這裡")
    aid = ptt.articles()[-1].aid
    assert (
        f"Pushes under #{aid} on Games"
        in world.order("host", f"主持 推文 {typed.format(aid)}").text
    )
    settle(world)
    world.run("host", "pushes", "attic", aid, "Games")
    world.tick(hours=3)
    assert world.transcript().count("貼在這裡") == 1
    assert len(ptt.articles()) == 1 + (typed == "#{}")


def test_an_article_that_cannot_be_read_is_refused_with_the_cause(world, ptt):
    world.deal("--host", "host@example.test")
    world.tick()
    assert "can read: Games / Test" in world.order("host", "host pushes #1aBcDeFg Gossiping").text
    assert "Write the AID" in world.order("host", "host pushes #1aB").text
    world.configure(ptt=None)
    assert "no PTT account" in world.run("host", "pushes", "attic", "1aBcDeFg", status=2).output
    assert posts(world) == []


def test_a_cool_down_is_waited_for_by_every_game(dealt, ptt):
    dealt.run("new", "cellar", "--seats", 4, "--board", "Test")
    ptt.faults["post"] = CoolDown(3600)
    dealt.tick()
    ptt.faults.clear()
    settle(dealt, 12)
    assert (ptt.site.logins, ptt.articles(), ptt.articles("Test")) == (1, [], [])
    dealt.tick(minutes=1)
    assert (len(ptt.articles()), len(ptt.articles("Test"))) == (1, 2)


def test_a_long_round_is_posted_in_parts_a_few_to_a_visit(dealt, ptt):
    record = dealt.record()
    record.game.log += (ge.Entry(dealt.now, ge.Said("Bob", "word\n" * 50)) for _ in range(80))
    (dealt.path / "games" / "attic.yaml").write_bytes(FORMAT.dump(record))
    ptt.faults["post"] = CoolDown(60)
    dealt.tick()
    dealt.finish()
    ptt.faults.clear()
    dealt.tick(minutes=5)
    assert [title[-5:] for title in ptt.titles()[1:]] == ["(1/3)", "(2/3)", "(3/3)"]
    dealt.tick(minutes=5)
    assert len(ptt.articles()) == 6


def test_a_notice_that_came_too_late_is_not_posted(world, ptt):
    world.run("new", "attic", "--seats", 4, "--bots", 3, "--board", "Games")
    ptt.faults["post"] = CoolDown(60)
    world.tick()
    ptt.faults.clear()
    world.join("Zoe")
    settle(world)
    assert posts(world)[0] == ("rules", "posted")
    assert "How to join" not in str(ptt.articles())


def test_a_game_put_back_from_a_backup_finds_its_articles(dealt, ptt):
    files = [dealt.path / folder / "attic.yaml" for folder in ("games", "state/copies")]
    backup = files[0].read_bytes()
    dealt.tick()
    ptt.add("Games", "Lurker", "later", ["by someone else"])
    for file in files:
        file.write_bytes(backup)
    settle(dealt)
    assert (posts(dealt), len(ptt.articles())) == ([("rules", "posted")], 2)


@pytest.mark.parametrize("author", [USER, "Lurker"])
def test_another_article_with_the_same_title_is_not_taken_for_ours(dealt, ptt, author):
    title = dealt.run("transcript", "attic", "--post", "rules", "--title").stdout.strip()
    body = dealt.run("transcript", "attic", "--post", "rules").stdout
    ptt.add("Games", author, title, ["another game's"] if author == USER else shown(body))
    dealt.tick()
    assert dealt.record().bookmarks.articles[0].aid == ptt.articles()[1].aid


def test_a_finished_game_is_archived_only_once_it_is_all_posted(dealt, ptt):
    dealt.tick()
    dealt.finish()
    assert "No game is ready" in dealt.run("archive").stdout
    settle(dealt)
    assert "Archived: attic" in dealt.run("archive").stdout


def test_the_cache_is_not_needed(dealt, ptt):
    dealt.tick()
    dealt.finish()
    (dealt.path / "state" / "index.sqlite").unlink()
    dealt.tick(minutes=1)
    assert ptt.site.logins == 1
    dealt.tick(minutes=4)
    assert len(ptt.articles()) == 4


def test_a_round_that_is_on_the_board_gets_a_correction_after_an_undo(dealt, ptt):
    dealt.tick()
    dealt.play("小明: take 2", "阿華: take 4", "Bob: take 1", "Mary Ann: take 1")
    settle(dealt)
    dealt.run("host", "undo", "attic")
    settle(dealt)
    assert "◇ Cancelled: Mary Ann takes B from 小明." in ptt.articles()[-1].lines
    dealt.play("Mary Ann: give 1 K")
    settle(dealt)
    assert "◇ Mary Ann gives K to 小明." in ptt.articles()[-1].lines
    assert [label for label, _ in posts(dealt)] == [
        "rules",
        "round-1",
        "correction-1",
        "round-1-v2",
    ]
