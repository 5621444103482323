"""A hosted game as it is stored. Names, fields and defaults here are a file format.

Outside this package a `Game` is a value: only a `Draft` changes one, and it works on a copy.

Invariants: the log only grows, though a hidden remark loses its text; a member's counter rises
whenever a decision of theirs opens or closes, and when they get a new menu; a host's rises
when anyone's opens; `clocks` has a clock for each seat that the open decision asked.
"""

from collections.abc import Collection
from datetime import datetime
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, cast

from msgspec import Meta, Struct

from pbem.errors import Refusal
from pbem.game.chronicle import in_play
from pbem.game.events import Entry
from pbem.game.standing import Standing
from pbem.orders.menu import Menu
from pbem.orders.roster import Roster
from pbem.rules.cards import Cards
from pbem.rules.events import Asked
from pbem.rules.moves import Decision, Move
from pbem.rules.state import State
from pbem.text.language import Language
from pbem.text.times import DAY, HOUR
from pbem.timing.moment import Moment

COUNTERS_AHEAD = 200  # how far past a member's counter a key is still recognised
THREADS_AHEAD = 20  # the same, for a key of the table's thread
HOSTS_CLOCK = 0  # among the clocks, in place of a seat, while the game waits for the host's hand
MemberId = int  # never used twice in one game
PersonId = str  # made by the channel, and equal for two members who are one human being
Kind = Literal["applicant", "player", "reserve", "observer", "host", "gone"]
Wish = Literal["play", "watch", "move"]


# Past these bounds, a file that was edited could leave the game's calendar no time to count.
_Length = Annotated[int, Meta(ge=0, le=366 * DAY)]  # in seconds
_TimeOfDay = Annotated[str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")]


class Settings(Struct, frozen=True):
    seats: int
    language: Language = "zh-TW"
    timezone: str = "Asia/Taipei"
    turn: _Length = DAY
    recess: _Length = 0
    digest: _Length = 4 * HOUR
    quiet: tuple[_TimeOfDay, _TimeOfDay] | None = None
    days_off: Annotated[tuple[str, ...], Meta(max_length=6)] = ()
    bots: int = 0
    setup: str | None = None
    keep_order: bool = False
    open_whispers: bool = False
    board: str = ""  # on PTT, where the moderator posts this game
    channel: str = ""  # the name in pbem.yaml of a group's chat that hears the table
    bot_talk: bool = True
    mail: Literal["all", "digest"] = "all"
    start: Moment | None = None  # of a lobby, which otherwise starts when it is full


class Preferences(Struct, frozen=True, omit_defaults=True):
    """What a member chooses with `set`, and takes along to a rematch."""

    language: Language
    timezone: str
    only_needed: bool = False
    gathers_moves: bool | None = None  # None is as the game's `mail` says
    gets_post: bool = False
    ptt: str = ""
    chat_handle: str = ""  # what pings them in the game's channel
    always_asked: bool = False  # no move in their own words plays by itself
    digest: int | None = None  # how long talk is gathered for them, if not as for everyone
    on_bbs: bool = False  # the choices above have been fitted to a mailbox on a BBS


class Queued(Struct, frozen=True):
    move: Move
    living: int  # how many were alive when it was queued


class _Place(Struct, tag_field="kind", tag=str.lower, omit_defaults=True):
    """The capacity in which a member is in a game, with what belongs to that alone."""


class Applicant(_Place):
    """Has been asked to confirm that they want to play, to watch, or to be mailed here."""

    wish: Wish
    moving_from: PersonId = ""
    invited: bool = False  # by the host, so they did not ask, and a seat is held for them
    until: Moment | None = None  # when the lobby stops waiting for them. None until they are asked
    has_lapsed: bool = False  # that time has passed, though they can still confirm


class Player(_Place):
    queue: dict[Decision, Queued] = {}
    misses: int = 0
    missed: tuple[int, ...] = ()  # which decisions, by their numbers, as an undo can cancel those
    extensions: int = 0
    leave_taken: int = 0  # seconds of absence that they have announced
    notes: tuple[str, ...] = ()  # theirs alone, so in no event
    wants_another: bool | None = None  # their answer about another game, once this one is over
    revived_at: int = 0  # their counter when an undo or an abort took them out of the graveyard


class Reserve(_Place):
    invited_to: int | None = None  # the one seat that the host has in mind for them


class Observer(_Place):
    pass


class Host(_Place):
    pass


class Gone(_Place):
    player: Player | None = None  # what they were, if they had played
    away_since: int | None = None  # the log's length when they lost a seat that they may take back
    moved_to: PersonId = ""  # for what a person leaves behind at their old address
    has_other_games: bool = False  # which that address has been offered to move too
    was_replaced: bool = False  # by the host, who alone can offer them that seat again
    is_erased: bool = False


Place = Applicant | Player | Reserve | Observer | Host | Gone


class Pending(Struct, frozen=True):
    menu: Menu
    counter: int  # messages from this counter on have shown it
    since: Moment | None = None  # None if the member's place asks it, which needs no record
    plays_at: Moment | None = None  # for one that plays soon, once its message has been handed over


class Member(Struct, omit_defaults=True):
    """One person in one capacity. A host who plays is two members."""

    id: MemberId
    person: PersonId
    name: str
    place: Place
    preferences: Preferences
    seat: int | None = None  # kept after leaving: they know that seat's secrets
    was_host: bool = False  # likewise, as a host may have looked at any secret
    counter: int = 0
    fresh_from: int = 0  # their counter when a decision of theirs last opened or closed
    informed_from: int = 0  # a host's counter when any decision last opened
    thread: int = 0  # rises when a post that is on its way may no longer be meant for the table
    pending: Pending | None = None
    wrote: bool = False
    answer_by: Moment | None = None  # after which the host hears that mail may not reach them
    muted: bool = False

    @property
    def called(self) -> str:
        """What a host's order names them by. An observer has no name of their own."""
        return self.name or self.handle

    @property
    def handle(self) -> str:
        """A name that is theirs alone."""
        return f"guest{self.id}"

    @property
    def is_invited(self) -> bool:
        return isinstance(self.place, Applicant) and self.place.invited

    @property
    def was_replaced(self) -> bool:
        return isinstance(self.place, Gone) and self.place.was_replaced

    @property
    def is_erased(self) -> bool:
        return isinstance(self.place, Gone) and self.place.is_erased

    @property
    def has_moved(self) -> bool:
        """Whether this is only what a person has left behind at their old identity."""
        return isinstance(self.place, Gone) and bool(self.place.moved_to)

    @property
    def kind(self) -> Kind:
        return cast(Kind, self.place.__struct_config__.tag)

    @property
    def as_player(self) -> Player | None:
        """What they are as a player, or were as one."""
        place = self.place.player if isinstance(self.place, Gone) else self.place
        return place if isinstance(place, Player) else None

    @property
    def player(self) -> Player:
        """The same, for a member who is known to play or to have played."""
        if self.as_player is None:
            raise ValueError("this member has never been a player")
        return self.as_player

    @property
    def has_played(self) -> bool:
        """Whether they hold a seat, or held one and have left."""
        return bool(self.place.player if isinstance(self.place, Gone) else self.sees)

    @property
    def may_return(self) -> bool:
        """Whether they have lost a seat that they can take back."""
        return isinstance(self.place, Gone) and self.place.away_since is not None

    @property
    def sees(self) -> int | None:
        """The seat whose secrets they may be shown now."""
        return self.seat if self.kind == "player" else None

    def is_fresh(self, counter: int) -> bool:
        """Say whether a message with this counter was about their decision as it stands now."""
        return counter >= self.fresh_from

    @property
    def plays_soon(self) -> bool:
        """Whether a move of theirs is going to play by itself."""
        return self.pending is not None and self.pending.menu.heading == "soon"

    @property
    def is_present(self) -> bool:
        """Whether they have confirmed and have not left."""
        return self.kind not in ("applicant", "gone")


class Hold(NamedTuple):
    """A span of time in which a deadline does not fall."""

    since: Moment
    until: Moment


HoldReason = Literal[
    "refusal",  # time to try again, after a move was refused or asked about
    "soon",  # a move is about to play by itself
    "reminder",  # time to act on it, however late it was sent
    "bounce",  # the prompt did not arrive
    "outage",  # replies that an outage held back may still come in
    "set back",  # the span that it had before the system's clock went back, should that return
]


class Clock(Struct, omit_defaults=True):
    """One public deadline, and the private holds on it. Each reason is granted only once."""

    started: Moment | None = None
    deadline: Moment | None = None
    remind_at: Moment | None = None  # None once it has been tried. Until then, no deadline falls
    extra: int = 0  # seconds of extension
    prompted: bool = False
    answered: bool = False  # its player has written since it opened
    holds: dict[HoldReason, Hold] = {}
    postponements: int = 0  # by a move that was to play soon, which alone can renew its hold

    def hold(self, reason: HoldReason, until: datetime) -> None:
        self.holds.setdefault(reason, Hold(min(self.deadline or until, until), until))

    def remind_again(self, at: datetime) -> None:
        self.remind_at = at
        self.holds.pop("reminder", None)

    def afresh(self) -> "Clock":
        """Make a clock that waits for a new prompt, on which the holds granted so far are spent."""
        spent = {reason: Hold(since, since) for reason, (since, _) in self.holds.items()}
        return Clock(holds=spent, postponements=self.postponements)

    def is_held(self, moment: datetime) -> bool:
        return any(since <= moment < until for since, until in self.holds.values())

    @property
    def end(self) -> datetime | None:
        """When it really runs out, which can be later than its deadline."""
        end = self.deadline
        for since, until in sorted(self.holds.values()):
            end = until if end and since <= end < until else end
        return end


class Game(Struct, omit_defaults=True, dict=True):
    name: str
    settings: Settings
    seed: str  # all chance is drawn from it, so that a repeated command has the same result
    cards: Cards
    members: list[Member] = []
    clocks: dict[int, Clock] = {}  # by seat, for the open decision
    offers: dict[int, Clock] = {}  # by vacant seat
    recess: Clock | None = None
    awaits_host: bool = False  # it was opened by a mail with no key, and its host has not answered
    follows: str = ""  # the game this is a rematch of
    another_by: Moment | None = None  # when those who have asked for another game get it
    rematch_owed: bool = False
    rewound: bool = False  # paused, as its players have seen more than the log holds
    counters_from: int = 0  # lower counters are from before it was last rewound
    pushes: list[str] = []  # identities of those imported
    log: list[Entry] = []

    @cached_property
    def standing(self) -> Standing:
        return Standing.of(entry.event for entry in self.log)

    @cached_property
    def _state(self) -> State | None:
        play = in_play([entry.event for entry in self.log])
        return State.of(self.cards, play) if play else None

    @property
    def state(self) -> State:
        """The whole truth. Raises `Refusal` if the game was never dealt."""
        if self._state is None:
            raise Refusal("game_over" if self.standing.aborted else "not_started")
        return self._state

    @property
    def awaited(self) -> list[int]:
        """The seats that have really still to decide."""
        return self._state.awaited if self._state and not self.standing.over else []

    @property
    def decisions(self) -> int:
        """How many have been asked, and not undone."""
        return sum(isinstance(event, Asked) for event in self.state.events)

    def member(self, member: MemberId) -> Member:
        return next(found for found in self.members if found.id == member)

    def of_kind(self, *kinds: Kind) -> list[Member]:
        return [member for member in self.members if member.kind in kinds]

    def host_unless(self, opted_out: Collection[PersonId]) -> Member | None:
        return next((host for host in self.of_kind("host") if host.person not in opted_out), None)

    def of_person(self, person: PersonId) -> list[Member]:
        return [member for member in self.members if member.person == person]

    def holder(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.sees == seat), None)

    def named(self, name: str) -> Member:
        """Find the one person whom a host's order names, or refuse."""
        fitting = [member for member in self.people if name in (member.called, member.handle)]
        found = {m.person: m for m in sorted(fitting, key=lambda m: m.kind != "gone")}
        if len(found) > 1:
            handles = (member.handle for member in fitting if member in found.values())
            raise Refusal("namesakes", name=name, handles=" / ".join(handles))
        if not found:
            raise Refusal("is_a_bot", name=name)
        return found.popitem()[1]

    @property
    def people(self) -> list[Member]:
        """The members whom a host's order can name."""
        members = (m for m in self.members if m.is_invited or m.kind not in ("host", "applicant"))
        return [m for m in members if not m.has_moved and (m.is_present or m.name)]

    @property
    def roster(self) -> Roster:
        people = self.people
        names = [member.called for member in people]
        handles = [member.handle for member in people if names.count(member.called) > 1]
        return Roster(self.standing.names, [*names, *handles])

    @property
    def veterans(self) -> list[Member]:
        """Those who may play the next game: who hold a seat, or lost one other than by the host."""
        had_a_seat = sorted((m for m in self.members if m.has_played), key=lambda m: bool(m.sees))
        latest = {member.person: member for member in had_a_seat}.values()
        return [m for m in latest if not (m.was_replaced or m.has_moved or m.is_erased)]

    @property
    def is_full(self) -> bool:
        return len(self.of_kind("player")) + self.settings.bots >= self.settings.seats

    @property
    def expected(self) -> list[Member]:
        """The applicants who would play, and who still have time to confirm."""
        applied = ((m, m.place) for m in self.members if isinstance(m.place, Applicant))
        return [
            member for member, asked in applied if asked.wish == "play" and not asked.has_lapsed
        ]

    def seats_free_for(self, person: PersonId = "") -> int:
        """Count the lobby's seats that no person has, and that are held for nobody else."""
        held = [m for m in self.expected if m.is_invited and m.person != person]
        return self.settings.seats - len(self.of_kind("player")) - len(held)

    def is_muted(self, member: Member) -> bool:
        return any(other.muted for other in self.of_person(member.person))

    def is_host(self, member: Member) -> bool:
        """Whether a member may give the host's orders, as the seat of a host who plays may."""
        return member.is_present and any(m.kind == "host" for m in self.of_person(member.person))

    def reader_for(self, member: Member) -> Member:
        """Find whose messages serve a member: a host who plays gets only the player's."""
        selves = self.of_person(member.person) if member.kind == "host" else ()
        return next((other for other in selves if other.kind == "player"), member)

    def served_by(self, member: Member) -> list[Member]:
        """List the members whom a message to this one serves, themselves included."""
        return [m for m in self.of_person(member.person) if self.reader_for(m).id == member.id]
