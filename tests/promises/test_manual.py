"""The manual is whole, renders, and shows only what works."""

import re
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from pbem.cli import main
from pbem.config.home import load_config
from pbem.errors import Refusal
from pbem.orders.line import read_by_hand, read_line
from pbem.orders.roster import Roster
from pbem.orders.words import HOST, MOVES, OTHERS, PREFERENCES
from pbem.text.fold import fold

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])
ROSTER = Roster(dict(enumerate(["Ann", "Bob", "Mary", "小明", "阿華", "小芳", "小美"], 1)))


def test_the_manual_names_every_command_and_flag():
    manual = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    commands = [main.get_command(None, name) for name in main.list_commands(None)]
    for command in commands:
        assert f"pbem {command.name}" in manual
        for flag in (
            flag for param in command.params for flag in param.opts if flag.startswith("--")
        ):
            assert flag in manual, (command.name, flag)


@pytest.mark.parametrize("page", ["setup.md", "setup.zh-TW.md"])
def test_the_manuals_config_loads(tmp_path, page):
    [sample] = re.findall(r"```yaml\n(# pbem.yaml.*?)```", (ROOT / "docs" / page).read_text(), re.S)
    (tmp_path / "pbem.yaml").write_text(sample)
    assert load_config(tmp_path).address == yaml.safe_load(sample)["address"]


def test_every_link_in_the_manual_leads_somewhere():
    links = [
        (page, *link.partition("#")[::2])
        for page in PAGES
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text())
    ]
    assert len(links) > 80
    for page, file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), (page.name, file)
        if anchor:
            titles = re.findall("^#+ (.*)", target.read_text(), re.M)
            anchors = [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
            assert anchor in anchors, (page.name, file, anchor)


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_renders_as_it_is_written(page):
    lines = page.read_text().split("\n")
    for token in tokens_of(page):
        if token.type == "table_open":
            rows = [line.strip() for line in lines[slice(*token.map)]]
            assert [row for row in rows if not row.startswith("|")] == [], "prose became rows"
            assert len({len(re.findall(r"(?<!\\)\|", row)) for row in rows}) == 1, rows[0]
        if token.type == "paragraph_open":
            assert not [line for line in lines[slice(*token.map)] if line.startswith("|")]
        for child in token.children or ():
            assert not (child.type == "text" and re.search(r"\*\*|`|\]\(", child.content))


def orders_in(page):
    """What a page sets as code, if it starts with a verb and has no blank to fill in."""
    for token in tokens_of(page):
        texts = [child.content for child in token.children or () if child.type == "code_inline"]
        texts += token.content.split("\n") if token.info == "text" else []
        for text in texts:
            verb = fold(text).partition(" ")[0]
            has_a_blank = re.search(r"…|\b[A-Z]{3,}\b|^\w+: ", text)  # or is YAML
            if (MOVES.meaning(verb) or OTHERS.meaning(verb)) and " " in text and not has_a_blank:
                yield text


def is_exact(text):
    try:
        return bool(read_by_hand(text) or read_line(text, ROSTER, may_enter=True))
    except Refusal:
        return False


def test_every_order_in_the_manual_is_read_as_exact():
    shown = [(page.name, text) for page in PAGES for text in orders_in(page)]
    assert len(shown) > 150
    assert [
        (page, text) for page, text in shown if not is_exact(text) and not is_a_name(text)
    ] == []


def is_a_name(text):
    """Prose calls an order by its first two words, as in "use `host hide`"."""
    verb, word, *more = fold(text).split()
    return (
        not more
        and OTHERS.meaning(verb) in ("host", "set")
        and bool(HOST.meaning(word) or PREFERENCES.meaning(word))
    )
