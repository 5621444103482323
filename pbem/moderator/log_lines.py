"""Outcomes as lines of the log, which holds no address, text or game secret."""

from pbem.game.model import Game, Member
from pbem.game.outcomes import Asked, Deed, Done, Ignored, Outcome, Refused, Why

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
    Why.NO_REQUEST: "a stranger who asks for nothing",
}
# Any other reason could give away a role, or what was ordered.
_HARMLESS_REASONS = (
    *("no_order", "stale", "too_many_mails", "repeats", "too_big", "too_complex", "unreadable"),
    *(
        "no_key",
        "wrong_address",
        "no_such_game",
        "may_not_host",
        "game_exists",
        "encrypted",
        "winmail",
        "already_in",
    ),
)


def name_of(game: Game, member: Member) -> str:
    return f"game {game.name}, {member.kind} {member.seat or ''}".strip()


def describe(outcome: Outcome, whose: str = "") -> str:
    match outcome:
        case Done(deed):
            what = _DEEDS[deed]
        case Asked(_, silently):
            what = f"asked{' silently' * silently} to confirm"
        case Ignored(why):
            what = f"ignored: {_WHYS[why]}"
        case Refused(notice, silently):
            reason = "no_order" if notice.key.startswith("no_order") else notice.key
            reason = reason if reason in _HARMLESS_REASONS else "an illegal or unclear order"
            what = f"refused{' silently' * silently}: {reason.replace('_', ' ')}"
    return f"{whose}: {what}" if whose else what
