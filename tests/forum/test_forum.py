"""Whatever a player writes or is named, it stays text."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pbem.document import Grid, Heading, Line, Speech
from pbem.forum import markup, ptt
from pbem.forum.pushes import read_article
from pbem.forum.wrap import NO_END, NO_START, wrap
from pbem.rules import seal
from pbem.text import big5

NASTY = [
    *(
        "\x1b[1;31m",
        "\x15[5m",
        "\x1b*s",
        "\x18",
        "\x0c",
        "\r",
        "\n",
        "\u2028",
        "\x85",
        "\x80",
        "\t",
        "\u200b",
    ),
    *(
        "\n推 abc: hi 01/01",
        "\uffeb abc: hi",
        "\n※ 發信站",
        "\n--\n",
        "\n^L",
        "\n--#BBSLUA",
        "\n: ",
        "\n==>",
    ),
    *(
        "\n◇ ",
        "\n■ ",
        "\npbem-deal salt=1;",
        "功",
        "😀",
        "한",
        "é",
        " " * 70,
        "字" * 37,
        "x" * 80,
        "——",
        "，",
    ),
    *(
        "[b]",
        "[/quote]",
        "<img src=x>",
        "@all",
        "**",
        "`",
        "[a](b)",
        "\n# ",
        "\n1. ",
        "\n    ",
        "|",
        "&amp;",
        "http://a.b",
    ),
]
TEXT = st.lists(st.sampled_from(NASTY) | st.text(max_size=4), max_size=10).map("".join)


def blocks(name, text):
    name = " ".join(name.split())[:24]
    return [
        Heading(name),
        Line(f"{name} x"),
        Speech(f"{name}: ", text),
        Grid((("a", "b", "c"), ("1", name, name))),
    ]


@settings(max_examples=500)
@given(TEXT, TEXT, st.sampled_from(["ptt", "ptt-ansi", "ptt-paste"]))
@pytest.mark.slow
def test_ptt(name, text, style):
    body = ptt.body(blocks(name, text), style)
    bare = re.sub(r"[\x1b\x15]\[(1;3[137]|3[26])?m", "", body)
    assert bare == ptt.body(blocks(name, text))
    assert big5.decode(big5.encode(body)) == body
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", bare)
    for line in bare.splitlines():
        assert len(big5.encode(line)) <= 78
        assert re.match("$|[■◇│]|   ", line)
    assert {line[:1] for line in ptt.body([Speech("A: ", text)]).splitlines()} == {"│"}
    assert (read_article(body).pushes, seal.find(bare)) == ([], (set(), [], []))
    assert len(big5.encode(ptt.title(name + text, " (1/2)"))) <= 44


@given(TEXT, TEXT)
def test_bbcode(name, text):
    def tags(name, text):
        return re.findall(r"\[[^\]]*\]?|[\]<@]", markup.bbcode(blocks(name, text)))

    assert tags(name, text) == tags("a", "b")


@settings(max_examples=300)
@given(TEXT, TEXT)
def test_markdown(name, text):
    source = markup.markdown(blocks(f"n{name}", text))
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(source)
    tags = re.findall(r"<(\w+)", page)
    assert set(tags) <= {
        "h2",
        "p",
        "blockquote",
        "strong",
        "br",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
    }
    assert [tags.count(tag) for tag in ("h2", "blockquote", "td")] == [1, 1, 3]
    assert tags.count("strong") <= 1
    assert page.partition("</blockquote>")[2].lstrip().startswith("<table>")
    assert "@" not in source


@given(
    st.lists(
        st.sampled_from(["字", "字字", "好，", "「引」", "字——字", "字……字", "word ", "嗎？"]),
        max_size=60,
    ).map("".join),
    st.integers(12, 40),
)
def test_chinese_line_breaking(text, columns):
    lines = wrap(text, columns)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    for line in filter(None, lines):
        assert line[0] not in NO_START
        assert line[-1] not in NO_END
        assert line.count("—") % 2 == line.count("…") % 2 == 0


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("😂", "XD"),
        ("✔", "✓"),
        ("🐱", "[cat face]"),
        ("한", "han"),
        ("a\xa0b", "a b"),
        ("简体かな♥", "简体かな♥"),
    ],
)
def test_what_cannot_be_encoded_gets_a_readable_substitute(text, shown):
    assert big5.encodable(text) == shown


def test_tables_align_in_big5_columns():
    lines = ptt.body(
        [Grid((("座位", "玩家", "印記"), ("1", "José", "A"), ("2", "小明→", "B")))]
    ).splitlines()
    assert {big5.encode(line).rindex(b"  ") for line in lines} == {15}


def test_the_short_way_for_plain_big5_agrees_with_ptts_own_tables():
    plain = [c for c in map(chr, range(0x80, 0x10000)) if big5._is_in_plain_big5(c)]
    assert len(plain) > 13_000
    assert big5.decode(big5.encode("".join(plain))) == "".join(plain)
