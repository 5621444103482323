from email import message_from_bytes, policy

from hypothesis import example, given
from hypothesis import strategies as st

from pbem.channels.mail.compose import Attachment, Outgoing, compose
from pbem.text.fold import clean
from tests.support.world import START

LONG_ID = f"<{'x' * 150}@example.test>"


def outgoing(subject="輪到你了 #pbabcdef-abcdefgh23", text="你好\n"):
    mail = Outgoing(
        "gm@example.test", "主持人", "a@example.test", subject, START, "token", text, "<p>hi</p>"
    )
    mail.in_reply_to, mail.unsubscribe = LONG_ID, f"mailto:gm@example.test?subject={'y' * 150}"
    mail.attachments = [Attachment("閣樓.txt", "text/plain", "紀錄")]
    return compose(mail)


def test_the_standard_library_reads_it_back_without_a_defect():
    mail = message_from_bytes(outgoing(), policy=policy.default)
    assert not any(part.defects for part in mail.walk())
    assert (mail["From"], mail["Date"].datetime) == ("主持人 <gm@example.test>", START)
    assert mail["Message-ID"] == "<token@example.test>"
    assert mail.get_body(("plain",)).get_content() == "你好\n"
    assert [(a.get_filename(), a.get_content()) for a in mail.iter_attachments()] == [
        ("閣樓.txt", "紀錄")
    ]


def test_long_ids_and_the_key_are_not_encoded():
    for piece in (f"In-Reply-To: {LONG_ID}", "List-Unsubscribe: <mailto:", "#pbabcdef-abcdefgh23"):
        assert piece.encode() in outgoing()


@given(
    st.text(st.sampled_from("\r\n \t:=?Bc主\x00\u2028") | st.characters(codec="utf-8"), max_size=80)
)
@example(") ¡ (")
def test_a_subject_stays_one_subject(subject):
    raw = outgoing(f"[x] {subject}")
    mail = message_from_bytes(raw, policy=policy.default)
    assert mail.keys() == message_from_bytes(outgoing()).keys()
    assert mail["Subject"].split() == clean(f"[x] {subject}").split()
    assert max(map(len, raw.split(b"\r\n"))) < 998
