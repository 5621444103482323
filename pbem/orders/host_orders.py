"""The host's orders. One can be stored in a menu, so names and fields are a file format."""

from typing import ClassVar, Literal

from pbem.rules.traits import Traits
from pbem.settings import Value

HostVerb = Literal[
    "start", "pause", "resume", "extend", "skip", "replace", "resend", "announce", "undo", "abort",
    "rematch", "link", "pushes", "set", "rule", "tell", "hide", "mute", "unmute", "ban", "unban",
    "post", "invite", "remove", "show", "move", "reveal", "kill", "protect", "time", "done",
    "handle",
]  # fmt: skip
PostKind = Literal["recruit", "rules", "round", "reveal", "correction", "game", "standings"]
PostForm = Literal["ptt-paste", "markdown", "bbcode"]
Shown = Literal["peek_role", "check_faction", "peek_marks", "peek_mark"]
Room = Literal["", "G", "W"]  # the table, the graveyard and whispers, which each count from 1


class _HostOrder(Traits, frozen=True, tag=lambda name: f"host_{name.lower()}"):
    verb: ClassVar[HostVerb]
    in_lobby: ClassVar[bool] = False  # whether it can be given there
    after_end: ClassVar[bool] = False


class Start(_HostOrder, frozen=True):
    verb = "start"
    in_lobby = True

    with_bots: bool = False  # in the empty seats


class Pause(_HostOrder, frozen=True):
    verb = "pause"


class Resume(_HostOrder, frozen=True):
    verb = "resume"
    in_lobby = True


class Extend(_HostOrder, frozen=True):
    verb = "extend"
    adds_up = True
    is_on_the_situation = True

    seconds: int | None = None  # None is one turn


class Skip(_HostOrder, frozen=True):
    verb = "skip"
    adds_up = True
    is_on_the_situation = True

    seat: int | None = None  # whom the host believes to be awaited


class Replace(_HostOrder, frozen=True):
    verb = "replace"

    seat: int
    name: str = ""
    person: str = ""  # of a substitute

    @property
    def address(self) -> str:
        return self.person


class Resend(_HostOrder, frozen=True):
    verb = "resend"
    in_lobby = after_end = True

    seat: int | None = None  # with no seat and no name, it is everyone
    name: str = ""  # of someone who has no seat


class Invite(_HostOrder, frozen=True):
    verb = "invite"
    in_lobby = True

    name: str
    person: str

    @property
    def address(self) -> str:
        return self.person


class Remove(_HostOrder, frozen=True):
    verb = "remove"
    in_lobby = True

    name: str


class Announce(_HostOrder, frozen=True):
    verb = "announce"
    readers = "table"
    in_lobby = after_end = True

    text: str


class Undo(_HostOrder, frozen=True):
    verb = "undo"
    adds_up = True
    is_on_the_situation = True


class Abort(_HostOrder, frozen=True):
    verb = "abort"
    in_lobby = is_grave = True


class DealAgain(_HostOrder, frozen=True, tag="host_rematch"):
    verb = "rematch"
    after_end = True


class Link(_HostOrder, frozen=True):
    verb = "link"

    seat: int
    ptt: str


class Handle(_HostOrder, frozen=True):
    """Say what pings a player in the game's channel."""

    verb = "handle"
    in_lobby = after_end = True

    name: str
    handle: str  # empty for none


class Pushes(_HostOrder, frozen=True):
    verb = "pushes"

    everyone: bool = False  # spectators and the dead too


class Follow(_HostOrder, frozen=True):
    """Have the moderator read the pushes under an article that was posted by hand."""

    verb = "pushes"
    in_lobby = True
    aid: str
    board: str = ""


class Change(_HostOrder, frozen=True):
    """Change one of the game's settings."""

    verb = "set"
    in_lobby = True

    setting: str  # its stored name
    value: Value
    typed: str  # the value as the host wrote it


class Rule(_HostOrder, frozen=True):
    """Rule on the goal of a card that has only its own text."""

    verb = "rule"
    after_end = True

    seat: int
    won: bool


class Tell(_HostOrder, frozen=True):
    """Write to one member in private."""

    verb = "tell"
    readers = "player"
    in_lobby = after_end = True
    name: str
    text: str


class Hide(_HostOrder, frozen=True):
    verb = "hide"
    in_lobby = after_end = True
    remarks: tuple[tuple[Room, int], ...]


class HideName(_HostOrder, frozen=True):
    verb = "hide"
    in_lobby = after_end = True
    name: str


class Sanction(_HostOrder, frozen=True):
    in_lobby = after_end = True
    name: str


class Mute(Sanction, frozen=True):
    verb = "mute"


class Unmute(Sanction, frozen=True):
    verb = "unmute"


class Ban(Sanction, frozen=True):
    verb = "ban"


class Unban(Sanction, frozen=True):
    verb = "unban"


class Post(_HostOrder, frozen=True):
    verb = "post"
    in_lobby = after_end = True
    kind: PostKind
    round: int = 0  # 0 is the latest
    form: PostForm = "ptt-paste"


class _OfTheHand(_HostOrder, frozen=True):
    """An order that the host has only while a card asks for it."""

    is_on_the_situation = True


class Show(_OfTheHand, frozen=True):
    verb = "show"

    viewer: int | None  # None is everyone
    what: Shown
    seat: int = 0  # a mark needs none
    mark: str = ""


class MoveMark(_OfTheHand, frozen=True):
    verb = "move"
    adds_up = True

    mark: str
    seat: int


class OnASeat(_OfTheHand, frozen=True):
    seat: int


class Reveal(OnASeat, frozen=True):
    verb = "reveal"


class Kill(OnASeat, frozen=True):
    verb = "kill"
    is_grave = True


class Protect(OnASeat, frozen=True):
    verb = "protect"


class Time(_OfTheHand, frozen=True):
    verb = "time"
    adds_up = True

    by: int  # symbols


class EndHand(_OfTheHand, frozen=True, tag="host_done"):
    verb = "done"


Hand = Show | MoveMark | Reveal | Kill | Protect | Time | EndHand
OnTheGame = Start | Pause | Resume | Extend | Skip | Undo | Abort | DealAgain | Rule | Change
OnPeople = Replace | Resend | Invite | Remove | Link | Handle | Mute | Unmute | Ban | Unban
OnWords = Announce | Tell | Hide | HideName | Post | Follow | Pushes
Host = OnTheGame | OnPeople | OnWords | Hand
