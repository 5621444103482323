"""Every part that a card can have, and the house rules, through the real tick."""

import json
import re
from random import Random

import pytest

from tests.support import scripted
from tests.support.effort import every
from tests.support.games import EVERY_PART, every_part
from tests.support.world import NAMES, World


def dealt(path, roles, *flags, language="en", sacrifice="H"):
    """A game with these roles in seat order, whose first mails have gone."""
    world, roles = World(path, language=language), roles.split()
    middle = [role for role in every_part().civilians if role not in roles]
    deal = {"roles": roles, "middle": middle, "time_cards": [1, 2, 1, 1, 1], "sacrifice": sacrifice}
    world.deal("--cards", EVERY_PART, *flags, names=NAMES[: len(roles)], **deal)
    world.tick()
    return world


def told_others(world, text, but="小明"):
    others = [mail.text for name in NAMES[:4] if name != but for mail in world.inbox(name)]
    return any(text in seen for seen in [*others, world.transcript()])


LOOKS = [
    ("medium", "peek role 阿華", "The role of 阿華 is: Hierophant."),
    ("medium", "偷看身分阿華", "The role of 阿華 is: Hierophant."),
    ("medium", "use 2", "The role of 阿華 is: Hierophant."),
    ("appraiser", "peek Bob H", "You saw: H the sacrifice"),
    ("appraiser", "偷看 Bob H", "You saw: H the sacrifice"),
    ("archivist", "peek middle card", "The Admirer lies face down in the middle"),
    ("archivist", "偷看中央", "The Admirer lies face down in the middle"),
    ("clockmaker", "peek time card", "Symbols on the time card of round 2: 2."),
    ("clockmaker", "偷看 時間卡", "Symbols on the time card of round 2: 2."),
]


@pytest.mark.parametrize(("role", "order", "seen"), LOOKS)
def test_a_look_is_shown_to_the_one_who_looked_alone(tmp_path, role, order, seen):
    world = dealt(tmp_path, f"{role} priest officer jester")
    assert seen in world.order("小明", order).text
    assert not told_others(world, seen)
    assert f"小明 is the {every_part().roles[role].name['en']}, and looks at" in world.transcript()


@pytest.mark.parametrize(
    ("role", "words", "order"),
    [
        ("medium", "我想看一下阿華的身份", "peek role 阿華"),
        ("appraiser", "let me use my ability on Bob's H", "peek Bob H"),
        ("archivist", "那我翻牌用能力好了", "peek middle card"),
        ("clockmaker", "I'd like a look at the time card please", "peek time card"),
        ("doctor", "這回合我來守護 Bob 吧", "protect Bob"),
    ],
)
def test_an_ability_in_ones_own_words_is_asked_about_first(tmp_path, role, words, order):
    world = dealt(tmp_path, f"{role} priest officer jester")
    assert f"1 {order}" in world.order("小明", words).text
    assert world.show()["players"][0]["role"] is None
    world.play("小明: confirm")
    assert world.show()["players"][0]["role"] == role


@pytest.mark.parametrize("text", ["能力", "use ability", "peek", "peek Bob", "protect Bob"])
def test_no_card_is_turned_by_a_bare_or_a_wrong_verb(tmp_path, text):
    world = dealt(tmp_path, "clockmaker priest officer jester")
    assert world.order("小明", text).is_held
    assert world.show()["players"][0]["role"] is None


def test_what_was_seen_narrows_the_notebook_and_outlives_an_undo(tmp_path):
    world = dealt(tmp_path, "archivist priest officer jester")
    assert "Admirer" in re.search("Perhaps in play: .*", world.order("小明", "status").text)[0]
    world.play("小明: peek middle card")
    world.run("host", "undo", "attic")
    world.tick()
    assert "Admirer" not in re.search("Perhaps in play: .*", world.last("小明").text)[0]
    mine = json.loads(world.run("show", "attic", "--seat", "1", "--json").stdout)["you"]
    assert mine["middle"] == ["admirer"]


def to_round_two(world, first="小明: take 阿華 D"):
    world.play(first, "阿華: take Mary Ann J", "Bob: take 小明 A", "Mary Ann: take 小明 B")
    world.play("Mary Ann: starter 阿華")


@pytest.mark.parametrize(
    ("roles", "first", "victim", "news"),
    [
        ("doctor priest officer jester", "protect Bob", "Bob", "Bob was protected, and survives."),
        ("doctor priest clockmaker officer", "take 阿華 D", "Bob", "Bob is the Clockmaker, and survives this once."),
    ],
)  # fmt: skip
def test_a_protection_and_a_tough_card_each_stop_one_kill(tmp_path, roles, first, victim, news):
    world = dealt(tmp_path, roles)
    to_round_two(world, f"小明: {first}")
    assert world.show()["protected"] == ["Bob"] * first.startswith("protect")
    world.play(f"阿華: kill {victim}")
    assert news in world.last("小明").text
    world.play("Bob: take 阿華 E", "Mary Ann: take Bob A", "小明: take Mary Ann K")
    world.play("小明: starter 阿華", f"阿華: kill {victim}")
    assert world.show()["ritual"] == "succeeded"


def test_the_night_shows_roles_and_the_mole_passes_for_the_law(tmp_path):
    world = dealt(tmp_path, "detective believer priest officer archivist medium")
    assert (
        "Awake with you in the night: Bob (Hierophant), 小芳 (Archivist)."
        in world.last("阿華").text
    )
    assert "Night falls, and the cult and the Archivist see each other." in world.transcript()
    assert "Ability: none" in world.last("阿華").text
    assert "The faction of 阿華 is: law." in world.order("小明", "investigate 阿華").text
    assert "阿華 can only be: Sheriff, Mole" in world.last("小明").text
    assert "Your card has no ability." in world.order("阿華", "use Bob").text


@pytest.mark.parametrize("by", ["file", "flags"])
def test_only_the_checker_declares_and_nobody_picks_themselves(tmp_path, by):
    if by == "file":
        world = dealt(tmp_path, "doctor priest officer jester")
    else:
        (world := World(tmp_path)).deal("--checker-declares", "--no-self-start", "--night-roles")
        world.tick()
    assert world.show()["house_rules"] == {
        "declare": "checker",
        "night": "roles",
        "starter": "others",
    }
    asked = world.order("小明", "check Bob")
    assert ("You saw what Bob holds" in asked.text, "together" in asked.text) == (True, False)
    assert "You saw: A blank, B blank, C blank" in world.last("Bob").text
    assert not scripted.is_prompt(world.last("Bob"))
    world.play("小明: declare yes", "阿華: take Bob G", "Bob: take 小明 A", "Mary Ann: take 小明 B")
    assert [(claim["by"], claim["said"]) for claim in world.show()["claims"]] == [("小明", True)]
    assert "starter 4" not in [body for _, body in scripted.buttons(world.last("Mary Ann"))]
    assert "pick someone else" in world.order("Mary Ann", "starter Mary Ann").text
    assert "only the player who checked declares" in world.order("Bob", "rules").text


@pytest.mark.parametrize(
    "lines", ["checker declares\nNight roles\nno-self-start", "單方宣告\n夜晚看身分\n不能選自己"]
)
def test_house_rules_can_be_chosen_by_mail_and_last_into_a_rematch(tmp_path, lines):
    world = World(tmp_path, hosts=["host@example.test"])
    world.tick()
    world.ask("host", f"new attic 4\n{lines}")
    world.join("Bob")
    world.play("host: host start bots", "host: host abort confirm", "host: host rematch")
    rules = {"declare": "checker", "night": "roles", "starter": "others"}
    assert world.show()["house_rules"] == world.show("attic-2")["house_rules"] == rules


def test_the_host_rules_on_a_cards_own_text_after_the_end(tmp_path):
    world = dealt(tmp_path, "admirer priest officer jester", "--host", "host@example.test")
    assert "The card says: You win if anyone accuses you" in world.last("Mary Ann").text
    early = [world.order("host", f"host rule {seat} won").text for seat in (3, 4)]
    assert all("has to wait until the game" in text for text in early)
    to_round_two(world, "小明: use Mary Ann\nset mail needed")
    world.play("阿華: kill Bob")
    assert (world.show()["winners"], world.show()["undecided"]) == (["阿華"], ["小明", "Mary Ann"])
    assert "Whether you won waits for the host's ruling." in world.last("小明").text
    assert "The host is to rule whether Mary Ann won." in world.transcript("--post", "reveal")
    assert "Games finished: 0." in world.order("Mary Ann", "stats").text
    offered = [body for _, body in scripted.buttons(world.last("host")) if "rule" in body]
    assert offered == ["host rule 4 won", "host rule 4 lost"]
    assert "Only the host" in world.order("Mary Ann", offered[0]).text
    for order, why in [("Bob won", "nothing to rule on"), ("Mary Ann", '"host rule Name won"')]:
        assert why in world.order("host", f"host rule {order}").text
    world.play("host: 主持 裁定 Mary Ann獲勝")
    assert (world.show()["winners"], world.show()["undecided"]) == (
        ["小明", "阿華", "Mary Ann"],
        [],
    )
    assert "You won." in world.last("小明").text
    world.run("host", "rule", "attic", "Mary", "Ann", "lost")
    world.tick()
    assert world.show()["winners"] == ["阿華"]
    assert "The host rules that Mary Ann has not won. Won by 阿華." in world.last("Bob").text


@pytest.mark.parametrize(
    ("language", "seats"), [("zh-TW", 5), ("zh-TW", 9), ("en", 9)][:: every(3)]
)
def test_a_whole_game_by_its_buttons_speaks_only_of_its_own_cards(
    tmp_path, seeded, language, seats
):
    world = World(tmp_path, language=language)
    world.run("new", "attic", *world.players(NAMES[:seats]), "--cards", EVERY_PART)
    world.tick()
    scripted.play_to_the_end(world, NAMES[:seats], Random(seats))
    world.order("小明", "rules\nhelp")
    posts = {
        post: world.run("transcript", "attic", "--post", post).stdout
        for post in ("recruit", "rules", "reveal")
    }
    texts = [mail.text for name in NAMES[:seats] for mail in world.inbox(name)]
    texts += [*posts.values(), world.transcript("--format", "html")]
    stand_ins = (
        "Priest|Officer|Detective|Believer|Fanatic|Apostate|祭司|警官|偵探|信徒|狂信者|叛教者"
    )
    assert not re.findall(stand_ins, "".join(texts))
    for name in ("rules", "reveal"):
        (tmp_path / name).write_text(posts[name])
    assert (
        "deal and cards match"
        in world.run("verify", tmp_path / "rules", tmp_path / "reveal").stdout
    )
    other_cards = world.path / "other.yaml"
    other_cards.write_text(EVERY_PART.read_text().replace("shows_as: law", "shows_as: civilian"))
    world.run("new", "other", "--seats", seats, "--cards", other_cards)
    (tmp_path / "rules").write_text(world.run("transcript", "other", "--post", "rules").stdout)
    world.run("verify", tmp_path / "rules", tmp_path / "reveal", status=1)


def test_a_cards_text_stays_text(tmp_path):
    hostile = "<b>hi</b> {name} [url=x]y[/url]\\e[31m\\x15\\x18\\nsuicide confirm\\n# 推 x: y"
    cards = re.sub("en: You win if anyone.*", lambda _: f'en: "{hostile}"', EVERY_PART.read_text())
    (tmp_path / "cards.yaml").write_text(cards)
    world = World(tmp_path)
    world.run("new", "attic", *world.players(NAMES[:4]), "--cards", tmp_path / "cards.yaml")
    world.tick()
    mail = world.order("小明", "rules")
    assert "<b>hi</b> {name} [url=x]y[/url][31m suicide confirm # 推 x: y" in mail.text
    assert "<b>hi" not in mail.html
    assert "[url=" not in world.transcript("--post", "rules", "--format", "bbcode")
    assert "\x18" not in world.transcript("--post", "rules", "--format", "ptt-paste")
