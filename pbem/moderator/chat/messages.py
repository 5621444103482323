"""What a game owes its channel, gathered into as few messages as the service's limit allows."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from pbem.game.door import observe
from pbem.game.scene import PUBLIC
from pbem.moderator.records.record import GameRecord
from pbem.notify import chat
from pbem.notify.chat import ChatMark
from pbem.render.public.chat import GOES_ON, Chat

Fits = Callable[[str], bool]


class Message(NamedTuple):
    text: str  # empty if there is nothing to say
    mark: ChatMark  # once it has been sent


def next_message(
    record: GameRecord, mailbox: str, now: datetime, fits: Fits, *, only_turns: bool
) -> Message:
    """Make the first message that is owed. It is made just before it is sent, so it is current."""
    words = Chat(observe(record.game, PUBLIC), mailbox)

    def fits_alone(line: str) -> bool:
        return fits(f"{words.heading}\n{line}")

    text, mark = words.heading, record.bookmarks.chat
    for line, after in _lines(record, words, now, fits_alone, only_turns):
        if line and text != words.heading and not fits(f"{text}\n{line}"):
            break
        text, mark = f"{text}\n{line}".rstrip("\n"), after
    return Message("" if text == words.heading else text, mark)


def _lines(
    record: GameRecord, words: Chat, now: datetime, fits: Fits, only_turns: bool
) -> Iterator[Message]:
    """Yield each line that is owed. An empty one only moves the mark past an entry."""
    game, mark = record.game, record.bookmarks.chat
    for at in chat.news(game, mark, now, only_turns=only_turns):
        sent = mark.lines if at == mark.told else 0
        lines = [piece for line in words.entry(at) for piece in _pieces(line, fits)]
        for count, line in enumerate(lines[sent:], sent + 1):
            yield Message(line, replace(mark, told=at, lines=count))
        yield Message("", mark := replace(mark, told=at + 1, lines=0))
    if call := chat.call(game, mark, now):
        handles = (game.member(member).preferences.chat_handle for member in call.pinged)
        line = words.call(handles, is_reminder=chat.is_reminder(call, mark))
        yield Message(line, replace(mark, call=call))


def _pieces(line: str, fits: Fits) -> Iterator[str]:
    """Break a line that no message could hold."""
    while not fits(line):
        end = max(_longest_start(line, fits), len(GOES_ON) + 1)
        yield line[:end]
        if not line[end:]:
            return
        line = GOES_ON + line[end:]
    yield line


def _longest_start(line: str, fits: Fits) -> int:
    return bisect_left(range(len(line)), True, key=lambda end: not fits(line[: end + 1]))
