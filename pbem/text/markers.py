"""What our own mail carries so that it is known when it comes back, in whatever form.

The markers are ASCII, so they survive any charset. Mail already sent holds them: never change
one, only add.
"""

import re

OPEN, CLOSE = "[pbem]", "[/pbem]"
# Our names in From, as a quote's first line repeats them.
SENDERS = ("儀式討論串", "The Ritual Table", "儀式主持人", "The Ritual")
SECRET_TAGS = {"zh-TW": "〔密〕", "en": "[secret]"}  # starts every line that holds a secret
OUR_SIGNS = ("■", "◇", "▲", "│", "──", "‥", *SECRET_TAGS.values())  # start each line that we send

# Re-wrapping can put a line break and quote marks between any two characters.
_GAP = r"(?:[^\w\[\]/]|(?<=\n)\w{1,8}>){0,24}+"


def _spread(marker: str) -> re.Pattern[str]:
    return re.compile(_GAP.join(map(re.escape, marker)), re.I)


FIND_OPEN, FIND_CLOSE = _spread(OPEN), _spread(CLOSE)
KEY = re.compile(r"pb[a-z2-7]{6}-[a-z2-7]{10}", re.I)
