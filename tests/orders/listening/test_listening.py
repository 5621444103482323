"""Replies in people's own words. A share of each set is run, with all that must play nothing."""

from collections import Counter

import pytest

from tests.support import conversations
from tests.support.effort import every
from tests.support.natural import SETS, Tables, cases, verdict

# Of the cases that are run: how many no pick carries out, and how many only a later choice does.
# Each is a count of today's, with room for two more at most.
MOST = {
    "everyday": (3, 3),
    "forum-1": (2, 5),
    "forum-2": (2, 3),
    "forum-3": (2, 7),
    "not-meant": (0, 0),
    "orders": (5, 11),
    "questions": (3, 2),
    "sign-ups": (3, 3),
    "talk": (2, 2),
    "yeses": (2, 0),
}


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
@pytest.mark.slow
def test_nearly_all_are_done_or_offered_rightly_and_none_does_what_was_not_meant(path, tmp_path):
    tables = Tables(tmp_path)
    chosen = [case for at, case in enumerate(cases(path)) if at % 5 == 0 or case[0] == "holds"]
    verdicts = Counter(verdict(tables, *case) for case in chosen[:: every(10)])
    assert len(chosen) >= 15
    assert verdicts["wrong"] == 0
    assert verdicts["missed"] <= MOST[path.stem][0]
    assert verdicts["offered"] <= MOST[path.stem][1]


@pytest.mark.parametrize(("name", "most_picks"), [("table-1", 28), ("table-2", 30)])
@pytest.mark.figure
def test_nearly_every_post_takes_one_mail_and_none_more_than_two(
    tmp_path, seeded, name, most_picks
):
    path = conversations.FOLDER / f"{name}.yaml"
    counts = Counter(verdict for verdict, _ in conversations.verdicts(tmp_path, path))
    assert counts.keys() == {"published", "picked"}
    assert counts["picked"] <= most_picks
