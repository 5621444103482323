"""Not flooding players, and not being flooded."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from pbem.notify import allowances
from pbem.notify.allowances import Budget
from tests.support import mails
from tests.support.scripted import is_prompt, next_order
from tests.support.world import NAMES, START


def test_mail_only_when_needed(game):
    game.play("小明: 設定 通知 必要\ntake 2")
    count = len(game.inbox("小明"))
    game.play("阿華: take 3\n\nsay hm", "Bob: take 4")
    game.tick(hours=5)
    assert len(game.inbox("小明")) == count
    game.play("Mary Ann: take 2")
    assert len(game.inbox("小明")) == count + 1
    assert all(
        news in game.last("小明").text for news in ("阿華 takes G", "阿華: hm", "Round 1 ends")
    )


@pytest.mark.slow
def test_with_digests_a_move_an_hour_at_nine_seats_costs_at_most_five_mails_an_order(world, seeded):
    world.run("new", "attic", *world.players(NAMES), "--mail", "digest")
    world.tick()
    rng, orders, sent = Random(0), 0, 0
    while not world.game().standing.over:
        for seat in world.game().awaited:
            name = world.game().standing.names[seat]
            assert is_prompt(world.last(name))
            world.reply(name, next_order(world.last(name), rng))
            orders += 1
        sent += len(world.tick(hours=1))
    print(f"{sent} mails for {orders} orders")
    assert orders > 15
    assert sent / orders <= 5


def test_a_digest_holds_back_moves_but_no_mention(game):
    game.play("Mary Ann: set mail digest")
    count = len(game.inbox("Mary Ann"))
    game.play("小明: take 2")
    assert len(game.inbox("Mary Ann")) == count
    game.say("Bob", "@Mary Ann look")
    assert "小明 takes" in game.thread("Mary Ann")[-1].text


def test_the_budget_sends_prompts_first_across_games_and_drops_nothing(world):
    world.configure(mails_per_day=4)
    world.deal()
    world.deal(game="cellar")
    world.deal(game="loft")
    assert sum("Your turn" in mail.subject for mail in world.tick()) == 3
    world.reply("小明", "take Bob G")
    assert world.tick(hours=23) == []
    world.configure(mails_per_day=40)
    world.tick(minutes=1)
    welcomes = [mail for mail in world.inbox("Bob") if "Role: Officer" in mail.text]
    assert len(welcomes) == 3
    assert "The game begins" in welcomes[-1].text and "小明 takes G" in welcomes[-1].text


def test_the_budget_rolls_and_no_clock_runs_for_a_prompt_it_holds_back(game):
    game.configure(mails_per_day=1)
    game.reply("小明", "take Bob G")
    assert [mail.to for mail in game.tick()] == [game.address("阿華")]
    game.reply("阿華", "take Bob H")
    assert game.tick(hours=1) == []
    assert game.show()["deadline"] is None
    assert [mail.to for mail in game.tick(hours=23)] == [game.address("Bob")]


def test_a_tenth_of_the_budget_is_kept_for_prompts():
    budget, now = Budget(), START
    budget.charge(now, 405)
    assert (budget.left(450, now, "news"), budget.left(450, now, "prompt")) == (0, 45)
    assert budget.left(450, now + timedelta(hours=24), "news") == 405


def chatty_week(world, seed):
    """15 turns, half of them checks, and 150 posts, of which a fifth name someone.

    Gives the mails of each tick, and for how many ticks each post was kept from whoever it named
    or the game waited for. A tick comes every five minutes.
    """
    rng, slots = Random(seed), 7 * 24 * 12
    world.run("new", "attic", *world.players(NAMES), "--keep-order")
    world.tick()
    world.open_the_thread(NAMES)
    remarks = Counter(rng.randrange(slots) for _ in range(150))
    turns, said, sent, game, owed, waits = 0, 0, [], world.game(), [], []
    due = world.now
    for slot in range(slots):
        decision, seat = game.state.board.decision, game.awaited[0]
        is_answered = decision != "turn" and rng.random() < 0.05
        is_played = decision == "turn" and turns < slot * 15 / slots
        if is_answered:
            world.reply(NAMES[seat - 1], "declare truth" if decision == "declare" else "starter 1")
        elif is_played:
            turns += 1
            whispers = turns % 2 == 0 and seat not in game.state.board.whispered
            order = f"whisper {seat % 9 + 1}: hello" if whispers else f"check {seat % 9 + 1}"
            world.reply(NAMES[seat - 1], order)
        for _ in range(remarks[slot]):
            (writer, other), said = rng.sample(NAMES, 2), said + 1
            text = f"Remark {said}, for {other if said % 5 == 0 else 'all'}.\nAnd that is {said}."
            world.reply(writer, text, to=world.thread(writer)[-1])
            readers = {other} if said % 5 == 0 else set()
            readers |= set() if is_answered or is_played else {NAMES[seat - 1]}
            owed += ((f"Remark {said},", name, slot) for name in readers - {writer})
        world.now += timedelta(minutes=5)
        is_busy = remarks[slot] or is_answered or is_played or (due and due <= world.now)
        sent.append(len(world.tick()) + len(world.talk) if is_busy else 0)  # an idle one is skipped
        if is_busy:
            game, due = world.game(), world.record().next_due(world.now)
            heard = [one for one in owed if one[0] in world.thread(one[1])[-1].text]
            waits += (slot - since for _, _, since in heard)
            owed = [one for one in owed if one not in heard]
    kinds = Counter(event.kind for event in world.events())
    assert (kinds["checked"] + kinds["whispered"], kinds["said"]) == (15, 150 + len(NAMES))
    busiest = max(sum(sent[at : at + 288]) for at in range(slots))
    print(f"mean: {sum(sent) / 7:.0f}; busiest 24 hours: {busiest}; longest wait: {max(waits)}")
    return sent, waits + [slots - since for _, _, since in owed]


@pytest.mark.figure
@pytest.mark.parametrize("seed", range(3))
def test_a_chatty_week_stays_within_130_mails_a_day_and_keeps_nobody_waiting(world, seed):
    world.configure(mails_per_day=450)
    sent, waits = chatty_week(world, seed)
    assert sum(sent) / 7 <= 130
    assert len(waits) > 120
    assert max(waits) <= 1


@pytest.mark.figure
def test_a_chatty_week_on_a_tight_budget_slows_its_talk(world):
    world.configure(mails_per_day=100)
    sent, _ = chatty_week(world, 0)
    assert sum(sent) / 7 <= 85


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"List_Id": "<games.example.test>"},
        {"Return_Path": "<>"},
    ],
)
def test_automatic_mail_runs_no_order_and_gets_no_answer(game, headers):
    game.reply("小明", "check Bob", **headers)
    game.write("Zoe", "join attic Zoe", **headers)
    assert game.tick() == []


def test_our_own_mail_coming_back_is_ignored(game):
    game.post(game.last("小明").raw)
    assert game.tick() == []


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("I am on holiday.", 4),
        ("Your ticket is number {n}.", 11),
        ("help", 22),
        ("check nobody{n}", 41),
    ],
)
def test_a_responder_with_no_header_cannot_start_a_loop(game, text, most):
    for n in range(50):
        game.reply("Bob", text.format(n=n))
        if not game.tick(minutes=2):
            break
    assert n < most
    game.play("Bob: say I am back")


def test_strangers_get_an_answer_only_when_they_ask_and_three_a_day_at_most(game):
    game.write("Zoe", "Cheap watches for you", subject="New offer")
    game.write("Zoe", "Join us today\n" + "Buy now\n" * 9 + "Unsubscribe")
    assert game.tick() == []
    for text in ("help", "說明", "join attic Zoe", "rules", "watch attic"):
        game.write("Zoe", text)
        game.tick(minutes=1)
    assert len(game.inbox("Zoe")) == 3
    assert "怎麼參加" in game.inbox("Zoe")[1].subject
    game.tick(days=1)
    assert "Please confirm" in game.ask("Zoe", "watch attic").subject


def test_forged_mail_cannot_flood_a_player(game):
    for n in range(30):
        game.write("Bob", f"anything {n}")
        game.tick(minutes=1)
    assert len(game.inbox("Bob")) == 1 + allowances.DOUBTFUL.most


def test_too_many_mails_an_hour_are_refused_but_a_move_gets_through(game):
    for n in range(allowances.MAILS.most + 5):
        game.reply("小明", f"say remark {n}")
    game.reply("小明", "take Bob G")
    game.tick()
    assert "Only 60 mails an hour" in game.last("小明").text
    assert game.transcript().count("remark") == 60
    assert game.show()["waiting_for"] == ["阿華"]
    game.tick(hours=1)
    game.play("小明: say later")


def test_a_photo_is_ordinary_and_a_huge_mail_is_refused(game):
    def with_photo(text, megabytes):
        head = mails.reply(game.last("Bob"), "").partition(b"\n\n")[0].split(b"\n")
        kept = [line for line in head if not line.startswith(b"Content-")]
        parts = (
            f"--x\n\n{text}\n--x\nContent-Type: image/jpeg\nContent-Transfer-Encoding: base64\n\n"
        )
        photo = (b"A" * 76 + b"\n") * (megabytes * 2**20 // 77)
        game.post(
            b"\n".join(
                [*kept, b"Content-Type: multipart/mixed; boundary=x\n", parts.encode() + photo]
            )
        )
        return game.tick()[0].text

    assert "not passed on" in with_photo("say look", 12)
    assert "Bob: look" in game.transcript()
    assert "larger than 40 MB" in with_photo("say look again", 41)
    assert "look again" not in game.transcript()
