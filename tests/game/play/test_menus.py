"""The menu: nothing happens until the player picks what they were shown."""

import re

import pytest

from tests.support.natural import Tables
from tests.support.scripted import buttons
from tests.support.world import NAMES


def moves(world):
    return [e.kind for e in world.events() if e.kind in ("took", "gave", "checked", "said", "died")]


@pytest.mark.parametrize(
    "word",
    [
        "確認",
        "confirm",
        "Confirm, thanks!",
        "好",
        "對",
        "OK",
        "yes",
        "好的，謝謝主持人",
        "對，拿阿華一張",
    ],
)
def test_a_likely_move_is_shown_and_played_once_it_is_confirmed(game, word):
    game.reply("小明", "我想跟阿樺拿一張")
    [question] = game.tick()
    assert ("[secret] 1 take 阿華 D" in question.text, moves(game)) == (True, [])
    assert 'Done: "take 阿華 D"' in game.order("小明", word).text
    game.order("小明", f"{word}\n\nMing", to=question)
    assert moves(game) == ["took"]


def test_the_button_confirms(game):
    subject, body = buttons(game.order("小明", "grab H off Bob"))[0]
    game.write("小明", body, subject)
    game.tick()
    assert (body, moves(game)) == ("confirm 1", ["took"])


def test_confirm_carries_out_only_what_the_mail_that_it_answers_showed(game):
    prompt, first = game.last("小明"), game.order("小明", "grab H off Bob")
    game.order("小明", "hand 阿華 my A")
    for older in (prompt, first):
        again = game.order("小明", "confirm", to=older)
        assert ("1 give 阿華 A" in again.text, moves(game)) == (True, [])
    game.order("小明", "confirm")
    assert moves(game) == ["gave"]


@pytest.mark.parametrize("other", ["status", "check 小明", "no", "取消"])
def test_any_other_order_withdraws_the_question(game, other):
    question = game.order("小明", "grab H off Bob")
    assert 'reply "confirm"' not in game.order("小明", other).text
    assert "nothing to confirm" in game.order("小明", "confirm", to=question).text
    assert moves(game) == []


def test_the_prompt_still_takes_a_move_after_a_question(game):
    prompt = game.last("小明")
    game.order("小明", "grab H off Bob")
    assert "is withdrawn" in game.order("小明", "check Bob", to=prompt).text
    assert moves(game) == ["checked"]


def test_a_question_dies_with_its_decision_and_silence_confirms_nothing(game):
    question = game.order("小明", "grab H off Bobb")
    [reminder] = game.tick(hours=18)
    assert "1 take Bob H" in reminder.text
    game.tick(hours=6)
    game.play("阿華: take 3", "Bob: take 4", "Mary Ann: take 2", "Mary Ann: starter 1")
    assert "nothing to confirm" in game.order("小明", "confirm", to=question).text
    assert game.show()["waiting_for"] == ["小明"]


def test_a_question_gives_an_hour_and_nobody_else_can_tell(game):
    game.reply("小明", "grab H off Bobb")
    [question] = game.tick(hours=23, minutes=50)
    assert "Deadline: Tue 5 Jan, 12:50" in question.text
    assert (game.show()["deadline"], game.tick(minutes=50)) == ("2027-01-05T12:00:00+08:00", [])
    game.play("小明: ok")
    assert moves(game) == ["took"]


POST = "阿華一直在說謊，所以我要檢查他"


def said(world):
    return [event.text for event in world.events() if event.kind == "said"]


@pytest.mark.parametrize(
    ("pick", "done"),
    [
        ("好", ["checked"]),
        ("１", ["checked"]),
        ("確認 2", ["checked", "said"]),
        ("2.\n\n謝謝", ["checked", "said"]),
        ("選3", ["said"]),
        ("confirm 3", ["said"]),
        ("7", []),
        ("取消", []),
    ],
)
def test_a_number_picks_and_a_yes_picks_only_the_move(game, pick, done):
    menu = game.order("小明", POST).text
    assert "1 check 阿華\n[secret] 2 check 阿華, and publish the words below" in menu
    game.order("小明", pick)
    assert moves(game) == done
    assert said(game) == [POST] * ("said" in done)
    assert "answered" not in [event.kind for event in game.events()]


def test_each_choice_has_a_button(game):
    subject, body = buttons(game.order("小明", POST))[2]
    game.write("小明", body, subject)
    game.tick()
    assert body == "confirm 3"
    assert moves(game) == ["said"]


@pytest.mark.parametrize("what", ["its move", "an exact move", "a skip", "later prose"])
def test_text_stays_on_offer_and_then_takes_its_number(game, what):
    game.order("小明", POST)
    if what == "a skip":
        game.run("host", "skip", "attic")
        game.tick()
    else:
        game.order(
            "小明", {"its move": "1", "an exact move": "take Bob G"}.get(what, "Mary 好安靜")
        )
    number = re.search(r"(\d) publish your earlier words", game.last("小明").text)[1]
    if what != "later prose":
        game.order("小明", "confirm")
    assert said(game) == []
    game.order("小明", f"confirm {number}")
    assert said(game) == [POST]


def test_text_that_is_passed_over_for_days_is_dropped(game):
    game.order("Bob", "Mary 好安靜")
    game.order("Bob", "status")
    game.run("host", "pause", "attic")
    game.tick(days=3)
    assert "好安靜" not in game.order("Bob", "status").text


def test_with_only_text_on_offer_a_bare_answer_to_the_prompt_declares(game):
    game.order("小明", POST)
    game.play("小明: 1", "小明: 沒有")
    assert game.game().awaited == [2]
    assert said(game) == []


@pytest.mark.parametrize(
    "text", ["我是預言家，請大家相信我", "As the Prophet I say Bob lies", "我的隊友應該是阿華。"]
)
def test_text_about_ones_own_role_or_allies_takes_the_number_or_confirm(game, text):
    game.order("Bob", text)
    assert game.order("Bob", "好").is_held
    game.play("Bob: 確認")
    assert said(game) == [text]


@pytest.mark.parametrize(
    "text", ["kill Bob\nthanks\nJoking", "I'll kill Bob", "use Bob\nhe deserves it"]
)
def test_a_kill_among_other_words_takes_the_number_or_confirm(tmp_path, seeded, text):
    world = Tables(tmp_path).fresh(role="priest")
    world.order("小明", text)
    world.tick(hours=1)
    assert world.order("小明", "ok").is_held
    assert "died" not in moves(world)
    world.order("小明", "1")
    assert "died" in moves(world)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("check Bob\n\nsay write to me@example.test", "holds a mail address"),
        (
            "I'll check Bob. You can all reach me at me@example.test any time",
            "holds a mail address",
        ),
        ("check Bob\n\nsay " + "a whisper " * 160_000, "2000 characters"),
    ],
    ids=["exact", "prose", "long"],
)
def test_text_that_is_refused_leaves_its_move_on_offer(game, text, why):
    assert why in game.order("小明", text).text
    assert moves(game) == []
    game.play("小明: 好")
    assert moves(game) == ["checked"]


def test_a_move_that_is_refused_leaves_its_text_on_offer(game):
    assert "cannot choose yourself" in game.order("小明", "check 小明\n\nsay here goes").text
    game.order("小明", "好")
    assert said(game) == []
    game.play("小明: 1")
    assert said(game) == ["here goes"]


def test_a_text_past_the_limit_is_not_scanned(game, monkeypatch):
    scanned = []
    monkeypatch.setattr(
        "pbem.orders.exact.whisper_inside", lambda text, _: scanned.append(len(text))
    )
    game.order("小明", "say " + "a whisper " * 160_000)
    game.order("小明", "say a whisper")
    assert scanned == [len("a whisper")]


def test_a_substitute_is_not_shown_the_menu_of_whoever_left(game):
    game.join("Zoe")
    game.order("小明", POST)
    game.run("host", "replace", "attic", "1")
    game.tick()
    assert POST not in game.order("Zoe", "1").everything
    assert "nothing to confirm" in game.order("Zoe", "confirm 2").text


def test_a_menu_from_before_an_undo_plays_nothing(game):
    game.play("小明: take Bob G")
    menu = game.order("阿華", "Bob is lying, so I'll check him")
    game.run("host", "undo", "attic")
    game.tick()
    game.order("阿華", "2", to=menu)
    assert moves(game) == ["took"]


def test_a_move_that_was_taken_back_is_not_played_by_a_plain_ok(game):
    game.order("小明", "拿 阿華 E\n等等 先不要")
    game.order("小明", "好")
    assert moves(game) == []


def test_a_confirm_that_is_taken_back_confirms_nothing(game):
    game.order("小明", "grab H off Bob")
    assert "1 take Bob H" in game.order("小明", "confirm\nhmm, no, wait").text
    assert moves(game) == []


def test_of_two_equally_likely_moves_confirm_picks_neither(game):
    game.order("小明", "check Bob or Mary")
    assert "did not settle it" in game.order("小明", "confirm").text
    assert moves(game) == []


@pytest.mark.parametrize(
    ("word", "played"),
    [
        ("confirm", True),
        ("1", True),
        ("沒錯", True),
        ("好", False),
        ("yes", False),
        ("對", False),
        ("no", False),
        ("沒有", False),
    ],
)
def test_while_a_declaration_is_open_a_bare_yes_or_no_picks_nothing(game, word, played):
    game.play("小明: check Bob")
    menu = game.order("小明", "沒有喔，如果他說有那一定是在騙人").text
    assert "1 declare no" in menu
    assert " declare yes\n" in menu
    answer = game.order("小明", word)
    assert ('Done: "declare no"' in answer.text) == played
    assert (1 not in game.game().awaited) == played


def test_an_illegal_reading_is_refused_with_its_reason(game):
    assert "Bob holds G" in game.order("小明", "我想拿阿華那張G").text


def test_a_hosts_order_beside_other_words_is_asked_too(world):
    world.deal("--host", "host@example.test")
    world.tick()
    assert "1 host skip" in world.order("host", "if he is late I will\nhost skip").text
    assert world.show()["waiting_for"] == ["小明"]
    world.order("host", "if need be\nhost replace 2 Zoe zoe@example.test")
    assert world.inbox("Zoe") == []
    world.order("host", "1")
    assert "A seat is free" in world.last("Zoe").subject


@pytest.mark.parametrize(
    "text", ["OK, I will answer on Monday.", "您好，已收到您的來信", "Please confirm receipt"]
)
def test_a_responder_confirms_nothing_and_is_soon_left_alone(game, text):
    game.order("小明", "grab H off Bob")
    for answers in range(20):  # noqa: B007
        game.reply("小明", text)
        if not game.tick(minutes=1):
            break
    assert (answers, moves(game)) == (3, [])


@pytest.mark.parametrize("text", ["", "轉運 阿華", "hmm\n\n" + "x" * 2001])
def test_a_refusal_fits_the_situation(game, text):
    game.play("小明: suicide confirm", "阿華: check Bob")
    for who, fits in (
        ("小明", "You are dead"),
        ("Bob", "declare yes"),
        ("Mary Ann", "not your turn"),
    ):
        answer = game.order(who, text).text
        assert "check 2" not in answer
        assert fits in answer or "2000 characters" in answer


def test_whether_a_mail_is_asked_about_or_refused_does_not_show_on_a_locked_phone(game):
    answers = [game.order(name, "queue stab Mary Ann") for name in ("阿華", "Bob")]
    game.order("Mary Ann", "status")
    answers.append(game.order("Mary Ann", "queue stab Bob"))
    assert ["1 queue kill" in answer.text for answer in answers] == [True, True, False]
    assert (
        len({(a.subject.partition("(")[0], " ".join(a.text.split())[:200]) for a in answers}) == 1
    )


def test_buttons_give_seat_numbers(world):
    world.deal(names=["小明", "Tom&Jo", *NAMES[2:4]])
    world.tick()
    bodies = [body for _, body in buttons(world.last("小明"))]
    assert ("check 2" in bodies, "Tom" in "".join(bodies)) == (True, False)


@pytest.mark.parametrize(
    "header", ["儀式主持人 於 2027-01-04 20:24 寫到:", "On 2027-01-04 20:24, The Ritual wrote:"]
)
def test_a_take_back_typed_in_front_of_the_quote_is_not_lost(game, header):
    prompt = game.last("小明")
    quote = "".join(f"> {line}\n" for line in prompt.text.splitlines())
    game.write("小明", f"take Bob H\nwait, no{header}\n{quote}", f"Re: {prompt.subject}")
    game.tick()
    assert moves(game) == []
    game.write("小明", f"take Bob H{header}\n{quote}", f"Re: {game.last('小明').subject}")
    game.tick()
    assert moves(game) == ["took"]


@pytest.mark.parametrize("word", ["收到", "ok", "👍"])
def test_an_ok_to_later_news_publishes_nothing(game, word):
    game.order("Mary Ann", "我打算先裝傻，最後再跟Bob換牌")
    game.play("小明: take 阿華 D")
    game.tick(hours=5)
    assert "先裝傻" in game.last("Mary Ann").text
    game.order("Mary Ann", word)
    assert said(game) == []
    game.play("Mary Ann: 確認")
    assert said(game) == ["我打算先裝傻，最後再跟Bob換牌"]


@pytest.mark.parametrize("word", ["沒錯", "收到", "sure"])
def test_no_yes_publishes_text_while_a_declaration_is_open(game, word):
    game.play("小明: check Bob")
    game.order("小明", "Bob手上那張H是祭品耶，好緊張")
    assert game.order("小明", word).is_held
    assert said(game) == []


@pytest.mark.parametrize("texts", [["取消"], ["算了，先不要", "好"]])
def test_a_cancel_with_no_menu_open_empties_the_queue(game, texts):
    game.play("阿華: queue take Bob G")
    for text in texts:
        answer = game.order("阿華", text)
    assert not answer.is_held
    game.play("小明: take 4 J")
    assert game.show()["waiting_for"] == ["阿華"]


def test_a_cancel_after_a_move_does_not_claim_to_cancel_it(game):
    game.play("小明: take Bob G")
    assert "nothing is cancelled" in game.order("小明", "cancel").text


def test_the_receipt_of_a_cancel_does_not_stand_beside_the_next_announcement(game):
    menu = game.order("小明", "grab H off Bobb")
    game.reply("小明", "cancel", to=menu)
    game.reply("小明", "I'd like a look at Bob's cards", to=menu)
    [answer] = game.tick()
    assert "I will play 1 for you" in answer.text
    assert "nothing of that was done" not in answer.text


def test_a_digit_that_could_be_a_seat_or_a_choice_plays_nothing_by_itself(game):
    game.play("小明: take 阿華 D", "阿華: take 4 J", "Bob: take 1 A")
    game.order("Mary Ann", "That was a suspicious move, so I will take B from 小明.")
    game.play("Mary Ann: 1")
    game.order("Mary Ann", "1")
    game.tick(hours=1)
    assert game.show()["waiting_for"] == ["Mary Ann"]
