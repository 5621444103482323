"""Random games with the set that has every part, judged again from their events alone."""

from collections import Counter
from random import Random

import pytest

from pbem.orders.line import read_line
from pbem.orders.roster import Roster
from pbem.orders.spell import spell
from pbem.render.prose.narrator import Narrator
from pbem.render.words import words_in
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules import play
from pbem.rules.cards import SETUPS
from pbem.rules.deal import shuffle
from pbem.rules.legal import complete, legal_moves
from pbem.rules.state import State
from pbem.text.language import LANGUAGES
from tests.support.games import every_part
from tests.support.world import NAMES


def played(setup, seed):
    """Each ability is written as a button and as a prompt would have it, and read back."""
    deck, rng = every_part(), Random(seed)
    state = State.of(deck, play.begin(deck, shuffle(deck, setup, rng), "salt"))
    names = dict(enumerate(NAMES[: SETUPS[setup].seats], 1))
    while not state.board.ending:
        view = state.view(state.awaited[0])
        moves = legal_moves(view)
        uses = [move for move in moves if isinstance(move, mv.Use)]
        move = rng.choice(uses if uses and rng.random() < 0.4 else moves)
        if move in uses:
            line = spell(
                move,
                rng.choice([names, {seat: str(seat) for seat in names}]),
                rng.choice(LANGUAGES),
            )
            assert complete(view, read_line(line, Roster(names))) == move, line
        for event in play.decide(state, view.seat, move):
            state.apply(event)
    return state


def verdict(state, seat):
    """What the example's card says, written out by hand. None waits for the host."""
    deal, count = state.deal, len(state.deal.roles)
    at = {role: number for number, role in enumerate(deal.roles, 1)}
    killers = {e.seat: e.killer for e in state.events if isinstance(e, ev.Died)}
    used = [e for e in state.events if isinstance(e, ev.Used)]
    spared = {e.seat for e in state.events if isinstance(e, ev.Survived) and e.role}
    turned = {*killers, *spared, *(e.seat for e in used)}
    chosen = next((e.target for e in reversed(used) if e.seat == seat), None)
    holder, lives = state.board.holder(deal.sacrifice), seat not in killers
    succeeded = killers.get(holder) == at["priest"] != holder
    beside = {seat % count + 1, (seat - 2) % count + 1}
    cult = {at[role] for role in ("priest", "believer", "fanatic") if role in at}
    civilians = {at[role] for role in state.cards.civilians if role in at} - {seat}
    return {
        "officer": lambda: seat in map(killers.get, cult) or not (succeeded or at.get("detective") in killers),
        "detective": lambda: verdict(state, at["officer"]) or (cult <= turned and not succeeded),
        "priest": lambda: succeeded,
        "believer": lambda: succeeded,
        "fanatic": lambda: succeeded or killers.get(at["officer"]) == seat,
        "doctor": lambda: (chosen == holder and holder not in killers) or (seat in turned and not civilians & {*killers}),
        "medium": lambda: not beside <= {*killers} and at["priest"] in turned and lives,
        "appraiser": lambda: holder in beside,
        "archivist": lambda: bool(beside & {*killers}) and lives,
        "clockmaker": lambda: not succeeded and at["priest"] not in killers,
        "admirer": lambda: bool(chosen) and verdict(state, chosen),
        "jester": lambda: None,
    }[deal.role(seat)]()  # fmt: skip


def check(setup, seeds):
    seen = Counter()
    for state in (played(setup, seed) for seed in seeds):
        ending = state.board.ending
        verdicts = {seat: verdict(state, seat) for seat in state.board.hands}
        assert ending.winners == tuple(seat for seat, won in verdicts.items() if won)
        assert ending.undecided == tuple(seat for seat, won in verdicts.items() if won is None)
        seen.update(verdicts.values())
        for language in LANGUAGES:
            narrator = Narrator(words_in(language), state.cards, dict(enumerate(NAMES, 1)))
            events = (e for e in state.events if not isinstance(e, ev.RoundBegan))
            assert not any("None" in b.text for e in events for b in narrator.blocks(e))
    return seen


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.slow
def test_every_game_ends_with_the_winners_that_its_cards_name(setup):
    assert check(setup, range(30)).keys() == {True, False, None}
