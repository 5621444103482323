"""The salted fingerprint of a deal and its cards.

The first post shows the fingerprint and the last shows the lines it was taken of. Games in
progress hold fingerprints, so `reveal` must never change what it writes for a deal.
White space is left out of the hash because terminals and forums pad, fold and strip it.
"""

import hashlib
import re
import textwrap
from collections.abc import Iterable

from pbem.rules.card_facts import card_facts
from pbem.rules.cards import Cards
from pbem.rules.deal import Deal

SEAL = "pbem-seal"
LINE = "pbem-deal"


def reveal(deal: Deal, cards: Cards, salt: str) -> list[str]:
    """Spell out the whole deal and every card, in short ASCII lines."""
    facts = [
        f"salt={salt}",
        f"setup={deal.setup}; sacrifice={deal.sacrifice}; time={_listed(deal.time_cards)}",
        *(f"seat{seat}={role}" for seat, role in enumerate(deal.roles, 1)),
        f"middle={_listed(deal.middle)}",
    ]
    facts += card_facts(cards)
    return [f"{LINE} {line}" for fact in facts for line in textwrap.wrap(f"{fact};", 64)]


def fingerprint(lines: Iterable[str]) -> str:
    return hashlib.sha256(re.sub(r"\s", "", "".join(lines)).encode()).hexdigest()


def find(transcript: str) -> tuple[set[str], list[str]]:
    """Find the fingerprints and revealed lines in a transcript. Talk never starts a line."""
    seals = re.findall(rf"^{SEAL} +([0-9a-f]{{64}})\b", transcript, re.M)
    return set(seals), re.findall(rf"^{LINE} [ -~]*", transcript, re.M)


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
