"""Outcomes as lines of the log, which holds no address, text or game secret."""

from pbem.game.model import Game, Member
from pbem.game.outcomes import Deed, Done, Ignored, Offered, Outcome, Refused, Why

_DEEDS = {
    Deed.OBEYED: "done",
    Deed.APPLIED: "asked to join or watch",
    Deed.OPENED_LOBBY: "opened a lobby",
    Deed.NOTED_BOUNCE: "a bounce",
    Deed.UNSUBSCRIBED: "unsubscribed",
    Deed.SUBSCRIBED: "subscribed",
    Deed.HELPED: "asked for help",
}
_WHYS = {
    Why.DUPLICATE: "a duplicate",
    Why.OWN_MAIL: "own mail",
    Why.AUTO_REPLY: "auto-reply mail",
    Why.LIST_MAIL: "list mail",
    Why.NO_SENDER: "no sender to answer",
    Why.NO_KEY: "old mail or spam, with no key",
    Why.FOREIGN_BOUNCE: "a bounce of no game's mail",
    Why.HARMLESS_BOUNCE: "a report of no failure of theirs",
    Why.NO_SUCH_GAME: "a reply to a game that is not in this home",
    Why.UNSUBSCRIBED: "its sender has unsubscribed",
    Why.ANSWERED_ENOUGH: "its sender has had their answers today",
    Why.KEPT_WAITING: "kept waiting, as its game is set aside",
    Why.NO_REQUEST: "a stranger who asks for nothing",
}


def name_of(game: Game, member: Member) -> str:
    return f"game {game.name}, {member.kind} {member.seat or ''}".strip()


def describe(outcome: Outcome, whose: str = "") -> str:
    match outcome:
        case Done(deed):
            what = _DEEDS[deed]
        case Offered(_, silently):
            what = f"asked{' silently' * silently} to choose"
        case Ignored(why):
            what = _WHYS[why] if why is Why.KEPT_WAITING else f"ignored: {_WHYS[why]}"
        case Refused(notice, silently):
            # Any other reason could give away a role, or what was ordered.
            reason = notice.key if notice.kind == "bad mail" else "an illegal or unclear order"
            what = f"refused{' silently' * silently}: {reason.replace('_', ' ')}"
    return f"{whose}: {what}" if whose else what
