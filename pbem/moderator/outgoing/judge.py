"""The one judge of whether our mail works. Nothing else marks the outbox as failing.

It tells one address's trouble from ours. Mail that reaches anyone disproves an outage, so neither a
refusal nor a bounce is believed until the rest of the tick's evidence is in. If mail fails for two
people and reaches none, that is an outage, whatever the codes say.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Literal

from pbem.channels.mail.servers.transport import Outage, Rejected, Unanswered
from pbem.moderator.health import BOUNCING
from pbem.moderator.home import Home
from pbem.moderator.outgoing import bounces
from pbem.moderator.outgoing.queue import Envelope
from pbem.moderator.records.games import GameStore
from pbem.moderator.records.state import StateFile
from pbem.moderator.troubles import Troubles
from pbem.notify.allowances import PROBES, Tally

_MOST_DOUBTED = 30  # refusals with no success, after which no more mail is tried in this tick
_LONG_DOUBT = timedelta(hours=1)
_WINDOW = timedelta(hours=1)  # within which two bounces that blame our account are one outage
_KNOWN_BAD = timedelta(days=7)  # for which an address that has failed alone says nothing of us

Probe = Callable[[], bool]  # sends a test mail to ourselves, and says whether the server took it
_Verdict = Literal["theirs", "needs a probe", "blocked", "unreached"]


class Judge:
    """Weighs one tick's evidence, with the `Doubts` that earlier ticks have left."""

    def __init__(self, home: Home, state: StateFile, troubles: Troubles) -> None:
        self._home, self._state, self._troubles = home, state, troubles
        self._doubts, self._hashed = state.record.health.doubts, state.record.mailbox.hashed
        self._doubted: dict[str, Rejected] = {}  # by address
        self._believes = False  # that a refusal is about its recipient
        self._reached: set[str] = set()

    @property
    def is_bouncing(self) -> bool:
        outbox = self._troubles.condition("outbox")
        return outbox.is_down and outbox.cause in BOUNCING

    @property
    def is_in_doubt(self) -> bool:
        """Whether mail has been refused, with none to show that the fault is not ours."""
        return bool(self._doubted) and not (self._believes or self._is_down)

    @property
    def _is_down(self) -> bool:
        return not self._troubles.may_attempt("outbox", backs_off=False)

    def wants_a_witness(self, now: datetime) -> bool:
        """Say whether mail to someone else would tell a long outage from a few bad addresses."""
        outbox = self._troubles.condition("outbox")
        is_long = outbox.failures > 1 or now - (outbox.since or now) > _LONG_DOUBT
        is_open = self.is_in_doubt or (self.is_bouncing and bool(self._reached))
        return outbox.is_down and is_long and is_open

    def is_worth_trying(self, mail: Envelope) -> bool:
        return len(self._doubted) < _MOST_DOUBTED or self._believes or mail.may_fail

    def refusal_of(self, address: str) -> Rejected | None:
        """Give the refusal that an address has met in this tick, and that is not yet believed."""
        return self._doubted.get(address)

    def note_taken(self, address: str) -> None:
        self._believes = True
        self._reached.add(address)
        self._doubts.refused, self._doubts.unanswered = [], ""

    def note_outage(self, error: Outage) -> None:
        self._troubles.fail("outbox", error.cause, str(error))

    def counts_as_sent(self, address: str, error: Outage) -> bool:
        """Note a mail that may have gone. The second in a row is taken to have."""
        if not isinstance(error, Unanswered):
            return False
        is_second = self._doubts.unanswered == self._hashed(address)
        self._doubts.unanswered = "" if is_second else self._hashed(address)
        return is_second

    def blame_for(self, mail: Envelope, rejection: Rejected) -> Rejected | None:
        """Give what a refusal shows of its recipient. None while it may be our own fault."""
        if rejection.as_outage and mail.address not in self._doubted:
            self._believes = False  # a limit can be reached at any moment
        if self._believes:
            return rejection
        if mail.may_fail and not rejection.as_outage:
            return Rejected(rejection.status)  # which is too little to say that it is gone
        self._doubted[mail.address] = rejection
        return None

    def weigh_refusals(self, probe: Probe) -> bool:
        """Decide whose fault this tick's refusals were. True if they are their recipients'."""
        if not self.is_in_doubt:
            return bool(self._doubted) and not self._is_down
        doubts = self._doubts
        doubts.refused = sorted({*doubts.refused, *map(self._hashed, self._doubted)})
        *_, rejection = self._doubted.values()
        # A server that refuses a recipient has just agreed to our own address as one.
        needs_probe = rejection.after_data or rejection.as_outage
        self._believes = len(doubts.refused) == 1 and (not needs_probe or probe())
        if not self._believes:
            message = f"the SMTP server took none of our mail ({rejection.status})"
            self.note_outage(rejection.as_outage or Outage("refused", message))
        return self._believes

    def note_probe_bounced(self) -> None:
        self._doubts.bad = {}  # it was never their fault
        self._troubles.fail("outbox", "blocked", BOUNCING["blocked"])

    def weigh_bounces(self, games: GameStore, names: list[str], probe: Probe) -> None:
        """Stop sending if bounces show that our account is refused, or test it if they may."""
        if self.is_bouncing:  # they are more of those that showed it
            return
        verdict = self._verdict(bounces.gather(games.each(names), self._doubts), games)
        tally = Tally(self._state.record.mailbox.meters, self._home.now())
        if verdict in ("blocked", "unreached"):
            self._troubles.fail("outbox", verdict, BOUNCING[verdict])
        elif verdict == "needs a probe" and tally.spend(PROBES):
            probe()

    def _verdict(self, found: bounces.Gathering, games: GameStore) -> _Verdict:
        if not found.failed:
            return "theirs"
        if games.are_all_who_play(found.failed):  # then no other mail can clear us
            return "blocked" if found.blaming else "unreached"
        doubts, now = self._doubts, self._home.now()
        failed, blaming = set(map(self._hashed, found.failed)), map(self._hashed, found.blaming)
        doubts.bad = {who: at for who, at in doubts.bad.items() if now - _KNOWN_BAD < at <= now}
        doubts.blamed = {who: at for who, at in doubts.blamed.items() if now - _WINDOW < at <= now}
        doubts.blamed |= dict.fromkeys(set(blaming) - doubts.bad.keys(), now)
        was_tested = self._troubles.condition("outbox").state == "recovering"
        if was_tested and len(failed) < doubts.mailed:  # so other mail got through
            doubts.bad |= dict.fromkeys(failed, now)
            doubts.blamed = {}
        elif failed - doubts.bad.keys():
            if found.blaming and len(doubts.blamed) > 1:
                return "blocked"
            if found.fills_a_game or len(failed) == doubts.mailed > 1:
                return "unreached"
        return "needs a probe" if found.blaming or found.one_stands_alone else "theirs"

    def note_how_many_were_mailed(self) -> None:
        """Keep that for the next tick, which weighs their bounces against it."""
        self._doubts.mailed = len(self._reached) or self._doubts.mailed

    def close(self) -> None:
        self._troubles.succeed("outbox")
