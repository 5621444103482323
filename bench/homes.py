"""Homes full of running games, and whole processes timed on them."""

import os
import subprocess
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml
from msgspec.structs import replace

from pbem.channels.mail import keys
from pbem.config.cards import load_cards
from pbem.game.commands import Delivered
from pbem.game.door import observe
from pbem.game.events import Entry, Said
from pbem.game.founding import Guest, Plan
from pbem.game.model import Preferences, Settings
from pbem.moderator.founding import new_game
from pbem.moderator.home import Home
from pbem.moderator.records.games import read_game
from pbem.moderator.records.record import FORMAT
from pbem.notify.brief import brief
from pbem.orders.spell import spell
from pbem.render.mail import letter
from pbem.render.public.texts import PublicTexts
from pbem.rules.deal import shuffle
from pbem.rules.legal import legal_moves
from pbem.rules.moves import Starter, Take
from tests.support.rig import PASSWORD, Rig

NOW = datetime(2027, 1, 4, 4, tzinfo=UTC)
NAMES = ("小明", "阿華", "美玲", "志豪", "雅婷", "大雄", "小芳", "阿傑", "怡君")
REMARK = "我覺得剛剛那個宣告怪怪的，你明明看到了對不對？大家要不要一起查他一下"
ENVIRONMENT = os.environ | {"PBEM_PASSWORD": PASSWORD}
# A child starts with its parent's peak memory, so a small process does the starting.
_TIMER = """import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
cpu = usage.ru_utime + usage.ru_stime
print(time.perf_counter() - start, cpu, usage.ru_maxrss / 1024, status)"""


class Run(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def timed(*arguments: object) -> Run:
    """A Python process with these arguments, from its start to its exit."""
    command = [sys.executable, "-S", "-c", _TIMER, sys.executable, *map(str, arguments)]
    output = subprocess.check_output(command, env=ENVIRONMENT, text=True)
    seconds, cpu, megabytes, status = output.split()[-4:]
    if status != "0":
        raise RuntimeError(f"{arguments} failed")
    return Run(float(seconds), float(cpu), float(megabytes))


class Site:
    """A home with its own mailbox and so many nine-player games, all waiting for a move."""

    def __init__(self, rig: Rig, path: Path, count: int, remarks: int = 0) -> None:
        self.rig, self.home = rig, Home(path, NOW)
        self.mailbox = f"gm-{path.name}@example.test"
        self.players = [f"p{n}-{path.name}@example.test" for n in range(9)]
        self.names = [f"game{n}" for n in range(count)]
        self.home.game_files.folder.mkdir(parents=True)
        (path / "pbem.yaml").write_text(yaml.safe_dump(rig.config(self.mailbox)))
        chosen, cards = Preferences("zh-TW", "Asia/Taipei"), load_cards()
        guests = [Guest(*pair, chosen) for pair in zip(NAMES, self.players, strict=True)]
        deal = replace(shuffle(cards, "9", Random(0)), time_cards=(0, 1, 1, 2, 2))
        record = new_game(Plan("game0", Settings(9), cards, guests, deal=deal), NOW)
        record.game.log += (Entry(NOW, Said(NAMES[n % 9], f"{REMARK} {n}")) for n in range(remarks))
        for member in record.game.members:
            record, _ = record.handle(Delivered(NOW, member.id, asks_again=False))
            record = record.with_bookmark(
                member.id, record.bookmarks[member.id].after_sending(len(record.game.log), "", NOW)
            )
        data = FORMAT.dump(record)
        for name in self.names:
            self.home.game_files.path(name).write_bytes(data.replace(b"game0", name.encode()))
        self.first_tick = self.tick()
        self.take_mail(9 if remarks else 0)  # the table's thread

    def arguments(self, command: str) -> list[str]:
        return ["-m", "pbem", "--home", str(self.home.path), "--now", NOW.isoformat(), command]

    def tick(self) -> Run:
        run = timed(*self.arguments("tick"))
        self.rig.settle()
        return run

    def order(self, names: Sequence[str]) -> None:
        """Deliver the awaited move in each of these games, typed above the quoted prompt."""
        with self.rig.sender() as smtp:
            for name in names:
                record = read_game(self.home, name)
                game = record.game
                member = game.holder(game.awaited[0])
                assert member
                contact, told = (
                    record.contacts[member.id],
                    brief(game, game, member, record.bookmarks, NOW),
                )
                move = next(
                    m for m in legal_moves(told.scene.view) if isinstance(m, Take | Starter)
                )
                key = keys.make(name, contact.secret, member.counter)
                prompt = letter.write(
                    told,
                    PublicTexts(observe(game, None), self.mailbox),
                    letter.Keys(key, key),
                    letter.Elsewhere(),
                )
                reply = EmailMessage()
                reply["From"], reply["To"] = contact.address, self.mailbox
                reply["Subject"], reply["Message-ID"] = (
                    f"Re: {prompt.subject}",
                    make_msgid(domain="x"),
                )
                quote = prompt.text.replace("\n", "\n> ")
                reply.set_content(f"{spell(move, game.standing.names, 'zh-TW')}\n\n> {quote}")
                smtp.send_message(reply)
        self.rig.settle()

    def delivered(self) -> list[tuple[str, Path]]:
        return [(to, path) for to in self.players for path in self.rig.maildir(to).glob("new/*")]

    def take_mail(self, expected: int) -> list[tuple[str, bytes]]:
        """What the players got, as it was sent, leaving their mailboxes empty."""
        mails = []
        for to, path in self.delivered():
            data = path.read_bytes()
            mails.append((to, data[data.index(b"\nFrom: ") + 1 :].replace(b"\n", b"\r\n")))
            path.unlink()
        if len(mails) != expected:
            raise RuntimeError(f"{len(mails)} mails went out, not {expected}")
        return mails
