"""How many of a mail's last lines may be a signature. They are shown as left out, never dropped."""

import re
from collections.abc import Sequence

from pbem.orders.exact import ReadLine, joined
from pbem.orders.listening.hearing import Heard
from pbem.orders.listening.intents import ANSWERS, MOVES
from pbem.orders.writer import Writer
from pbem.text.fold import fold, squeeze
from pbem.text.footers import is_footer

_MOST_LINES = 12
_MOST_LINES_OF_A_NOTICE = 30
_LONGEST_LINE = 120
_RULE = re.compile(r"\s*+[-_=*~—–─＝]{2,}+\s*")
_CONTACT = re.compile(
    r"\d[\d ()-]{6,20}\d|\w@\w[\w-]*\.\w|https?://|www\.|\||"
    r"[路街道巷弄段] ?[\d之-]{1,8} ?号|\d.{1,30} (?:road|rd|street|st|avenue|ave)\b"
)
_OF_TALK = (
    *MOVES,
    *("name", "you", "table", "asking", "take back", "correction", "cue claim", "cue self"),
)
_ABOUT_THE_GAME = tuple(f"cue about {topic}" for topic in ("card", "marks", "factions", "ritual"))


def signature_lines(lines: Sequence[ReadLine], writer: Writer, *, by_layout: bool) -> int:
    """Count from the highest line that may start one. None stands above an order, or alone.

    With `by_layout`, any last paragraph that has nothing of the game in it may be one.
    """
    if cut := next((at for at, line in enumerate(lines) if line.text == "--"), 0):
        return len(lines) - cut
    after_orders = max(
        (at for at, line in enumerate(lines) if line.order or line.is_end), default=0
    )
    if lines[after_orders].order and not _has_its_words(lines[after_orders]):
        after_orders += 1
    end = _start_of_a_notice(lines, after_orders + 1)
    starts = range(max(after_orders + 1, end - _MOST_LINES), end)
    is_talk = {at: _is_talk(lines[at], writer) for at in starts}
    for at in starts:
        rest = lines[at:end]
        if _RULE.fullmatch(rest[0].text) and at + 1 < len(lines):
            return len(lines) - at
        if any(is_talk[below] for below in range(at, end)):
            continue
        is_repeated = all(line.repeats for line in rest) and not _all_courtesies(rest)
        is_set_apart = by_layout and _is_set_apart(rest[0])
        if (is_repeated and writer.in_thread) or is_set_apart or _has_signs(rest, writer):
            return len(lines) - at
    return len(lines) - end


def _start_of_a_notice(lines: Sequence[ReadLine], first: int) -> int:
    """Find the paragraph that a mail server has added, or else the end of the mail."""
    for at in range(max(first, len(lines) - _MOST_LINES_OF_A_NOTICE), len(lines)):
        if lines[at].above == "\n\n" and is_footer(joined(lines[at:]).partition("\n\n")[0]):
            return at
    return len(lines)


def _all_courtesies(lines: Sequence[ReadLine]) -> bool:
    return all(line.is_courtesy for line in lines)


def _has_its_words(line: ReadLine) -> bool:
    return not (line.order and line.order.readers and not line.order.words)


def _is_talk(line: ReadLine, writer: Writer) -> bool:
    if line.text.startswith((">", "＞")):
        return True
    if line.is_courtesy or _is_telling(line):
        return False
    if len(line.text) > _LONGEST_LINE:
        return True
    own = writer.names[:1]
    others = {seat: name for seat, name in writer.roster.names.items() if name not in own}
    heard = Heard(line.text, others, writer.roles)
    talk = [
        m for m in heard.of(*_OF_TALK) if m.intent not in ANSWERS or writer.decision == "declare"
    ]
    return bool(talk or heard.anywhere("cue self", "cue claim", *_ABOUT_THE_GAME))


def _is_telling(line: ReadLine) -> bool:
    """Say whether a line has what only a signature has, such as a phone number or a firm."""
    text = line.text[:_LONGEST_LINE]
    heard = Heard(text, only={"cue signature", "take back", "not"})
    has_sign = _CONTACT.search(fold(text)) or heard.anywhere("cue signature")
    return bool(has_sign) and not heard.matches and len(heard.units) <= 24


def _has_signs(rest: Sequence[ReadLine], writer: Writer) -> bool:
    """Look for contact details, words after a sign-off, or a name that the table does not know."""
    first = rest[0]
    if _all_courtesies(rest):
        unknown = {squeeze(name) for name in writer.names[1:2]} - {*map(squeeze, writer.names[:1])}
        return any(name and name in squeeze(first.text) for name in unknown)
    is_a_heading = len(first.text.encode()) <= 24 and any(map(_is_telling, rest[1:2]))
    return first.is_courtesy or is_a_heading or _is_telling(first)


def _is_set_apart(line: ReadLine) -> bool:
    """Say whether a line starts a paragraph, and is no sentence."""
    is_a_sentence = line.text.rstrip()[-1] in ".!。！"
    return line.above == "\n\n" and not (line.is_courtesy or is_a_sentence)
