"""Pushes from the board as table talk. Never as moves: an article's author can edit any push."""

from collections import Counter

from pbem.errors import Refusal
from pbem.forum.pushes import Push, identities, remarks
from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.talk.rooms import let_bots_answer
from pbem.notice import Notice
from pbem.orders.guard import check_talk


def bring_in(draft: Draft, pushes: list[Push], *, everyone: bool) -> Notice:
    """Publish the new pushes, and give a receipt. Those left out can still be imported later."""
    game = draft.game
    if game.standing.over:
        raise Refusal("game_over")
    players = {m.preferences.ptt.lower(): m for m in game.of_kind("player") if m.preferences.ptt}
    dead = {} if game.standing.in_lobby else game.state.board.killers
    known, fresh = set(game.pushes), []
    counts = Counter(added=0, known=0, left_out=0, refused=0)
    for identity, push in zip(identities(pushes), pushes, strict=True):
        player = players.get(push.user.lower())
        if identity in known:
            counts["known"] += 1
        elif player and game.is_muted(player):
            game.pushes.append(identity)  # or it would be published once they may speak again
            counts["refused"] += 1
        elif not push.text or not (everyone or (player and player.seat not in dead)):
            counts["left_out"] += 1
        else:
            game.pushes.append(identity)
            fresh.append(push)
    for remark in remarks(fresh):
        player = players.get(remark.user.lower())
        try:
            check_talk(remark.text)
        except Refusal:
            counts["refused"] += 1
        else:
            draft.record(ge.Pushed(remark.user, player.name if player else "", remark.text))
            counts["added"] += 1
            if player and player.seat not in dead:
                let_bots_answer(draft, player, remark.text)
    return Notice.of("pushes_in", **counts)
