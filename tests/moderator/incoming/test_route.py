"""Whose orders count, and that each counts once."""

import pytest

from pbem.rules import events as ev
from tests.support import mails
from tests.support.scripted import buttons
from tests.support.world import NAMES


def test_the_first_mail_has_its_sections_in_order_and_teaches_the_game(game):
    text = game.last("小明").text
    wanted = [
        *("Your turn", "Deadline: Tue 5 Jan, 12:00 (Asia/Taipei)", "Role: Prophet", "You win if"),
        *('"check 阿華"', "What just happened", "fixed by the host", "The table"),
        *('"predict success"', "■ The house", "windskald", "stand-ins"),
        *("■ How to play", "you lose your seat", "Public transcript", "unsubscribe"),
    ]
    places = [text.index(piece) for piece in wanted]
    assert places == sorted(places)
    assert [len(game.inbox(name)) for name in NAMES[:4]] == [1, 1, 1, 1]
    assert game.tick() == []


def test_a_move_is_answered_and_told_to_everyone_in_the_same_tick(game):
    raw = game.reply("小明", "Hello!\n\ntake Bob H\n\nCheers,\nMing")
    sent = {mail.to: mail for mail in game.tick()}
    answer = sent[game.address("小明")]
    assert len(sent) == 4
    assert 'Done: "take Bob H".' in answer.text
    assert "Cheers" not in game.transcript()
    assert "it is H, now with you" in answer.text
    assert answer.message["In-Reply-To"] == mails.Mail(raw).id
    assert answer.message["Auto-Submitted"] == "auto-replied"
    assert game.last("阿華").message["Auto-Submitted"] == "auto-generated"
    assert "Your turn" in game.last("阿華").subject


def test_the_personal_view_follows_a_mark_and_keeps_whispers(game):
    game.play("小明: take Bob H", "阿華: whisper 小明: trust me", "Bob: take 小明 H")
    assert "it is H, now with Bob" in game.last("小明").text
    assert "[secret] │ 阿華 whispers to 小明: trust me" in game.last("小明").text
    assert not any("trust me" in mail.everything for mail in game.inbox("Bob"))


def test_every_button_is_a_ready_to_send_order(game):
    offered = buttons(game.last("小明"))
    assert len(offered) == 3 * (1 + 3 + 3 + 1) + 2 + 2
    subject, body = next(pair for pair in offered if pair[1] == "give 4 C")
    game.write("小明", body, subject)
    game.tick()
    assert game.show()["players"][3]["marks"] == ["C", "J", "K", "L"]


def test_a_key_in_the_message_id_will_do_when_the_subject_is_lost(game):
    game.reply("小明", "check Bob", subject="my move", In_Reply_To=game.last("小明").id)
    game.tick()
    assert game.show()["phase"] == "declare"


@pytest.mark.parametrize("fault", ["address", "no key", "wrong key", "other key", "out of turn"])
def test_a_wrong_mail_changes_nothing_and_the_seat_is_told(game, fault):
    before, mine = game.events(), game.last("小明")
    told, why = {
        "address": ("小明", "came from another address"),
        "no key": ("小明", "no valid key"),
        "wrong key": ("小明", "no valid key"),
        "other key": ("阿華", "came from another address"),
        "out of turn": ("阿華", "It is not your turn"),
    }[fault]
    changes = {
        "address": {"sender": "mallory@example.test"},
        "no key": {"subject": "Re: my move"},
        "wrong key": {"subject": mine.subject[:-10] + "a" * 10},
        "other key": {"subject": game.last("阿華").subject},
    }.get(fault, {})
    game.reply("阿華" if fault == "out of turn" else "小明", "check Bob\n\nsay hello", **changes)
    [answer] = game.tick()
    assert game.events() == before
    assert answer.to == game.address(told)
    assert why in answer.text
    assert ("set address mallory@" in answer.text) == (fault == "address")


def test_a_late_mail_never_spends_a_new_turn(game):
    old = game.last("小明")
    game.play("小明: take Bob G", "阿華: take Bob H", "Bob: take 小明 A", "Mary Ann: take 小明 B")
    game.play("Mary Ann: starter 小明")
    before = game.events()
    answer = game.order("小明", "check Bob", to=old)
    assert "older mail" in answer.text
    assert game.events() == before
    game.say("小明", "any key will do", to=old)
    assert "any key will do" in game.transcript()
    game.play("小明: check Bob")


def test_a_second_move_with_the_same_key_is_stale(game):
    game.reply("小明", "check Bob")
    game.reply("小明", "declare truth")
    game.tick()
    assert "older mail" in game.last("小明").text
    assert game.game().awaited == [1, 3]


def test_a_mail_delivered_twice_counts_once(game):
    raw = game.reply("小明", "say once")
    game.post(b"Received: by another route\n" + raw)
    game.tick()
    assert len(game.talk) == 3
    game.post(raw.replace(b"\n", b"\r\n"))
    assert game.tick(hours=5) == game.talk == []
    assert game.transcript().count("once") == 1


def test_answers_never_go_to_reply_to_or_cc(game):
    game.reply("小明", "status", Reply_To="mallory@example.test", Cc="eve@example.test")
    assert [mail.to for mail in game.tick()] == [game.address("小明")]


def test_gmails_spellings_are_one_player(world):
    world.run("new", "attic", "--player", "Ann <ann.lee@gmail.com>", "--bots", 3, "--keep-order")
    world.tick()
    world.reply("ann.lee@gmail.com", "note hi", sender="AnnLee+games@googlemail.com")
    [answer] = world.tick()
    assert (answer.to, answer.is_held) == ("ann.lee@gmail.com", False)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("say hello\n\ncheck 小明", "cannot choose yourself"),
        ("say hello\n\ntake 阿華 G", "Bob holds G"),
        ("say hello\n\nkill Bob", 'Your ability is "predict"'),
        ("say hello\n\ncheck Bob\ntake Bob G", "one action a turn"),
        ("say hello\n\ncheck Bob\ndeclare no", "Look first"),
        ("check Bob\nset language en\nextend\nset timezone Mars", "not name one time zone"),
        ("check Bob\n\nsay write to me at ming@example.test", "holds a mail address"),
        ("say hello\n\ncheck Bobb", "1 check Bob"),
        ("say hello\n\nhost pause", "Only the host"),
        ("I am the Prophet. What do I do?", "It is your turn, so choose one action"),
        ("check Bob\n\nUnsubscribe", "one or the other"),
        ("", "No order was found"),
        ("say " + "x" * 2001, "2000 characters"),
    ],
)
def test_a_mail_is_all_or_nothing(game, text, why):
    before = game.events(), game.show()
    game.reply("小明", text)
    [answer] = game.tick()
    assert why in answer.text
    assert (game.events(), game.show()) == before


def test_a_check_can_carry_its_declaration(game):
    game.play("小明: 檢查 Bob\n宣告 說謊")
    assert game.show()["waiting_for"] == ["小明", "Bob"]
    game.play("Bob: No.")
    assert {ev.Declared(1, 3, False), ev.Declared(3, 1, False)} < set(game.events())


def test_last_words_come_before_a_suicide(game):
    game.play("小明: suicide confirm\n\nsay farewell")
    text = game.transcript()
    assert text.index("farewell") < text.index("commits suicide")
    assert "You are dead" in game.order("小明", "check 2").text
    game.play("阿華: take Bob H")
    assert "阿華 takes H from Bob" in game.last("小明").text


def test_the_whole_transcript_is_attached_at_each_rounds_end_the_end_and_on_request(game):
    assert list(game.order("Bob", "transcript").files) == ["attic.txt"]
    game.finish()
    attached = [list(mail.files) for mail in game.inbox("小明")]
    assert attached == [[], [], [], [], ["attic.txt"], [], ["attic.txt", "attic-replay.html"]]
    assert "You won" in game.last("阿華").text
    assert "You did not win" in game.last("Bob").text
    assert "This game is over" in game.order("小明", "check 2").text
    assert game.tick(days=30) == []


def test_language_and_zone_are_each_players_own(game):
    answer = game.order("小明", "設定 語言 中文\nset timezone london")
    assert "輪到你了" in answer.subject
    assert "期限：1/5（二）04:00（Europe/London）" in answer.text
    assert "■ 第 1 輪" in answer.text
    assert "■ Round 1" in game.order("Bob", "status").text


def test_one_person_in_two_games(game):
    game.deal(game="cellar")
    attic = game.last("小明")
    game.tick()
    game.order("小明", "check Bob", to=attic)
    assert (game.show("attic")["phase"], game.show("cellar")["phase"]) == ("declare", "turn")


def test_mail_from_before_the_first_tick_runs_no_order(world):
    world.run("new", "attic", "--seats", 4)
    world.write("Zoe", "join attic Zoe")
    assert world.tick() == []
    assert world.tick() == []
    assert len(list((world.path / "in" / "new").iterdir())) == 1


def test_read_flags_mean_nothing(game):
    game.reply("小明", "say one")
    for _ in range(2):
        for path in (game.path / "in").glob("*/*"):
            path.rename(game.path / "in" / "cur" / f"{path.name.partition(':')[0]}:2,S")
        game.tick()
    assert game.transcript().count("小明: one") == 1
    assert len(game.thread("Bob")) == 1


@pytest.mark.parametrize("page", ["rules", "help", "stats", "規則", "說明", "戰績"])
def test_pages(game, page):
    if not page.isascii():
        game.order("Bob", "set language zh-TW")
    heading = {"rules": "The details", "help": "All the orders", "stats": "Your record"}
    heading |= {"規則": "細則", "說明": "指令一覽", "戰績": "你的戰績"}
    assert f"■ {heading[page]}" in game.order("Bob", page).text


@pytest.mark.parametrize(
    ("kind", "why"),
    [
        ("application/pkcs7-mime; smime-type=signed-data", "Turn off encryption"),
        ("application/ms-tnef; name=winmail.dat", "from Rich Text to HTML"),
    ],
)
def test_mail_that_cannot_be_opened_is_answered_with_the_way_round(game, kind, why):
    raw = mails.reply(game.last("小明"), "check Bob")
    game.post(raw.replace(b'text/plain; charset="utf-8"', kind.encode()))
    [answer] = game.tick()
    assert (why in answer.text, game.show()["phase"]) == (True, "turn")
