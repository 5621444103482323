"""What bots choose to say, and its words."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from pbem.bots import answers, talk
from pbem.bots.talk import Remark
from pbem.game.events import BotSaid
from pbem.knowledge.record import Record
from pbem.knowledge.statements import ANYONE, Address, HasRole, IsAmong
from pbem.orders.listening.remarks import gist_of
from pbem.render.prose.bot_words import remark_text
from pbem.render.words import words_in
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules.view import View
from tests.bots.test_player import EVERY_PART, played
from tests.support.games import Game

NAMES = {1: "RoboAsh", 2: "電腦乙", 3: "Bob", 4: "Sam"}


def check(game, seat, target, said, said_back="no"):
    game.move(seat, mv.Check(target))
    game.move(seat, mv.Declare(said))
    return game.move(target, mv.Declare(said_back))


def record_of(public, heard=()):
    return Record(public, public.board.claims, heard)


def answers_to(game, text, heard=()):
    """What each bot, in seats 1 and 2, says to Sam."""
    record = record_of(game.view(None), heard)
    addresses = gist_of(text, 4, NAMES, record.public).addresses
    to_bots = [address for address in addresses if address.seat in (1, 2) and not address.pages]
    return [answers.answer(record, address, None) for address in to_bots]


def said_of(game, move, bots):
    before = record_of(game.view(None))
    move()
    return talk.on_a_move(before, record_of(game.view(None)), bots)


def test_a_bot_stands_by_its_own_lie_and_points_at_whoever_contradicts_it():
    game = Game(sacrifice="H")
    assert said_of(game, lambda: check(game, 1, 2, "yes"), [1]) is None
    said = said_of(game, lambda: check(game, 2, 3, "yes", "yes"), [1])
    assert said == Remark(1, "not_my_story", 2, 1, "GHI", 1, other_round=1)
    assert answers_to(game, "RoboAsh 你在說謊吧") == [
        Remark(1, "stand_by_yes", marks="DEF", round=1)
    ]


def test_a_death_that_exposes_a_lie_is_pointed_out_and_the_liar_owns_up():
    game = Game()
    check(game, 1, 2, "yes")
    said = said_of(game, lambda: game.move(2, mv.Suicide()), [1, 3])
    assert said == Remark(3, "proved_false", 1, marks="DEF", round=1)
    assert answers_to(game, "@RoboAsh did you lie?")[0].line == "own_up"


def test_nobody_is_accused_of_declarations_that_can_all_be_true():
    game = Game()
    check(game, 1, 3, "yes")
    assert said_of(game, lambda: check(game, 2, 3, "yes"), [4]) is None


@pytest.mark.parametrize(("role", "truthful"), [("reporter", True), ("apostate", False)])
def test_a_bot_that_has_peeked_at_the_sacrifice_lies_if_its_role_would(role, truthful):
    game = Game(f"{role} priest officer thief")
    game.move(1, mv.Use(None, 3))
    lines = [answers.report(game.view(1), game.view(None), Random(n)).line for n in range(40)]
    assert (lines.count("saw_sacrifice") > lines.count("saw_blanks")) == truthful


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_line_is_short_with_its_blanks_filled(language):
    lines = {key.split(".")[1] for key in words_in(language).catalogue if key.startswith("bot.")}
    names = dict(enumerate(["小明", "阿華", "電腦甲"], 1))
    for line in lines:
        said = BotSaid(0, 3, line, 1, 2, "DE", 2, "priest", "cult", 1)
        for wording in range(5):
            text = remark_text(language, replace(said, wording=wording), names, EVERY_PART)
            assert len(text) <= (110 if language == "en" else 50), text
            assert not re.search(r"[一-鿿] [一-鿿]|Priest|祭司|@", text), text


def declarations(public, seat, round=None):
    claims = (claim for claim in public.board.claims if claim.said is not None)
    return [c for c in claims if c.seat == seat and round in (None, c.round)]


def cannot_both_be_true(public, ones, others):
    marks = "".join(public.board.hands.values())
    pairs = ((one, other) for one in ones for other in others)
    return any(not any(all((m in c.marks) == c.said for c in two) for m in marks) for two in pairs)


def is_true(remark, public, deal):
    """Judge a remark by the table alone, without the code that made it."""
    board, seat, about = public.board, remark.seat, remark.about
    cited = [
        c for c in declarations(public, about or seat, remark.round) if c.marks == remark.marks
    ]
    are_blank = all(board.shown.get(mark) is False for mark in remark.marks)
    theirs, second = (
        declarations(public, about),
        declarations(public, remark.other, remark.other_round),
    )
    shown_roles = [*board.face_up.values(), *board.civilians]
    match remark.line:
        case "proved_false" | "own_up":
            return are_blank and any(claim.said for claim in cited)
        case "own_story" | "not_my_story" | "two_stories":
            whose = {"own_story": about, "not_my_story": seat}.get(remark.line, remark.other)
            return whose == remark.other and cannot_both_be_true(public, cited, second)
        case "face_up" | "shown_role":
            return board.face_up.get(about) == remark.role
        case "in_the_middle":
            return remark.role in board.civilians
        case "ruled_out":
            return deal.role(about) != remark.role and about != seat
        case "shown_blank":
            return are_blank
        case "not_shown":
            return remark.role not in shown_roles
        case "face_down" | "faction":
            return about not in board.face_up
        case "role":
            return about not in board.face_up and remark.role not in shown_roles
        case "not_contradicted":
            everyones = [claim for claim in board.claims if claim.said is not None]
            return theirs and not cannot_both_be_true(public, theirs, everyones)
        case "has_not_declared" | "nothing_declared":
            return not declarations(public, about or seat)
        case "stand_by_yes":
            return any(claim.said for claim in cited) and not are_blank
        case "stand_by_no":
            return any(not claim.said for claim in cited)
        case "saw_sacrifice" | "saw_blanks":
            return board.uses[seat] and board.shown.keys().isdisjoint(remark.marks)
        case "not_telling" | "not_the_priest":
            return seat not in board.face_up
    return remark.line in ("no_reason", "noted", "nothing_on_anyone")


def any_address(public, seat, rng):
    seats, role = list(public.board.hands), rng.choice(list(public.cards.roles))
    claim = rng.choice(
        [HasRole(1, rng.choice(seats), (role,)), IsAmong(1, rng.choice("ABCDEFGH"), True)]
    )
    topic = rng.choice(["why", "seen", "word", "word", "role", "role", None])
    about = rng.choice([ANYONE, seat, rng.choice(seats), rng.choice(seats)])
    return Address(seat, () if topic else (claim,), topic, about, rng.choice([role, ""]))


@pytest.mark.slow
def test_whatever_a_bot_says_of_the_record_is_true_of_it_at_that_time():
    lines, rng = set(), Random(0)
    for game in played("every part"):
        before = View(game.cards, None)
        for at, event in enumerate(game.events):
            if not isinstance(event, ev.Asked):
                continue
            public = View.of(game.cards, None, game.events[: at + 1])
            record, living = record_of(public), public.board.living
            said = [talk.on_a_move(record_of(before), record, rng.sample(living, 2))]
            for seat in living:
                seen = answers.report(View.of(game.cards, seat, game.events[: at + 1]), public, rng)
                said += (answers.answer(record, any_address(public, seat, rng), seen), seen)
            for remark in filter(None, said):
                assert is_true(remark, public, game.deal), remark
                assert f"bot.{remark.line}.1" in words_in("en").catalogue
                lines.add(remark.line)
            before = public
    assert len(lines) >= 22


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("RoboAsh, check me", "noted"),
        ("RoboAsh you are the Priest", "not_the_priest"),
        ("what is your role, RoboAsh?", "not_the_priest"),
        ("@RoboAsh the sacrifice is in D E F", "stand_by_no"),
        ("RoboAsh, do you believe me?", "has_not_declared"),
        ("RoboAsh what do you think of 電腦乙?", "not_contradicted"),
        ("RoboAsh, do you think Bob is lying?", "has_not_declared"),
        ("RoboAsh, is Bob the Priest?", "face_down"),
        ("RoboAsh, who is the Priest?", "not_shown"),
        ("RoboAsh, who do you suspect?", "nothing_on_anyone"),
        ("電腦乙 為什麼檢查他？", "no_reason"),
        ("電腦乙你看到什麼", "stand_by_no"),
        ("電腦乙，你覺得誰在說謊", "nothing_on_anyone"),
        ("電腦乙，我是偵探", "ruled_out"),
        ("RoboAsh: I'm the Detective and you're going down", "ruled_out"),
        ("Come on RoboAsh, you lied last round didn't you", "stand_by_no"),
        ("hey RoboAsh, do you think 電腦乙 is lying?", "not_contradicted"),
        ("欸RoboAsh，你覺得電腦乙有沒有說謊？", "not_contradicted"),
    ],
)
def test_a_bot_answers_what_was_said_to_it(text, line):
    game = Game()
    check(game, 1, 2, "no")
    assert [remark.line for remark in answers_to(game, text)] == [line]


@pytest.mark.parametrize(
    "text",
    [
        "RoboAsh is lying, do you agree?",
        "Bob, do you trust RoboAsh?",
        "I think RoboAsh and 電腦乙 are in it together",
        "電腦乙是祭司嗎",
        "我覺得電腦乙怪怪的，你們呢",
        "who is the Priest?",
    ],
)
def test_a_bot_that_is_only_spoken_of_does_not_answer(text):
    assert answers_to(Game(), text) == []


def test_each_bot_answers_its_own_question():
    said = answers_to(Game(), "@RoboAsh are you the Priest? @電腦乙 is Bob lying?")
    assert [(remark.seat, remark.line) for remark in said] == [
        (1, "not_the_priest"),
        (2, "has_not_declared"),
    ]


def test_a_refuted_claim_is_held_against_its_speaker():
    game = Game().skip_to(1, round=2)
    claim = HasRole(4, 4, (game.board.civilians[0],))
    [said] = answers_to(game, "RoboAsh, do you trust me?", [claim])
    assert said == Remark(1, "impostor", 4, role=game.board.civilians[0])
