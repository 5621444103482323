from random import Random

import pytest

from tests.support.effort import every
from tests.support.scripted import play_to_the_end
from tests.support.world import NAMES


@pytest.mark.parametrize(
    ("seats", "language", "tls"), [(4, "en", "implicit"), (9, "zh-TW", "starttls")][:: every(2)]
)
def test_a_whole_game_by_players_who_know_only_their_inbox(real, seats, language, tls):
    rig, rng, names = real.rig, Random(seats), NAMES[:seats]
    real.server("inbox", tls=tls, port=rig.imaps if tls == "implicit" else rig.imap)
    real.server("outbox", tls=tls, port=rig.smtps if tls == "implicit" else rig.smtp)
    real.run("new", "attic", *real.players(names), "--language", language)
    real.tick()
    replies = play_to_the_end(real, names, rng)
    assert all(list(real.last(name).files) == ["attic.txt", "attic-replay.html"] for name in names)
    with rig.reader(real.mailbox) as imap:
        imap.select(readonly=True)
        assert len(imap.search(None, "UNSEEN")[1][0].split()) == replies
