"""init, doctor, login and serve, against real servers."""

import json
import re
import signal
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl

import aiosmtplib
import pytest

from pbem.cli import dialogue
from tests.support.faults import Proxy, posix_only
from tests.support.rig import PASSWORD, until
from tests.support.world import NAMES


def test_from_nothing_to_a_first_mail(real):
    (real.path / "pbem.yaml").unlink()
    rig = real.rig
    answers = [
        real.mailbox,
        "",
        "localhost",
        rig.imap,
        "localhost",
        rig.smtp,
        "",
        "",
        PASSWORD,
        "",
    ]
    made = real.run(
        "init",
        "--language",
        "en",
        "--ca-file",
        rig.ca_file,
        typed="".join(f"{a}\n" for a in answers),
    )
    checked = real.run("doctor")
    assert "a mail reached INBOX" in checked.output
    assert PASSWORD not in made.output + checked.output + (real.path / "pbem.yaml").read_text()
    real.run("new", "attic", *real.players(NAMES[:4]))
    command = real.run("schedule", "--print", "--scheduler", "cron").stdout.split(" ", 5)[5]
    done = subprocess.run(
        ["/bin/sh", "-c", command], cwd="/", env={"PATH": "/bin"}, capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert len(real.collect()) == 4


def test_one_command_in_chinese_corrects_an_answer_and_ends_in_a_role(real, monkeypatch):
    (real.path / "pbem.yaml").unlink()
    monkeypatch.setattr(dialogue, "is_at_a_terminal", lambda: True)
    rig, me = real.rig, real.address("小明")
    account = ["", "壞掉的地址", real.mailbox, "", "localhost", rig.imap, "localhost", 1]
    rest = [real.mailbox, me, "台北", PASSWORD, "無"]
    corrected = ["好", "", "", "", "", "", rig.smtp, ""]
    typed = "".join(f"{answer}\n" for answer in (*account, *rest, *corrected, "n", "", "小明"))
    said = real.run("init", "--ca-file", rig.ca_file, typed=typed).output
    for piece in (
        "要剛好有一個信箱地址",
        "不能是遊戲自己的信箱",
        "失敗  寄信登入",
        "正常  寄信登入",
    ):
        assert piece in said
    assert PASSWORD not in said
    [mail] = real.collect()
    assert mail.to == me
    assert "身分：" in mail.text
    checked = real.run("doctor").output
    assert "試寄一封" in checked
    assert not re.search(r"[a-z]+ [a-z]+ [a-z]+", checked)


def test_init_joins_an_app_password_and_doctor_names_one_with_spaces(real, monkeypatch):
    monkeypatch.setenv("PBEM_PASSWORD", "abcd efgh ijkl mnop")
    assert "16 letters with no spaces" in real.run("doctor", status=1).output
    real.run("init", "--force", "--address", "gm@gmail.com", typed="abcd efgh ijkl mnop\n")
    assert (real.path / "password").read_text() == "abcdefghijklmnop\n"


def test_outlooks_disabled_smtp_has_a_mend_of_its_own(real, monkeypatch):
    async def refuse(*_):
        words = "5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled for the Mailbox"
        raise aiosmtplib.SMTPAuthenticationError(535, words)

    monkeypatch.setattr(aiosmtplib.SMTP, "login", refuse)
    assert "no login mends that" in real.run("doctor", status=1).output


@pytest.mark.parametrize(
    ("side", "change", "finding", "mend"),
    [
        ("inbox", {"ca_file": None}, "FAIL  IMAP TLS", "ca_file"),
        ("outbox", {"tls": "implicit"}, "FAIL  SMTP TLS", "tls fits the port"),
        ("inbox", {"port": 1}, "cannot connect", "check host and port"),
        ("outbox", {"user": "someone@elsewhere.test"}, "FAIL  SMTP login", "check user"),
        ("inbox", {"password_env": "NOT_SET"}, "NOT_SET is not set", "check user"),
        (
            "inbox",
            {"user": "other@example.test", "timeout": 1},
            "FAIL  round trip",
            "no filter moves",
        ),
        ("inbox", {"hots": "x"}, "FAIL  config", "correct pbem.yaml"),
    ],
)
def test_doctor_says_how_to_mend_a_server(real, side, change, finding, mend):
    real.server(side, **change)
    output = real.run("doctor", status=1).output
    assert finding in output
    assert mend in output


@posix_only
def test_doctor_checks_permissions_the_last_tick_and_the_backlog(game):
    assert "1 games running, 0 mails to send" in game.run("doctor").output
    (game.path / "games" / "attic.yaml").chmod(0o644)
    (game.path / "games" / "cellar.yaml").touch(0o600)
    game.now = game.now.replace(day=5)
    output = game.run("doctor", status=1).output
    for piece in (
        "chmod -R go-rwx",
        "FAIL  last tick    24 h ago",
        "run `pbem schedule`",
        "pbem restore cellar",
        "1 mails to send",
    ):
        assert piece in output


class Authority(BaseHTTPRequestHandler):
    """The rig takes its password as a bearer token, and no other."""

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.server.forms.append(form)
        answer = self.server.answers.pop(0)
        self.send_response(400 if "error" in answer else 200)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *details):
        pass


@pytest.fixture
def authority(real):
    with HTTPServer(("127.0.0.1", 0), Authority) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        real.config["oauth"] = {
            "client_id": "app",
            "device_url": f"{url}/device",
            "token_url": f"{url}/token",
        }
        real.server("inbox", password_env=None)
        real.server("outbox", password_env=None)
        device = {"device_code": "d", "user_code": "WXYZ", "verification_uri": url, "interval": 0}
        server.forms, server.answers = [], [device, {"error": "authorization_pending"}]
        yield server
        server.shutdown()


def token(access, refresh, lifetime=3600):
    return {"access_token": access, "expires_in": lifetime} | (
        {"refresh_token": refresh} if refresh else {}
    )


@pytest.mark.parametrize("first", [token(PASSWORD, "r1", lifetime=0), token("revoked", "r1")])
def test_oauth_signs_in_and_renews_a_token_that_expired_or_was_revoked(real, authority, first):
    real.deal()
    real.tick(status=1)
    assert "pbem login" in real.output
    authority.answers += [first, token(PASSWORD, "r2", lifetime=0), token(PASSWORD, None)]
    assert "enter the code WXYZ" in real.run("login").output
    assert "offline_access" in authority.forms[0]["scope"]
    assert len(real.tick()) == 4
    real.play("小明: check Bob")
    assert [form["refresh_token"] for form in authority.forms[3:]] == ["r1", "r2"]
    assert "refresh: r2" in (real.path / "state" / "oauth.yaml").read_text()


def test_a_refresh_token_that_no_longer_works(real, authority):
    authority.answers += [token(PASSWORD, "r1-secret", lifetime=0), {"error": "invalid_grant"}]
    real.run("login")
    real.tick(status=1)
    assert "(invalid_grant); run `pbem login`" in real.output
    assert "r1-secret" not in real.output + real.log


def test_the_sign_in_server_s_own_words_are_shown(real, authority):
    said = "AADSTS70002: The client must be marked as 'mobile'. Trace ID: 1 Correlation ID: 2"
    authority.answers[:] = [{"error": "invalid_client", "error_description": said}]
    output = real.run("login", status=1).output
    assert ("must be marked as 'mobile'" in output, "Trace ID" in output) == (True, False)


def test_a_passing_fault_of_the_sign_in_server_is_tried_again(real, authority):
    busy = {"error": "temporarily_unavailable"}
    authority.answers += [token(PASSWORD, "r1", lifetime=0), busy, token(PASSWORD, "r2")]
    real.run("login")
    real.deal()
    assert len(real.tick()) == 4


@pytest.mark.parametrize(
    ("is_trusted", "mend"), [(True, "strict mode of Python 3.13"), (False, "lacks the root")]
)
def test_doctor_names_what_is_wrong_with_a_chain(real, tmp_path, monkeypatch, is_trusted, mend):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    for options in (  # the authority lacks a key usage
        "-subj /CN=authority -keyout ca.key -out ca.pem",
        "-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA ca.pem -CAkey ca.key "
        "-addext basicConstraints=CA:FALSE -keyout leaf.key -out leaf.pem",
    ):
        subprocess.run(f"{make} {options}".split(), cwd=tmp_path, check=True, capture_output=True)
    served = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    served.load_cert_chain(tmp_path / "leaf.pem", tmp_path / "leaf.key")
    usual = ssl.create_default_context

    def as_in_python_3_13(*args, **options):
        context = usual(*args, **options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    def shake_hands():
        with suppress(OSError), listener.accept()[0] as client:
            served.wrap_socket(client, server_side=True).close()

    monkeypatch.setattr(ssl, "create_default_context", as_in_python_3_13)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=shake_hands, daemon=True).start()
        port = listener.getsockname()[1]
        real.server(
            "inbox", port=port, tls="implicit", ca_file=str(tmp_path / "ca.pem") * is_trusted
        )
        assert mend in real.run("doctor", status=1).output


@posix_only
@pytest.mark.parametrize("transport", ["world", "real"])
@pytest.mark.slow
def test_serve_answers_reconnects_and_stops_cleanly(request, transport):
    world = request.getfixturevalue(transport)

    def gets(who, text):
        def arrived():
            world.collect()
            return any(text in mail.text for mail in world.inbox(who))

        until(arrived, text)  # sooner than the daemon would wake by itself

    with closing(Proxy(world.rig.imaps if transport == "real" else 1)) as proxy:
        if transport == "real":
            world.server("inbox", port=proxy.port)
        command = [sys.executable, "-m", "pbem", *world.arguments("serve")]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as daemon:
            try:
                until((world.path / "state" / "desk.yaml").exists, "the first tick")
                world.deal()
                gets("小明", "Your turn")
                world.reply("小明", "take Bob H")
                gets("阿華", "Your turn")
                proxy.cut()
                world.reply("阿華", "take Bob G")
                gets("Bob", "Your turn")
            finally:
                daemon.send_signal(signal.SIGTERM)
            assert daemon.wait(20) == 0
            assert b"Traceback" not in daemon.stderr.read()
