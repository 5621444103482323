"""Change only what a seat has not seen, and nothing it is sent may change."""

import json
import re
from itertools import count, product
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import asdict, replace

from pbem.channels.mail import keys
from pbem.config.cards import STAND_INS
from pbem.game.door import observe
from pbem.game.people import lobby
from pbem.game.scene import PublicScene
from pbem.orders.spell import spell, spell_order
from pbem.render.public.transcript import Transcript
from pbem.render.words import words_in
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules import play, seal
from pbem.rules.cards import SETUPS
from pbem.rules.deal import shuffle
from pbem.rules.legal import legal_moves
from pbem.rules.state import State
from tests.support.effort import every
from tests.support.games import BY_HAND, EVERY_PART, cards
from tests.support.hand import any_order
from tests.support.world import NAMES, World

REMARKS = [
    "say I know nothing",
    "What does seat 1 think?",
    "No",
    "I am the Priest",
    "I will kill 2",
]


def record(deck, setup, seed):
    """A random game, up to just before its end, as what each seat wrote and when."""
    rng = Random(seed)
    deal = shuffle(deck, setup, rng)
    state, script = State.of(deck, play.begin(deck, deal, "salt")), []
    while True:
        if rng.random() < 0.3:
            script.append((rng.choice(state.board.living), rng.choice(REMARKS), rng.randint(0, 2)))
        if not state.awaited:  # the last seat hosts
            order, events = any_order(state, rng)
            if (after := State.of(deck, [*state.events, *events])).board.ending:
                return deal, script, state
            script.append((len(deal.roles), spell_order(order, dict(enumerate(NAMES, 1)), "en"), 1))
            state = after
            continue
        seat = rng.choice(state.awaited)
        moves = [m for m in legal_moves(state.view(seat)) if not isinstance(m, mv.Suicide)]
        moves = [m for m in moves if m not in (mv.Declare("truth"), mv.Declare("lie"))]
        kinds = sorted({type(move).__name__ for move in moves})
        kind = rng.choice(kinds + ["Use"] * 2 * ("Use" in kinds))
        move = rng.choice([move for move in moves if type(move).__name__ == kind])
        after = State.of(deck, [*state.events, *play.decide(state, seat, move)])
        if after.board.ending:
            return deal, script, state
        text = spell(move, dict(enumerate(NAMES, 1)), "en") + "first" * (kind == "Whisper")
        text += " first" * (move == mv.Use("by_hand"))
        script.append((seat, text, rng.randint(0, 4)))
        state = after


def unseen_changed(deal, state, seat, rng):
    """Another deal that fits all that the seat has seen."""
    view, board, deck = state.view(seat), state.board, state.cards
    known = {seat, *board.face_up, *view.factions, *view.roles, *(view.woke or ())}
    roles, middle = list(deal.roles), list(deal.middle)
    places = [(roles, at) for at in range(len(roles)) if at + 1 not in known]
    places += [
        (middle, at) for at in range(len(board.civilians), len(middle)) if at not in view.middle
    ]
    for _ in range(20 if len(places) > 1 else 0):
        (one, a), (other, b) = rng.sample(places, 2)
        both_civilians = {one[a], other[b]} <= set(deck.civilians)
        wakes = any(deck.roles[role].wakes for role in (one[a], other[b]))
        if (one is other or both_civilians) and not (wakes and view.woke is not None):
            one[a], other[b] = other[b], one[a]
    unseen = [mark for mark in SETUPS[deal.setup].marks if mark not in view.faces]
    turned = max([board.round, *view.time_cards])
    future = list(deal.time_cards[turned:])
    rng.shuffle(future)
    return replace(
        deal,
        roles=tuple(roles),
        middle=tuple(middle),
        sacrifice=rng.choice(unseen) if deal.sacrifice in unseen else deal.sacrifice,
        time_cards=(*deal.time_cards[:turned], *future),
    )


def experience(world, file, deal, script, seat, chat, meddle):
    """All that the seat, an observer, the host and the group's chat get, real tick by real tick."""
    rng, names = Random(0), NAMES[: len(deal.roles)]
    fields = {key: value for key, value in to_builtins(deal).items() if key != "setup"}
    fields = json.loads(json.dumps(fields))
    if seat % 2 == 0:  # so that half of the runs are of the letter for a BBS
        world.on_ptt = {names[seat - 1], "host"}
    host = names[-1] if file == BY_HAND else "host"
    flags = ("--host", world.address(host), "--post", "--setup", deal.setup, "--cards", file)
    if seat % 3 == 1:
        world.configure(channels={"friends": chat.url}, games={"channel": "friends"})
    world.deal(*flags, names=names, **fields)
    readers, seen = set(map(world.address, (names[seat - 1], "Zoe", "host"))), []

    def tick(**wait):
        sent = [*world.tick(**wait), *world.talk]
        seen.append([mail.raw for mail in sent if mail.to in readers] + chat.new())

    def post(who, text, step):
        member = world.game().holder(names.index(who) + 1)
        secret = world.record().contacts[member.id].secret
        subject = f"#{keys.make('attic', secret, member.thread, 'thread')}"
        world.write(who, text, subject, Message_ID=f"<{step}@example.test>")

    tick()
    for who in names:  # which is asked about
        post(who, "Hello to the whole table", f"first.{world.address(who).partition('@')[0]}")
    tick()
    world.write("Zoe", "watch attic", Message_ID="<watch@example.test>")
    tick()
    world.reply("Zoe", "confirm", Message_ID="<confirm@example.test>")
    tick()
    for step, (writer, text, hours) in enumerate(script):
        if meddle:  # the others also whisper other words, and write mail that is theirs alone
            is_for_them = text.startswith(f"whisper {names[seat - 1]}:") or (
                text.startswith("use ") and host == names[seat - 1]
            )
            if writer != seat and not is_for_them:
                text = text.replace("first", "a longer second")
            other = rng.choice([name for name in names if name != names[seat - 1]])
            world.reply(other, rng.choice(MEDDLING))
            post(other, rng.choice(MISPLACED), f"meddling.{step}")
        if text in REMARKS[1:]:
            post(names[writer - 1], f"{text}\nSo much for step {step}, friends.", step)
        else:
            world.reply(names[writer - 1], text, Message_ID=f"<{step}@example.test>")
        tick()
        tick(hours=hours)
    assert len(world.game().state.events) > len(script) / 2 > 1
    return seen, [world.transcript("--format", form) for form in ("ptt", "html")], world.show()


MEDDLING = [
    "status",
    "kill 9 A",
    "queue cancel",
    "set mail needed",
    "chekc nobody",
    "peek time card?",
    "so, um",
    "note Bob is the Priest",
    "set mail digest",
    "again",
]
MISPLACED = ["status", "whisper 1: hello", "kill 2", "I am in the cult", "note hm", "confirm"]


@pytest.mark.parametrize(
    ("setup", "file", "seed"), [*product(SETUPS, (STAND_INS, EVERY_PART), (0, 1))][:: every(15)]
)
@pytest.mark.slow
def test_no_byte_and_no_timing_depends_on_what_a_seat_has_not_seen(
    setup, file, seed, tmp_path, seeded, monkeypatch, chat
):
    monkeypatch.setattr(seal, "fingerprint", lambda lines: "0" * 64)
    for attempt in count(seed * 100):  # by the end, some seats have seen nearly everything
        deal, script, state = record(cards(file), setup, attempt)
        seat = (attempt + seed) % SETUPS[setup].seats + 1
        other = unseen_changed(deal, state, seat, Random(attempt))
        if len(script) > 3 and other.roles != deal.roles and other.sacrifice != deal.sacrifice:
            break
    one = experience(World(tmp_path / "one"), file, deal, script, seat, chat, meddle=False)
    seeded.seed(0)
    assert one == experience(
        World(tmp_path / "other"), file, other, script, seat, chat, meddle=True
    )
    assert sum(map(len, one[0])) > len(script)


@pytest.mark.parametrize(
    ("setup", "is_the_host"), [*product(["4", "6A", "7"], [True, False])][:: every(6)]
)
@pytest.mark.slow
def test_nor_under_the_hand_of_a_host_who_plays(
    setup, is_the_host, tmp_path, seeded, monkeypatch, chat
):
    monkeypatch.setattr(seal, "fingerprint", lambda lines: "0" * 64)
    seat = SETUPS[setup].seats if is_the_host else 1
    for attempt in count():
        deal, script, state = record(cards(BY_HAND), setup, attempt)
        other = unseen_changed(deal, state, seat, Random(attempt))
        shown = [e for e in state.events if isinstance(e, ev.HandUsed) and "peek" in e.deed]
        is_hidden = any(not event.to_all and event.seat != seat for event in shown)
        if is_hidden and other.roles != deal.roles and other.sacrifice != deal.sacrifice:
            break
    one = experience(World(tmp_path / "one"), BY_HAND, deal, script, seat, chat, meddle=False)
    seeded.seed(0)
    assert one == experience(
        World(tmp_path / "other"), BY_HAND, other, script, seat, chat, meddle=True
    )


@pytest.mark.slow
def test_a_rematch_tells_nothing_of_its_deal_or_of_anyones_notes(tmp_path, seeded, monkeypatch):
    monkeypatch.setattr(seal, "fingerprint", lambda lines: "0" * 64)

    def mail_to_the_first_seat(roles, sacrifice, note):
        seeded.seed(0)
        world = World(tmp_path / sacrifice)
        world.deal("--keep-order", "--host", "host@example.test")
        world.tick()
        world.reply("Bob", f"note {note}")
        world.tick()
        world.finish()
        deal = replace(world.game().state.deal, roles=("prophet", *roles), sacrifice=sacrifice)
        monkeypatch.setattr(lobby, "shuffle", lambda *_: deal)
        for who in NAMES[:4]:
            world.reply(who, "again", Message_ID=f"<{world.address(who)}>")
            world.tick(minutes=5)
        assert world.game("attic-2").state.deal == deal
        return [[(m.subject, m.everything) for m in world.inbox(who)] for who in ("小明", "host")]

    one = mail_to_the_first_seat(("priest", "officer", "thief"), "D", "trust nobody")
    assert one == mail_to_the_first_seat(("thief", "priest", "officer"), "K", "2 did it")


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_what_bots_answer_does_not_depend_on_their_roles(tmp_path, seeded, language):
    def table_hears(roles, sacrifice):
        seeded.seed(0)
        world = World(tmp_path / sacrifice, language=language)
        world.deal("--bots", 3, names=NAMES[:1], roles=["prophet", *roles], sacrifice=sacrifice)
        world.tick()
        for text in TO_BOTS:
            world.say("小明", text)
            world.tick(minutes=5)
        assert sum(event.kind == "bot_said" for event in world.events()) >= len(TO_BOTS) - 1
        assert len(world.thread("小明")) >= len(TO_BOTS) / 2
        return [mail.text for mail in world.thread("小明")]

    one = table_hears(["priest", "officer", "thief"], "D")
    assert one == table_hears(["officer", "thief", "priest"], "K")


TO_BOTS = [
    "I am the Officer",
    "@2 你是祭司吧",
    "@3 are you the Officer?",
    "@4 check me",
    "@2 has the sacrifice",
    "@3 你相信我嗎",
    "@4 what do you think of seat 2?",
    "@3 is a good guy",
]


def test_whether_the_other_has_declared_does_not_show(tmp_path, seeded, chat):
    def others_get(answers_early):
        seeded.seed(0)
        world = World(tmp_path / str(answers_early), channels={"friends": chat.url})
        world.deal("--channel", "friends")
        world.run("host", "handle", "attic", "小明", "@ming_1")
        world.tick()
        world.reply("小明", "check 2" + "\ndeclare truth" * answers_early)
        world.tick()
        world.reply("Bob", "status", Message_ID="<status@example.test>")
        world.tick(hours=10)
        return [*([mail.raw for mail in world.inbox(name)] for name in ("阿華", "Bob")), chat.new()]

    early = others_get(True)
    assert early == others_get(False)
    assert list(map(len, early)) == [3, 3, 3]


def test_public_text_cannot_be_made_from_a_seats_scene(game):
    private, public = observe(game.game(), 2), observe(game.game(), None)
    with pytest.raises(TypeError, match="public scene"):
        Transcript(words_in("en"), private)
    for field in ("entries", "view"):
        with pytest.raises(ValueError, match="given a secret"):
            PublicScene(**asdict(public) | {field: getattr(private, field)})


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
    sent = game.tick()
    assert len(sent) == 4
    for mail in sent:
        assert "The host has looked at the secrets of 小明." in mail.text
        assert "The host has looked at everyone's secrets." in mail.text
    assert game.transcript().count("The host has looked") == 2


def test_a_repeat_after_a_crash_has_the_same_id_and_more_news_a_new_one(game):
    game.reply("小明", "take 2")
    game.configure(outbox={"maildir": "pbem.yaml/nowhere"})
    game.tick(status=1)
    game.configure(outbox={"maildir": "out"})
    file = game.path / "games" / "attic.yaml"
    unsent, ids = file.read_bytes(), []
    for more in ("", "", "away 2h"):
        file.write_bytes(unsent)
        if more:
            game.reply("Mary Ann", more)
        game.tick(minutes=3)
        ids.append(game.last("Bob").id)
    assert (len(game.inbox("Bob")), ids[0] == ids[1], ids[0] == ids[2]) == (4, True, False)
