"""`state/desk.yaml`: all that the moderator remembers apart from games, each part with its owner.

It is one file, so that one write commits a stranger's mail, its answer and the inbox's cursor.
"""

import msgspec
from msgspec import Struct

from pbem.channels.mail.mailbox import Mailbox
from pbem.moderator.health import Health
from pbem.moderator.home import Home, new_secret
from pbem.moderator.records.migrations.state import state_1_to_2, state_2_to_3
from pbem.notify.allowances import Budget
from pbem.store.copies import HealingFile
from pbem.store.document import Format, Older


class HomeState(Struct):
    mailbox: Mailbox
    budget: Budget = msgspec.field(default_factory=Budget)
    health: Health = msgspec.field(default_factory=Health)


StateFile = HealingFile[HomeState]
_LISTS = {
    f"mailbox.{name}": list for name in ("unsent", "opted_out", "unsubscribes", "handled", "seen")
}
FORMAT = Format(
    HomeState,
    long={"mailbox.meters": dict, **_LISTS},
    older=[
        Older(dict.fromkeys(("opted_out", "handled", "seen"), list), state_1_to_2),
        Older({"mailbox.strangers": dict, **_LISTS}, state_2_to_3),
        Older({"mailbox.meters": dict, **_LISTS}, lambda fields: fields),
    ],
)


def open_state(home: Home) -> StateFile:
    return HealingFile(home.state / "desk.yaml", FORMAT, lambda: HomeState(Mailbox(new_secret())))
