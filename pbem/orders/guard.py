"""The last check on text before other people read it.

It looks at the text alone, never at who wrote it or what they hold: a guard that refused the
Priest and let others pass would prove who is who.
"""

import re

from pbem.errors import Refusal
from pbem.text.address import ADDRESS_IN_TEXT
from pbem.text.fold import fold
from pbem.text.markers import FIND_CLOSE, FIND_OPEN, KEY, SECRET_TAGS

LONGEST_TALK = 2000  # characters
MOST_TALK_LINES = 60
PRIVATE_HEADINGS = ("你的祕密（只有你看得到）", "Your secrets (for your eyes only)")


def _tight(text: str) -> str:
    return re.sub(r"[\s>|\\*]", "", fold(text))


def check_talk(text: str) -> None:
    if len(text) > LONGEST_TALK or text.count("\n") >= MOST_TALK_LINES:
        raise Refusal("talk_too_long", most=LONGEST_TALK, lines=MOST_TALK_LINES)
    tight = _tight(text)
    if KEY.search(tight):
        raise Refusal("talk_has_key")
    marked = any(find.search(form) for find in (FIND_OPEN, FIND_CLOSE) for form in (text, tight))
    if marked or any(_tight(w) in tight for w in (*SECRET_TAGS.values(), *PRIVATE_HEADINGS)):
        raise Refusal("talk_has_our_mail")
    if ADDRESS_IN_TEXT.search(fold(text)):
        raise Refusal("talk_has_address")
