"""Which mark a whisper calls the sacrifice."""

import re

from pbem.rules.events import WhisperText
from pbem.text.fold import fold

_CLAIM = (
    r"(?:祭品|sacrifice)(?:就?是| is|:)? ?(?:印记|mark )?([a-r])(?![a-z]| [a-z])"
    r"|(?<![a-z])([a-r]) ?(?:就?是祭品|is the sacrifice)"
)
_DOUBT = r"[不没吗?]|如果|\b(?:not|if|never)\b|n['’]t"


def tip_in(whisper: WhisperText) -> str:
    """Give a bot's tip, or the one mark that a person plainly names. Otherwise nothing."""
    if whisper.tip:
        return whisper.tip
    text = fold(whisper.text)
    named = {after or before for after, before in re.findall(_CLAIM, text)}
    return named.pop().upper() if len(named) == 1 and not re.search(_DOUBT, text) else ""
