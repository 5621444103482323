"""What happens round the game, as against in it. All is public, unless it says otherwise."""

from typing import Literal

from msgspec import Struct

from pbem.knowledge.statements import Statement
from pbem.rules.events import AnyPlayEvent, Event, WhisperText
from pbem.timing.moment import Moment

Absence = Literal["silent", "resigned", "unreachable", "unsubscribed", "host"]


class Opened(Event, frozen=True):
    seats: int


class Joined(Event, frozen=True):
    name: str


class Left(Event, frozen=True):
    name: str


class Renamed(Event, frozen=True):
    name: str
    to: str


class Seated(Event, frozen=True):
    names: tuple[str, ...]
    bots: tuple[int, ...] = ()
    fixed: bool = False  # the host chose the deal


class Said(Event, frozen=True):
    name: str  # empty for someone with no seat and no name, who can talk only after the end
    text: str


class Pushed(Event, frozen=True):
    """A remark from the board. `name` is empty for a spectator."""

    user: str
    name: str
    text: str


class BotSaid(Event, frozen=True):
    """A bot's remark: a line of the catalogue, and what goes in its blanks."""

    wording: int  # which way of putting that line
    seat: int
    line: str
    about: int = 0
    other: int = 0
    marks: str = ""
    round: int = 0
    role: str = ""
    faction: str = ""
    other_round: int = 0
    is_unasked: bool = False


class Removed(Event, frozen=True):
    """What stands in the place of a remark that the host has hidden."""

    name: str


class Understood(Event, frozen=True):
    """What bots take the remark or the whisper before it to claim. No person is shown it."""

    statements: tuple[Statement, ...]
    hearer: int | None = None  # of a whisper

    def seen_by(self, seat: int | None) -> bool:
        return False


class BotTalkSet(Event, frozen=True):
    on: bool


class SaidAmongDead(Event, frozen=True):
    name: str
    text: str  # empty once the host has hidden it
    number: int  # among the dead's remarks, of which the newly dead have not seen all
    room: tuple[int, ...]  # the seats that were dead at the time

    def seen_by(self, seat: int | None) -> bool:
        return seat in self.room


class RoomOpened(Event, frozen=True):
    """At the end, all that the dead said, each remark with its time."""

    remarks: tuple[tuple[Moment, Said | Removed], ...]


class Announced(Event, frozen=True):
    text: str


class Extended(Event, frozen=True):
    seat: int | None  # None is the host
    seconds: int


class WentAway(Event, frozen=True):
    seat: int
    until: Moment


class CameBack(Event, frozen=True):
    seat: int
    early: bool = False


class PaceSet(Event, frozen=True):
    """The host has changed one setting. The others are as they then stood."""

    changed: str
    turn: int
    recess: int
    digest: int
    quiet: tuple[str, str] | None
    days_off: tuple[str, ...]
    timezone: str


class Paused(Event, frozen=True):
    rewound: bool = False  # not by the host, but because the file is behind its players


class Resumed(Event, frozen=True):
    pass


class RecessBegan(Event, frozen=True):
    until: Moment


class Adjourned(Event, frozen=True):
    """A recess in which the last person may come back, before bots finish the game."""

    until: Moment


class RecessEnded(Event, frozen=True):
    pass


class Vacated(Event, frozen=True):
    seat: int
    why: Absence


class Replaced(Event, frozen=True):
    seat: int
    by: str | None  # None is a bot, which keeps the seat's name


class HostDid(Event, frozen=True):
    what: Literal["start", "skip", "resend", "link", "peek", "spoilers"]
    seat: int | None = None


class Hid(Event, frozen=True):
    number: int  # of a remark
    among_dead: bool = False
    is_blind: bool = False  # the graveyard was shut, so the host cannot know that there was one


class HidWhisper(Event, frozen=True):
    number: int


class HidName(Event, frozen=True):
    to: str


class Sanctioned(Event, frozen=True):
    what: Literal["mute", "unmute", "ban", "unban"]
    name: str


class LobbySet(Event, frozen=True):
    """The lobby as it now stands, after the host has changed it or a bot has given way."""

    seats: int
    bots: int
    start: Moment | None
    is_new_time: bool = False


class StartWaits(Event, frozen=True):
    """The lobby would start now, but someone who has applied still has time to confirm."""

    until: Moment


class Undone(Event, frozen=True):
    decisions: int  # how many stand; the last of them is open again


class Aborted(Event, frozen=True):
    idle: bool = False  # a lobby that nobody came to


class WhispersOpened(Event, frozen=True):
    whispers: tuple[WhisperText, ...]


class WantsAnother(Event, frozen=True):
    name: str
    until: Moment | None = None  # for the first to ask: how long the others have to answer


class Rematch(Event, frozen=True):
    game: str


AnyTableEvent = (
    Opened
    | Joined
    | Left
    | Renamed
    | Seated
    | Said
    | Pushed
    | BotSaid
    | Understood
    | BotTalkSet
    | SaidAmongDead
    | RoomOpened
    | Announced
    | WentAway
    | CameBack
    | PaceSet
    | Extended
    | Paused
    | Resumed
    | RecessBegan
    | Adjourned
    | RecessEnded
    | Vacated
    | Replaced
    | HostDid
    | Removed
    | Hid
    | HidWhisper
    | HidName
    | StartWaits
    | Sanctioned
    | LobbySet
    | Undone
    | Aborted
    | WhispersOpened
    | WantsAnother
    | Rematch
)
TALK = (Said, Pushed, BotSaid, SaidAmongDead, Removed)


class Entry(Struct, frozen=True, array_like=True):
    at: Moment
    event: AnyPlayEvent | AnyTableEvent
