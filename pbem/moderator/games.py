"""Opening and committing games while the home is locked."""

from collections.abc import Iterable, Iterator
from random import SystemRandom
from typing import TYPE_CHECKING

from pbem.config.typed import suggest
from pbem.errors import BadInput
from pbem.game.table import Table
from pbem.moderator.home import Home
from pbem.notify import keys, owed
from pbem.store import games
from pbem.store.document import Damaged, TooNew
from pbem.store.index import Row
from pbem.store.shelf import stamp

if TYPE_CHECKING:
    from pbem.moderator.office import Office

_KEPT_OPEN = 400


def read_game(home: Home, name: str) -> Table:
    """Needs no lock, as a file is only ever replaced whole."""
    path = home.shelf.path(name)
    try:
        return games.load(path, home.now(), SystemRandom())
    except FileNotFoundError:
        known = list(home.shelf.entries())
        hint = f"; {suggest(name, known)}" if 0 < len(known) < 30 else ""
        raise BadInput(f"there is no game {name}{hint}") from None
    except Damaged as error:
        mend = "upgrade pbem" if isinstance(error, TooNew) else f"run `pbem restore {name}`"
        message = f"{path} is set aside, and its mail is kept waiting: {error}; {mend}"
        raise type(error)(message) from None


class Games:
    def __init__(self, office: "Office") -> None:
        self._office, self._home = office, office.home
        self._open: dict[str, Table] = {}

    def open(self, name: str) -> Table:
        """Raises `Damaged`, having reported it and left the game due, so that it is tried again."""
        try:
            table = self._open.pop(name, None) or read_game(self._home, name)
        except Damaged as error:
            self._office.complain(f"game {name}", str(error))
            self.mark([name])
            raise
        table.now = self._home.now()
        self._keep(table)
        return table

    def each(self, names: Iterable[str]) -> Iterator[Table]:
        """Those that can be opened."""
        for name in names:
            try:
                yield self.open(name)
            except Damaged:
                continue

    def of_person(self, address: str) -> Iterator[Table]:
        return self.each(self._office.index.with_person(self._office.desk.hashed(address)))

    def _keep(self, table: Table) -> None:
        self._open[table.game.name] = table
        if len(self._open) > _KEPT_OPEN:
            del self._open[next(iter(self._open))]

    def forget_changes(self) -> None:
        self._open.clear()

    def mark(self, names: Iterable[str]) -> None:
        self._office.index.mark({name: keys.game_code(name) for name in names})

    def commit(self, table: Table) -> None:
        """Leaves the game due."""
        self.mark([table.game.name])
        self._home.shelf.write(table.game.name, games.dump(table.game))
        self._keep(table)

    def settle(self, table: Table) -> None:
        """Tell the cache when the game, as committed, next needs a tick."""
        name, due, desk = table.game.name, owed.next_due(table), self._office.desk
        people = {desk.hashed(person.address) for person in table.game.people if person.address}
        if not table.standing.over and any(desk.has_opted_out(p.address) for p in table.present):
            due = table.now
        file = stamp(self._home.shelf.path(name).stat())
        # Due now is due always, even if the system's clock is then set back.
        when = None if due is None else 0 if due <= table.now else due.timestamp()
        self._office.index.update(Row(name, when, file, people))

    def reindex(self, names: list[str]) -> None:
        self.mark(names)
        for table in self.each(names):
            self.settle(table)
