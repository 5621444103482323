"""A supposed game, in a form that is quick to copy and to play out.

It repeats `rules.play` without events or refusals, and a test holds the two together. A set of
marks is an integer with a bit for each letter. Lists by seat leave their first item unused.
"""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from pbem.knowledge.belief import Belief
from pbem.knowledge.motives import Motive, Motives, motives_of
from pbem.rules import moves as mv
from pbem.rules.cards import LETTERS, PRIEST, SETUPS, Cards, Role, last_round
from pbem.rules.deal import Deal
from pbem.rules.goals import Finish
from pbem.rules.view import View

_BITS = {letter: 1 << at for at, letter in enumerate(LETTERS)}
_UNLIMITED = 999
# How far each thing moves the odds of a mark, at a plain table and at a sly one.
_YES_WEIGHT, _NO_WEIGHT, _MOVE_WEIGHT = (6.0, 2.5), (0.35, 0.55), (1.0, 2.5)
_TIP_WEIGHT = 20.0


def bits(marks: str | set[str]) -> int:
    return sum(map(_BITS.__getitem__, marks))


@cache
def places(marks: int) -> tuple[int, ...]:
    """List the places in the alphabet of a set of marks."""
    return tuple(at for at in range(marks.bit_length()) if marks >> at & 1)


class World(Struct, frozen=True):
    """What stays the same throughout a supposed game."""

    cards: Cards
    is_sly: bool  # the style in which the others play
    me: int  # the seat that is supposing it
    suspects: list[int]  # the living, from whom that seat most takes for the Priest
    roles: tuple[str, ...]  # seat 1 first
    card: list[Role]
    motives: Motives
    priest: int
    sacrifice: int
    last_round: int
    awake: list[int]  # the seats that saw each other in the night


class Table(Struct):
    world: World
    hands: list[int]
    seen: list[int]
    odds: list[float]  # by mark: how much the declarations point to it
    hunches: list[list[float]]  # by seat and mark: what its own reasons multiply those by
    uses: list[int]  # that are left
    motives: list[Motive]
    living: list[int]
    to_play: list[int]  # in this round, after the seat whose turn it is
    killers: dict[int, int]
    face_up: list[int]
    protected: list[int]
    spared: list[int]
    predictions: dict[int, mv.Ritual]
    chosen: dict[int, int]
    holder: int  # of the sacrifice
    round: int
    acted: int  # the latest seat to act and live
    is_over: bool = False
    luck: int = 0  # where in the dice this game reads
    dice: Sequence[float] = ()  # those of this turn
    turns: int = 0  # played out so far

    def copy(self, luck: int) -> "Table":
        return Table(
            self.world,
            self.hands[:],
            self.seen[:],
            self.odds[:],
            self.hunches,
            self.uses[:],
            self.motives[:],
            self.living[:],
            self.to_play[:],
            self.killers.copy(),
            self.face_up[:],
            self.protected[:],
            self.spared[:],
            self.predictions.copy(),
            self.chosen.copy(),
            self.holder,
            self.round,
            self.acted,
            self.is_over,
            luck,
        )

    def take(self, seat: int, target: int, mark: int) -> None:
        self._move(mark, seat, target, seat)

    def give(self, seat: int, target: int, mark: int) -> None:
        self._move(mark, seat, seat, target)

    def _move(self, mark: int, mover: int, giver: int, receiver: int) -> None:
        if self.world.is_sly and self.seen[mover] & mark:
            self.odds[mark.bit_length() - 1] *= _MOVE_WEIGHT[True]
        self.hands[giver] ^= mark
        self.hands[receiver] |= mark
        self.seen[receiver] |= mark
        if mark == self.world.sacrifice:
            self.holder = receiver

    def check(self, seat: int, target: int) -> None:
        self.seen[seat] |= self.hands[target]
        self.seen[target] |= self.hands[seat]

    def declare(self, about: int, said: bool) -> None:
        weight, odds = (_YES_WEIGHT if said else _NO_WEIGHT)[self.world.is_sly], self.odds
        for mark in places(self.hands[about]):
            odds[mark] *= weight

    def tip(self, seat: int, mark: int) -> None:
        """Make a seat believe that a mark is most likely the sacrifice."""
        hunch = self.hunches[seat][:]
        hunch[mark.bit_length() - 1] *= _TIP_WEIGHT
        self.hunches = [*self.hunches[:seat], hunch, *self.hunches[seat + 1 :]]

    def use(self, seat: int, target: int = 0, mark: int = 0) -> None:
        """Use a seat's ability. What it learns of roles and of the piles is not followed."""
        self.uses[seat] -= 1
        if seat not in self.face_up:
            self.face_up.append(seat)
        if target:
            self.chosen[seat] = target
        ability, hands = self.world.card[seat].ability, self.hands
        if ability == "kill":
            self._strike(seat, target)
        elif ability in ("peek_marks", "peek_mark"):
            self.seen[seat] |= mark or hands[target]
        elif ability == "protect":
            self.protected.append(target)
        elif ability == "swap_marks":
            self.check(seat, target)
            hands[seat], hands[target] = hands[target], hands[seat]
            self.holder = {seat: target, target: seat}.get(self.holder, self.holder)

    def predict(self, seat: int, call: mv.Ritual) -> None:
        self.use(seat)
        self.predictions[seat] = call
        self.motives[seat] = self.world.motives[self.world.roles[seat - 1], call]

    def die(self, seat: int, killer: int) -> None:
        self.killers[seat] = killer
        self.face_up.append(seat)
        self.living.remove(seat)
        if seat in self.to_play:
            self.to_play.remove(seat)
        if seat in (self.holder, self.world.priest) or len(self.living) == 1:
            self.is_over = True

    def begin_round(self, starter: int) -> None:
        at = self.living.index(starter)
        self.round += 1
        self.to_play = self.living[at:] + self.living[:at]

    def has_won(self, seat: int) -> bool:
        """Judge a finished game. A card that the host would rule on is taken to win by living."""
        world, killers, hands = self.world, self.killers, self.hands
        is_done = killers.get(self.holder) == world.priest and self.holder != world.priest
        finish = Finish(
            world.cards,
            world.roles,
            "succeeded" if is_done else "failed",
            self.holder,
            lambda other: hands[other].bit_count(),
            killers,
            self.face_up,
            self.predictions,
            self.chosen,
            lambda other: other not in killers,
        )
        return bool(finish.has_won(seat))

    def _strike(self, seat: int, target: int) -> None:
        if target in self.protected:
            self.protected.remove(target)
        elif self.world.card[target].survives_kill and target not in self.spared:
            self.spared.append(target)
            self.face_up.append(target)
        else:
            self.die(target, seat)
        if not self.uses[self.world.priest]:
            self.is_over = True


def suppose(view: View, belief: Belief) -> list[Table]:
    """Lay out the view's board once for each deal. The tables share lists, so play on copies."""
    board, me, motives = view.board, view.seat or 0, motives_of(view.cards)
    hands = [0, *map(bits, board.hands.values())]
    holders = {mark: seat for seat, hand in board.hands.items() for mark in hand}
    living, face_up = board.living, sorted(board.turned)
    to_play = [seat for seat in board.living_after(board.starter) if seat not in board.had_turn]
    acted = [seat for seat in board.had_turn if seat in living and seat not in board.skipped]
    odds = [_public_odds(view, belief, is_sly) for is_sly in (False, True)]
    seen = [bits(belief.seen[seat]) for seat in range(len(hands))]
    seen[me] |= bits(set(view.seen))  # with what an undo took back
    hunches = [[[1.0] * len(LETTERS)] * len(hands) for _ in odds]
    for public, by_seat in zip(odds, hunches, strict=True):
        by_seat[me] = [belief.odds.get(m, 0.0) / public[at] for at, m in enumerate(LETTERS)]
    suspects = sorted(living, key=belief.is_priest, reverse=True)
    tables = []
    for is_sly, deal in belief.draws:
        world = _world(view, deal, motives, is_sly, me, suspects)
        roles = list(enumerate(deal.roles, 1))
        minds = [motives[role, board.predictions.get(seat)] for seat, role in roles]
        uses = [
            (card.uses or _UNLIMITED) - board.uses.get(s, 0) for s, card in enumerate(world.card)
        ]
        table = Table(
            world=world,
            hands=hands,
            seen=seen,
            odds=odds[is_sly],
            hunches=hunches[is_sly],
            uses=uses,
            motives=[minds[0], *minds],
            living=living,
            to_play=to_play,
            killers=board.killers,
            face_up=face_up,
            protected=board.protected,
            spared=board.spared,
            predictions=board.predictions,
            chosen=board.chosen,
            holder=holders[deal.sacrifice],
            round=board.round,
            acted=acted[-2] if len(acted) > 1 else 0,
        )
        tables.append(table)
    return tables


def _public_odds(view: View, belief: Belief, is_sly: bool) -> list[float]:
    odds = dict.fromkeys(LETTERS, 1.0)
    for claim in view.board.claims:
        for mark in claim.marks if claim.said is not None else "":
            odds[mark] *= (_YES_WEIGHT if claim.said else _NO_WEIGHT)[is_sly]
    for mark in belief.handled:
        odds[mark] *= _MOVE_WEIGHT[is_sly]
    return list(odds.values())


def _world(
    view: View, deal: Deal, motives: Motives, is_sly: bool, me: int, suspects: list[int]
) -> World:
    cards, board = view.cards, view.board
    by_the_cards = max(last_round(deal.time_cards, board.added), board.round + 1)
    dealt = [cards.roles[role] for role in deal.roles]
    has_night = SETUPS[deal.setup].large
    return World(
        cards=cards,
        is_sly=is_sly,
        me=me,
        suspects=suspects,
        roles=deal.roles,
        card=[dealt[0], *dealt],
        motives=motives,
        priest=deal.roles.index(PRIEST) + 1,
        sacrifice=_BITS[deal.sacrifice],
        last_round=board.round if board.last_round else by_the_cards,
        awake=[seat for seat, card in enumerate(dealt, 1) if card.wakes and has_night],
    )
