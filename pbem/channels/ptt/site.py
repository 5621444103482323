"""What the moderator needs of PTT, and the ways in which that fails."""

import re
from typing import NamedTuple, Protocol


class Failure(Exception):
    """Something went wrong, and the session is of no further use. It never quotes a password."""


class LockedOut(Failure):
    """The login needs a person. Trying again could get the account locked."""


class Declined(Failure):
    """PTT said no to a board or a post, and the session can go on with something else."""


class CoolDown(Declined):
    """The account may not post for a while."""

    def __init__(self, seconds: int) -> None:
        super().__init__(f"PTT allows no post for {seconds} seconds")
        self.seconds = seconds


class Interrupted(Failure):
    """Another user's message may have swallowed a key. A new login can go on at once."""


class Limited(Failure):
    """PTT has limited the account for being too busy. Trying again makes that last longer."""

    def __init__(self, page: str) -> None:
        super().__init__(f"PTT has limited the account (使用限制): {page}")
        self.page = page


class GiveUp(Failure):
    """This article must not be tried again. `objection` is what PTT has against its text."""

    def __init__(self, message: str, *, may_be_posted: bool, objection: str = "") -> None:
        super().__init__(f"{message}: {objection}" if objection else message)
        self.may_be_posted, self.objection = may_be_posted, objection


class Listed(NamedTuple):
    """An article in a board's list."""

    aid: str
    url: str  # empty on a board that is not on the web
    title: str
    time: int  # of posting, by PTT's clock


def shown(body: str) -> list[str]:
    """Give the lines that a reader sees of a body as it is typed, where Ctrl+U starts a colour."""
    return re.sub("\x15\\[[0-9;]*m", "", body).removesuffix("\n").split("\n")


class Session(Protocol):
    """One login. Every method may raise `Failure`, and all but `enter` act on the open board."""

    def enter(self, board: str) -> None:
        """Open a board."""

    def newest(self) -> int:
        """Give the time of the newest article, or 0 if there is none."""

    def own_articles(self, title: str, since: int) -> list[Listed]:
        """List the account's articles from a time on, and its recent ones with this title."""

    def check_may_post(self) -> None:
        """Raise `Declined` if a post would be, without posting."""

    def post(self, title: str, body: str) -> None:
        """Type an article and save it. That this returns is no proof that it is on the board."""

    def read(self, aid: str) -> list[str] | None:
        """Read an article's lines, from below its header, without colour.

        None if PTT finds no such article, which it also says of one that it has but will not seek.
        """

    def close(self) -> None:
        """Disconnect, whatever is on the screen."""
