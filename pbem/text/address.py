"""Mail addresses, and PTT ids."""

import re
import unicodedata

from pbem.phrases import Phrase

PTT_ID = "[A-Za-z0-9]{2,12}"
_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)*", re.A | re.I)
_ENDS = r"\s<>()\[\],;:\""
_IN_A_LINE = re.compile(rf"(?<![^{_ENDS}])[^{_ENDS}@]++@[^{_ENDS}]++")
_LIST_HEAD = re.compile(r"\s*(?:to|cc|bcc|收件者|收件人|副本|密件副本)\s*:", re.I)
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


def addresses_in(text: str) -> list[re.Match[str]]:
    """Chinese needs no space, so it ends an address as a space does."""
    return list(_IN_A_LINE.finditer("".join(" " if char >= "\u2e80" else char for char in text)))


def cut_address(text: str) -> tuple[str, str, str]:
    """Split a text round its one address, into what is before it, the address and what is after."""
    plain = unicodedata.normalize("NFKC", text[:600])
    found = addresses_in(plain) if len(text) <= 600 else []
    address = found[0][0].rstrip(".。") if found else ""
    # Mail programs repeat an address as a link.
    if not is_address(address) or any(m[0].rstrip(".。") != address for m in found):
        raise ValueError(Phrase("value.no_address", text=text))
    before = plain[: found[0].start()].removesuffix("mailto:").rstrip(" \t<([,;:")
    return before, address, plain[found[-1].end() :].lstrip(" \t>)],;:")


def check_domain(address: str) -> str:
    """Refuse a person's address whose domain was cut short, as by a comma typed for a dot."""
    domain = address.rpartition("@")[2]
    if "." not in domain and domain != "localhost":
        raise ValueError(Phrase("value.cut_address", address=address))
    return address


def one_address(text: str) -> str:
    """Read an address that stands alone, or in brackets after a name."""
    before, address, after = cut_address(text)
    # In `ann lee@example.com`, lee is someone else.
    if after.strip("。. ") or (before not in ("", "to") and not re.search("[<＜]", text)):
        raise ValueError(Phrase("value.not_an_address", text=text))
    return check_domain(address)


def split_people(line: str) -> list[str]:
    """Split a line such as a mail's `To:` after each address. A name may hold a comma."""
    plain = unicodedata.normalize("NFKC", line)
    head = _LIST_HEAD.match(plain)
    if not head and len({found[0] for found in addresses_in(plain)}) < 2:
        return [line]
    people, unfinished = [], ""
    for piece in re.split("(?<=[,;、])", plain[head.end() if head else 0 :]):
        unfinished += piece
        if "@" in piece:
            people.append(unfinished)
            unfinished = ""
    return [person for text in (*people, unfinished) if (person := text.strip(" \t,;、"))]


def split_address(text: str) -> tuple[str, str]:
    """Find the name, which may be empty, and the address in `Name <address>` or `Name address`."""
    before, address, after = cut_address(text)
    if before and after.strip("。. "):
        raise ValueError(Phrase("value.around_address", text=text))
    name = (before or after).strip(' \t",;')
    return re.sub("^'(.*)'$", r"\1", name), address  # as Outlook quotes it


def find_address(text: str) -> str:
    return cut_address(text)[1]


def without_addresses(text: str) -> str:
    return re.sub(r"[^\s<>\"']{1,64}@[^\s<>\"']+", "…", text)
