"""What follows the verb of a host's order, in a mail or at the terminal."""

import re
import unicodedata
from collections.abc import Callable

from pbem.errors import Refusal
from pbem.orders import hand
from pbem.orders import host_orders as ho
from pbem.orders.grammar import EDGE
from pbem.orders.roster import Roster
from pbem.orders.settings import read_change
from pbem.orders.typed import LONGEST_ORDER, FoldedLine
from pbem.orders.whispers import AFTER_NAME
from pbem.orders.words import FORMS, POSTS, PREFERENCES, VALUES, VERDICTS
from pbem.text import times
from pbem.text.address import PTT_ID, check_domain, cut_address, split_address
from pbem.text.fold import clean, fold, squeeze

_BARE: dict[ho.HostVerb, ho.Host] = {
    order.verb: order
    for order in (ho.Pause(), ho.Resume(), ho.Undo(), ho.DealAgain(), ho.EndHand())
}
_REMARK = re.compile(
    "#? ?(g|w|墓地|墓园|墓|私讯|私)? ?第? ?#?([0-9]{1,6})(?![0-9]) ?[则楼]?"
    " ?[,、;和跟&]? ?(?:and )?"
)
# Not the words that ping a whole group.
_USERNAME = re.compile(r"@(?!everyone|here|(all|channel|room)$)[\w.:-]{2,64}", re.A | re.I)
_ROOMS: dict[str, ho.Room] = {"": "", "g": "G", "墓": "G", "w": "W", "私": "W"}
_OF_A_PERSON = {order.verb: order for order in (ho.Mute, ho.Unmute, ho.Ban, ho.Unban, ho.Remove)}


def read_host_order(verb: ho.HostVerb, rest: str, roster: Roster) -> ho.Host:
    """Read one order. Raises `Refusal` with how to write it."""
    try:
        if verb in _BARE and not squeeze(rest):
            return _BARE[verb]
        if verb in hand.VERBS:
            return hand.read_hand(verb, rest, roster)
        if verb in _OF_A_PERSON:
            return _OF_A_PERSON[verb](_person(rest.strip(EDGE), roster.with_others()))
        if verb not in _READERS:
            raise Refusal("how_to_host")
        return _READERS[verb](rest, roster)
    except Refusal as refusal:
        raise Refusal(refusal.reason, "hosting", **refusal.details) from None


def _start(text: str) -> ho.Start:
    if text and VALUES.meaning(text) != "bots":
        raise Refusal("how_to_host")
    return ho.Start(with_bots=bool(text))


def _abort(text: str) -> ho.Abort:
    if VALUES.meaning(text) != "confirm":
        raise Refusal("how_to_abort")
    return ho.Abort()


def _pushes(text: str) -> ho.Follow | ho.Pushes:
    if re.search("[#＃0-9]", text):
        return _follow(text)
    if squeeze(text) and VALUES.meaning(text) != "all":
        raise Refusal("how_to_host")
    return ho.Pushes(everyone=bool(squeeze(text)))


def _length(text: str) -> int:
    try:
        seconds = times.duration(text)
    except ValueError:
        seconds = 0
    if not seconds:
        raise Refusal("how_to_extend")
    return seconds


def _seat(name: str, roster: Roster) -> int:
    if not roster.names:
        raise Refusal("not_started")
    return roster.require(name)


def _seats_and_rests(text: str, roster: Roster) -> list[tuple[int, str]]:
    """List each seat that a text could start with, and what follows it. The longest is first."""
    words = text.split()
    found: dict[int, str] = {}
    for size in range(len(words), 0, -1):
        if seat := roster.exact(" ".join(words[:size])):
            found.setdefault(seat, " ".join(words[size:]))
    return [*found.items()] or [(_seat(words[0] if words else "", roster), " ".join(words[1:]))]


def _replace(text: str, roster: Roster) -> ho.Replace:
    try:
        before, address, after = cut_address(text)
        check_domain(address)
    except ValueError:
        before, address, after = text, "", ""
    (seat, name), *rivals = _seats_and_rests(f"{before} {after}", roster)
    if rivals and address:
        raise Refusal("two_ways_to_replace", seat=seat, holder=rivals[0][0])
    if name and not address:
        raise Refusal("how_to_replace")
    return ho.Replace(seat, name.strip(' ",;'), address)


def _invite(text: str) -> ho.Invite:
    try:
        name, address = split_address(text)
        check_domain(address)
    except ValueError:
        name = address = ""
    if not name:
        raise Refusal("how_to_invite")
    return ho.Invite(name, address)


def _resend(text: str, roster: Roster) -> ho.Resend:
    if not text:
        return ho.Resend()
    people = roster.with_others()
    name = _person(text, people) if people.find(text) or not roster.names else ""
    if name and name not in roster.names.values():
        return ho.Resend(name=name)
    return ho.Resend(_seat(text, roster))


def _link(text: str, roster: Roster) -> ho.Link:
    seat, ptt = _seats_and_rests(text, roster)[0]
    if not re.fullmatch(PTT_ID, ptt):
        raise Refusal("how_to_set_ptt" if ptt else "how_to_link")
    return ho.Link(seat, ptt)


def _handle(text: str, people: Roster) -> ho.Handle:
    """Read a name, and then a Discord user's number, an `@username` or the word for none."""
    *words, last = unicodedata.normalize("NFKC", text[:LONGEST_ORDER]).split() or [""]
    if number := re.fullmatch("(?:<@!?|@)?([0-9]{5,20})>?", last):
        last = f"<@{number[1]}>"
    elif VALUES.meaning(last) in ("off", "cancel"):
        last = ""
    elif not _USERNAME.fullmatch(last):
        raise Refusal("how_to_handle")
    return ho.Handle(_person(" ".join(words).strip(EDGE), people), last)


def _follow(text: str) -> ho.Follow:
    """Read an AID and perhaps a board, as PTT's `Q` shows them: `#1aBcDeFg (Test) [ptt.cc]`."""
    plain = unicodedata.normalize("NFKC", text[:LONGEST_ORDER])
    parts = re.match(r"[^#\w]*(?:[^#]*#)?([\w-]{8})(?![\w-])[ (]*([\w.-]{2,12})?", plain, re.A)
    if not parts:
        raise Refusal("how_to_follow")
    return ho.Follow(parts[1], parts[2] or "")


def _rule(text: str, roster: Roster) -> ho.Rule:
    """Read a name and a verdict, which in Chinese have no space between them."""
    for cut in range(1, min(len(text), LONGEST_ORDER)):
        splits_a_word = text[cut - 1 : cut + 1].encode().isalpha()
        if (verdict := VERDICTS.meaning(text[cut:])) and not splits_a_word:
            return ho.Rule(_seat(text[:cut].strip(EDGE), roster), won=verdict == "won")
    raise Refusal("how_to_rule")


def _person(name: str, people: Roster) -> str:
    if found := people.find(name):
        return people.names[found]
    raise Refusal("which_person", names=" / ".join(people.names.values()))


def _tell(rest: FoldedLine, people: Roster) -> ho.Tell:
    """Read a name and a text. The words go to one reader, so the name has to be certain."""
    before, colon, _ = rest.folded.partition(":")
    if colon and (found := people.find(before)):
        return ho.Tell(people.names[found], clean(rest.after(len(before)).typed))
    named = people.leading(rest.folded)
    if len(named) > 1:
        raise Refusal("how_to_tell")
    end = named[0][1] if named else len(rest.folded.partition(" ")[0])
    return ho.Tell(_person(rest.folded[:end], people), clean(rest.after(end, AFTER_NAME).typed))


def _hide(text: str, people: Roster) -> ho.Hide | ho.HideName:
    """Read the numbers of remarks, or the word for a name and whose."""
    typed = FoldedLine.of(text.strip())
    if (word := PREFERENCES.leading(typed.folded)) and word.meaning == "name":
        return ho.HideName(_person(typed.after(len(word.folded)).typed.strip(EDGE), people))
    folded = typed.folded.strip(EDGE)
    if not (typed.is_short and folded) or _REMARK.sub("", folded):
        raise Refusal("how_to_hide")
    remarks = ((_ROOMS[room[:1]], int(number)) for room, number in _REMARK.findall(folded))
    return ho.Hide(tuple(dict.fromkeys(remarks)))


def _post(text: str) -> ho.Post:
    folded = fold(text[: LONGEST_ORDER + 1]).strip(EDGE)
    form = next((word for word in FORMS.words if folded.endswith(word.folded)), None)
    folded = re.sub(" (as|in)$", "", folded.removesuffix(form.folded if form else "").strip(EDGE))
    parts = re.fullmatch(r"(\D*?)[ 第-]*([0-9]{0,3}) ?轮?", folded)
    kind = parts and (POSTS.meaning(parts[1]) if parts[1] or not parts[2] else "round")
    if not (parts and kind) or (parts[2] and kind != "round"):
        raise Refusal("how_to_post")
    return ho.Post(kind, int(parts[2] or 0), form.meaning if form else "ptt-paste")


_READERS: dict[ho.HostVerb, Callable[[str, Roster], ho.Host]] = {
    "start": lambda text, _: _start(text),
    "extend": lambda text, _: ho.Extend(_length(text) if text else None),
    "skip": lambda text, roster: ho.Skip(_seat(text, roster) if text else None),
    "resend": lambda text, roster: _resend(text.strip(EDGE), roster),
    "invite": lambda text, _: _invite(text),
    "replace": _replace,
    "announce": lambda text, _: ho.Announce(clean(text)),
    "abort": lambda text, _: _abort(text),
    "link": _link,
    "handle": lambda text, roster: _handle(text, roster.with_others()),
    "pushes": lambda text, _: _pushes(text),
    "set": lambda text, _: read_change(FoldedLine.of(text)),
    "rule": lambda text, roster: _rule(text.strip(EDGE), roster),
    "tell": lambda text, roster: _tell(FoldedLine.of(text), roster.with_others()),
    "hide": lambda text, roster: _hide(text, roster.with_others()),
    "post": lambda text, _: _post(text),
}
