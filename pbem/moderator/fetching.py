"""Getting new mail from whichever inbox the config names."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pbem.channels.mail.transport import Arrival, Outage
from pbem.moderator import links
from pbem.moderator.home import Home
from pbem.moderator.office import Office

if TYPE_CHECKING:
    from pbem.channels.mail.imap import Imap


class Inbox:
    """Keeps its connection between ticks, until it is closed or fails."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self.imap: Imap | None = None

    def arrivals(self, office: Office) -> Iterator[Arrival]:
        desk, place = office.desk, self._home.config.inbox
        source = (
            "maildir" if isinstance(place, Path) else f"{place.user} {place.host} {place.folder}"
        )
        first = desk.source != source
        # With the cursor lost or the mailbox new, a key still shows that a mail is an order.
        keys_exist = first and _has_mailed(office)
        try:
            if isinstance(place, Path):
                from pbem.channels.mail import maildir

                yield from maildir.fetch(place, desk.seen, first=first, keys_exist=keys_exist)
            else:
                self.imap = self.imap or links.open_imap(self._home, place)
                yield from self.imap.fetch(desk.folders, first=first, keys_exist=keys_exist)
        except Outage:
            self.close()
            raise
        desk.source = source

    def close(self) -> None:
        if self.imap:
            self.imap.close()
        self.imap = None


def _has_mailed(office: Office) -> bool:
    tables = office.games.each(office.index.stamps()) if office.index.has_more_than(0) else ()
    return any(person.mails for table in tables for person in table.game.people)
