import pytest

from pbem.forum.pushes import Push, article_text, identities, plain_text, read_article, remarks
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


def row(user, text, time="01/04 21:03", ip="", aligned=False):
    """A push as PTT lays it out, in 78 columns."""
    start, end = f"推 {user:{12 * aligned or 1}}: {text}", f"{ip:>15} " if ip else " "
    return start + " " * (67 - big5.width(start + end)) + end + time


def copied(lines, height=23, between=()):
    """Screens as the pager shows them: each starts on the last row, and the last one is full."""
    last = max(len(lines) - height, 0)
    starts = [*range(0, last, height - 1), last]
    return "\r\n".join(f"{row:80}" for at in starts for row in (*lines[at : at + height], *between))


@pytest.mark.parametrize(("height", "between"), [(23, ()), (23, ("",)), (39, ()), (99, ())])
@pytest.mark.slow
def test_screens_with_no_status_bars_give_each_push_once(height, between):
    for count in range(1, 130):
        lines = ["作者 someone", "", "內文", "", "", "--", "※ 發信站: 批踢踢實業坊(ptt.cc)"]
        lines += (row("hao123", f"第{n}句") for n in range(count))
        pushes = read_article(copied(lines, height, between)).pushes
        assert [push.text for push in pushes] == [f"第{n}句" for n in range(count)]


def test_screens_of_uneven_sizes():
    lines = [row("hao123", f"第{n}句") for n in range(45)]
    text = "\n".join([*lines[:17], *lines[16:30], *lines[25:]])
    assert len(read_article(text).pushes) == 45


@pytest.mark.parametrize("twice", [3, 14, 19, 20, 21, 30])
def test_a_push_that_was_really_made_twice_stays(twice):
    lines = [*HEAD.splitlines(), *(row("hao123", f"第{n}句") for n in range(70))]
    lines.insert(4 + twice, lines[4 + twice])
    assert len(read_article(copied(lines)).pushes) == 71
    assert len(read_article("\n".join(lines)).pushes) == 71


def test_a_post_of_ours_is_whole_wherever_the_screens_meet():
    for count in range(1, 60):
        lines = [f"pbem-deal line{n};" if n % 7 else "" for n in range(1, count + 1)]
        assert plain_text(copied(lines)).split("\n") == [line for line in lines if line]


def test_a_reposts_pushes_start_after_its_last_line():
    repost = ["", "※ 發信站: 批踢踢實業坊(ptt.cc)", "※ 轉錄者: someone (192.0.2.1), 01/05/2027"]
    lines = [HEAD, row("first", "原文的"), *repost, row("second", "轉一次的"), *repost]
    assert [p.user for p in read_article("\n".join([*lines, row("third", "這篇的")])).pushes] == [
        "third"
    ]


@pytest.mark.parametrize(
    ("layout", "room"), [({}, 54), ({"ip": "192.0.2.1"}, 39), ({"aligned": True}, 48)]
)
def test_a_word_is_whole_again_only_if_a_full_box_split_it(layout, room):
    said = "S" + "o" * (room - 24) + " he is not even the priest we want"

    def joined(*texts):
        rows = (row("hao123", text, **layout) for text in texts)
        return [push.text for push in remarks(read_article("\n".join(rows)).pushes)]

    assert (said[room - 1] + said[room]).isalpha()
    assert joined(said[:room], said[room:]) == [said]
    before, _, after = said.rpartition(" priest ")
    assert joined(before, f"priest {after}") == [said]


@pytest.mark.parametrize("ip", ["", "192.0.2.1", "198.151.100.200"])
@pytest.mark.parametrize(
    "said", ["版本是 1.2.3.4", "1.2.3.4", "x" * 31 + " 1.2.3.4", "大家  推 我"]
)
def test_the_end_of_a_push_is_not_taken_for_the_boards_own_column(ip, said):
    assert read_article(row("hao123", said, ip=ip)).pushes[0].text == said


def test_a_typed_address_stays_in_a_copy_that_has_lost_its_padding():
    text = "推 ab: 早 01/04 08:00\n推 cd: 是 1.2.3.4 01/04 08:01"
    assert [push.text for push in read_article(text).pushes] == ["早", "是 1.2.3.4"]


def test_a_boards_addresses_are_dropped_from_a_copy_that_has_lost_its_padding():
    text = "推 ab: 早 192.0.2.1 01/04 08:00\n推 cd: 是 1.2.3.4 192.0.2.2 01/04 08:01"
    assert [push.text for push in read_article(text).pushes] == ["早", "是 1.2.3.4"]
