"""A person's record over many games. Roles count only once a game has ended and shown them."""

from collections import Counter
from dataclasses import dataclass, field

from pbem.game.table import Table
from pbem.text.address import canonical


@dataclass
class Record:
    name: str = ""
    missed: int = 0
    played: Counter[str] = field(default_factory=Counter)  # by role
    won: Counter[str] = field(default_factory=Counter)
    role_names: dict[str, dict[str, str]] = field(default_factory=dict)


def count_in(records: dict[str, Record], table: Table) -> None:
    """Add one game to the records, which are by address."""
    for person in table.game.people:
        if not (person.seat and person.address and (person.kind == "player" or person.misses)):
            continue
        record = records.setdefault(canonical(person.address), Record())
        record.name = person.name
        record.missed += person.misses
        if person.kind == "player" and (ending := table.state.board.ending):
            role = ending.deal.role(person.seat)
            record.played[role] += 1
            record.won[role] += person.seat in ending.winners
            record.role_names[role] = table.game.cards.roles[role].name
