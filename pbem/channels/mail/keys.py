"""Keys, which prove that a mail answers one of ours.

A key is `pb`, six characters that find the game, and ten made from a member's secret and counter.
Keys are in people's mailboxes, so how they are made can never change.
"""

import base64
import hashlib
import hmac
from collections.abc import Iterable
from typing import Literal

KEY_HEADER = "X-Pbem-Key"  # on all our mail, so that a bounce or a copy of it is known
Kind = Literal["key", "thread"]  # a key of the table's thread is good only for posting


def game_code(name: str) -> str:
    return _letters(hashlib.sha256(name.encode()).digest(), 6)


def code_in(key: str) -> str:
    return key[2:8]


def make(game: str, secret: str, counter: int, kind: Kind = "key") -> str:
    return f"pb{game_code(game)}-{sign(secret, f'{kind} {counter}', 10)}"


def counter_in(key: str, secret: str, counters: Iterable[int], kind: Kind = "key") -> int | None:
    """Find which of these counters a key was made from, if it was made from this secret."""
    for counter in counters:
        if hmac.compare_digest(sign(secret, f"{kind} {counter}", 10), key[9:]):
            return counter
    return None


def sign(secret: str, text: str, length: int) -> str:
    return _letters(hmac.digest(secret.encode(), text.encode(), "sha256"), length)


def _letters(digest: bytes, length: int) -> str:
    return base64.b32encode(digest[:15]).decode().lower()[:length]
