"""Mail addresses."""

import re

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)*", re.A | re.I)
# Anchored on the @, so that searching takes linear time.
ADDRESS_IN_TEXT = re.compile(r"(?<=[A-Za-z0-9_+-])@[A-Za-z0-9-]{1,63}\.[A-Za-z0-9.-]{0,99}[A-Za-z]")


def is_address(text: str) -> bool:
    return len(text) <= 254 and _ADDRESS.fullmatch(text) is not None


def canonical(address: str) -> str:
    """One spelling for each mailbox. Only Gmail is known to ignore dots and +tags."""
    local, _, domain = address.strip().lower().rpartition("@")
    if domain in ("gmail.com", "googlemail.com"):
        return local.partition("+")[0].replace(".", "") + "@gmail.com"
    return f"{local}@{domain}"
