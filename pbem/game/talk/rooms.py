"""Who may talk, and who hears them: the table, the room of the dead, or everyone after the end."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.draft import Draft, make_stale
from pbem.game.model import Game, Member
from pbem.notice import Notice, SecretNotice
from pbem.orders.host_orders import Host
from pbem.orders.model import Order
from pbem.rules import events as ev
from pbem.rules.moves import Whisper

AFTER_THE_END = timedelta(days=7)


def check_mute(game: Game, member: Member, order: Order) -> None:
    """Refuse a muted member's words for any other player."""
    is_talk = order.readers in ("table", "player") and not isinstance(order, Host)
    if is_talk and game.is_muted(member):
        raise Refusal("is_muted", "text")


def say(draft: Draft, member: Member, text: str, counter: int) -> None:
    """Record a remark that answers a message with this counter."""
    game = draft.game
    if game.standing.over:
        if not game.standing.names or draft.now > closes(game):
            raise Refusal("talk_is_closed", "text")
    elif member.kind != "player":
        raise Refusal("not_a_player")
    elif member.seat and member.seat in (dead := game.state.board.killers):
        number = 1 + sum(isinstance(entry.event, ge.SaidAmongDead) for entry in game.log)
        draft.record(ge.SaidAmongDead(member.name, text, number, tuple(sorted(dead))))
        draft.tell(member, SecretNotice("said_among_dead", kind="remark"))
        return
    revived_at = member.as_player.revived_at if member.as_player else 0
    if revived_at > max(counter, 0):  # it was written for the dead alone
        raise Refusal("alive_again", "text")
    draft.record(ge.Said(member.name, text))
    if game.standing.rematch and member.as_player and member.as_player.wants_another:
        draft.tell(member, Notice.receipt("said_in_the_old_game", game=game.standing.rematch))
    let_bots_answer(draft, member, text)


def leave_graveyard(draft: Draft, seats: Iterable[int]) -> None:
    """Note that these players' words now reach everyone, but not those that are on their way."""
    for member in filter(None, map(draft.game.holder, seats)):
        make_stale(member)
        member.player.revived_at, member.pending = member.counter, None
        member.thread += 1


def let_bots_comment(draft: Draft, events: Sequence[ev.Event]) -> None:
    """Have bots say what they have to say of the events that have just been recorded."""
    if draft.game.standing.bots:
        from pbem.game.talk import bot_talk

        bot_talk.comment(draft, events)


def let_bots_answer(draft: Draft, speaker: Member, text: str) -> None:
    """Have bots hear a public remark, and answer it."""
    if draft.game.standing.bots and not draft.game.standing.over:
        from pbem.game.talk import bot_talk

        bot_talk.answer(draft, speaker, text)


def let_a_bot_hear(draft: Draft, speaker: int, whisper: Whisper) -> None:
    if whisper.text and whisper.target in draft.game.standing.bots:
        from pbem.game.talk import bot_talk

        bot_talk.hear(draft, speaker, whisper.text, whisper.target)


def closes(game: Game) -> datetime:
    """Say until when those in a finished game can talk."""
    ends = (e.at for e in reversed(game.log) if isinstance(e.event, ev.Ended | ge.Aborted))
    return next(ends) + AFTER_THE_END


def open_the_room(draft: Draft) -> None:
    """Publish what the dead have said, now that the game has ended."""
    remarks = tuple(
        (entry.at, ge.Said(entry.event.name, entry.event.text))
        for entry in draft.game.log
        if isinstance(entry.event, ge.SaidAmongDead)
    )
    if remarks:
        draft.record(ge.RoomOpened(remarks))
