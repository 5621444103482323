"""A sentence owed to one person, kept as a catalogue entry until it is mailed."""

from msgspec import Struct

from pbem.errors import Detail


class Note(Struct, frozen=True, omit_defaults=True):
    kind: str
    details: dict[str, Detail] = {}
    quiet: bool = False  # rides on the next mail instead of causing one

    @property
    def is_refusal(self) -> bool:
        return self.kind.startswith("refused.")
