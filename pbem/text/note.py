"""A sentence owed to one person, kept as a catalogue entry until it is mailed."""

from msgspec import Struct

from pbem.errors import Detail, Refusal

_TELLING = ("refused.wrong_ability", "refused.ability_spent", "refused.too_early")


class Note(Struct, frozen=True, omit_defaults=True):
    kind: str
    details: dict[str, Detail] = {}
    quiet: bool = False  # rides on the next mail instead of causing one

    @classmethod
    def of(cls, refusal: Refusal, **filled_in: Detail) -> "Note":
        return cls(f"refused.{refusal.reason}", refusal.details | filled_in)

    @property
    def is_refusal(self) -> bool:
        return self.kind.startswith("refused.")

    @property
    def is_urgent(self) -> bool:
        return self.is_refusal and not self.quiet

    @property
    def is_secret(self) -> bool:
        """Whether it could give away a role, a queued order, or text not meant for the table."""
        return self.kind.startswith("secret.") or self.kind in _TELLING or "text" in self.details
