"""Every player's and host's order, mixed over several games that share their people.

After each, bans, opt-outs and addresses agree everywhere, and whatever a receipt says has happened.
"""

import re
from collections import Counter
from random import Random

import pytest

from pbem.game import events as ge
from pbem.moderator.home import Home
from pbem.moderator.lock import lock_home
from tests.promises.test_chaos import HOST as HOST_ORDERS
from tests.promises.test_chaos import ORDERS as PLAYER_ORDERS
from tests.support.effort import every
from tests.support.scripted import buttons, is_prompt, next_order
from tests.support.world import NAMES

HOST = "host@example.test"
ORDERS = [
    *PLAYER_ORDERS,
    *["set address {fresh}"] * 4,
    *(
        "unsubscribe",
        "take over",
        "again",
        "not again",
        "away 1d",
        "note hm",
        "to host hm",
        "games",
    ),
]
HOSTING = [
    *HOST_ORDERS,
    *("ban {name}", "ban {name}", "unban {name}", "mute {name}", "unmute {name}", "remove {name}"),
    *("invite Yan{n}x {spare}", "resend {name}", "tell {name}: well", "hide {n}", "hide W1 G1"),
    *("hide name {name}", "post standings markdown", "set start 5h", "set seats 6", "set turn 12h"),
]
# What has to be so of the game and the reader's members in it, for a mail that says this.
RECEIPTS = {
    "You have left this game": lambda game, selves: any(m.kind == "gone" for m in selves),
    "taken you out of this game": lambda game, selves: any(m.kind == "gone" for m in selves),
    "The host has muted you": lambda game, selves: game.is_muted(selves[0]),
    "You may talk again": lambda game, selves: not game.is_muted(selves[0]),
    "come to this address from now": lambda game, selves: not all(m.has_moved for m in selves),
    "now goes to the new address": lambda game, selves: any(m.has_moved for m in selves),
    "You have your seat back": lambda game, selves: any(m.sees for m in selves),
    "is in your notebook": lambda game, selves: any(m.player.notes for m in selves),
    "is held for you until": lambda game, selves: game.seats_free_for(selves[0].person) > 0,
    "You are down for another": lambda game, selves: any(m.player.wants_another for m in selves),
    'Done: "host pause"': lambda game, selves: game.standing.paused,
    'Done: "host resume"': lambda game, selves: not game.standing.paused,
    'Done: "host start"': lambda game, selves: bool(game.standing.names),
    'Done: "host invite"': lambda game, selves: any(m.is_invited for m in game.expected),
    'Done: "host rematch"': lambda game, selves: bool(game.standing.rematch),
}


class Driver:
    def __init__(self, world, seed):
        self.world, self.rng, self.seen = world, Random(seed), Counter()
        self.addresses = [*map(world.address, NAMES[:7])]
        self.selves = {address: {address} for address in (*self.addresses, HOST)}
        self.banned, self.opted_out = set(), set()
        world.configure(hosts=[HOST])
        world.deal("--host", HOST, game="over")
        world.tick()
        world.finish()
        world.deal("--host", HOST, names=NAMES[1:5])
        world.run("new", "porch", "--seats", 6, "--host", HOST, *world.players(NAMES[2:5]))
        world.tick()

    @property
    def records(self):
        return {
            path.stem: self.world.record(path.stem) for path in self.world.path.glob("games/*.yaml")
        }

    def step(self):
        before = self.records
        self._act(before)
        sent = self.world.tick(minutes=self.rng.choice([1, 1, 1, 200]))
        records = self.records
        self._follow(sent, before, records)
        self._check_people(sent, records)
        self._check_receipts(sent, records)

    def _act(self, records):
        world, rng = self.world, self.rng
        who, game = rng.choice([*self.addresses, HOST, HOST, HOST]), rng.choice(sorted(records))
        fresh = f"moved{len(self.addresses)}@example.test"
        fill = {"n": rng.randint(1, 5), "spare": rng.choice(self.addresses), "fresh": fresh}
        fill["name"] = rng.choice(
            [member.called for member in records[game].game.people] or ["Bob"]
        )
        inbox = [mail for mail in world.inbox(who) if f"[{game}]" in mail.subject]
        asked = [
            a
            for a in self.addresses
            if world.inbox(a) and re.search('reply "confirm"', world.last(a).text)
        ]
        luck = rng.random()
        if asked and luck < 0.35:
            world.reply(rng.choice(asked), "confirm")
        elif luck > 0.96 and who != HOST:
            is_banned = who in self.banned
            world.run("unban" if is_banned else "ban", who)
            self._set_ban(who, not is_banned)
        elif not inbox or who in self.opted_out:
            world.write(
                who, rng.choice([f"join {game} J{fill['n']}y", f"watch {game}", "subscribe"])
            )
        elif who == HOST:
            world.reply(who, f"host {rng.choice(HOSTING)}".format(**fill), to=inbox[-1])
        elif is_prompt(inbox[-1]) and len(buttons(inbox[-1])) > 1 and luck < 0.7:
            world.reply(who, next_order(inbox[-1], rng), to=inbox[-1])
        else:
            world.reply(who, rng.choice(ORDERS).format(**fill), to=inbox[-1])

    def _set_ban(self, address, is_banned):
        self.seen["bans"] += 1
        self.banned = (
            self.banned | self.selves[address] if is_banned else self.banned - self.selves[address]
        )

    def _follow(self, sent, before, records):
        """Keep our own account of people, from what they and their tables were told."""
        for mail in sent:
            if mail.to not in self.selves and mail.to != self.world.address("admin"):
                self.addresses.append(mail.to)
                self.selves[mail.to] = {mail.to}
            if "You are unsubscribed" in mail.subject:
                self.opted_out.add(mail.to)
            elif re.search("You can get mail again|You have your seat back", mail.text):
                self.opted_out.discard(mail.to)
        for name, record in records.items():
            for old, new in record.moves():
                selves = self.selves[old] | self.selves[new]
                self.selves |= dict.fromkeys(selves, selves)
            was_ordered = any(
                re.search(rf'\[{name}\].*Done: "host (un)?ban"', m.subject + m.text, re.S)
                for m in sent
            )
            new_entries = record.game.log[len(before[name].game.log) :] if was_ordered else ()
            for event in (e.event for e in new_entries[:1] if isinstance(e.event, ge.Sanctioned)):
                member = [m for m in record.game.people if m.called == event.name][-1]
                self._set_ban(record.contacts[member.id].address, event.what == "ban")

    def _check_people(self, sent, records):
        with lock_home(Home(self.world.path, self.world.now)) as (games, _, _):
            assert set(filter(games.persons.is_banned, self.selves)) == self.banned
            assert set(filter(games.persons.has_opted_out, self.selves)) == self.opted_out
        for mail in (*sent, *self.world.talk):
            assert mail.to not in self.opted_out or "unsubscribed" in mail.subject
        for record in records.values():
            game = record.game
            for member in game.of_kind("applicant", "player", "reserve", "observer"):
                address = record.contacts[member.id].address
                assert record.contacts.person(address) == member.person
                if not game.standing.over:
                    assert address not in self.opted_out
                    assert address not in self.banned or member.sees
                    assert not member.sees or (member.name in game.standing.banned) == (
                        address in self.banned
                    )

    def _check_receipts(self, sent, records):
        for mail in sent:
            record = records.get(mail.subject[1:].partition("]")[0])
            for receipt, holds in RECEIPTS.items():
                if record and receipt in mail.text.partition("\n\n■")[0]:
                    self.seen[receipt] += 1
                    assert holds(record.game, record.members_at(mail.to)), receipt


@pytest.mark.parametrize("seed", range(0, 3, every(3)))
@pytest.mark.slow
def test_people_agree_everywhere_and_receipts_are_true(world, seed):
    driver = Driver(world, seed)
    for _ in range(200):
        driver.step()
    assert driver.seen["bans"] > 2
    assert len(driver.seen) > 5
