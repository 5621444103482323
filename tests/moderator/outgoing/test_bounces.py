"""A bounce costs a seat only on strong evidence, and our account's trouble costs nobody anything."""

from datetime import timedelta

import pytest

from pbem.channels.mail.blame import blame
from pbem.channels.mail.reading.read import read
from pbem.moderator.home import Home
from pbem.moderator.tick import tick
from tests.support import mails
from tests.support.world import NAMES

LIMIT = "You have reached a limit for sending mail. Your message was not sent."


def bots(world):
    return [player["name"] for player in world.show()["players"] if player["bot"]]


@pytest.mark.parametrize(
    ("answer", "whose"),
    [
        ("550 5.1.90 You've reached your daily limit for message recipients", "account"),
        ("550 5.1.8 Access denied, bad outbound sender", "account"),
        ("550 5.1.0 <gm@example.test> sender rejected", "account"),
        ("554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException", "account"),
        ("550 5.1.1 User has exceeded its hourly sending limit", "account"),
        ("** Message blocked ** 550 5.4.1 Recipient address rejected: Access denied", "other"),
        ("550 5.1.1 The mailbox is full", "other"),
        ("5.1.0 - Unknown address error 550-'5.2.2 over quota'", "other"),
        ("550 Request failed; Mailbox unavailable", "other"),
        ("550 5.1.4 ambiguous", "other"),
        ("550 5.1.1 <quota@example.test>: no such user", "gone"),
        ("550 5.1.10 null MX", "gone"),
        ("550 5.1.351 Remote server returned unknown recipient", "gone"),
        ("550 #5.1.0 Address rejected.", "gone"),
        ("550 5.5.0 Requested action not taken: mailbox unavailable", "gone"),
    ],
)
def test_an_answer_is_judged_by_its_kind(answer, whose):
    assert blame(answer) == whose


@pytest.mark.parametrize(
    ("status", "words"), [("5.0.0", LIMIT), ("5.1.1", "no such user"), ("5.7.1", "no")]
)
def test_when_everyones_mail_comes_back_it_is_an_outage_and_all_is_owed_again(game, status, words):
    for _ in range(3):
        for name in NAMES[:4]:
            game.post(mails.bounce(game.last(name), status, diagnostic=words))
        assert game.tick(status=1, hours=30) == []
        assert (game.show()["deadline"], bots(game), "bouncing" in game.output) == (None, [], True)
        again = game.tick(hours=1)
        assert ["How to play" in mail.text for mail in again] == [True] * 4
    assert game.show()["deadline"] == "2027-01-09T09:00:00+08:00"


def test_one_bounce_in_each_of_two_games_is_an_outage_if_nobody_else_was_mailed(game):
    game.deal(game="cellar")
    game.tick()
    for name in ("attic", "cellar"):
        game.run("host", "resend", name, "Bob" if name == "attic" else "阿華")
    for mail in game.tick(minutes=1):
        game.post(mails.bounce(mail))
    game.tick(status=1, minutes=1)
    assert not any(p["bot"] for name in ("attic", "cellar") for p in game.show(name)["players"])


def test_two_addresses_that_are_gone_are_not_an_outage_for_ever(game):
    gone, sent = {game.last(name).to for name in ("阿華", "Bob")}, []
    game.tick(minutes=1)
    for name in ("阿華", "Bob"):
        game.run("host", "resend", "attic", name)
    for _ in range(12):
        for mail in sent:
            if mail.to in gone:
                game.post(mails.bounce(mail))
        game.now += timedelta(minutes=30)
        problems = tick(Home(game.path, game.now))
        sent = game.collect()
    assert (len(bots(game)), problems) == (2, [])


def test_a_limit_that_is_reached_halfway_is_an_outage_too(game):
    game.play("小明: take Bob H")
    for name in ("阿華", "Bob"):
        game.post(mails.bounce(game.last(name), "5.0.0", diagnostic=LIMIT))
    game.tick(status=1, minutes=1)
    assert ["小明 takes H" in mail.text for mail in game.tick(minutes=1)] == [True, True]


def test_an_account_that_keeps_bouncing_is_tried_less_and_less_often(game):
    sent, tries = [game.last(name) for name in NAMES[:4]], 0
    for _ in range(60):
        for mail in sent:
            game.post(mails.bounce(mail, "5.0.0", diagnostic=LIMIT))
        game.now += timedelta(minutes=2)
        tick(Home(game.path, game.now))
        sent = game.collect()
        tries += bool(sent)
    assert 4 < tries < 12


def test_one_players_forged_bounces_stop_nothing_and_buy_one_turn(game):
    for _ in range(8):
        game.post(mails.bounce(game.last("小明"), "5.0.0", diagnostic=LIMIT))
        game.tick(hours=6)
    assert game.show()["waiting_for"] != ["小明"]


def test_one_bounce_is_an_outage_if_our_own_test_mail_bounces_too(game):
    game.post(mails.bounce(game.last("小明"), "5.0.0", diagnostic=LIMIT))
    game.tick()
    for who in ("gm", "小明"):
        game.post(mails.bounce(game.last(who), "5.0.0", diagnostic=LIMIT))
    game.tick(status=1, hours=30)
    assert (game.show()["deadline"], bots(game)) == (None, [])


@pytest.mark.parametrize(
    "bounce",
    [
        {"recipient": "bob@forwarded.example.test"},
        {"action": "delayed"},
        {"status": "5.1.0", "diagnostic": "550 5.1.0 sender rejected"},
        {"diagnostic": "550 5.1.1 mailbox full"},
    ],
)
def test_weak_evidence_costs_no_seat(game, bounce):
    game.post(mails.bounce(game.last("Bob"), **bounce))
    game.tick()
    assert (bots(game), "a bounce" in game.log or "no failure" in game.log) == ([], True)


@pytest.mark.parametrize(
    ("sender", "subject"),
    [
        ("no-reply@example.test", "Oops"),
        ("<>", "Notice"),
        ("x-admin@example.test", "Loop Alert (x ML)"),
    ],
)
def test_a_bounce_with_no_report_and_no_daemon_is_known(sender, subject):
    assert read(f"From: {sender}\nSubject: {subject}\n\nhelp".encode()).kind == "bounce"


def test_a_responder_with_a_no_reply_address_is_no_bounce():
    head = "From: noreply@example.test\nAuto-Submitted: auto-replied\nSubject: Thanks"
    assert read(f"{head}\n\nWe will write soon.\n".encode()).kind == "auto-reply"


@pytest.mark.parametrize("is_ours", [False, True])
def test_the_bounce_of_a_lone_mail_costs_a_seat_only_with_more_evidence(game, is_ours):
    game.run("host", "resend", "attic", "Bob")
    game.tick(minutes=1)
    game.tick(minutes=1)
    game.post(mails.bounce(game.order("Bob", "status")))
    again = game.tick(minutes=1)
    assert bots(game) == []
    assert {mail.to for mail in again} == {game.address("Bob"), game.mailbox}
    for mail in again if is_ours else [game.last("Bob")]:
        game.post(mails.bounce(mail))
    game.tick(status=int(is_ours), minutes=1)
    assert bots(game) == ([] if is_ours else ["Bob"])


@pytest.mark.parametrize(
    "words", ["550 5.7.1 Message rejected", "550 5.1.1 no such user", "550 no"]
)
def test_when_the_only_players_mail_comes_back_we_suspect_ourselves(world, words):
    world.run("new", "attic", *world.players(["小明"]), "--bots", 3)
    sent, alarms = world.tick(), 0
    for _ in range(12):
        for mail in (mail for mail in sent if mail.to != world.mailbox):
            world.post(mails.bounce(mail, "5.0.0", diagnostic=words))
        sent = world.tick(status=None, hours=9)
        alarms += "bouncing" in world.output
    assert "小明" not in bots(world)
    assert "Time ran out" not in world.transcript()
    assert alarms >= 5
    assert "sign in on the web" in world.run("doctor", status=None).output


def test_gmails_link_alone_blames_our_account():
    assert (
        blame("5.7.1 Message rejected. See https://support.google.com/mail/answer/69585")
        == "account"
    )
