"""For any prose, with any orders, signatures and `end` mixed in."""

from collections import Counter
from random import Random

import pytest

from pbem.game.events import Said
from pbem.orders.model import Say
from tests.support.effort import every
from tests.support.natural import FOLDER, Tables, cases, done
from tests.support.world import NAMES

SIGNATURES = ["李安\n國立範例大學 資訊工程學系", "Ann Lee | Example Ltd", "---\n人生就像一盒巧克力"]
MOVES = ["check Bob", "拿 阿華 E", "give Bob A", "predict failure", "suicide confirm"]
WORDED = ["say {}", "whisper Bob: {}", "note {}", "to host {}", "說：{}"]


def posts():
    found = (case for kind, case in cases(FOLDER / "forum-1.yaml") if kind == "posts")
    lines = {line for case in found for line in case["text"].split("\n")}
    return sorted(line for line in lines if 16 < len(line) < 200 and line[0] not in "-S從>")


def mixed_mail(rng, prose):
    """A mail that starts with prose, and the lines of it that have to be on offer."""
    lines = rng.sample(prose, rng.randint(2, 4))
    pieces = [*lines[1:]]
    for extra in (rng.choice(MOVES), rng.choice(WORDED).format("some words"), "end"):
        if rng.random() < 0.4:
            pieces.insert(rng.randint(0, len(pieces)), extra)
    opens = [at for at, piece in enumerate(pieces) if piece.endswith("some words")]
    if opens and "end" in pieces and not pieces[opens[0]].startswith(("say", "說")):
        closed_in = pieces[opens[0] : pieces.index("end")]  # so they are for other readers
        lines = [line for line in lines if line not in closed_in]
    if rng.random() < 0.4:
        lines += (signature := rng.choice(SIGNATURES)).split("\n")
        pieces.append(signature)
    return lines[0] + "".join(rng.choice(["\n", "\n\n"]) + piece for piece in pieces), lines


@pytest.mark.slow
def test_nothing_happens_unasked_and_one_choice_sends_the_text_whole(tmp_path, seeded):
    rng, tables, prose, published = Random(29), Tables(tmp_path), posts(), 0
    for _ in range(0, 80, every(3)):
        world, (text, lines) = tables.fresh(rng.choice(["turn", "declare"])), mixed_mail(rng, prose)
        world.reply("小明", text)
        assert [mail.to for mail in world.tick()] == [world.address("小明")], text
        world.tick(hours=1)
        assert len(world.events()) == world.before, text

        choices = world.game().holder(1).pending.menu.choices
        whole = [c for c in choices if all(line in "\n".join(c.words) for line in lines)]
        assert whole, text
        if all(isinstance(order, Say) for order in whole[0].texts):
            world.reply("小明", str(choices.index(whole[0]) + 1))
            world.tick()
            assert all(line in "".join(done(world)) for line in lines), text
            published += 1
    assert published > 40 / every(3)


@pytest.mark.slow
def test_no_post_plays_a_move_or_lets_words_for_others_out(tmp_path, seeded):
    rng, prose, table, outcomes = Random(30), posts(), Tables(tmp_path).fresh(), Counter()
    table.open_the_thread(NAMES[:4])
    table.before = len(table.events())
    for _ in range(0, 120, every(3)):
        text, _ = mixed_mail(rng, prose)
        if rng.random() < 0.2:
            text = rng.choice([*MOVES, *WORDED[1:4], "1", "confirm", "yes"]).format("some words")
        answers = table.post_in_thread("小明", text, minutes=3)
        outcomes["asked" if len(table.events()) == table.before else "published"] += 1
        assert all(mail.to == table.address("小明") for mail in answers), text
        assert all(isinstance(event, Said) for event in table.events()[table.before :]), text
        if any(worded.format("some words") in text for worded in WORDED[1:4]):
            assert len(table.events()) == table.before, text
        table.before = len(table.events())
        if rng.random() < 0.5:
            table.order("小明", "cancel")
    assert outcomes["asked"] > 20 / every(3)
    assert outcomes["published"] > 10 / every(3)
