"""Mail addresses, and PTT ids."""

import re
import unicodedata

PTT_ID = "[A-Za-z0-9]{2,12}"
_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)*", re.A | re.I)
# Anchored on the @, so that searching takes linear time.
ADDRESS_IN_TEXT = re.compile(r"(?<=[A-Za-z0-9_+-])@[A-Za-z0-9-]{1,63}\.[A-Za-z0-9.-]{0,99}[A-Za-z]")


def is_address(text: str) -> bool:
    return len(text) <= 254 and _ADDRESS.fullmatch(text) is not None


def canonical(address: str) -> str:
    """Give each mailbox one spelling. Only Gmail is known to ignore dots and +tags."""
    local, _, domain = address.strip().lower().rpartition("@")
    if domain in ("gmail.com", "googlemail.com"):
        return local.partition("+")[0].replace(".", "") + "@gmail.com"
    return f"{local}@{domain}"


def untagged(address: str) -> str:
    """Drop a +tag at any domain too, since mail to it mostly reaches the same mailbox."""
    return re.sub(r"\+[^@]*@", "@", canonical(address))


def bbs_id(address: str) -> str:
    """Give the id in an address of the form `ID.bbs@HOST`. Empty for any other."""
    found = re.match(rf"({PTT_ID})\.bbs@", address, re.I | re.A)
    return found[1] if found else ""


def cut_address(text: str) -> tuple[str, str, str]:
    """Split a text round its one address, into what is before it, the address and what is after."""
    plain = unicodedata.normalize("NFKC", text[:600])
    found = list(re.finditer(r"[^\s<>()\[\],;:\"]+@[^\s<>()\[\],;:\"]+", plain))
    address = found[0][0].rstrip(".。") if found else ""
    # Mail programs repeat an address as a link.
    if not is_address(address) or any(m[0].rstrip(".。") != address for m in found):
        raise ValueError(f"{text!r} does not hold one mail address; write it like ann@example.com")
    before = plain[: found[0].start()].removesuffix("mailto:").rstrip(" \t<([,;:")
    return before, address, plain[found[-1].end() :].lstrip(" \t>)],;:")


def check_domain(address: str) -> str:
    """Refuse a person's address whose domain was cut short, as by a comma typed for a dot."""
    domain = address.rpartition("@")[2]
    if "." not in domain and domain != "localhost":
        raise ValueError(f"{address} is not a whole address, as it has no dot after the @")
    return address


def split_address(text: str) -> tuple[str, str]:
    """Find the name, which may be empty, and the address in `Name <address>` or `Name address`."""
    before, address, after = cut_address(text)
    return (before or after).strip(' \t",;'), address


def find_address(text: str) -> str:
    return split_address(text)[1]


def without_addresses(text: str) -> str:
    return re.sub(r"[^\s<>\"']{1,64}@[^\s<>\"']+", "…", text)
