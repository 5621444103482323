import pytest

from tests.support.unattended import GAMES, play


@pytest.mark.parametrize("seed", range(200 // GAMES))
def test_200_games_with_faults_and_no_host_all_end_and_cost_no_order_and_no_seat(seed):
    counts = play(seed)
    assert (counts["ended"], counts["orders lost"], counts["orders doubled"]) == (GAMES, 0, 0)
    assert (counts["seats lost by them"], counts["orders"] > 100) == (0, True)
    assert all(counts[kind] for kind in ("skipped", "vacated", "substituted", "returned"))
