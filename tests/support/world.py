"""A home with Maildirs and a clock that the test turns, driven through the command line."""

import json
import re
import secrets
from collections import defaultdict
from datetime import datetime, timedelta
from types import MappingProxyType

import yaml
from click.testing import CliRunner

from pbem.channels.mail.servers import maildir
from pbem.cli import main
from pbem.game.events import Said
from pbem.moderator.home import Home
from pbem.moderator.records.games import read_game
from tests.support import mails
from tests.support.scripted import buttons

START = datetime.fromisoformat("2027-01-04T12:00:00+08:00")  # a Monday
PEOPLE = {
    "小明": "ming",
    "阿華": "hua",
    "Bob": "bob",
    "Mary Ann": "mary",
    "小芳": "fang",
    "Dev": "dev",
    "大雄": "xiong",
    "Gus": "gus",
    "怡君": "jun",
}
NAMES = list(PEOPLE)
# 小明 has A B C, 阿華 D E F, Bob G H I and Mary Ann J K L.
DEAL = {
    "roles": ["prophet", "priest", "officer", "thief"],
    "sacrifice": "H",
    "time_cards": [1, 2, 0, 1, 2],
    "middle": ["seeker", "reporter", "avenger", "apostate"],
}


class World:
    mailbox = "gm@example.test"
    people = MappingProxyType({})  # who has another address than usual
    on_ptt = frozenset()  # who reads their mail there

    def __init__(self, path, **config):
        self.path, self.now = path, START
        self.inboxes, self.threads = defaultdict(list), defaultdict(list)
        self.talk = []  # what the latest tick sent of the table's thread
        path.mkdir(parents=True, exist_ok=True)
        self.config = {
            "address": self.mailbox,
            "admin": "admin@example.test",
            "language": "en",
            "inbox": {"maildir": "in"},
            "outbox": {"maildir": "out"},
        }
        self.configure(**config)

    def configure(self, **config):
        self.config |= config
        (self.path / "pbem.yaml").write_text(yaml.safe_dump(self.config))

    def address(self, who):
        where = ".bbs@ptt.cc" if who in self.on_ptt else "@example.test"
        return who if "@" in who else (PEOPLE | dict(self.people)).get(who, who.lower()) + where

    def arguments(self, *words):
        return ["--home", str(self.path), "--now", self.now.isoformat(), *map(str, words)]

    def run(self, *words, status=0, typed=None):
        result = CliRunner().invoke(main, self.arguments(*words), typed, catch_exceptions=False)
        assert status in (result.exit_code, None), result.output
        return result

    def players(self, names):
        return [word for name in names for word in ("--player", f"{name} <{self.address(name)}>")]

    def deal(self, *flags, game="attic", names=NAMES[:4], **deal):
        file = self.path / "deal.yaml"
        file.write_text(yaml.safe_dump(DEAL | deal))
        self.run("new", game, *self.players(names), "--deal", file, *flags)

    def tick(self, status=0, **wait):
        """The private mail that it sends."""
        self.now += timedelta(**wait)
        self.output = self.run("tick", status=status).output
        assert status is None or bool(self.output) == bool(status), self.output
        return self.collect()

    def wait(self, **time):
        """Let so much time pass, with a tick an hour before its end, which sends any reminder."""
        self.now += timedelta(**time) - timedelta(hours=1)
        self.tick()
        return self.tick(hours=1)

    def sent_files(self):
        return sorted((self.path / "out" / "new").glob("*"))

    def collect(self):
        new = []
        for path in self.sent_files():
            new.append(mails.Mail(path.read_bytes()))
            path.rename(path.parent.with_name("cur") / path.name)  # as a mail program would
        for mail in new:
            (self.threads if mail.is_talk else self.inboxes)[mail.to].append(mail)
        self.talk = [mail for mail in new if mail.is_talk]
        return [mail for mail in new if not mail.is_talk]

    def inbox(self, who):
        return self.inboxes[self.address(who)]

    def last(self, who):
        return self.inbox(who)[-1]

    def thread(self, who):
        return self.threads[self.address(who)]

    def say(self, who, text, to=None):
        """A remark in the private thread, which gets no answer."""
        self.reply(who, f"say {text}", to)
        assert not [mail.text for mail in self.tick() if mail.to == self.address(who)]

    def post_in_thread(self, who, text, **wait):
        """Wait, answer the table's thread, and tick. Gives the private mail of that tick."""
        self.now += timedelta(**wait)
        self.reply(who, text, to=self.thread(who)[-1])
        return self.tick()

    def open_the_thread(self, names):
        """Have each make a first post, with the talk button, and let the table go quiet again."""
        for who in names:
            subject = next(subject for subject, body in buttons(self.last(who)) if not body)
            self.write(who, "Hello to the whole table", subject)
            self.tick()
            self.reply(who, "1")
            self.tick()
        self.tick(hours=5)
        self.tick(hours=5)

    def post(self, raw):
        maildir.deliver(self.path / "in", raw)
        return raw

    def reply(self, who, text, to=None, **changes):
        return self.post(mails.reply(to or self.last(who), text, **changes))

    def write(self, who, text, subject="hello", **headers):
        return self.post(mails.write(self.address(who), subject, text, self.mailbox, **headers))

    def _answer(self, who):
        answers = [mail for mail in self.tick() if mail.to == self.address(who)]
        assert answers or self._has_just_published(), f"{who} got no answer"
        return answers[-1] if answers else None

    def _has_just_published(self):
        logs = (
            self.game(path.stem).log
            for path in self.path.glob("games/**/*.yaml")
            if path.parent.name != "people"
        )
        return any(isinstance(e.event, Said) and e.at == self.now for log in logs for e in log)

    def order(self, who, text, to=None):
        """Reply, tick, and return the answer. A remark that is published gets none."""
        self.reply(who, text, to)
        return self._answer(who)

    def ask(self, who, text):
        """The same, for a mail with no key."""
        self.write(who, text)
        return self._answer(who)

    def play(self, *lines):
        """Each is `who: order`, and none may be refused."""
        for line in lines:
            who, _, text = line.partition(": ")
            answer = self.order(who, text)
            assert not (answer and answer.is_held), answer.text

    def join(self, who, how="join", game="attic"):
        self.ask(who, f"{how} {game} {who if how == 'join' else ''}")
        return self.order(who, "confirm")

    def everyone_writes(self):
        """So that a first missed deadline is only a skip."""
        for name in NAMES[:4]:
            self.reply(name, "status")
        self.tick()

    def finish(self):
        """The Priest kills the sacrifice, in round 2."""
        self.play(
            "小明: take 阿華 D",
            "阿華: take Mary Ann J",
            "Bob: take 小明 A",
            "Mary Ann: take 小明 B",
            "Mary Ann: starter 阿華",
            "阿華: kill Bob",
        )

    def show(self, game="attic"):
        return json.loads(self.run("show", game, "--json").stdout)

    def transcript(self, *flags, game="attic"):
        """With its lines joined again."""
        text = self.run("transcript", game, *flags).stdout
        return text.replace("\n   ", " ").replace("\n│   ", " ")

    def record(self, game="attic"):
        return read_game(Home(self.path, self.now), game)

    def game(self, game="attic"):
        return self.record(game).game

    def events(self, game="attic"):
        return [entry.event for entry in self.game(game).log]

    @property
    def log(self):
        return (self.path / "state" / "pbem.log").read_text()


class RealWorld(World):
    """The same, through Dovecot and Postfix."""

    def __init__(self, path, rig, tag=None):
        self.rig, self._tag = rig, f".{secrets.token_hex(4)}" if tag is None else tag
        self.mailbox = self.address("gm")
        super().__init__(path, admin=self.address("admin"), **rig.config(self.mailbox))

    def address(self, who):
        return who if "@" in who else super().address(who).replace("@", f"{self._tag}@")

    def server(self, side, **changes):
        [settings] = self.config[side].values()
        settings.update(changes)
        self.configure()

    def sent_files(self):
        self.rig.settle()
        homes = (self.rig.root / "users").glob("*")
        homes = (home for home in homes if home.suffix == self._tag)
        paths = [
            p for home in homes if home.name != f"gm{self._tag}" for p in home.glob("mail/new/*")
        ]
        return sorted(paths, key=lambda path: path.stat().st_mtime_ns)

    def post(self, raw):
        with self.rig.sender() as smtp:
            smtp.sendmail("players@example.test", [self.mailbox], re.sub(b"\r?\n", b"\r\n", raw))
        self.rig.settle()
        return raw
