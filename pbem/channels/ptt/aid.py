"""An article's id: 48 bits in 8 digits, of which 4 are its kind, 32 its time and 12 chance."""

from string import ascii_lowercase, ascii_uppercase, digits

_DIGITS = digits + ascii_uppercase + ascii_lowercase + "-_"


def time_of(aid: str) -> int:
    """Give the second at which an article was posted, by PTT's clock."""
    number = 0
    for digit in aid:
        number = number * 64 + _DIGITS.index(digit)
    return number >> 12 & 0xFFFFFFFF
