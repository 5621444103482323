"""When bots listen and speak. Only public events prompt them, and only public facts seed them."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import astuple

from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.model import Game
from pbem.knowledge.statements import Gist, Statement
from pbem.rules import events as ev
from pbem.rules.view import View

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
    public, heard = state.view(None), heard_by(game, None)
    _say(draft, talk.comments(public, news, bots, said, _chance(draft), heard))


def heard_by(game: Game, seat: int | None) -> list[Statement]:
    """List what people have claimed at the table, and in whispers to this seat."""
    events = (entry.event for entry in game.log if isinstance(entry.event, ge.Understood))
    return [said for event in events if event.hearer in (None, seat) for said in event.statements]


def hear(draft: Draft, speaker: int, text: str, hearer: int | None = None) -> Gist:
    """Read a person's remark or whisper, once, and record what it claims."""
    from pbem.orders.listening.remarks import gist_of

    game = draft.game
    gist = gist_of(text, speaker, game.standing.names, game.state.view(None))
    if gist.statements and not game.standing.over:
        draft.record(ge.Understood(gist.statements, hearer))
    return gist


def answer(draft: Draft, speaker: int, text: str) -> None:
    """Have each bot that a remark names answer it. A claim or a question to all gets one answer."""
    from pbem.orders.mentions import mentioned

    game = draft.game
    gist, public = hear(draft, speaker, text), game.state.view(None)
    bots = sorted(s for s in talkers(game) if public.board.ending or s in public.board.living)
    addressed = mentioned(text, game.standing.names)
    seats = [seat for seat in bots if seat in (*gist.named, *addressed)]
    is_for_all = (gist.is_question and gist.topic and not gist.named) or gist.statements
    if is_for_all and not (seats or addressed or game.standing.over):
        fresh = [seat for seat in bots if not _answers_given(game, seat)]
        seats = _chance(draft).sample(fresh, 1) if fresh else []
    for seat in seats:
        _answer_from(draft, public, seat, speaker, gist)


def _answer_from(draft: Draft, public: View, seat: int, speaker: int, gist: Gist) -> None:
    from pbem.bots import answers, talk

    given = _answers_given(draft.game, seat)
    if given < _MOST_ANSWERS:
        heard = heard_by(draft.game, None)
        _say(draft, [answers.answer(public, seat, speaker, gist, heard, _chance(draft))])
    elif given == _MOST_ANSWERS:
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
