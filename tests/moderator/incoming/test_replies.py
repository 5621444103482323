"""The moderator hears an answer, answers a question, and finds a way through for an alias."""

import json
import re
from datetime import timedelta
from email.message import EmailMessage
from urllib.parse import quote

import pytest

from pbem.orders.listening.intents import TOPICS
from pbem.render.mail.topics import FROM_THE_SCENE
from pbem.render.words import words_in
from tests.support.scripted import buttons
from tests.support.world import NAMES, World

ALIAS = "ming.home@example.test"


def said(world):
    return [event.text for event in world.events() if event.kind == "said"]


@pytest.mark.parametrize(
    "yes", ["對，就是這樣", "已確認，謝謝。", "Sounds good!", "👍🏻", "沒錯 就檢查Bob"]
)
def test_a_yes_in_ordinary_words_confirms_a_move(game, yes):
    game.order("小明", "check Bob?")
    game.play(f"小明: {yes}")
    assert game.show()["phase"] == "declare"


@pytest.mark.parametrize("text", ["Indubitably", "甘安捏", "🦄"])
def test_a_mail_that_is_not_understood_leaves_the_question_open_and_is_never_talk(game, text):
    game.order("小明", "check Bob?")
    assert "1 check Bob" in game.order("小明", text).text
    game.play("小明: 確認")
    assert game.show()["phase"] == "declare"
    assert said(game) == []


@pytest.mark.parametrize(
    "yes", ["好", "OK", "對，這是要跟大家說的", "是要給大家看的", "好，幫我公開", "1"]
)
def test_a_yes_publishes_the_waiting_remark_and_nothing_of_its_own(game, yes):
    game.order("Bob", "大家好～新手請多指教")
    game.play(f"Bob: {yes}")
    assert said(game) == ["大家好～新手請多指教"]


def test_a_yes_to_publishing_never_plays_a_move(game):
    game.order("小明", "Bob 在說謊，所以我要檢查他")
    assert game.order("小明", "對，這是要跟大家說的").is_held
    assert game.show()["phase"] == "turn"


def test_a_yes_that_is_not_understood_leaves_the_remark_in_its_place(game):
    game.order("Bob", "大家好～新手請多指教")
    assert game.order("Bob", "對啦你就給它擺上去").is_held
    game.play("Bob: 1")
    assert said(game) == ["大家好～新手請多指教"]


@pytest.mark.parametrize(("emoji", "phase"), [("👍", "declare"), ("😂", "turn")])
def test_a_reaction_is_only_its_emoji(game, emoji, phase):
    question, mail = game.order("小明", "check Bob?"), EmailMessage()
    mail["From"], mail["Subject"] = question.to, f"Re: {question.subject}"
    mail.set_content(f"{emoji}\n\nMing reacted via Gmail")
    mail.add_alternative(json.dumps({"emoji": emoji}), subtype="vnd.google.email-reaction+json")
    game.post(mail.as_bytes())
    assert not any("reacted" in mail.text for mail in game.tick())
    assert game.show()["phase"] == phase


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("我是預言家，請問我的能力要怎麼用？", 'reply "predict success", "predict failure"'),
        ("我要怎樣才算贏啊", "You win if you"),
        ("期限是幾點？沒回會怎樣", "Deadline: Tue 5 Jan, 12:00"),
        ("whose turn is it", "Waiting for 小明"),
        ("What does the Thief do?", "Thief (civilian)"),
        ("which marks have I seen?", "You have seen no mark"),
        ("私訊可以用幾次", "you have one a game"),
        ("虛驚一場是什麼意思？", "the rest are blanks"),
        ("我的隊友是誰？", "You saw nobody in the night"),
        ("其他人看得到我寫給你的信嗎？", "No other player sees"),
        ("靠 我剛剛下錯了 可以收回嗎", "Only the host can take it back"),
    ],
)
def test_a_question_is_answered_briefly_and_privately(game, question, answer):
    game.reply("小明", question)
    [mail] = game.tick()
    assert answer in mail.text
    assert len(mail.text.splitlines()) <= 25
    assert answer not in " ".join(mail.text.split())[:200].replace("Waiting for 小明", "")
    for yes in ("好", "confirm"):
        assert game.order("小明", yes).is_held
    assert said(game) == []
    game.play("小明: 1")
    assert said(game) == [question]


def test_a_question_that_is_not_understood_can_be_put_to_the_moderator_or_the_table(game):
    assert "2 it is a question for the moderator" in game.order("Bob", "Is the moon a cheese?").text
    assert "You can ask me about" in game.order("Bob", "2").text


TERMS = {
    "en": "mark|sacrifice|blank|ritual|cult|civilian|faction|night|graveyard|time card|symbols|round|"
    "starter|check|declare|take|give|whisper|suicide|ability|kill|predict|peek|swap|investigate|"
    "deadline|queue|notebook|bot|substitute|host|stand-ins|quiet hours|face up|the middle|replay|"
    "fingerprint|large game|Officer|Priest|Detective|Believer|Fanatic|Prophet|Apostate|Seeker|"
    "Reporter|Avenger|Thief",
    "zh-TW": "印記|祭品|虛驚一場|儀式|異教徒|民眾|警方|陣營|夜晚|墓園|時間卡|時間標記|最後一輪|起始玩家|檢查|互看|宣告|"
    "轉運|私訊|自殺|能力|擊殺|預言|偷看|交換|查驗|期限|預約|筆記|電腦|候補|主辦人|替代版本|安靜時段|中央|指紋|大型局|"
    "警官|祭司|偵探|信徒|狂信者|預言家|叛教者|尋死者|記者|復仇者|竊賊",
}


@pytest.mark.parametrize(("language", "form"), [("en", "what is {}?"), ("zh-TW", "{}是什麼意思")])
def test_every_term_role_and_action_has_an_answer_under_its_name(world, language, form):
    world.deal("--language", language)
    world.tick()
    for number, term in enumerate(TERMS[language].split("|")):
        world.now += timedelta(minutes=2)
        answer = world.order(NAMES[number % 4], form.format(term))
        body = "".join(re.split("■ Your question|■ 你的問題", answer.text)[1:])
        stem = term.lower().removeprefix("the ")[:4] if language == "en" else term[:2]
        assert stem in body.partition("│")[0].lower(), term


@pytest.mark.parametrize(
    ("who", "fits"),
    [
        ("小明", "goes to the graveyard"),
        ("Bob", "is published as it is"),
        ("Zoe", "You have no seat"),
    ],
)
def test_an_answer_fits_the_askers_state(game, who, fits):
    game.join("Zoe", "watch")
    game.play("小明: suicide confirm")
    answer = game.order(who, "how do I talk to the other players?").text
    assert fits in answer
    assert ("is published as it is" in answer) == (who == "Bob")


def test_every_topic_has_an_answer():
    written = {key.removeprefix("topic.") for key in words_in("en").catalogue}
    assert set(TOPICS) - written - set(FROM_THE_SCENE) == {"card"}


def test_someone_who_lost_their_seat_comes_back_in_their_own_words(game):
    game.wait(hours=24)
    game.order("小明", "Sorry about that! Can I have my seat back?")
    game.order("小明", "yes")
    assert not game.show()["players"][0]["bot"]


def test_leaving_in_ones_own_words_takes_a_confirmation(game):
    assert "1 give up my place" in game.order("Bob", "我不想玩了").text
    assert game.order("Bob", "好").is_held
    game.order("Bob", "確認")
    assert game.show()["players"][2]["bot"]


def test_an_applicant_corrects_their_name(world):
    world.run("new", "attic", "--seats", 5)
    world.tick()
    world.ask("Zoe", "join attic 林來")
    assert "林來福" in world.order("Zoe", "名字錯了，我叫林來福").text
    world.order("Zoe", "沒錯")
    assert [player["name"] for player in world.show()["players"]] == ["林來福"]


def from_alias(world, text, to):
    world.reply("小明", text, to, sender=ALIAS)
    return world.tick()


@pytest.mark.parametrize("yes", ["confirm", "是我", f"set address {ALIAS}"])
def test_an_alias_that_follows_the_notice_can_play(game, yes):
    [notice] = from_alias(game, "take Bob G", game.last("小明"))
    assert notice.to == game.address("小明")
    assert "from that address" in notice.text
    from_alias(game, yes, notice)
    game.order(ALIAS, "take Bob G")
    assert game.show()["waiting_for"] == ["阿華"]


def test_after_the_move_a_reply_to_the_old_addresses_last_mail_gets_a_fresh_one(game):
    [notice] = from_alias(game, "take Bob G", game.last("小明"))
    from_alias(game, "confirm", notice)
    [fresh] = from_alias(game, "take Bob G", game.last("小明"))
    assert fresh.to == ALIAS
    assert game.show()["waiting_for"] == ["小明"]


def test_no_key_but_that_of_the_notice_lets_an_alias_in(game):
    leaked = game.last("小明")
    from_alias(game, "take Bob G", leaked)
    later = game.order("小明", "status")
    for mail in (later, leaked):
        for text in ("confirm", f"set address {ALIAS}"):
            from_alias(game, text, mail)
    game.reply("小明", "confirm", sender="third@example.test")
    game.tick()
    assert game.inbox(ALIAS) == []
    assert game.inbox("third@example.test") == []


def test_buttons_are_ascii_and_work_even_if_left_percent_encoded(tmp_path, seeded):
    world = World(tmp_path, language="zh-TW")
    world.deal()
    world.tick()
    world.order("Bob", "大家好～新手請多指教")
    every = [pair for inbox in world.inboxes.values() for mail in inbox for pair in buttons(mail)]
    assert all(body.isascii() for _, body in every)
    subject, body = next(pair for pair in every if re.match("take 3", pair[1]))
    world.write("小明", quote(body), subject)
    world.tick()
    assert world.show()["waiting_for"] == ["阿華"]
