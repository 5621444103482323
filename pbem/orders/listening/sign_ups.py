"""A wish to join, and the names that someone may be giving for themselves.

Names are only ever offered, so they are read generously.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pbem.orders.host_orders import Invite
from pbem.orders.listening import questions
from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.listening.intents import KNOWN, RESPONSES
from pbem.orders.names import is_fit_name
from pbem.orders.writer import Writer
from pbem.text.address import addresses_in, cut_address
from pbem.text.fold import fold
from pbem.text.language import Language
from pbem.text.markers import KEY

_MOST_NAMES = 4
_IN_ONE_LANGUAGE = ("sign-up wish", "sign-up game", "sign-up name follows", "courtesy")
_READ = 600  # characters of a sign-up
_LONGEST_NAME = {True: 24, False: 8}  # by whether it is in ASCII
_ENDS_A_NAME = re.compile(r"[\n,，.。!！?？;；:：、~～／/【】()（）\[\]「」『』\"“”]|\s[-–—]|$")
_AROUND_A_NAME = " ／/\t\u3000:：=-–—「『\"“'(（,，"


class SignUp(NamedTuple):
    game: str  # empty if it names none
    names: tuple[str, ...]  # the likeliest first
    language: Language | None  # of most of its words that are known
    is_introduced: bool  # its writer says who they are


def read_sign_up(subject: str, text: str, games: Sequence[str]) -> SignUp | None:
    """Read a stranger's mail, if it has a word for joining or the name of one of these games."""
    folded = fold(f"{text[:_READ]}\n{subject[:100]}")
    patterns = {game: rf"(?<![a-z0-9]){re.escape(fold(game))}(?![a-z0-9-])" for game in games}
    named = [game for game in games if re.search(patterns[game], folded)]
    subject = "" if KEY.search(subject) else subject  # one of ours, which names nobody
    parts = [_hear(part, [patterns[game] for game in named]) for part in (text, subject)]
    introduced = [name for part in parts for name in _introduced(part)]
    has_wish = any(part.anywhere("sign-up wish") for part in parts)
    speaks_of_it = introduced and any(part.anywhere("sign-up game") for part in parts)
    if not (named or has_wish or speaks_of_it):
        return None
    bare = (name for part in parts for name in _left_over(part))
    names = _fit([*_quoted(parts[0]), *introduced, _signed(text), *bare])
    spoken = [language for part in parts for language in _languages(part)]
    language = max(spoken, key=spoken.count, default=None)
    return SignUp(max(named, key=len, default=""), names, language, bool(introduced))


def _languages(heard: Heard) -> Iterator[Language]:
    """Give the language of each word that is known. A "+1" has none."""
    for match in heard.anywhere(*_IN_ONE_LANGUAGE):
        units = heard.units[match.start : match.end]
        yield from (match.language for unit in units if unit.text.isalpha())


def names_at_the_door(heard: Heard, writer: Writer) -> tuple[str, ...]:
    """List the names under which an applicant, or a host who speaks for themselves, would join."""
    given = [*_quoted(heard), *_introduced(heard)]
    if writer.kind == "applicant":  # any short reply that is no question may be the name
        is_bare = not given and not questions.asks(heard) and not heard.of("take back", "not")
        return _fit([_as_name(heard.text, is_strict=False)] if is_bare else given)
    wishes = heard.anywhere("sign-up wish")
    is_their_own = heard.anywhere("cue self") or any(map(heard.opens_with, wishes))
    return _fit([*given, *_left_over(heard), *writer.names[1:2]]) if wishes and is_their_own else ()


def is_for_another(heard: Heard, writer: Writer) -> bool:
    """Say whether a lobby's host writes that someone else wants to play."""
    has_cues = heard.anywhere("sign-up wish") and heard.anywhere("sign-up for another")
    return writer.hosts and writer.is_at_the_door and bool(has_cues)


def invitations(heard: Heard) -> list[Invite]:
    """List the ways to invite someone whose wish and address a host passes on."""
    try:
        before, address, after = cut_address(heard.text)
    except ValueError:
        return []
    rest = _hear(f"{before}\n{after}")
    return [Invite(name, address) for name in _fit([*_quoted(rest), *_introduced(rest)])]


def new_names(heard: Heard) -> tuple[str, ...]:
    """List the names that someone gives who says that theirs is wrong."""
    return _fit(list(_introduced(heard))) if heard.anywhere("cue rename") else ()


def _fit(names: list[str]) -> tuple[str, ...]:
    return tuple(name for name in dict.fromkeys(names) if is_fit_name(name, ()))[:_MOST_NAMES]


def _hear(text: str, games: Sequence[str] = ()) -> Heard:
    for pattern in games:  # a game's name is nobody's
        text = re.sub(pattern, ",", text[:_READ], flags=re.I)
    return Heard(text[:_READ], only=KNOWN["sentences"] - set(RESPONSES))


def _is_courtesy(text: str) -> bool:
    return _hear(text).is_only("courtesy")


def _introduced(heard: Heard) -> Iterator[str]:
    """Find names beside words such as "call me". The strongest come first, and then the last."""
    cues = heard.anywhere("sign-up name follows", "sign-up name before")
    for cue in sorted(cues, key=lambda m: (m.weight, m.end, m.size), reverse=True):
        found = [_before(heard, cue)] if cue.intent.endswith("before") else _after(heard, cue)
        yield from filter(None, (_as_name(name, is_strict=cue.weight < 1) for name in found))


def _quoted(heard: Heard) -> list[str]:
    """Find the names that stand in quotation marks, the last first."""
    quoted = re.findall(r"[「『“\"]([^\n「」『』“”\"]{1,24})[」』”\"]", heard.text[:_READ])
    return [_as_name(text, is_strict=False) for text in reversed(quoted)]


def _after(heard: Heard, cue: Match) -> list[str]:
    """List what follows a cue, up to each place where a name could end."""
    rest = re.sub(r"^[(（][^)）]*[)）](?=[:：])", "", heard.after(cue)).lstrip(_AROUND_A_NAME)
    start, stop = len(heard.text) - len(rest), _ENDS_A_NAME.search(rest)
    last = start + (stop.start() if stop else 0)
    ends = {heard.units[match.start].start for match in heard.anywhere("sign-up after name")}
    ends = {end for end in ends if start < end < last}
    names = []
    # A verb cannot end the clause, so in 林思想 the 想 is more likely part of the name.
    is_whole = ends == {last - 1} and not _is_courtesy(heard.text[last - 1])
    for end in sorted({last, *ends}, reverse=is_whole)[:3]:
        first, second, *_ = *heard.text[start:end].split(), "", ""
        is_two_words = first.isascii() and (second[:1].isupper() or second == first)
        names.append(f"{first} {second}" if is_two_words else first)
    return [name for name in names if len(name) > 1] or names  # one character is rarely all of it


def _before(heard: Heard, cue: Match) -> str:
    earlier = _ENDS_A_NAME.split(heard.text[: heard.units[cue.start].start].rstrip(' 」』"”'))
    words = next(filter(str.strip, reversed(earlier)), "").split()
    is_two_words = len(words) > 1 and all(word.isascii() and word.istitle() for word in words[-2:])
    is_two_words = is_two_words and not _is_courtesy(words[-2])
    return " ".join(words[-2:]) if is_two_words else "".join(words[-1:]).lstrip("用以")


def _signed(text: str) -> str:
    """Find the name that a mail ends with, on a line of its own or after a dash."""
    lines = [line.strip(" -–—") for line in re.split(r"\n|\s[-–—]+\s?", text[:_READ])]
    lines = [line for line in lines if line and not _is_courtesy(line)]
    last = re.sub(r"^by |\s*(?:敬上|上|留)$", "", lines[-1]) if len(lines) > 1 else ""
    return _as_name(last, is_strict=True)


def _left_over(heard: Heard) -> Iterator[str]:
    """Find names that stand bare, beside the wish to join and any courtesy."""
    spoken = [*heard.anywhere("sign-up wish", "sign-up game")]
    spoken += (match for match in heard.of("courtesy") if match.size > 1)
    spans = [(heard.units[m.start].start, heard.units[m.end - 1].end) for m in spoken]
    spans += (address.span() for address in addresses_in(heard.text[:_READ]))
    text = list(heard.text[:_READ])
    for start, end in spans:
        text[start:end] = "\n" * (end - start)
    for run in _ENDS_A_NAME.split("".join(text)):
        words = [run] if run.isascii() else run.split()
        yield from (_as_name(word, is_strict=True) for word in words)


def _as_name(text: str, *, is_strict: bool) -> str:
    """Give a text back if it could be a name. With `is_strict`, nothing but its place says so."""
    text = "".join(char for char in text if char.isalnum() or char in " '-_.&").strip(" .-")
    if not text or len(text.split()) > 2 or len(text) > _LONGEST_NAME[text.isascii()]:
        return ""
    heard = _hear(text)
    others = heard.anywhere("sign-up no name", "sign-up wish", "sign-up game")
    if is_strict:
        is_other = others or heard.is_whole or len(heard.units) > 4
    else:
        is_other = any(match.size == len(heard.units) for match in others)
    return "" if is_other else text
