"""The part of a tick that visits each game that is due."""

import re
import sqlite3
from collections.abc import Callable
from datetime import datetime
from itertools import count

import msgspec

from pbem.game import clock, flow, lobby, seating
from pbem.game import events as te
from pbem.game.table import Table
from pbem.moderator.courier import Courier
from pbem.moderator.delivery import deliver, deliver_slips
from pbem.moderator.intake import where_from
from pbem.moderator.office import Office


def visit(office: Office, read_until: datetime | None, *, backs_off: bool) -> None:
    """`read_until` is when a complete fetch began, or None if no deadline may expire."""
    courier = Courier(office, backs_off=backs_off)
    has_budget = office.home.config.mails_per_day is not None
    done: set[str] = set()

    def first(table: Table) -> None:
        _advance(office, table, read_until)
        deliver(office, courier, table, only_urgent=has_budget)
        if not has_budget:
            office.games.settle(table)

    def second(table: Table) -> None:
        deliver(office, courier, table)
        office.games.settle(table)

    def due() -> list[str]:
        return office.index.due(office.home.now().timestamp())

    try:
        while names := [name for name in due() if name not in done]:  # a rematch makes one more
            done.update(names)
            sound = _each(office, names, first)
            if has_budget:
                _each(office, sound, second)
        office.tell_admin()
        deliver_slips(office, courier)
        if courier.has_resolved_a_doubt:
            _each(office, due(), second)
    finally:
        courier.close()


def _each(office: Office, names: list[str], step: Callable[[Table], None]) -> list[str]:
    sound = []
    for table in office.games.each(names):
        name = table.game.name
        try:
            step(table)
            sound.append(name)
        except (OSError, sqlite3.Error):
            raise
        except Exception as error:  # one game must never stop another
            office.games.forget_changes()
            office.complain(f"game {name}", f"the game {name} is stuck on {where_from(error)}")
    return sound


def _advance(office: Office, table: Table, read_until: datetime | None) -> None:
    game, config, desk = table.game, office.home.config, office.desk

    def summary() -> tuple[int, bytes]:
        return len(game.log), msgspec.json.encode(
            (game.people, game.clocks, game.offers, game.recess)
        )

    before = summary()
    for address in {person.address for person in game.people if person.address}:
        if config.is_mailbox(address) or desk.has_opted_out(address):
            seating.silence(table, address, "resigned")
    flow.run_on(table)
    if read_until:
        clock.expire(table, read_until)
    if game.rematch_owed:
        _rematch(office, table)
    if summary() != before:
        office.games.commit(table)  # before anyone is told of it


def _rematch(office: Office, table: Table) -> None:
    """Safe to repeat: a new game says which one it follows."""
    name = table.game.name
    stem = re.sub(r"-[0-9]+$", "", name) if table.game.follows else name
    for again in (f"{stem[:34]}-{number}" for number in count(2)):
        if not office.index.named(again):
            office.games.commit(lobby.rematch(table, again))
            break
        if any(
            other.game.follows == name for other in office.games.each(office.index.named(again))
        ):
            break
    table.game.rematch_owed = False
    table.record(te.Rematch(again))
