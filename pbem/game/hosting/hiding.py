"""Taking a remark, a whisper or a name out of a game's log. The host is shown none of them."""

from typing import TypeVar

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.model import Member
from pbem.game.outcomes import ForgetReceipts, Unnamed, Unsaid
from pbem.game.people.applicants import names_of_others
from pbem.notice import Notice
from pbem.orders import host_orders as ho
from pbem.orders.names import heirs_of, is_fit_name, stand_in_names
from pbem.rules import events as ev

E = TypeVar("E", bound=ev.Event)
_NAMED = (
    *(ge.Joined, ge.Left, ge.Said, ge.Pushed, ge.Removed, ge.SaidAmongDead),
    *(ge.Sanctioned, ge.WantsAnother),
)


def hide(draft: Draft, order: ho.Hide) -> None:
    for room, number in order.remarks:
        if room == "G":
            _hide_among_dead(draft, number)
        elif room == "W":
            _hide_whisper(draft, number)
        else:
            _hide_remark(draft, number)


def _hide_remark(draft: Draft, number: int) -> None:
    log = draft.game.log
    talk = [
        at for at, e in enumerate(log) if isinstance(e.event, ge.TALK) and e.event.seen_by(None)
    ]
    said = log[talk[number - 1]].event if 0 < number <= len(talk) else None
    if not isinstance(said, ge.Said | ge.Pushed):
        raise Refusal("no_such_remark", number=number)
    at, user = talk[number - 1], said.user if isinstance(said, ge.Pushed) else ""
    log[at] = replace(log[at], event=ge.Removed(said.name or user))
    for entry in log[at + 1 : at + 2]:
        if isinstance(entry.event, ge.Understood):
            log[at + 1] = replace(entry, event=ge.Understood(()))
    draft.effects.append(Unsaid(at, user))
    draft.record(ge.Hid(number))


def _hide_among_dead(draft: Draft, number: int) -> None:
    """Until the end opens the graveyard, even a refusal would show how much was said there."""
    log, is_blind = draft.game.log, not draft.game.standing.ended
    count = sum(isinstance(entry.event, ge.SaidAmongDead) for entry in log)
    if not number or (number > count and not is_blind):
        raise Refusal("no_such_remark", number=f"G{number}")
    for at, entry in enumerate(log):
        event = entry.event
        if isinstance(event, ge.SaidAmongDead) and event.number == number:
            log[at] = replace(entry, event=replace(event, text=""))
        elif isinstance(event, ge.RoomOpened):
            remarks = list(event.remarks)
            moment, said = remarks[number - 1]
            remarks[number - 1] = moment, ge.Removed(said.name)
            log[at] = replace(entry, event=ge.RoomOpened(tuple(remarks)))
            draft.effects.append(Unsaid(at))
    draft.record(ge.Hid(number, among_dead=True, is_blind=is_blind))


def _hide_whisper(draft: Draft, number: int) -> None:
    log = draft.game.log
    sent = [(at, e.event) for at, e in enumerate(log) if isinstance(e.event, ev.WhisperText)]
    if not 0 < number <= len(sent):
        raise Refusal("no_such_remark", number=f"W{number}")
    place, whisper = sent[number - 1]
    emptied = replace(whisper, text="", tip="")
    log[place] = replace(log[place], event=emptied)
    for at, entry in enumerate(log):
        event = entry.event
        if isinstance(event, ge.Understood) and event.hearer == whisper.target:
            left = tuple(one for one in event.statements if one.speaker != whisper.seat)
            log[at] = replace(entry, event=replace(event, statements=left))
        elif isinstance(event, ge.WhispersOpened):
            whispers = (*event.whispers[: number - 1], emptied, *event.whispers[number:])
            log[at] = replace(entry, event=ge.WhispersOpened(whispers))
            draft.effects.append(Unsaid(at))
    draft.effects += (ForgetReceipts(m.id) for m in draft.game.members if m.seat == whisper.seat)
    draft.record(ge.HidWhisper(number))


def hide_name(draft: Draft, order: ho.HideName) -> None:
    """Give someone a neutral name, in the whole log. What others wrote of them stays."""
    member = draft.game.named(order.name)
    heirs = {
        other.name: other for other in draft.game.members if other.name in heirs_of(member.name)
    }
    for one in (member, *heirs.values()):
        _unname(draft, one)


def _unname(draft: Draft, member: Member) -> None:
    game = draft.game
    taken = [*names_of_others(game, ""), *(other.called for other in game.members)]
    new = next((n for n in stand_in_names(game.settings.language) if is_fit_name(n, taken)), None)
    if not (member.name and new):
        raise Refusal("nothing_to_lift", name=member.called)
    old = {member.name}
    for at in reversed(range(len(game.log))):
        if isinstance(event := game.log[at].event, ge.Renamed) and event.to in old:
            old.add(event.name)
        game.log[at] = replace(game.log[at], event=_renamed(event, old, new))
    for same in game.members:
        same.name = new if same.name in old else same.name
    draft.effects.append(Unnamed(tuple(old), new))
    draft.record(ge.HidName(new))
    draft.tell(member, Notice.of("name_hidden", name=new))


def _renamed(event: E, old: set[str], new: str) -> E:
    def called(name: str) -> str:
        return new if name in old else name

    match event:
        case ge.Seated(names):
            return replace(event, names=tuple(map(called, names)))
        case ge.Renamed(name, to):
            return replace(event, name=called(name), to=called(to))
        case ge.Replaced(_, str(by)):
            return replace(event, by=called(by))
        case ge.HidName(to):
            return replace(event, to=called(to))
        case ge.RoomOpened(remarks):
            return replace(event, remarks=tuple((at, _renamed(s, old, new)) for at, s in remarks))
    return replace(event, name=called(event.name)) if isinstance(event, _NAMED) else event
