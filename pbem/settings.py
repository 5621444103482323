"""The one table of a game's settings, for the flags of `pbem new`, the config and the mail.

Each reader raises ValueError with what to write instead.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from pbem.phrases import Phrase
from pbem.text import times, zones
from pbem.text.language import language

CHANNEL_NAME = re.compile(r"[\w-]{1,32}")
Value = int | bool | str | tuple[str, ...] | None


class Setting(NamedTuple):
    name: str  # as it is stored
    flag: str
    read: Callable[[str], Value]
    metavar: str  # empty for a switch
    help: str
    in_config: bool = False  # under `games:`, as the default for new games
    may_change: bool = False  # by `host set`
    house_rule: tuple[str, str] | None = None  # the rule of the cards that it turns, and to what

    @property
    def key(self) -> str:
        """Its name in the config."""
        return self.flag.replace("-", "_")


def on_or_off(text: str) -> bool:
    from pbem.text.vocabulary import VALUES  # an idle tick has no use for it

    if VALUES.meaning(text) not in ("on", "off"):
        raise ValueError(Phrase("value.switch", text=text))
    return VALUES.meaning(text) == "on"


def _switch(text: str) -> bool:
    return not text or on_or_off(text)


def _bots(text: str) -> int:
    if not (count := re.fullmatch(r"(\d) ?[個个位]?", text)):
        raise ValueError(Phrase("value.bots", text=text))
    return int(count[1])


def _seats(text: str) -> int:
    if not (count := re.fullmatch(r"([4-9]) ?(?:人|位|個|个|seats|players)?", text)):
        raise ValueError(Phrase("value.seats", text=text))
    return int(count[1])


def _start(text: str) -> str | None:
    """Keep a time as it was typed, since it is read against the clock and the game's zone."""
    from pbem.text.vocabulary import VALUES

    return None if VALUES.meaning(text) in ("off", "cancel") or text.lower() == "none" else text


def _setup(text: str) -> str:
    if not re.fullmatch("[45789]|6[AB]", name := text.upper().replace(" ", "")):
        raise ValueError(Phrase("value.setup", text=text))
    return name


def _mail(text: str) -> str:
    from pbem.text.vocabulary import VALUES

    if (meaning := VALUES.meaning(text)) not in ("all", "digest"):
        raise ValueError(Phrase("value.mail", text=text))
    return meaning


def _board(text: str) -> str:
    if not (name := re.fullmatch(r"([\w.-]{2,12}) ?[板版]?", text, re.A)):
        raise ValueError(Phrase("value.board", text=text))
    return name[1]


def _channel(text: str) -> str:
    if not CHANNEL_NAME.fullmatch(text):
        raise ValueError(Phrase("value.channel"))  # which does not quote it, as it may be a URL
    return "" if times.means_none(text) else text


def _pace(name: str, flag: str, read: Callable[[str], Value], metavar: str, help: str) -> Setting:
    return Setting(name, flag, read, metavar, help, in_config=True, may_change=True)


def _house_rule(name: str, rule: tuple[str, str], help: str) -> Setting:
    return Setting(name, name.replace("_", "-"), _switch, "", help, house_rule=rule)


_TABLE = (
    Setting("seats", "seats", _seats, "N", "Open a lobby.", may_change=True),
    Setting("bots", "bots", _bots, "N", "Seats for bots.", may_change=True),
    Setting("start", "start", _start, "TIME", "Start a lobby then.", may_change=True),
    Setting("bot_talk", "bot-talk", on_or_off, "", "Bots talk. Default: on.", may_change=True),
    Setting("board", "board", _board, "NAME", "Post the game on this board of pbem.yaml's."),
    Setting("channel", "channel", _channel, "NAME|off", "A chat of pbem.yaml's.", in_config=True),
    Setting("setup", "setup", _setup, "6A|6B", "For six. Default: 6B."),
    Setting("keep_order", "keep-order", _switch, "", "Seat players in the order given."),
    Setting("open_whispers", "open-whispers", _switch, "", "Publish whispers at the end."),
    _house_rule("checker_declares", ("declare", "checker"), "Only a check's maker declares."),
    _house_rule("night_roles", ("night", "roles"), "Those who wake see each other's roles."),
    _house_rule("no_self_start", ("starter", "others"), "Nobody may pick themselves to start."),
    Setting("mail", "mail", _mail, "all|digest", "Mail each move, or gather them.", in_config=True),
    Setting("language", "language", language, "zh-TW|en", "For players who have not chosen."),
    Setting("timezone", "timezone", zones.zone, "ZONE", "Such as Asia/Taipei."),
    _pace("turn", "turn", times.turn, "LENGTH", "Time for a turn. Default: 24h."),
    _pace("recess", "recess", times.duration, "LENGTH", "A pause for discussion between rounds."),
    _pace("digest", "digest", times.duration, "LENGTH", "How long talk is gathered. Default: 4h."),
    _pace("quiet", "quiet-hours", times.quiet_hours, "23:00-08:00", "The clock stops then."),
    _pace("days_off", "days-off", times.days_off, "sat,sun", "The clock stops on these days."),
)
SETTINGS = {setting.name: setting for setting in _TABLE}
PACE = tuple(setting.name for setting in _TABLE if setting.in_config and setting.may_change)
# Those that a player plans by, in the order in which they are told.
OF_THE_CLOCK = ("turn", "quiet", "days_off", "recess")
OF_A_LOBBY = ("seats", "bots", "start")  # which cannot change once the game has started
