import ast
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import pbem
from pbem.orders.menu import Heading
from pbem.orders.model import Preference
from pbem.phrases import catalogue
from pbem.render.words import words_in
from pbem.rules.moves import Decision
from pbem.shipped import TEMPLATES
from pbem.text import big5, markers

ENGLISH, CHINESE = words_in("en").catalogue, words_in("zh-TW").catalogue
SITUATIONS = (
    *get_args(Decision),
    "waiting",
    "dead",
    "lobby",
    "over",
    "onlooker",
    "host",
    "applicant",
    "gone",
)


def fields(sentence):
    return {field for _, field, _, _ in Formatter().parse(sentence) if field}


def test_both_languages_have_the_same_sentences_templates_and_blanks():
    assert {key: fields(text) for key, text in ENGLISH.items()} == {
        key: fields(text) for key, text in CHINESE.items()
    }
    assert {p.name for p in (TEMPLATES / "en").iterdir()} == {
        p.name for p in (TEMPLATES / "zh-TW").iterdir()
    }


def test_every_refusal_and_note_in_the_source_has_its_sentence():
    source = "".join(path.read_text() for path in Path(pbem.__file__).parent.rglob("*.py"))
    reasons = set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    reasons |= set(re.findall(r'Refusal\("\w+" if [^()]* else "(\w+)"', source))
    reasons |= {
        f"not_now_{decision}{end}" for decision in get_args(Decision) for end in ("", "_closed")
    }
    reasons |= {f"how_to_set_{setting}" for setting in get_args(Preference) if setting != "name"}
    reasons ^= {"no_order"} | {f"no_order_{situation}" for situation in SITUATIONS}
    notices = set(re.findall(r'Notice(?:\.of|\.receipt)?\(\s*"(\w+)"', source))
    notices -= {key.removeprefix("refused.") for key in ENGLISH}
    assert {f"menu.{name}" for name in get_args(Heading)} - ENGLISH.keys() == {"menu.invitation"}
    assert (len(reasons) > 80, len(notices) > 20) == (True, True)
    assert {f"refused.{r}" for r in reasons} | {f"notice.{n}" for n in notices} <= ENGLISH.keys()


@pytest.mark.slow
def test_the_terminal_has_each_phrase_in_both_languages():
    english, chinese = (catalogue(f"{language}/terminal") for language in ("en", "zh-TW"))
    blanks = [
        {key: fields(text) for key, text in phrases.items() if not key.startswith("spelling.")}
        for phrases in (english, chinese)
    ]
    assert blanks[0] == blanks[1]
    trees = (ast.parse(path.read_text()) for path in Path(pbem.__file__).parent.rglob("*.py"))
    calls = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Call)]
    made = [call for call in calls if getattr(call.func, "id", "") == "Phrase"]
    assert len(made) > 150
    for call in (call for call in made if isinstance(call.args[0], ast.Constant)):
        assert blanks[0][call.args[0].value] == {word.arg for word in call.keywords}


def test_our_own_chinese_is_all_in_big5():
    for sentence in CHINESE.values():
        for line in sentence.splitlines():
            assert big5.encodable(line) == line


def test_the_reader_knows_the_names_that_we_send_under():
    assert {ENGLISH["sender"], CHINESE["sender"]} <= set(markers.SENDERS)
