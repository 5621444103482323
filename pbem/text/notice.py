"""A sentence owed to one person, kept as a catalogue entry until it is mailed."""

from typing import ClassVar, Self

from msgspec import Struct

from pbem.errors import Detail, Refusal, SecretRefusal


class Notice(Struct, frozen=True, omit_defaults=True, tag_field="notice", tag="open"):
    """A sentence that would tell the table nothing that it may not know."""

    is_secret: ClassVar[bool] = False

    key: str
    details: dict[str, Detail] = {}
    is_refusal: bool = False

    @classmethod
    def of(cls, key: str, /, **details: Detail) -> Self:
        return cls(key, details)


class SecretNotice(Notice, frozen=True, tag="secret"):
    """A sentence that could give away a role, a queued order, or text not meant for the table."""

    is_secret: ClassVar[bool] = True


AnyNotice = Notice | SecretNotice  # for a stored field, whose reader must know both


def refusal_notice(refusal: Refusal, **filled_in: Detail) -> Notice:
    kind = SecretNotice if isinstance(refusal, SecretRefusal) else Notice
    return kind(refusal.reason, refusal.details | filled_in, is_refusal=True)
