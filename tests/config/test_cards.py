import re
from typing import get_args

import pytest
import yaml
from msgspec.structs import replace

from pbem.config.cards import STAND_INS, load_cards
from pbem.errors import BadInput
from pbem.render.prose.cards import CardText
from pbem.render.words import words_in
from pbem.rules import seal
from pbem.rules.cards import Ability, About, Fact, Fate, Goal, HouseRules, Who
from tests.support.games import BY_HAND, EVERY_PART, cards, every_part

TEXT = EVERY_PART.read_text()


def edited(tmp_path, *changes):
    text = TEXT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (tmp_path / "cards.yaml").write_text(text)
    return load_cards(tmp_path / "cards.yaml")


def test_the_example_has_every_new_part():
    roles = every_part().roles.values()
    abouts = [term for role in roles for term in role.terms if isinstance(term, About)]
    abilities = {
        role.ability for role in (*roles, *cards().roles.values(), *cards(BY_HAND).roles.values())
    }
    assert (abilities, {a.who for a in abouts}, {a.fate for a in abouts}) == tuple(
        set(get_args(kind)) for kind in (Ability, Who, Fate)
    )
    assert every_part().house_rules == HouseRules("checker", "roles", "others")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("any cult killed_by_me", "Cult killed by me"),
        ("any neighbour died", "neighbor  died"),
        ("chosen held_sacrifice", "chosen held-sacrifice"),
        ("- ritual_succeeded", "- Ritual succeeded"),
        ("ability: peek_role", "Ability: Peek Role"),
        ("survives_kill: true", "survives-kill: yes"),
        ("house_rules:", "House rules:"),
        ("en: You win if anyone accuses", "en: |\n        You win if anyone\n        accuses"),
    ],
)
def test_other_spellings_mean_the_same(tmp_path, old, new):
    assert edited(tmp_path, (old, new)) == every_part()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("ability: protect", "ability: protekt", "did you mean protect. choose from kill, .*none"),
        ("ability: protect", "ability: resurrect", "choose from kill, .*peek_role"),
        ("shows_as: law", "shows_as: police", "choose from law, cult, civilian"),
        ("survives_kill: true", "survives_kill: twice", "choose from true"),
        ("officer won", "sheriff won", "sheriff, which is nobody; choose from .*officer"),
        ("officer won", "officer wins", "did you mean officer won.*died, killed_by_me"),
        ("officer won", "every officer won", "officer is one player"),
        ("officer won", "detective won", "ring: detective -> detective"),
        ("next held_sacrifice", "next won", "ring: .*(appraiser -> admirer|admirer -> appraiser)"),
        ("any neighbour died", "chosen died", "peek_middle names none"),
        ("declare: checker", "declare: neither", "choose from both, checker"),
        ("night: roles", "knight: roles", "did you mean night"),
        ("zh-TW: 有人", "zh-TW: " + "長" * 400, "1 to 400 characters"),
    ],
)  # fmt: skip
def test_a_faulty_card_is_refused_with_its_line_and_what_is_allowed(tmp_path, old, new, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        edited(tmp_path, (old, new))
    assert f"line {TEXT[: TEXT.index(old)].count(chr(10)) + 1}:" in str(refusal.value)


def test_a_card_needs_a_goal_or_a_text(tmp_path):
    with pytest.raises(BadInput, match="admirer has no way to win"):
        edited(tmp_path, ("    wins_if:\n      - chosen won\n", ""))


def test_cards_that_are_never_dealt_together_make_no_ring(tmp_path):
    changes = [("priest won", "any cult won"), ("officer killed_by_me", "any cult won")]
    assert edited(tmp_path, *changes).roles["believer"].terms == [About("faction", "won", "cult")]


def all_goals():
    subjects = [("role", "officer"), ("faction", "law"), ("faction", "cult")]
    subjects += [(who, "") for who in get_args(Who)[2:]]
    terms = [
        About(who, fate, name, every)
        for who, name in subjects
        for fate in get_args(Fate)
        for every in {False, who in ("faction", "neighbour")}
    ]
    return [
        goal for term in (*terms, *get_args(Fact)) for goal in (Goal((term,)), Goal((), (term,)))
    ]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_no_two_goals_read_the_same(language):
    text, card = CardText(words_in(language), every_part()), every_part().roles["priest"]
    goals = all_goals()
    assert len({text.goal(replace(card, wins_if=(goal,)))[0] for goal in goals}) == len(goals) > 100


def test_the_fingerprint_covers_every_part():
    deck, card = every_part(), every_part().roles["doctor"]
    variants = [replace(card, wins_if=(goal,)) for goal in all_goals()]
    variants += [replace(card, ability=ability) for ability in get_args(Ability)]
    variants += [replace(card, shows_as="law"), replace(card, survives_kill=True)]
    variants += [replace(card, text={"en": text}) for text in ("甲", "乙")]
    decks = [replace(deck, roles=deck.roles | {"doctor": variant}) for variant in variants]
    for rule, value in (("declare", "both"), ("night", "who"), ("starter", "anyone")):
        decks.append(replace(deck, house_rules=replace(deck.house_rules, **{rule: value})))
    assert len({seal.fingerprint(seal.card_lines(deck)) for deck in decks}) == len(decks)


def test_the_manuals_cards_load(tmp_path):
    manual = (EVERY_PART.parents[2] / "docs" / "cards.md").read_text()
    (tmp_path / "cards.yaml").write_text(
        STAND_INS.read_text() + "".join(re.findall("```yaml\n(.*?)```", manual, re.S))
    )
    assert list(load_cards(tmp_path / "cards.yaml").roles)[-2:] == ["jester", "medium"]
    words = (word for kind in (Ability, Fact, Fate) for word in get_args(kind))
    assert [word for word in words if f"`{word}`" not in manual] == []


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"from_round": 9}, "could never act: from_round is 9, but every game ends by round 4"),
        ({"wins_if": ["survived and not survived"]}, "both survived and not survived"),
        ({"wins_if": ["ritual_succeeded and priest_died"]}, "no game can end with"),
        ({"wins_if": ["most_marks and not survived"]}, "no game can end with"),
        ({"wins_if": ["prediction_right"]}, "needs the ability predict"),
        ({"wins_if": ["killed_cultist", "officer killed_by_me"]}, "needs the ability kill"),
    ],
)
def test_a_card_that_can_never_act_or_win_is_refused_with_the_reason(world, changes, reason):
    fields = yaml.safe_load(world.run("cards").stdout)
    fields["roles"]["thief"] |= changes
    (world.path / "mine.yaml").write_text(yaml.safe_dump(fields))
    refused = world.run("simulate", "--cards", world.path / "mine.yaml", status=2)
    assert "thief could never" in refused.stderr
    assert reason in refused.stderr
