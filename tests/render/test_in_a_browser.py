import json
import re

import pytest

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
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (node) => getComputedStyle(node).backgroundColor === "rgba(0, 0, 0, 0)"
    ? behind(node.parentElement) : getComputedStyle(node).backgroundColor;
  return Math.min(...[...document.querySelectorAll("body :is(p, a, b, span, h1, h2, pre, li, .mark)")]
    .map((node) => light(getComputedStyle(node).color) / light(behind(node)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


@pytest.fixture
def opened(browser):
    """Opens HTML at phone width. No page may fetch anything, raise an error or show a dialog."""
    pages, mishaps = [], []

    def open_page(html, scheme="light", width=375):
        page = browser.new_page(
            viewport={"width": width, "height": 740}, color_scheme=scheme, offline=True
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


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_mail_is_clean_on_a_phone(nine, opened, scheme):
    for mail in (
        nine.inbox("小明")[0],
        nine.inbox("阿華")[1],
        nine.last("阿華"),
        nine.order("小明", "設定 語言 中文"),
    ):
        page = opened(mail.html, scheme)
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        assert page.evaluate(CONTRAST) >= 4.5
        assert page.locator("img, script, i").count() == 0
        assert not re.search(r"https?:|url\(|@import", mail.html)
    assert PAYLOAD in opened(nine.inbox("阿華")[1].html).inner_text("body")


def test_before_the_end_the_replay_holds_no_secret_even_in_its_source(nine, opened):
    html = nine.run("transcript", "attic", "--format", "html").stdout
    page = opened(html)
    data = json.loads(page.text_content("#data"))
    assert data.keys() == {"steps", "tables"}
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


@pytest.mark.parametrize(("width", "scheme"), [(375, "dark"), (375, "light"), (1100, "light")])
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
