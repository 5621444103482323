import base64
import quopri

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.channels.mail.reading.mime import identity
from pbem.channels.mail.reading.read import read
from pbem.orders import reading
from pbem.orders.roster import Roster
from pbem.orders.writer import Writer
from tests.support import mails
from tests.support.effort import every

OLD = "檢查 美玲\n你的身分是祭司"
QUOTED = "> 檢查 美玲\n> 你的身分是祭司"
GM = "主持人 <gm@example.test>"


def mail(body, head="Content-Type: text/plain; charset=utf-8"):
    body = body if isinstance(body, bytes) else body.encode()
    return f"From: Hao <hao@example.test>\nSubject: Re: hello\n{head}\n\n".encode() + body


@pytest.mark.parametrize(
    "body",
    [
        f"拿 Dev G\n\n{GM} 於 2027年1月4日 週一 晚上10:56寫道：\n\n{QUOTED}",
        f"拿 Dev G\n\n在 2027年1月4日週一 21:19，主持人 <\ngm@example.test> 寫\n道：\n{QUOTED}",
        f"拿 Dev G\n\n{GM} 于2027年1月4日周一 22:27写道：\n{OLD}",
        f"拿 Dev G\n\n從我的 iPhone 傳送\n\n> {GM} 於 2027年1月4日 下午9:35 寫道：\n>\n{QUOTED}",
        f"{GM} 於 2027/1/4 下午5:22 寫道:\n{QUOTED}\n\n拿 Dev G\n\n-- \n志豪",
        "> 檢查 美玲\n拿 Dev G\n> 你的身分是祭司",
        f"拿 Dev G\n\n取得 iOS 版 Outlook<https://example.test/o>\n{'_' * 32}\n寄件者: {GM}\n寄件日期: 週一\n收件者: 志豪\n主旨: x\n\n{OLD}",
        f"拿 Dev G\n從: {GM}\n至: hao\n主旨: x\n\n{OLD}",
        f"拿 Dev G\n-----邮件原件-----\n发件人: {GM}\n{OLD}",
        f"拿 Dev G\n\n发自我的iPhone\n------------------&nbsp;原始邮件&nbsp;------------------\n{OLD}",
        f"拿 Dev G\n---- 回复的原邮件 ----\n{OLD}",
        f"拿 Dev GSent from my Galaxy-------- Original message --------From: {GM} {OLD}",
        f"拿 Dev G\n\nOn Mon, Jan 4, 2027 at 9:03 PM {GM}\nwrote:\n\n{QUOTED}",
        f"拿 Dev G儀式主持人 於 2027-01-04 20:24 寫到:\n{QUOTED}",
        f'拿 Dev G"儀式主持人" <gm@example.test> 於 2027年1月4日 週一 晚上10:56寫道：\n{QUOTED}',
        f"拿 Dev GOn 2027-01-04 20:24, The Ritual wrote:\n{QUOTED}",
        f"拿 Dev G On Mon, Jan 4, 2027 at 9:03 PM {GM}\nwrote:\n\n{QUOTED}",
        f"拿 Dev G在 2027-01-04 20:24，儀式主持人 写道：\n{QUOTED}",
        f"拿 Dev G\nSent from my iPhoneOn Jan 4, 2027, at 21:03, {GM} wrote:\n{QUOTED}",
        f'拿 Dev G\n"儀式主持人" <gm@example.test> 於 2027年1月4日 週一 晚上10:56寫道：\n{QUOTED}',
    ],
)
def test_quotes_and_signatures_are_dropped(body):
    assert read(mail(body)).text == "拿 Dev G"


@pytest.mark.parametrize(
    "page",
    [
        f'<div dir="auto">拿 Dev G</div><div class="gmail_quote"><div class="gmail_attr">{GM}</div><blockquote>{OLD}</blockquote></div>',
        f'<style>p {{color: red}}</style><p>拿&nbsp;Dev G</p><hr><div id="divRplyFwdMsg">x</div><p>{OLD}</p>',
        f'<blockquote type="cite">{OLD}</blockquote>拿 <b>Dev</b> G<div class="gmail_signature">志豪</div>',
    ],
)
def test_html_only(page):
    assert read(mail(page, "Content-Type: text/html; charset=utf-8")).text == "拿 Dev G"


@pytest.mark.parametrize(
    ("text", "codec", "label"),
    [
        ("檢查 志恒", "cp950", "big5"),
        ("檢查 阿堃", "big5hkscs", "x-windows-950"),
        ("檢查 美玲", "gb18030", "gb2312"),
        ("說 大家好～", "cp950", "big5"),
        ("check 恩绮", "gb2312", "gb2312"),
        ("check 小谢", "gb2312", "GB2312"),  # valid as UTF-8 too
        ("say ½×2", "cp1252", "windows-1252"),
        ("say “hi”", "cp1252", "iso-8859-1"),
        ("check José", "utf-8", "iso-8859-1"),
        ("檢查 美玲", "cp950", "utf-8"),
        ("檢查 美玲", "utf-8", "big5"),
        ("檢查 美玲", "utf-8", "no-such-charset"),
        ("check José", "latin-1", "us-ascii"),
        ("検査", "iso-2022-jp", "iso-2022-jp"),
    ],
)
@pytest.mark.parametrize("transfer", ["8bit", "base64", "quoted-printable"])
def test_charsets_and_wrong_labels(text, codec, label, transfer):
    encode = {"8bit": bytes, "base64": base64.encodebytes, "quoted-printable": quopri.encodestring}
    head = f"Content-Type: text/plain; charset={label}\nContent-Transfer-Encoding: {transfer}"
    assert read(mail(encode[transfer](text.encode(codec)), head)).text == text


def test_bytes_that_are_no_text_make_a_mail_unreadable_and_its_key_is_kept():
    raw = b"From: a@example.test\nSubject: \xff #pbabcdef-abcdefgh23\n\nsay \xff\x80"
    assert (read(raw).kind, read(raw).text, read(raw).key) == (
        "unreadable",
        "",
        "pbabcdef-abcdefgh23",
    )


def test_a_subject_in_raw_big5_keeps_its_key():
    raw = (
        b"From: a@example.test\nSubject: "
        + "回覆：輪到你了 #pbabcdef-abcdefgh23".encode("cp950")
        + b"\n\nx"
    )
    assert (read(raw).subject[:7], read(raw).key) == ("回覆：輪到你了", "pbabcdef-abcdefgh23")


def test_flowed_lines_are_joined():
    head = "Content-Type: text/plain; charset=utf-8; format=flowed; delsp=yes"
    assert (
        read(mail("say we should not  \r\ncheck Dev\r\n", head)).text
        == "say we should not check Dev"
    )


def test_attachments_are_ignored():
    body = '--b\n\ncheck Dev\n--b\nContent-Disposition: attachment; filename="a.txt"\n\nsuicide confirm\n--b\nContent-Type: message/rfc822\n\nSubject: x\n\nleave confirm\n--b--'
    assert read(mail(body, "Content-Type: multipart/mixed; boundary=b")).text == "check Dev"


@pytest.mark.parametrize("value", ["<>", "<[abc=@microsoft.com]>", "", "<a\x00b@c>"])
def test_odd_message_ids(value):
    assert read(mail("check Dev", f"Message-ID: {value}")).text == "check Dev"


@pytest.mark.parametrize(
    ("head", "kind"),
    [
        ("Auto-Submitted: no", "reply"),
        ("X-Auto-Response-Suppress: All", "reply"),
        ("Auto-Submitted: auto-replied", "auto-reply"),
        ("X-Apple-Action: VACATION", "auto-reply"),
        ("Precedence: auto_reply", "auto-reply"),
        ("Return-Path: <>", "auto-reply"),
        ("Precedence: junk", "list"),
        ("List-Id: <x.example.test>", "list"),
        ("X-Failed-Recipients: a@example.test", "bounce"),
        ("Content-Type: multipart/report; report-type=delivery-status; boundary=b", "bounce"),
        ("X-Pbem-Key: none", "own"),
    ],
)
def test_kinds(head, kind):
    assert read(mail("check Dev", head)).kind == kind


@pytest.mark.parametrize(
    ("report", "hard"),
    [
        ("550 5.1.1 no such user", True),
        ("Remote host said: 550 Unknown user", True),
        ("Sorry, no mailbox here by that name. (#5.1.1)", True),
        ("552 5.2.2 over quota", False),
        ("550 5.1.8 bad sender", False),
        ("Connection to 10.5.1.1 timed out", False),
    ],
)
def test_hard_bounces(report, hard):
    bounce = read(f"From: postmaster@example.test\n\n{report}".encode())
    assert (bounce.kind, bounce.bounce.blame == "gone") == ("bounce", hard)


@pytest.mark.parametrize(
    ("header", "sender"),
    [
        ('"bob@example.test" <eve@example.test>', "eve@example.test"),
        ("bob@example.test (Bob)", "bob@example.test"),
        ("<bob@example.test>, <eve@example.test>", ""),
        ("Bob", ""),
    ],
)
def test_the_sender_is_the_one_real_address(header, sender):
    assert read(f"From: {header}\n\nx".encode()).sender == sender


def test_limits_on_depth_and_parts():
    def nested(depth):
        return "".join(
            f"Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n" for n in range(depth)
        )

    assert read(f"{nested(12)}\ncheck Dev".encode()).text == "check Dev"
    assert read(f"{nested(13)}\ncheck Dev".encode()).kind == "too-complex"
    assert (
        read(mail("--b\n\nx\n" * 300, "Content-Type: multipart/mixed; boundary=b")).kind
        == "too-complex"
    )


def test_a_mail_of_endless_lines_is_not_read_to_its_end_and_is_refused():
    text = read(mail("check Dev\n" + "words\n" * 100_000)).text
    assert text.count("\n") < 3000
    assert reading.read(text, Writer(Roster({1: "Dev"}))).refusal.reason == "too_many_lines"


def test_identity_tells_mails_apart_even_with_no_message_id():
    assert identity(mail("one")) != identity(mail("two"))
    assert identity(mail("one")) == identity(b"Received: x\n" + mail("one"))


def test_identity_is_the_hash_that_stored_files_hold():
    raw = "From: 小明 <m@example.test>\r\nSubject: a\r\n  b\r\nDate: x\r\n\r\n檢查 2\r\n".encode(
        "cp950"
    )
    assert identity(raw) == "56cfeef3c756578995529d34"


SEEDS = [
    mails.write(
        "a@example.test",
        "Re: 輪到你了",
        f"<p>拿 Dev G</p><blockquote>[pbem]{OLD}[/pbem]",
        kind="html",
    ),
    mail(
        f"--b\nContent-Type: text/plain; format=flowed\n\nx \n{GM} 寫道：\n> [pbem]\n{QUOTED}\n> [/pbem]\n--b--",
        "Content-Type: multipart/alternative; boundary=b",
    ),
    mail(
        "Status: 5.1.1\nMessage-ID: <a.pbabcdef-abcdefgh23@x>",
        "X-Failed-Recipients: =?big5?q?=A4?=",
    ),
]
JUNK = st.binary(max_size=6) | st.sampled_from(
    [
        b"\n",
        b"\n\n",
        b"--b\n",
        b"=?utf-16?b?/w?=",
        b"<",
        b"&#x110000;",
        b"&#55296;",
        b"[pbem]",
        b"; charset=idna",
        b"; charset=utf-7\n\n+2AA-",
        b"\0" * 40,
    ]
)


@settings(max_examples=1500 // every(6))
@given(
    st.sampled_from(SEEDS),
    st.lists(st.tuples(st.integers(0, 500), st.integers(0, 30), JUNK), max_size=5),
)
def test_no_mail_raises(raw, edits):
    for at, cut, junk in edits:
        raw = raw[:at] + junk + raw[at + cut :]
    incoming = read(raw)
    list(incoming.documents())
    assert "\0" not in (incoming.text + incoming.subject).encode().decode()
    assert len(identity(raw)) == 24


def parts(kind, *bodies):
    body = "".join(f"--b\nContent-Type: {part}\n" for part in bodies) + "--b--\n"
    return mail(body, f"Content-Type: multipart/{kind}; boundary=b")


@pytest.mark.parametrize(
    ("plain", "page", "text"),
    [
        ("say onetwo", "<div>say one</div><div><br></div><div>two</div>", "say one\n\ntwo"),
        (
            "say one\n\ntwo",
            "<p class=MsoNormal>say one</p><p class=MsoNormal>two</p>",
            "say one\ntwo",
        ),
        ("say one\nHao 555", 'say one<div class="gmail_signature">Hao 555</div>', "say one"),
        ("check Dev", '<div class="gmail_signature">check Dev</div>', "check Dev"),
    ],
)
def test_the_html_part_is_preferred_unless_it_lacks_the_text(plain, page, text):
    assert read(parts("alternative", f"text/plain\n\n{plain}", f"text/html\n\n{page}")).text == text


@pytest.mark.parametrize(
    "raw",
    [
        parts(
            "mixed",
            "text/plain\n\n",
            "image/png\n\nx",
            'text/plain; name="ATT00002.txt"\n\ncheck Dev',
        ),
        parts(
            "signed", "text/plain\n\ncheck Dev", "application/pkcs7-signature; name=smime.p7s\n\nx"
        ),
        parts("mixed", "text/plain\n\ncheck Dev", "application/ms-tnef; name=winmail.dat\n\nx"),
        mail("\ufffccheck Dev"),
        mail(
            "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\ncheck Dev\n-----BEGIN PGP SIGNATURE-----\n\nx"
        ),
    ],
)
def test_text_is_found_inside_its_wrapping(raw):
    assert (read(raw).kind, read(raw).text) == ("reply", "check Dev")


@pytest.mark.parametrize(
    "prefix",
    [
        "Automatische Antwort",
        "Réponse automatique",
        "自動回覆",
        "Respuesta automática",
        "자동 회신",
    ],
)
def test_an_out_of_office_is_known_by_its_subject(prefix):
    assert read(mails.write("a@example.test", f"{prefix}: [attic] x", "away")).kind == "auto-reply"
