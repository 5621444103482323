"""What our own mail carries so that it is known when it comes back, in whatever form.

The markers are ASCII, so they survive any charset. Mail already sent holds them: never change
one, only add.
"""

import re

from pbem.text.language import LANGUAGES, usage_of

OPEN, CLOSE = "[pbem]", "[/pbem]"
SENDERS = tuple(name for language in LANGUAGES for name in usage_of(language).senders)
SECRET_TAGS = {language: usage_of(language).secret_tag for language in LANGUAGES}
OUR_SIGNS = ("■", "◇", "▲", "│", "──", "‥", *SECRET_TAGS.values())  # start each line that we send

# Re-wrapping can put a line break and quote marks between any two characters.
_GAP = r"(?:[^\w\[\]/]|(?<=\n)\w{1,8}>){0,24}+"


def _spread(marker: str) -> re.Pattern[str]:
    return re.compile(_GAP.join(map(re.escape, marker)), re.I)


FIND_OPEN, FIND_CLOSE = _spread(OPEN), _spread(CLOSE)
KEY = re.compile(r"pb[a-z2-7]{6}-[a-z2-7]{10}", re.I)
