"""What a game's board has been given, and when its pushes are next read.

Names, fields and defaults here are a file format. An article's stage only moves forward: from
`waiting` to `posted` or to `by hand`. Stored games may also hold one that is `gone`.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from pbem.timing.moment import Moment

Stage = Literal["waiting", "posted", "gone", "by hand"]
PATIENCE = timedelta(hours=6)  # after which a waiting article is left to the host
_SOONEST_READ, _LATEST_READ = timedelta(minutes=10), timedelta(hours=12)
_FORGOTTEN = timedelta(days=3)  # of quiet, after which only a game's newest article is read


def retry_after(failures: int) -> timedelta:
    """Give the wait after so many failures in a row: 5, 10, 20, 40 and then 60 minutes."""
    return timedelta(minutes=min(5 * 2 ** min(max(failures - 1, 0), 4), 60))


class Article(Struct, frozen=True, omit_defaults=True):
    post: str  # `recruit`, `rules`, `round-N`, `correction-N`, `round-N-v2`, `reveal`,
    # `afterwards-N` or, for one that the host has pointed to, its AID
    title: str
    since: Moment  # when it entered its stage or, once posted, last had a new push
    due: Moment  # when it is next tried or read
    part: int = 1
    stage: Stage = "waiting"
    body: str = ""  # as it is typed; dropped once it is on the board or mailed to the host
    intent: int | None = None  # it may have been posted, at or after this second of PTT's clock
    failures: int = 0  # tries in a row that began and did not succeed
    aid: str = ""
    url: str = ""  # a hidden board has none
    pushes: int = 0  # at the latest reading
    board: str = ""  # of one that the host has pointed to. The others are on the game's
    objection: str = ""  # why PTT refused its text

    @property
    def label(self) -> str:
        return self.post if self.part == 1 else f"{self.post}-{self.part}"

    def file_name(self, game: str) -> str:
        return f"{game}-{self.label}-paste.txt"

    def is_nearly_due(self, now: datetime) -> bool:
        """Say whether most of the wait for its next reading has passed."""
        return self.due - now <= max((self.due - self.since) / 4, _SOONEST_READ / 4)

    def put_off(self, until: datetime) -> Self:
        return replace(self, due=until)

    def left_to_host(self, now: datetime) -> Self:
        return replace(self, stage="by hand", since=now, due=now)

    def tried(self, now: datetime) -> Self:
        """Count a try as failed before it begins, as it may be killed."""
        return replace(self, failures=self.failures + 1, due=now + retry_after(self.failures + 1))

    def posted(self, aid: str, url: str, now: datetime, turn: int) -> Self:
        found = replace(self, stage="posted", body="", intent=None, aid=aid, url=url, since=now)
        return found.read(0, now, turn)

    def read(self, pushes: int, now: datetime, turn: int) -> Self:
        """Note a reading. The next comes after as long as it has been quiet.

        That is between a twelfth and a half of a turn, whose length is given in seconds.
        """
        since = self.since if pushes == self.pushes else now
        a_turn = timedelta(seconds=turn)
        by_the_pace = min(max(now - since, a_turn / 12), a_turn / 2)
        wait = min(max(by_the_pace, _SOONEST_READ), _LATEST_READ)
        due = (now + wait).replace(microsecond=0)
        return replace(self, pushes=pushes, since=since, due=due, failures=0)


def still_read(articles: Sequence[Article]) -> list[Article]:
    """List the articles whose pushes are still worth reading."""
    posted = [article for article in articles if article.stage == "posted"]
    return [a for a in posted if a is posted[-1] or a.due - a.since < _FORGOTTEN]
