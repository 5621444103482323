"""A game's pace in sentences."""

from pbem.document import Block, Line, Speech
from pbem.game.events import Announced, LobbySet, PaceSet
from pbem.game.scene import Scene, Settings
from pbem.render.words import Words
from pbem.settings import OF_THE_CLOCK
from pbem.text.times import WEEKDAYS
from pbem.text.zones import zone_label


def pace(words: Words, scene: Scene) -> list[str]:
    settings = scene.settings
    used = [name for name in OF_THE_CLOCK if getattr(settings, name)]
    lines = [pace_line(words, settings, name) for name in used]
    others = {
        "pace.hand": scene.view.cards.need_a_host,
        "pace.open_whispers": settings.open_whispers,
        "board.public": settings.board,
        "chat.public": settings.channel,
    }
    details = {"board": settings.board, "channel": settings.channel}
    return lines + [words(key, **details) for key, applies in others.items() if applies]


def pace_line(words: Words, pace: Settings | PaceSet, name: str) -> str:
    """Say what one setting is."""
    key, value = f"pace.{name}", getattr(pace, name)
    if not value:
        return words(f"pace.no_{name}")
    if isinstance(value, int):
        return words(key, length=words.length(value), half=words.length(value // 2))
    if value[0] in WEEKDAYS:
        return words(key, days=words.listed(words(f"time.{day}") for day in value))
    return words(key, span="-".join(value), zone=zone_label(pace.timezone))


def lobby_line(words: Words, lobby: Settings | LobbySet, zone: str) -> str:
    """Say how many seats a lobby has, how many of them are bots', and when it starts."""
    seats = words(
        "lobby.with_bots" if lobby.bots else "lobby.seats", seats=lobby.seats, bots=lobby.bots
    )
    when = lobby.start and words.when(lobby.start, zone)
    return words("join.sentences").join(
        (seats, words("lobby.starts" if when else "lobby.when_full", when=when))
    )


def invitation(words: Words, scene: Scene, zone: str) -> list[Block]:
    """Tell someone who may join what the table is like, with the host's latest announcement."""
    bots, blocks = len(scene.standing.bots), list[Block]()
    if scene.standing.in_lobby:
        blocks.append(Line(lobby_line(words, scene.settings, zone)))
    elif bots:
        blocks.append(Line(words("lobby.dealt", seats=len(scene.standing.names), bots=bots)))
    announced = [e.event.text for e in scene.entries if isinstance(e.event, Announced)]
    return [*blocks, *(Speech(words("speaker.host"), text) for text in announced[-1:])]
