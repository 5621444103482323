"""Taking a home's lock, which a tick or a command holds while it changes anything."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from pbem.moderator.home import Home
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.handover import take_from_state
from pbem.moderator.records.persons import Persons
from pbem.moderator.records.state import StateFile, open_state
from pbem.moderator.troubles import Troubles
from pbem.store import files
from pbem.store.index import Index


@contextmanager
def lock_home(home: Home) -> Iterator[tuple[GameStore, StateFile, Troubles]]:
    """Wait for the lock, and bring the cache up to date. The state is saved on leaving."""
    if not (home.state.is_dir() or home.game_files.folder.is_dir()):
        home.config  # noqa: B018 (raises if this is no home, before anything is made in it)
    with files.lock(home.work_lock, wait=True), closing(Index(home.cache)) as index:
        state = open_state(home)
        troubles = Troubles(home, state.record.health)
        persons = Persons(home, troubles, state.record.mailbox.secret)
        take_from_state(state.record.mailbox, persons)
        state.save()  # a new secret must be on disk before the cache is built with it
        games = GameStore(home, index, state.record.mailbox, persons, troubles)
        games.find_changed_files()
        yield games, state, troubles
        state.save()
        index.set_fact("folder", home.game_files.folder_stamp())


@contextmanager
def lock_for_a_command(home: Home) -> Iterator[tuple[GameStore, StateFile, Troubles]]:
    """The same, for a command. If it fails it has changed nothing, so it can be tried again."""
    with lock_home(home) as (games, state, troubles), files.all_or_nothing():
        yield games, state, troubles
        state.save()
