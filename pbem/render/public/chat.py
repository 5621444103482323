"""A game's news as plain lines for a group's chat. They are made from a public scene.

No escape works in every service, so the characters that ping or mark up anywhere become their
full-width twins. Each line starts with a sign of ours, so that none can start a list or a heading,
and so that no remark can pass for the moderator's words.
"""

import re
from collections.abc import Iterable, Iterator

from pbem.document import Block, Heading, Line, Speech
from pbem.game import events as ge
from pbem.game.scene import PublicScene
from pbem.render.prose import seats
from pbem.render.prose.cards import CardText
from pbem.render.prose.conversation import Conversation
from pbem.render.prose.pace import invitation
from pbem.render.prose.summary import answers, credit, name_of, situation
from pbem.render.words import words_in
from pbem.rules import events as ev
from pbem.text.fold import clean

GOES_ON = "│ "  # starts each later line of a remark
_TWINS = str.maketrans("@<>*_~`|[]\\", "＠＜＞＊＿～｀｜［］＼")
_EMOJI_CODE = re.compile(r":(?=[a-z0-9+_-]+:)")


class Chat:
    def __init__(self, scene: PublicScene, mailbox: str) -> None:
        self._scene, self._mailbox = scene, mailbox
        self._w = words_in(scene.settings.language)
        self._thread = Conversation(self._w, scene, scene.settings.timezone)

    @property
    def heading(self) -> str:
        return _inert(f"【{self._scene.game}】")

    def entry(self, at: int) -> list[str]:
        """Tell one public entry, as the table's thread does."""
        event = self._scene.entries[at].event
        if isinstance(event, ge.Opened):
            return self._recruiting() if self._scene.standing.in_lobby else []
        blocks = [*self._thread.whole(at), *(self._reveal() if isinstance(event, ev.Ended) else ())]
        return list(_lines(blocks))

    def call(self, handles: Iterable[str], *, is_reminder: bool) -> str:
        """Say whose decision is open. The host's handles are all that can ping anyone."""
        waiting = situation(self._w, self._scene, self._scene.settings.timezone)
        said = self._w("chat.reminder" if is_reminder else "chat.call", situation=waiting)
        return " ".join(["▶", *handles, _inert(said)])

    def _recruiting(self) -> list[str]:
        w, scene, mailbox = self._w, self._scene, self._mailbox
        pitch = w("post.pitch", **CardText(w, scene.view.cards).fixed_names)
        about: list[Block] = [Heading(name_of(w, scene)), Line(pitch), Line(credit(w, scene))]
        how = [w("post.join", mailbox=mailbox, game=scene.game), w("post.watch", game=scene.game)]
        return [
            *_lines([*about, *invitation(w, scene, scene.settings.timezone)]),
            *(line.replace(_inert(mailbox), mailbox) for line in _lines(map(Line, how))),
        ]

    def _reveal(self) -> Iterator[Line]:
        w, scene = self._w, self._scene
        table = seats.seats(w, scene.view, scene.standing)
        roles = w.listed(seat.name + w("aside", text=seat.role) for seat in table)
        yield Line(w("chat.roles", roles=roles))
        yield from map(Line, answers(w, scene)[:1])


def _lines(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Speech(text=text, lead_in=lead_in):
                whole = f"💬 {lead_in}{text}"
            case Heading(text):
                whole = f"■ {text}"
            case _:
                assert isinstance(block, Line)
                whole = f"◇ {block.text}"
        first, *rest = _inert(whole).splitlines()
        yield first
        yield from (GOES_ON + line for line in rest if line.strip())


def _inert(text: str) -> str:
    return _EMOJI_CODE.sub("：", clean(text)).translate(_TWINS)
