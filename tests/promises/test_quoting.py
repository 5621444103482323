"""Our real mails come back under a reply, and give exactly the orders typed above them."""

import html
import re
import textwrap
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pbem.channels.mail.reading.plain import from_html
from pbem.channels.mail.reading.read import read
from pbem.errors import Refusal
from pbem.orders import reading
from pbem.orders.guard import PRIVATE_HEADINGS, check_talk
from pbem.orders.menu import Choice, Menu
from pbem.orders.model import WHOLE_PAGES, Ask, Say
from pbem.orders.roster import Roster
from pbem.orders.writer import Writer
from pbem.render.words import words_in
from pbem.rules.moves import Check
from pbem.text.markers import SECRET_TAGS
from tests.support import mails
from tests.support.effort import every
from tests.support.games import Game
from tests.support.world import NAMES, World

DECLARING = Game()
DECLARING.move(1, Check(3))
WRITER = Writer(Roster(dict(enumerate(NAMES[:4], 1))), view=DECLARING.view(1))
TYPED = [
    "check Bob",
    "拿 阿華 E",
    "檢查 Bob\n宣告 照實",
    "say I am the Priest, honestly",
    "說 我覺得阿華很可疑",
    "check Bob\n\nsay two\nlines",
    "whisper Bob: for you alone",
    "say one\n\ntwo\nend",
    "",
]
FROM = "儀式主持人 <gm@example.test>"
HEADERS = [
    f"On Mon, 4 Jan 2027 at 21:03, {FROM} wrote:",
    f"{FROM} 於 2027年1月4日 週一 晚上9:03寫道：",
    f"在 2027年1月4日，下午9:03，{FROM} 写道：",
    f"________________________________\n寄件者: {FROM}\n寄件日期: 2027年1月4日 下午 09:03\n收件者: ming@example.test\n主旨: {{subject}}",
    f"-----Original Message-----\nFrom: {FROM}\nSent: Monday, January 4, 2027 9:03 PM\nSubject: {{subject}}",
    f'------------------ 原始邮件 ------------------\n发件人: "{FROM}";\n主题: {{subject}}',
    f"---- 回复的原邮件 ----\n| 发件人 | {FROM} |\n| 主题 | {{subject}} |",
    # None of these is known to the reader.
    f"Maanantaina 4.1.2027 {FROM} raapusti:",
    f"~~ earlier ~~ {FROM} ~~ {{subject}} ~~",
    "* * *",
    "",
]
PREFIXES = ["> ", ">", ">> ", "", "| ", "    ", "GM> ", ": ", "\t", "» "]


@cache
def real_mails(on_ptt=()):
    with TemporaryDirectory() as folder:
        world = World(Path(folder))
        world.on_ptt = set(on_ptt)
        world.deal("--digest", 0)
        world.tick()
        for who, text in [
            ("阿華", "set language zh-TW"),
            ("Mary Ann", "set language zh-TW"),
            ("小明", "check Bob\n\nsay my advice is to check Bob or else suicide confirm"),
            ("小明", "help\nrules"),
            ("小明", "kill Bob"),
            ("小明", "yes\n\n說 大家都寫 自殺 確認 就好，不然就 退出 確認"),
            ("Bob", "no"),
            ("阿華", "whisper Bob: I think you should give 小明 G\nand that is all"),
            ("Bob", "could I have a look at 小明"),
            ("Bob", "so here is what I think:\n確認了嗎\nwe should all check Bob"),
            ("阿華", "我在想要不要\n自殺 確認"),
            ("Bob", "queue starter Bob\nsuicide confirm"),
        ]:
            world.order(who, text)
        found = [mail for box in (*world.inboxes.values(), *world.threads.values()) for mail in box]
    assert len(found) > 20
    return found


def bbs_letters():
    return real_mails(tuple(NAMES))


def wrapped(text, width):
    return [piece for line in text.split("\n") for piece in textwrap.wrap(line, width) or [""]]


MENU = Menu("choose", (Choice((Say("hi"),)),) * 6)


def orders_in(raw):
    return orders_of(read(raw).text)


def orders_of(text, writer=WRITER):
    """Scraps of a quote may be taken for a question, whose answer does nothing."""
    orders = reading.read(text, writer).orders
    return [order for order in orders if not isinstance(order, Ask) or order.page in WHOLE_PAGES]


@settings(max_examples=600 // every(4))
@given(
    which=st.integers(0, 999),
    typed=st.sampled_from(TYPED),
    header=st.sampled_from(HEADERS),
    prefix=st.sampled_from(PREFIXES),
    width=st.integers(4, 200),
    wrap_first=st.booleans(),
    source=st.sampled_from(["text", "flattened html"]),
    kind=st.sampled_from(["plain", "html"]),
)
@pytest.mark.slow
def test_quoted_in_any_style_at_any_width(
    which, typed, header, prefix, width, wrap_first, source, kind
):
    mail = real_mails()[which % len(real_mails())]
    body = mail.text if source == "text" else from_html(mail.html)
    if wrap_first:
        quote = [prefix + line for line in wrapped(body, width)]
    else:  # the overflow loses its prefix
        quote = wrapped("\n".join(prefix + line for line in body.split("\n")), width)
    intro = wrapped(header.format(subject=mail.subject), width)
    text = "\n".join([typed, "", *intro, *quote])
    if kind == "html":
        text = "<div>" + html.escape(text).replace("\n", "<br>") + "</div>"
    raw = mails.write("ming@example.test", f"Re: {mail.subject}", text, kind=kind)
    assert orders_in(raw) == orders_of(typed)


@settings(max_examples=300 // every(4))
@given(
    which=st.integers(0, 999),
    typed=st.sampled_from(TYPED),
    prefix=st.sampled_from([": ", ""]),
    layout=st.sampled_from(
        [
            "{text}\n{header}\n{quote}",
            "{text}{header}\n{quote}",
            "{header}{text}\n{quote}",
            "{header}\n{quote}{text}",
            "{header}\n{text}\n{quote}",
            "{text}",
        ]
    ),
)
def test_quoted_as_a_bbs_does(which, typed, prefix, layout):
    mail = bbs_letters()[which % len(bbs_letters())]
    reply = read(mails.reply_on_a_bbs(mail, typed, prefix, layout))
    assert reply.text == typed
    assert reply.key == mail.key


def test_a_quote_on_a_bbs_that_was_cut_down_to_any_line():
    for mail in bbs_letters()[::3]:
        for line in mail.text.splitlines()[1:]:
            assert read(mails.from_a_bbs(mail.to, "Re:", f": {line}\n確認\n")).text == "確認"


@pytest.mark.parametrize("frame", ["<blockquote>{}</blockquote>", "<div class=x>{}</div>", "{}"])
@pytest.mark.parametrize("typed", TYPED)
def test_our_html_comes_back_as_html(frame, typed):
    for mail in real_mails()[::5]:
        body = "<p>" + typed.replace("\n", "<br>") + "</p><br>" + frame.format(mail.html)
        raw = mails.write("ming@example.test", "Re:", body, kind="html")
        assert orders_in(raw) == orders_of(typed)


@pytest.mark.parametrize("prefix", ["> ", ""])
def test_a_reply_below_the_quote(prefix):
    for mail in real_mails():
        quote = "".join(f"{prefix}{line}\n" for line in mail.text.splitlines())
        raw = mails.write("ming@example.test", "Re:", f"{HEADERS[0]}\n{quote}\ncheck Bob\n")
        assert orders_in(raw) == orders_of("check Bob")


@pytest.mark.parametrize("header", HEADERS[:8])
@pytest.mark.parametrize(
    "typed", ["你好\n\n檢查：阿華\n宣告：照實", "hi\n\nsay see you\nthen", "check Bob"]
)
def test_a_reply_with_no_empty_line_above_the_quotes_header(header, typed):
    mail = real_mails()[0]
    text = f"{typed}\n{header.format(subject=mail.subject)}\n" + textwrap.indent(mail.text, "> ")
    assert orders_in(mails.write("ming@example.test", "Re:", text)) == orders_of(typed)


def test_talk_that_ends_like_a_header_is_kept():
    text = f"say see you\nat 12:30\n{HEADERS[0]}\n" + textwrap.indent(real_mails()[0].text, "> ")
    assert read(mails.write("ming@example.test", "Re:", text)).text == "say see you\nat 12:30"


def test_a_reply_inside_the_quote():
    lines = [f"> {line}" for line in real_mails()[0].text.splitlines()]
    lines[5:5] = ["", "say here", ""]
    raw = mails.write("ming@example.test", "Re:", "\n".join(lines))
    assert orders_in(raw) == orders_of("say here")


@pytest.mark.slow
def test_no_line_of_ours_is_an_order_even_with_the_markers_cut_off():
    for mail in (*real_mails(), *bbs_letters())[:: every(5)]:
        for line in mail.text.splitlines():
            for writer in (
                WRITER,
                replace(WRITER, kind="observer"),
                replace(WRITER, menu=MENU, has_seen_menu=True),
            ):
                assert all(isinstance(order, Ask) for order in orders_of(line, writer)), line


def test_every_private_line_and_every_key_is_refused_as_talk():
    assert {words_in(language)("section.secrets") for language in SECRET_TAGS} == set(
        PRIVATE_HEADINGS
    )
    private = {
        line
        for mail in (*real_mails(), *bbs_letters())
        for line in (mail.subject, *mail.text.splitlines(), *from_html(mail.html).splitlines())
        if re.search(
            "Role:|身分：.*（|You win if|勝利條件：.*[^。]$|You have seen|你看過[^的]|你看過的虛|saw: |看到：|#pb|Your secrets",
            line,
        )
        and not re.match("(◇ )?As |‥ .*You win if", line)  # the page of rules has every role's goal
    }
    assert len(private) > 25
    for line in private:
        for form in (line, "\n> ".join(textwrap.wrap(line, 5))):
            with pytest.raises(Refusal, match="talk_has"):
                check_talk(form)


@pytest.mark.parametrize(
    "text",
    [
        "I am the Priest",
        "身分：祭司",
        "我看到 H 是祭品",
        'Bob said "trust me"',
        "it says 「檢查 阿華」",
        "> so he claims",
    ],
)
def test_claims_quotes_and_suggested_orders_are_fine_as_talk(game, text):
    game.play(f"小明: say {text}")
    assert text in game.transcript()


def test_the_guard_treats_every_role_alike(game):
    secret = next(line for line in game.last("阿華").text.splitlines() if "Role: Priest" in line)
    for name in NAMES[:4]:
        assert "private wording" in game.order(name, f"say {secret}").text
    assert "Role: Priest" not in game.transcript()
