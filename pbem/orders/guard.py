"""The last check on text before other people read it.

It looks at the text alone, never at who wrote it or what they hold: a guard that refused the
Priest and let others pass would prove who is who.
"""

import re

from pbem.errors import Refusal
from pbem.text.address import ADDRESS_IN_TEXT
from pbem.text.fold import fold
from pbem.text.language import LANGUAGES, usage_of
from pbem.text.markers import FIND_CLOSE, FIND_OPEN, KEY, SECRET_TAGS

LONGEST_TALK = 2000  # characters
MOST_TALK_LINES = 60
PRIVATE_HEADINGS = tuple(usage_of(language).private_heading for language in LANGUAGES)
_GAP = r"[\s>|\\*]{0,24}+"
_SPREAD_KEY = re.compile(
    rf"(?<![a-z])p{_GAP}b(?:{_GAP}[a-z2-7]){{6}}{_GAP}-(?:{_GAP}[a-z2-7]){{10}}(?![a-z])"
)


def _tight(text: str) -> str:
    return re.sub(r"[\s>|\\*]", "", fold(text))


def _holds_key(text: str) -> bool:
    """Find a key, even one that was wrapped or spaced out.

    With its spaces gone, `Stop Bob soon - otherwise we lose` has the shape of one too. So a key
    with gaps in it counts only if it starts a word and ends one.
    """
    return bool(KEY.search(fold(text)) or _SPREAD_KEY.search(fold(text)))


def check_talk(text: str, *, too_long: str = "talk_too_long") -> None:
    """Refuse a text that is unfit to pass on. `too_long` names the refusal of a long one."""
    if len(text) > LONGEST_TALK or text.count("\n") >= MOST_TALK_LINES:
        raise Refusal(too_long, "text", most=LONGEST_TALK, lines=MOST_TALK_LINES)
    tight = _tight(text)
    if _holds_key(text):
        raise Refusal("talk_has_key", "text")
    marked = any(find.search(form) for find in (FIND_OPEN, FIND_CLOSE) for form in (text, tight))
    if marked or any(_tight(w) in tight for w in (*SECRET_TAGS.values(), *PRIVATE_HEADINGS)):
        raise Refusal("talk_has_our_mail", "text")
    if ADDRESS_IN_TEXT.search(fold(text)):
        raise Refusal("talk_has_address", "text")
