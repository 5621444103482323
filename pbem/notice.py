"""A sentence owed to one person, kept as a catalogue entry until it is mailed."""

from collections.abc import Iterable
from itertools import product
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from pbem.errors import Detail, Refusal, SecretRefusal

Kind = Literal[
    "news",  # the reader gets their whole view with it
    "return",  # news that they have their seat back
    "ending",  # for someone who has left, who is shown how the game ended and nothing else
    "receipt",  # it brings no play forward, so its mail can be short
    "remark",  # a receipt for talk in the graveyard, which is shown with it
    "message",  # another person's words for the reader alone, in `speaker` and `text`
    "question",  # nothing was done, and their open question follows
    "question again",  # the same, for a question that they have been asked before
    "refusal",
    "bad mail",  # a refusal that tells nothing of the game, so the log may give its reason
]

_WITH_NAMES = ("name", "speaker", "seat", "holder", "order", "value", "other", "names")  # details


class Notice(Struct, frozen=True, omit_defaults=True, tag_field="notice", tag="open"):
    """A sentence that would tell the table nothing that it may not know."""

    is_secret: ClassVar[bool] = False

    key: str
    details: dict[str, Detail] = {}
    kind: Kind = "news"

    @classmethod
    def of(cls, key: str, /, **details: Detail) -> Self:
        return cls(key, details)

    @classmethod
    def receipt(cls, key: str, /, **details: Detail) -> Self:
        return cls(key, details, "receipt")

    def renaming(self, names: Iterable[str], to: str) -> Self:
        details = dict(self.details)
        for name, (key, value) in product(names, self.details.items()):
            if isinstance(value, str) and name in value and key in _WITH_NAMES:
                details[key] = value.replace(name, to)
        return replace(self, details=details)

    @property
    def is_refusal(self) -> bool:
        """Whether it says that a mail was not carried out."""
        return self.kind in ("question", "question again", "refusal", "bad mail")


class SecretNotice(Notice, frozen=True, tag="secret"):
    """A sentence that could give away a role, a queued order, or text not meant for the table."""

    is_secret: ClassVar[bool] = True


AnyNotice = Notice | SecretNotice  # for a stored field, whose reader must know both


def refusal_notice(refusal: Refusal, **filled_in: Detail) -> Notice:
    made = SecretNotice if isinstance(refusal, SecretRefusal) else Notice
    kind: Kind = "bad mail" if refusal.about == "mail" else "refusal"
    return made(refusal.reason, refusal.details | filled_in, kind)
