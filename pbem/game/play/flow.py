"""Making moves, and running on by itself until a person is needed."""

from collections.abc import Sequence

from pbem.errors import Detail, Refusal, SecretRefusal
from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.model import HOSTS_CLOCK, Clock, Member
from pbem.game.play.seating import fill_unwanted_seats
from pbem.game.talk.rooms import check_mute, let_a_bot_hear, let_bots_comment, open_the_room
from pbem.notice import Notice, SecretNotice
from pbem.orders.spell import spell
from pbem.rules import events as ev
from pbem.rules import hand, play
from pbem.rules.legal import complete
from pbem.rules.moves import Declare, Move, Use, Whisper
from pbem.text.fold import shorten


def make(draft: Draft, seat: int, move: Move | None) -> None:
    """Close a seat's decision with a move, or with None as time running out."""
    game = draft.game
    events = play.decide(game.state, seat, move) if move else play.time_out(game.state, seat)
    draft.bump([seat])
    draft.record(*events)
    if isinstance(move, Whisper):
        let_a_bot_hear(draft, seat, move)
    if isinstance(move, Use) and move.text and draft.host:
        details: dict[str, Detail] = {"speaker": game.standing.names[seat], "text": move.text}
        draft.tell(draft.host, Notice("words_for_the_hand", details, "message"))
    _after(draft, events)


def go_on(draft: Draft, events: Sequence[ev.Event]) -> None:
    """Record what the host's hand has done, which closes no seat's decision."""
    draft.record(*events)
    _after(draft, events)


def _after(draft: Draft, events: Sequence[ev.Event]) -> None:
    game = draft.game
    let_bots_comment(draft, events)
    if game.standing.ended:
        whispers = [e.event for e in game.log if isinstance(e.event, ev.WhisperText)]
        if game.settings.open_whispers and whispers:
            draft.record(ge.WhispersOpened(tuple(whispers)))
        open_the_room(draft)
    elif game.settings.recess and any(isinstance(event, ev.RoundEnded) for event in events):
        _begin_recess(draft)


def make_for(draft: Draft, member: Member, seat: int, move: Move) -> None:
    """Make a member's own move, and give them a receipt."""
    move = _playable(draft, seat, move)
    order = shorten(spell(move, draft.game.standing.names, member.preferences.language), 60)
    kind = SecretNotice if isinstance(move, Declare | Whisper) or move.words else Notice
    draft.tell(member, kind.of("done", order=order))
    make(draft, seat, move)


def _playable(draft: Draft, seat: int, move: Move) -> Move:
    """Complete a person's move, and refuse an ability that nobody is there to carry out."""
    move = complete(draft.game.state.view(seat), move)
    if isinstance(move, Use) and move.ability == "by_hand" and not draft.host:
        raise SecretRefusal("needs_a_host")
    return move


def _begin_recess(draft: Draft) -> None:
    game = draft.game
    if any(map(game.holder, game.state.board.living)):  # bots have nothing to discuss
        until = draft.after(game.settings.recess)
        game.recess = Clock(draft.now, until)
        draft.record(ge.RecessBegan(until))


def run_on(draft: Draft) -> None:
    """Let bots and queued orders play for as long as they can."""
    game = draft.game
    fill_unwanted_seats(draft)
    while game.standing.running:
        if HOSTS_CLOCK in game.clocks and not draft.host:
            go_on(draft, hand.finish(game.state, timed_out=True))
        elif not any(_play_unprompted(draft, seat) for seat in game.awaited):
            return


def _play_unprompted(draft: Draft, seat: int) -> bool:
    """Play a bot's or a queued move for this seat, and say whether there was one."""
    game, move = draft.game, None
    if seat in game.standing.bots:
        move = _move_of_bot(draft, seat)
    elif member := game.holder(seat):
        move = _take_from_queue(draft, member, seat)
    if move:
        make(draft, seat, move)
    return move is not None


def _move_of_bot(draft: Draft, seat: int) -> Move:
    from pbem.bots.player import think  # a game without bots never needs these
    from pbem.game.talk.bot_talk import heard_by, talkers

    game = draft.game
    # Seeded from public facts alone, so that a hidden event elsewhere cannot change the move.
    chance = draft.chance(f"{seat} {game.decisions}")
    minds = any(member.seat == seat for member in game.members)
    view, heard = game.state.view(seat), heard_by(game, seat)
    return think(view, chance, whispers=seat in talkers(game), minds=minds, heard=heard)


def _take_from_queue(draft: Draft, member: Member, seat: int) -> Move | None:
    game = draft.game
    board = game.state.board
    if board.decision in (None, "hand") or board.decision not in member.player.queue:
        return None
    if board.decision == "declare":  # it stands until cancelled
        return member.player.queue["declare"].move

    def tell(key: str, move: Move) -> None:
        order = spell(move, game.standing.names, member.preferences.language)
        draft.tell(member, SecretNotice.of(key, order=order))

    queued = member.player.queue.pop(board.decision)
    if len(board.living) < queued.living:
        tell("queue_after_death", queued.move)
        return None
    try:
        check_mute(game, member, queued.move)
        move = _playable(draft, seat, queued.move)
    except Refusal:
        tell("queue_illegal", queued.move)
        return None
    tell("queue_played", move)
    return move
