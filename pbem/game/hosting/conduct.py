"""Looking after a table's people: private words with the host, muting, bans and opt-outs."""

from pbem.errors import Refusal
from pbem.game import events as ge
from pbem.game.commands import Known, Reply
from pbem.game.draft import Draft
from pbem.game.model import Game, Kind, Member, PersonId
from pbem.game.outcomes import Barred, ForAdmin
from pbem.game.play import seating
from pbem.notice import Notice, SecretNotice
from pbem.orders import host_orders as ho
from pbem.orders.guard import check_talk

_GUESTS: tuple[Kind, ...] = ("applicant", "player", "reserve", "observer")


def host_plays(game: Game, writer: Member, reply: Reply) -> bool:
    """Say whether a note for the host would be read by someone who plays this game, or may."""
    host = game.host_unless(reply.known.opted_out)
    reader = host.person if host else reply.admin
    plays = any(m.kind in ("player", "reserve") or m.may_return for m in game.of_person(reader))
    return plays and reader != writer.person and not game.standing.over


def to_host(draft: Draft, writer: Member, text: str, admin: PersonId) -> None:
    details = {"speaker": writer.called, "text": text, "game": draft.game.name}
    if host := draft.host:
        draft.tell(host, Notice("note_for_host", {**details}, "message"))
    elif admin:
        draft.effects.append(ForAdmin(writer.id, Notice("note_for_admin", {**details}, "message")))
    else:
        raise Refusal("no_host", "text")
    draft.tell(writer, SecretNotice.receipt("sent_to_host" if host else "sent_to_admin"))


def tell(draft: Draft, order: ho.Tell) -> None:
    if not order.text:
        raise Refusal("nothing_to_say")
    check_talk(order.text)
    member = draft.game.named(order.name)
    if member.is_erased or member.person in draft.known.opted_out:
        raise Refusal("gets_no_mail", name=order.name)
    draft.tell(member, Notice("from_host", {"text": order.text}, "message"))


def mute(draft: Draft, name: str, *, is_muted: bool) -> None:
    member = draft.game.named(name)
    if draft.game.is_muted(member) == is_muted:
        raise Refusal("already_so" if is_muted else "nothing_to_lift", name=name)
    for same in draft.game.of_person(member.person):
        same.muted = is_muted
    draft.record(ge.Sanctioned("mute" if is_muted else "unmute", member.called))
    draft.tell(member, Notice.receipt("muted" if is_muted else "unmuted"))


def ban(draft: Draft, name: str, *, is_banned: bool) -> None:
    member, banned = draft.game.named(name), draft.known.banned
    if member.is_erased:
        raise Refusal("is_erased", name=name)
    if (member.person in banned) == is_banned:
        raise Refusal("already_so" if is_banned else "nothing_to_lift", name=name)
    if any(same.kind == "host" for same in draft.game.of_person(member.person)):
        raise Refusal("not_yourself")
    draft.effects.append(Barred(member.id, is_banned))
    draft.record(ge.Sanctioned("ban" if is_banned else "unban", member.called))
    draft.known = draft.known._replace(banned=banned ^ {member.person})
    catch_up(draft)


def catch_up(draft: Draft) -> None:
    """Act on bans and opt-outs. A seat that was dealt to someone who is banned stays theirs."""
    game, known = draft.game, draft.known
    for member in _unannounced(game, known):
        is_banned = member.person in known.banned
        draft.record(ge.Sanctioned("ban" if is_banned else "unban", member.name))
    for member in _barred(game, known):
        seating.dismiss(draft, member, "host")
        draft.tell(member, Notice("banned"))
    for member in _silent(game, known):
        seating.withdraw(draft, member.person, "unsubscribed")


def is_behind(game: Game, known: Known) -> bool:
    return bool(_unannounced(game, known) or _barred(game, known) or _silent(game, known))


def _unannounced(game: Game, known: Known) -> list[Member]:
    """List the players of whose ban, or of its end, the table has not been told."""
    players = () if game.standing.over else game.of_kind("player")
    return [m for m in players if (m.person in known.banned) != (m.name in game.standing.banned)]


def _barred(game: Game, known: Known) -> list[Member]:
    """List those who are banned, and have a place that is no dealt seat."""
    placed = () if game.standing.over else game.of_kind(*_GUESTS)
    return [member for member in placed if member.person in known.banned and not member.sees]


def _silent(game: Game, known: Known) -> list[Member]:
    """List those who have opted out, and have a place that they lose by that."""
    placed = (m for m in game.of_kind(*_GUESTS) if not (game.standing.over and m.kind == "player"))
    return [member for member in placed if member.person in known.opted_out]
