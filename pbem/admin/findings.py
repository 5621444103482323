"""One line of what `pbem doctor` prints."""

from typing import Literal, NamedTuple

from pbem.phrases import Text


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str  # its key in the catalogue
    text: Text | Exception
    mend: Text = ""

    @property
    def is_a_failure(self) -> bool:
        return self.verdict == "FAIL"
