"""Change only what a seat has not seen, and nothing it is sent may change."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from pbem.game import clock
from pbem.orders.spell import spell
from pbem.render.replay import replay
from pbem.render.transcript import Transcript
from pbem.render.words import words_in
from pbem.rules import moves as mv
from pbem.rules import seal
from pbem.rules.cards import SETUPS
from pbem.rules.deal import shuffle
from pbem.rules.legal import legal_moves
from tests.support.games import Club, cards
from tests.support.mails import Mail
from tests.support.world import NAMES, World


def record(setup, seed):
    """A random game, up to just before its end, as what each seat wrote and when."""
    rng = Random(seed)
    deal = shuffle(cards(), setup, rng)
    club, script, states = Club(setup, seed, deal), [], []
    while not club.table.standing.over:
        states.append(club.table.draft().state)
        list(club.briefs())
        table = club.table
        seat = rng.choice(table.awaited)
        moves = [m for m in legal_moves(table.state.view(seat)) if not isinstance(m, mv.Suicide)]
        moves = [m for m in moves if m not in (mv.Declare("truth"), mv.Declare("lie"))]
        kind = rng.choice(sorted({type(move).__name__ for move in moves}))
        move = rng.choice([move for move in moves if type(move).__name__ == kind])
        text = spell(move, table.standing.names, "en") + "first" * (kind == "Whisper")
        if rng.random() < 0.15:
            seat, text = rng.choice(table.state.board.living), "say I know nothing"
        script.append((seat, text, rng.randint(0, 5)))
        club.write(seat, text)
    return deal, script[:-1], states[-1]


def unseen_changed(deal, state, seat, rng):
    """Another deal that fits all that the seat has seen."""
    view, board = state.view(seat), state.board
    known = {seat, *board.face_up, *view.factions, *(view.woke or ())}
    roles, middle = list(deal.roles), list(deal.middle)
    places = [(roles, at) for at in range(len(roles)) if at + 1 not in known]
    places += [(middle, at) for at in range(len(board.civilians), len(middle))]
    for _ in range(20 if len(places) > 1 else 0):
        (one, a), (other, b) = rng.sample(places, 2)
        both_civilians = {one[a], other[b]} <= set(cards().civilians)
        wakes = any(cards().roles[role].wakes for role in (one[a], other[b]))
        if (one is other or both_civilians) and not (wakes and view.woke is not None):
            one[a], other[b] = other[b], one[a]
    unseen = [mark for mark in SETUPS[deal.setup].marks if mark not in view.faces]
    future = list(deal.time_cards[board.round :])
    rng.shuffle(future)
    return replace(
        deal,
        roles=tuple(roles),
        middle=tuple(middle),
        sacrifice=rng.choice(unseen) if deal.sacrifice in unseen else deal.sacrifice,
        time_cards=(*deal.time_cards[: board.round], *future),
    )


def experience(setup, seed, deal, script, seat, meddle):
    """Everything the seat and the public are given, step by step."""
    club, rng = Club(setup, seed, deal), Random(seed)
    seen = [club.mail({seat})]
    for writer, text, hours in script:
        table = club.table
        if meddle:  # the others also whisper other words, and write mail that is theirs alone
            if writer != seat and not text.startswith(f"whisper {NAMES[seat - 1]}:"):
                text = text.replace("first", "a longer second")
            other = rng.choice([s for s in table.state.board.hands if s != seat])
            club.write(other, rng.choice(["status", "kill 9 A", "queue cancel", "set mail needed"]))
        club.write(writer, text)
        seen.append(club.mail({seat}))
        club.wait(hours=hours)
        seen.append(club.mail({seat}))
        scene, words = club.table.scene(None, clock.deadline(club.table)), words_in("en")
        seen.append(Transcript(words, scene).game())
    return seen, replay(words_in("en"), club.table.scene(None, None), club.table.hindsight())


@pytest.mark.parametrize("setup", SETUPS)
def test_no_byte_and_no_timing_depends_on_what_a_seat_has_not_seen(setup, monkeypatch):
    monkeypatch.setattr(seal, "fingerprint", lambda lines: "0" * 64)
    changed = 0
    for seed in range(6):
        deal, script, state = record(setup, seed)
        seat = seed % SETUPS[setup].seats + 1
        other = unseen_changed(deal, state, seat, Random(seed))
        changed += other != deal
        one = experience(setup, seed, deal, script, seat, meddle=False)
        assert one == experience(setup, seed, other, script, seat, meddle=True), seed
        assert any(one[0])
    assert changed >= 4  # by the end, some seats have seen nearly everything


def test_whether_the_other_has_declared_does_not_show():
    def third_seat_sees(answers_early):
        club = Club(deal=shuffle(cards(), "4", Random(0)))
        club.mail()
        club.write(1, "check 2" + "\ndeclare truth" * answers_early)
        seen = [club.mail({2, 3})]
        club.wait(hours=10)
        club.write(3, "status")
        return [*seen, club.mail({2, 3})]

    assert third_seat_sees(True) == third_seat_sees(False)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_subject_and_preview_are_the_same_for_every_role(tmp_path, language):
    def previews(roles):
        world = World(tmp_path / roles[0], language=language)
        middle = [role for role in cards().civilians if role not in roles]
        world.deal(
            names=NAMES[:6],
            roles=roles,
            middle=middle,
            sacrifice="H" if roles[0] == "priest" else "B",
        )
        world.tick()
        for who, text in [
            ("小明", "kill Bob"),
            ("小明", "check Bob"),
            ("小明", "yes"),
            ("Bob", "no"),
        ]:
            world.order(who, text)
        world.order("阿華", "give 小明 D")
        for mail in (mail for name in NAMES[:6] for mail in world.inbox(name)):
            shown = re.sub(r"<style.*</style>|<[^>]*>", " ", mail.html, flags=re.S)
            yield (
                mail.subject[:-10],
                " ".join(mail.text.split())[:200],
                " ".join(shown.split())[:200],
            )

    roles = ["priest", "officer", "detective", "believer", "apostate", "prophet"]
    assert list(previews(roles)) == list(previews(roles[::-1]))


def test_no_secret_or_address_in_the_log_the_transcript_or_anothers_mail(game):
    game.order("阿華", "kill Bob")
    game.order("小明", "kill Bob")
    game.play("小明: whisper Bob: hush-hush", "阿華: take Bob H", "Bob: say plain-words")
    game.order("Mary Ann", "queue swap 阿華")
    formats = ("ptt", "ptt-ansi", "ptt-paste", "bbcode", "markdown", "html")
    public = "".join(game.run("transcript", "attic", "--format", form).stdout for form in formats)
    public += game.run("list").stdout + game.run("show", "attic", "--json").stdout
    keys = {mail.key for name in NAMES[:4] for mail in game.inbox(name)}
    for secret in (*keys, "hush-hush", "@example.test", "Prophet", "Thief", "salt=", "predict"):
        assert secret not in public
    for secret in (
        *keys,
        "hush-hush",
        "plain-words",
        "@",
        "riest",
        "rophet",
        "kill",
        "ability",
        "swap",
    ):
        assert secret not in game.log
    for name in NAMES[:4]:
        others = [game.address(other) for other in NAMES[:4] if other != name]
        assert not any(
            address in mail.everything for address in others for mail in game.inbox(name)
        )


def test_looking_at_a_running_games_secrets_is_announced(game):
    game.play("小明: take Bob H")
    assert "Role: Prophet" in game.run("show", "attic", "--seat", "小明").stdout
    assert "H the sacrifice" in game.run("show", "attic", "--spoilers").stdout
    for mail in game.tick():
        assert "The host has looked at the secrets of 小明." in mail.text
        assert "The host has looked at everyone's secrets." in mail.text
    assert game.transcript().count("The host has looked") == 2


def test_a_repeat_after_a_crash_has_the_same_id_and_more_news_a_new_one():
    club = Club()
    club.mail()
    club.write(1, "take 2")
    before = club.table.draft()
    first = Mail(club.mail()[3]).id
    club.table = before.draft()
    club.wait(minutes=7)
    assert Mail(club.mail()[3]).id == first
    club.table = before
    club.write(2, "say more")
    assert Mail(club.mail()[3]).id != first
