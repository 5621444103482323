"""When a game ends, and who has won it."""

from pbem.rules import events as ev
from pbem.rules.cards import PRIEST, Fact
from pbem.rules.moves import Ritual
from pbem.rules.state import State


def sudden_end(state: State) -> ev.Cause | None:
    """Why the game is over before its last round has run out, if it is."""
    board = state.board
    priest = _priest(state)
    victim = board.holder(state.deal.sacrifice)
    if priest in board.killers:
        return "priest_died"
    if victim in board.killers:
        return "sacrificed" if board.killers[victim] == priest else "sacrifice_died"
    if len(board.living) == 1:
        return "alone"
    if board.uses.get(priest, 0) == state.card(priest).uses:
        return "no_kill"
    return None


def ending(state: State, cause: ev.Cause) -> ev.Ended:
    ritual: Ritual = "succeeded" if cause == "sacrificed" else "failed"
    winners = [s for s in state.board.hands if state.card(s).wins(_facts(state, s, ritual))]
    return ev.Ended(ritual, cause, tuple(winners), state.deal, state.salt)


def _priest(state: State) -> int:
    return state.deal.roles.index(PRIEST) + 1


def _facts(state: State, seat: int, ritual: Ritual) -> set[Fact]:
    board = state.board
    survived = seat in board.living
    victims = [victim for victim, killer in board.killers.items() if killer == seat != victim]
    rivals = [len(board.hands[other]) for other in board.living if other != seat]
    holds: dict[Fact, bool] = {
        "ritual_succeeded": ritual == "succeeded",
        "ritual_failed": ritual == "failed",
        "survived": survived,
        "held_sacrifice": state.holds_sacrifice(seat),
        "sacrifice_died": any(map(state.holds_sacrifice, board.killers)),
        "priest_died": _priest(state) in board.killers,
        "killed_cultist": any(state.card(victim).faction == "cult" for victim in victims),
        "killed_non_cultist": any(state.card(victim).faction != "cult" for victim in victims),
        "prediction_right": board.predictions.get(seat) == ritual,
        "most_marks": survived and len(board.hands[seat]) > max(rivals, default=0),
    }
    return {fact for fact, true in holds.items() if true}
