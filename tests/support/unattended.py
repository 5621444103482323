"""Whole games with unreliable players and no host, through real ticks, with faults at random.

`python -m tests.support.unattended 40` plays that many homes of 25 games, and prints the counts.
With `sleeps` after the number, the only fault is that the machine sleeps for 20 hours a day.
"""

import os
import shutil
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from datetime import timedelta
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pbem.channels.mail import keys
from pbem.channels.mail.servers import maildir
from pbem.channels.mail.servers.cursor import Missed
from pbem.channels.mail.servers.transport import Outage, Rejected, TooLarge, Unanswered
from pbem.game import events as ge
from pbem.moderator.home import Home
from pbem.moderator.incoming.inbox import Inbox
from pbem.moderator.records.state import open_state
from pbem.moderator.tick import tick
from pbem.rules import events as ev
from pbem.rules.cards import SETUPS
from pbem.store import files
from tests.support import mails
from tests.support.scripted import is_prompt, next_order
from tests.support.world import NAMES, World

HABITS = [*["answers"] * 5, "late", "silent", "resigns", "bounces", "full", "muddled", "taps"]
HABITS += [*["answers"] * 3, "comes and goes", "floods", "blocks us"]
PACES = [[], [], ["--quiet-hours", "23-8"], ["--recess", "2h", "--days-off", "sun"]]
FAULTS = [
    *("account refused", "everyone refused", "bounced as over the limit", "everyone bounces"),
    *("inbox down", "killed", "clock jumps", "strangers", "forged bounce", "backup restored"),
    *("lone bounce", "mail withheld", "second home", "cards broken", "file edited", "asleep"),
    *("too large", "no answer to DATA"),
]
LIMIT = "You have reached a limit for sending mail. Your message was not sent."


class Killed(BaseException):
    pass


class Site:
    def __init__(self, path, seed, games, sleeps):
        self.sleeps, self.warned, self.misses = sleeps, {}, Counter()
        self.world, self.rng = World(path, hosts=["host@example.test"]), Random(seed)
        self.games = [f"game{n}" for n in range(games)]
        self.habits, self.names = {}, {}
        self.later, self.answered, self.remarks = [], set(), []
        self.counts, self.fault, self.lasts = Counter(), None, 0

    def deal(self):
        world, rng = self.world, self.rng
        world.tick()
        for game in self.games:
            setup = rng.choice(["4", "4", "5", *SETUPS])
            seated = {f"p{n}.{game}@example.test": NAMES[n] for n in range(SETUPS[setup].seats)}
            flags = [word for to, name in seated.items() for word in ("--player", f"{name} <{to}>")]
            world.run("new", game, *flags, "--setup", setup, *rng.choice(PACES))
            spares = {
                f"s{n}.{game}@example.test": ("Xeno", "Yan")[n] for n in range(rng.randrange(3))
            }
            for address, name in spares.items():
                world.write(address, f"join {game} {name}")
            self.names |= seated | spares
            self.habits |= {address: rng.choice(HABITS) for address in seated | spares}

    def play(self):
        world, running = self.world, self.games
        for step in range(2000):
            if self.sleeps:
                self._wait_until_awake()
            else:
                self._draw_a_fault()
            self._tick()
            sent = [*world.collect(), *world.talk]
            if self.sleeps:
                self._count_unwarned(running, sent)
            if self.fault == "everyone bounces" and len({m.to for m in sent if m.key}) < 2:
                self.fault = None  # one bounce alone is, by rule, about that address
            for mail in sent:
                self._receive(mail, is_lost=self.fault == "lone bounce" and mail is sent[0])
            world.inboxes.clear()
            world.threads.clear()
            self._deliver()
            if step % 4 == 0:
                running = [name for name in running if not world.game(name).standing.ended]
            if not running:
                break
        self.counts["ended"] += len(self.games) - len(running)

    def _deliver(self):
        for _, raw in (pair for pair in self.later if pair[0] <= self.world.now):
            for _ in range(1 + (self.rng.random() < 0.05)):  # some mail is delivered twice
                self.world.post(raw)
        self.later = [pair for pair in self.later if pair[0] > self.world.now]

    def _draw_a_fault(self):
        self.lasts -= 1
        if self.lasts <= 0:
            # A quiet tick follows each fault, as bounces come in the tick after their mail.
            is_faulty = not self.fault and self.rng.random() < 0.3
            self.fault = self.rng.choice(FAULTS) if is_faulty else None
            self.lasts = self.rng.choice([1, 1, 3])
        self.counts[self.fault] += 1
        self.world.now += timedelta(hours={"clock jumps": 960, "asleep": 60}.get(self.fault, 6))

    def _wait_until_awake(self):
        """It ticks from 19:00 to 23:00, and on some evenings has no network at first."""
        world, self.fault = self.world, None
        world.now += timedelta(minutes=40)
        if not 19 <= world.now.hour < 23:
            world.now = (world.now + timedelta(hours=5)).replace(hour=19, minute=0)
            self.fault = self.rng.choice([None, "no network"])
            self.counts["evenings"] += 1
        self._deliver()

    def _count_unwarned(self, running, sent):
        """Count each missed deadline, and those whose reminder was not tried an hour before."""
        now = self.world.now
        for record in map(self.world.record, running):
            for member in filter(lambda member: member.as_player, record.game.members):
                address = record.contacts[member.id].address
                if member.player.misses > self.misses[address]:
                    self.misses[address] = member.player.misses
                    is_warned = now - self.warned.pop(address, now) >= timedelta(hours=1)
                    self.counts["turns lost"] += 1
                    self.counts["turns lost unwarned"] += (
                        not is_warned and self.habits[address] != "full"
                    )
        self.warned |= {mail.to: now for mail in sent if "Due soon" in mail.subject}
        self.counts["alarms"] += sum(
            mail.to.startswith("admin") and "connect" in mail.text for mail in sent
        )

    def _tick(self):
        world, fault, send, write = self.world, self.fault, maildir.MaildirOutbox.send, files.write
        writes_left = [self.rng.randrange(40)]

        def sending(outbox, recipient, data):
            if fault == "no network":
                raise Outage("offline", "cannot connect")
            if fault == "account refused":
                raise Outage("quota", "550 5.1.90")
            if fault == "everyone refused":
                raise Rejected("550 5.1.1", no_mailbox=True, after_data=True)
            if fault == "too large" and b"attachment" in data:
                raise TooLarge("552 5.3.4")
            if self.habits.get(recipient) == "full":
                raise Rejected("452 4.2.2")
            if fault == "bounced as over the limit":
                world.post(mails.bounce(mails.Mail(data), "5.0.0", diagnostic=LIMIT))
            else:
                send(outbox, recipient, data)
            if fault == "no answer to DATA":
                raise Unanswered("timeout", "no answer in time")

        def writing(path, data):
            writes_left[0] -= 1
            if writes_left[0] < 0:
                raise Killed
            write(path, data)

        if fault == "strangers":
            for n in range(30):
                world.write(f"stranger{n}@example.test", "help")
        if fault == "backup restored":
            self._copy(world.path, world.path / "backup")
        if fault == "second home":
            world.write("Kim", "check 2", f"Re: [other] #{keys.make('other', 'secret', 1)}")
        with ExitStack() as stack, suppress(Killed):
            if fault in ("cards broken", "file edited", "mail withheld"):
                stack.enter_context(getattr(self, "_with_" + fault.replace(" ", "_"))())
            stack.enter_context(patch.object(maildir.MaildirOutbox, "send", sending))
            if fault == "killed":
                stack.enter_context(patch.object(files, "write", writing))
            if cause := {"inbox down": "dropped", "no network": "offline"}.get(fault):
                down = Outage(cause, "cannot connect")
                stack.enter_context(patch.object(maildir, "fetch", side_effect=down))
            problems = tick(Home(world.path, world.now))
            assert not any("stuck" in p or "quarantined" in p or "paused" in p for p in problems), (
                problems
            )
            self.counts["alarms"] += fault == "no network" and bool(problems)
        if fault == "backup restored":
            self._copy(world.path / "backup", world.path)
            tick(Home(world.path, world.now))

    @contextmanager
    def _with_cards_broken(self):
        world = self.world
        (world.path / "cards.yaml").write_text("roles: [")
        world.write("host", f"new lobby{self.counts['cards broken']} 4")
        world.configure(cards="cards.yaml")
        yield
        del world.config["cards"]
        world.configure()

    @contextmanager
    def _with_file_edited(self):
        path = self.world.path / "games" / f"{self.rng.choice(self.games)}.yaml"
        whole = path.read_text()
        path.write_text(whole.replace('Z",', '",'))
        yield
        path.write_text(whole)

    @contextmanager
    def _with_mail_withheld(self):
        """As an IMAP server that lists one mail and hands it over only in a later tick."""
        held, fetch = sorted((self.world.path / "in").glob("new/*"))[-1:], Inbox.arrivals

        def arrivals(inbox, mailbox, games):
            yield from fetch(inbox, mailbox, games)
            mailbox.missed = [Missed("INBOX", 1, self.world.now, self.world.now) for _ in held]

        for path in held:
            path.rename(self.world.path / "withheld")
        with patch.object(Inbox, "arrivals", arrivals):
            yield
        for path in held:
            (self.world.path / "withheld").rename(path)
        state = open_state(Home(self.world.path))
        state.record.mailbox.missed = []
        state.save()

    def _copy(self, source, target):
        for folder in ("games", "state"):
            shutil.rmtree(target / folder, ignore_errors=True)
            shutil.copytree(source / folder, target / folder)

    def _receive(self, mail, is_lost):
        self.counts["mails"] += 1
        habit, rng = self.habits.get(mail.to), self.rng
        if self.fault == "everyone bounces" or (habit == "bounces" and rng.random() < 0.2):
            self.world.post(mails.bounce(mail))
        elif is_lost:
            self.world.post(mails.bounce(mail, "5.0.0", diagnostic=LIMIT))
        elif habit == "blocks us":
            self.world.post(mails.bounce(mail, "5.4.1", diagnostic="** Message blocked **"))
        elif habit in ("comes and goes", "floods") and is_prompt(mail):
            orders = ["unsubscribe", "subscribe", "take over"]
            if habit == "floods":
                orders = [f"say @{name} hurry" for name in NAMES[:4]] + ["check 9 9", "status"]
            for order in orders if "Not done" not in mail.subject and rng.random() < 0.7 else ():
                self.later.append((self.world.now, mails.reply(mail, order)))
        elif (
            self.fault == "forged bounce"
            and habit == "muddled"
            and not self.counts["forged", self.world.now]
        ):
            self.counts["forged", self.world.now] = 1
            self.world.post(mails.bounce(mail, "5.0.0", diagnostic=LIMIT))
        elif habit and (written := self._answer(mail, habit)):
            self.later.append(
                (self.world.now + timedelta(hours=written[1]), mails.reply(mail, written[0]))
            )

    def _answer(self, mail, habit):
        """What a person writes back, and after how many hours."""
        rng = self.rng
        if "Please confirm" in mail.subject:
            return "confirm", 0
        if habit == "silent":
            return None
        if "A seat is free" in mail.subject:
            return "confirm", rng.randint(0, 16)
        if "unsubscribed" in mail.subject or "out of this game" in mail.subject:
            may_return = habit in ("taps", "late") and '"take over"' in mail.text
            return ("take over", rng.randint(0, 12)) if may_return else None
        if not is_prompt(mail):
            return ("set mail needed", 0) if "mail 1)" in mail.subject else None
        if habit == "answers":
            return self._move_once(mail)
        if habit in ("resigns", "taps") and rng.random() < 0.4:
            return (
                "unsubscribe" if habit == "taps" else rng.choice(["leave confirm", "extend"])
            ), 0
        if habit == "muddled" and rng.random() < 0.6:
            return "check 9 9", rng.randint(0, 30)
        return next_order(mail, rng), rng.randint(0, 40 if habit == "late" else 9)

    def _move_once(self, mail):
        if mail.key in self.answered:
            return None
        self.answered.add(mail.key)
        self.remarks.append(f"remark {len(self.remarks)}.")
        move = next_order(mail, self.rng, but="whisper")  # which beside a remark gets a menu
        return f"say {self.remarks[-1]}\n\n{move}", 0

    def count(self):
        said = Counter()
        for name in self.games:
            record = self.world.record(name)
            steady = {
                member.seat: member
                for member in record.game.members
                if self.habits.get(record.contacts[member.id].address) == "answers" and member.seat
            }
            self.counts["answering players"] += len(steady)
            self.counts["seats lost by them"] += sum(m.kind == "gone" for m in steady.values())
            self.counts["turns lost by them"] += sum(m.player.misses for m in steady.values())
            names = {}
            for event in (entry.event for entry in record.game.log):
                names = dict(enumerate(event.names, 1)) if isinstance(event, ge.Seated) else names
                said[event.text if isinstance(event, ge.Said) else None] += 1
                if isinstance(event, ge.Replaced) and event.by:
                    self.counts["returned" if names[event.seat] == event.by else "substituted"] += 1
                    names[event.seat] = event.by
                elif isinstance(event, ev.Skipped | ge.Vacated | ge.Extended | ge.RecessEnded):
                    self.counts[event.kind] += 1
        self.counts["orders"] += len(self.remarks)
        self.counts["orders lost"] += sum(said[remark] == 0 for remark in self.remarks)
        self.counts["orders doubled"] += sum(said[remark] > 1 for remark in self.remarks)
        return Counter({key: n for key, n in self.counts.items() if isinstance(key, str)})


def play(seed, games=25, sleeps=False):
    """Play one home's games to their end, and count what happened."""
    rng = Random(seed)
    with (
        TemporaryDirectory() as folder,
        patch("pbem.moderator.home.SystemRandom", lambda: rng),
        patch.object(os, "fsync", lambda descriptor: None),
    ):
        site = Site(Path(folder), seed, games, sleeps)
        site.deal()
        site.play()
        return site.count()


if __name__ == "__main__":
    home = partial(play, sleeps="sleeps" in sys.argv)
    with Pool() as pool:
        print(dict(sum(pool.imap_unordered(home, range(int(sys.argv[1]))), Counter())))
