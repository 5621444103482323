"""Whether declarations can be true together."""

from collections.abc import Iterable

from pbem.rules.board import Claim


def contradict(one: Claim, other: Claim) -> bool:
    """Say whether two declarations cannot both be true, as there is only one sacrifice."""
    if None in (one.said, other.said) or not (one.said or other.said):
        return False
    return not any(fits((one, other), mark) for mark in one.marks + other.marks)


def fits(claims: Iterable[Claim], mark: str) -> bool:
    """Say whether all these declarations are true if this mark is the sacrifice."""
    return all(claim.said in (None, mark in claim.marks) for claim in claims)
