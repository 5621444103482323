"""A visit to PTT as a process of its own."""

import sys

from pbem.moderator import apart
from pbem.moderator.home import Home
from pbem.moderator.posting.visit import visit

DEADLINE = 240  # seconds, so that a visit is over before the next may begin


def start(home: Home, names: list[str]) -> None:
    apart.start(__spec__.name, home, names)


def main(*arguments: str) -> None:
    home, names = apart.begin(DEADLINE, [*arguments])
    visit(home, names, DEADLINE / 2)


if __name__ == "__main__":
    main(*sys.argv[1:])
