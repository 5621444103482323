"""Mail as a player's own program reads and writes it, with none of pbem's code."""

import re
from email import message_from_bytes, policy
from email.header import Header, decode_header, make_header
from email.mime.text import MIMEText
from functools import cached_property
from itertools import count

_ids = count()


class Mail:
    def __init__(self, raw):
        self.raw = raw
        self.message = message_from_bytes(raw, policy=policy.compat32)
        self.to, self.id = self.message["To"], self.message["Message-ID"]

    @cached_property
    def subject(self):
        return str(make_header(decode_header(re.sub(r"\r?\n", "", self.message["Subject"]))))

    def _body(self, kind):
        part = next(p for p in self.message.walk() if p.get_content_type() == kind)
        return part.get_payload(decode=True).decode()

    @cached_property
    def text(self):
        return self._body("text/plain")

    @cached_property
    def html(self):
        return self._body("text/html")

    @property
    def files(self):
        named = (part for part in self.message.walk() if part.get_filename())
        return {part.get_filename(): part.get_payload(decode=True).decode() for part in named}

    @property
    def everything(self):
        return "\n".join([self.subject, self.text, self.html, *self.files.values()])

    @property
    def is_held(self):
        """Whether it says that a mail was refused or asked about."""
        return bool(re.search("Not done yet|還沒有執行", self.subject))

    @property
    def key(self):
        return self.subject.rpartition("#")[2]


def write(sender, subject, text, to="gm@example.test", kind="plain", **headers):
    message = MIMEText(text, kind, "utf-8")
    message["From"], message["To"] = sender, to
    message["Subject"] = Header(subject, "utf-8")
    headers.setdefault("Message_ID", f"<{next(_ids)}@player.example.test>")
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    return message.as_bytes()


def reply(mail, text, sender=None, subject=None, **headers):
    """Typed above the quote, as Gmail in Chinese lays it out."""
    quoted = "".join(f"> {line}\n" for line in mail.text.splitlines())
    body = (
        f"{text}\n\n儀式主持人 <gm@example.test> 於 2027年1月4日 週一 晚上10:56寫道：\n\n{quoted}"
    )
    subject = f"Re: {mail.subject}" if subject is None else subject
    to = re.search("<(.*)>", mail.message["From"])[1]
    return write(sender or mail.to, subject, body, to, **headers)


def bounce(mail, status="5.1.1", action="failed", diagnostic="", recipient=None):
    head = mail.raw.replace(b"\r\n", b"\n").partition(b"\n\n")[0].decode()
    return f"""Return-Path: <>
From: MAILER-DAEMON@mx.example.test
Subject: Undelivered Mail Returned to Sender
Message-ID: <{next(_ids)}@mx.example.test>
Content-Type: multipart/report; report-type=delivery-status; boundary=x

--x
Content-Type: message/delivery-status

Final-Recipient: rfc822; {recipient or mail.to}
Action: {action}
Status: {status}
Diagnostic-Code: smtp; {diagnostic}

--x
Content-Type: text/rfc822-headers

{head}
--x--
""".encode()
