import pytest

from tests.support.unattended import play

GAMES = 6


@pytest.mark.parametrize("seed", range(3))
def test_games_with_faults_and_no_host_all_end_and_cost_no_order_and_no_seat(seed):
    counts = play(seed, GAMES)
    assert (counts["ended"], counts["orders lost"], counts["orders doubled"]) == (GAMES, 0, 0)
    assert (counts["seats lost by them"], counts["orders"] > 30) == (0, True)
    assert all(counts[kind] for kind in ("vacated", "returned"))
