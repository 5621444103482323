"""Looking after a table: private words with the host, and hiding, muting and banning."""

from msgspec.structs import replace

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game import seating
from pbem.game.draft import Draft
from pbem.game.model import Game, Member, PersonId
from pbem.game.outcomes import Barred, ForAdmin, Unsaid
from pbem.orders import host_orders as ho
from pbem.orders.guard import check_talk
from pbem.text.notice import Notice, SecretNotice


def host_plays(game: Game, writer: Member, admin: PersonId) -> bool:
    """Say whether a note for the host would be read by another player of this game."""
    reader = next((host.person for host in game.of_kind("host")), admin)
    plays = any(m.kind == "player" or m.may_return for m in game.of_person(reader))
    return plays and reader != writer.person and not game.standing.over


def to_host(draft: Draft, writer: Member, text: str, admin: PersonId) -> None:
    details = {"speaker": writer.called, "text": text, "game": draft.game.name}
    if hosts := draft.game.of_kind("host"):
        draft.tell(hosts[0], Notice("note_for_host", {**details}, "message"))
    elif admin:
        draft.effects.append(ForAdmin(writer.id, Notice("note_for_admin", {**details}, "message")))
    else:
        raise Refusal("no_host", "text")
    draft.tell(writer, SecretNotice.receipt("sent_to_host" if hosts else "sent_to_admin"))


def tell(draft: Draft, order: ho.Tell) -> None:
    if not order.text:
        raise Refusal("nothing_to_say")
    check_talk(order.text)
    draft.tell(draft.game.named(order.name), Notice("from_host", {"text": order.text}, "message"))


def hide(draft: Draft, order: ho.Hide) -> None:
    """Take a remark's text out of the log, with whatever bots made of it."""
    log = draft.game.log
    draft.effects.append((_hide_among_dead if order.among_dead else _hide)(log, order.number))
    draft.record(ge.Hid(order.number, order.among_dead))


def _hide(log: list[ge.Entry], number: int) -> Unsaid:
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
    return Unsaid(at, user)


def _hide_among_dead(log: list[ge.Entry], number: int) -> Unsaid:
    """Hide a remark of the graveyard. Until the end opens that, the host is told nothing of it."""
    for opened_at, entry in enumerate(log):
        room = entry.event
        if isinstance(room, ge.RoomOpened) and 0 < number <= len(room.remarks):
            remarks = list(room.remarks)
            moment, said = remarks[number - 1]
            remarks[number - 1] = moment, ge.Removed(said.name)
            log[opened_at] = replace(entry, event=ge.RoomOpened(tuple(remarks)))
            for at, first in enumerate(log):
                if isinstance(first.event, ge.SaidAmongDead) and first.event.number == number:
                    log[at] = replace(first, event=replace(first.event, text=""))
            return Unsaid(opened_at)
    raise Refusal("no_such_remark", number=f"G{number}")


def mute(draft: Draft, name: str, *, is_muted: bool) -> None:
    member = draft.game.named(name)
    if draft.game.is_muted(member) == is_muted:
        raise Refusal("already_so" if is_muted else "nothing_to_lift", name=name)
    for same in draft.game.of_person(member.person):
        same.muted = is_muted
    draft.record(ge.Sanctioned("mute" if is_muted else "unmute", name))
    draft.tell(member, Notice.receipt("muted" if is_muted else "unmuted"))


def ban(draft: Draft, name: str, *, is_banned: bool) -> None:
    member = draft.game.named(name)
    if member.banned == is_banned:
        raise Refusal("already_so" if is_banned else "nothing_to_lift", name=name)
    if any(same.kind == "host" for same in draft.game.of_person(member.person)):
        raise Refusal("not_yourself")
    draft.effects.append(Barred(member.id, is_banned))
    if draft.game.standing.over:
        draft.record(ge.Sanctioned("ban" if is_banned else "unban", name))
    set_ban(draft, member.person, is_banned=is_banned)


def set_ban(draft: Draft, person: PersonId, *, is_banned: bool) -> None:
    """Keep a person out of any new place. A seat that was dealt to them stays theirs."""
    game = draft.game
    selves = game.of_person(person)
    known = [member for member in selves if member in game.people]
    if known and not game.standing.over:
        draft.record(ge.Sanctioned("ban" if is_banned else "unban", known[-1].called))
    for member in selves:
        member.banned = is_banned
        if is_banned and member.sees:
            member.player.wants_another = False
        elif is_banned and member.kind not in ("host", "gone") and not game.standing.over:
            seating.dismiss(draft, member, "host")
            draft.tell(member, Notice("banned"))
