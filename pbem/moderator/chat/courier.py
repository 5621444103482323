"""Sending one channel what it is owed, as a process of its own. It may be killed anywhere.

A message is marked as sent after the service has taken it. A slow answer is waited for until the
process is killed, since giving up on a message that has arrived would send it twice.
"""

import sys
import time

from msgspec.structs import replace

from pbem.channels.chat import Service
from pbem.config.channels import Channel
from pbem.config.passwords import read_password
from pbem.errors import Trouble
from pbem.moderator import apart
from pbem.moderator.chat.dispatch import lock_of
from pbem.moderator.chat.messages import next_message
from pbem.moderator.health import Condition
from pbem.moderator.home import Home
from pbem.moderator.lock import lock_home
from pbem.moderator.troubles import where_from
from pbem.phrases import Phrase
from pbem.store import files

DEADLINE = 120  # seconds. No message is begun in the second half
_MOST_MESSAGES = 15  # in one errand; Telegram takes 20 a minute


def open_service(home: Home, channel: Channel, patience: int) -> Service:
    return Service(read_password(channel.source, home.path), patience)


def run(home: Home, name: str) -> None:
    with files.lock(lock_of(home, name), wait=False) as is_alone:
        if not is_alone:
            return
        problem = _errand(home, name)
        with lock_home(home) as (_, state, _):
            condition = state.record.health.channels.setdefault(name, Condition())
            condition.message = problem  # the tick has counted the failure
            if not problem:
                condition.succeed(home.now())
    if problem:
        home.log(f"channel {name} failed: {problem}")


def _errand(home: Home, name: str) -> str:
    """Send what is owed, and say what went wrong, if anything did."""
    try:
        if not (due := _still_due(home, name)):
            return ""
        if not (channel := home.config.channel_named(name)):
            raise Trouble(Phrase("chat.unlisted"))
        return _Errand(home, channel).run(due)
    except Trouble as error:
        return str(error)
    except Exception as error:  # whose own message could hold the URL
        return f"stopped on {where_from(error)}"


def _still_due(home: Home, channel: str) -> list[str]:
    """List the games that owe a channel something. What was owed may have gone stale since."""
    now = home.now().timestamp()
    with lock_home(home) as (games, _, _):
        for record in games.each(games.index.chat_due(channel, now)):
            games.schedule(record.game.name)
        return games.index.chat_due(channel, now)


class _Errand:
    def __init__(self, home: Home, channel: Channel) -> None:
        self._home, self._channel = home, channel
        self._end, self._sent = time.monotonic() + DEADLINE / 2, 0
        self._service = open_service(home, channel, patience=2 * DEADLINE)

    def run(self, due: list[str]) -> str:
        problem = ""
        for game in due:
            try:
                self._tell(game)
            except Trouble as error:
                problem = str(error)
            except Exception as error:  # one game must never stop another
                problem = f"{game} is stuck on {where_from(error)}"
        return problem

    def _tell(self, name: str) -> None:
        home, only_turns = self._home, self._channel.only_turns
        while self._sent < _MOST_MESSAGES and time.monotonic() < self._end:
            with lock_home(home) as (games, _, _):
                record = games.open(name)
            text, mark = next_message(
                record, home.config.address, home.now(), self._service.fits, only_turns=only_turns
            )
            if mark == record.bookmarks.chat:
                return
            if text:
                self._sent += 1
                self._service.send(text)
            with lock_home(home) as (games, _, _):
                record = games.open(name)
                games.save(replace(record, bookmarks=replace(record.bookmarks, chat=mark)))
                games.schedule(name)


def main(*arguments: str) -> None:
    home, [name] = apart.begin(DEADLINE, [*arguments])
    run(home, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
