"""Whose fault it is that a mail was refused or bounced, judged from a server's code and words.

Providers use codes loosely, so words that blame the sender or a passing state overrule a code.
"""

import re
from typing import Literal

Blame = Literal[
    "account",  # ours: it is over its limit, blocked, or may not send as our address
    "gone",  # the recipient's address does not exist
    "other",  # anything else, which may pass
]
_STATUS = re.compile(r"(?<![\d.])[45]\.\d\.\d{1,3}(?!\.?\d)")
_NO_SUCH_ADDRESS = {"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.1.351"}  # RFC 3463, 7505
_OUR_ACCOUNT = {"5.1.7", "5.1.8", "5.1.90", "4.4.5", "5.4.5"}
_VAGUE = {"5.0.0", "5.1.0", "5.5.0"}
# Gmail and Outlook say these of their own users only, so they need no other evidence.
OWN_LIMIT = re.compile(r"5\.4\.5|5\.1\.90|submissionquota", re.I)
LIMIT = re.compile(
    r"[45]\.4\.5|5\.1\.90|submissionquota|(?:daily|hourly|sending|send|outgoing|submission|relay)\b"
    r"[^.\n]{0,30}(?:limit|quota|cap\b)|(?:limit|quota)[^.\n]{0,30}(?:sending|per (?:day|hour))|"
    r"(?:per|an?|this) (?:day|hour)[^.\n]{0,30}(?:exceeded|reached)|sent too m(?:any|uch)|"
    r"exceeded the max[^.\n]{0,40}per (?:day|hour)|too many (?:messages|e?mails) (?:sent|from)",
    re.I,
)
_SENDER = re.compile(
    r"outbound ?(?:spam|sender)|refusequota|sender (?:address |is |was )?(?:rejected|refused|"
    r"denied|"
    r"blocked|not (?:allowed|authori|permitted))|relay(?:ing)? (?:access )?(?:denied|not)|"
    r"authentication (?:is )?required|not authenticated|send ?as ?denied|"
    r"your account[^.\n]{0,40}(?:blocked|locked|suspended|disabled|restricted)",
    re.I,
)
_GMAIL_BLOCKS_US = "mail/answer/69585"  # a link, which may be all that its bounce says
_PASSING = re.compile(
    r"\bfull\b|quota|\blimit|too many|\brate\b|temporar|spam|block|policy|storage", re.I
)
_UNKNOWN = re.compile(
    r"user unknown|unknown (?:user|recipient)|no such (?:user|mailbox)|does ?n[o']t (?:exist|"
    r"have a)|"
    r"mailbox not found|couldn't be found|#5\.1\.0 address rejected|"
    r"5\.5\.0 requested action not taken: mailbox unavailable",
    re.I,
)


def blame(answer: str) -> Blame:
    """Judge a server's answer, or the part of a bounce that gives the reason."""
    words = re.sub(r"https?://\S+|[^\s<]{1,64}@[^\s>]+", "", answer)
    codes = set(_STATUS.findall(words))
    if (
        codes & _OUR_ACCOUNT
        or _GMAIL_BLOCKS_US in answer
        or LIMIT.search(words)
        or _SENDER.search(words)
    ):
        return "account"
    exact = codes - _VAGUE
    is_unknown = exact <= _NO_SUCH_ADDRESS if exact else _UNKNOWN.search(words)
    return "gone" if is_unknown and not _PASSING.search(words) else "other"
