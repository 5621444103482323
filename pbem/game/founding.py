"""Making a game, afresh or as a rematch."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from pbem.game import events as ge
from pbem.game.commands import Known
from pbem.game.draft import Draft
from pbem.game.model import Applicant, Game, Host, PersonId, Player, Preferences, Settings
from pbem.game.outcomes import Deed, Done
from pbem.game.people import lobby
from pbem.rules.cards import FEWEST_SEATS, MOST_SEATS, Cards
from pbem.rules.deal import Deal


class Guest(NamedTuple):
    """A player or, with no name, the host. Whoever makes the game has checked the name."""

    name: str
    person: PersonId
    preferences: Preferences


class Plan(NamedTuple):
    name: str
    settings: Settings
    cards: Cards
    players: Sequence[Guest] = ()
    host: Guest | None = None
    deal: Deal | None = None
    follows: str = ""
    invited: Sequence[Guest] = ()  # each of whom has to confirm
    awaits_host: bool = False  # as anyone could have asked for it in their name


def found(plan: Plan, seed: str, at: datetime) -> tuple[Game, Done]:
    """Make a game that is dealt at once if its seats are full, and is a lobby until then."""
    game = Game(plan.name, plan.settings, seed, plan.cards)
    draft = Draft(replace(game, follows=plan.follows, awaits_host=plan.awaits_host), at, Known())
    for name, person, preferences in plan.players:
        draft.add(name, person, Player()).preferences = preferences
    if plan.host:
        draft.add("", plan.host.person, Host()).preferences = plan.host.preferences
    for name, person, preferences in plan.invited:
        draft.add(name, person, Applicant("play", invited=True)).preferences = preferences
    if draft.game.is_full and not plan.settings.start:
        lobby.start(draft, bots=plan.settings.bots, deal=plan.deal)
    else:
        joined = (ge.Joined(guest.name) for guest in plan.players)
        draft.record(ge.Opened(plan.settings.seats), *joined)
    return draft.game, Done(Deed.OPENED_LOBBY, tuple(draft.effects))


def plan_rematch(
    game: Game, name: str, persons: Mapping[PersonId, PersonId], banned: Collection[PersonId]
) -> Plan:
    """Plan a new deal for those who asked or, on the host's order, for all who stayed.

    `persons` says who each person will be in the new game. Anyone else is left out.
    """
    stayed = [member for member in game.members if member.person in persons]
    willing = (True,) if game.another_by else (True, None)
    players = [m for m in stayed if m.kind == "player" and m.player.wants_another in willing]
    players += (m for m in game.veterans if m.kind == "gone" and m.player.wants_another)
    players = [m for m in players if m.person in persons and m.person not in banned][:MOST_SEATS]
    players.sort(key=lambda member: member.seat or 0)
    guests = [
        Guest(member.name, persons[member.person], member.preferences)
        for member in (*players, *(m for m in stayed if m.kind == "host"))
    ]
    before = len(game.standing.names) or game.settings.seats
    had_bots = game.settings.bots or game.standing.bots
    seats = max(len(players), before if had_bots or not game.another_by else FEWEST_SEATS)
    setup = game.settings.setup if seats == before else None
    settings = replace(
        game.settings, seats=seats, bots=seats - len(players), setup=setup, start=None
    )
    host = guests.pop() if len(guests) > len(players) else None
    return Plan(
        name, settings, game.cards, guests, host, follows=game.name, awaits_host=game.awaits_host
    )
