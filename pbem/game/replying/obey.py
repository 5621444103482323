"""Carrying out the orders in one member's reply. Any refusal undoes them all."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import Struct

from pbem.errors import Refusal
from pbem.forum.pushes import PushList
from pbem.game.commands import Reply
from pbem.game.draft import Draft
from pbem.game.hosting import conduct, host
from pbem.game.model import Applicant, Member, PersonId, Queued
from pbem.game.outcomes import ShowPage
from pbem.game.people import applicants, moving, profile
from pbem.game.play import another, flow, seating
from pbem.game.talk import pushes, rooms
from pbem.game.time import deadlines, pace
from pbem.notice import Notice, SecretNotice
from pbem.orders import host_orders as ho
from pbem.orders import model as om
from pbem.orders.guard import check_talk
from pbem.orders.menu import ANOTHER
from pbem.orders.spell import spell
from pbem.orders.words import HOST
from pbem.rules import events as ev
from pbem.rules import moves as mv
from pbem.rules.legal import complete
from pbem.rules.play import decide
from pbem.text.fold import shorten

_TAKE_OVER = om.Plain("take_over")


def obey(draft: Draft, reply: Reply, orders: Sequence[om.Order]) -> None:
    member = draft.game.member(reply.member)
    is_fresh = member.is_fresh(reply.counter)
    _Orders(draft, member, reply.counter, is_fresh, reply.article, reply.admin).run(orders)


class _Orders(Struct):
    draft: Draft
    member: Member
    counter: int  # of the message that the reply answers
    fresh: bool  # whether the reply answers a message about the decision that is open now
    article: PushList | None
    admin: PersonId

    def run(self, written: Sequence[om.Order]) -> None:
        orders = list(dict.fromkeys(written))
        if any(order.adds_up and written.count(order) > 1 for order in orders):
            raise Refusal("order_twice")
        _refuse_contradictions(orders)
        for order in orders:
            _check_text(order)
            rooms.check_mute(self.draft.game, self.member, order)
        if isinstance(self.member.place, Applicant):
            orders = self._settle_application(self.member.place, orders)
        if self.member.kind == "gone" and _TAKE_OVER in orders:
            orders = [_TAKE_OVER]  # anything else was written without sight of the table
        moves = _moves_among(orders)
        was_over = self.draft.game.standing.over
        for order in self._in_sequence(orders, moves):
            if order == ho.EndHand() and self.draft.game.standing.over and not was_over:
                continue  # the act above it has ended the game
            if order is next(iter(moves), None):
                self._play(moves)
            elif not isinstance(order, mv.Move):
                self._other(order)

    def _tell(self, notice: Notice) -> None:
        self.draft.tell(self.member, notice)

    def _settle_application(self, asked: Applicant, orders: list[om.Order]) -> list[om.Order]:
        """Admit an applicant who asks for just that, and give the orders that remain.

        Nothing else will do, as a mistyped address sends our menu to a stranger.
        """
        draft, member = self.draft, self.member
        if om.Plain("leave") in orders or om.DECLINE in orders:
            return [om.Plain("leave")]
        if asked.wish == "move":
            if om.Readdress("this game") not in orders:
                raise Refusal("no_order", "mail")
            moving.move(draft, member, asked.moving_from)
            return []
        entries = [o for o in orders if isinstance(o, om.Enter) and self._is_for_this_game(o)]
        names = [name for order in orders if (name := _name_in(order))]
        to_play = entries[0].how == "join" if entries else asked.wish == "play"
        if to_play and names and names[-1] != member.name:
            profile.rename(draft, member, names[-1])
        if entries:
            applicants.admit(draft, member, to_play=to_play)
            return [order for order in orders if not _name_in(order) and order not in entries]
        if names:
            self._tell(Notice.of("set_name", value=member.name))
        elif not all(isinstance(order, om.Ask) for order in orders):
            raise Refusal("no_order", "mail")
        return [order for order in orders if isinstance(order, om.Ask)]

    def _is_for_this_game(self, order: om.Enter) -> bool:
        return order.how != "new" and order.game.lower() in ("", self.draft.game.name.lower())

    def _in_sequence(self, orders: Sequence[om.Order], moves: list[mv.Move]) -> list[om.Order]:
        """Keep the orders as written, but put last words before a move that would silence them."""
        final = False
        if moves:
            seat, state = self._seat_ready_for(moves[0]), self.draft.game.state
            events = decide(state, seat, moves[0])
            final = state.board.last_round or any(isinstance(e, ev.Died) for e in events)

        def rank(order: om.Order) -> int:
            if order == om.Plain("leave"):
                return 3
            if isinstance(order, om.Queue):
                return 2
            return int(final and isinstance(order, mv.Move))

        return sorted(orders, key=rank)

    def _living_seat(self) -> int:
        """Give the writer's seat, or refuse unless they are alive in a game that goes on."""
        game, member = self.draft.game, self.member
        if game.standing.over:
            raise Refusal("game_over")
        if member.kind != "player":
            raise Refusal("no_longer_in" if member.kind == "gone" else "not_a_player")
        if member.seat not in game.state.board.living or not member.seat:
            raise Refusal("you_are_dead")
        return member.seat

    def _seat_ready_for(self, move: mv.Move) -> int:
        seat, standing = self._living_seat(), self.draft.game.standing
        if not standing.running:
            raise Refusal("paused" if standing.paused else "in_recess")
        if not self.fresh and self._is_open(seat, move):
            raise Refusal("stale", "mail")
        return seat

    def _is_open(self, seat: int, move: mv.Move) -> bool:
        game = self.draft.game
        return seat in game.awaited and game.state.board.decision == mv.decision_of(move)

    def _spell(self, move: mv.Move) -> str:
        names = self.draft.game.standing.names
        return shorten(spell(move, names, self.member.preferences.language), 60)

    def _play(self, moves: list[mv.Move]) -> None:
        seat = self._seat_ready_for(moves[0])
        for move in moves:
            flow.make_for(self.draft, self.member, seat, move)
        self.fresh = False  # the reply was for the decision that has just closed

    def _other(self, order: om.NoMove) -> None:
        if self.member.kind == "gone" and not self._is_open_to_the_gone(order):
            raise Refusal("no_longer_in")
        if isinstance(order, ho.Host):
            self._host(order)
        else:
            self._of_a_member(order)

    def _of_a_member(self, order: om.OfAMember) -> None:
        draft, member = self.draft, self.member
        match order:
            case om.Say(text):
                rooms.say(draft, member, text, self.counter)
            case om.ToHost(text):
                conduct.to_host(draft, member, text, self.admin)
            case om.Note() | om.ClearNotes():
                profile.keep_note(draft, member, order.words)
            case om.Away(seconds):
                self._living_seat()
                pace.announce_absence(draft, member, seconds)
            case om.Queue(move):
                self._queue(move)
            case om.Ask(page):
                draft.effects.append(ShowPage(member.id, page))
            case om.Set():
                profile.change(draft, member, order)
            case om.Enter():
                self._enter(order)
            case om.Readdress():
                moving.move_other_games(draft, member)
            case om.Plain(word):
                self._plain(word)
            case om.Pick():
                raise Refusal("nothing_to_confirm")
            case _:
                assert_never(order)

    def _is_open_to_the_gone(self, order: om.Order) -> bool:
        if isinstance(order, om.Say) or order in ANOTHER.orders:
            return self.member.has_played and self.draft.game.standing.over
        is_about_them = isinstance(order, om.Enter | om.ToHost | om.Readdress)
        return is_about_them or order in (_TAKE_OVER, om.DECLINE)

    def _enter(self, order: om.Enter) -> None:
        if not self._is_for_this_game(order):
            raise Refusal("write_afresh")
        applicant = applicants.apply(self.draft, order, self.member.person, [self.member.name])
        if self.member.kind == "host":  # their reply has already proved who they are
            applicant.wrote = True
            applicants.admit(self.draft, applicant, to_play=order.how == "join")
            self._tell(Notice("host_joined"))

    def _plain(self, word: om.Word) -> None:
        draft, member = self.draft, self.member
        match word:
            case "extend":
                self._living_seat()
                deadlines.extend(draft, member, draft.game.settings.turn)
                self._tell(
                    Notice.of("extended", left=deadlines.EXTENSIONS - member.player.extensions)
                )
            case "leave":
                if draft.game.standing.over:
                    raise Refusal("game_over")
                seating.dismiss(draft, member, "resigned")
                self._tell(Notice("left"))
            case "take_over" if member.kind == "reserve":
                seating.accept(draft, member)
            case "take_over" if member.kind == "gone":
                seating.take_back(draft, member)
            case "take_over" if member.sees in draft.game.standing.away:  # "I am back"
                pace.announce_absence(draft, member, 0)
            case "again" | "not_again":
                another.answer(draft, member, wants=word == "again")
            case "decline":
                self._tell(Notice.receipt("declined"))
            case _:
                self._tell(Notice.receipt("nothing_to_change"))

    def _queue(self, move: mv.Move | None) -> None:
        seat, game = self._living_seat(), self.draft.game
        if move is None:
            self.member.player.queue = {}
            self._tell(SecretNotice.receipt("queue_cancelled"))
            return
        decision = mv.decision_of(move)
        is_open = self._is_open(seat, move) and game.standing.running
        if is_open and not self.fresh and decision != "declare":
            # It would run at once, on a table its writer has not seen.
            raise Refusal("queue_too_late")
        complete(game.state.view(seat), move, ahead=True)
        if (earlier := self.member.player.queue.get(decision)) and earlier.move != move:
            self._tell(SecretNotice.receipt("queue_replaced", order=self._spell(earlier.move)))
        self.member.player.queue[decision] = Queued(move, len(game.state.board.living))
        key = "queued_standing" if decision == "declare" else "queued"
        self._tell(SecretNotice.receipt(key, order=self._spell(move)))

    def _host(self, order: ho.Host) -> None:
        if not self.draft.game.is_host(self.member):
            raise Refusal("not_host")
        if isinstance(order, ho.Follow):  # whoever can reach the board answers it
            host.obey(self.draft, order)
        elif not isinstance(order, ho.Pushes):
            host.obey(self.draft, order)
            verb = HOST.printed(order.verb, self.member.preferences.language)
            # The receipt of a private order brings no news forward.
            is_private = isinstance(order, ho.Tell | ho.Post | ho.Handle)
            self._tell(Notice("host_done", {"order": verb}, "receipt" if is_private else "news"))
        elif self.article is None or not self.article.pushes:
            raise Refusal("no_pushes")
        else:
            self._tell(pushes.bring_in(self.draft, self.article.pushes, everyone=order.everyone))
            for gap in dict.fromkeys(self.article.gaps):
                self._tell(Notice(f"pushes_{gap}"))


def _check_text(order: om.Order) -> None:
    """Refuse a text that is missing, or that is unfit for another person to read."""
    if order.readers and not order.words:
        raise Refusal("nothing_to_say", "text")
    if order.words and order.readers != "self":
        is_whisper = isinstance(order, mv.Whisper | om.Queue)
        check_talk(order.words, too_long="whisper_too_long" if is_whisper else "talk_too_long")


def _name_in(order: om.Order) -> str:
    match order:
        case om.Enter(rest=name) | om.Set("name", str(name)):
            return name
    return ""


def _refuse_contradictions(orders: Sequence[om.Order]) -> None:
    """Refuse two orders of which the second would silently replace the first."""
    queued = [mv.decision_of(o.ahead) for o in orders if isinstance(o, om.Queue) and o.ahead]
    if len(queued) > len(set(queued)):
        raise Refusal("one_queued")
    settings = [order.setting for order in orders if isinstance(order, om.Set)]
    if len(settings) > len(set(settings)):
        raise Refusal("set_twice")


def _moves_among(orders: Sequence[om.Order]) -> list[mv.Move]:
    """Pick out the one move, or a check and then its declaration. Refuse any more."""
    moves = [order for order in orders if isinstance(order, mv.Move)]
    moves.sort(key=lambda move: isinstance(move, mv.Declare))
    match moves:
        case [] | [_] | [mv.Check(), mv.Declare("truth" | "lie")]:
            return moves
        case [mv.Check(), mv.Declare()]:
            raise Refusal("look_first")
    raise Refusal("one_action")
