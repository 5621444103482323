"""What bots choose to say, and its words."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from pbem.bots import answers, talk
from pbem.game.events import BotSaid
from pbem.knowledge.statements import HasRole, PleaseCheck
from pbem.orders.listening.remarks import gist_of
from pbem.render.bot_words import remark_text
from pbem.render.words import words_in
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules.view import View
from tests.bots.test_play import EVERY_PART, played
from tests.support.games import Game

NAMES = dict(enumerate(["小明", "阿華", "電腦甲", "電腦乙"], 1))
ASKED = (
    "who",
    "why?",
    "check me",
    "I am the Priest",
    "you have it",
    "is Player2 lying?",
    "you are good",
)


def check(game, seat, target, said, said_back="no"):
    game.move(seat, mv.Check(target))
    game.move(seat, mv.Declare(said))
    return game.move(target, mv.Declare(said_back))


def answer_to(public, seat, text, heard=(), speaker=4):
    names = {other: f"Player{other}" for other in public.board.hands} | {seat: "Robo"}
    gist = gist_of(f"Robo, {text}", speaker, names, public)
    return answers.answer(public, seat, speaker, gist, heard, Random(0))


def ever_said(game, news, bots):
    public = game.view(None)
    return {r for seed in range(30) for r in talk.comments(public, news, bots, [], Random(seed))}


def test_a_bot_stands_by_its_own_lie_and_accuses_whoever_contradicts_it():
    game = Game(sacrifice="H")
    assert talk.Remark(1, "saw_it", 2, marks="DEF") in ever_said(
        game, check(game, 1, 2, "yes"), [1]
    )
    said = ever_said(game, check(game, 2, 3, "yes"), [1])
    assert said == {talk.Remark(1, "against_my_yes", s, marks="DEF", round=1) for s in (2, 3)}
    answer = answer_to(game.view(None), 1, "你在說謊吧")
    assert answer == talk.Remark(1, "swear_yes", 2, marks="DEF", round=1)


def test_an_accused_bot_cites_whoever_cleared_it():
    game = Game()
    check(game, 1, 4, "no")
    assert talk.Remark(4, "cleared", 2, 1, "JKL", 1) in ever_said(
        game, check(game, 2, 4, "yes"), [4]
    )


def test_a_death_that_exposes_a_lie_is_pointed_out_and_not_by_the_dead():
    game = Game()
    check(game, 1, 2, "yes")
    said = ever_said(game, game.move(2, mv.Suicide()), [2, 3])
    assert said == {talk.Remark(3, "exposed", 1, marks="DEF", round=1)}


def test_nobody_is_accused_of_declarations_that_can_all_be_true():
    game = Game()
    check(game, 1, 3, "yes")
    assert ever_said(game, check(game, 2, 3, "yes"), [4]) == set()


@pytest.mark.parametrize(("role", "truthful"), [("reporter", True), ("apostate", False)])
def test_a_bot_that_has_peeked_at_the_sacrifice_lies_if_its_role_would(role, truthful):
    game = Game(f"{role} priest officer thief")
    used = game.move(1, mv.Use(None, 3))[0]
    lines = [r.line for seed in range(40) if (r := talk.report(game.view(1), used, Random(seed)))]
    assert (lines.count("found") > lines.count("blank")) == truthful


def test_talk_is_the_same_whatever_the_hidden_roles():
    def heard(roles):
        game = Game(roles)
        said = [ever_said(game, check(game, seat, 4, "yes"), [1, 2, 3, 4]) for seat in (1, 2)]
        asked = ("are you the Priest?", "你是好人嗎", "liar", "who?", "hm", *ASKED)
        return said, [answer_to(game.view(None), 1, text) for text in asked]

    assert heard("priest officer prophet thief") == heard("thief seeker priest officer")
    assert talk.Remark(1, "deny", role="priest") in heard("priest officer prophet thief")[1]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_line_has_several_short_wordings_with_their_blanks_filled(language):
    lines = {key.split(".")[1] for key in words_in(language).catalogue if key.startswith("bot.")}
    source = "".join(Path(module.__file__).read_text("utf-8") for module in (talk, answers))
    assert set(re.findall(r'Remark\([\w.]+, "(\w+)"', source)) | set(talk.ACCUSATIONS) <= lines
    for line in lines:
        said = BotSaid(0, 3, line, 1, 2, "DE", 2, "priest", "cult")
        texts = {
            remark_text(language, replace(said, wording=n), NAMES, EVERY_PART) for n in range(9)
        }
        assert len(texts) >= 2, line
        for text in texts:
            assert len(text) <= (100 if language == "en" else 45), text
            assert not re.search(r"[一-鿿] [一-鿿]|Priest|祭司|@", text), text


def test_no_remark_of_a_whole_game_leaves_a_blank_empty():
    lines = set()
    for game in played("every part"):
        public, rng = View(game.cards, None), Random(0)
        for at, event in enumerate(game.events):
            public.apply(event)
            said = talk.comments(public, [event] * event.seen_by(None), range(1, 10), [], rng)
            said += (answer_to(public, s, rng.choice(ASKED)) for s in public.board.living[:1])
            if isinstance(event, ev.Used):
                view = View.of(game.cards, event.seat, game.events[: at + 2])
                said += filter(None, [talk.report(view, event, rng)])
            for remark in said:
                lines.add(remark.line)
                values = {"name": remark.about, **remark._asdict()}
                for key, text in words_in("en").catalogue.items():
                    if key.startswith(f"bot.{remark.line}."):
                        assert all(values[blank] for blank in re.findall(r"{(\w+)}", text)), key
    assert len(lines) > 20


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("check me", "will_see"),
        ("you are the Priest", "deny"),
        ("you are a good guy", "thanks"),
        ("you have the sacrifice", "not_me"),
        ("the sacrifice is E", "swear_no"),
        ("do you believe me?", "no_record"),
        ("what do you think of Player2?", "good_record"),
        ("為什麼檢查他？", "curious"),
        ("I am the Officer", "two_of_them"),
    ],
)
def test_a_bot_answers_what_was_said(text, line):
    game = Game()
    check(game, 1, 2, "no")
    assert answer_to(game.view(None), 1, text, [HasRole(3, 3, ("officer",))]).line == line


def test_a_bot_that_checks_as_it_was_asked_says_so():
    game = Game()
    news = game.move(1, mv.Check(3))[:1]
    said = talk.comments(game.view(None), news, [1], [], Random(1), [PleaseCheck(3, 3, 1)])
    assert said == [talk.Remark(1, "as_asked", 3)]
