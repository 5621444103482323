"""A home that is locked for work, with its desk and its cache brought up to date.

Nothing here imports the game, so a tick with nothing to do stays cheap.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from pbem.moderator.home import Home
from pbem.notify.limits import backoff
from pbem.store import files
from pbem.store.desk import DeskFile, Fault, Slip
from pbem.store.index import Index
from pbem.store.shelf import stamp
from pbem.text.note import Note
from pbem.text.times import DAY

if TYPE_CHECKING:
    from pbem.moderator.games import Games

FEW_GAMES = 500  # up to here, every file is looked at in every tick
AFTER_OUTAGE = timedelta(hours=1)  # for mail that other servers held back to come in
_WORTH_TELLING = timedelta(minutes=15)  # of an outage


class Office:
    def __init__(self, home: Home, index: Index) -> None:
        self.home, self.index = home, index
        self.desk_file = DeskFile(home.state)
        self.desk = self.desk_file.desk
        self.problems: dict[str, str] = {}  # for cron, by what they are about
        self._for_admin: dict[str, str] = {}

    @cached_property
    def games(self) -> "Games":
        from pbem.moderator.games import Games

        return Games(self)

    def sweep(self) -> None:
        """Find games that were added, changed or removed behind the cache's back."""
        index, shelf = self.index, self.home.shelf
        today = str(int(self.home.now().timestamp()) // DAY)
        owner = self.desk.hashed("")  # the cache's hashes are no use with another desk
        if index.fact("owner") != owner:
            index.forget(index.stamps())
        elif index.has_more_than(FEW_GAMES) and index.fact("day") == today:  # noqa: SIM102
            if index.fact("folder") == shelf.folder_stamp():
                return
        known, entries = index.stamps(), shelf.entries()
        index.forget(known.keys() - entries.keys())
        if changed := [n for n, entry in entries.items() if stamp(entry.stat()) != known.get(n)]:
            self.games.reindex(changed)
        index.set_fact("owner", owner)
        index.set_fact("day", today)

    def complain(self, about: str, message: str, *, cron: bool = True, admin: bool = True) -> None:
        if cron:
            self.problems[about] = message
        if admin:
            self._for_admin[about] = message

    def tell_admin(self) -> None:
        """Once for each trouble, until it has gone away and come back."""
        config, desk = self.home.config, self.desk
        for about, message in self._for_admin.items():
            if about not in desk.reported:
                self.home.log(f"trouble: {message}")
                if config.admin:
                    note = Note("trouble", {"message": message})
                    desk.slips.append(
                        Slip(config.admin, config.language, note, about, self.home.now())
                    )
        desk.reported = list(self._for_admin)

    def is_backing_off(self, side: str) -> bool:
        fault, now = self.desk.faults.get(side), self.home.now()
        if fault and fault.last <= now < fault.last + backoff(fault.count):
            self._complain_of(side, fault)
            return True
        return False

    def failed(self, side: str, message: str) -> None:
        now = self.home.now()
        fault = self.desk.faults.setdefault(side, Fault(now, now, 0, message))
        fault.last, fault.count, fault.message = now, fault.count + 1, message
        self.home.log(f"{side} failed: {message}")
        self._complain_of(side, fault)

    def _complain_of(self, side: str, fault: Fault) -> None:
        lasting = self.home.now() - fault.since >= _WORTH_TELLING
        since = f"since {fault.since:%Y-%m-%d %H:%M} UTC"
        self.complain(side, f"{fault.message}, {since}", admin=lasting)

    def works(self, side: str) -> None:
        if self.desk.faults.pop(side, None):
            self.desk.recovered = self.home.now()
            self.home.log(f"{side} works again")

    def is_settled(self) -> bool:
        """Whether mail has been flowing for long enough that silence is a player's own."""
        now, since = self.home.now(), self.desk.recovered
        return not self.desk.faults and not (since and since <= now < since + AFTER_OUTAGE)


@contextmanager
def open_office(home: Home) -> Iterator[Office]:
    """Waits for any other tick or command to finish."""
    if not (home.state.is_dir() or home.shelf.folder.is_dir()):
        home.config  # noqa: B018 (raises if this is no home, before anything is made in it)
    with files.lock(home.work_lock, wait=True), closing(Index(home.cache)) as index:
        office = Office(home, index)
        office.desk_file.save()
        office.sweep()
        yield office
        office.desk_file.save()
        index.set_fact("folder", home.shelf.folder_stamp())
