"""What bots read off the cards."""

from pbem.knowledge.motives import motives_of
from tests.bots.test_player import EVERY_PART, LONG
from tests.support.games import cards


def having(deck, trait):
    motives = motives_of(deck).items()
    return {role for (role, call), motive in motives if not call and getattr(motive, trait)}


def test_only_a_card_that_wins_by_dying_with_the_sacrifice_is_a_martyr():
    assert having(LONG, "martyr") == {"seeker"}
    assert having(cards(), "martyr") == {"seeker", "officer"}


def test_sides():
    sides = {role: motives_of(LONG)[role, None].side for role in LONG.roles}
    assert {r for r in sides if sides[r] > 0} == {"priest", "believer", "fanatic", "reporter"}
    assert {r for r in sides if sides[r] < 0} == {"officer", "detective", "apostate", "avenger"}
    assert [motives_of(LONG)["prophet", call].side for call in ("succeeded", "failed")] == [1, -1]
    assert having(LONG, "hoards") == {"thief"}


def test_a_quarry_is_a_role_that_the_goal_names_and_not_whoever_sits_near():
    motives = motives_of(EVERY_PART)
    quarries = [motives[role, None].quarry for role in ("fanatic", "archivist", "priest")]
    assert quarries == [{"officer"}, set(), set()]
