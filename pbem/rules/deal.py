"""All the chance in a game, drawn once before it starts."""

from random import Random

from msgspec import Struct

from pbem.rules.cards import ALWAYS_DEALT, DETECTIVE, FOLLOWERS, SETUPS, Cards


class Deal(Struct, frozen=True):
    setup: str
    roles: tuple[str, ...]  # by seat
    sacrifice: str
    time_cards: tuple[int, ...]  # top first
    middle: tuple[str, ...]  # top first

    def role(self, seat: int) -> str:
        return self.roles[seat - 1]


def shuffle(cards: Cards, setup: str, rng: Random) -> Deal:
    shape = SETUPS[setup]
    civilians = rng.sample(cards.civilians, len(cards.civilians))
    roles = [*ALWAYS_DEALT, *civilians[: shape.civilians]]
    if shape.large:
        roles += [DETECTIVE, rng.choice(FOLLOWERS)]
    rng.shuffle(roles)
    return Deal(
        setup=setup,
        roles=tuple(roles),
        sacrifice=rng.choice(shape.marks),
        time_cards=tuple(rng.sample(cards.time_cards, len(cards.time_cards))),
        middle=tuple(civilians[shape.civilians :]),
    )
