"""A whole game with no account: real messages in Maildirs, and the same tick as cron runs."""

import re
from collections.abc import Callable
from datetime import timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from pathlib import Path
from random import Random

from pbem.admin import hosting, setup
from pbem.bots.player import choose
from pbem.channels.mail.servers import maildir
from pbem.config.players import ListedPlayer
from pbem.errors import Trouble
from pbem.game.door import observe
from pbem.moderator.home import Home
from pbem.moderator.records.games import read_game
from pbem.moderator.tick import tick
from pbem.orders.spell import spell
from pbem.render.mail import thread
from pbem.render.prose import story
from pbem.render.prose.ending import verdicts
from pbem.render.words import words_in
from pbem.text.language import Language

GAME = "demo"
_MAILBOX = "gm@example.test"


def text_of(mail: EmailMessage) -> str:
    body = mail.get_body(("plain",))
    return str(body.get_content()) if body else ""


def for_the_terminal(mail: EmailMessage) -> str:
    """Leave out the dashes that only keep a mail's secrets out of a phone's preview."""
    return re.sub(r"( ─+)+$", "", text_of(mail), flags=re.M).replace("── ", "■ ")


class Demo:
    def __init__(self, folder: Path, language: Language, seats: int) -> None:
        self.home, self.words, self._rng = Home(folder), words_in(language), Random()
        self.home.fixed_now = self.home.now()
        boxes = {"inbox": {"maildir": "in"}, "outbox": {"maildir": "out"}}
        fields = {"address": _MAILBOX, "language": language, "cards": "long"}
        setup.write_config(self.home, {**fields, **boxes}, None)
        names = self.words("demo.names").split()[:seats]
        players = [
            ListedPlayer("", name, f"player{n}@example.test") for n, name in enumerate(names, 1)
        ]
        hosting.new_game(self.home, GAME, players, {})
        self.you = players[0].address
        self.mail: dict[str, list[EmailMessage]] = {player.address: [] for player in players}
        self.replies = self._told = 0
        self._thread = thread.subject(self.words, GAME, "")
        self._read: set[str] = set()
        self._remarks = self._rng.sample(self.words("demo.remarks").split("|"), 6)

    def play(
        self,
        ask: Callable[[EmailMessage], str] | None = None,
        narrate: Callable[[str], None] | None = None,
    ) -> None:
        """Play to the end. With `ask`, the first player's replies come from it."""
        self._tick(narrate)
        while not (record := read_game(self.home, GAME)).game.standing.over:
            member = record.game.holder(record.game.awaited[0])
            assert member
            address, scene = record.contacts[member.id].address, observe(record.game, member.sees)
            if ask and address == self.you:
                self._reply(self.you, ask(self.mail[self.you][-1]))
            else:
                move = choose(scene.view, self._rng)
                text = spell(move, scene.standing.names, member.preferences.language)
                if self._remarks and self._rng.random() < 0.3:
                    text += f"\n\n{self._remarks.pop()}"
                self._reply(address, text)
                self.home.fixed_now = self.home.now() + timedelta(minutes=self._rng.randint(5, 200))
            self._tick(narrate)

    def typical_prompt(self) -> EmailMessage:
        turn = self.words("headline.turn")
        prompts = [m for mails in self.mail.values() for m in mails if turn in m["Subject"]]
        return sorted(prompts, key=lambda mail: mail["Date"].datetime)[len(prompts) // 2]

    def result(self) -> list[str]:
        """Tell how the game ended, and why each player won or lost."""
        w, scene = self.words, observe(read_game(self.home, GAME).game, None)
        ending = scene.view.board.ending
        assert ending
        ended = (at for at, entry in enumerate(scene.entries) if entry.event == ending)
        lines = [told.block.text for told in story.tell(w, scene, ended, scene.settings.timezone)]
        return [*lines, *(line.text for line in verdicts(w, scene, ending))]

    def _tick(self, narrate: Callable[[str], None] | None) -> None:
        if problems := tick(self.home):
            raise Trouble(problems[0])
        for name, path in sorted(maildir.listing(self.home.path / "out").items()):
            if name not in self._read:
                self._read.add(name)
                mail = message_from_bytes(path.read_bytes(), policy=policy.default)
                if not mail["Subject"].startswith(self._thread):
                    self.mail.setdefault(mail["To"], []).append(mail)
        if narrate:
            scene = observe(read_game(self.home, GAME).game, None)
            news, self._told = range(self._told, len(scene.entries)), len(scene.entries)
            for told in story.tell(self.words, scene, news, scene.settings.timezone):
                narrate(getattr(told.block, "speaker", "") + told.block.text)

    @property
    def sent(self) -> int:
        return len(self._read)

    def _reply(self, address: str, text: str) -> None:
        """Reply as a mail program would, with our whole mail quoted below."""
        prompt, reply = self.mail[address][-1], EmailMessage()
        reply["From"], reply["To"], reply["Subject"] = address, _MAILBOX, f"Re: {prompt['Subject']}"
        reply["Date"] = format_datetime(self.home.now())
        reply["Message-ID"] = make_msgid(domain="example.test")
        quoted = "".join(f"> {line}\n" for line in text_of(prompt).splitlines())
        reply.set_content(f"{text}\n\nOn {prompt['Date']}, <{_MAILBOX}> wrote:\n{quoted}")
        maildir.deliver(self.home.path / "in", reply.as_bytes())
        self.replies += 1
