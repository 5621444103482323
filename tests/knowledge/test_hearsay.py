"""What people say moves the bots."""

from random import Random

import pytest

from pbem.bots import player
from pbem.game import events as ge
from pbem.knowledge.belief import Belief
from pbem.knowledge.statements import HasRole, IsAmong, PleaseCheck
from pbem.orders.listening.remarks import gist_of
from pbem.rules import moves as mv
from tests.bots.test_talk import check
from tests.game.talk.test_bot_talk import seat_bots
from tests.support.games import Game, cards

NAMES = dict(enumerate(["小明", "阿華", "Bob", "電腦甲"], 1))
CULT = ("priest", "believer", "fanatic")


def all_but(*roles):
    return tuple(role for role in cards().roles if role not in roles)


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("我是警官", [HasRole(1, 1, ("officer",))]),
        ("I'm not the Priest", [HasRole(1, 1, all_but("priest"))]),
        ("Bob 一定是祭司啦", [HasRole(1, 3, ("priest",))]),
        ("@電腦甲 你很可疑", [HasRole(1, 4, CULT)]),
        ("阿華是好人，祭品在 Bob 手上", [HasRole(1, 2, all_but(*CULT)), IsAmong(1, "GHI", True)]),
        ("h is the sacrifice", [IsAmong(1, "H", True)]),
        ("H is not the sacrifice", [IsAmong(1, "H", False)]),
        ("D、E 都是虛驚一場", [IsAmong(1, "DE", False)]),
        ("I don't have it", [IsAmong(1, "ABC", False)]),
        ("阿華在說謊", [IsAmong(1, "ABC", True)]),
        ("I'm telling the truth", [IsAmong(1, "DEF", False)]),
        ("can someone check me?", [PleaseCheck(1, 1, 1)]),
        ("快來查 3 號", [PleaseCheck(1, 3, 1)]),
        ("Bob 是祭司嗎", []),
        ("is Bob the Priest?", []),
        ("if Bob is the Priest we are done for", []),
        ("I don't think Bob has it", [IsAmong(1, "GHI", False)]),
        ("阿華說 Bob 是祭司", []),
        ("不要檢查我", []),
        ("R is the sacrifice", []),
        ("good morning all", []),
    ],
)
def test_a_remark_is_read_as_typed_claims(text, claims):
    game = Game()
    check(game, 1, 2, "no")
    assert list(gist_of(text, 1, NAMES, game.view(None)).statements) == claims


def belief(game, seat, *heard):
    return Belief(game.view(seat), Random(0), 300, heard)


def test_a_claim_counts_for_more_from_one_who_has_looked_and_once_however_often_it_is_made():
    game = Game()
    check(game, 1, 3, "no")
    silent, seen, unseen = (
        belief(game, 4, *heard).odds["H"]
        for heard in ([], [IsAmong(1, "H", True)], [IsAmong(2, "H", True)])
    )
    assert seen > 2 * unseen > 2 * silent
    assert belief(game, 4, *[IsAmong(1, "H", True)] * 9).odds["H"] == seen


def test_a_bot_trusts_its_own_eyes_and_doubts_a_speaker_whom_they_have_caught():
    game = Game()
    check(game, 1, 3, "no")
    check(game, 2, 4, "no")
    tip, lie = IsAmong(1, "H", True), IsAmong(1, "D", True)
    assert belief(game, 4, lie).odds["D"] == 0
    assert belief(game, 4, lie, tip).odds["H"] < 0.7 * belief(game, 4, tip).odds["H"]


def test_a_claim_of_a_role_fools_all_but_its_holder():
    game, claim = Game("priest officer prophet thief"), HasRole(1, 1, ("officer",))
    assert belief(game, 3, claim).is_priest(1) < belief(game, 3).is_priest(1) - 0.04
    assert belief(game, 2, claim).is_priest(1) > belief(game, 2).is_priest(1) + 0.15


def test_a_bot_checks_more_often_whom_it_is_asked_to():
    view = Game("officer priest prophet thief").view(1)

    def checks(*heard):
        moves = (
            player.think(view, Random(n), whispers=False, heard=heard, effort=2000)
            for n in range(20)
        )
        return sum(move == mv.Check(3) for move in moves)

    assert checks(PleaseCheck(3, 3, 1)) >= checks() + 4


def test_a_remark_reaches_every_bot_and_a_whisper_only_its_hearer(world, monkeypatch):
    think, told = player.think, {}

    def spy(view, rng, *, heard, **how):
        told[view.seat] = heard
        return mv.Take(1, None) if view.decision == "turn" else think(view, rng, **how)

    monkeypatch.setattr(player, "think", spy)
    seat_bots(world).play("阿華: say I am the Officer")
    world.play("小明: whisper RoboAsh: 祭品是 E", "阿華: take 4 J")
    claim = HasRole(2, 2, ("officer",))
    assert told[3] == [claim, IsAmong(1, "E", True)]
    assert told[4] == [claim]
    assert sum(isinstance(event, ge.Understood) for event in world.events()) == 2
