from contextlib import suppress
from random import Random

import pytest
import yaml

from pbem.config.cards import STAND_INS, load_cards
from pbem.config.deal import load_deal
from pbem.config.home import load_config
from pbem.config.passwords import read_password
from pbem.config.players import load_players, read_player
from pbem.errors import BadInput, Trouble
from tests.support.faults import posix_only
from tests.support.world import DEAL

CONFIG = """# 主持人的信箱
address: gm@example.test
inbox:
  imap: {host: localhost, password_env: PBEM_PASSWORD, user: 0123}
outbox:
  smtp:
    host: localhost
    port: 587
    password_file: 密碼
games:
  turn: 12:30
  quiet_hours: 23:00-8:00
  days_off: [sat, 週日]
"""
SAVED = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "big5": lambda text: text.encode("cp950"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
}


@pytest.fixture(params=SAVED)
def save(request, tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(SAVED[request.param](text))
        return tmp_path / name

    return write


def error_of(load, path, text, *more):
    path.write_text(text)
    with pytest.raises(BadInput) as caught:
        load(path, *more)
    return str(caught.value)


def test_config(save):
    config = load_config(save("pbem.yaml", CONFIG).parent)
    assert (config.inbox.port, config.inbox.tls, config.inbox.user) == (993, "implicit", "0123")
    assert (config.outbox.tls, config.outbox.password) == ("starttls", ("password_file", "密碼"))
    assert config.games == {
        "turn": 45000,
        "quiet": ("23:00", "08:00"),
        "days_off": ("saturday", "sunday"),
    }


def test_cards_and_deal(save):
    assert load_cards(save("cards.yaml", STAND_INS.read_text())) == load_cards()
    deal = load_deal(save("deal.yaml", "# 牌\n" + yaml.safe_dump(DEAL)), load_cards(), 4, None)
    assert (deal.roles[1], deal.sacrifice, deal.time_cards) == ("priest", "H", (1, 2, 0, 1, 2))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.txt", "小明 <m@example.test>\n\n# late\nNo <n@example.test>\n"),
        ("p.txt", "週五團名單\n1. 小明 m@example.test\n2. No＜n@example.test＞"),
        ("p.csv", "小明,m@example.test\nNo,n@example.test\n"),
        (
            "p.csv",
            'sep=;\n週五團;;\n"E-mail";備註;姓名\nm@example.test;"a;b";小明\nn@example.test;;No\n;;\n',
        ),
        ("p.tsv", "name\taddress\n小明\tm@example.test\nNo\tn@example.test"),
        (
            "p.csv",
            "Timestamp,Your name,Your email\n2027/1/5 10:00,小明,m@example.test\n2027/1/5 10:02,No,n@example.test",
        ),
        (
            "p.csv",
            "時間戳記,你的暱稱,電子郵件地址\n2027/1/5 上午 10:00:00,小明,m@example.test\n,No,n@example.test",
        ),
        ("p.csv", "2027/1/5 10:00,小明,m@example.test\n2027/1/5 10:02,No,n@example.test"),
        ("p.csv", "#,name,address,ptt\n1,小明,m@example.test,ming\n#2,No,n@example.test,"),
        ("p.csv", "小明，m@example.test\nNo，n@example.test\n"),
        ("p.yaml", "- 小明 <m@example.test>\n- {name: No, address: n@example.test}\n"),
        ("p.yaml", "```yaml\n- 小明 <m@example.test>\n- name: No\n\taddress: n@example.test\n```"),
        ("p.yaml", "format: 1\nplayers:\n  小明: m@example.test\n  No: {email: n@example.test}\n"),
    ],
)
def test_player_lists(save, name, text):
    players = load_players(save(name, text))
    assert [(p.name, p.address) for p in players] == [
        ("小明", "m@example.test"),
        ("No", "n@example.test"),
    ]


@pytest.mark.parametrize("name", ["<b>Ann</b>", "(Ann) Lee", "Ann > Bob", "O'Neil, Jr."])
def test_a_name_may_hold_brackets_and_commas(name):
    assert read_player(f"{name} <a@example.test>", "here").name == name


def test_a_player_can_have_a_language_a_zone_and_a_ptt_id(save):
    for text in (
        "Ann <a@example.test> en Europe/London ptt:ann99",
        "name,address,language,timezone,ptt\nAnn,a@example.test,English,london,ann99",
    ):
        assert load_players(save("p.txt", text))[0][3:] == ("en", "Europe/London", "ann99")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "Ann <a@example.test>\nBob <bob.example.test>",
            "line 2: 'Bob <bob.example.test>' has no mail address",
        ),
        ("a@example.test", "line 1: the player has no name"),
        ("name,address,langauge\nAnn,a@example.test,en", "line 1: unknown column langauge"),
        (
            "- name: Ann\n  adress: a@example.test",
            "line 2: unknown key adress; did you mean address?",
        ),
        ("Ann,ann.example.test\nBob,b@example.test", "line 1: 'Ann,ann.example.test' has no mail"),
        ("address,language\na@example.test,en", "line 1: no column is headed name"),
        ('"Ann\nLee",a@example.test', "line 1: a quotation mark is not closed"),
        ("- name: Ann", "line 1: Ann has no mail address"),
        ("Ann,\nBob,b@example.test", "line 1: 'Ann,' has no mail address"),
        ("小明\nBob <b@example.test>", "line 1: '小明' has no mail address"),
        ("name,address\nAnn,\nBob,b@example.test", "line 2: 'Ann,' has no mail address"),
        ("Ann,ann@gmail,com", "line 1: ann@gmail is not a whole address"),
        ("Ann,ann@yahoo.com,tw", "line 1: is tw the end of ann@yahoo.com"),
        ("Ann <ann@yahoo.com,tw>", "line 1: a comma follows ann@yahoo.com"),
        ("Ann,ann,lee@example.test", "line 1: which is the name"),
        ("name,address\nAnn,ann@yahoo.com,tw", "line 2: there are more cells than headings"),
        ("name,address\nAnn,ann lee@example.test", "line 2: 'ann lee@example.test' is not one"),
        ("", "names no player"),
    ],
)
def test_a_wrong_player_list(tmp_path, text, error):
    assert error in error_of(load_players, tmp_path / "players", text)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("address:", "adress:", "line 2: unknown key adress; did you mean address?"),
        (
            "    port: 587",
            "    port: 587\n    port: 465",
            "line 9: duplicate key port, already on line 8",
        ),
        ("587", "many", "line 8: port should be a whole number"),
        ("12:30", "2026-13-45", "line 11: turn: '2026-13-45' is not a length of time"),
        (
            "games:",
            "admin: GM+x@example.test\ngames:",
            "line 10: admin cannot be the game's own mailbox",
        ),
        (
            "games:",
            "timezone: Taiwan/Taipei\ngames:",
            "line 10: timezone: 'Taiwan/Taipei' is not a time zone",
        ),
        ("games:", "format: 2\ngames:", "line 10: format 2 needs a newer pbem"),
        (
            "host: localhost\n",
            "host: mail.example.test\n    tls: none\n",
            "line 8: tls can be none only",
        ),
        ("password_file: 密碼", "password: hunter2", "a password does not belong in this file"),
        ("PBEM_PASSWORD", "hunter2!", "line 4: password_env is the name of a variable"),
        ("0123}", "0123", "not valid YAML"),
        (CONFIG, "", "is empty"),
    ],
)
def test_a_wrong_config(tmp_path, old, new, error):
    message = error_of(
        lambda path: load_config(path.parent), tmp_path / "pbem.yaml", CONFIG.replace(old, new)
    )
    assert error in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        (
            "ability: predict",
            "ability: predikt",
            "ability cannot be predikt; did you mean predict?",
        ),
        ("- most_marks", "- most_mark", "unknown fact most_mark"),
        ("    uses: any", "    usses: any", "unknown key usses"),
        ("  thief:", "  seeker:", "duplicate key seeker"),
        ("[0, 1, 1, 2, 2]", "[0, 1, 1]", "the time cards need 4 symbols"),
    ],
)
def test_wrong_cards_are_refused_with_their_line_and_cause(tmp_path, old, new, error):
    text = STAND_INS.read_text()
    line = text[: text.index(old)].count("\n") + 1
    assert f"line {line}: {error}" in error_of(
        load_cards, tmp_path / "cards.yaml", text.replace(old, new)
    )


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (
            {"roles": ["prophet", "priest", "detective", "thief"]},
            "set-up 4 takes officer, priest and 2 civilians",
        ),
        ({"roles": ["priest", "officer", "thief"]}, "3 roles for 4 seats"),
        ({"sacrifice": "M"}, "sacrifice cannot be M"),
        ({"time_cards": [2, 2, 2, 2, 2]}, "the time cards are"),
        ({"middle": ["seeker"]}, "the middle holds the unused civilians"),
    ],
)
def test_a_deal_must_fit(tmp_path, change, error):
    assert error in error_of(
        load_deal, tmp_path / "d.yaml", yaml.safe_dump(DEAL | change), load_cards(), 4, None
    )


def test_a_file_in_another_charset_is_refused_with_the_cause(tmp_path):
    (tmp_path / "p.csv").write_bytes("José,j@example.test".encode("cp1252"))
    with pytest.raises(BadInput, match="save it as UTF-8"):
        load_players(tmp_path / "p.csv")


@posix_only
def test_passwords(tmp_path, monkeypatch):
    monkeypatch.setenv("PBEM_PASSWORD", "hunter2")
    file = tmp_path / "password"
    file.write_bytes("hunter2\r\n".encode("utf-8-sig"))
    file.chmod(0o600)
    for source in {
        "password_env": "PBEM_PASSWORD",
        "password_file": "password",
        "password_command": "cat password",
    }.items():
        assert read_password(source, tmp_path) == "hunter2"
    file.chmod(0o644)
    for source, error in [
        (("password_env", "hunter2"), "is not set"),
        (("password_file", "password"), "chmod 600"),
        (("password_command", "echo hunter2; echo hunter2 >&2; exit 3"), "status 3"),
    ]:
        with pytest.raises(Trouble, match=error) as caught:
            read_password(source, tmp_path)
        assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("name", ["Renée", "José", "Åsa", "Müller"])
def test_a_western_file_is_not_taken_for_big5(tmp_path, name):
    (tmp_path / "p.csv").write_bytes(f"{name},a@example.test".encode("cp1252"))
    with pytest.raises(BadInput, match="save it as UTF-8"):
        load_players(tmp_path / "p.csv")


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ('" "', "name should have 1 to 40 characters"),
        ("x" * 41, "name should have 1 to 40 characters"),
        ("priest", "priest and thief both have the name priest"),
    ],
)
def test_a_card_needs_a_name_of_its_own(tmp_path, name, error):
    text = STAND_INS.read_text().replace("en: Thief", f"en: {name}")
    assert error in error_of(load_cards, tmp_path / "cards.yaml", text)


def test_a_long_name_of_a_card_is_kept_whole(save):
    name = "Keeper of the Abandoned House"
    cards = load_cards(
        save("cards.yaml", STAND_INS.read_text().replace("en: Thief", f"en: {name}"))
    )
    assert cards.roles["thief"].name["en"] == name


EXPORTS = {
    "google": 'First Name,Middle Name,Last Name,Phonetic First Name,Name Prefix,Nickname,File As,Notes,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value\n小明,,王,,,,,"two\nlines",* myContacts,* Home,ming@example.test ::: m@example.test,Mobile,0900\nAnn,,Lee,,,,,,* myContacts,*,ann@example.test,,\n',
    "older google": "Name,Given Name,Additional Name,Family Name,Nickname,Language,E-mail 1 - Type,E-mail 1 - Value\n王小明,小明,,王,,,* ,ming@example.test\nAnn Lee,Ann,,Lee,,,* Work,ann@example.test\n",
    "outlook": '"Title","First Name","Middle Name","Last Name","Company","E-mail Address","E-mail Type","E-mail Display Name","E-mail 2 Address","Language"\n"","小明","","王","","ming@example.test","SMTP","王小明 (ming@example.test)","",""\n"Ms","Ann","","Lee","Lee, Ltd","ann@example.test","SMTP","","","English"\n',
    "chinese outlook": "頭銜,名字,中間名,姓氏,電子郵件地址,電子郵件類型,電子郵件顯示名稱\n,小明,,王,ming@example.test,SMTP,\n,Ann,,Lee,ann@example.test,SMTP,\n",
    "thunderbird": "First Name,Last Name,Display Name,Nickname,Primary Email,Secondary Email,Screen Name,Work Phone\n,,王小明,,ming@example.test,,,\nAnn,Lee,,,ann@example.test,a@example.test,,\n,,,,,,,\n",
    "vcard": "BEGIN:VCARD\nVERSION:3.0\nFN:王小明\nN:王;小明;;;\nitem1.EMAIL;TYPE=INTERNET:ming@example.test\nEND:VCARD\nBEGIN:VCARD\nVERSION:4.0\nEMAIL;PREF=1:ann@example.test\nFN:Ann Lee\nEND:VCARD\n",
    "outlook's to line": "'王小明' <ming@example.test>; 'Ann Lee' <ann@example.test>\n",
    "numbered": "1、王小明 ming@example.test\n2、Ann Lee ann@example.test\n",
    "to line": 'To: 王小明ming@example.test, "Ann Lee" <ann@example.test>\n',
}


@pytest.mark.parametrize("export", EXPORTS)
def test_players_as_people_have_them(world, tmp_path, export):
    (tmp_path / "contacts").write_text(EXPORTS[export], "utf-8-sig", newline="\r\n")
    world.run("new", "attic", "--players", tmp_path / "contacts", "--bots", 2, "--keep-order")
    assert {mail.to for mail in world.tick()} == {"ming@example.test", "ann@example.test"}
    assert [player["name"] for player in world.show()["players"][:2]] == ["王小明", "Ann Lee"]


@pytest.mark.parametrize("charset", ["gbk", "cp950"])
def test_a_file_in_a_chinese_code_page_gives_the_right_names_or_a_refusal(tmp_path, charset):
    rng, read = Random(0), 0
    for count in [1, 2, 4, 8] * 20:
        names = [
            rng.choice("林王李周小阿") + "".join(rng.sample("怡君志豪雅婷明芳雄文", 2))
            for _ in range(count)
        ]
        lines = (f"{name},p{n}@example.test" for n, name in enumerate(names))
        (tmp_path / "p.csv").write_bytes("\n".join(lines).encode(charset))
        with suppress(BadInput):
            assert [player.name for player in load_players(tmp_path / "p.csv")] == names
            read += 1
    assert read >= 35


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("timezone: 火星", "第 9 行：timezone：「火星」不是時區"),
        ("adress: x", "沒有 adress 這個欄位。是不是要寫 address？"),
        ("games: [", "這裡的格式不對"),
    ],
)
def test_a_fault_in_a_config_is_told_in_its_language(world, more, said):
    world.configure(language="zh-TW")
    (world.path / "pbem.yaml").write_text((world.path / "pbem.yaml").read_text() + f"\n{more}\n")
    assert said in world.run("tick", status=2).stderr
    assert said in world.run("doctor", status=1).stdout


def test_a_fault_in_a_list_of_players_is_told_in_the_configs_language(world):
    world.configure(language="zh-TW")
    (file := world.path / "players.txt").write_text("小明 <ming@example.test>\n阿華\n")
    said = world.run("new", "attic", "--players", file, status=2).stderr
    assert said == f"錯誤：{file} 第 2 行：'阿華' 沒有信箱地址\n"
