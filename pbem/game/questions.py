"""What a member is being asked, by a menu or by their place in the game."""

from pbem.game import clocks
from pbem.game.model import Applicant, Game, Gone, Host, Member, Pending
from pbem.orders.menu import ANOTHER, Choice, Menu
from pbem.orders.model import Ask, Enter, Order, Plain, Readdress


def open_to(game: Game, member: Member) -> Pending | None:
    """Find a member's menu: the latest that was put to them, or else what their place asks."""
    if member.pending:
        return member.pending
    order: Order
    match member.place:
        case Applicant("move"):
            order = Readdress("this game")
        case Applicant("watch"):
            order = Enter("watch", game.name, "", member.preferences.language)
        case Applicant("play") if member.name:
            order = Enter("join", game.name, member.name, member.preferences.language)
        case Gone(moved_to=new) if new and member.place.has_other_games:
            return Pending(
                Menu("invitation", (Choice((Readdress("other games"),)),)), member.counter
            )
        case Host() if game.awaits_host:
            order = Ask("status")
        case _ if clocks.offers_to(game, member):
            order = Plain("take_over")
        case _ if asks_for_another(game, member):
            return Pending(ANOTHER, member.fresh_from)
        case _:
            return None
    return Pending(Menu("invitation", (Choice((order,)),)), 0)


def asks_for_another(game: Game, member: Member) -> bool:
    """Say whether a member's open question is if they want another game. Kept text is none."""
    if member.pending and member.pending.menu.heading != "kept":
        return False
    is_open = game.standing.over and not (game.standing.rematch or game.rematch_owed)
    return is_open and member in game.veterans and member.player.wants_another is None
