"""Counting one reply, and the answer to it, against its writer's allowances in their game."""

from datetime import datetime

from pbem.channels.mail import keys
from pbem.errors import Refusal
from pbem.game import clocks
from pbem.moderator.records.record import GameRecord, KeyOwner
from pbem.notify.allowances import (
    ADDRESSES,
    DECIDING,
    FRUITLESS,
    MAILS,
    NOTES,
    ORDERLESS,
    SAME_ORDERLESS,
    Tally,
)
from pbem.orders.host_orders import Host
from pbem.orders.menu import Reading
from pbem.orders.model import Set
from pbem.rules.moves import Move


class Limits:
    def __init__(
        self, record: GameRecord, owner: KeyOwner, text: str, reading: Reading, now: datetime
    ) -> None:
        member, contact = owner.member, record.contacts[owner.member.id]
        self.meters, self.digest = dict(contact.meters), keys.sign(contact.secret, text, 8)
        self._tally, self._reading = Tally(self.meters, now), reading
        self._is_repeat = self.digest == contact.last_text
        has_move = any(isinstance(order, Move) for order in reading.orders)
        self._moves = has_move and member.is_fresh(owner.counter)
        self._notes = sum(order.readers == "host" for order in reading.orders)
        is_announced = reading.menu is not None and reading.menu.heading == "soon"
        tries = (has_move or reading.offers_a_move) and (is_announced or not self._is_repeat)
        self._tries_to_decide = tries and clocks.own(record.game, member) is not None
        offered = member.pending.menu.choices[0].orders if member.pending else ()
        has_new_move = reading.offers_a_move and reading.first_orders != offered
        self._is_orderless = not (reading.orders or reading.is_picked or has_new_move)
        self._stops_a_timer = member.plays_soon

    def count_mail(self) -> Refusal | None:
        """Refuse the mail if it is one too many. An awaited move always gets through."""
        tally, orders = self._tally, self._reading.orders
        is_awaited = self._moves or (self._tries_to_decide and tally.has_room(DECIDING))
        if not tally.spend(MAILS) and not is_awaited:
            return Refusal("too_many_mails", "mail", most=MAILS.most)
        may_repeat = (
            is_awaited or self._reading.is_picked or any(isinstance(o, Host) for o in orders)
        )
        if self._is_repeat and not may_repeat and not tally.spend(FRUITLESS, times=2):
            return Refusal("repeats", "mail")  # a repeat counts double
        names_address = any(isinstance(order, Set) and order.address for order in orders)
        if names_address and not tally.spend(ADDRESSES):
            return Refusal("too_many_addresses", "mail", most=ADDRESSES.most)
        if self._notes and tally.used(NOTES) + self._notes > NOTES.most:
            return Refusal("too_many_notes", "text", most=NOTES.most)
        return None

    def count_answer(self) -> tuple[bool, bool]:
        """Count a mail that was not carried out.

        Says whether its answer is vital to the writer's decision, and whether the other
        allowances have room for it.
        """
        tally = self._tally
        is_vital = (self._tries_to_decide and tally.spend(DECIDING)) or self._stops_a_timer
        if not self._is_orderless:
            tally.clear(ORDERLESS)
        in_a_row = SAME_ORDERLESS if self._is_repeat else ORDERLESS
        is_within = not self._is_orderless or tally.spend(in_a_row)
        was_told_so = tally.used(MAILS) > MAILS.most + 1
        return is_vital, tally.spend(FRUITLESS) and is_within and not was_told_so

    def count_done(self) -> None:
        tally = self._tally
        tally.spend(NOTES, times=self._notes)
        tally.clear(ORDERLESS)
        if self._moves or self._reading.is_picked:  # no responder does either
            tally.clear(FRUITLESS)
        if self._moves:
            tally.clear(DECIDING)
