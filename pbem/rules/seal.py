"""The salted fingerprint of a deal and its cards.

The first post shows the fingerprint and the last shows the lines it was taken of. Games in
progress hold fingerprints, so no way of spelling a deal may ever change or go.
White space is left out of the hash because terminals and forums pad, fold and strip it.
"""

import hashlib
import re
import textwrap
from collections.abc import Iterable, Sequence

from pbem.rules.card_facts import card_facts
from pbem.rules.cards import Cards
from pbem.rules.deal import Deal

SEAL = "pbem-seal"
LINE = "pbem-deal"
CARD = "pbem-card"


def reveal(deal: Deal, cards: Cards, salt: str) -> list[str]:
    """Spell out the whole deal, and the fingerprint of `card_lines`, in short ASCII lines."""
    before, seats, middle = _facts(deal, salt)
    lines = _lines(LINE, [*before, "; ".join(seats), middle])
    return [*lines, f"{LINE} cards=", f"{LINE} {fingerprint(card_lines(cards))};"]


def card_lines(cards: Cards) -> list[str]:
    return _lines(CARD, card_facts(cards))


def card_seal(cards: Cards) -> str:
    """Give the one line that a rules post has for its cards."""
    return f"{CARD} {fingerprint(card_lines(cards))}"


def card_fingerprints(lines: Sequence[str]) -> set[str]:
    """Read the lines of rules posts: each a `card_seal`, or all the `card_lines` of a set."""
    seals = [line for line in lines if re.fullmatch(rf"{CARD} +[0-9a-f]{{64}} *", line)]
    spelt = [line for line in lines if line not in seals]
    return {line.split()[1] for line in seals} | ({fingerprint(spelt)} if spelt else set())


def behind(seal: str, deal: Deal, cards: Cards, salt: str) -> list[str]:
    """Give the lines that a game's fingerprint was taken of. Format 1 spelt out every card."""
    before, seats, middle = _facts(deal, salt)
    in_full = _lines(LINE, [*before, *seats, middle, *card_facts(cards)])
    return in_full if fingerprint(in_full) == seal else reveal(deal, cards, salt)


def _facts(deal: Deal, salt: str) -> tuple[list[str], list[str], str]:
    table = f"setup={deal.setup}; sacrifice={deal.sacrifice}; time={_listed(deal.time_cards)}"
    seats = [f"seat{seat}={role}" for seat, role in enumerate(deal.roles, 1)]
    return [f"salt={salt}", table], seats, f"middle={_listed(deal.middle)}"


def _lines(start: str, facts: Iterable[str]) -> list[str]:
    return [f"{start} {line}" for fact in facts for line in textwrap.wrap(f"{fact};", 64)]


def fingerprint(lines: Iterable[str]) -> str:
    return hashlib.sha256(re.sub(r"\s", "", "".join(lines)).encode()).hexdigest()


def find(transcript: str) -> tuple[set[str], list[str], list[str]]:
    """Find the fingerprints, and the lines of the deal and the cards. Talk never starts a line."""
    seals = re.findall(rf"^{SEAL} +([0-9a-f]{{64}})\b", transcript, re.M)
    deal, cards = (re.findall(rf"^{start} [ -~]*", transcript, re.M) for start in (LINE, CARD))
    return set(seals), deal, cards


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
