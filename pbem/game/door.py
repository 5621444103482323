"""The only ways to change a game and to look at one."""

from typing import assert_never, overload

from pbem.errors import Refusal
from pbem.game import clocks
from pbem.game import commands as cmd
from pbem.game import events as ge
from pbem.game.draft import Draft
from pbem.game.hosting import conduct, host
from pbem.game.model import Game
from pbem.game.outcomes import Deed, Done, Outcome, Refused
from pbem.game.people import applicants, bbs, lobby, moving
from pbem.game.play import seating, soon
from pbem.game.play.flow import run_on
from pbem.game.replying import replies
from pbem.game.scene import Audience, PublicScene, Scene
from pbem.game.talk import pushes
from pbem.game.time import deadlines
from pbem.notice import Notice, refusal_notice
from pbem.rules.view import View


def handle(game: Game, command: cmd.Command) -> tuple[Game, Outcome]:
    """Carry out a command, whole or not at all. The game that is passed in is never changed."""
    draft = _begin(game, command)
    try:
        outcome = _carry_out(draft, command)
    except Refusal as refusal:
        draft, outcome = _begin(game, command), refusal
        if isinstance(command, cmd.Reply):
            outcome = replies.after_refusal(draft, command, refusal)
    if isinstance(outcome, Refusal):
        return draft.game, Refused(explain(game, outcome))
    if isinstance(outcome, Done):
        outcome = Done(outcome.deed, tuple(draft.effects), outcome.receipt)
    return draft.game, outcome


@overload
def observe(game: Game, audience: None) -> PublicScene: ...
@overload
def observe(game: Game, audience: Audience) -> Scene: ...
def observe(game: Game, audience: Audience) -> Scene:
    """Build what an audience sees, from the events that it may see and from nothing else."""
    standing = game.standing
    entries = [entry for entry in game.log if entry.event.seen_by(audience)]
    view = game.state.view(audience) if standing.names else View(game.cards, None)
    seen = (game.name, game.settings, entries, standing, view, clocks.deadline(game))
    if audience is not None:
        return Scene(*seen)
    return PublicScene(*seen, _hindsight(game) if standing.ended else entries)


def is_behind(game: Game, known: cmd.Known) -> bool:
    """Say whether `CatchUp` would change a game."""
    return conduct.is_behind(game, known)


def explain(game: Game, refusal: Refusal) -> Notice:
    """Turn a refusal into its notice, with names for its seat numbers."""
    seats = refusal.details.keys() & {"seat", "holder"}
    return refusal_notice(
        refusal, **{s: game.standing.names[int(refusal.details[s])] for s in seats}
    )


def _begin(game: Game, command: cmd.Command) -> Draft:
    draft = Draft(game, command.at, command.known)
    if isinstance(command, cmd.Reply):  # even a refused reply shows that its writer is there
        member = draft.game.member(command.member)
        member.wrote, member.answer_by = True, None
        draft.game.awaits_host &= not draft.game.is_host(member)
        soon.stop(member)
        if member.sees in draft.game.clocks and member.sees:
            draft.game.clocks[member.sees].answered = True
    return draft


def _carry_out(draft: Draft, command: cmd.Command) -> Outcome | Refusal:
    match command:
        case cmd.Reply():
            return replies.answer(draft, command)
        case cmd.Apply(_, person, order, names):
            applicants.apply(draft, order, person, names)
            return Done(Deed.APPLIED)
        case cmd.HostOrder(_, order):
            draft.game.awaits_host = False
            host.obey(draft, order)
            lobby.start_if_ready(draft)
        case cmd.ImportPushes(_, article, everyone):
            return Done(receipt=pushes.bring_in(draft, article.pushes, everyone=everyone))
        case cmd.Look(_, seat):
            host.announce_look(draft, seat)
        case cmd.RematchDealt(_, name):
            draft.game.rematch_owed, draft.game.another_by = False, None
            draft.record(ge.Rematch(name))
        case _ if isinstance(command, cmd.OfTheChannel):
            _hear_from_the_channel(draft, command)
        case _:
            _hear_of_a_person(draft, command)
    return Done()


def _hear_from_the_channel(draft: Draft, command: cmd.OfTheChannel) -> None:
    match command:
        case cmd.TimePasses():
            deadlines.pass_time(draft, command)
            if command.read_until:
                bbs.tell_of_the_unheard(draft, command.read_until)
        case cmd.Delivered():
            deadlines.delivered(draft, command)
        case cmd.Undeliverable():
            deadlines.undeliverable(draft, command)
        case cmd.Bounced():
            deadlines.bounced(draft, command)
        case cmd.Rewound():
            host.pause_as_rewound(draft)
        case _:
            assert_never(command)


def _hear_of_a_person(draft: Draft, command: cmd.OfAPerson) -> None:
    match command:
        case cmd.Unproven(_, member, offer):
            soon.stop_and_tell(draft, draft.game.member(member))
            if offer:
                moving.offer(draft, draft.game.member(member), offer)
        case cmd.Withdraw(_, person, why):
            seating.withdraw(draft, person, why)
            run_on(draft)
        case cmd.Erase(_, person, named_by):
            for member in named_by:
                draft.game.member(member).pending = None
            seating.erase(draft, person)
            run_on(draft)
        case cmd.CatchUp():
            conduct.catch_up(draft)
            run_on(draft)
        case cmd.Relocate(_, person, to):
            moving.relocate(draft, person, to)
        case cmd.HasOtherGames(_, member):
            moving.offer_other_games(draft.game.member(member))
        case cmd.OnBbs(_, member, ptt):
            bbs.settle_in(draft, draft.game.member(member), ptt)
        case _:
            assert_never(command)


def _hindsight(game: Game) -> list[ge.Entry]:
    """List what the end of a game makes public: all that each seat saw, but no whisper."""
    return [e for e in game.log if e.event.seen_by(None) or e.event.is_revealed_at_end]
