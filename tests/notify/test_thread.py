"""The table's thread: a reply there is a post, and nothing else."""

import re
from email import message_from_bytes
from email.mime.image import MIMEImage
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from random import Random

import pytest

from pbem.game import events as ge
from pbem.rules import events as ev
from tests.support import mails
from tests.support.effort import every
from tests.support.faults import die_at, fork_tick, status_of
from tests.support.scripted import buttons, play_to_the_end
from tests.support.world import NAMES

FOUR = NAMES[:4]


def remarks(world):
    return [event.text for event in world.events() if isinstance(event, ge.Said)]


def play(world):
    return [event for event in world.events() if isinstance(event, ev.PlayEvent)]


def talked_to(world):
    return {name for name in NAMES if any(mail.to == world.address(name) for mail in world.talk)}


@pytest.fixture
def table(game):
    """Everyone has made a first post, hours ago. It is the turn of 小明."""
    game.open_the_thread(FOUR)
    return game


def test_a_first_post_gets_a_menu_once(game):
    subject, body = next(pair for pair in buttons(game.last("Bob")) if "table talk" in pair[0])
    assert body == ""
    game.write("Bob", "Good evening, all\n\nBob Example\nExample Ltd", subject)
    [menu] = game.tick()
    assert "everyone" in menu.text
    assert remarks(game) == []
    game.reply("Bob", "1")
    assert game.tick() == []
    game.write("Bob", "Who goes first?\n\nBob Example\nExample Ltd", subject)
    assert game.tick(minutes=1) == []
    assert remarks(game) == ["Good evening, all", "Who goes first?"]


def test_the_first_post_is_once_for_a_person_and_not_for_each_game(table):
    table.deal(game="cellar")
    table.tick()
    subject = next(subject for subject, body in buttons(table.last("Bob")) if not body)
    table.write("Bob", "A new game, a new me", subject)
    assert table.tick() == []
    assert "A new game, a new me" in table.transcript(game="cellar")


@pytest.mark.parametrize(
    "text",
    [
        "阿華 is lying, and I can prove it.\n\nFirst, look at round one.\nSecond, look at his face.",
        "1號你打算先看誰？",
        "我是警官，信不信由你",
        "好",
        "XD",
        "I would check 阿華 if I were you",
        "> 阿華：我什麼都沒看到\n這句我不信",
        "小明說：\n> 大家好\n這句很假",
        "On Monday, 阿華 wrote:\n> I saw nothing\nThat was a lie.",
    ],
)
def test_a_reply_is_published_whole_with_no_receipt(table, text):
    assert table.post_in_thread("Bob", text) == []
    assert remarks(table)[-1] == text


def test_talk_that_is_repeated_is_no_signature(table):
    for start in ("小明一直不動很奇怪", "我再說一次"):
        assert table.post_in_thread("Bob", f"{start}\n祭司是阿華") == []
        assert remarks(table)[-1] == f"{start}\n祭司是阿華"


@pytest.mark.parametrize("kind", ["plain", "html"])
def test_lines_under_two_typed_dashes_are_asked_about_and_a_marked_signature_is_not(table, kind):
    subject, between = table.thread("Bob")[-1].subject, "<br>" if kind == "html" else "\n"
    table.write("Bob", between.join(["Hear me out", "-- ", "I am Bob Lee"]), subject, kind=kind)
    assert table.tick() == []
    assert remarks(table)[-1] == "Hear me out"
    lines = ["我的推理：", "--", *(f"{n}. 小明很急" for n in range(15))]
    table.write("Bob", between.join(lines), subject, kind=kind)
    table.tick()
    table.play("Bob: 2")
    assert remarks(table)[-1] == "\n".join(lines)


@pytest.mark.parametrize(
    "signature",
    [
        "陳大文 Robert Chen\n採購部 專員\n\n範例精密工業股份有限公司\n新北市範例區自由街2號",
        "Best regards,\nRobert Chen\nTel: +886 2 2345 6789\n\nNOTICE: This email is intended only for the named recipient. If you received it in error, please delete it.",
    ],
)
def test_a_signature_of_two_paragraphs_is_left_out_whole(table, signature):
    table.post_in_thread("Bob", f"我覺得阿華很可疑\n\n{signature}")
    table.play("Bob: yes")
    assert remarks(table)[-1] == "我覺得阿華很可疑"


def test_a_short_post_beside_an_open_menu_stays_on_offer(table):
    for text in ("我同意樓上，等等先查阿華", "少裝了"):
        table.post_in_thread("小明", text)
    table.play("小明: 1", "小明: confirm 2")
    assert remarks(table)[-1] == "少裝了"


def test_dashes_that_were_typed_on_a_bbs_lose_nothing(world):
    world.on_ptt = {"Bob"}
    world.deal()
    world.tick()
    world.post(mails.reply_on_a_bbs(world.last("Bob"), "小明有問題\n--\n他第一手就查我"))
    world.tick()
    world.post(mails.reply_on_a_bbs(world.last("Bob"), "2"))
    world.tick()
    assert remarks(world) == ["小明有問題\n---\n他第一手就查我"]


def test_an_address_in_a_signature_is_not_held_against_the_post(table):
    [menu] = table.post_in_thread("Bob", "I trust 阿華.\n\nBob Lee\nlee@example.test")
    assert "1 publish the words below" in menu.text
    assert "cannot be published" not in menu.text


def test_a_leading_say_is_dropped(table):
    table.post_in_thread("Bob", "說 大家晚安\n明天見\n結束")
    assert remarks(table)[-1] == "大家晚安\n明天見"


def test_it_is_one_conversation_that_cannot_be_taken_for_the_private_one(table):
    table.play("小明: take Bob G")
    table.post_in_thread("Mary Ann", "Bob, you have been robbed")
    thread, private = table.thread("Bob"), table.inbox("Bob")
    assert len(thread) > 1
    assert len({mail.subject for mail in thread}) == 1
    roots = [{m.message["References"].split()[0] for m in box} for box in (thread, private)]
    assert len(roots[0]) == 1
    assert roots[0].isdisjoint(roots[1])
    assert thread[-1].message["From"] != private[-1].message["From"]
    assert thread[-1].key not in {mail.key for mail in private}


def test_it_reads_like_a_forum(table):
    table.post_in_thread("Bob", "Somebody do something")
    table.play("小明: take Bob G")
    table.post_in_thread("阿華", "#5 there you are, Mary Ann", minutes=5)
    lines = table.thread("Mary Ann")[-1].text.splitlines()
    assert lines[1] == "■ Reply here, and everyone reads it"
    assert "answer your latest private mail" in lines[2]
    shown = "\n".join(lines)
    assert re.search(r"#5 \(.*\) Bob: Somebody do something\n.*小明 takes G from Bob", shown)
    assert re.search(r"#6 \(.*\) 阿華: #5 there you are, Mary Ann\n│ └ #5 .* Bob: Somebody", shown)


def test_private_mail_leaves_the_talk_to_the_thread(table):
    table.post_in_thread("Bob", "Somebody do something")
    table.play("小明: take Bob G")
    news = table.last("Mary Ann").text.partition("■ Public transcript")[0]
    assert "takes G" in news
    assert "Somebody" not in news


@pytest.mark.parametrize(
    "text",
    [
        "check Bob",
        "我要檢查阿華",
        "I think Bob is lying.\ntake Bob G",
        "suicide confirm",
        "leave confirm",
        "confirm",
        "whisper Bob: I trust you",
        "私訊 Bob 我是祭司",
        "我是祭司，祭品在誰那裡？",
        "我的身分是祭司",
        "祭司是我",
        "My card is Priest",
        "Priest here. Any tips for round 1",
        "主持人，我的能力怎麼用？",
        "note Bob blinked",
        "to host Bob is rude",
    ],
)
def test_what_may_not_be_for_the_table_gets_a_menu_in_private(table, text):
    before = table.events()
    post = table.reply("小明", text, to=table.thread("小明")[-1])
    [menu] = table.tick()
    assert menu.is_held
    assert menu.to == table.address("小明")
    assert menu.message["In-Reply-To"] != message_from_bytes(post)["Message-ID"]
    table.tick(hours=2)
    assert table.events() == before


def test_a_move_in_a_post_is_one_pick_away(table):
    table.post_in_thread("小明", "take Bob G")
    table.play("小明: 1")
    assert "小明 takes G from Bob" in table.transcript()


@pytest.mark.parametrize("text", ["1", "yes", "confirm", "確認 1"])
def test_nothing_is_picked_from_the_thread(table, text):
    table.order("小明", "Bob is too quiet, so I will check him?")
    before = table.events()
    [menu] = table.post_in_thread("小明", text)
    assert menu.is_held
    assert table.events() == before


def test_a_post_never_lets_an_announced_move_play_unwatched(table):
    table.order("小明", "我要檢查阿華")
    before = play(table)
    assert table.post_in_thread("小明", "等一下\n大家先別急，我再想想")
    table.tick(hours=1)
    assert play(table) == before


def test_a_short_post_while_declaring_is_asked_about_whether_or_not_one_has_declared(table):
    table.play("小明: check Bob", "小明: no")
    for who in ("小明", "Bob"):
        assert table.post_in_thread(who, "沒有")[0].is_held
    assert table.post_in_thread("阿華", "沒有") == []


@pytest.mark.parametrize("role", ["阿華", "Bob"])
def test_the_priest_and_the_officer_are_asked_about_the_same_posts(table, role):
    texts = ("I am the Priest", "I am the Officer", "I am not the Priest", "kill Mary Ann")
    held = []
    for number, text in enumerate(texts):
        held.append(bool(table.post_in_thread(role, f"{text}\nand that makes {number} of us")))
    assert held == [True, False, False, True]


def test_a_page_and_unsubscribe_work_as_the_whole_mail(table):
    [status] = table.post_in_thread("Bob", "status")
    assert "Role: Officer" in status.text
    table.post_in_thread("Bob", "unsubscribe")
    assert "unsubscribed" in table.last("Bob").subject
    table.post_in_thread("阿華", "@Bob come back", hours=5)
    assert "Bob" not in talked_to(table)
    assert "status" not in remarks(table)


def test_the_key_and_not_the_subject_tells_the_threads_apart(table):
    table.write("Bob", "only for the moderator", f"table talk #{table.last('Bob').key}")
    assert table.tick()[0].is_held
    table.order("Bob", "cancel")
    table.write("Bob", "and this is for everyone here", f"hi #{table.thread('Bob')[-1].key}")
    assert table.tick() == []
    assert remarks(table)[4:] == ["and this is for everyone here"]


def test_a_post_needs_its_writers_address(table):
    table.reply("Bob", "I am a fraud", to=table.thread("Bob")[-1], sender="zoe@example.test")
    table.tick()
    table.reply("Bob", "yes", to=table.thread("Bob")[-1], sender="zoe@example.test")
    table.tick()
    assert len(remarks(table)) == 4
    assert table.inbox("zoe") == []


def test_the_guard_and_a_mute_refuse_a_post_in_private(table):
    [refusal] = table.post_in_thread("Bob", f"My key is {table.last('Bob').key}, look")
    assert refusal.is_held
    table.run("host", "mute", "attic", "Bob")
    table.tick()
    [refusal] = table.post_in_thread("Bob", "Let me speak, all of you")
    assert "mute" in refusal.text
    assert len(remarks(table)) == 4


def test_the_dead_post_to_the_graveyard_and_are_told_so(table):
    table.play("小明: suicide confirm")
    table.post_in_thread("Bob", "Farewell, 小明", minutes=5)
    assert "a reply here goes to the graveyard" in table.thread("小明")[-1].text
    [receipt] = table.post_in_thread("小明", "It is cold down here")
    assert "graveyard" in receipt.text
    table.tick(hours=9)
    assert not any("cold" in mail.everything for name in FOUR[1:] for mail in table.thread(name))


def test_a_post_of_the_dead_that_crosses_an_undo_reaches_nobody(table):
    table.play("小明: suicide confirm")
    old = table.thread("小明")[-1]
    table.run("host", "undo", "attic")
    table.tick()
    table.reply("小明", "It is cold down here", to=old)
    assert table.tick()[0].is_held
    table.post_in_thread("Bob", "Welcome back, 小明", minutes=5)
    assert table.thread("小明")[-1].key != old.key
    assert table.thread("Mary Ann")[-1].key == table.thread("Mary Ann")[0].key
    table.post_in_thread("小明", "It is warm up here")
    assert remarks(table)[4:] == ["Welcome back, 小明", "It is warm up here"]


def test_a_substitute_posts_and_whoever_lost_the_seat_cannot(table):
    table.run("host", "replace", "attic", "Bob", f"Gus <{table.address('Gus')}>")
    table.tick()
    table.order("Gus", "confirm")
    count = len(table.thread("Bob"))
    assert table.post_in_thread("Bob", "I was not finished, you know")[0].is_held
    table.post_in_thread("阿華", "Hello Gus, and goodbye Bob", minutes=5)
    assert len(table.thread("Bob")) == count
    assert "Hello Gus" in table.thread("Gus")[-1].text


def test_after_the_end_everyone_who_held_a_seat_can_post(table):
    table.order("Mary Ann", "leave confirm")
    table.play("小明: take 阿華 D", "阿華: take 小明 A", "Bob: take 小明 B")
    play_to_the_end(table, FOUR[:3], Random(0))
    assert any(not body for _, body in buttons(table.last("Mary Ann")))
    for who in FOUR:
        assert table.post_in_thread(who, f"Well played, from {who}, truly", minutes=5) == []
    assert remarks(table)[-4:] == [f"Well played, from {who}, truly" for who in FOUR]
    table.post_in_thread("Bob", "Until the next one then", minutes=5)
    assert talked_to(table) == {"小明", "阿華", "Mary Ann"}


def test_an_onlooker_reads_and_a_hosts_post_is_offered_as_an_announcement(world):
    world.deal("--host", world.address("host"))
    world.tick()
    world.join("Zoe", "watch")
    world.play("host: set mail all")
    world.say("Bob", "Is anybody there?")
    assert "can read this but not post" in world.thread("Zoe")[-1].text
    for who in ("Zoe", "host"):
        assert world.post_in_thread(who, "Yes, I am right here")[0].is_held
    assert remarks(world) == ["Is anybody there?"]
    world.play("host: 1")
    assert "Yes, I am right here" in world.transcript()


def test_a_host_who_plays_has_one_thread_and_gives_no_order_in_it(world):
    world.deal("--host", world.address("Bob"))
    world.tick()
    world.open_the_thread(FOUR)
    world.post_in_thread("阿華", "Bob, are you there?")
    assert sum(mail.to == world.address("Bob") for mail in world.talk) == 1
    assert world.post_in_thread("Bob", "host abort")[0].is_held
    assert world.game().standing.running


def test_a_seat_on_a_bbs_has_both_threads(world):
    world.on_ptt = {"Bob"}
    world.configure(language="zh-TW")
    world.deal(game="a-very-long-name")
    world.tick()
    world.say("阿華", "Bob 你在嗎")
    mail = world.thread("Bob")[-1]
    assert mail.subject.startswith("[a-very-lon…] 討論串")
    assert len(f"Re: {mail.subject}".encode("big5-uao")) <= 64
    world.post_in_thread("Bob", "在啊，怎麼了")
    world.reply("Bob", "1")
    world.tick()
    assert world.post_in_thread("Bob", "有話快說") == []
    transcript = world.transcript(game="a-very-long-name")
    assert "Bob：有話快說" in transcript
    assert mails.IP not in transcript


def with_picture(mail, text, picture):
    message = MIMEMultipart(_subparts=[MIMEText(text, "plain", "utf-8"), MIMEImage(picture, "png")])
    message["From"], message["Subject"] = mail.to, f"Re: #{mail.key}"
    return message.as_bytes()


def test_a_picture_is_not_passed_on_and_its_sender_is_told_unless_it_is_a_logo(table):
    told = []
    for number, picture in enumerate([b"logo", b"logo", b"photo"]):
        table.post(with_picture(table.thread("Bob")[-1], f"Look at this, part {number}", picture))
        told.append(["not passed on" in mail.text for mail in table.tick(hours=1)])
    assert told == [[True], [], [True]]
    assert remarks(table)[4:] == [f"Look at this, part {number}" for number in range(3)]
    assert not any(mail.files for mail in table.thread("小明"))


@pytest.mark.parametrize(
    "text",
    [
        "I doubt it\n\n> the quote's markers were trimmed\n> and so was its first line",
        "On Mon, 4 Jan 2027, The Ritual <gm@example.test> wrote:\n> You are the Officer\nI doubt it",
        "On Mon, 4 Jan 2027, The Ritual <gm@example.test>\nwrote:\n> You are the Officer\nI doubt it",
        "> [secret] Role: Officer\n> ◇ You have G\nI doubt it",
    ],
)
def test_what_a_mail_program_quoted_is_never_published(table, text):
    table.write("Bob", text, table.thread("Bob")[-1].subject)
    table.tick()
    assert remarks(table)[-1] == "I doubt it"


def test_the_first_remark_after_a_silence_goes_at_once_and_the_next_waits_for_the_digest(table):
    table.post_in_thread("Bob", "It is quiet here")
    assert talked_to(table) == {"小明", "阿華", "Mary Ann"}
    table.post_in_thread("Bob", "Too quiet, if you ask me", minutes=10)
    assert talked_to(table) == {"小明"}  # whom the game waits for
    table.tick(hours=3, minutes=49)
    assert talked_to(table) == set()
    table.tick(minutes=1)
    assert talked_to(table) == {"阿華", "Mary Ann"}


@pytest.mark.parametrize("naming", ["Mary Ann", "@mary", "mary", "4號", "四號", "seat 4", "#4"])
def test_whoever_is_named_hears_within_five_minutes(table, naming):
    table.post_in_thread("Bob", "It is quiet here")
    table.post_in_thread("Bob", f"{naming} 你覺得呢", minutes=1)
    table.tick(minutes=4)
    assert talked_to(table) == {"小明", "Mary Ann"}


def test_whoever_has_just_posted_hears_the_answer(table):
    table.post_in_thread("Bob", "It is quiet here")
    table.post_in_thread("阿華", "So it is, my friend", minutes=10)
    table.post_in_thread("Mary Ann", "Not any longer", minutes=10)
    assert talked_to(table) == set(FOUR)  # she herself now gets what she has missed
    table.post_in_thread("Mary Ann", "Has everyone gone to bed?", hours=2)
    assert talked_to(table) == {"小明"}


def test_a_readers_own_settings_win(table):
    table.play("小明: set talk 6h", "阿華: set mail needed")
    table.post_in_thread("Bob", "小明 and 阿華, say something", hours=2)
    table.post_in_thread("Bob", "小明 and 阿華, I am waiting", minutes=10)
    table.tick(hours=5)
    assert not any("waiting" in m.text.partition("■ New")[2][:99] for m in table.thread("小明"))
    assert not any("say something" in mail.text for mail in table.thread("阿華"))
    table.post_in_thread("Bob", "@阿華 this one is for you")
    assert "阿華" in talked_to(table)


def test_talk_waits_when_the_budget_is_short_and_a_prompt_does_not(table):
    table.configure(mails_per_day=10)
    for number in range(12):
        table.post_in_thread("Bob", f"@小明 @阿華 @Mary Ann remark {number}", hours=1)
    assert sum(len(table.thread(name)) for name in FOUR) < 30
    table.reply("小明", "take Bob G")
    assert "Your turn" in table.tick()[0].subject
    table.tick(days=1)
    assert "remark 11" in table.thread("Mary Ann")[-1].text


def test_a_bounce_of_talk_costs_no_seat(table):
    table.post_in_thread("Bob", "It is quiet here")
    table.post(mails.bounce(table.thread("小明")[-1]))
    table.tick(minutes=5)
    assert not any(player["bot"] for player in table.show()["players"])


def test_a_kill_at_any_step_publishes_a_post_once_and_loses_no_mail_of_it(table):
    for step in range(0, 400, every(5)):
        table.reply("Bob", f"Remark number {step}, Mary Ann", to=table.thread("Bob")[-1])
        status = status_of(fork_tick(table, die_at(step)))
        table.tick(minutes=10)
        assert remarks(table).count(f"Remark number {step}, Mary Ann") == 1
        assert f"Remark number {step}," in table.thread("Mary Ann")[-1].text
        table.tick(minutes=10)
        if status == 0:
            break
    assert 10 < step < 399


@pytest.mark.parametrize("text", ["status", "note Bob blinked", "what is a check?", "um, hello?"])
def test_an_answer_on_ones_own_turn_keeps_its_buttons(game, text):
    moves = {body for _, body in buttons(game.order("小明", text))}
    assert {"check 2", "take 3 G", "give 4 A", "predict success"} <= moves


def test_a_private_subject_says_one_thing(game):
    assert game.order("小明", "note hm").subject.startswith("[attic] Received (")
    game.play("小明: take Bob G")
    assert game.last("阿華").subject.startswith("[attic] Your turn (")
    assert game.last("Bob").subject.startswith("[attic] 小明 takes G from Bob (")


def test_no_name_makes_a_private_subject_pass_for_the_thread(world):
    world.run(
        "new",
        "attic",
        "--player",
        "討論串 <ming@example.test>",
        *world.players(FOUR[1:]),
        "--keep-order",
    )
    world.tick()
    world.run("host", "skip", "attic")
    assert len(world.tick()) == 4
    assert world.talk == []
