"""Words that their writer means for one player or for the host, or that could give them away."""

import re

from pbem.orders.listening.hearing import Heard, Match
from pbem.orders.model import Order, Queue, ToHost
from pbem.rules.moves import Whisper

_QUOTES = {"「": "」", "『": "』", "“": "”", '"': '"'}
_PUNCTUATION = " \n\u3000,，:：.。-—"


def messages_in(heard: Heard) -> list[Order]:
    """List the ways to send a private message, if the mail opens by asking for just that."""
    if any(map(heard.opens_with, heard.anywhere("to host"))):
        return [ToHost(heard.text)]
    for match in filter(heard.opens_with, heard.of("whisper")):
        if whisper := _whisper(heard, match):
            return [whisper, Queue(whisper)]  # of which only one is legal at a time
    return []


def is_private(heard: Heard) -> bool:
    """Say whether a text speaks of its writer's role or allies, or turns away from the table."""
    cues = heard.anywhere("cue aside", "to host", "cue own role", "cue own cult")
    return bool(cues) or asks_for_a_whisper(heard)


def asks_for_a_whisper(heard: Heard) -> bool:
    """Tell "whisper Bob: …" from talk about someone's whisper."""
    whispers = [
        match for match in heard.of("whisper") if "who" in match.slots or heard.opens_with(match)
    ]
    return any(
        not heard.beside(match, "name", "past", "you") or heard.opens_with(match)
        for match in whispers
    )


def _whisper(heard: Heard, match: Match) -> Whisper | None:
    rest = heard.after(match)
    is_marked = rest.lstrip(" ,，")[:1] in (*":：-—\n", *_QUOTES)
    is_asked_about = heard.beside(match, "wondering", "asking") and not is_marked
    seat = match.slots.get("who") or _name_after_quotation(heard, rest.lstrip())
    text = _text_in(rest)
    return Whisper(int(seat), text) if seat and text and not is_asked_about else None


def _name_after_quotation(heard: Heard, rest: str) -> int | str | None:
    if rest[:1] not in _QUOTES:
        return None
    closed_at = len(heard.text) - len(rest.rpartition(_QUOTES[rest[0]])[2])
    names = (name for name in heard.of("name") if heard.units[name.start].start >= closed_at)
    return next((name.slots["who"] for name in names), None)


def _text_in(rest: str) -> str:
    """Strip from a message the punctuation that introduces it, and its quotation marks."""
    rest = rest.lstrip(_PUNCTUATION).rstrip()
    closer = _QUOTES.get(rest[:1], "")
    text = rest[1:].rpartition(closer)[0].strip() if closer and closer in rest[1:] else rest
    return text if re.search(r"\w", text) else ""
