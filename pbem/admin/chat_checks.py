"""The doctor's checks of each channel: its URL, what ticks have met, and on request a test."""

from collections.abc import Iterator

from pbem import system
from pbem.admin.findings import Finding
from pbem.config.channels import Channel
from pbem.errors import Trouble
from pbem.game.model import Game
from pbem.moderator.chat.courier import open_service
from pbem.moderator.health import Condition
from pbem.moderator.home import Home
from pbem.moderator.lock import lock_home
from pbem.phrases import Phrase
from pbem.render.words import words_in

_PATIENCE = 20  # seconds


def examine_channels(home: Home, tested: Channel | None) -> Iterator[Finding]:
    config = home.path / "pbem.yaml"
    for channel in home.config.channels:
        name = channel.name
        try:
            yield _test(home, channel) if channel == tested else _check(home, channel)
        except Trouble as error:
            text = Phrase("chat.of", name=name, what=error)
            yield Finding("FAIL", "channel", text, Phrase("chat.mend", name=name))
        if channel.source[0] == "url" and not system.is_private(config):
            mend = Phrase("chat.mend_readable", command=system.how_to_make_private(config))
            yield Finding("note", "channel", Phrase("chat.readable", name=name), mend)


def examine_channel_of(home: Home, game: Game) -> Iterator[Finding]:
    name = game.settings.channel
    if name and not game.standing.over and not home.config.channel_named(name):
        text = Phrase("chat.of", name=name, what=Phrase("chat.unlisted"))
        mend = Phrase("chat.mend_unlisted", name=name, game=game.name)
        yield Finding("FAIL", "channel", text, mend)


def _check(home: Home, channel: Channel) -> Finding:
    service = open_service(home, channel, _PATIENCE)
    with lock_home(home) as (_, state, _):
        condition = state.record.health.channels.get(channel.name, Condition())
    if condition.is_down and condition.message:
        raise Trouble(Phrase("schedule.recorded", since=condition.since, what=condition.message))
    return Finding("ok", "channel", Phrase("chat.known", name=channel.name, service=service.name))


def _test(home: Home, channel: Channel) -> Finding:
    service = open_service(home, channel, _PATIENCE)
    service.send(words_in(home.config.language)("chat.test", channel=channel.name))
    with lock_home(home) as (_, state, _):
        state.record.health.channels.pop(channel.name, None)  # so the next tick tries at once
    return Finding("ok", "channel", Phrase("chat.tested", name=channel.name, service=service.name))
