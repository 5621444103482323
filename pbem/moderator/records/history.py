"""Noticing that players have seen a game go further, or otherwise, than its file says.

That happens when a backup is restored, or a copy of the home runs beside it. Two signs show it,
and both are signed with a member's secret, so that no player can forge them: a key whose counter
is still to come, and a Message-ID that describes other play than the log's.
"""

import msgspec

from pbem.channels.mail import keys
from pbem.game.events import Undone
from pbem.game.model import Game
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.phrases import Phrase
from pbem.rules.events import PlayEvent


def stamp(game: Game, length: int | None = None) -> str:
    """Describe the public play so far, or its first events, in eight characters."""
    events = (entry.event for entry in game.log if entry.event.seen_by(None))
    play = [event for event in events if isinstance(event, PlayEvent | Undone)][:length]
    play = play[:0xFFF]  # its length is written in three hexadecimal digits
    return f"{len(play):03x}" + keys.sign("", msgspec.json.encode(play).decode(), 5)


def token(secret: str, play: str, identity: str) -> str:
    """Make the unique part of a Message-ID, which starts with a signed stamp."""
    return play + keys.sign(secret, f"play {play}", 6) + keys.sign(secret, f"mail {identity}", 10)


def has_seen_more(record: GameRecord, owner: KeyOwner, answered: str) -> bool:
    """Say whether a reply is from beyond the game's log. `answered` is the token that it cites."""
    if owner.counter > owner.member.counter:
        return True
    play, secret = answered[:8], record.contacts[owner.member.id].secret
    is_ours = answered[:14] == token(secret, play, "")[:14]
    is_forgiven = owner.counter < record.game.counters_from
    return is_ours and not is_forgiven and stamp(record.game, int(play[:3], 16)) != play


def advice(name: str) -> Phrase:
    return Phrase("trouble.rewound", name=name)
