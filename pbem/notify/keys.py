"""Keys, which prove that a mail answers one of ours.

A key is `pb`, six characters that find the game, and ten made from a person's secret and counter.
Keys are in people's mailboxes, so how they are made can never change.
"""

import base64
import hashlib
import hmac
from typing import NamedTuple

from pbem.game.model import Game, Person


class Match(NamedTuple):
    person: Person
    fresh: bool  # made from the present counter


def game_code(name: str) -> str:
    return _letters(hashlib.sha256(name.encode()).digest(), 6)


def code_in(key: str) -> str:
    return key[2:8]


def key_for(game: Game, person: Person) -> str:
    return f"pb{game_code(game.name)}-{sign(person.secret, f'key {person.counter}', 10)}"


def sign(secret: str, text: str, length: int) -> str:
    return _letters(hmac.digest(secret.encode(), text.encode(), "sha256"), length)


def owner(game: Game, key: str, sender: str) -> Match | None:
    for person in sorted(game.people, key=lambda person: not person.is_at(sender)):
        for counter in range(person.counter, -1, -1):
            if hmac.compare_digest(sign(person.secret, f"key {counter}", 10), key[9:]):
                return Match(person, counter == person.counter)
    return None


def _letters(digest: bytes, length: int) -> str:
    return base64.b32encode(digest[:15]).decode().lower()[:length]
