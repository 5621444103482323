"""When bots speak at the table. Only public events prompt them, and only public facts seed them."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import astuple

from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.model import Game
from pbem.rules import events as ev
from pbem.text.fold import fold

if TYPE_CHECKING:
    from pbem.bots.talk import Remark

_MOST_ANSWERS = 3  # by one bot while one decision is open; then it says so, once


def talkers(game: Game) -> set[int]:
    """Find the bots that may speak: those in a seat that no person has ever had."""
    seats: set[int] = set()
    for entry in game.log if game.settings.bot_talk else ():
        if isinstance(entry.event, ge.Seated):
            seats = set(entry.event.bots)
        elif isinstance(entry.event, ge.Replaced) and entry.event.by:
            seats.discard(entry.event.seat)
    return seats & game.standing.bots


def comment(draft: Draft, events: Sequence[ev.Event]) -> None:
    """Record what bots have to say of the events that have just been recorded."""
    game, news = draft.game, [event for event in events if event.seen_by(None)]
    if not news or not (bots := talkers(game)):
        return
    from pbem.bots import talk

    state = game.state
    said = [talk.Remark(*astuple(event)[1:]) for event in _said_since(game, ev.RoundBegan)]
    for used in news:
        if isinstance(used, ev.Used) and used.seat in bots and not state.board.ending:
            _say(draft, filter(None, [talk.report(state.view(used.seat), used, _chance(draft))]))
    _say(draft, talk.comments(state.view(None), news, bots, said, _chance(draft)))


def answer(draft: Draft, text: str) -> None:
    """Record an answer from each living bot that a remark names, with `@` or without."""
    from pbem.orders.mentions import mentioned

    game = draft.game
    names, folded = game.standing.names, fold(text)
    named = mentioned(text, names) | {seat for seat in names if fold(names[seat]) in folded}
    if game.standing.aborted or not (seats := named & talkers(game)):
        return
    from pbem.bots import talk

    public = game.state.view(None)
    for seat in sorted(seats):
        if seat in public.board.killers and not public.board.ending:
            continue
        answers = _answers_given(game, seat)
        if answers < _MOST_ANSWERS:
            _say(draft, [talk.answer(public, seat, text, _chance(draft))])
        elif answers == _MOST_ANSWERS:
            _say(draft, [talk.Remark(seat, "enough")])


def _answers_given(game: Game, seat: int) -> int:
    """Count a bot's remarks that follow a person's, since the open decision was asked."""
    count = unprompted = 0
    for entry in reversed(game.log):
        event = entry.event
        if isinstance(event, ev.Asked | ev.Ended):
            break
        if isinstance(event, ge.Said | ge.Pushed):
            count, unprompted = count + unprompted, 0
        unprompted += isinstance(event, ge.BotSaid) and event.seat == seat
    return count


def _said_since(game: Game, kind: type[ev.Event]) -> list[ge.BotSaid]:
    said = []
    for entry in reversed(game.log):
        if isinstance(entry.event, kind):
            break
        if isinstance(entry.event, ge.BotSaid):
            said.append(entry.event)
    return said


def _chance(draft: Draft) -> Random:
    return draft.chance(f"talk {sum(entry.event.seen_by(None) for entry in draft.game.log)}")


def _say(draft: Draft, remarks: Iterable["Remark"]) -> None:
    """Record remarks. A game goes through all the wordings of a line before it repeats one."""
    for remark in remarks:
        uses = sum(old.line == remark.line for old in _said_since(draft.game, ge.Seated))
        first = draft.chance(f"wording {remark.line}").randrange(60)
        draft.record(ge.BotSaid(first + uses, *remark))
