"""Playing a supposed game to its end, with everyone following rules of thumb.

A player here acts only on what that player would know. Chance is read from a fixed row of dice, by
round and seat, so two moves that are tried on one table meet the same luck afterwards.
"""

from random import Random

from pbem.bots.table import Table, bits, places
from pbem.knowledge.habits import lie_rate
from pbem.rules import moves as mv

LUCKS = 1024
_ROUND = 11  # how far the dice move on in a round
_DICE = [[rng.random() for _ in range(6)] for rng in [Random(0)] for _ in range(LUCKS)]
# How often a tip is believed at a plain table and a sly one: a stranger's, and a fellow waker's.
_CREDENCE = ((0.05, 0.2), (0.3, 0.7))
_ACT, _WHOM, _WHICH, _LIE, _LIE_BACK, _START = range(6)  # what a turn's dice decide


def wins_after(table: Table, seat: int, move: mv.Move, partner: int = 0) -> bool:
    """Make a move, play on to the end, and say whether its seat has won. It uses up the table."""
    table.dice = _DICE[table.luck]
    if isinstance(move, mv.Starter):
        table.begin_round(move.target)
    elif isinstance(move, mv.Declare):
        table.declare(partner, (table.holder == partner) == (move.answer == "truth"))
        if table.world.cards.house_rules.declare == "both":
            _declare(table, partner, seat, table.dice[_LIE])
    else:
        act(table, seat, move)
    _play_on(table, seat)
    return table.has_won(seat)


def act(table: Table, seat: int, move: mv.Move) -> None:
    """Take one turn with a legal move."""
    match move:
        case mv.Check(target):
            _check(table, seat, target)
        case mv.Take(int(target), str(mark)):
            table.take(seat, target, bits(mark))
        case mv.Give(target, mark):
            table.give(seat, target, bits(mark))
        case mv.Use(_, _, "succeeded" | "failed" as call):
            table.predict(seat, call)
        case mv.Use(_, target, _, mark):
            table.use(seat, target or 0, bits(mark or ""))
        case mv.Suicide():
            table.die(seat, seat)
        case mv.Whisper(target, _, tip):
            is_known = seat in table.world.awake and target in table.world.awake
            if table.dice[_WHICH] < _CREDENCE[table.world.is_sly][is_known]:
                table.tip(target, bits(tip))


def _play_on(table: Table, seat: int) -> None:
    while not table.is_over:
        if seat not in table.killers:
            table.acted = seat
        if not table.to_play:
            if table.round >= table.world.last_round:
                return
            table.begin_round(_starter(table))
        seat = table.to_play.pop(0)
        table.dice = _DICE[(table.luck + table.round * _ROUND + seat) % LUCKS]
        table.turns += 1
        _take_turn(table, seat)


def _starter(table: Table) -> int:
    chooser = table.acted if table.acted in table.living else table.living[0]
    priest, roll = table.world.priest, table.dice[_START]
    if table.motives[chooser].side > 0 and priest in table.face_up and priest != chooser:
        return priest
    if roll < 0.9 and table.world.cards.house_rules.starter == "anyone":
        return chooser
    return _anyone(table, chooser)


def _anyone(table: Table, seat: int) -> int:
    """Pick another living player at random."""
    other = table.living[int(table.dice[_WHOM] * (len(table.living) - 1))]
    return table.living[-1] if other == seat else other


def _take_turn(table: Table, seat: int) -> None:
    world, motive = table.world, table.motives[seat]
    is_ready = table.uses[seat] > 0 and table.round >= world.card[seat].from_round
    roll = table.dice[_ACT]
    knows = table.seen[seat] & world.sacrifice
    if knows and _act_on_sacrifice(table, seat, is_ready, roll):
        return
    if motive.covets and not knows and _chase(table, seat, is_ready):
        return
    if is_ready and _use_ability(table, seat, roll):
        return
    is_wary = (world.is_sly or seat == world.me) and motive.timid and not motive.hoards
    if is_wary and _shed(table, seat):
        return
    _take_or_check(table, seat, roll)


def _take_or_check(table: Table, seat: int, roll: float) -> None:
    """Take the ordinary turn of one who has nothing better to do."""
    world, motive = table.world, table.motives[seat]
    knows = table.seen[seat] & world.sacrifice
    if motive.hoards or knows or (seat != world.me and roll > 0.75):
        _take_any(table, seat, _richest(table, seat))
    elif world.is_sly and seat not in (world.me, world.priest) and roll > 0.4:
        _check(table, seat, _anyone(table, seat))
    else:
        _check(table, seat, _suspect(table, seat)[0])


def _act_on_sacrifice(table: Table, seat: int, is_ready: bool, roll: float) -> bool:
    """Act as one who knows where the sacrifice is, if that calls for anything."""
    world, holder, motive = table.world, table.holder, table.motives[seat]
    ability = world.card[seat].ability if is_ready else "none"
    can_move = table.hands[holder] != world.sacrifice
    is_keen = seat == world.me or (world.is_sly and roll < 0.7)
    is_ally = is_keen and motive.side > 0 and seat != world.priest and seat in world.awake
    if holder == seat:
        return _act_as_holder(table, seat, is_ally)
    strikes = ability == "kill" and (seat == world.priest or (motive.spoiler and is_keen))
    if strikes or (ability == "swap_marks" and motive.covets):
        table.use(seat, holder)
    elif can_move and (motive.covets or (is_ally and holder == world.priest)):
        table.take(seat, holder, world.sacrifice)
    elif motive.side > 0 and is_keen:
        _check(table, seat, holder)  # so as to tell the table
    else:
        return False
    return True


def _act_as_holder(table: Table, seat: int, is_ally: bool) -> bool:
    """Act as one who knows that they hold the sacrifice. An ally is the Priest's, and knows him."""
    world, motive = table.world, table.motives[seat]
    if motive.martyr:
        table.die(seat, seat)
    elif is_ally and not motive.timid:
        _check(table, seat, world.priest)  # so as to show him
    elif table.hands[seat] != world.sacrifice and not motive.covets:
        hides = motive.side <= 0 and world.priest in table.face_up  # he cannot kill himself
        table.give(seat, world.priest if hides else _anyone(table, seat), world.sacrifice)
    else:
        return False
    return True


def _use_ability(table: Table, seat: int, roll: float) -> bool:
    world, ability = table.world, table.world.card[seat].ability
    is_last = table.round >= world.last_round
    holds_back = world.is_sly and seat != world.me and table.dice[_WHICH] < 0.5
    if ability == "predict":
        if is_due := is_last or table.round >= world.card[world.priest].from_round:
            table.predict(seat, "failed" if world.priest in table.face_up else "succeeded")
        return is_due
    if holds_back and ability != "kill":
        return False
    if ability in ("peek_middle", "peek_time"):
        if is_unused := seat not in table.face_up:
            table.use(seat)
        return is_unused
    target = _victim(table, seat, is_last, roll) if ability == "kill" else _target(table, seat)
    if target:
        hand = table.hands[target]
        lowest_mark = hand & -hand
        table.use(seat, target, lowest_mark if ability == "peek_mark" else 0)
    return target > 0


def _target(table: Table, seat: int) -> int:
    """Pick whom to use a harmless ability on, or 0 for nobody yet."""
    ability = table.world.card[seat].ability
    if ability in ("peek_marks", "peek_mark"):
        return 0 if table.seen[seat] & table.world.sacrifice else _suspect(table, seat)[0]
    if ability == "swap_marks":
        richest = _richest(table, seat)
        gains = table.hands[richest].bit_count() > table.hands[seat].bit_count() + 1
        return richest if gains and table.motives[seat].hoards else 0
    return 0 if ability in ("none", "by_hand") else _anyone(table, seat)


def _victim(table: Table, seat: int, is_last: bool, roll: float) -> int:
    """Pick whom to kill, or 0 for nobody yet."""
    world, motive = table.world, table.motives[seat]
    if seat == world.priest:
        suspect, chance = _suspect(table, seat)
        is_sure = chance >= (0.7 if seat == world.me else 0.5)
        return suspect if is_sure or (is_last and chance > 0) else 0
    if foe := _open_foe(table, seat):
        return foe
    if is_last and motive.quarry and motive.reckless:
        hidden = [other for other in world.suspects if other != seat and other not in table.face_up]
        return hidden[0 if seat == world.me else int(roll * len(hidden))] if hidden else 0
    return 0


def _open_foe(table: Table, seat: int) -> int:
    """Find a player whose face-up role this seat would kill, or 0."""
    world, motive = table.world, table.motives[seat]
    if world.priest in table.face_up and world.roles[world.priest - 1] in motive.quarry:
        return world.priest
    is_hasty = motive.side != 0 and not world.is_sly and seat != world.me
    for other in table.face_up:
        if other != seat and other not in table.killers:
            is_foe = world.card[other].faction == ("law" if motive.side > 0 else "cult")
            if (is_foe and is_hasty) or world.roles[other - 1] in motive.quarry:
                return other
    return 0


def _suspect(table: Table, seat: int) -> tuple[int, float]:
    """Find who else most likely holds the sacrifice, as a seat sees it, and how likely that is."""
    if table.seen[seat] & table.world.sacrifice:
        return (_anyone(table, seat), 0.0) if table.holder == seat else (table.holder, 1.0)
    best = first = _anyone(table, seat)
    unseen, hands, most, total = ~table.seen[seat], table.hands, 0.0, 0.0
    odds, hunch = table.odds, table.hunches[seat]
    for other in table.living:
        weight = 0.0
        for mark in places(hands[other] & unseen):
            weight += odds[mark] * hunch[mark]
        total += weight
        if weight >= most and other != seat and (weight > most or other == first):
            best, most = other, weight
    return best, most / total


def _richest(table: Table, seat: int) -> int:
    best, hands = _anyone(table, seat), table.hands
    most = hands[best].bit_count()
    for other in table.living:
        if hands[other].bit_count() > most and other != seat:
            best, most = other, hands[other].bit_count()
    return best


def _chase(table: Table, seat: int, is_ready: bool) -> bool:
    """Act as one who needs the sacrifice and has not seen it, if there is a lead to follow."""
    suspect, chance = _suspect(table, seat)
    unseen = ~table.seen[seat]
    if table.round >= table.world.last_round and table.motives[seat].martyr:
        own = sum(table.odds[mark] for mark in places(table.hands[seat] & unseen))
        theirs = sum(table.odds[mark] for mark in places(table.hands[suspect] & unseen))
        if own * chance > 0.4 * theirs:
            table.die(seat, seat)
            return True
    if chance >= 0.5 and is_ready and table.world.card[seat].ability == "swap_marks":
        table.use(seat, suspect)
        return True
    hand = table.hands[suspect]
    marks = hand & unseen
    if marks and chance >= 0.3 * marks.bit_count() and hand.bit_count() > 1:
        table.take(seat, suspect, marks & -marks)
        return True
    return False


def _shed(table: Table, seat: int) -> bool:
    """Give away a mark that the table suspects, if there is one, as it would draw the Priest."""
    hand = table.hands[seat]
    worst, most = 0, 1.99
    for mark in places(hand):
        if table.odds[mark] > most:
            worst, most = 1 << mark, table.odds[mark]
    if worst in (0, hand) or seat == table.world.priest:
        return False
    table.give(seat, _anyone(table, seat), worst)
    return True


def _take_any(table: Table, seat: int, target: int) -> None:
    """Take a harmless mark, or check a player who has only one."""
    hand = table.hands[target]
    if hand.bit_count() == 1:
        _check(table, seat, target)
        return
    marks = places(hand & table.seen[seat] & ~table.world.sacrifice or hand & ~table.seen[seat])
    table.take(seat, target, 1 << marks[int(table.dice[_WHICH] * len(marks))])


def _check(table: Table, seat: int, target: int) -> None:
    table.check(seat, target)
    _declare(table, seat, target, table.dice[_LIE])
    if table.world.cards.house_rules.declare == "both":
        _declare(table, target, seat, table.dice[_LIE_BACK])


def _declare(table: Table, seat: int, about: int, roll: float) -> None:
    truth, motive = table.holder == about, table.motives[seat]
    if seat == table.world.me:
        lies = motive.side < 0 or (motive.covets and truth)
    else:
        lies = roll < lie_rate(motive, is_sacrifice=truth, is_sly=table.world.is_sly)
    table.declare(about, truth != lies)
