"""The file that fixes a deal."""

from pathlib import Path

from pbem.config.typed import Node, parse, read_text
from pbem.phrases import Phrase
from pbem.rules.cards import ALWAYS_DEALT, DETECTIVE, FOLLOWERS, SETUPS, Cards, setup_for
from pbem.rules.deal import Deal


def load_deal(path: Path, cards: Cards, seats: int, wanted: str | None) -> Deal:
    root = parse(read_text(path, or_else_big5=True), str(path))
    top = root.document(["roles", "sacrifice", "time_cards", "middle"], [])
    roles = _roles(top["roles"], cards)
    if len(roles) != seats:
        top["roles"].fail(Phrase("deal.seats", count=len(roles), seats=seats))
    setup = setup_for(seats, wanted or ("6B" if DETECTIVE in roles else "6A"))
    shape = SETUPS[setup]
    fixed = sorted(role for role in roles if role not in cards.civilians)
    fitting = [sorted([*ALWAYS_DEALT, DETECTIVE, follower]) for follower in FOLLOWERS]
    if fixed not in (fitting if shape.large else [sorted(ALWAYS_DEALT)]):
        fixed_ids = "officer, priest" + ", detective, believer / fanatic" * shape.large
        top["roles"].fail(
            Phrase("deal.setup", setup=setup, roles=fixed_ids, civilians=shape.civilians)
        )
    time_cards = tuple(card.number(0, 9) for card in top["time_cards"].words())
    if sorted(time_cards) != sorted(cards.time_cards):
        top["time_cards"].fail(Phrase("deal.time_cards", time_cards=list(cards.time_cards)))
    middle = _roles(top["middle"], cards)
    unused = [role for role in cards.civilians if role not in roles]
    if sorted(middle) != sorted(unused):
        top["middle"].fail(Phrase("deal.middle", unused=", ".join(unused)))
    return Deal(setup, roles, top["sacrifice"].choice(shape.marks), time_cards, middle)


def _roles(node: Node, cards: Cards) -> tuple[str, ...]:
    roles: list[str] = []
    for item in node.words():
        role = item.choice(cards.roles)
        if role in roles:
            item.fail(Phrase("deal.twice", role=role))
        roles.append(role)
    return tuple(roles)
