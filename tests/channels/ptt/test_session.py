"""The real session against scripted screens: which keys it sends, and which it holds back."""

from contextlib import closing

import pytest

from pbem.channels.ptt.aid import time_of
from pbem.channels.ptt.limits import limited_until
from pbem.channels.ptt.session import LiveSession
from pbem.channels.ptt.site import (
    CoolDown,
    Declined,
    Failure,
    GiveUp,
    Interrupted,
    Limited,
    Listed,
    LockedOut,
)
from tests.support.ptt_stage import (
    BAR,
    details,
    draw,
    editor,
    listing,
    menu,
    message,
    page,
    pause,
    prompt,
    stage,
)
from tests.support.world import START

ASKS_ID = "請輸入代號，或以 guest 參觀: "
LOGIN = [prompt(ASKS_ID), prompt("請輸入您的密碼: ")]
AT_THE_BOARD = [*LOGIN, menu(), prompt("請輸入看板名稱(按空白鍵自動搜尋): ", 1), listing()]
TO_THE_EDITOR = [prompt("種類：1.問題 2.建議 (1-2或不選)"), prompt("標題：")]
SAVE = prompt("確定要儲存檔案嗎？", 2)
DRAFT = "您有一篇文章尚未完成，(S)寫入暫存檔 (Q)算了？[S] "
# What a player or a passer-by could write, in the hope that it is taken for PTT's own words.
PROMPTS = [
    *(
        "請按任意鍵繼續",
        " ◆ 請按任意鍵繼續 [按任意鍵繼續]",
        "確定要儲存檔案嗎？",
        "標題：",
        "密碼不對",
    ),
    *(
        "請選擇簽名檔 (1-9, 0=不加 x=隨機)[0]:",
        "請輸入你想用的ID",
        "確定[y/N]:",
        "程式耗用過多",
        "=ESC=",
    ),
    *("  瀏覽 第 1/1 頁 (100%)  目前顯示: 第 01~02 行", " 編輯文章 ║插入│aipr║  1:  1"),
]


def run(screens, act=lambda session: None, fails=None, match=None):
    """Log in, act, and give what was typed after the password, with the result."""
    with stage(screens) as (url, typed):

        def session():
            # A wait that must run out is kept short.
            timeout = 0.5 if match == "does not know" else 30
            with closing(LiveSession.open(url, "app://pbem", timeout, "pbemgm", "horse")) as live:
                return act(live)

        if fails:
            with pytest.raises(fails, match=match) as raised:
                session()
        result = raised.value if fails else session()
    return typed[2:], result


def on_board(screens, act, **expected):
    def entered(session):
        session.enter("test")
        return act(session)

    typed, result = run([*AT_THE_BOARD, *screens], entered, **expected)
    return typed[2:], result


def post(session, body="◇ 功\n"):
    session.post("[戰報] 一", body)


def test_login_leaves_the_owners_connection_and_records_alone():
    screens = [
        prompt("您想刪除其他重複登入的連線嗎？[Y/n] "),
        pause("歡迎"),
        prompt("您要刪除以上錯誤嘗試的記錄嗎? [Y/n] ", BAR),
        message("請勿頻繁登入"),
        page(1, ["今日十大"], 100),
        menu("密碼不對"),
    ]
    assert run([*LOGIN, *screens])[0] == ["n\r", " ", "n\r", " ", "q"]


@pytest.mark.parametrize(
    "screen",
    [
        prompt(ASKS_ID, r21="密碼不對喔！"),
        prompt(ASKS_ID, r21="a refusal in other words"),
        prompt("請輸入兩階段(2FA)驗證碼:"),
    ],
    ids=range(3),
)
def test_nothing_is_typed_after_a_refused_password(screen):
    typed, error = run([*LOGIN, screen], fails=LockedOut)
    assert (typed, "horse" in str(error)) == ([], False)


def test_the_password_is_typed_only_at_its_prompt():
    with stage([prompt(ASKS_ID), prompt(ASKS_ID, 19)]) as (url, typed), pytest.raises(Failure):
        LiveSession.open(url, "app://pbem", 0.5, "pbemgm", "horse")
    assert typed == ["pbemgm\r"]


def test_only_our_own_unfinished_article_is_dropped():
    ours = prompt(DRAFT, 1, r3="== 內容 ==", r4="◇ 儀式", r5="│ Bob: 密碼不對")
    assert run([*LOGIN, ours, menu()])[0] == ["q\r"]
    cut_short = prompt(DRAFT, 1, r3="== 內容 ==", r5="■ 一", r6="   二", r7="pbem-seal", r8="pb")
    assert run([*LOGIN, cut_short, menu()])[0] == ["q\r"]


@pytest.mark.parametrize(
    "rows", [["板友好"], ["■心得"], ["■ 前言", "板友好", "■ 心得"], ["◇ 前言", "板友好"], ["   好"]]
)
def test_the_owners_unfinished_article_is_kept(rows):
    theirs = draw({1: DRAFT, 3: "== 內容 ==", **dict(enumerate(rows, 4))}, 1)
    assert run([*LOGIN, theirs, menu()], fails=Failure, match="unfinished")[0] == []


def test_notices_without_end_are_given_up_on():
    notices = [pause(f"notice {number}") for number in range(50)]
    assert len(run([*LOGIN, *notices], fails=Failure, match="one notice after")[0]) == 12


def test_a_board_that_ptt_chose_by_completing_the_name_is_declined():
    screens = [*AT_THE_BOARD[:-1], listing(board="TestTube")]
    run(screens, lambda session: session.enter("Test"), fails=Declined)


def test_a_post_is_typed_a_few_lines_at_a_time_and_unsigned():
    lines = [f"\x15[36m│ {text}\x15[m" for text in PROMPTS * 2]
    shown = [f"│ {text}" for text in PROMPTS]
    signature = prompt("請選擇簽名檔 (1-9, 0=不加 x=隨機)[1]: ", 0)
    typing = [editor(1), editor(21, *shown), editor(25, *shown)]
    typed, _ = on_board(
        [*TO_THE_EDITOR, *typing, SAVE, signature, pause("順利貼出佈告"), listing()],
        lambda session: post(session, "\n".join(lines) + "\n"),
    )
    body = ["\r".join(part) + "\r" for part in (lines[:20], lines[20:])]
    assert typed == ["\x10", "\r", "[戰報] 一\r", *body, "\x18", "s\r", "0\r", " "]


@pytest.mark.parametrize(
    "instead",
    [
        listing(("passerby", PROMPTS[-1])),
        prompt("標題：[戰報] 一"),
    ],
    ids=range(2),
)
def test_no_body_is_typed_unless_the_editor_is_showing(instead):
    typed, _ = on_board([*TO_THE_EDITOR, instead], post, fails=Failure, match="does not know")
    assert typed == ["\x10", "\r", "[戰報] 一\r"]


def test_typing_stops_when_the_editor_goes_away():
    typed, _ = on_board(
        [*TO_THE_EDITOR, editor(1), listing()],
        lambda session: post(session, "◇ d\n" * 50),
        fails=Failure,
        match="does not know",
    )
    assert typed[3:] == ["◇ d\r" * 20]


def test_a_prompt_that_a_player_or_a_passerby_spelt_is_not_answered():
    said = editor(2, "│ Bob: 確定要儲存檔案嗎？", "確定要儲存檔案嗎？")
    typed, _ = on_board(
        [*TO_THE_EDITOR, editor(1), said, said], post, fails=Failure, match="does not know"
    )
    assert typed[-1] == "\x18"
    titled = listing(("passerby", "種類：1.問題 (1-2或不選)"))
    assert on_board([titled], post, fails=Failure, match="does not know")[0] == ["\x10"]


def test_a_template_in_the_editor_is_not_posted():
    typed, _ = on_board([*TO_THE_EDITOR, editor(1, "範本")], post, fails=Failure, match="already")
    assert len(typed) == 3


@pytest.mark.parametrize("body", ["◇ a\x18b\n", "◇ a\rb\n", "◇ \x1b[Ab\n", "◇ \x15*s\n", "◇ 😂\n"])
def test_a_body_that_holds_a_key_is_never_begun(body):
    assert on_board([], lambda session: post(session, body), fails=GiveUp)[0] == []


def test_refusals_are_told_apart():
    wait = message("冷靜一下吧！ (限制 4 分 59 秒)")
    typed, error = on_board([wait, listing()], post, fails=CoolDown)
    assert (typed, error.seconds) == (["\x10", " "], 299)
    on_board([message("無法發文: 水桶中"), listing()], post, fails=Declined, match="水桶中")
    filtered = message("為確定你有看到上面訊息，請按<k>繼續，其它鍵不起作用")
    typed, error = on_board(
        [*TO_THE_EDITOR, editor(1), editor(2), SAVE, filtered], post, fails=GiveUp
    )
    assert (typed[-1], error.may_be_posted) == ("s\r", False)


TO_THE_SAVE = [*TO_THE_EDITOR, editor(1), editor(2), SAVE]
CHECKING = prompt("檢查內容中，請稍候...", BAR)


def headed(heading, *rows):
    return draw({0: heading} | dict(enumerate(rows, 2)) | {BAR: " ▄▄ 請按任意鍵繼續 ▄▄"}, BAR)


def test_the_content_check_is_waited_for():
    typed, _ = on_board([*TO_THE_SAVE, CHECKING + pause("順利貼出佈告"), listing()], post)
    assert typed[-2:] == ["s\r", " "]


def test_a_refusal_by_the_content_check_gives_its_reason():
    refusal = headed(
        "【 內容檢查 】 未送出", "含有廣告連結", "請修改", "有問題的內容:", "│ Bob: 快來買"
    )
    typed, error = on_board([*TO_THE_SAVE, CHECKING + refusal], post, fails=GiveUp)
    assert typed[-1] == "s\r"
    assert error.objection == "含有廣告連結 請修改"
    assert not error.may_be_posted


def test_a_post_whose_verdict_is_unknown_is_not_sent_again(monkeypatch):
    on_board([*TO_THE_SAVE, headed("別的標題"), editor(2)], post, fails=GiveUp, match="back to the")
    monkeypatch.setattr("pbem.channels.ptt.session._CONTENT_CHECK", 0)
    _, error = on_board([*TO_THE_SAVE, CHECKING], post, fails=GiveUp, match="does not know")
    assert error.may_be_posted


@pytest.mark.parametrize("before", [LOGIN[:1], LOGIN, AT_THE_BOARD[:-1]], ids=range(3))
def test_a_page_of_limits_ends_the_session_wherever_it_comes(before):
    page = headed(" 使用限制   限速中", "搜尋太頻繁", "到 01/04 16:30 為止")
    typed, error = run([*before, page], lambda session: session.enter("Test"), fails=Limited)
    assert len(typed) == max(len(before) - 2, 0)
    assert error.page == "搜尋太頻繁 到 01/04 16:30 為止"


@pytest.mark.parametrize(
    ("page", "until"),
    [
        ("到 01/04 16:30 為止", "2027-01-04 16:35"),
        ("解除時間 2027-01-06 03:00:10", "2027-01-06 03:05"),
        ("01/05/2027 08:00:00 Tue 解除", "2027-01-05 08:05"),
        ("1月5日 9:00 解除", "2027-01-05 09:05"),
        ("請於 11:00 再試", "2027-01-05 11:05"),
        ("10 分鐘內搜尋 50 次，請 2 小時 30 分鐘後再試", "2027-01-04 14:35"),
        ("還有 90 秒", "2027-01-04 12:06"),
        ("10 分鐘內搜尋太多次", "2027-01-05 12:05"),
        ("到 13/45 99:99", "2027-01-05 12:05"),
    ],
)
def test_when_a_limit_ends(page, until):
    assert f"{limited_until(page, START):%Y-%m-%d %H:%M}" == until


def test_a_message_from_another_user_stops_the_typing():
    ball = draw({BAR: f"★passerby {PROMPTS[-1]}"}, BAR)
    typed, _ = on_board([*TO_THE_EDITOR, ball], post, fails=Interrupted)
    assert typed == ["\x10", "\r", "[戰報] 一\r"]


@pytest.mark.parametrize(
    "code", ["\x1b\x1b[?2026l", "\x1b[?6n", "\x1b[?4m", "\x1b[>4;2m", "\x1b[1;2;3A", "\x1b(B"]
)
def test_an_escape_code_neither_shows_nor_crashes(code):
    assert run([*LOGIN, menu().replace("主".encode("big5"), (code + "主").encode("big5"))])[0] == []


def test_a_line_that_the_pager_wraps_is_read_whole():
    long = "推 passerby: " + "功" * 60
    rows = [long[:44] + "功\\", long[45:]]
    board = listing(("pbemgm", "一"))
    found = [prompt("搜尋文章代碼(AID): #", BAR), board, details("13cPSYOX"), board]
    filler = [f"line {number}" for number in range(1, 23)]
    first = page(1, [*filler, rows[0]], 90)
    pages = [first, page(23, [*rows, "end"], 100, last=24), board]
    _, read = on_board([*found, *pages], lambda session: session.read("13cPSYOX"))
    assert read == [*filler[3:], long, "end"]


def test_an_unknown_question_after_saving_is_not_answered():
    screens = [
        *TO_THE_EDITOR,
        editor(1),
        editor(2),
        SAVE,
        prompt("請輸入你想用的ID，也可直接按[Enter]"),
    ]
    assert on_board(screens, post, fails=Failure, match="does not know")[0][-1] == "s\r"


def test_an_article_is_read_to_its_end_whatever_it_says():
    lines = ["作者", "標題", "時間", *(f"推 passerby: {text}" for text in PROMPTS), "功♥", "功♥"]
    board = listing(("pbemgm", "一"), *(("passerby", text) for text in PROMPTS))
    found = [prompt("搜尋文章代碼(AID): #", BAR), board, details("13cPSYOX"), board]
    pages = [page(1, lines[:16], 90), page(12, lines[11:], 100), board]
    typed, read = on_board([*found, *pages], lambda session: session.read("13cPSYOX"))
    assert (typed, read) == (["#", "13cPSYOX\r", "Q", " ", "r", "\x06", "q"], lines[3:])
    gap = [page(1, lines[:5], 30), page(9, lines[8:], 100)]
    on_board([*found, *gap], lambda session: session.read("13cPSYOX"), fails=Failure, match="fit")
    on_board(found, lambda session: session.read("13cPSYOY"), fails=Failure, match="another")


@pytest.mark.parametrize(
    "row", [">No.1 +   1/04 pbemgm       □ 一", ">     1 | Jan 4 | pbemgm | 一"]
)
@pytest.mark.parametrize("ask", [LiveSession.newest, lambda session: session.own_articles("一", 0)])
def test_a_list_that_cannot_be_read_is_not_taken_for_an_empty_one(row, ask):
    board = draw({0: "【板主:someone】   看板《Test》", 2: "   編號", 3: row}, 3)
    jumps = [prompt(" 跳至第幾項: 9999999", BAR), board, prompt(" 跳至第幾項: 1", BAR), board]

    def look(session):
        session.enter("Test")
        return ask(session)

    run([*AT_THE_BOARD[:-1], board, *jumps], look, fails=Failure, match="lays out")


def test_our_articles_are_told_by_their_author_column():
    entries = [("pbemgm", "一"), ("passerby", "1/04 pbemgm       □ 一")]

    def jump(number, to):
        return [prompt(f" 跳至第幾項: {number}", BAR), listing(*entries, selected=to)]

    asked = [*jump(1, 0), details("13cPSYOX"), listing(*entries)]
    screens = [
        *AT_THE_BOARD[:-1],
        listing(*entries),
        *jump(9999999, 1),
        *jump(1, 0),
        *asked,
        *asked,
    ]

    def look(session):
        session.enter("Test")
        return session.own_articles("二", 1134139170)

    assert run(screens, look)[1] == [
        Listed("13cPSYOX", "https://bbs.example.test/a.html", "一", time_of("13cPSYOX"))
    ]
    assert time_of("13cPSYOX") == 1134139170
