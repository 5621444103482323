from collections import Counter

from tests.support.unattended import play

HOMES, GAMES = 3, 6


def test_games_with_faults_and_no_host_all_end_and_cost_no_order_and_no_seat():
    counts = sum((play(seed, GAMES) for seed in range(HOMES)), Counter())
    assert (counts["ended"], counts["orders lost"], counts["orders doubled"]) == (
        HOMES * GAMES,
        0,
        0,
    )
    assert (counts["seats lost by them"], counts["orders"] > 90) == (0, True)
    assert all(counts[kind] for kind in ("vacated", "returned"))
