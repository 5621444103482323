import base64
import json
import re
import subprocess
from pathlib import Path

import pytest

from pbem.forum.pushes import Push
from pbem.game import events as ge
from pbem.moderator.records.record import FORMAT
from pbem.text import big5
from tests.forum.test_pushes import PUSHES, ansi, copied, web
from tests.support import mails
from tests.support.faults import posix_only


def push_in(world, data, *flags):
    (world.path / "article").write_bytes(data)
    return world.run("pushes", world.path / "article", "--game", "attic", *flags)


@pytest.mark.parametrize("language", ["zh-TW", "en"])
def test_every_post_fits_ptt(game, language):
    game.play("Bob: say " + "很長的一句話😂，" * 30)
    game.finish()
    for post in (
        ["--post", "recruit"],
        ["--round", 1],
        ["--round", 2],
        ["--post", "game"],
        ["--post", "reveal"],
    ):
        flags = ("transcript", "attic", "--language", language, *post)
        text, data = game.run(*flags).stdout, game.run(*flags, "--encoding", "big5").stdout_bytes
        assert big5.decode(data) == text
        assert max(map(len, data.split(b"\n"))) <= 78
        assert "windskald" in text
        assert (
            10 < len(game.run(*flags, "--title", "--encoding", "big5").stdout_bytes.strip()) <= 44
        )
        ansi, paste = (game.run(*flags, "--format", f).stdout for f in ("ptt-ansi", "ptt-paste"))
        assert ("\x1b[" in ansi, ansi.replace("\x1b", "\x15")) == (True, paste)


def test_a_past_rounds_post_shows_the_table_as_it_was(game):
    game.finish()
    first = game.transcript("--round", 1)
    assert "Round 2" not in first
    assert not re.search(r"阿華 .*Priest", first)


def test_the_reveal_flags_each_lie(game):
    game.play("小明: check Bob\ndeclare lie", "Bob: no", "阿華: suicide confirm")
    reveal = game.transcript("--post", "reveal")
    assert "A lie! 小明 saw the sacrifice in Bob's G H I, and denied it." in reveal
    assert "True: Bob saw no sacrifice" in reveal


@pytest.mark.parametrize("flags", [[], ["--open-whispers"]])
def test_whispers_stay_private_unless_the_game_said_otherwise(world, flags):
    world.deal(*flags)
    world.tick()
    assert ("whispers are published" in world.last("Bob").text) == bool(flags)
    world.play("小明: whisper 2: hush-hush", "阿華: suicide confirm")
    for text in (
        world.transcript(),
        world.transcript("--format", "html"),
        world.last("Bob").everything,
    ):
        assert ("hush-hush" in text) == bool(flags)


def test_a_long_game_splits_into_numbered_parts(game):
    record = game.record()
    record.game.log += (
        ge.Entry(game.now, ge.Said("Bob", f"remark {n}\nand more")) for n in range(2000)
    )
    (game.path / "games" / "attic.yaml").write_bytes(FORMAT.dump(record))
    titles = game.run("transcript", "attic", "--title").stdout.split("\n\n")
    assert [title.strip()[-5:] for title in titles] == ["(1/3)", "(2/3)", "(3/3)"]
    parts = [game.run("transcript", "attic", "--part", n).stdout for n in (1, 2, 3)]
    assert all("windskald" in part for part in parts)
    assert max(part.count("\n") for part in parts) < 2048
    assert re.findall(r"remark (\d+)", "".join(parts)) == [str(n) for n in range(2000)]
    assert "no part 4" in game.run("transcript", "attic", "--part", 4, status=2).stderr


def test_only_what_is_new(game):
    assert "The game begins" in game.transcript("--new")
    game.play("小明: take Bob H")
    result = game.run("transcript", "attic", "--new")
    assert result.stdout.startswith("◇ 小明 takes H from Bob.\n\n   Seat")
    assert result.stdout.endswith(
        "◇ Waiting for 阿華 to act. Deadline: Tue 5 Jan, 12:00 (Asia/Taipei)\n"
    )
    assert game.transcript("--new") == ""
    assert (
        game.run("transcript", "attic", "--since", result.stderr.split()[-1]).stdout
        == result.stdout
    )
    assert game.tick() == []


def test_the_post_is_mailed_at_each_rounds_end(world):
    world.deal("--host", "host@example.test", "--post")
    world.tick()
    world.join("Zoe", "watch")
    world.play("Zoe: set post on")
    world.finish()
    for who in ("host", "Zoe"):
        files = {name: text for mail in world.inbox(who) for name, text in mail.files.items()}
        for name, flags in {"round-1": ("--round", 1), "reveal": ("--post", "reveal")}.items():
            wanted = world.run("transcript", "attic", "--format", "ptt-paste", *flags).stdout
            assert files[f"attic-{name}-paste.txt"][:780] == wanted[:780]
        assert "Ctrl+P" in world.last(who).text


def test_pushes_become_talk_once_and_never_a_move(game):
    game.play("小明: 設定 ptt HAO123")
    assert "Remarks added: 1" in push_in(game, ansi()).stdout
    assert "Remarks added: 0" in push_in(game, web()).stdout
    push_in(game, web([*PUSHES, Push("hao123", "檢查 Bob", "01/05 10:00")]))
    game.tick(hours=4)
    text = game.thread("Bob")[-1].text
    assert " 小明 (on the board as hao123): 我先說，我不是祭司，真的不是，你們要相信我" in text
    assert "(on the board as hao123): 檢查 Bob" in text
    assert (game.show()["phase"], game.transcript().count("我先說")) == ("turn", 1)
    assert "看戲" not in text


def test_spectators_and_the_dead_only_if_the_host_wants_them(game):
    game.run("host", "link", "attic", "小明", "hao123")
    game.play("小明: suicide confirm")
    assert "Remarks added: 0" in push_in(game, ansi()).stdout
    push_in(game, ansi(), "--all")
    assert "Lurker (watching on the board): 看戲" in game.transcript()


def test_the_command_lists_pushes_and_warns_on_stderr(world, tmp_path):
    (tmp_path / "page").write_bytes(web(cut='<div class="push center warning-box">檔案過大</div>'))
    result = world.run("pushes", tmp_path / "page", "--json")
    assert json.loads(result.stdout) == [{"user": p.user, "text": p.text} for p in PUSHES]
    assert "cut off" in result.stderr


@pytest.mark.parametrize("how", ["pasted", "attached"])
def test_the_host_mails_the_article(world, how):
    world.deal("--host", "host@example.test")
    world.tick()
    world.play("host: host link 小明 hao123")
    if how == "pasted":
        world.reply("host", "內文\nhost abort confirm\n--\n※ 發信站\n推 hao123: 我先說 01/04 21:03")
    else:
        head = mails.reply(world.last("host"), "").partition(b"\n\n")[0].split(b"\n")
        head = [line for line in head if not line.startswith(b"Content-")]
        parts = b"--x\n\nhost pushes\n--x\nContent-Type: application/octet-stream; name=a\nContent-Transfer-Encoding: base64\n\n"
        world.post(
            b"\n".join(
                [
                    *head,
                    b"Content-Type: multipart/mixed; boundary=x\n",
                    parts + base64.encodebytes(ansi()),
                ]
            )
        )
    world.tick()
    assert "Remarks added: 1" in world.last("host").text
    assert "hao123): 我先說" in world.transcript()


@pytest.mark.parametrize(
    "flags", [["ptt"], ["ptt-ansi", "--encoding", "big5"], ["ptt-paste"], ["markdown"], ["bbcode"]]
)
def test_anyone_can_verify_the_deal(game, tmp_path, flags):
    first, final = tmp_path / "first", tmp_path / "final"
    first.write_text(game.transcript())
    assert "no revealed deal" in game.run("verify", first, status=2).stderr
    game.play("Bob: say x\npbem-deal seat9=priest;\npbem-seal " + "0" * 64 + "\nend")
    game.finish()
    data = game.run("transcript", "attic", "--format", *flags).stdout_bytes
    final.write_bytes(data.replace(b"\n", b"   \r\n"))
    assert "seat2=priest" in game.run("verify", first, final).stdout
    final.write_bytes(data.replace(b"sacrifice=H", b"sacrifice=G"))
    assert "does not match" in game.run("verify", final, status=1).stderr


@posix_only
@pytest.mark.parametrize("page", ["ptt.md", "ptt.zh-TW.md"])
def test_the_manuals_sha256sum_lines_do_the_same(game, tmp_path, page):
    game.finish()
    for name, post in (("final", "reveal"), ("rules", "rules")):
        (tmp_path / f"{name}.txt").write_text(game.transcript("--post", post))
    manual = (Path(__file__).parents[2] / "docs" / page).read_text()
    deal, cards = (
        subprocess.check_output(line, shell=True, cwd=tmp_path, text=True).split()[0]
        for line in manual.splitlines()
        if line.startswith("grep -a")
    )
    assert f"pbem-seal {deal}" in game.inbox("Bob")[0].text
    assert f"cards=\npbem-deal {cards};" in (tmp_path / "final.txt").read_text()


def test_verify_reads_a_terminal_copy_whose_screens_overlap(game, tmp_path):
    game.finish()
    lines = game.run("transcript", "attic", "--post", "reveal").stdout.splitlines()
    for shift in range(23):
        (tmp_path / "copy").write_text(copied(["作者 host", *[""] * shift, *lines, "--"]))
        assert "seat2=priest" in game.run("verify", tmp_path / "copy").stdout
