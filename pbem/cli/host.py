from typing import NamedTuple

import click

from pbem.admin.hosting import give_order, set_ban
from pbem.admin.posts import print_named
from pbem.cli.common import ADDRESS
from pbem.errors import BadInput
from pbem.moderator.home import Home
from pbem.orders.host_orders import HostVerb
from pbem.render.words import words_in


class _Verb(NamedTuple):
    help: str
    usage: str = ""


_VERBS: dict[HostVerb, _Verb] = {
    "start": _Verb("Start a lobby's game now. With `bots`, bots fill the empty seats.", "[bots]"),
    "pause": _Verb("Stop the clock and all moves."),
    "resume": _Verb("Go on after a pause or a recess, with a fresh clock."),
    "extend": _Verb("Put the open deadline off. Default: by one turn.", "[LENGTH]"),
    "skip": _Verb("Close the open decision as if time had run out.", "[PLAYER]"),
    "replace": _Verb(
        "Offer a seat to the waiting list, or to someone you name.", "PLAYER ['NAME <ADDRESS>']"
    ),
    "resend": _Verb("Mail one person, or all, their view or invitation again.", "[PLAYER]"),
    "announce": _Verb("Tell the table something.", "TEXT"),
    "undo": _Verb("Go back to the last decision made by a person."),
    "abort": _Verb("End a game with no result, revealing nothing."),
    "rematch": _Verb("Deal a finished game's players a new one, in the next tick."),
    "set": _Verb("Change the pace, bot talk, or a lobby's seats, bots or start.", "SETTING VALUE"),
    "tell": _Verb("Write to one person in private.", "PLAYER TEXT"),
    "hide": _Verb("Remove remarks or whispers by their numbers, or a name.", "N…|name PLAYER"),
    "mute": _Verb("Stop a player's talk. They still move.", "PLAYER"),
    "unmute": _Verb("Let a player talk again.", "PLAYER"),
    "ban": _Verb("Keep a player out of any new place in this home's games.", "PLAYER"),
    "unban": _Verb("Let a player in again.", "PLAYER"),
    "invite": _Verb("Hold a seat of a lobby for someone, and ask them.", "NAME ADDRESS"),
    "remove": _Verb("Take someone out of a lobby, or off the waiting list.", "PLAYER"),
    "post": _Verb(
        "Print a post, ready to paste.", "rules|recruit|round N|reveal|standings [FORMAT]"
    ),
    "rule": _Verb("After the end, rule on a card that has only its own text.", "PLAYER won|lost"),
    "pushes": _Verb("Have the pushes read under an article posted by hand.", "AID [BOARD]"),
    "show": _Verb("While a card asks: show something.", "PLAYER|all role|faction|hand|mark WHOSE"),
    "move": _Verb("While a card asks: move a mark.", "MARK PLAYER"),
    "reveal": _Verb("While a card asks: turn a role face up.", "PLAYER"),
    "kill": _Verb("While a card asks: kill, in its player's name.", "PLAYER"),
    "protect": _Verb("While a card asks: protect from the next kill.", "PLAYER"),
    "time": _Verb("While a card asks: add or remove a time symbol.", "add|remove [N]"),
    "done": _Verb("Go on, once a card has been carried out."),
    "handle": _Verb("Have a player pinged in the game's channel.", "PLAYER @NAME|NUMBER|off"),
    "link": _Verb("Make pushes by a PTT id a player's table talk.", "PLAYER PTT_ID"),
}

_AS_WORDS = {"ignore_unknown_options": True}  # as in `time GAME -1`


@click.group()
def host() -> None:
    """Pause, skip, replace, undo and more.

    The table is told of each change, and you see no secret.
    """


def _add(verb: HostVerb, about: _Verb) -> None:
    arguments: list[click.Parameter] = [click.Argument(["game"])]
    if about.usage:
        arguments.append(click.Argument(["words"], nargs=-1, metavar=about.usage))

    @host.command(
        verb,
        help=about.help,
        params=arguments,
        context_settings=_AS_WORDS if verb == "time" else {},
    )
    @click.pass_obj
    def command(home: Home, game: str, words: tuple[str, ...] = ()) -> None:
        rest = "confirm" if verb == "abort" else " ".join(words).strip()
        if verb == "post":
            click.echo(print_named(home, game, rest), nl=False)
            return
        advice = give_order(home, game, verb, rest)
        told = "them" if verb in ("tell", "invite", "remove", "resend") else "the table"
        if verb == "handle":
            click.echo("Done.")
        elif verb != "pushes":
            click.echo(f"Done. The next tick tells {told}.")
        for notice in advice:
            click.echo(words_in("en").notice(notice))
        if verb == "undo":
            click.echo("Queues are cleared. Cards that were seen cannot be unseen.")
            click.echo(
                f"If this reopens a round that you posted: pbem transcript {game} --post correction"
            )


for _verb, _about in _VERBS.items():
    _add(_verb, _about)


@click.command()
@click.argument("address", type=ADDRESS)
@click.pass_obj
def ban(home: Home, address: str) -> None:
    """Keep an address from joining, watching or substituting in any game."""
    is_new = set_ban(home, address, is_banned=True)
    click.echo("Banned." if is_new else "That address was banned already.")
    click.echo("A seat that was dealt to them stays theirs; `pbem host replace` takes it away.")


@click.command()
@click.argument("address", type=ADDRESS)
@click.pass_obj
def unban(home: Home, address: str) -> None:
    """Let a banned address in again."""
    if not set_ban(home, address, is_banned=False):
        raise BadInput(f"{address} is not banned")
    click.echo("The ban is lifted.")
