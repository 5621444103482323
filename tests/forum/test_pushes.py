import pytest

from pbem.forum.pushes import Push, article_text, identities, read_article, remarks
from pbem.text import big5

PUSHES = [
    Push("hao123", "我先說，我不是祭司，真的不是，你們要相", "01/04 21:03"),
    Push("Lurker", "看戲", "01/04 21:03"),
    Push("hao123", "信我 ♥功", "01/04 21:04"),
    Push("Lurker", "看戲", "01/04 21:03"),
]
HEAD = "內文\n推 fake: 這是內文假裝的 01/01 00:00\n--\n※ 發信站: 批踢踢實業坊(ptt.cc)\n"


def ansi(pushes=PUSHES):
    rows = [
        f"\x1b[1;37m推 \x1b[33m{p.user:12}\x1b[m\x1b[33m: {p.text}   \x1b[m 192.0.2.1 {p.time}"
        for p in pushes
    ]
    data = big5.encode(HEAD + "\n作者回應\n※ 編輯: x\n".join(rows))
    word = big5.encode("戲")
    return data.replace(word, word[:1] + b"\x1b[31m" + word[1:])


def web(pushes=PUSHES, cut=""):
    rows = (
        f'<div class="push"><span class="hl push-tag">→ </span><span class="f3 hl push-userid">{p.user}</span>'
        f'<span class="f3 push-content">: {p.text}</span><span class="push-ipdatetime"> {p.time}\n</span></div>'
        for p in pushes
    )
    return f'<html><div id="main-content">{HEAD}{cut}{"".join(rows)}</div></html>'.encode()


def terminal(percent=100):
    rows = [*HEAD.splitlines(), *(f"噓 {p.user}: {p.text}     {p.time}  " for p in PUSHES)]
    bar = "  瀏覽 第 {}/2 頁 ({:3}%)  目前顯示: 第 {:02}~{:02} 行  (y)回應"
    return "\r\n".join(
        [*rows[:6], bar.format(1, 60, 1, 6), *rows[4:], bar.format(2, percent, 5, 8)]
    )


@pytest.mark.parametrize(
    "data",
    [ansi(), web(), *(terminal().encode(c) for c in ("utf-8", "utf-8-sig", "utf-16"))],
    ids=range(5),
)
def test_every_form_reads_the_same(data):
    article = read_article(article_text(data))
    assert (article.pushes, article.gaps) == (PUSHES, [])
    assert len(set(identities(article.pushes))) == 4


def test_the_old_layout():
    assert read_article("→ oldie:沒有空格    192.0.2.1 03/09\n推 ab: 沒有時間").pushes == [
        Push("oldie", "沒有空格", "03/09"),
        Push("ab", "沒有時間", ""),
    ]


@pytest.mark.parametrize(
    ("data", "gap"),
    [
        (
            web(cut='<div class="push center warning-box">檔案過大！部分文章無法顯示</div>'),
            "cut_page",
        ),
        (web()[:-40], "unfinished"),
        (terminal(80).encode(), "unfinished"),
        (terminal().replace("05~08", "09~12").encode(), "missing_rows"),
    ],
    ids=range(4),
)
def test_a_cut_off_page_is_reported(data, gap):
    assert read_article(article_text(data)).gaps == [gap]


def test_a_split_remark_is_joined_across_other_pushes():
    assert remarks(PUSHES)[0].text == "我先說，我不是祭司，真的不是，你們要相信我 ♥功"
    assert len(remarks([Push("ab", "早", "01/04 08:00"), Push("ab", "晚", "01/04 20:00")])) == 2
