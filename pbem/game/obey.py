"""Carrying out the orders of one keyed mail: all of them, or none."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from pbem.errors import Refusal
from pbem.forum.pushes import Article
from pbem.game import board_talk, clock, flow, host, lobby, profile, seating
from pbem.game import events as te
from pbem.game.model import Person, Queued
from pbem.game.table import Table
from pbem.orders import model as om
from pbem.orders.guard import check_talk
from pbem.orders.parse import Reading, parse, text_of
from pbem.orders.spell import spell
from pbem.orders.words import HOST, VALUES
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules.legal import complete
from pbem.rules.play import decide
from pbem.text.fold import shorten
from pbem.text.meter import Meter
from pbem.text.note import Note


def read_orders(table: Table, person: Person, text: str) -> Reading:
    declaring = person.kind == "player" and person.seat in table.awaited
    reading = parse(
        text,
        table.roster,
        writer=person.name,
        declaring=declaring and table.state.board.decision == "declare",
        outsider=person.kind in ("applicant", "reserve", "observer", "gone"),
    )
    if person.kind == "applicant" and not text.strip():
        reading.orders.append(om.Plain("confirm"))
    return reading


def obey(
    table: Table, person: Person, reading: Reading, *, fresh: bool, article: Article | None = None
) -> None:
    """`fresh` is whether the mail bore the person's current key.

    On success the table's people are new objects; on `Refusal` nothing has changed.
    """
    if not reading.orders:
        raise Refusal("no_confirmation" if person.kind == "applicant" else "no_order")
    draft = table.draft()
    at = next(at for at, other in enumerate(table.game.people) if other is person)
    _Mail(draft, draft.game.people[at], fresh, article).run(reading)
    table.adopt(draft)


def explain(table: Table, refusal: Refusal) -> Note:
    """The refusal as a note, with names for its seat numbers."""
    seats = refusal.details.keys() & {"seat", "holder"}
    return Note.of(refusal, **{f: table.standing.names[int(refusal.details[f])] for f in seats})


@dataclass
class _Mail:
    table: Table
    person: Person
    fresh: bool
    article: Article | None

    def run(self, reading: Reading) -> None:
        orders = list(dict.fromkeys(reading.orders))
        for text in filter(None, map(text_of, orders)):
            check_talk(text)
        if self.person.kind == "applicant":
            if not self._apply(orders):
                return
            orders = [o for o in orders if not isinstance(o, om.Enter) and o != om.Plain("confirm")]
        moves = self._moves(orders)
        for order in self._in_sequence(orders, moves):
            if order is next(iter(moves), None):
                self._play(moves)
            elif not isinstance(order, mv.Move):
                self._other(order)
        if reading.ignored:
            ignored = shorten(" / ".join(reading.ignored[:40]), 80)
            self.person.tell("secret.ignored", text=ignored)
        lobby.start_if_full(self.table)
        flow.run_on(self.table)

    def _apply(self, orders: Sequence[om.Order]) -> bool:
        """Any order but a no confirms: it came from their address with their key."""
        if om.Plain("leave") in orders:
            self._other(om.Plain("leave"))
            return False
        if self.person.wants == "move":
            profile.move(self.table, self.person)
            return False
        for order in orders:
            if isinstance(order, om.Enter) and order.rest:
                profile.change(self.table, self.person, om.Set("name", order.rest))
            elif isinstance(order, om.Set) and order.setting == "name":
                profile.change(self.table, self.person, order)
        self.person.notes = [note for note in self.person.notes if note.kind != "set_name"]
        lobby.admit(self.table, self.person)
        return True

    def _moves(self, orders: Sequence[om.Order]) -> list[mv.Move]:
        """One move, or a check and then its declaration."""
        moves = [order for order in orders if isinstance(order, mv.Move)]
        moves.sort(key=lambda move: isinstance(move, mv.Declare))
        match moves:
            case [] | [_] | [mv.Check(), mv.Declare("truth" | "lie")]:
                return moves
            case [mv.Check(), mv.Declare()]:
                raise Refusal("look_first")
        raise Refusal("one_action")

    def _in_sequence(self, orders: Sequence[om.Order], moves: list[mv.Move]) -> list[om.Order]:
        """As written, but with last words before a move that would silence them."""
        final = False
        if moves:
            seat, state = self._ready_for(moves[0]), self.table.state
            events = decide(state, seat, moves[0])
            final = state.board.last_round or any(isinstance(e, ev.Died) for e in events)

        def rank(order: om.Order) -> int:
            if order == om.Plain("leave"):
                return 3
            if isinstance(order, om.Queue):
                return 2
            return int(final and isinstance(order, mv.Move))

        return sorted(orders, key=rank)

    def _seat(self) -> int:
        """Of a living player in a game that is being played."""
        if self.table.standing.over:
            raise Refusal("game_over")
        if self.person.kind != "player":
            raise Refusal("no_longer_in" if self.person.kind == "gone" else "not_a_player")
        if self.person.seat not in self.table.state.board.living or not self.person.seat:
            raise Refusal("you_are_dead")
        return self.person.seat

    def _ready_for(self, move: mv.Move) -> int:
        seat = self._seat()
        if not self.table.standing.running:
            raise Refusal("paused" if self.table.standing.paused else "in_recess")
        if not self.fresh and self._is_open(seat, move):
            raise Refusal("stale")
        return seat

    def _is_open(self, seat: int, move: mv.Move) -> bool:
        table = self.table
        return seat in table.awaited and table.state.board.decision == mv.decision_of(move)

    def _spell(self, move: mv.Move) -> str:
        return shorten(spell(move, self.table.standing.names, self.person.language), 60)

    def _play(self, moves: list[mv.Move]) -> None:
        seat = self._ready_for(moves[0])
        for move in moves:
            move = complete(self.table.state.view(seat), move)
            secret = isinstance(move, mv.Declare | mv.Whisper)
            self.person.tell("secret.done" if secret else "done", order=self._spell(move))
            flow.make(self.table, seat, move)
        self.person.fruitless = Meter()  # no responder makes a move
        self.fresh = False  # the key was for the decision that has just closed

    def _other(self, order: om.Order) -> None:
        table, person = self.table, self.person
        if person.kind == "gone" and not isinstance(order, om.Enter):
            raise Refusal("no_longer_in")
        match order:
            case om.Say(text):
                if not (person.kind == "player" and table.standing.in_lobby):
                    self._seat()
                table.record(te.Said(person.name, text))
                person.tell("said")
            case om.Queue(move):
                self._queue(move)
            case om.Ask(page):
                person.pages = list(dict.fromkeys([*person.pages, page]))
            case om.Set():
                profile.change(table, person, order)
            case om.Host():
                self._host(order)
            case om.Enter("join" | "watch", game) if game.lower() in ("", table.game.name.lower()):
                lobby.apply(table, order, person.address, person.name)
            case om.Enter():
                raise Refusal("write_afresh")
            case om.Plain("extend"):
                self._seat()
                clock.extend(table, person, table.game.settings.turn)
                person.tell("extended", left=clock.EXTENSIONS - person.extensions)
            case om.Plain("leave"):
                if table.standing.over:
                    raise Refusal("game_over")
                seating.dismiss(table, person, "resigned")
                person.tell("left")
            case om.Plain("confirm") if person.kind == "reserve":
                seating.accept(table, person)
            case _:
                person.tell("nothing_to_change")

    def _queue(self, move: mv.Move | None) -> None:
        seat, person = self._seat(), self.person
        if move is None:
            person.queue = {}
            person.tell("secret.queue_cancelled")
            return
        decision = mv.decision_of(move)
        is_open = self._is_open(seat, move) and self.table.standing.running
        if is_open and not self.fresh and decision != "declare":
            # It would run at once, on a table its writer has not seen.
            raise Refusal("queue_too_late")
        complete(self.table.state.view(seat), move, ahead=True)
        person.queue[decision] = Queued(move, len(self.table.state.board.living))
        kind = "secret.queued_standing" if decision == "declare" else "secret.queued"
        person.tell(kind, order=self._spell(move))

    def _host(self, order: om.Host) -> None:
        table, person = self.table, self.person
        if not table.is_host(person):
            raise Refusal("not_host")
        if order.verb != "pushes":
            host.command(table, order)
            person.tell("host_done", order=HOST.printed(order.verb, person.language))
        elif self.article is None or not self.article.pushes:
            raise Refusal("no_pushes")
        else:
            everyone = VALUES.meaning(order.argument) == "all"
            result = board_talk.bring_in(table, self.article.pushes, everyone=everyone)
            person.tell("pushes_in", **asdict(result))
            for gap in dict.fromkeys(self.article.gaps):
                person.tell(f"pushes_{gap}")
