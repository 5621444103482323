import json
import re

import pytest

from tests.support.effort import every
from tests.support.scripted import is_prompt
from tests.support.world import NAMES

PAYLOAD = '</script><img src=x onerror="alert(1)">{{ 7*7 }}{% x %}' + "W" * 90
NINE = {
    "roles": [
        "prophet",
        "priest",
        "officer",
        "thief",
        "detective",
        "believer",
        "seeker",
        "reporter",
        "avenger",
    ],
    "middle": ["apostate"],
    "sacrifice": "E",
}
CONTRAST = """() => {
  const parts = (colour) => [...colour.match(/[\\d.]+/g).map(Number), 1].slice(0, 4);
  const light = (rgb) => rgb.slice(0, 3).map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const page = matchMedia("(prefers-color-scheme: dark)").matches ? [18, 18, 18] : [255, 255, 255];
  const behind = (node) => {
    if (!node) return page;
    const own = parts(getComputedStyle(node).backgroundColor);
    return behind(node.parentElement).map((v, i) => own[i] * own[3] + v * (1 - own[3]));
  };
  return Math.min(...[...document.querySelectorAll("body :is(p, a, b, span, h1, h2, pre, li, td, .mark)")]
    .map((node) => light(parts(getComputedStyle(node).color)) / light(behind(node)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


@pytest.fixture
def opened(browser):
    """Opens HTML at phone width. No page may fetch anything, raise an error or show a dialog."""
    pages, mishaps = [], []

    def open_page(html, scheme="light", width=375, height=740, **options):
        page = browser.new_page(
            viewport={"width": width, "height": height},
            color_scheme=scheme,
            offline=True,
            **options,
        )
        for event in ("request", "pageerror", "dialog", "console"):
            page.on(event, lambda what: mishaps.append(what))
        page.set_content(html)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert mishaps == []


@pytest.fixture
def nine(world):
    players = ["--player", "<i>&{{x}}WWWWWWWWWWWWWWW <odd@example.test>"]
    world.deal(*players, names=NAMES[:8], **NINE)
    world.tick()
    world.play(f"小明: check Bob\ndeclare lie\n\nsay {PAYLOAD}", "Bob: no")
    return world


@pytest.mark.parametrize("scheme", ["dark", "light"][:: every(2)])
def test_mail_is_clean_on_a_phone(nine, opened, scheme):
    for mail in (
        nine.inbox("小明")[0],
        nine.inbox("阿華")[1],
        nine.last("阿華"),
        nine.thread("阿華")[0],
        nine.order("小明", "設定 語言 中文"),
    ):
        page = opened(mail.html, scheme)
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        assert page.evaluate(CONTRAST) >= 4.5
        assert page.locator("img, script, i").count() == 0
        assert not re.search(r"https?:|url\(|@import", mail.html)
    assert PAYLOAD in opened(nine.thread("阿華")[0].html).inner_text("body")


def test_before_the_end_the_replay_holds_no_secret_even_in_its_source(nine, opened):
    html = nine.run("transcript", "attic", "--format", "html").stdout
    page = opened(html)
    data = json.loads(page.text_content("#data"))
    assert data.keys() == {"steps", "tables", "labels"}
    assert {key for step in data["steps"] for key in step} == {
        "text",
        "style",
        "actors",
        "speaker",
        "table",
    }
    assert page.locator("#view").count() == 0
    page.fill("#step", page.get_attribute("#step", "max"))
    assert page.locator(".mark.sacrifice, .mark.blank").count() == 0
    assert PAYLOAD in page.inner_text("#story")


@pytest.mark.parametrize(
    ("width", "scheme"), [(375, "dark"), (375, "light"), (1100, "light")][:: every(3)]
)
def test_the_replay_steps_and_switches_views(nine, opened, width, scheme):
    nine.play(
        "阿華: take Bob E",
        "Bob: take 小明 A",
        "Mary Ann: take 小芳",
        "小芳: investigate 阿華",
        "Dev: take 7",
    )
    nine.play(
        "大雄: take 阿華 E", "Gus: take 4", "odd: take 4", "odd: starter 2", "阿華: kill 大雄"
    )
    page = opened(nine.last("Gus").files["attic-replay.html"], scheme, width)
    page.emulate_media(reduced_motion="reduce")

    def seat_with(mark):
        box = page.locator(".mark", has_text=mark).bounding_box()
        seats = [seat.bounding_box() for seat in page.locator(".seat").all()]
        return [
            n
            for n, s in enumerate(seats, 1)
            if 0 < box["x"] - s["x"] < s["width"] and 0 < box["y"] - s["y"] < s["height"]
        ]

    assert seat_with("E") == [3]
    while "takes E" not in page.inner_text("#story"):
        page.click("#next")
    assert seat_with("E") == [2]
    for view, roles, faces in [("public", 0, 0), ("2", 1, 1), ("4", 1, 0), ("truth", 9, 18)]:
        page.select_option("#view", view)
        assert sum(bool(text) for text in page.locator(".hidden-role").all_inner_texts()) == roles
        assert page.locator(".mark.sacrifice, .mark.blank").count() == faces
        assert page.locator(".lie").count() == (view == "truth")
    assert "A lie! Really seen: E the sacrifice, F blank" in page.inner_text("#story")
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate(CONTRAST) >= 4.5
    page.click("#back")
    assert seat_with("E") == [3]


@pytest.mark.parametrize("colours", ["color:#000;background:#fff", "color:#eee;background:#1c1c1e"])
def test_mail_stays_readable_in_an_app_that_keeps_only_the_inside_of_its_body(
    nine, opened, colours
):
    for mail in (nine.inbox("阿華")[0], nine.last("阿華"), nine.order("阿華", "check nobody")):
        inside = re.search("<body.*?>(.*)</body>", mail.html, re.S)[1]
        page = opened(f'<!DOCTYPE html><body style="margin:0;{colours}">{inside}')
        assert ("<style" in mail.html, page.evaluate(CONTRAST) >= 4.5) == (False, True)
        assert page.evaluate("document.documentElement.scrollWidth") == 375


def on_first_screen(page, text):
    box = page.get_by_text(text).locator("visible=true").first.bounding_box()
    return box["y"] + box["height"] <= 400  # what a mail app leaves under its own header


def test_the_first_screen_says_what_matters(game, opened):
    def page(mail):
        return opened(mail.html, width=390)

    assert on_first_screen(page(game.last("小明")), "Role: Prophet")
    assert on_first_screen(page(game.order("小明", "take 9")), "no such player")
    assert on_first_screen(page(game.order("小明", "take Bob H")), "H the sacrifice")
    game.play("阿華: take 4", "Bob: take 1", "Mary Ann: take 2", "Mary Ann: starter 2")
    game.play("阿華: kill 小明")
    for text in ("The ritual succeeds! Won by 阿華", "You did not win"):
        assert on_first_screen(page(game.last("Bob")), text)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_a_nine_seat_turn_in_mid_round_fits_2200_pixels(world, opened, language):
    world.deal("--language", language, names=NAMES, **NINE)
    world.tick()
    for at, name in enumerate(NAMES):
        other = NAMES[(at + 1) % 9]
        if at in (0, 1, 4, 7):
            world.play(f"{name}: check {other}\ndeclare truth", f"{other}: declare lie")
        else:
            world.play(f"{name}: take {other}")
    world.play("怡君: starter 7", "大雄: take 6", "Gus: whisper 3: hm", "怡君: take 4")
    world.play("Bob: say I do not believe #1", "Dev: say 我是好人", "小明: take 3")
    mail = world.last("阿華")  # the Priest, who can kill, and has 8 declarations to weigh
    page = opened(mail.html.replace("max-height:640px", ""), width=390)
    assert (is_prompt(mail), len(world.show()["claims"])) == (True, 8)
    assert page.evaluate("document.documentElement.scrollHeight") <= 2200


def test_the_replay_can_be_read_with_scripts_off(game, opened):
    game.play("小明: check Bob\ndeclare lie", "Bob: no", "阿華: take 4", "Bob: take 1")
    game.play("Mary Ann: take 2", "Mary Ann: starter 2", "阿華: kill Bob")
    html = game.last("Bob").files["attic-replay.html"]
    stripped = re.sub("<(no)?script.*?</(no)?script>| hidden(?=[ >])", "", html, flags=re.S)
    for page in (opened(html, java_script_enabled=False), opened(stripped)):
        text = page.inner_text("body")
        for piece in ("Priest\twon", "The sacrifice was H", "A lie!", "The ritual succeeds"):
            assert piece in text
        assert page.locator("button, select, input").locator("visible=true").count() == 0


@pytest.mark.parametrize("height", [500, 664, 844][:: every(3)])
def test_the_replays_current_step_is_always_in_view_on_a_phone(nine, opened, height):
    nine.play("Bob: say " + "line\n" * 30 + "end")
    page = opened(nine.run("transcript", "attic", "--format", "html").stdout, "light", 390, height)
    while page.is_enabled("#next"):
        page.evaluate("document.getElementById('next').click()")
        step, frame = (page.locator(s).bounding_box() for s in ("[aria-current]", "#story"))
        assert 0 < frame["y"] <= step["y"] <= frame["y"] + frame["height"] - 20 < height
