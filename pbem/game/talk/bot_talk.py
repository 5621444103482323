"""When bots listen and speak. Only public events prompt them, and only public facts seed them."""

from collections.abc import Sequence

from pbem.bots import answers, talk
from pbem.bots.talk import Remark
from pbem.game import events as ge
from pbem.game.chronicle import Chronicle
from pbem.game.draft import Draft
from pbem.game.model import Game, Member
from pbem.game.outcomes import ShowPage
from pbem.knowledge.record import Record
from pbem.knowledge.statements import ANYONE, Address, Gist, Statement
from pbem.orders.listening.remarks import gist_of
from pbem.rules import events as ev
from pbem.rules.view import View

_MOST_ANSWERS = 5  # by one bot while one decision is open; then it says so, once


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
    """Let a bot point at what the events that have just been recorded prove."""
    game = draft.game
    if any(isinstance(event, ev.Declared | ev.Died) for event in events) and (bots := _free(draft)):
        now = _record(game)
        earlier = View.of(game.cards, None, game.state.events[: -len(events)])
        before = Record(earlier, earlier.board.claims)
        _say(draft, talk.on_a_move(before, now, bots), is_unasked=True)


def heard_by(game: Game, seat: int | None) -> list[Statement]:
    """List what people have claimed at the table, and in whispers to this seat."""
    events = (entry.event for entry in game.log if isinstance(entry.event, ge.Understood))
    return [said for event in events if event.hearer in (None, seat) for said in event.statements]


def hear(draft: Draft, speaker: int, text: str, hearer: int | None = None) -> Gist:
    """Read a person's remark or whisper, once, and record what it claims."""
    game = draft.game
    gist = gist_of(text, speaker, game.standing.names, game.state.view(None))
    if gist.statements:
        draft.record(ge.Understood(gist.statements, hearer))
    return gist


def answer(draft: Draft, speaker: Member, text: str) -> None:
    """Have each bot that a remark addresses answer it. Unasked, one only calls out a falsehood.

    A question about the rules gets the moderator's answer instead, in private.
    """
    game = draft.game
    before = _record(game).heard
    gist, bots = hear(draft, speaker.sees or 0, text), _living_talkers(game)
    to_bots = [address for address in gist.addresses if address.seat in bots]
    for address in gist.addresses:
        if address.pages and bots and address.seat in (*bots, ANYONE):
            draft.effects += (ShowPage(speaker.id, page) for page in address.pages)
        elif address in to_bots:
            _answer_from(draft, address)
    if not to_bots:
        new = [said for said in gist.statements if said not in before]
        _say(draft, talk.on_claims(_record(game), new, _free(draft)), is_unasked=True)


def _answer_from(draft: Draft, address: Address) -> None:
    game, seat = draft.game, address.seat
    record = _record(game)
    same_story = draft.chance(f"report {seat} {record.public.board.uses.get(seat)}")
    seen = answers.report(game.state.view(seat), record.public, same_story)
    remark = answers.answer(record, address, seen)
    given = sum(said.seat == seat and not said.is_unasked for said in _said_since(game, ev.Asked))
    if given == _MOST_ANSWERS:
        _say(draft, Remark(seat, "enough"))
    elif given < _MOST_ANSWERS:
        _say(draft, remark or _what_it_follows(game, seat))


def _what_it_follows(game: Game, seat: int) -> Remark | None:
    lines = (said.line for said in _said_since(game, ge.Seated) if said.seat == seat)
    return None if "only_simple" in lines else Remark(seat, "only_simple")


def _living_talkers(game: Game) -> list[int]:
    living = [] if game.standing.over else game.state.board.living
    return sorted(talkers(game).intersection(living))


def _free(draft: Draft) -> list[int]:
    """List, in a random order, the bots that have not spoken unasked in this round."""
    game = draft.game
    spent = {said.seat for said in _said_since(game, ev.RoundEnded) if said.is_unasked}
    bots = [seat for seat in _living_talkers(game) if seat not in spent]
    public_events = sum(entry.event.seen_by(None) for entry in game.log)
    return draft.chance(f"talk {public_events}").sample(bots, len(bots))


def _record(game: Game) -> Record:
    """Gather the public record. Nobody is held to the words of someone whom they replaced."""
    public, chronicle, names = game.state.view(None), Chronicle(game.log), game.standing.names
    declared = zip(public.board.claims, chronicle.standing(ev.Declared), strict=True)
    claims = [claim for claim, (_, then) in declared if then[claim.seat] == names[claim.seat]]
    heard = [
        said
        for understood, then in chronicle.standing(ge.Understood)
        for said in understood.statements
        if understood.hearer is None and then.get(said.speaker) == names.get(said.speaker)
    ]
    return Record(public, claims, heard)


def _said_since(game: Game, kind: type[ev.Event]) -> list[ge.BotSaid]:
    said = []
    for entry in reversed(game.log):
        if isinstance(entry.event, kind):
            break
        if isinstance(entry.event, ge.BotSaid):
            said.append(entry.event)
    return said


def _say(draft: Draft, remark: Remark | None, *, is_unasked: bool = False) -> None:
    """Record a remark. A game goes through all the wordings of a line before it repeats one."""
    if remark:
        uses = sum(old.line == remark.line for old in _said_since(draft.game, ge.Seated))
        draft.record(ge.BotSaid(uses, *remark, is_unasked=is_unasked))
