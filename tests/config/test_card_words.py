"""A cards file as its Taiwanese owner types it, and `pbem cards --check`."""

import re
from pathlib import Path
from typing import get_args

import pytest

from pbem.config.cards import STAND_INS, load_cards
from pbem.render.prose.cards import CardText
from pbem.render.words import words_in
from pbem.rules.cards import Ability, About, Fate, Goal
from tests.support.games import BY_HAND, cards

MANUAL = (Path(__file__).parents[2] / "docs" / "cards.zh-TW.md").read_text()


def with_card(tmp_path, *lines):
    card = "  extra:\n" + "".join(f"    {line}\n" for line in ("name: 路人", *lines))
    (tmp_path / "cards.yaml").write_text(STAND_INS.read_text() + card)
    return tmp_path / "cards.yaml"


def goal(tmp_path, text):
    file = with_card(tmp_path, "faction: 民眾", "ability: 擊殺", f"wins_if: {text}")
    return load_cards(file).roles["extra"].wins_if


@pytest.mark.parametrize(
    ("chinese", "english"),
    [
        ("儀式失敗，而且自己存活", "ritual_failed and survived"),
        ("祭司死亡或殺了異教徒。", "priest_died or killed_cultist"),
        ("警官存活、偵探獲勝", "officer survived and detective won"),
        ("所有異教徒都死亡", "every cult died"),
        ("所有警方都沒有死", "not any law died"),
        ("至少一位鄰座存活", "any neighbour survived"),
        ("沒有任何民眾翻開身分", "not any civilian face_up"),
        ("对象持有祭品 且 自己死亡", "chosen held_sacrifice and not survived"),
    ],
)
def test_a_goal_in_chinese_is_the_same_goal(tmp_path, chinese, english):
    assert goal(tmp_path, chinese) == goal(tmp_path, english)


@pytest.mark.parametrize("fate", get_args(Fate))
def test_what_a_player_reads_about_others_reads_back(tmp_path, fate):
    text, card = CardText(words_in("zh-TW"), cards()), cards().roles["avenger"]
    whos = [("role", "officer", False), ("next", "", False), ("faction", "cult", True)]
    for who, name, every in [*whos, ("faction", "law", False)]:
        term = About(who, fate, name, every)
        assert goal(tmp_path, text.fact(card, term, "fact")) == (Goal((term,)),)
        assert goal(tmp_path, text.fact(card, term, "not")) == (Goal((), (term,)),)


def test_a_chinese_keyboards_colons_and_numbers_are_read(tmp_path):
    lines = ["faction：民眾", "ability:保護", "uses： 兩次", "from_round：第二輪", "wakes: 是"]
    card = load_cards(with_card(tmp_path, *lines, "wins_if：", "  -自己存活")).roles["extra"]
    assert (card.faction, card.ability, card.uses, card.from_round) == ("civilian", "protect", 2, 2)
    assert card.wakes


@pytest.mark.parametrize(
    ("line", "said"),
    [("ability: 飛行", "請寫「手動」"), ("ability: 手動", "用 text 寫出牌面文字")],
)
def test_a_refusal_is_in_the_hosts_language_with_its_line(world, tmp_path, line, said):
    file = with_card(tmp_path, "faction: 民眾", "wins_if: 自己存活", line)
    error = world.run("cards", "--check", file, "--language", "zh-TW", status=2).stderr
    assert f"第 {len(file.read_text().splitlines())} 行" in error
    assert said in error


def test_check_prints_each_card_as_its_player_reads_it_and_who_enforces_what(world):
    printed = world.run("cards", "--check", BY_HAND).stdout
    world.deal(
        *("--cards", BY_HAND, "--host", "host@example.test"),
        roles=["medium", "priest", "officer", "hunter"],
        time_cards=[1, 1, 1, 1, 0],
        middle=["prophet", "clockmaker", "gossip"],
    )
    world.tick()
    card = re.findall(
        r"^\[secret\] ((?:Role|Ability|You win|The card).*)", world.last("小明").text, re.M
    )
    assert len(card) == 4
    assert all(line in printed for line in card)
    assert "Left to the host: the ability, the goal" in printed


def test_check_as_a_page_keeps_text_as_text(world, tmp_path):
    file = with_card(tmp_path, "faction: 民眾", "ability: 手動", "text: <b>hi</b>")
    page = world.run("cards", "--check", file, "--html").stdout
    assert "&lt;b&gt;hi" in page
    assert page.count("<section>") == len(load_cards(file).roles) + 1


def test_the_chinese_manuals_file_loads_and_it_names_every_ability(tmp_path):
    (tmp_path / "cards.yaml").write_text("".join(re.findall("```yaml\n(.*?)```", MANUAL, re.S)))
    assert load_cards(tmp_path / "cards.yaml").need_a_host
    listed = re.findall(
        r"^\| `(\w+)` \|", MANUAL.partition("## 能力")[2].partition("\n## ")[0], re.M
    )
    files = (with_card(tmp_path, "faction: 民眾", f"ability: {one}", "text: 字") for one in listed)
    assert {load_cards(file).roles["extra"].ability for file in files} == set(get_args(Ability))


def test_a_number_sign_in_a_cards_text_starts_no_comment(world, tmp_path):
    file = with_card(tmp_path, "faction: 民眾", "ability: 沒有", "text: 殺死 #1 號玩家。 # a note")
    printed = world.run("cards", "--check", file, "--language", "zh-TW").stdout
    card = printed.partition("■ 路人")[2]
    assert "牌面文字：殺死 #1 號玩家。\n" in card
    assert "能力：沒有" not in card


def test_output_never_replaces_typed_cards(world, tmp_path):
    file = with_card(tmp_path, "faction: 民眾", "ability: 沒有", "wins_if: 自己存活")
    typed, page = file.read_text(), tmp_path / "cards.html"
    for words in (["long"], ["--check", file, "--html"]):
        assert "is there already" in world.run("cards", *words, "-o", file, status=2).stderr
    assert file.read_text() == typed
    page.write_text("an earlier proof")
    world.run("cards", "--check", file, "--html", "-o", page)
    assert "路人" in page.read_text()
