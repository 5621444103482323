"""The yardstick for the bots: a player of simple rules of thumb. Its play must never change."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from pbem.rules import moves as mv
from pbem.rules.cards import PRIEST, Fact
from pbem.rules.legal import legal_moves
from pbem.rules.view import View

M = TypeVar("M", bound=mv.Move)
_SURE = 0.99
# How much a declaration moves the odds of the marks it is about. People lie, so neither is sure.
_CLAIM_WEIGHT = {True: 6.0, False: 0.35, None: 1.0}


def _mark_odds(view: View) -> dict[str, float]:
    """Estimate, for each mark in play, the chance that it is the sacrifice."""
    faces = view.faces
    marks = [mark for seat in view.board.living for mark in view.board.hands[seat]]
    if any(faces.values()):
        return {mark: float(faces.get(mark, False)) for mark in marks}
    weights = {mark: float(mark not in faces) for mark in marks}
    for claim in view.board.claims:
        if claim.seat != view.seat:
            for mark in weights.keys() & claim.marks:
                weights[mark] *= _CLAIM_WEIGHT[claim.said]
    total = sum(weights.values())
    return {mark: weight / total for mark, weight in weights.items()}


def choose(view: View, rng: Random) -> mv.Move:
    """Choose a legal move for the seat's open decision."""
    bot = _Bot(view, rng)
    if view.decision == "declare":
        return bot.declare()
    if view.decision == "starter":
        pick = mv.Starter(bot.priest if bot.priest and bot.wants("ritual_succeeded") else bot.seat)
        return pick if pick in bot.moves else bot.moves[0]  # a house rule may forbid it
    return bot.die() or bot.use() or bot.transfer() or bot.search()


class _Bot:
    def __init__(self, view: View, rng: Random) -> None:
        assert view.seat is not None
        self.view, self.board, self.seat, self.rng = view, view.board, view.seat, rng
        self.moves = legal_moves(view)
        rng.shuffle(self.moves)  # breaks ties
        self.odds = _mark_odds(view)
        roles = self.board.face_up | {self.seat: view.role}
        self.priest = next((seat for seat, role in roles.items() if role == PRIEST), None)
        self.factions = view.factions | {s: view.cards.roles[r].faction for s, r in roles.items()}

    def wants(self, fact: Fact) -> bool:
        return any(fact in goal.facts for goal in self.view.card.wins_if)

    def fears(self, fact: Fact) -> bool:
        return any(fact in goal.but_not for goal in self.view.card.wins_if)

    def chance(self, seat: int | None) -> float:
        """Estimate the chance that a seat holds the sacrifice."""
        return sum(self.odds[mark] for mark in self.board.hands[seat]) if seat else 0.0

    def size(self, seat: int | None) -> int:
        return len(self.board.hands[seat]) if seat else 0

    def best(self, kind: type[M], score: Callable[[M], float], least: float = 0.0) -> M | None:
        moves = [m for m in self.moves if isinstance(m, kind) and score(m) >= least]
        return max(moves, key=score, default=None)

    def declare(self) -> mv.Move:
        other = self.board.partner(self.seat)
        hides = self.wants("ritual_failed") or self.wants("held_sacrifice")
        lie_rate = 0.05 if not hides else 0.8 if self.chance(other) > _SURE else 0.2
        return mv.Declare("lie" if self.rng.random() < lie_rate else "truth")

    def die(self) -> mv.Move | None:
        """Commit suicide if that would end the game, with the sacrifice in hand, and win it."""
        facts: set[Fact] = {"ritual_failed", "held_sacrifice", "sacrifice_died"}
        if self.board.predictions.get(self.seat) == "failed":
            facts.add("prediction_right")
        if any(
            k == self.seat and self.factions[v] != "cult" for v, k in self.board.killers.items()
        ):
            facts.add("killed_non_cultist")
        last_hope = self.board.last_round and self.wants("held_sacrifice")
        likely = self.chance(self.seat) > (0.4 if last_hope else _SURE)
        wins = any(
            facts >= set(goal.facts) and facts.isdisjoint(goal.but_not)
            for goal in self.view.card.wins_if
        )
        return mv.Suicide() if likely and wins else None

    def use(self) -> mv.Move | None:
        match self.view.card.ability:
            case "kill" if self.view.role == PRIEST:
                least = 0.01 if self.board.last_round else 0.5
                return self.best(mv.Use, lambda m: self.chance(m.target), least)
            case "kill":
                return self.best(mv.Use, self._enmity, 0.01)
            case "predict" if self.board.round > 1:
                call = "failed" if self.priest else "succeeded"  # a known Priest is hunted
                return self.best(mv.Use, lambda m: m.prediction == call)
            case "check_faction":
                return self.best(mv.Use, lambda m: m.target not in self.factions, 1)
            case "peek_marks" if max(self.odds.values()) < _SURE:
                return self.best(mv.Use, lambda m: self.chance(m.target), 0.01)
            case "swap_marks" if self.wants("held_sacrifice"):
                return self.best(mv.Use, lambda m: self.chance(m.target), 0.5)
            case "swap_marks" if self.wants("most_marks"):
                return self.best(mv.Use, lambda m: self.size(m.target), self.size(self.seat) + 2)
        return None

    def _enmity(self, kill: mv.Use) -> float:
        faction = self.factions.get(kill.target or 0)
        if self.wants("ritual_succeeded"):
            return float(faction == "law" and self.chance(kill.target) < 0.25)
        if faction == "cult":
            return 3.0 if kill.target == self.priest else 2.0
        gambles = self.board.last_round and not self.fears("killed_non_cultist")
        return float(gambles and faction is None)

    def transfer(self) -> mv.Move | None:
        if self.wants("held_sacrifice"):
            return self.best(mv.Take, lambda m: self.odds[m.mark or ""], 0.3)
        if self.chance(self.seat) > _SURE:
            # The Priest cannot kill himself, so his own hand is the safest place for it.
            sign = -1 if self.wants("ritual_succeeded") else 1
            return self.best(
                mv.Give, lambda m: 4 * self.odds[m.mark] + sign * (m.target == self.priest), 2
            )
        # With nothing left to find, and now and then before, keep the biggest hand in check.
        idle = max(self.odds.values()) > _SURE or self.rng.random() < 0.25
        if self.wants("most_marks") or idle:
            return self.best(mv.Take, lambda m: self.size(m.target) - self.odds[m.mark or ""])
        return None

    def search(self) -> mv.Move:
        told = {claim.marks for claim in self.board.claims if claim.seat == self.seat}

        def worth(check: mv.Check) -> float:  # saying the same thing twice tells nobody anything
            return (self.board.hands[check.target] not in told) + self.chance(check.target) / 2

        check = self.best(mv.Check, worth)
        assert check is not None  # a game with one player left is over
        return check
