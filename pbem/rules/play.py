"""Moves to events. Nothing here changes the state it is given."""

from msgspec.structs import replace

from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules import seal
from pbem.rules.cards import LAST_ROUND_SYMBOLS, SETUPS, Cards
from pbem.rules.deal import Deal
from pbem.rules.legal import complete
from pbem.rules.outcome import ending, sudden_end
from pbem.rules.state import State


def begin(cards: Cards, deal: Deal, salt: str) -> list[ev.Event]:
    """Make the events of the deal, the night, and the start of round 1."""
    shape = SETUPS[deal.setup]
    each = shape.marks_each
    hands = tuple(shape.marks[at : at + each] for at in range(0, len(shape.marks), each))
    fingerprint = seal.fingerprint(seal.reveal(deal, cards, salt))
    draft = State.of(cards, [ev.Dealt(deal, salt)])
    draft.apply(ev.Began(deal.setup, hands, len(deal.middle), fingerprint))
    for seat, role in enumerate(deal.roles, 1):
        draft.apply(ev.GotRole(seat, role))
    awake = [seat for seat in draft.board.hands if shape.large and draft.card(seat).wakes]
    for seat in awake:
        others = tuple(other for other in awake if other != seat)
        roles = tuple(map(deal.role, others)) if cards.house_rules.night == "roles" else ()
        draft.apply(ev.Woke(seat, others, roles))
    _begin_round(draft, starter=1)
    return draft.events


def decide(state: State, seat: int, move: mv.Move) -> list[ev.Event]:
    """Make the events of a move, up to the next decision. Raises `Refusal` if it is illegal."""
    move = complete(state.view(seat), move)
    draft = draft_of(state)
    match move:
        case mv.Declare(answer):
            truth = draft.holds_sacrifice(draft.board.partner(seat))
            said = {"yes": True, "no": False, "truth": truth, "lie": not truth}[answer]
            _answer(draft, seat, said)
        case mv.Starter(target):
            _pick_starter(draft, ev.StarterPicked(seat, target))
        case mv.Check(target):
            draft.apply(ev.Checked(seat, target))
            look(draft, seat, draft.board.hands[target])
            look(draft, target, draft.board.hands[seat])
            both = state.cards.house_rules.declare == "both"
            draft.apply(ev.Asked("declare", (seat, target) if both else (seat,)))
        case _:
            _act(draft, seat, move)
            end_turn(draft)
    return draft.events


def time_out(state: State, seat: int) -> list[ev.Event]:
    """Make the events of an awaited seat missing its deadline."""
    draft = draft_of(state)
    if state.board.decision == "declare":
        _answer(draft, seat, None)
    elif state.board.decision == "starter":
        next_seat = state.board.living_after(seat)[0]
        _pick_starter(draft, ev.StarterPicked(seat, next_seat, timed_out=True))
    else:
        draft.apply(ev.Skipped(seat))
        end_turn(draft)
    return draft.events


def draft_of(state: State) -> State:
    """Copy a state, so that events can be applied to it and then be read off it."""
    return replace(state, board=state.board.copy(), answers=dict(state.answers), events=[])


def _act(draft: State, seat: int, move: mv.Move) -> None:
    match move:
        case mv.Take(int(target), str(mark)):
            draft.apply(ev.Took(seat, target, mark))
            look(draft, seat, mark)
        case mv.Give(target, mark):
            draft.apply(ev.Gave(seat, target, mark))
            look(draft, target, mark)
        case mv.Whisper(target, text, tip):
            draft.apply(ev.Whispered(seat, target))
            draft.apply(ev.WhisperText(seat, target, text, tip))
        case mv.Suicide():
            _die(draft, seat, killer=seat)
        case mv.Use(_, aim, prediction, mark):
            ability = draft.card(seat).ability
            draft.apply(ev.Used(seat, draft.deal.role(seat), ability, aim, prediction, mark))
            if ability == "by_hand":
                draft.apply(ev.HandCalled(seat, draft.deal.role(seat)))
            elif aim is None:
                _look_at_pile(draft, seat)
            else:
                take_effect(draft, seat, ability, aim, mark)


def take_effect(draft: State, seat: int, ability: str, target: int, mark: str | None) -> None:
    """Make what follows from an ability used on a player, where its public event is not all."""
    mine, theirs = draft.board.hands[seat], draft.board.hands[target]
    match ability:
        case "kill":
            _strike(draft, seat, target)
        case "check_faction":
            draft.apply(ev.Learnt(seat, target, draft.card(target).seeming_faction))
        case "peek_role":
            draft.apply(ev.SawRole(seat, target, draft.deal.role(target)))
        case "peek_marks" | "peek_mark":
            look(draft, seat, mark or theirs)
        case "swap_marks":
            draft.apply(ev.Swapped(seat, target, mine, theirs))
            look(draft, seat, theirs)
            look(draft, target, mine)


def _look_at_pile(draft: State, seat: int) -> None:
    board, deal = draft.board, draft.deal
    match draft.card(seat).ability:
        case "peek_middle":  # from the bottom up, as the top card is turned up soon anyway
            place = len(deal.middle) - board.uses[seat]
            draft.apply(ev.SawMiddle(seat, place, deal.middle[place]))
        case "peek_time":
            draft.apply(ev.SawTime(seat, board.round + 1, deal.time_cards[board.round]))


def _strike(draft: State, seat: int, target: int) -> None:
    if target in draft.board.protected:
        draft.apply(ev.Survived(target, None))
    elif draft.card(target).survives_kill and target not in draft.board.spared:
        draft.apply(ev.Survived(target, draft.deal.role(target)))
    else:
        _die(draft, target, killer=seat)


def sacrifice_in(draft: State, marks: str) -> str | None:
    return draft.deal.sacrifice if draft.deal.sacrifice in marks else None


def look(draft: State, seat: int, marks: str) -> None:
    draft.apply(ev.Saw(seat, marks, sacrifice_in(draft, marks)))


def _die(draft: State, seat: int, killer: int) -> None:
    marks = draft.board.hands[seat]
    draft.apply(ev.Died(seat, killer, draft.deal.role(seat), marks, sacrifice_in(draft, marks)))
    if draft.card(seat).on_death and not sudden_end(draft):
        draft.apply(ev.HandCalled(seat, draft.deal.role(seat), is_dying=True))


def _answer(draft: State, seat: int, said: bool | None) -> None:
    draft.apply(ev.Answered(seat, said))
    if not draft.awaited:
        for speaker in draft.board.asked:
            partner = draft.board.partner(speaker)
            draft.apply(ev.Declared(speaker, partner, draft.answers[speaker]))
        end_turn(draft)


def end_turn(draft: State) -> None:
    board = draft.board
    to_play = [s for s in board.living_after(board.starter) if s not in board.had_turn]
    if cause := sudden_end(draft):
        draft.apply(ending(draft, cause))
    elif board.calls:
        draft.apply(ev.Asked("hand", ()))
    elif to_play:
        draft.apply(ev.Asked("turn", (to_play[0],)))
    elif board.last_round:
        draft.apply(ending(draft, "time"))
    else:
        _end_round(draft)


def _end_round(draft: State) -> None:
    board = draft.board
    civilian = draft.deal.middle[len(board.civilians)] if board.middle else None
    draft.apply(ev.RoundEnded(board.round, civilian))
    acted = [s for s in board.had_turn if s in board.living and s not in board.skipped]
    if acted:
        draft.apply(ev.Asked("starter", (acted[-1],)))
    else:
        _pick_starter(draft, ev.StarterPicked(None, board.living_after(board.starter)[0]))


def _pick_starter(draft: State, picked: ev.StarterPicked) -> None:
    draft.apply(picked)
    _begin_round(draft, picked.target)


def is_last(cards: Cards, number: int, time: int) -> bool:
    """Say whether a round is the last. If symbols were taken away, the cards may run out first."""
    return time >= LAST_ROUND_SYMBOLS or number == len(cards.time_cards)


def _begin_round(draft: State, starter: int) -> None:
    board = draft.board
    symbols = draft.deal.time_cards[board.round]
    last = is_last(draft.cards, board.round + 1, board.time + symbols)
    draft.apply(ev.RoundBegan(board.round + 1, starter, symbols, last))
    draft.apply(ev.Asked("turn", (starter,)))
