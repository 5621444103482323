"""Mail as a player's own program reads and writes it, with none of pbem's code."""

import re
from email import message_from_bytes, policy
from email.header import Header, decode_header, make_header
from email.mime.text import MIMEText
from functools import cached_property
from itertools import count

import uao

uao.register_uao()
_ids = count()


class Mail:
    def __init__(self, raw):
        self.raw = raw
        self._head = message_from_bytes(re.split(rb"\n\r?\n", raw, maxsplit=1)[0])
        self.to, self.id = self._head["To"], self._head["Message-ID"]

    @cached_property
    def message(self):
        return message_from_bytes(self.raw, policy=policy.compat32)

    @cached_property
    def subject(self):
        return str(make_header(decode_header(re.sub(r"\r?\n", "", self._head["Subject"]))))

    def _body(self, kind):
        if self.is_for_a_bbs:
            body = self.raw.replace(b"\r\n", b"\n").partition(b"\n\n")[2]
            return body.decode("big5-uao") if kind == "text/plain" else ""
        part = next(p for p in self.message.walk() if p.get_content_type() == kind)
        return part.get_payload(decode=True).decode()

    @property
    def is_for_a_bbs(self):
        return self.message.get_content_charset() == "big5"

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
    def is_talk(self):
        return bool(re.search("table talk|討論串", self.subject))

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
    """Typed above the quote, as Gmail in Chinese lays it out, or else as a BBS does."""
    if mail.is_for_a_bbs:
        return reply_on_a_bbs(mail, text, **headers)
    quoted = "".join(f"> {line}\n" for line in mail.text.splitlines())
    body = (
        f"{text}\n\n儀式主持人 <gm@example.test> 於 2027年1月4日 週一 晚上10:56寫道：\n\n{quoted}"
    )
    subject = f"Re: {mail.subject}" if subject is None else subject
    to = re.search("<(.*)>", mail.message["From"])[1]
    return write(sender or mail.to, subject, body, to, **headers)


IP, SIGNATURE = "203.0.113.77", "\x1b[1;33m簽名檔\x1b[m\n: 自殺 確認\n說 我的簽名"


def from_a_bbs(sender, title, body, **headers):
    """As pttbbs's gateway sends it. A title is cut at 64 bytes, even in half a character."""
    word = "".join(f"={byte:02X}" for byte in title.encode("big5-uao")[:64])
    message_id = headers.get("Message_ID", f"<{next(_ids)}.outmail@ptt.cc>")
    head = (
        f"From: {sender} <{sender}>\nTo: gm@example.test\nSubject: =?big5?Q?{word}?=\n"
        'Mime-Version: 1.0\nContent-Type: text/plain; charset="big5"\n'
        f"Content-Transfer-Encoding: 8bit\nMessage-Id: {message_id}\n\n"
    )
    origin = f"\n--\n※ 發信站: 批踢踢實業坊(ptt.cc), 來自: {IP} (臺灣)\n"
    return (head + body + origin).encode("big5-uao")


def reply_on_a_bbs(mail, text, prefix=": ", layout="{text}\n{header}\n{quote}", **headers):
    quote = "".join(f"{prefix}{line}\n" for line in mail.text.splitlines() if line or not prefix)
    header = "※ 引述《gm@example.test (The Ritual)》之銘言："
    body = layout.format(text=text, header=header, quote=quote) + f"\n--\n{SIGNATURE}\n"
    return from_a_bbs(mail.to, f"Re: {mail.subject}", body, **headers)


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
