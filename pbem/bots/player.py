"""A bot's choice: suppose deals that fit its view, and try its moves out on them.

The work is counted in turns played out and never by the clock, so a view and a seed give one move.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from math import ceil, exp, log2
from random import Random

from pbem.bots.options import families
from pbem.bots.playout import LUCKS, act, wins_after
from pbem.bots.table import Table, suppose
from pbem.bots.tastes import taste
from pbem.knowledge.belief import Belief
from pbem.knowledge.statements import Statement
from pbem.rules import moves as mv
from pbem.rules.cards import About
from pbem.rules.view import View

EFFORT = 8800  # turns played out for one turn's decision
_SET_UP = 2  # what it costs to lay out and judge one play-out, in turns
_KINSHIP = 5  # how many play-outs' worth of a move's score comes from its family
_FINALISTS = 3  # the most moves in the last heat
_TURNS_A_DEAL = 60  # played out, for each deal supposed
_TEMPERATURE = 0.005  # a move this much worse than another is made e times less often
_GAMBLE = 0.2  # the least chance of winning on the spot for which a suicide is considered


def choose(view: View, rng: Random) -> mv.Move:
    """Choose a legal move for the seat's open decision. It is never a whisper."""
    return think(view, rng, whispers=False)


def think(
    view: View,
    rng: Random,
    *,
    whispers: bool,
    minds: bool = False,
    heard: Sequence[Statement] = (),
    effort: int | None = None,
) -> mv.Move:
    """Choose a legal move, which with `whispers` may be one that holds a tip and no text.

    A bot that `minds` a person's seat leaves them what can be done only once, until the last round.
    """
    effort = (effort or EFFORT) // (1 if view.decision == "turn" else 2)
    belief = Belief(view, rng, size=max(effort // _TURNS_A_DEAL, 8), heard=heard)
    trial = _Trial(view, suppose(view, belief), rng)
    kin = families(view, belief, rng, whispers=whispers)
    if minds and not view.board.last_round:
        kin = [family for family in kin if not _is_once_only(view, family[0])] or kin
    for move in chain.from_iterable(kin):
        if trial.ends_in_a_win(move) == 1:
            return move
    if not trial.motive.doomed and trial.ends_in_a_win(mv.Suicide()) < _GAMBLE:
        kin = [family for family in kin if family != [mv.Suicide()]]
    tastes = {move: taste(view, belief, move, trial.motive) for move in chain.from_iterable(kin)}
    scores = trial.race(kin, tastes, effort)
    best = max(scores.values())
    [move] = rng.choices(list(scores), [exp((s - best) / _TEMPERATURE) for s in scores.values()])
    return _well_aimed(view, belief, move)


def _is_once_only(view: View, move: mv.Move) -> bool:
    if isinstance(move, mv.Use):
        return view.card.uses is not None
    return isinstance(move, mv.Suicide | mv.Whisper)


def _well_aimed(view: View, belief: Belief, move: mv.Move) -> mv.Move:
    """Turn a look at a known role to an unknown one. Play-outs cannot tell the two apart."""
    if not isinstance(move, mv.Use) or move.ability not in ("check_faction", "peek_role"):
        return move
    known = {view.seat, *view.board.face_up, *view.roles, *view.factions}
    unknown = [seat for seat in view.board.living if seat not in known]
    is_for_goal = any(isinstance(term, About) and term.who == "chosen" for term in view.card.terms)
    if move.target not in known or is_for_goal or not unknown:
        return move
    return mv.Use(move.ability, max(unknown, key=belief.is_priest))


class _Trial:
    """Play-outs of one seat's moves. All moves are tried on the same tables with the same luck."""

    def __init__(self, view: View, tables: list[Table], rng: Random) -> None:
        self.view, self.seat, self.tables, self.rng = view, view.seat or 0, tables, rng
        self.motive = tables[0].motives[self.seat]
        self.partner = view.board.partner(self.seat) if view.decision == "declare" else 0
        self.wins: dict[mv.Move, int] = defaultdict(int)
        self.games = 0  # for each move that is still in the race

    def ends_in_a_win(self, move: mv.Move) -> float:
        """Find the share of the deals in which a move ends the game, and wins it."""

        def wins(table: Table) -> bool:
            act(table, self.seat, move)
            return table.is_over and table.has_won(self.seat)

        is_deadly = move == mv.Suicide() or (isinstance(move, mv.Use) and move.ability == "kill")
        if self.view.decision != "turn" or not is_deadly:
            return 0
        return sum(wins(table.copy(0)) for table in self.tables) / len(self.tables)

    def race(
        self, kin: list[list[mv.Move]], tastes: dict[mv.Move, float], effort: int
    ) -> dict[mv.Move, float]:
        """Score the best moves by sequential halving: the worse half drops out after each heat."""
        moves = [move for family in kin for move in family]
        heats = max(ceil(log2(len(moves) / _FINALISTS)), 0) + 1
        priors: dict[mv.Move, float] = {}
        for _ in range(heats):
            self._play(moves, effort // heats)
            priors = priors or {move: self._rate(family) for family in kin for move in family}
            scores = {
                move: (self.wins[move] + _KINSHIP * priors[move]) / (self.games + _KINSHIP)
                + tastes[move]
                for move in moves
            }
            moves = sorted(moves, key=lambda move: -scores[move])[: ceil(len(moves) / 2)]
        return scores

    def _rate(self, family: list[mv.Move]) -> float:
        return sum(self.wins[move] for move in family) / len(family) / self.games

    def _play(self, moves: list[mv.Move], effort: int) -> None:
        while effort > 0:
            table, luck = self.tables[self.games % len(self.tables)], self.rng.randrange(LUCKS)
            for move in moves:
                game = table.copy(luck)
                self.wins[move] += wins_after(game, self.seat, move, self.partner)
                effort -= _SET_UP + game.turns
            self.games += 1
