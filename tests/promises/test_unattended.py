from collections import Counter

import pytest

from tests.support.effort import every
from tests.support.unattended import play

HOMES, GAMES = 3 // every(3), 6 // every(2)


@pytest.mark.slow
def test_games_with_faults_and_no_host_all_end_and_cost_no_order_no_turn_and_no_seat():
    counts = sum((play(seed, GAMES) for seed in range(HOMES)), Counter())
    assert counts["ended"] == HOMES * GAMES
    assert counts["orders"] > 5 * HOMES * GAMES
    assert counts["orders lost"] == 0
    assert counts["orders doubled"] == 0
    assert counts["answering players"] > 20 / every(6)
    assert counts["turns lost by them"] == 0
    assert counts["seats lost by them"] == 0
    assert counts["vacated"] > 0
    assert counts["returned"] > 0
