import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.errors import Refusal
from pbem.orders import words
from pbem.orders.host_orders import Extend
from pbem.orders.listening import intents
from pbem.orders.listening.grammar import Grammar
from pbem.orders.listening.hearing import Heard
from pbem.orders.model import Ask, Enter, Note, Plain, Queue, Say, Set, ToHost
from pbem.orders.names import check_name
from pbem.orders.reading import read
from pbem.orders.roster import Roster
from pbem.orders.spell import for_button, spell
from pbem.orders.writer import Writer
from pbem.rules.moves import Check, Declare, Give, Starter, Suicide, Take, Use, Whisper
from tests.support.effort import every
from tests.support.games import Game

NAMES = {1: "志豪", 2: "美玲", 3: "Dev", 4: "Li Wei", 5: "Devon"}
ROSTER = Roster(NAMES)


def reading(text, declaring=False, kind="player"):
    game = Game("prophet priest officer thief seeker")
    if declaring:
        game.move(1, Check(2))
    view = game.view(1)
    return read(text, Writer(ROSTER, ("志豪",), view, view.cards, kind, hosts=True, game="attic"))


def orders(text, **context):
    return list(reading(text, **context).orders)


def choices(text, **context):
    found = reading(text, **context)
    assert found.orders == ()
    return [list(choice.orders) for choice in found.menu.choices]


@pytest.mark.parametrize(
    ("texts", "order"),
    [
        (
            "檢查美玲|检查　美玲！|互看：2|ＣＨＥＣＫ ２|\u200echeck 美|『檢查 二號』|檢查 美玲(2)",
            Check(2),
        ),
        ("check li wei|check LiWei|Check @Li.|check 4 Li Wei", Check(4)),
        ("check dev|checkdev", Check(3)),
        ("拿 美玲 d|抽美玲Ｄ|轉運 抽 2 D", Take(2, "D")),
        ("take Li Wei", Take(4, None)),
        ("拿 K|take k|拿K", Take(None, "K")),
        ("給 Dev B|给3号B", Give(3, "B")),
        ("擊殺 美玲|杀美玲|KILL 2", Use("kill", 2)),
        ("查驗 Dev|investigate dev", Use("check_faction", 3)),
        ("能力 Dev|use dev", Use(None, 3)),
        ("預言 失敗|predict failure", Use("predict", None, "failed")),
        ("宣告沒看到|declare: NO|宣告 沒有", Declare("no")),
        ("宣告 照實|declare truth", Declare("truth")),
        ("自殺 確認|自杀确认|Suicide confirm.", Suicide()),
        ("下一輪 Dev|起始：3|starter dev", Starter(3)),
        ("私讯美玲：別說，好嗎|whisper 2: 別說，好嗎", Whisper(2, "別說，好嗎")),
        ("說 ＡＢ，c|發言：ＡＢ，c|Say ＡＢ，c|说\nＡＢ，c\n结束", Say("ＡＢ，c")),
        ("預約 檢查 2|queue check 美玲|预约检查美玲", Queue(Check(2))),
        ("預約 取消|queue cancel|取消預約", Queue(None)),
        ("狀態|状态。|STATUS", Ask("status")),
        ("退出 確認|leave confirm", Plain("leave")),
        ("again|再來一局", Plain("again")),
        ("設定 時區 Asia/Tokyo|set timezone: Asia/Tokyo", Set("timezone", "Asia/Tokyo")),
        ("主持 延長 12h|host extend 12h", Extend(12 * 3600)),
    ],
)
def test_an_exact_order_in_any_case_width_script_spacing_and_end_punctuation(texts, order):
    for text in texts.split("|"):
        assert orders(text) == [order], text


@pytest.mark.parametrize(
    ("texts", "move"),
    [
        ("我要檢查美玲|跟美玲互看", Check(2)),
        ("I'll check Li Wei, thanks", Check(4)),
        ("抽美玲的Ｄ|從美玲那裡拿D|take d from 美玲|take 美玲's D", Take(2, "D")),
        ("把B給Dev|give b to dev", Give(3, "B")),
    ],
)
def test_one_plain_sentence_is_announced(texts, move):
    for text in texts.split("|"):
        assert reading(text).menu.heading == "soon", text
        assert choices(text)[0] == [move], text


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("檢查 美鈴", [Check(2)]),
        ("chekc Dev", [Check(3)]),
        ("check Dev?", [Check(3)]),
        ("給 Dev", [Give(3, "A")]),
        ("自殺", [Suicide()]),
        ("预言仪式会失败", [Use("predict", None, "failed")]),
        ("預約 查一下 Dev", [Queue(Check(3))]),
        ("leave", [Plain("leave")]),
        ("私信 美玲 我是祭司", [Whisper(2, "我是祭司")]),
        ("check Dev\nhe is so quiet", [Check(3)]),
        ("Dev is lying, so I'll check him", [Check(3)]),
        ("check Dev\n\nThanks,\nKidding", [Check(3)]),
        ("check Dev\n\nHao Wang\nExample Ltd\n+1 202 555 0100", [Check(3)]),
        ("check Dev\n🙅", [Check(3)]),
        ("我檢查了Dev", [Say("我檢查了Dev")]),
        ("Take that, Dev!", [Say("Take that, Dev!")]),
        ("check Dev\n\nsay hi\n\nonly if he has not moved", [Check(3), Say("hi")]),
        ("say he is the Priest\nno wait", [Say("he is the Priest\nno wait")]),
        ("say\nhello", [Say("hello")]),
        ("whisper Dev:\nhello\n\nand more", [Whisper(3, "hello\n\nand more")]),
        ("說 早安\n私訊 美鈴 我是祭司", [Say("早安"), Whisper(2, "我是祭司")]),
        ("說 早安\n密 美玲 我是祭司", [Say("早安"), Whisper(2, "我是祭司")]),
        ("說 早安 私訊 美玲 我是祭司", [Say("早安"), Whisper(2, "我是祭司")]),
        ("say hi\n\nnote I am it\nand more\nend", [Say("hi"), Note("I am it\nand more")]),
        ("whisper Dev: hi\nto host he cheats\nend", [Whisper(3, "hi"), ToHost("he cheats")]),
        ("whisper Dev: hi\nSay nothing yet", [Whisper(3, "hi\nSay nothing yet")]),
        (f"say {'so ' * 20}we should not\nkill Dev", [Say(f"{'so ' * 20}we should not\nkill Dev")]),
        ("whisper Dev: one\nWang Hao\n0900-000-000", [Whisper(3, "one")]),
    ],
)
def test_anything_else_gets_a_menu_with_the_safest_reading_first(text, first):
    assert reading(text).menu.heading == "choose"
    assert choices(text)[0] == first


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("check 7", "no_such_player"),
        ("轉運 Dev", "how_to_transfer"),
        ("我想拿美玲那張G", "wrong_holder"),
        ("這回合先跳過", "no_pass"),
        ("set timezone Mars", "how_to_set_timezone"),
    ],
)
def test_a_near_miss_is_explained_and_its_text_takes_a_number(text, reason):
    found = reading(text)
    assert found.refusal.reason == reason
    assert found.menu.needs == "number"
    assert [Say(text)] in choices(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("status\n" * 21, "too_many_orders"),
        ("\n" * 2001, "too_many_lines"),
        ("主持 刪除 1、x", "how_to_hide"),
        ("host post round 1 2", "how_to_post"),
        ("host undo nothing", "how_to_host"),
    ],
)
def test_too_much_or_an_argument_that_is_not_whole_is_refused(text, reason):
    assert reading(text).refusal.reason == reason
    assert reading(text).menu is None


@pytest.mark.parametrize(
    "text",
    [
        "Give my regards to everyone",
        "說實在的我不懂",
        "Join us on Friday",
        "殺人不好吧",
        "Settings look fine",
        "大家好",
        "Hello all,\n\nDev is quiet.\n\nThanks,\n志豪",
        "美玲剛剛私訊我說她是警官，我不太相信",
    ],
)
def test_prose_is_offered_as_talk_whole_and_as_typed(text):
    assert choices(text)[0] == [Say(text)]


@pytest.mark.parametrize(
    "text", ["美玲一直在說謊，所以我要檢查她", "Dev 私訊 美玲 也太明顯了吧", "牌爛到想自殺"]
)
@pytest.mark.parametrize("declaring", [False, True])
def test_prose_yields_no_whisper_lie_or_suicide_that_it_does_not_open_by_asking_for(
    text, declaring
):
    offered = [order for choice in choices(text, declaring=declaring) for order in choice]
    assert not [o for o in offered if isinstance(o, Whisper | Suicide) or o == Declare("lie")]


@pytest.mark.parametrize(
    "rest", ["Take care", "謝謝主持人～\n志豪", "Cheers,\n豪", "---\n志豪 敬上"]
)
def test_a_move_beside_listed_courtesies_is_done_at_once(rest):
    assert orders(f"主持人你好：\n\ncheck Dev\n\n{rest}") == [Check(3)]


@pytest.mark.parametrize(
    ("text", "offered", "other"),
    [
        ("say so\nit goes", "so\nit goes", "so"),
        ("說 甲\n\n我不是祭司。", "甲", "甲\n\n我不是祭司。"),
        ("say a\nHao Wang\nTel 0900-000-000", "a", "a\nHao Wang\nTel 0900-000-000"),
        ("說 甲\n主持人，我是祭司", "甲", "甲\n主持人，我是祭司"),
        ("say a\nPS I am the Priest", "a", "a\nPS I am the Priest"),
    ],
)
def test_a_remark_with_lines_under_it_is_offered_with_and_without_them(text, offered, other):
    first, *rest = choices(f"check Dev\n\n{text}")
    assert first == [Check(3), Say(offered)]
    assert [Check(3), Say(other)] in rest


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("說 甲\n\n乙\n結束", "甲\n\n乙"),
        ("說 甲\n以上", "甲"),
        ("say a\n\nkill Dev\nend\n\nThanks", "a\n\nkill Dev"),
        ("say \nhello\nend", "hello"),
    ],
)
def test_a_remark_covers_its_own_line_or_all_up_to_the_end_word(text, said):
    assert orders(f"check Dev\n\n{text}") == [Check(3), Say(said)]


def test_a_whisper_with_a_sign_off_set_apart_is_done_at_once():
    assert orders("私訊 2：甲\n\n謝謝\n志豪") == [Whisper(2, "甲")]


def test_a_common_word_is_no_prefix_of_a_name():
    assert Roster({1: "Mei", 2: "Noah"}).find("me") is None


def test_a_bare_answer_counts_only_while_declaring():
    assert orders("沒有。", declaring=True) == [Declare("no")]
    assert orders("沒有。") == []


def test_while_declaring_both_declarations_are_choices():
    offered = choices("Dev is so quiet today", declaring=True)
    assert [Declare("yes")] in offered
    assert [Declare("no")] in offered


@pytest.mark.parametrize(("verb", "language"), [("加入", "zh-TW"), ("ＪＯＩＮ", "en")])
def test_joining_is_for_those_with_no_seat_and_is_in_the_language_of_its_verb(verb, language):
    text = f"{verb} attic 王 小美"
    assert orders(text, kind="observer") == [Enter("join", "attic", "王 小美", language)]
    assert orders(text) == []


def test_an_intent_that_no_code_handles_fails_at_load(monkeypatch):
    monkeypatch.setitem(intents.KNOWN, "sentences", intents.KNOWN["sentences"] - {"pass"})
    with pytest.raises(ValueError, match="pass"):
        Grammar("sentences")


def test_code_that_asks_for_an_intent_with_no_sentence_fails_too():
    with pytest.raises(ValueError, match="chekc"):
        Heard("check").of("chekc")


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_what_we_print_parses_back(language):
    moves = [Suicide(), Use("predict", None, "succeeded"), *map(Declare, words.ANSWERS.meanings)]
    moves += [Use("peek_middle"), Use("peek_time")]
    for seat in NAMES:
        moves += [
            Take(seat, "A"),
            Give(seat, "I"),
            Check(seat),
            Starter(seat),
            Whisper(seat, "Wei on"),
        ]
        moves += [
            Use(ability, seat)
            for ability in (*words.ABILITIES, "peek_role")
            if ability != "predict"
        ]
        moves += [Use("peek_mark", seat, mark="B")]
    for move in moves:
        assert orders(spell(move, NAMES, language)) == [move]
        assert orders(for_button(move, NAMES)) == [move]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((name, "name_is_mark") for name in ("A", "ｅ")),
        *((name, "name_is_number") for name in ("3", "二號", "42")),
        *((name, "name_is_order") for name in ("check", "說", "Take That", "狀態", "主持人")),
        *((name, "name_has_address") for name in ("[pbem]", "a@b.com")),
        *((name, "name_taken") for name in ("DEV", "Dеv", "Li  Wei", "L1 Wei", "Dev B", "志 豪")),
        *((name, "name_length") for name in ("", "!!!", "x" * 25)),
    ],
)
def test_ambiguous_names_are_refused(name, reason):
    with pytest.raises(Refusal, match=reason):
        check_name(name, NAMES.values())


@pytest.mark.parametrize(
    "name", ["No", "Mary Ann", "O'Neil", "José", "阿殺", "Sayuri", "Checkers", "小美🐱", "R2D2"]
)
def test_ordinary_names_are_fine_and_can_be_aimed_at(name):
    check_name(name, NAMES.values())
    names = NAMES | {6: name}
    for move in (Check(6), Take(6, "B"), Whisper(6, "hi")):
        assert read(spell(move, names, "en"), Writer(Roster(names))).orders == (move,)


VOCABULARY = [
    word.folded
    for table in vars(words).values()
    if isinstance(table, words.Vocabulary)
    for word in table.words
]
PIECES = st.sampled_from([*VOCABULARY, *NAMES.values(), *" \n\n:：「」?的把A2"]) | st.text(
    max_size=3
)


@settings(max_examples=1500 // every(6))
@given(
    st.lists(PIECES, max_size=9).map("".join), st.booleans(), st.sampled_from(["player", "host"])
)
@pytest.mark.slow
def test_any_text_gives_orders_a_menu_or_a_refusal(text, declaring, kind):
    found = reading(text, declaring, kind)
    assert found.orders or found.refusal or 0 < len(found.menu.choices) <= 6
