"""For any prose, with any orders, signatures and `end` mixed in."""

from random import Random

from pbem.orders.model import Say
from tests.support.natural import FOLDER, Tables, cases, done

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


def test_nothing_happens_unasked_and_one_choice_sends_the_text_whole(tmp_path, seeded):
    rng, tables, prose, published = Random(29), Tables(tmp_path), posts(), 0
    for _ in range(80):
        world, (text, lines) = tables.fresh(rng.choice(["turn", "declare"])), mixed_mail(rng, prose)
        world.reply("小明", text)
        assert [mail.to for mail in world.tick()] == [world.address("小明")], text
        world.tick(hours=1)
        assert len(world.events()) == world.before, text

        choices = world.game().holder(1).pending.menu.choices
        whole = [c for c in choices if all(line in "\n".join(c.words) for line in lines)]
        assert whole, text
        if all(isinstance(order, Say) for order in whole[0].texts):
            world.order("小明", str(choices.index(whole[0]) + 1))
            assert all(line in "".join(done(world)) for line in lines), text
            published += 1
    assert published > 40
