"""Answers that Postfix cannot be made to give."""

import asyncio

import aiosmtplib
import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from pbem.channels.mail.servers import smtp
from tests.support.mails import Mail
from tests.support.rig import free_ports


class Server:
    def __init__(self):
        self.taken, self.logins, self.answer = [], 0, lambda stage, address: None
        self.delay, self.options = 0, []

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        self.options.append(options)
        return self.answer("MAIL", len(self.taken)) or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.answer("RCPT", address) or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        refusal = self.answer("DATA", envelope.rcpt_tos[0])
        self.taken += [] if refusal else [envelope]
        await asyncio.sleep(self.delay)
        return refusal or "250 OK"

    def log_in(self, *details):
        self.logins += 1
        return AuthResult(success=True)


@pytest.fixture
def server(world, monkeypatch):
    handler, [port] = Server(), free_ports(1)
    controller = Controller(
        handler,
        "127.0.0.1",
        port,
        server_hostname="localhost",
        authenticator=handler.log_in,
        auth_require_tls=False,
    )
    controller.start()
    monkeypatch.setenv("PBEM_PASSWORD", "hunter2")
    world.configure(outbox={"smtp": {"host": "127.0.0.1", "port": port, "tls": "none"}})
    world.deal()
    yield handler
    controller.stop()


def test_each_mail_has_one_recipient_and_its_own_date_and_id(world, server):
    world.tick()
    assert [len(envelope.rcpt_tos) for envelope in server.taken] == [1] * 4
    assert all(
        b"\r\nDate: " in e.content and b"\r\nMessage-ID: " in e.content for e in server.taken
    )


@pytest.mark.parametrize("takes_8_bits", [True, False])
def test_8_bit_mail_goes_only_to_a_server_that_offers_to_take_it(
    world, server, monkeypatch, takes_8_bits
):
    if not takes_8_bits:
        offers = aiosmtplib.SMTP.supports_extension
        monkeypatch.setattr(
            aiosmtplib.SMTP,
            "supports_extension",
            lambda self, name: name != "8bitmime" and offers(self, name),
        )
    world.run("host", "abort", "attic")
    world.on_ptt = {"小明"}
    world.deal(game="cellar")
    world.tick(status=None)
    to_ptt = [envelope for envelope in server.taken if "ptt.cc" in envelope.rcpt_tos[0]]
    assert len(to_ptt) == takes_8_bits
    assert all("SIZE=" in " ".join(options) for options in server.options)
    assert any("BODY=8BITMIME" in options for options in server.options) == takes_8_bits


def test_no_password_goes_to_a_server_without_starttls(world, server):
    world.config["outbox"]["smtp"] |= {"tls": "starttls", "password_env": "PBEM_PASSWORD"}
    world.configure()
    world.tick(status=1)
    assert ("TLS failed" in world.output, server.logins, server.taken) == (True, 0, [])


@pytest.mark.parametrize(
    ("stage", "answer"),
    [
        ("MAIL", "451 4.3.0 Try later"),
        ("MAIL", "550 5.7.1 Not your address"),
        ("RCPT", "451 4.3.0 Try later"),
        ("RCPT", "550 5.7.1 Nobody may send"),
        ("RCPT", "421 4.7.0 Closing"),
        ("RCPT", "550 5.1.90 You've reached your daily limit for message recipients"),
        ("RCPT", "550 5.1.8 Access denied, bad outbound sender"),
        ("RCPT", "550 5.1.1 No"),
        ("DATA", "550 5.1.1 No"),
        ("DATA", "550 Request failed; Mailbox unavailable"),
        ("DATA", "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"),
        ("DATA", "451 4.3.0 Queue file error"),
        ("DATA", "550 5.4.5 Daily user sending limit exceeded"),
        ("DATA", "554 5.2.0 OutboundSpamException"),
    ],
)
def test_a_refusal_of_everyone_is_an_outage(world, server, stage, answer):
    server.answer = lambda at, _: answer if at == stage else None
    world.tick(status=1)
    world.tick(status=1, hours=20)
    assert world.show()["deadline"] is None
    server.answer = lambda *_: None
    world.tick(days=3)
    assert [envelope.rcpt_tos for envelope in server.taken[4:]] == [["admin@example.test"]]
    assert not any(player["bot"] for player in world.show()["players"])


@pytest.mark.parametrize(
    ("stage", "answer"),
    [
        ("RCPT", "450 4.2.0 Greylisted"),
        ("RCPT", "550 5.7.1 Blocked"),
        ("DATA", "554 5.7.1 Spam"),
        ("DATA", "451 4.3.0 Later"),
    ],
)
def test_a_refusal_of_one_recipient_holds_up_nobody_else(world, server, stage, answer):
    server.answer = lambda at, address: (
        answer if (at, address) == (stage, "ming@example.test") else None
    )
    world.tick()
    assert len(server.taken) == 3
    world.tick()
    assert world.show()["deadline"] == "2027-01-06T12:00:00+08:00"
    server.answer = lambda *_: None
    world.tick(hours=2)
    assert (len(server.taken), world.show()["deadline"]) == (4, "2027-01-05T14:00:00+08:00")


def test_a_server_that_closes_after_a_few_mails_is_dialled_again(world, server):
    refusals = ["421 4.7.0 Enough for one connection"]
    server.answer = lambda at, taken: (
        refusals.pop() if (at, taken) == ("MAIL", 2) and refusals else None
    )
    world.tick()
    assert len(server.taken) == 4


def test_everyone_but_ourselves_refused_is_still_an_outage(world, server):
    server.answer = lambda at, to: (
        "550 5.1.1 No such user" if at == "RCPT" and to != world.mailbox else None
    )
    for _ in range(3):
        world.tick(status=1, days=1)
    assert [player["bot"] for player in world.show()["players"]] == [False] * 4


def test_a_refusal_of_the_only_mail_in_a_tick_is_tested_before_it_is_believed(world, server):
    world.tick()
    server.answer = lambda at, _: "550 5.1.1 No" if at == "DATA" else None
    world.tick(status=1, hours=18)  # the reminder
    world.tick(status=1, hours=18)
    assert (world.show()["waiting_for"], world.show()["players"][0]["bot"]) == (["小明"], False)


def test_two_dead_addresses_alone_do_not_stop_a_game_for_ever(world, server):
    world.tick()
    for name in ("阿華", "Bob"):
        world.run("host", "resend", "attic", name)
    world.configure(admin=None)
    dead = (world.address("阿華"), world.address("Bob"))
    server.answer = lambda at, to: "550 5.1.1 No such user" if at == "RCPT" and to in dead else None
    world.tick()
    assert [player["bot"] for player in world.show()["players"]] == [False, True, True, False]


def recipients(server):
    return [envelope.rcpt_tos[0].partition("@")[0] for envelope in server.taken]


def test_a_slow_answer_to_the_end_of_a_mail_is_waited_for(world, server):
    world.config["outbox"]["smtp"]["timeout"] = 1
    world.configure()
    server.delay = 1.3
    world.tick()
    world.tick(minutes=1)
    assert recipients(server) == ["ming", "hua", "bob", "mary"]


def test_a_server_that_never_answers_it_gets_each_mail_twice_at_most(world, server, monkeypatch):
    monkeypatch.setattr(smtp, "_PATIENCE_AFTER_DATA", 0.005)
    server.delay = 1
    for _ in range(8):
        world.tick(status=1, minutes=31)
    assert recipients(server) == ["ming", "ming", "hua", "hua", "bob", "bob", "mary", "mary"]


@pytest.mark.parametrize("stage", ["MAIL", "DATA"])
def test_a_mail_that_is_too_large_goes_without_its_attachments(world, server, stage):
    world.tick()
    world.reply("Bob", "transcript", Mail(server.taken[2].content))
    world.reply("小明", "take Bob G", Mail(server.taken[0].content))
    refusals = []

    def refuse_the_third(at, _):
        if at == stage and len(server.taken) == 6 and not refusals:
            refusals.append("552 5.3.4 Message size exceeds fixed limit")
            return refusals[0]
        return None

    server.answer = refuse_the_third
    world.tick()
    assert recipients(server)[4:] == ["hua", "ming", "bob", "mary"]
    mail = Mail(server.taken[6].content)
    assert mail.files == {}
    assert "would not take this mail with its attachments" in mail.text


def test_words_that_blame_our_account_are_disproved_by_mail_that_gets_through(world, server):
    blocked = "550 5.7.1 Relaying denied"
    server.answer = lambda stage, to: blocked if to == "ming@example.test" else None
    world.tick()
    assert recipients(server) == ["hua", "bob", "mary"]
