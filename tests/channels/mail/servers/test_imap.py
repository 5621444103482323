"""What providers' IMAP servers do and Dovecot does not, played by a relay in front of it."""

import re
import socket
import threading
from contextlib import suppress

import pytest

from tests.support import mails


class Relay:
    """Passes commands on to Dovecot, unless `answer` gives a reply of its own for one."""

    def __init__(self, port):
        self._target, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.port, self.commands, self.answer = self._listener.getsockname()[1], [], lambda _: None
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, server = (
                    self._listener.accept()[0],
                    socket.create_connection(("127.0.0.1", self._target)),
                )
                threading.Thread(target=self._down, args=[server, client], daemon=True).start()
                threading.Thread(target=self._up, args=[client, server], daemon=True).start()

    def _down(self, server, client):
        with suppress(OSError), server:
            while data := server.recv(2**16):
                client.sendall(data)

    def _up(self, client, server):
        with suppress(OSError), client, client.makefile("rb") as lines:
            for line in lines:
                tag, _, command = line.decode().partition(" ")
                self.commands.append(command)
                if (own := self.answer(command)) == "hang up":
                    client.shutdown(socket.SHUT_RDWR)
                    return
                client.sendall(f"{tag} {own}\r\n".encode()) if own else server.sendall(line)


@pytest.fixture
def relay(real):
    relay = Relay(real.rig.imap)
    real.server("inbox", host="127.0.0.1", port=relay.port, tls="none")
    real.deal()
    real.tick()
    yield relay
    relay._listener.close()


def withholding(uid, reply, item="BODY"):
    def answer(command):
        asked = re.match(rf"UID FETCH ([\d,:]+) .*{item}", command)
        return reply if asked and str(uid) in re.split("[,:]", asked[1]) else None

    return answer


@pytest.mark.parametrize("item", ["BODY", "RFC822.SIZE"])
def test_a_mail_whose_fetch_comes_back_empty_is_tried_again_and_its_deadline_waits(
    real, relay, item
):
    real.reply("小明", "take Bob H")
    relay.answer = withholding(1, "OK FETCH completed", item)
    real.tick(hours=25)
    assert real.show()["waiting_for"] == ["小明"]
    relay.answer = lambda _: None
    real.tick(minutes=2)
    assert "小明 takes H" in real.transcript()


def test_a_mail_that_can_never_be_fetched_is_set_aside_and_blocks_no_other(real, relay):
    real.reply("Bob", "say poison")
    real.reply("小明", "take Bob H")
    relay.answer = withholding(1, "NO [UNAVAILABLE] UID FETCH Server error while fetching messages")
    for _ in range(4):
        real.tick(minutes=2)
        assert real.show()["waiting_for"] == ["阿華"]
    real.tick(status=1, minutes=2)
    assert "will not hand it over" in real.last("admin").text
    real.wait(hours=24)
    assert real.show()["players"][1]["bot"]
    relay.answer = lambda _: None
    real.tick(hours=1)
    assert real.transcript().count("poison") == 1


def test_a_first_read_that_is_cut_off_goes_on_from_where_it_was(real, relay):
    with real.rig.reader(real.mailbox) as imap:
        for n in range(230):
            imap.append("INBOX", None, None, mails.write("old@example.test", str(n), "help"))
    real.reply("小明", "take Bob H")
    for name in ("desk.yaml", "desk.copy.yaml"):
        (real.path / "state" / name).unlink()
    relay.answer = withholding(201, "hang up")
    real.tick(status=1)
    relay.answer, relay.commands = lambda _: None, []
    assert len(real.tick()) == 4
    assert {c.split()[2][:4] for c in relay.commands if "UID FETCH" in c} == {"201,"}


def test_id_is_sent_to_a_server_that_wants_it(real, relay):
    def answer(command):
        is_named = any(c.startswith("ID (") for c in relay.commands)
        return "NO SELECT Unsafe Login" if command.startswith("EXAMINE") and not is_named else None

    relay.answer = answer
    real.play("小明: take Bob H")
    assert any("pbem" in command for command in relay.commands if command.startswith("ID"))


def test_doctor_names_the_cause_when_imap_is_switched_off(real, relay):
    relay.answer = lambda c: (
        "BAD User is authenticated but not connected." if c.startswith("LIST") else None
    )
    assert "turn on IMAP" in real.run("doctor", status=1).stdout


@pytest.mark.parametrize("folder", ["Junk E-mail", "&V4NXPpCuTvY-", "&V4NXPpb7kPU-"])
def test_spam_folders_are_known_by_their_other_names(real, relay, folder):
    with real.rig.reader(real.mailbox) as imap:
        imap.create(f'"{folder}"')
        imap.append(f'"{folder}"', None, None, mails.reply(real.last("小明"), "take Bob H"))
    assert len(real.tick()) == 4


def test_a_spam_folder_that_will_not_open_is_named_once_and_stops_nothing(real, relay):
    with real.rig.reader(real.mailbox) as imap:
        imap.create("Unwanted")
    relay.answer = lambda command: (
        "NO No access" if re.match('EXAMINE "?Unwanted', command) else None
    )
    real.reply("小明", "take Bob G")
    real.tick(status=1)
    assert "the IMAP folder Unwanted will not open" in real.output
    assert "小明 takes G from Bob" in real.transcript()
    real.wait(hours=24)
    assert real.show()["players"][1]["bot"]  # so 阿華's deadline fell
    assert len(real.inbox("admin")) == 1


def test_an_inbox_that_will_not_open_is_named(real, relay):
    relay.answer = lambda command: "NO No access" if command.startswith("EXAMINE") else None
    real.tick(status=1)
    assert "the folder INBOX will not open" in real.output
