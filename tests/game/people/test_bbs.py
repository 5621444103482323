"""Seats whose mail is read and answered on a BBS, through the tick."""

import re

import pytest

from tests.support import mails
from tests.support.ptt import ACCOUNT
from tests.support.rig import PASSWORD
from tests.support.world import NAMES, RealWorld

SCREEN = 18  # rows of a letter that the reader's first screen shows, under its header


def columns(text):
    return len(text.encode("big5-uao"))


@pytest.fixture
def table(world):
    world.on_ptt = {"小明", "阿華"}
    world.deal("--host", "host@example.test")
    world.tick()
    return world


def letters(world):
    return [mail for inbox in world.inboxes.values() for mail in inbox if ".bbs@" in mail.to]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_letter_of_a_game_is_one_that_a_bbs_takes(world, language):
    world.configure(language=language)
    world.on_ptt = {*NAMES, "host"}
    game = "a-name-that-is-as-long-as-a-name-can-be"
    world.deal("--host", world.address("host"), "--post", game=game)
    world.tick()
    world.reply("小明", "say " + "許功蓋" * 60 + "\n--\nend")
    world.play("阿華: rules", "Bob: transcript", "Bob: help", "host: host post rules")
    world.finish()
    world.play("Bob: transcript", "小明: stats")
    assert len(letters(world)) > 25
    for mail in letters(world):
        head = mail.raw.replace(b"\r\n", b"\n").partition(b"\n\n")[0].decode("ascii")
        assert "multipart" not in head
        assert "Content-Transfer-Encoding: 8bit" in head
        assert not re.search("^Subject: .*\n[ \t]", head, re.M)
        assert columns(mail.subject) <= 59
        assert re.search(r" #pb\w{6}-\w{10}$", mail.subject)
        assert max(map(columns, mail.text.splitlines())) <= 78
        assert "--" not in mail.text.splitlines()
        assert not re.search("[\x00-\x09\x0b-\x1f]|[Tt]ap |按鈕", mail.text)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_a_turn_has_its_deadline_its_orders_and_the_table_on_the_first_screen(world, language):
    world.configure(language=language)
    world.on_ptt = {"阿華"}
    roles = ["prophet", "priest", "officer", "thief", "detective", "believer", "apostate"]
    world.deal(names=NAMES, roles=[*roles, "seeker", "avenger"], middle=["reporter"])
    world.tick()
    world.play("小明: take Bob E")
    screen = "\n".join(world.last("阿華").text.splitlines()[:SCREEN])
    assert re.search("Deadline|期限", screen)
    assert re.search('"check 小明"|「檢查 小明」', screen)
    rows = re.findall(r"(?m)^(‥ +\d .*?  )[A-Z]\b", screen)
    assert len(rows) == 9
    assert len(set(map(columns, rows))) == 1


def test_what_big5_lacks_is_spelt_out(table):
    table.play("Bob: say 😂 @小明 🐱 \x1b[2J")
    assert "XD @小明 [cat face]" in table.thread("小明")[-1].text


def test_the_notebook_is_in_columns(table):
    table.play("小明: check Bob", "小明: no", "Bob: no")
    text = table.last("阿華").text
    assert re.search(
        r"Rd +Who +About +Marks +Saw it +Now with\n‥ +1 +小明 +Bob +G H I +no +Bob", text
    )


def test_the_signature_and_the_ip_address_are_kept_nowhere(table):
    table.play(
        "小明: say 一律大家好", "小明: whisper Bob: 悄悄的", "阿華: to host 你好", "阿華: note 嗯"
    )
    table.order("阿華", "我覺得怪怪的")
    table.play("阿華: 確認")
    table.tick(hours=5)
    assert "小明: 一律大家好" in table.transcript()
    assert "阿華: 我覺得怪怪的" in table.transcript()
    stored = [path for part in ("games", "state") for path in (table.path / part).rglob("*")]
    texts = [path.read_bytes().decode(errors="ignore") for path in stored if path.is_file()]
    texts += [mail.everything for inbox in table.inboxes.values() for mail in inbox]
    assert not [text for text in texts if re.search(f"{mails.IP}|簽名|發信站", text)]


def test_a_pasted_origin_line_is_left_out(table):
    table.play(f"小明: say 一\n※ 發信站: 批踢踢實業坊(ptt.cc), 來自: {mails.IP}\nend")
    assert mails.IP not in table.transcript()


def test_uao_and_colour_in_half_a_character_are_read(table):
    raw = mails.reply(table.last("小明"), "say 喆です♥功")
    table.post(raw.replace(b"\xa5\\\n", b"\xa5\x1b[1;31m\\\x1b[m\n"))
    table.tick()
    assert "小明: 喆です♥功" in table.transcript()


def test_a_subject_that_ends_in_half_a_character(table):
    title = f"Re: #{table.last('小明').key} " + "長" * 30
    assert len(title.encode("big5")) > 64
    table.post(mails.from_a_bbs(table.address("小明"), title, "take Bob H\n"))
    table.tick()
    assert table.show()["waiting_for"] == ["阿華"]


def test_a_seat_there_starts_with_a_digest_and_can_change_that(table):
    table.play("小明: take Bob H", "阿華: take Bob G")
    before = len(table.inbox("小明"))
    table.play("Bob: take 阿華 D")
    assert len(table.inbox("小明")) == before
    table.play("小明: set mail all", "Mary Ann: take 阿華 E")
    assert "Mary Ann takes" in table.last("小明").text


@pytest.mark.parametrize(
    ("address", "url", "linked"),
    [
        ("Hao123.bbs@ptt.cc", None, "Hao123"),
        ("hao123.bbs@ptt2.cc", None, ""),
        ("hao123.bbs@ptt.cc", "wss://ws.bbs.example.test/bbs", ""),
        ("hao123.bbs@bbs.example.test", "wss://ws.bbs.example.test/bbs", "hao123"),
    ],
)
def test_an_id_is_linked_only_at_the_boards_own_site(world, address, url, linked):
    world.configure(bbs_hosts=["BBS.example.test"], ptt=url and ACCOUNT | {"url": url})
    world.run("new", "attic", "--seats", 4, "--player", f"Hao <{address}>")  # on no board
    [mail] = world.tick()
    assert mail.is_for_a_bbs
    assert world.game().members[0].preferences.ptt == linked


def test_only_a_listed_host_is_a_bbs(world):
    world.run("new", "attic", "--seats", 4, "--player", "Hao <hao123.bbs@example.test>")
    assert [mail.is_for_a_bbs for mail in world.tick()] == [False]


def forward(world, who, title, body="內文"):
    article = (
        f"作者: pbemgm (nick) 看板: Games\n標題: {title}\n時間: Mon Jan  4 12:00:00 2027\n\n{body}"
    )
    world.post(mails.from_a_bbs(world.address(who), title, article))
    world.tick()
    return world.last(who)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_joining_by_forwarding_the_recruiting_post(world, language):
    world.configure(language=language)
    world.on_ptt = {"Zoe"}
    for game in ("attic", "attic2"):
        world.run("new", game, "--seats", 4)
    world.tick()
    title, body = (
        world.run("transcript", "attic2", "--post", "recruit", *flag).stdout
        for flag in (["--title"], [])
    )
    assert re.search("press F|按 F", body)
    forward(world, "Zoe", title.strip(), body)
    world.play("Zoe: 確認", "Zoe: 設定 名字 小佐")
    assert world.game("attic2").standing.lobby == ["小佐"]
    assert world.game("attic").standing.lobby == []


def test_a_host_there_opens_a_game_by_answering_any_mail(world):
    world.on_ptt = {"host"}
    world.configure(hosts=[world.address("host")])
    world.tick()
    forward(world, "host", "[閒聊] 隨便一篇", "new cellar 5\nunsubscribe")
    world.play("host: 開局 attic 4", "host: 主持 貼文 規則")
    assert [path.name for path in world.path.glob("games/*.yaml")] == ["attic.yaml"]
    assert "pbem-card" in world.last("host").text


def told(world, who):
    return [mail for mail in world.inbox(who) if "outside mail" in mail.text]


def test_the_host_hears_once_of_a_first_mail_that_goes_unanswered(table):
    assert 'answer this with y and "status"' in table.last("阿華").text
    table.play("小明: status")
    table.tick(hours=11)
    assert not told(table, "host")
    table.tick(hours=2)
    table.tick(hours=8)
    [mail] = told(table, "host")
    assert "阿華 is on a BBS" in mail.text
    assert "小明 is on a BBS" not in mail.text


def test_with_no_host_the_admin_hears_of_an_applicant_who_never_confirms(world):
    world.on_ptt = {"Zoe"}
    world.run("new", "attic", "--seats", 4)
    world.tick()
    forward(
        world, "Zoe", world.run("transcript", "attic", "--post", "recruit", "--title").stdout[:-1]
    )
    world.tick(hours=13)
    world.tick(hours=13)
    [mail] = told(world, "admin")
    assert "zoe is on a BBS" in mail.text


def test_eight_bits_pass_through_real_servers_both_ways(rig, tmp_path, monkeypatch):
    monkeypatch.setenv("PBEM_PASSWORD", PASSWORD)
    world = RealWorld(tmp_path / "home", rig, tag=".bbs")
    world.configure(bbs_hosts=["example.test"], language="zh-TW")
    world.deal()
    world.tick()
    raw = mails.reply(world.last("小明"), "檢查 Bob\n說 許功蓋")
    world.post(raw.replace(b"To: gm@", b"To: gm.bbs@"))
    world.tick()
    assert "Content-Transfer-Encoding: 8bit" in world.last("Bob").raw.decode("latin-1")
    assert "小明：許功蓋" in world.thread("Bob")[-1].text


@pytest.mark.parametrize("name", ["attic", "a-rather-long-name", "閣樓裡的第一局遊戲"])
def test_a_subject_for_a_bbs_fits_the_line_that_no_server_folds(world, name):
    world.on_ptt = {"小明", "阿華"}
    world.deal("--language", "zh-TW", game=name)
    world.tick()
    world.play("Bob: say 大家好")
    world.tick(hours=5)
    assert "討論串" in world.thread("小明")[-1].subject
    raws = [path.read_bytes() for path in (world.path / "out" / "cur").iterdir()]
    lines = [line for raw in raws for line in raw.splitlines() if b"=?big5?" in line]
    assert 0 < max(map(len, lines)) <= 76
