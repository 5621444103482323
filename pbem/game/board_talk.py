"""Pushes from the board as table talk. Never as moves: an article's author can edit any push."""

from dataclasses import dataclass

from pbem.errors import Refusal
from pbem.forum.pushes import Push, identities, remarks
from pbem.game import events as te
from pbem.game.table import Table
from pbem.orders.guard import check_talk


@dataclass
class Imported:
    added: int = 0  # remarks
    known: int = 0  # pushes, as are the others
    left_out: int = 0
    refused: int = 0


def bring_in(table: Table, pushes: list[Push], *, everyone: bool) -> Imported:
    """Pushes left out are not remembered, so that a later import can still take them."""
    if table.standing.over:
        raise Refusal("game_over")
    players = {person.ptt.lower(): person for person in table.of_kind("player") if person.ptt}
    dead = {} if table.standing.in_lobby else table.state.board.killers
    known = set(table.game.pushes)
    result, fresh = Imported(), []
    for identity, push in zip(identities(pushes), pushes, strict=True):
        player = players.get(push.user.lower())
        if identity in known:
            result.known += 1
        elif not push.text or not (everyone or (player and player.seat not in dead)):
            result.left_out += 1
        else:
            table.game.pushes.append(identity)
            fresh.append(push)
    for remark in remarks(fresh):
        player = players.get(remark.user.lower())
        try:
            check_talk(remark.text)
        except Refusal:
            result.refused += 1
        else:
            table.record(te.Pushed(remark.user, player.name if player else "", remark.text))
            result.added += 1
    return result
