"""The three ways of saying no."""

Detail = str | int


class BadInput(Exception):
    """Something the host typed is wrong. Exit status 2."""


class Trouble(Exception):
    """Something failed at run time. Exit status 1."""


class Refusal(Exception):
    """An order cannot be carried out.

    `reason` names a sentence in the catalogue and `details` fill it in. The details `seat` and
    `holder` are seat numbers, which the table turns into names.
    """

    def __init__(self, reason: str, **details: Detail) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class SecretRefusal(Refusal):
    """A refusal that could give away a role, or that quotes what was not meant for the table."""
