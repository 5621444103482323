"""Games with no mail and no disk."""

from datetime import timedelta
from functools import cache
from random import Random

from pbem.channels.mail.compose import Attachment, Outgoing, compose
from pbem.config.cards import load_cards
from pbem.game import clock, lobby
from pbem.game.model import Settings
from pbem.notify import keys, owed
from pbem.notify.brief import brief
from pbem.notify.receive import receive
from pbem.render.letter import Writer
from pbem.render.replay import replay
from pbem.rules import play
from pbem.rules.cards import SETUPS
from pbem.rules.deal import Deal
from pbem.rules.state import State
from tests.support.world import NAMES, START

cards = cache(load_cards)


class Game:
    """The rules alone."""

    def __init__(
        self, roles="priest officer prophet thief", sacrifice="H", time=(1, 2, 0, 1, 2), deck=None
    ):
        deck, roles = deck or cards(), tuple(roles.split())
        setup = (
            {True: "6B", False: "6A"}["detective" in roles] if len(roles) == 6 else str(len(roles))
        )
        middle = tuple(role for role in deck.civilians if role not in roles)
        self.state = State.of(
            deck, play.begin(deck, Deal(setup, roles, sacrifice, time, middle), "salt")
        )
        self.board = self.state.board

    def move(self, seat, move):
        return self._apply(play.decide(self.state, seat, move))

    def miss(self, *seats):
        return [event for seat in seats for event in self._apply(play.time_out(self.state, seat))]

    def _apply(self, events):
        for event in events:
            self.state.apply(event)
        return events

    def skip_to(self, seat, round=1):
        while (self.board.round, self.board.decision, self.board.asked) != (round, "turn", (seat,)):
            self.miss(self.state.awaited[0])
        return self

    def view(self, seat):
        return self.state.view(seat)


class Club:
    """A hosted game whose mail is handed straight to the test."""

    def __init__(self, setup="4", seed=0, deal=None, names=NAMES, **settings):
        guests = [
            lobby.Guest(name, f"p{n}@example.test", ("en", "zh-TW")[n % 2])
            for n, name in enumerate(names[: SETUPS[setup].seats - settings.get("bots", 0)])
        ]
        settings = Settings(SETUPS[setup].seats, setup=setup, **settings)
        self.table = lobby.create(
            "attic", settings, cards(), guests, now=START, rng=Random(seed), deal=deal
        )

    def write(self, seat, text):
        return receive(self.table, keys.Match(self.table.holder(seat), True), text)

    def wait(self, **time):
        self.table.now += timedelta(**time)
        clock.expire(self.table, self.table.now)

    def briefs(self):
        """What is owed now, which is then taken as sent."""
        table = self.table
        for person in sorted(
            table.game.people, key=lambda person: person.seat not in table.awaited
        ):
            debt = owed.owed(table, person)
            if debt and debt.at <= table.now:
                yield person, brief(table, person)
                owed.sent(table, person)

    def mail(self, seats=None):
        """The bytes of each seat's mail."""
        table, found = self.table, {}
        writer = Writer(
            "gm@example.test", lambda w: replay(w, table.scene(None, None), table.hindsight())
        )
        for person, told in self.briefs():
            if seats is None or person.seat in seats:
                letter = writer.write(told)
                mail = Outgoing(
                    *("gm@example.test", letter.sender_name, person.address, letter.subject),
                    *(table.now, told.token, letter.text, letter.html, told.key),
                    unsubscribe=letter.unsubscribe,
                    attachments=[Attachment(*file) for file in letter.files],
                )
                found[person.seat] = compose(mail)
        return found
