"""Cutting our own mail out of a reply by its markers, whatever program quoted it and however."""

import re
from collections.abc import Callable

from pbem.text.address import ADDRESS_IN_TEXT
from pbem.text.markers import FIND_CLOSE, FIND_OPEN, KEY, OPEN, SENDERS
from pbem.text.vocabulary import OTHERS

_QUOTE_MARK = re.compile(r"\W*+(?:\w{1,20} ?[>|:]\W*+)?")
_NAMED_QUOTE = "[A-Za-z]{1,8}>"
_EMPTY_QUOTE = re.compile(rf"(?:{_NAMED_QUOTE})?[\s>|»]*+")
FROM_LABEL = re.compile(
    r"\W{0,4}(from|寄件者|寄件人|發件人|发件人|從|差出人|von|de|от)\W{0,2}[:：|]", re.I
)
_DATE = r"\d{4}[-/.年]|[/.]\d{4}|\d:\d\d"
_HEADER_SIGN = re.compile(
    rf"{_DATE}|^{FROM_LABEL.pattern}|[:：]\W{{0,4}}$|^[-_=]{{4}}|<$|#pb", re.I
)
_PART_OF_ADDRESS = re.compile(r"[A-Za-z0-9]@|@[\w-]++\.[A-Za-z]")  # and no mention of a player
_TYPED_IN_FRONT = re.compile(
    rf'(\W*+\w.*)(?:(?:{"|".join(SENDERS)})"? ?(?:<[^<>]{{0,99}}> ?)?[於于] ?\d{{4}}'
    r"|On (?:\d|[A-Z][a-z]{2,8},? [A-Z\d])|在 ?\d{4})"
)
_HEADER_LINES = 60  # of a quote header, even wrapped very narrow
_WIDTHS: tuple[Callable[[str], int], ...] = (
    len,
    lambda line: 2 * len(line) - len(line.encode("ascii", "ignore")),
    lambda line: len(line.encode()),
)


def without_our_mail(text: str) -> str:
    """Replace our own mail, and the lines that introduce it, by one `>` line."""
    opening = FIND_OPEN.search(text)
    if opening is None:
        return text
    start = text.rfind("\n", 0, opening.start()) + 1
    prefix = text[start : opening.start()]
    closings = list(FIND_CLOSE.finditer(text, opening.end()))
    end = text.find("\n", closings[-1].end()) if closings else -1
    ours, below = (text[start:end], text[end:]) if end > 0 else (text[start:], "")
    below = re.sub(rf"(?m)^{_NAMED_QUOTE}[ \t]*+$", "", below)
    if not _QUOTE_MARK.fullmatch(prefix[:200]):
        # Run on from other text. The marker stays, so that talk which holds it is refused.
        return f"{text[: opening.start()]}{OPEN}\n>{below}"
    above = _without_header(text[:start].split("\n")[:-1])
    inside = _typed_inside(ours.split("\n")) if prefix.lstrip().startswith(">") else []
    return "\n".join([*above, ">", *inside]) + below


def _without_header(lines: list[str]) -> list[str]:
    """Drop an attribution in a form we do not know: it has an address, a key or a last colon."""
    end = len(lines)
    while end and _EMPTY_QUOTE.fullmatch(lines[end - 1][:200]):
        end -= 1
    start = end
    while start and lines[start - 1].strip() and end - start < _HEADER_LINES:
        start -= 1
    paragraph = lines[start:end]
    whole = "".join(line.strip() for line in paragraph)
    if not (ADDRESS_IN_TEXT.search(whole) or KEY.search(whole) or whole.endswith((":", "："))):
        return lines[:end]
    cut = start + _header_starts(paragraph, any(line.strip() for line in lines[:start]))
    return [*lines[:cut], *filter(None, map(typed_in_front, lines[cut:end][:1]))]


def typed_in_front(attribution: str) -> str:
    """Give what was typed at the start of an "On …, N wrote:" line, with no line break after it.

    Where a mail program leaves no empty line above the quote, that is where the cursor lands.
    """
    typed = _TYPED_IN_FRONT.match(attribution[:400])
    return typed[1].rstrip('" ') if typed else ""


def _header_starts(paragraph: list[str], typed_above: bool) -> int:
    """Find the line at which the attribution starts, in a paragraph that may start with a reply."""
    last = paragraph[-1][:400].rstrip()
    if ADDRESS_IN_TEXT.search(last) and re.search(_DATE, last) and last.endswith((":", "：")):
        return len(paragraph) - 1  # all on one line, so what is above it was typed
    is_talk = _is_talk(paragraph[0])
    has_address = [bool(_PART_OF_ADDRESS.search(line)) for line in paragraph]
    may_be_first = not is_talk and (typed_above or len(paragraph) == 1 or has_address[0])
    signs = (
        at
        for at, line in enumerate(paragraph)
        if _HEADER_SIGN.search(line[:200]) or has_address[at]
    )
    first = next((at for at in signs if at or may_be_first), len(paragraph))
    if typed_above and not is_talk:
        longest = max(map(len, paragraph))
        while 0 < first < len(paragraph) and _overflows(paragraph, first, len, longest):
            first -= 1
    return first


def _is_talk(line: str) -> bool:
    verb = re.match(r"\W*+(\w{1,9})[\s:：]", line)
    return verb is not None and OTHERS.meaning(verb[1]) in ("say", "whisper")


def _overflows(lines: list[str], at: int, width: Callable[[str], int], longest: int) -> bool:
    """Whether line `at` could be there only because its first word did not fit the one above."""
    word = (lines[at].split() or [""])[0]
    return width(f"{lines[at - 1].rstrip()} {word}") > longest


def _typed_inside(lines: list[str]) -> list[str]:
    """Keep what a person typed between the lines of our `>`-quoted mail.

    Some programs re-wrap a quote and leave the overflow unmarked. If any unmarked line under a
    quoted one could be such overflow, all those are taken for ours.
    One after an empty line never is.
    """
    quoted = [line.lstrip().startswith(">") for line in lines]
    hanging = [
        at for at in range(1, len(lines)) if quoted[at - 1] and not quoted[at] and lines[at].strip()
    ]
    if hanging:
        breakable = [
            line for line, q in zip(lines, quoted, strict=True) if q and " " in line.strip()
        ]
        limits = [(width, max(map(width, breakable), default=0)) for width in _WIDTHS]
        if not any(_overflows(lines, at, *limit) for at in hanging for limit in limits):
            hanging = []
    kept, overflow, starts = [], False, set(hanging)
    for at, line in enumerate(lines):
        overflow = at in starts or (overflow and bool(line.strip()))
        kept.append(">" if quoted[at] or overflow else line)
    # A quote whose closing marker has no `>` lost its marks on the way: trust none of it.
    return [] if FIND_CLOSE.search("\n".join(kept)) else kept
